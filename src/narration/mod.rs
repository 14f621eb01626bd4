//! Events, positions and the rules' refusals as words and pictures, in Portuguese or English.

/// Adds a line of narration to a [`Page`]. It takes the line's [`Phrase`]s in both languages.
macro_rules! say {
    ($page:expr, [$($pt:expr),+ $(,)?], [$($en:expr),+ $(,)?]) => {{
        use $crate::narration::Phrase as _;
        match $page.lang {
            $crate::text::Lang::Pt => { $($pt.add_to(&mut $page.text);)+ }
            $crate::text::Lang::En => { $($en.add_to(&mut $page.text);)+ }
        }
        $page.text.push('\n');
    }};
}

pub(crate) use say;

mod board;
mod data;
mod errors;
mod marks;
mod names;
mod odds;
mod phrase;
mod race;
mod rules;
mod samples;
mod tiles;
mod trap;

use anstyle::Style;

pub use names::{Named, is_colour_or_kind, seat_id, seat_name};
pub use phrase::Phrase;
pub use samples::{is_narration, shape};

use crate::game::Game;
use crate::game::trap::RowOrder;
use crate::play::{Played, Table};
use crate::text::{Lang, columns};

/// The language of each sort of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Languages {
    /// What happens in a game.
    pub narration: Lang,
    /// Help, refusals, questions and reports.
    pub messages: Lang,
}

impl Languages {
    /// What a pipe or a file gets on any machine, unless it asks for a language.
    pub const PIPE: Self = Self { narration: Lang::Pt, messages: Lang::En };

    pub fn all(lang: Lang) -> Self {
        Self { narration: lang, messages: lang }
    }
}

/// What a terminal is like.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub colour: bool,
}

/// Text on its way to a reader.
#[derive(Debug)]
pub struct Page {
    pub text: String,
    /// The language of the narration.
    pub lang: Lang,
    pub messages: Lang,
    /// A pipe has none.
    pub screen: Option<Screen>,
    /// On a screen, where in the text each bot's move begins.
    pub bot_moves: Vec<usize>,
}

impl Page {
    pub fn new(Languages { narration, messages }: Languages) -> Self {
        Self { text: String::new(), lang: narration, messages, screen: None, bot_moves: Vec::new() }
    }

    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text += line.as_ref();
        self.text.push('\n');
    }

    /// What `init` prints, with the seats whose kind it `dealt`.
    pub fn opening(&mut self, table: &Table, dealt: &[usize]) {
        if let Game::Race(race) = &table.game {
            self.race_opening(table, race, dealt);
        }
    }

    /// What a move prints.
    pub fn played(&mut self, played: &Played) {
        if played.by_bot && self.screen.is_some() {
            self.bot_moves.push(self.text.len());
        }
        match &played.table.game {
            Game::Trap(_) => self.trap_played(played),
            Game::Race(race) => self.race_played(played, race),
        }
    }

    /// What `show` prints. `rows` is another order than that of the game's edition.
    pub fn show(&mut self, table: &Table, rows: Option<RowOrder>) {
        match &table.game {
            Game::Trap(board) => {
                self.text += &board.picture(rows.unwrap_or(board.edition().terms().row_order))
            }
            Game::Race(race) => self.race_status(table, race),
        }
    }

    /// Where a game stands, in a few lines however long its track is.
    pub fn status(&mut self, table: &Table) {
        match &table.game {
            Game::Trap(_) => self.trap_status(table),
            Game::Race(race) => self.race_status(table, race),
        }
    }

    /// What `board` draws.
    pub fn board(&mut self, table: &Table) {
        match self.screen {
            Some(screen) => self.tiles(table, screen),
            None => self.winding_track(table),
        }
    }

    pub fn width(&self) -> usize {
        self.screen.map_or(80, |screen| screen.width)
    }

    pub fn has_colour(&self) -> bool {
        self.screen.is_some_and(|screen| screen.colour)
    }

    fn paint(&self, text: &str, style: Style) -> String {
        if self.has_colour() { format!("{style}{text}{style:#}") } else { text.into() }
    }

    fn flow<T: AsRef<str>>(&mut self, items: impl IntoIterator<Item = T>, gap: &str) {
        self.line(flow(items, gap, self.width()));
    }
}

/// Fills lines of `width` columns with `items`, and `gap` between them.
pub fn flow<T: AsRef<str>>(items: impl IntoIterator<Item = T>, gap: &str, width: usize) -> String {
    let (mut text, mut used) = (String::new(), None);
    for item in items {
        let (item, needed) = (item.as_ref(), columns(item.as_ref()));
        let (before, start) = match used {
            None => ("", 0),
            Some(used) if used + gap.len() + needed > width => ("\n", 0),
            Some(used) => (gap, used + gap.len()),
        };
        text.extend([before, item]);
        used = Some(start + needed);
    }
    text
}
