//! A solver's main loop, and the ways in which it can break the course's protocol.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;

use crate::race::Race;
use crate::trap::Trap;

pub fn run(quirk: &str) -> ExitCode {
    match quirk {
        "never reads" => return ExitCode::SUCCESS,
        "hangs at once" => hang(),
        "floods" => loop {
            println!("{}", "more ".repeat(1000));
        },
        // The child shares a lock on a file, so that a test can tell whether it still lives.
        "leaves a child" => {
            let lock = File::create("lock").and_then(|file| file.lock().map(|()| file)).unwrap();
            let mut child = Command::new(std::env::current_exe().unwrap());
            drop(child.args(["--solver", "hangs at once"]).stdout(lock).spawn());
        }
        _ => {}
    }
    // As in C++, what is printed is lost in a crash unless it was flushed.
    let mut out = BufWriter::new(io::stdout());
    let (mut trap, mut race) = (Trap::new(quirk), None);
    for line in io::stdin().lines().map(Result::unwrap) {
        if quirk != "does not echo" {
            writeln!(out, "${line}").unwrap();
        }
        let words: Vec<&str> = line.split(' ').collect();
        let answer = match (&words[..], &mut race) {
            (["end"], _) => break,
            (["init", players @ ..], _) if line.contains(':') => {
                race.insert(Race::new(quirk, players)).opening()
            }
            (_, Some(race)) => race.answer(&words),
            (["roll", "6"], _) if quirk == "hangs on 6" => out.flush().map(|()| hang()).unwrap(),
            (["roll", "6"], _) if quirk == "crashes on 6" => {
                eprintln!("cannot count to \x1b[2Jsix");
                std::process::exit(3)
            }
            _ => trap.answer(&words),
        };
        answer.iter().for_each(|line| writeln!(out, "{line}").unwrap());
    }
    ExitCode::SUCCESS
}

fn hang() -> ! {
    std::thread::sleep(Duration::from_secs(600));
    std::process::exit(0)
}
