//! The shell at a terminal: the prompt, guided play, and games kept as they go.

mod autosave;
mod console;
mod editor;
mod ending;
mod game_view;
mod guide;
mod hotkeys;
mod interview;
mod keys;
mod listener;
mod lock;
mod offer;
mod prompt;
mod questions;
mod resume;
pub mod screen;
mod stage;
#[cfg(test)]
mod tests;
mod transcripts;
mod wake;

pub use prompt::run;
pub use screen::is_interactive;
