//! How a player is shown: the name, the piece, their colours, and the notes beside them.

use anstyle::{Ansi256Color, Style};

use super::Page;
use crate::game::Game;
use crate::game::race::Colour;
use crate::messages::{Lang, Message, Named, Phrase, Value, board as words};
use crate::play::Table;

/// Two of the terminal's 256 colours.
pub const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// What a seat is called when nobody has named it: its colour, or `player1`.
pub fn seat_id(game: &Game, seat: usize, lang: Lang) -> String {
    match game {
        Game::Trap(board) => board.players()[seat].to_string(),
        Game::Race(race) => race.player(seat).colour.name_in(lang).into(),
    }
}

/// What a seat is called, without colour.
pub fn seat_name(table: &Table, seat: usize, lang: Lang) -> String {
    Who { table, seat, lang, has_colour: false, is_capitalised: false }.text(lang)
}

/// A player in a sentence. One screen has one name for a player, whatever the sentence's language.
#[derive(Clone, Copy)]
pub struct Who<'a> {
    table: &'a Table,
    seat: usize,
    /// That of the game's own lines.
    lang: Lang,
    has_colour: bool,
    is_capitalised: bool,
}

impl<'a> Who<'a> {
    pub fn new(page: &Page, table: &'a Table, seat: usize) -> Self {
        let lang = page.languages.narration;
        Self { table, seat, lang, has_colour: page.has_colour(), is_capitalised: false }
    }

    /// Each player, in seat order.
    pub fn everybody(page: &Page, table: &'a Table) -> impl Iterator<Item = Self> + use<'a> {
        let first = Self::new(page, table, 0);
        (0..table.game.seats()).map(move |seat| Self { seat, ..first })
    }

    /// For a sentence or a column that has no colour.
    pub fn uncoloured(self) -> Self {
        Self { has_colour: false, ..self }
    }

    /// For the start of a sentence. A name that somebody typed stays as it is.
    pub fn capitalised(self) -> Self {
        Self { is_capitalised: true, ..self }
    }

    #[inline]
    fn add_name(&self, out: &mut String) {
        let lang = self.lang;
        match (self.table.names.get(&self.seat), &self.table.game) {
            (Some(name), _) => out.push_str(name),
            (None, Game::Trap(board)) => {
                out.push_str("player");
                board.players()[self.seat].label().add_to(out, lang);
            }
            (None, Game::Race(race)) => {
                let initial = out.len();
                out.push_str(race.player(self.seat).colour.name_in(lang));
                if self.is_capitalised {
                    out[initial..=initial].make_ascii_uppercase();
                }
            }
        }
    }
}

impl From<Who<'_>> for Value {
    fn from(who: Who) -> Self {
        Self::Player(match &who.table.game {
            Game::Trap(board) => board.players()[who.seat].label().to_string(),
            Game::Race(race) => race.player(who.seat).colour.to_string(),
        })
    }
}

impl Message for Who<'_> {
    fn text(&self, _: Lang) -> String {
        let mut name = String::new();
        self.add_name(&mut name);
        if !self.has_colour {
            return name;
        }
        let style = Palette::of(&self.table.game, self.seat).name_style();
        format!("{style}{name}{style:#}")
    }

    fn add_to(&self, out: &mut String, lang: Lang) {
        if self.has_colour {
            out.push_str(&self.text(lang));
        } else {
            self.add_name(out);
        }
    }
}

/// A piece is its seat's number, so that it reads without colour too. Its brackets outline a white
/// piece on a light terminal, and a black one on a dark terminal.
pub fn piece(page: &Page, game: &Game, seat: usize) -> String {
    page.paint(&format!("[{}]", seat + 1), Palette::of(game, seat).piece_style())
}

/// A piece with nothing around its number, for a crowded square.
pub fn narrow_piece(page: &Page, game: &Game, seat: usize) -> String {
    page.paint(&(seat + 1).to_string(), Palette::of(game, seat).piece_style())
}

/// A player's colours. They read the same on light and dark terminals.
struct Palette {
    ink: u8,
    ground: u8,
    /// A middle tone for the name. Black and white have none, so their name looks like the piece.
    name: Option<u8>,
}

impl Palette {
    fn of(game: &Game, seat: usize) -> Self {
        let colour = match game {
            Game::Trap(_) => Colour::ALL[seat % Colour::ALL.len()],
            Game::Race(race) => race.player(seat).colour,
        };
        match colour {
            Colour::Blue => Self { ink: WHITE, ground: 26, name: Some(33) },
            Colour::Green => Self { ink: WHITE, ground: 28, name: Some(34) },
            Colour::Yellow => Self { ink: BLACK, ground: 226, name: Some(136) },
            Colour::White => Self { ink: BLACK, ground: WHITE, name: None },
            Colour::Red => Self { ink: WHITE, ground: 160, name: Some(196) },
            Colour::Black => Self { ink: WHITE, ground: BLACK, name: None },
            Colour::Purple => Self { ink: WHITE, ground: 91, name: Some(135) },
            Colour::Orange => Self { ink: BLACK, ground: 208, name: Some(202) },
            Colour::Pink => Self { ink: BLACK, ground: 213, name: Some(205) },
            Colour::Grey => Self { ink: WHITE, ground: 242, name: Some(244) },
        }
    }

    fn piece_style(&self) -> Style {
        Ansi256Color(self.ink).on(Ansi256Color(self.ground)).bold()
    }

    fn name_style(&self) -> Style {
        match self.name {
            Some(tone) => Ansi256Color(tone).on_default().bold(),
            None => self.piece_style(),
        }
    }
}

/// The words for the notes that have a long form and a short one.
pub struct NoteWords {
    pub computer: Phrase,
    pub sits_out: Phrase,
}

/// What there is to know of a player, besides the square and whose turn it is.
pub fn notes(table: &Table, seat: usize, note_words: NoteWords) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if let Game::Race(race) = &table.game
        && !race.track().one_die
    {
        notes.push(race.player(seat).kind.names());
    }
    if table.is_bot(seat) {
        notes.push(note_words.computer);
    }
    match &table.game {
        Game::Trap(board) if !board.players()[seat].is_free() => notes.push(words::trapped()),
        Game::Race(race) if race.player(seat).sits_out => notes.push(note_words.sits_out),
        _ => {}
    }
    notes
}

/// `entry`, and each of `notes` after a comma.
pub fn with_notes(entry: impl Message, notes: &[Phrase], lang: Lang) -> String {
    notes.iter().fold(entry.text(lang), |line, note| line + ", " + note.as_str(lang))
}
