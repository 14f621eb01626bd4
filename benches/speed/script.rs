//! Scripts of a million commands, beside a loop that only reads and echoes them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use tabuleiro::Session;
use tabuleiro::game::{Due, Game};

use crate::measure::{TABULEIRO, before, file_with, path, process};

pub const ECHO: &str = "--echo";

pub fn run() -> io::Result<()> {
    let this = std::env::current_exe()?.display().to_string();
    let (trap, race) =
        (games("init 4 100"), games("init azul:sortudo verde:azarado rosa:normal roxo:normal"));
    let one_game = format!("init 99 100000\n{}", "roll 7\n".repeat(999_999));
    println!(
        "{:28} {:>10} {:>14} {:>8} {:>18} {:>14}",
        "script", "seconds", "M commands/s", "MB", "echo loop, M/s", "before, M/s"
    );
    for (name, script) in [
        ("trap games", trap.clone()),
        ("trap games, ten times", trap.repeat(10)),
        ("one long trap game", one_game),
        ("40-square games", race.clone()),
        ("40-square games, ten times", race.repeat(10)),
    ] {
        let (millions, file) = (script.lines().count() as f64 / 1e6, file_with(&script)?);
        let shell = process(&[TABULEIRO, "run", "--strict", path(&file)])?;
        let echo = millions / process(&[&this, ECHO, path(&file)])?.seconds;
        let earlier = before()
            .map(|program| process(&[&program, "run", "--strict", path(&file)]))
            .transpose()?;
        let earlier =
            earlier.map_or(String::new(), |usage| format!("{:.1}", millions / usage.seconds));
        println!(
            "{name:28} {:10.3} {:14.1} {:8.1} {echo:18.1} {earlier:>14}",
            shell.seconds,
            millions / shell.seconds,
            shell.megabytes
        );
    }
    let end = file_with("end\n")?;
    let (shell, echo) =
        (process(&[TABULEIRO, "run", path(&end)])?, process(&[&this, ECHO, path(&end)])?);
    println!(
        "start to exit: {:.1} ms; echo loop: {:.1} ms",
        shell.seconds * 1e3,
        echo.seconds * 1e3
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
    let (mut input, mut output) = (
        BufReader::new(File::open(script)?),
        BufWriter::with_capacity(1 << 16, io::stdout().lock()),
    );
    let mut line = b"$".to_vec();
    while input.read_until(b'\n', &mut line)? > 0 {
        output.write_all(&line)?;
        line.truncate(1);
    }
    output.flush()
}
