//! Speed and memory of the `tabuleiro` program, each beside a peer from the same run. It fails if a
//! figure misses its bound. `docs/speed.md` has the method and the results.
//!
//! `cargo bench` runs every part, and `cargo bench -- NAME` one of them.

mod bounds;
mod check;
mod grade;
mod measure;
mod odds;
mod paste;
mod replay;
mod script;
mod simulate;

use std::io;
use std::process::ExitCode;

use bounds::Bounds;

type Part = fn(&mut Bounds) -> io::Result<()>;

const PARTS: [(&str, Part); 7] = [
    ("script", script::run),
    ("simulate", simulate::run),
    ("odds", odds::run),
    ("replay", replay::run),
    ("paste", paste::run),
    ("check", check::run),
    ("grade", grade::run),
];

fn main() -> io::Result<ExitCode> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let mut bounds = Bounds::default();
    match args.first().map(String::as_str) {
        Some(measure::HELPER) => measure::helper(&args[1..])?,
        Some(script::ECHO) => script::echo(&args[1])?,
        wanted => {
            for (_, run) in PARTS.iter().filter(|(name, _)| wanted.is_none_or(|it| it == *name)) {
                run(&mut bounds)?;
                println!();
            }
        }
    }
    Ok(bounds.verdict())
}
