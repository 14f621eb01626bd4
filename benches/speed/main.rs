//! Speed and memory of the `tabuleiro` program, each beside a baseline from the same run.
//!
//! `cargo bench` runs every part; `cargo bench -- script`, `simulate`, `odds`, `replay` or
//! `grade` runs one. With `TABULEIRO_BEFORE` set to an earlier build, that is timed too.

mod grade;
mod measure;
mod odds;
mod replay;
mod script;
mod simulate;

fn main() -> std::io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wanted = |part| args.first().is_none_or(|arg| arg == part);
    match args.first().map(String::as_str) {
        Some(measure::HELPER) => return measure::helper(&args[1..]),
        Some(script::ECHO) => return script::echo(&args[1]),
        _ => {}
    }
    for (part, run) in [
        ("script", script::run as fn() -> _),
        ("simulate", simulate::run),
        ("odds", odds::run),
        ("replay", replay::run),
        ("grade", grade::run),
    ] {
        if wanted(part) {
            run()?;
            println!();
        }
    }
    Ok(())
}
