//! The names of colours, kinds and players, both to print and to read.

use std::fmt;

use super::Lang;
use crate::game::Game;
use crate::game::race::{Colour, Kind};

/// A value with a name in each language, which people may also type in other ways.
pub trait Named: Copy + 'static {
    /// What the values are, for a message.
    const WHAT: &str;
    const VALUES: &[Self];

    /// The Portuguese name, the English name, and the other spellings.
    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]);

    fn name(self, lang: Lang) -> &'static str {
        let (pt, en, _) = self.spellings();
        lang.pick(pt, en)
    }

    fn from_name(word: &str) -> Option<Self> {
        Self::VALUES.iter().copied().find(|value| {
            let (pt, en, others) = value.spellings();
            [pt, en].iter().chain(others).any(|name| name.eq_ignore_ascii_case(word))
        })
    }

    fn names(lang: Lang) -> Vec<&'static str> {
        Self::VALUES.iter().map(|value| value.name(lang)).collect()
    }
}

impl Named for Colour {
    const WHAT: &str = "colour";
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
    const WHAT: &str = "kind";
    const VALUES: &[Self] = &Self::ALL;

    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Lucky => ("sortudo", "lucky", &["sortuda", "sorte"]),
            Self::Unlucky => ("azarado", "unlucky", &["azarada", "azar"]),
            Self::Normal => ("normal", "normal", &[]),
            Self::Own => ("próprio", "own", &[]),
        }
    }
}

impl Named for Lang {
    const WHAT: &str = "language";
    const VALUES: &[Self] = &[Self::Pt, Self::En];

    fn spellings(self) -> (&'static str, &'static str, &'static [&'static str]) {
        self.pick(("pt", "pt", &["pt-br", "pt_br"]), ("en", "en", &[]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name(Lang::Pt))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name(Lang::Pt))
    }
}

pub fn player_name(game: &Game, seat: usize, lang: Lang) -> String {
    match game {
        Game::Trap(board) => board.players()[seat].to_string(),
        Game::Race(race) => race.player(seat).colour.name(lang).to_owned(),
    }
}
