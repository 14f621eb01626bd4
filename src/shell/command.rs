//! A line as a value.

use std::path::PathBuf;

use super::Verb;
use crate::game::race::Colour;
use crate::game::trap::Edition;
use crate::messages::Lang;
use crate::play::{SetUp, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Init(SetUp),
    /// One of the commands that need a game in progress.
    InGame(Action),
    Seed(u64),
    Rules,
    Load(PathBuf),
    Edition(Edition),
    /// Holds the name of a built-in track, or a file. Without either, the command prints the
    /// present track.
    Track(Option<PathBuf>),
    /// Holds one line of a track file.
    ChangeTrack(String),
    Lang(Lang),
    Help(Option<Verb>),
    Play(Play),
    Resume(Resume),
    Export(PathBuf),
    Replay(WhatToReplay),
    Clear,
    End,
}

/// What a command does to the game in progress, or asks about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Step),
    Name { seat: usize, name: Option<String> },
    Undo(usize),
    Redo(usize),
    Show,
    Board,
    Log,
    Odds { question: Question, json: bool },
    Hint,
    Simulate { games: u64 },
    Save(PathBuf),
}

/// What `odds` is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    FromHere,
    Squares,
    Story,
}

/// How a guided game gets its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Ask,
    /// A race against the computer, with no questions.
    Quick {
        players: usize,
    },
    /// A race of these people, with no questions.
    People(Vec<Person>),
}

/// Somebody who plays a race, and the colour that they are dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub colour: Colour,
}

impl Play {
    /// The players of a quick game, unless the command asks for more.
    pub const USUAL_PLAYERS: usize = 2;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    List,
    /// The game with this number in the list, from 1.
    Game(usize),
}

/// What `replay` asks for at the prompt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WhatToReplay {
    /// Without one, the file or folder of the last `replay`.
    pub path: Option<PathBuf>,
    /// Only the cases with this text in their name.
    pub case: Option<String>,
}

impl From<Step> for Command {
    fn from(step: Step) -> Self {
        Self::InGame(Action::Step(step))
    }
}
