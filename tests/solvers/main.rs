//! `replay -- PROGRAM` and `check`, tried on right, wrong and unruly programs.
//!
//! This test is itself the program under test, when it is started with `--solver` and a quirk.

mod program;
mod race;
mod tests;
mod trap;

use std::process::ExitCode;

fn main() -> ExitCode {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [flag, quirk] if flag == "--solver" => program::run(quirk),
        _ => libtest_mimic::run(&libtest_mimic::Arguments::from_args(), tests::all()).exit_code(),
    }
}
