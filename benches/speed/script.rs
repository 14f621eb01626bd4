//! Scripts of a million commands, beside a loop that only reads and echoes them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use tabuleiro::Session;
use tabuleiro::game::{Due, Game};

use crate::bounds::Bounds;
use crate::measure::{TABULEIRO, before, file_with, in_turns, path};

pub const ECHO: &str = "--echo";

pub fn run(bounds: &mut Bounds) -> io::Result<()> {
    let this = std::env::current_exe()?.display().to_string();
    let earlier = before();
    let trap = games("init 4 100");
    let race = games("init azul:sortudo verde:azarado rosa:normal roxo:normal");
    println!("{:28} {:>14} {:>8} {:>16}", "script", "M commands/s", "MB", "echo loop, M/s");
    for (name, script) in [
        ("trap games", trap.clone()),
        ("trap games, ten times", trap.repeat(10)),
        ("trap games, with `$`", format!("${}", trap.trim_end().replace('\n', "\n$"))),
        ("one long trap game", format!("init 99 100000\n{}", "roll 7\n".repeat(999_999))),
        ("40-square games", race),
    ] {
        let millions = script.lines().count() as f64 / 1e6;
        let file = file_with(&script)?;
        let mut commands =
            vec![vec![TABULEIRO, "run", "--strict", path(&file)], vec![&this, ECHO, path(&file)]];
        commands
            .extend(earlier.iter().map(|earlier| vec![earlier, "run", "--strict", path(&file)]));
        let usages = in_turns(&commands)?;
        let ours = &usages[0];
        println!(
            "{name:28} {:14.1} {:8.1} {:16.1}",
            millions / ours.seconds,
            ours.megabytes,
            millions / usages[1].seconds
        );
        if let Some(earlier) = usages.get(2) {
            bounds.at_least(
                &format!("{name}, speed over the release's"),
                earlier.seconds / ours.seconds,
                0.7,
            );
        }
    }
    let end = file_with("end\n")?;
    let usages = in_turns(&[vec![TABULEIRO, "run", path(&end)], vec![&this, ECHO, path(&end)]])?;
    println!(
        "start to exit: {:.1} ms; echo loop: {:.1} ms",
        usages[0].seconds * 1e3,
        usages[1].seconds * 1e3
    );
    Ok(())
}

/// A million commands: game after game from `init`, each played to its win and shown.
fn games(init: &str) -> String {
    let mut session = Session::new(1);
    let mut script = String::from("seed 1\n");
    let mut line = init.to_owned();
    for _ in 1..1_000_000 {
        session.run(&line).expect("the command is legal");
        script.extend([&line, "\n"]);
        let game = session.game().expect("a game has begun");
        line = match (game, game.due()) {
            _ if line == "show" => init.into(),
            (Game::Trap(board), _) if board.traps().len() < 3 => "addTrap".into(),
            (Game::Race(race), Due::Choice) => {
                if race.turn() == 0 { "choose verde" } else { "choose azul" }.into()
            }
            (_, Due::Card) => "draw".into(),
            (_, Due::Roll) => "roll".into(),
            _ => "show".into(),
        };
    }
    script
}

pub fn echo(script: &str) -> io::Result<()> {
    let mut input = BufReader::new(File::open(script)?);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut line = b"$".to_vec();
    while input.read_until(b'\n', &mut line)? > 0 {
        output.write_all(&line)?;
        line.truncate(1);
    }
    output.flush()
}
