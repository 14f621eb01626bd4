//! Long transcripts pasted at the prompt, beside one of a tenth the length.

use std::io;

use crate::bounds::Bounds;

const STATEMENT: &str = include_str!("../../tests/transcripts/statement.txt");

pub fn run(bounds: &mut Bounds) -> io::Result<()> {
    println!("{:28} {:>16} {:>16}", "paste", "10,000 lines, s", "100,000 lines, s");
    let many_games =
        |lines: usize| format!("{STATEMENT}\n").repeat(lines / STATEMENT.lines().count());
    let texts: [(&str, &dyn Fn(usize) -> String); 2] =
        [("many games", &many_games), ("one long game", &one_long_game)];
    for (name, text) in texts {
        let short = best_time(&text(10_000))?;
        let long = best_time(&text(100_000))?;
        println!("{name:28} {short:16.2} {long:16.2}");
        bounds.at_most(&format!("{name}, ten times the lines"), long / short, 12.0);
    }
    Ok(())
}

fn one_long_game(lines: usize) -> String {
    let mut text = String::from("$init 2 100000\n");
    for square in 1..=lines / 4 {
        for player in 1..=2 {
            text += &format!("$roll 1\nplayer{player} andou para {square}\n");
        }
    }
    text
}

fn best_time(text: &str) -> io::Result<f64> {
    let times = (0..crate::measure::RUNS).map(|_| time(text)).collect::<io::Result<Vec<f64>>>()?;
    Ok(times.into_iter().fold(f64::INFINITY, f64::min))
}

/// The seconds from the first key of a bracketed paste to its totals.
#[cfg(unix)]
fn time(text: &str) -> io::Result<f64> {
    use std::fs::File;
    use std::io::{BufRead, BufReader, Write};
    use std::os::fd::OwnedFd;

    let home = tempfile::tempdir()?;
    let (ours, theirs) = pty_process::blocking::open().map_err(io::Error::other)?;
    let command = pty_process::blocking::Command::new(crate::measure::TABULEIRO).env_clear();
    let command = command.env("HOME", home.path()).env("TERM", "xterm");
    let mut child = command.spawn(theirs).map_err(io::Error::other)?;
    let mut keyboard = File::from(OwnedFd::from(ours));
    let mut screen = BufReader::new(keyboard.try_clone()?);
    screen.read_until(b'$', &mut Vec::new())?;

    let start = std::time::Instant::now();
    write!(keyboard, "\x1b[200~{text}\x1b[201~\r")?;
    let totals = screen.lines().map_while(Result::ok).find(|line| line.contains(" passed, "));
    let seconds = start.elapsed().as_secs_f64();
    assert!(totals.is_some_and(|line| line.contains(" 0 failed")), "the paste must pass");
    child.kill()?;
    child.wait()?;
    Ok(seconds)
}

#[cfg(not(unix))]
fn time(_: &str) -> io::Result<f64> {
    Err(io::Error::other("the benchmark has a terminal only on Unix"))
}
