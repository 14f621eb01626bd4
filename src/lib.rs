//! Two dice board games from Brazilian programming courses, and the shell that plays them.
//!
//! A [`Session`] takes the same lines as the prompt:
//!
//! ```
//! let mut session = tabuleiro::Session::new(0);
//! session.run("init 2 10")?;
//! assert_eq!(session.run("roll 7")?, "player1 andou para 7\n");
//! assert!(session.run("roll 21").is_err());
//! # Ok::<(), tabuleiro::Error>(())
//! ```
//!
//! The rules in [`game`] take the dice as values, and report events:
//!
//! ```
//! use tabuleiro::game::Board;
//! use tabuleiro::game::trap::{D20, Event};
//!
//! let mut board = Board::new(2, 10)?;
//! board.add_trap(4)?;
//! let mut events = Vec::new();
//! board.roll_dice(D20::new(4)?, |event| events.push(event))?;
//! assert_eq!(events, [Event::Walked(4), Event::Trapped]);
//! assert!(!board.players()[0].is_free());
//! # Ok::<(), tabuleiro::game::trap::Error>(())
//! ```
//!
//! [`odds`] tells who wins from any position, also with a kind of player of your own.

// The macros for messages must be declared before the modules that use them.
#[macro_use]
mod messages;

pub mod game;

#[cfg(fuzzing)]
#[path = "../fuzz/targets.rs"]
pub mod fuzz;

mod analysis;
mod app;
mod chance;
#[cfg(feature = "classroom")]
mod classroom;
mod cli;
mod files;
mod interrupt;
mod play;
mod process;
mod progress;
mod render;
mod shell;
mod terminal;
mod text;
mod transcript;

pub use analysis::{AnalysisError, Odds, odds};
pub use app::main;
pub use shell::{Error, Session};
