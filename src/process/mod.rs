//! Runs another program within limits of time, output and memory.
//!
//! A [`Program`] is any command, such as a compiler. A [`Solver`] is one that speaks the course's
//! protocol: commands in, echoes and answers out.

pub mod capture;
pub mod error;
mod group;
mod guard;
mod launch;
pub mod program;
mod solver;
#[cfg(all(test, unix))]
pub mod tests;
mod watch;

pub use error::{RunError, SolverError};
pub use program::{Program, UsersCommand};
pub use solver::{Run, Solver, memory_hint};
pub use watch::{Ending, Limits};
