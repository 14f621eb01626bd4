//! A solver's main loop, and the ways in which it can break the course's protocol.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;

use crate::race::Race;
use crate::trap::Trap;

/// Plays with `quirks`, which `+` joins.
pub fn run(quirks: &str) -> ExitCode {
    let quirks: Vec<&str> = quirks.split('+').collect();
    let has = |quirk| quirks.contains(&quirk);
    match quirks[0] {
        "never reads" => return ExitCode::SUCCESS,
        "never starts" => {
            eprintln!("no such class");
            return ExitCode::FAILURE;
        }
        "hangs at once" => hang(),
        "floods" => loop {
            println!("{}", "more ".repeat(1000));
        },
        // The child holds a lock on a file, so that a test can tell whether it still lives.
        "leaves a child" => {
            drop(
                Command::new(std::env::current_exe().unwrap())
                    .args(["--solver", "holds the lock"])
                    .spawn(),
            );
            crate::common::wait_for("the lock", || std::fs::metadata("locked").ok());
        }
        "holds the lock" => {
            let _lock = File::create("lock").and_then(|file| file.lock().map(|()| file)).unwrap();
            File::create("locked").map(|_| hang()).unwrap()
        }
        _ => {}
    }
    // As in C, what is printed is lost in a crash unless it was flushed.
    let mut out = BufWriter::new(io::stdout());
    if has("greets") {
        writeln!(out, "Bem-vindo").unwrap();
    }
    let (mut trap, mut race) = (Trap::new(&quirks), None);
    for line in io::stdin().lines().map(Result::unwrap) {
        if !has("does not echo") {
            writeln!(out, "${line}").unwrap();
        }
        let words: Vec<&str> = line.split(' ').collect();
        if words[0] == "init" && has("slow") {
            std::thread::sleep(Duration::from_millis(10));
        }
        let mut answer = match (&words[..], &mut race) {
            (["end"], _) => break,
            (["init", players @ ..], _) if line.contains(':') => {
                race.insert(Race::new(&quirks, players)).opening()
            }
            (_, Some(race)) => race.answer(&words),
            (["roll", "6"], _) if has("hangs on 6") => hang(),
            (["roll", "6"], _) if has("crashes on 6") => {
                eprintln!("cannot count to \x1b[2Jsix");
                std::process::exit(3)
            }
            (["roll", _], _) if has("unsteady") => {
                let nanoseconds = std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos();
                vec![format!("player1 andou para {nanoseconds}")]
            }
            _ => trap.answer(&words),
        };
        if has("prints $debug") && words[0] == "addTrap" {
            answer.push("$debug".into());
        }
        for line in answer {
            let tail = if has("trailing space") { " " } else { "" };
            let line = if has("zero-width space") {
                line.replace("andou ", "andou \u{200b}")
            } else {
                line
            };
            writeln!(out, "{line}{tail}").unwrap();
        }
    }
    assert!(std::env::var_os("NO_COLOR").is_some());
    ExitCode::SUCCESS
}

fn hang() -> ! {
    std::thread::sleep(Duration::from_secs(600));
    std::process::exit(0)
}
