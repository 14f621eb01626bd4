//! Events and positions as words and pictures, in Portuguese or English.

/// Adds a line to a [`Page`]. It takes the line in every language, so none can be left out.
macro_rules! say {
    ($page:expr, $pt:literal, $en:literal) => {
        match $page.lang {
            $crate::narration::Lang::Pt => $page.line(format_args!($pt)),
            $crate::narration::Lang::En => $page.line(format_args!($en)),
        }
    };
}

/// Like `say!`, but gives the text back.
macro_rules! tr {
    ($lang:expr, $pt:literal, $en:literal) => {
        match $lang {
            $crate::narration::Lang::Pt => format!($pt),
            $crate::narration::Lang::En => format!($en),
        }
    };
}

pub(crate) use {say, tr};

mod board;
mod data;
mod names;
mod odds;
mod race;
mod rules;
mod trap;

use std::fmt::{Display, Write};

use anstyle::Style;

pub use names::{Named, player_name};

use crate::game::Game;
use crate::play::Played;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// Portuguese
    #[default]
    Pt,
    /// English
    En,
}

impl Lang {
    pub fn pick<T>(self, pt: T, en: T) -> T {
        match self {
            Self::Pt => pt,
            Self::En => en,
        }
    }
}

/// Text on its way to a reader, and what that reader's screen is like.
#[derive(Debug)]
pub struct Page {
    pub text: String,
    pub lang: Lang,
    pub width: usize,
    pub colour: bool,
}

impl Page {
    /// An empty page as a pipe gets it: 80 columns and no colour.
    pub fn new(lang: Lang) -> Self {
        Self { text: String::new(), lang, width: 80, colour: false }
    }

    pub fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("a String takes any text");
    }

    /// What `init` prints.
    pub fn opening(&mut self, game: &Game) {
        if let Game::Race(race) = game {
            self.race_opening(race);
        }
    }

    /// What a move prints.
    pub fn played(&mut self, played: &Played) {
        match played.game {
            Game::Trap(board) => self.trap_played(played, board),
            Game::Race(race) => self.race_played(played, race),
        }
    }

    /// What `show` prints.
    pub fn show(&mut self, game: &Game) {
        match game {
            Game::Trap(board) => write!(self.text, "{board}").expect("a String takes any text"),
            Game::Race(race) => self.race_status(game, race),
        }
    }

    /// Where a game stands, in a few lines however long its track is.
    pub fn status(&mut self, game: &Game) {
        match game {
            Game::Trap(board) => self.trap_status(board),
            Game::Race(race) => self.race_status(game, race),
        }
    }

    fn paint(&self, text: impl Display, style: Style) -> String {
        let style = if self.colour { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }

    /// Fills lines with `items`, `gap` between them, and starts a new line at the page's edge.
    fn flow<T: AsRef<str>>(&mut self, items: impl IntoIterator<Item = T>, gap: &str) {
        let mut used = 0;
        for item in items {
            let width = columns(item.as_ref());
            if used > 0 && used + gap.len() + width > self.width {
                self.text.push('\n');
                used = 0;
            } else if used > 0 {
                self.text.push_str(gap);
                used += gap.len();
            }
            self.text.push_str(item.as_ref());
            used += width;
        }
        self.text.push('\n');
    }
}

/// How wide `text` is on a screen. Every character that narration uses takes one column.
fn columns(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(|run| run.chars().count()).sum()
}
