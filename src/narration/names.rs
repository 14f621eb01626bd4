//! The names of colours, kinds and players, both to print and to read.

use std::fmt;

use anstyle::Style;

use super::{Page, Phrase, marks};
use crate::game::Game;
use crate::game::race::{Colour, Kind};
use crate::game::trap::Edition;
use crate::play::Table;
use crate::text::{Lang, fold};

/// A value with a name in each language, which people may also type in other ways.
pub trait Named: Copy + 'static {
    const VALUES: &[Self];

    /// The Portuguese name, the English name, and the other spellings.
    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]);

    fn name_in(self, lang: Lang) -> &'static str {
        let (pt, en, _) = self.spellings();
        lang.pick(pt, en)
    }

    fn from_name(word: &str) -> Option<Self> {
        if !word.is_ascii() {
            return Some(fold(word))
                .filter(|plain| plain.is_ascii())
                .and_then(|it| Self::from_name(&it));
        }
        Self::VALUES.iter().copied().find(|value| {
            let (pt, en, others) = value.spellings();
            let is_word = |name: &str| name.eq_ignore_ascii_case(word);
            is_word(pt) || is_word(en) || others.iter().any(|name| is_word(name))
        })
    }

    fn names(lang: Lang) -> Vec<&'static str> {
        Self::VALUES.iter().map(|value| value.name_in(lang)).collect()
    }
}

impl Named for Colour {
    const VALUES: &[Self] = &Self::ALL;

    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Blue => ("azul", "blue", &[]),
            Self::Green => ("verde", "green", &[]),
            Self::Yellow => ("amarelo", "yellow", &["amarela"]),
            Self::White => ("branco", "white", &["branca"]),
            Self::Red => ("vermelho", "red", &["vermelha"]),
            Self::Black => ("preto", "black", &["preta"]),
            Self::Purple => ("roxo", "purple", &["roxa"]),
            Self::Orange => ("laranja", "orange", &[]),
            Self::Pink => ("rosa", "pink", &[]),
            Self::Grey => ("cinza", "grey", &["gray"]),
        }
    }
}

impl Named for Kind {
    const VALUES: &[Self] = &Self::ALL;

    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Lucky => ("sortudo", "lucky", &["sortuda", "sorte", "com sorte"]),
            Self::Unlucky => ("azarado", "unlucky", &["azarada", "azar", "com azar", "sem sorte"]),
            Self::Normal => ("normal", "normal", &[]),
            Self::Own => ("próprio", "own", &[]),
        }
    }
}

pub fn is_colour_or_kind(word: &str) -> bool {
    Colour::from_name(word).is_some() || Kind::from_name(word).is_some()
}

impl Named for Lang {
    const VALUES: &[Self] = &[Self::Pt, Self::En];

    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]) {
        self.pick(
            ("pt", "pt", &["pt-br", "pt_br", "portugues", "portuguese"]),
            ("en", "en", &["ingles", "english"]),
        )
    }
}

impl Named for Edition {
    const VALUES: &[Self] = &[Self::Original, Self::Of2026];

    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Original => ("original", "original", &[]),
            Self::Of2026 => ("2026", "2026", &[]),
        }
    }
}

/// What a seat is called when nobody has named it: its colour, or `player1`.
pub fn seat_id(game: &Game, seat: usize, lang: Lang) -> String {
    Who { game, seat, lang, name: None, style: None, starts_sentence: false }.to_string()
}

pub fn seat_name(table: &Table, seat: usize, lang: Lang) -> String {
    table.names.get(&seat).cloned().unwrap_or_else(|| seat_id(&table.game, seat, lang))
}

/// A player as a page writes them.
pub struct Who<'a> {
    game: &'a Game,
    seat: usize,
    lang: Lang,
    name: Option<&'a String>,
    style: Option<Style>,
    pub starts_sentence: bool,
}

impl Page {
    pub fn who<'a>(&self, table: &'a Table, seat: usize) -> Who<'a> {
        let (game, name) = (&table.game, table.names.get(&seat));
        let style = self.has_colour().then(|| marks::styles(game, seat).1);
        Who { game, seat, lang: self.lang, name, style, starts_sentence: false }
    }
}

impl Phrase for Who<'_> {
    fn add_to(&self, text: &mut String) {
        let start = text.len();
        match (self.name, self.game) {
            (Some(name), _) => text.push_str(name),
            (None, Game::Trap(board)) => {
                text.push_str("player");
                board.players()[self.seat].label().add_to(text);
            }
            (None, Game::Race(race)) => {
                text.push_str(race.player(self.seat).colour.name_in(self.lang));
                text[start..start + usize::from(self.starts_sentence)].make_ascii_uppercase();
            }
        }
        if let Some(style) = self.style {
            text.replace_range(start.., &format!("{style}{}{style:#}", &text[start..]));
        }
    }
}

impl fmt::Display for Who<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.add_to(&mut text);
        f.write_str(&text)
    }
}
