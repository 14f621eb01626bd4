//! A solver's main loop, and the ways in which it can break the course's protocol.

use std::fs::{self, File};
use std::io::{self, BufWriter, Stdout, Write};
use std::process::{self, Command, ExitCode};
use std::time::{Duration, UNIX_EPOCH};
use std::{env, thread};

use crate::common::wait_for;
use crate::race::Race;
use crate::slips::with_slips;
use crate::trap::Trap;

/// Plays with `quirks`, which `+` joins.
pub fn run(quirks: &str) -> ExitCode {
    assert!(env::var_os("NO_COLOR").is_some());
    let quirks: Vec<&str> = quirks.split('+').collect();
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
        "shows a menu" => {
            println!("1. Novo jogo\n2. Sair");
            let choice = io::stdin().lines().next().unwrap().unwrap();
            return ExitCode::from(choice.parse::<u8>().unwrap());
        }
        // The child holds a lock on a file, so that a test can tell whether it still lives.
        "leaves a child" => {
            let mut child = Command::new(env::current_exe().unwrap());
            drop(child.args(["--solver", "holds the lock"]).spawn());
            wait_for("the lock", || fs::metadata("locked").ok());
        }
        "holds the lock" => {
            let lock = File::create("lock").unwrap();
            lock.lock().unwrap();
            File::create("locked").unwrap();
            hang()
        }
        _ => {}
    }
    Program::new(&quirks).run()
}

struct Program<'a> {
    quirks: &'a [&'a str],
    /// As in C, what is printed is lost in a crash unless it was flushed.
    out: BufWriter<Stdout>,
    trap: Trap<'a>,
    race: Option<Race<'a>>,
    games: usize,
}

impl<'a> Program<'a> {
    fn new(quirks: &'a [&'a str]) -> Self {
        let out = BufWriter::new(io::stdout());
        Self { quirks, out, trap: Trap::new(quirks), race: None, games: 0 }
    }

    fn has(&self, quirk: &str) -> bool {
        self.quirks.contains(&quirk)
    }

    fn print(&mut self, line: &str) {
        writeln!(self.out, "{line}").unwrap();
        if self.has("flushes") {
            self.out.flush().unwrap();
        }
    }

    fn run(mut self) -> ExitCode {
        if self.has("greets") {
            self.print("Bem-vindo");
        }
        for command in io::stdin().lines().map(Result::unwrap) {
            self.echo(&command);
            if command == "end" {
                if self.has("ignores end") {
                    continue;
                }
                break;
            }
            let words: Vec<&str> = command.split(' ').collect();
            let answer = self.answer(&words);
            for line in with_slips(self.quirks, words[0], &answer) {
                self.print(&line);
            }
            if answer == ["game is over"] && self.has("ends after game is over") {
                break;
            }
        }
        self.finish()
    }

    fn echo(&mut self, command: &str) {
        if self.has("does not echo") || (command == "end" && self.has("does not echo end")) {
            return;
        }
        let space = if self.has("a space after the dollar") { " " } else { "" };
        self.print(&format!("${space}{command}"));
    }

    fn answer(&mut self, words: &[&str]) -> Vec<String> {
        match words {
            ["init", ..] if self.has("slow") => thread::sleep(Duration::from_millis(10)),
            ["init", ..] if self.has("crashes at the third init") => {
                self.games += 1;
                assert!(self.games < 3);
            }
            ["roll", ..] if self.has("hangs on every roll") => hang(),
            ["roll", "6"] if self.has("hangs on 6") => hang(),
            ["roll", "6"] if self.has("crashes on 6") => {
                eprintln!("cannot count to \x1b[2Jsix");
                process::exit(3)
            }
            ["roll", _] if self.has("unsteady") => {
                let nanoseconds = UNIX_EPOCH.elapsed().unwrap().as_nanos();
                return vec![format!("player1 andou para {nanoseconds}")];
            }
            _ => {}
        }
        match (words, &mut self.race) {
            _ if self.quirks.contains(&"only echoes") => Vec::new(),
            (["init", players @ ..], _) if players.concat().contains(':') => {
                self.race.insert(Race::new(self.quirks, players)).opening()
            }
            (_, Some(race)) => race.answer(words),
            (_, None) => self.trap.answer(words),
        }
    }

    fn finish(mut self) -> ExitCode {
        if self.has("says goodbye") {
            self.print("Até mais");
        }
        self.out.flush().unwrap();
        if self.has("waits for Enter") {
            io::stdin().lines().next().expect("the input has ended").unwrap();
        }
        if self.has("hangs after end") {
            hang();
        }
        ExitCode::from(u8::from(self.has("exits with 1")))
    }
}

fn hang() -> ! {
    thread::sleep(Duration::from_secs(600));
    process::exit(0)
}
