use crate::game;
use crate::text::{MAX_LINE, file};

const EXAMPLES: &str = "try `init 2 10` for the trap game (players, squares) or `init azul verde` for the 40-square game";

/// Why a line was refused, and what would work. User text in here is already safe to print.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the line is over the limit of {} KiB", MAX_LINE / 1024)]
    Overlong,
    #[error("unknown command {word}; did you mean `{nearest}`? `help` lists them all")]
    UnknownCommand { word: String, nearest: &'static str },
    #[error("no game has begun; {EXAMPLES}")]
    NoGame,
    #[error("`init` needs to know the game; {EXAMPLES}")]
    BareInit,
    #[error("a value is missing; use {0}")]
    MissingValue(&'static str),
    #[error("{word} is one value too many; use {usage}")]
    ExtraValue { word: String, usage: &'static str },
    #[error("{word} is not a whole number; use {usage}")]
    NotANumber { word: String, usage: &'static str },
    #[error("{word} is out of range; use a number from {least} to {most}")]
    OutOfRange { word: String, least: u64, most: u64 },
    #[error("{word} is not a {what}; use {options}")]
    UnknownName { word: String, what: &'static str, options: String },
    #[error("`choose` needs a colour: {0}")]
    BareChoose(String),
    #[error("`{command}` belongs to the {game} game, not to this one; `rules` explains this one")]
    OtherGame { command: &'static str, game: &'static str },
    #[error("there is nothing to {0}")]
    NothingTo(&'static str),
    #[error("`{0}` works only at a terminal")]
    NeedsTerminal(&'static str),
    #[error("a {0}")]
    NoFiles(&'static str),
    #[error(
        "`hint` ranks the targets of a choice, and none is due; `odds` tells who wins from here"
    )]
    NoChoice,
    #[error("stopped")]
    Halted(crate::analysis::Halt),
    #[error(transparent)]
    Game(#[from] game::Error),
    #[error(transparent)]
    File(#[from] file::Error),
}

impl From<game::trap::Error> for Refusal {
    fn from(error: game::trap::Error) -> Self {
        Self::Game(error.into())
    }
}

impl From<game::race::Error> for Refusal {
    fn from(error: game::race::Error) -> Self {
        Self::Game(error.into())
    }
}
