//! How long `odds` keeps a person waiting, beside the same script without it.

use std::io;

use crate::bounds::Bounds;
use crate::measure::{TABULEIRO, file_with, in_turns, path};

pub fn run(bounds: &mut Bounds) -> io::Result<()> {
    let traps = "addTrap 5\naddTrap 500\naddTrap 1000";
    println!("{:36} {:>10} {:>8} {:>14}", "odds", "ms", "MB", "without, ms");
    for (name, set_up, times) in [
        ("trap, 10 players, 1,000 squares", format!("init 10 1000\n{traps}"), 1),
        ("trap, 99 players, 100,000 squares", format!("init 99 100000\n{traps}"), 1),
        ("40 squares, 2 players", "init azul:normal verde:azarado".into(), 1),
        ("the same, asked 1,000 times", "init azul:normal verde:azarado".into(), 1000),
        (
            "40 squares, 6 players (longest)",
            "init azul:normal verde:azar rosa:azar roxo:azar preto:azar cinza:azar".into(),
            1,
        ),
    ] {
        let with = file_with(&format!("{set_up}\n{}", "odds\n".repeat(times)))?;
        let without = file_with(&set_up)?;
        let usages = in_turns(
            &[&with, &without].map(|script| vec![TABULEIRO, "run", "--strict", path(script)]),
        )?;
        println!(
            "{name:36} {:10.1} {:8.1} {:14.1}",
            usages[0].seconds * 1e3,
            usages[0].megabytes,
            usages[1].seconds * 1e3
        );
    }
    what_if(bounds)
}

/// Each question, beside one `odds` at the start of the same game.
fn what_if(bounds: &mut Bounds) -> io::Result<()> {
    let two = "seed 1\ninit azul:sortudo verde:azarado";
    let six = "seed 1\ninit azul:normal verde:sorte rosa:azar roxo:normal preto:sorte cinza:azar";
    let cores = std::thread::available_parallelism()?.get() as f64;
    println!("\n{:36} {:>10} {:>8} {:>14}", "what if", "ms", "MB", "one odds, ms");
    for (name, set_up, question, most) in [
        ("squares, 2 players", two, "odds squares", 8.0),
        ("squares, 6 players", six, "odds squares", 13.0),
        ("story of a game of 6", six, "auto\nodds story", 4.0),
    ] {
        let asked = file_with(&format!("{set_up}\n{question}"))?;
        let peer = file_with(&format!("{set_up}\nodds"))?;
        let usages = in_turns(
            &[&asked, &peer].map(|script| vec![TABULEIRO, "run", "--strict", path(script)]),
        )?;
        let (ours, peer) = (&usages[0], &usages[1]);
        println!(
            "{name:36} {:10.1} {:8.1} {:14.1}",
            ours.seconds * 1e3,
            ours.megabytes,
            peer.seconds * 1e3
        );
        bounds.at_most(&format!("{name}, time over one odds"), ours.seconds / peer.seconds, most);
        bounds.at_most(
            &format!("{name}, memory over one odds"),
            ours.megabytes / peer.megabytes,
            cores,
        );
    }
    Ok(())
}
