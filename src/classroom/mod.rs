//! The wing for courses. The shell needs nothing in this folder, and builds without it.
//!
//! - `handout` writes an exercise: its statement, its cases and a starter.
//! - `check` marks one running program on the rules of a game.
//! - `grade` finds and builds the programs of a class, has each one checked, and writes the marks.
//! - `sandbox` confines a student's program.

mod check;
pub mod cli;
mod grade;
mod handout;
mod messages;
mod output_files;
mod sandbox;
mod seal;
mod writing;
