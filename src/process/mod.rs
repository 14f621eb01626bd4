//! Runs another program within limits of time, output and memory.
//!
//! A [`Program`] is any command, such as a compiler. A [`Solver`] is one that speaks the course's
//! protocol: commands in, echoes and answers out.

mod error;
mod group;
mod guard;
mod launch;
mod program;
#[cfg(target_os = "linux")]
mod pseudo_terminal;
mod solver;
mod stop;
#[cfg(all(test, unix))]
pub mod tests;
mod watch;

pub use error::{RunError, SolverError, Status};
pub use launch::Confinement;
pub use program::Program;
pub use solver::{Run, Solver, memory_hint};
pub use stop::Stop;
pub use watch::{Ending, Limits};
