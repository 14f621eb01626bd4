//! The parts of the judge, one at a time. `tests/solvers/` tries the whole on real programs.

mod compare;
mod handout;
mod marks;
mod probes;

use super::script::Script;
use crate::play::Settings;

/// The script of these `commands`, which `; ` separates, under the default settings.
fn script(commands: &str) -> Script {
    Script::new(commands.split("; "), &Settings::default()).unwrap()
}
