//! A solver's main loop, and the ways in which it can break the course's protocol.

use std::fs::{self, File};
use std::io::{self, BufWriter, Stdout, Write};
use std::process::{self, Command, ExitCode};
use std::time::{Duration, UNIX_EPOCH};
use std::{env, thread};

use crate::common::wait_for;
use crate::planted::Solver;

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
        "plays by itself" => {
            println!("player1 ganhou\ngame is over");
            return ExitCode::SUCCESS;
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
        "holds the lock" => hold_the_lock(),
        "reads a line, and holds the lock" => {
            io::stdin().lines().next();
            hold_the_lock()
        }
        _ => {}
    }
    Program::new(&quirks).run()
}

struct Program<'a> {
    solver: Solver<'a>,
    /// As in C, what is printed is lost in a crash unless it was flushed.
    out: BufWriter<Stdout>,
    games: usize,
}

impl<'a> Program<'a> {
    fn new(quirks: &'a [&'a str]) -> Self {
        Self { solver: Solver::new(quirks), out: BufWriter::new(io::stdout()), games: 0 }
    }

    fn has(&self, quirk: &str) -> bool {
        self.solver.has(quirk)
    }

    fn print(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            write!(self.out, "{}", self.solver.printed(line)).unwrap();
        }
        if self.has("flushes") {
            self.out.flush().unwrap();
        }
    }

    fn run(mut self) -> ExitCode {
        self.print(self.solver.greeting());
        for command in io::stdin().lines().map(Result::unwrap) {
            let echo = self.solver.echo(&command);
            let is_late = command != "end" && self.has("echoes after its answer");
            self.print(if is_late { Vec::new() } else { echo.clone() });
            if command == "end" && !self.has("ignores end") {
                break;
            }
            let answer = self.answer(&command);
            let is_last = answer == ["game is over"] && self.has("ends after game is over");
            self.print(answer);
            self.print(if is_late { echo } else { Vec::new() });
            if is_last {
                break;
            }
        }
        self.finish()
    }

    fn answer(&mut self, command: &str) -> Vec<String> {
        match command.split(' ').collect::<Vec<_>>()[..] {
            ["init", ..] if self.has("slow") => thread::sleep(Duration::from_millis(2)),
            ["init", ..] if self.has("crashes at the third init") => {
                self.games += 1;
                assert!(self.games < 3);
            }
            ["addTrap", _] if self.has("crashes at addTrap") => process::exit(1),
            ["roll", ..] if self.has("hangs on every roll") => hang(),
            ["roll", "6"] if self.has("hangs on 6") => hang(),
            ["roll", "6"] if self.has("crashes on 6") => {
                eprintln!("cannot count to \x1b[2Jsix");
                process::exit(3)
            }
            ["roll", _] if self.has("loops on every roll") => loop {
                self.print([format!("player1 andou para {}", "1".repeat(1000))]);
            },
            ["roll", _] if self.has("unsteady") => {
                let nanoseconds = UNIX_EPOCH.elapsed().unwrap().as_nanos();
                return vec![format!("player1 andou para {nanoseconds}")];
            }
            _ => {}
        }
        let answer = self.solver.answer(command);
        self.crash_twice(&answer);
        answer
    }

    /// Two crashes with a cause each, of which the program says something or nothing.
    fn crash_twice(&self, answer: &[String]) {
        for (line, words) in [(10, "continua preso"), (20, "game is over")] {
            if answer.iter().any(|answer| answer.ends_with(words)) {
                if self.has("crashes twice, with a traceback") {
                    eprintln!("File \"solver.py\", line {line}\nIndexError");
                    process::exit(1);
                } else if self.has("crashes twice, in silence") {
                    process::exit(1);
                }
            }
        }
    }

    fn finish(mut self) -> ExitCode {
        self.print(self.solver.farewell());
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

fn hold_the_lock() -> ! {
    let lock = File::create("lock").unwrap();
    lock.lock().unwrap();
    File::create("locked").unwrap();
    hang()
}

fn hang() -> ! {
    thread::sleep(Duration::from_secs(600));
    process::exit(0)
}
