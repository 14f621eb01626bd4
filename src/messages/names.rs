//! The names of colours, kinds, languages and editions, both to print and to read.

use super::{Lang, Message, Phrase};
use crate::game::race::{Colour, Kind};
use crate::game::trap::Edition;
use crate::text::fold;

/// A value with a name in each language, which people may also type in other ways.
pub trait Named: Copy + 'static {
    const VALUES: &[Self];

    fn names(self) -> Phrase;

    /// The other spellings, without accents.
    fn aliases(self) -> &'static [&'static str];

    fn name_in(self, lang: Lang) -> &'static str {
        self.names().as_str(lang)
    }

    fn all_names(lang: Lang) -> Vec<&'static str> {
        Self::VALUES.iter().map(|value| value.name_in(lang)).collect()
    }

    /// Every way to type it.
    fn spellings(self) -> Vec<&'static str> {
        let Phrase { pt, en } = self.names();
        [&[pt, en], self.aliases()].concat()
    }

    /// The value that `word` names, whatever its letter case and accents.
    fn from_name(word: &str) -> Option<Self> {
        let plain = if word.is_ascii() { word } else { &fold(word) };
        Self::VALUES.iter().copied().find(|value| {
            let Phrase { pt, en } = value.names();
            pt.eq_ignore_ascii_case(plain)
                || en.eq_ignore_ascii_case(plain)
                || value.aliases().iter().any(|alias| alias.eq_ignore_ascii_case(plain))
        })
    }
}

/// The Portuguese names of colours and kinds are the statement's, so the game has them.
impl Named for Colour {
    const VALUES: &[Self] = &Self::ALL;

    fn names(self) -> Phrase {
        let en = match self {
            Self::Blue => "blue",
            Self::Green => "green",
            Self::Yellow => "yellow",
            Self::White => "white",
            Self::Red => "red",
            Self::Black => "black",
            Self::Purple => "purple",
            Self::Orange => "orange",
            Self::Pink => "pink",
            Self::Grey => "grey",
        };
        Phrase { pt: self.name(), en }
    }

    fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Yellow => &["amarela"],
            Self::White => &["branca"],
            Self::Red => &["vermelha"],
            Self::Black => &["preta"],
            Self::Purple => &["roxa"],
            Self::Grey => &["gray"],
            Self::Blue | Self::Green | Self::Orange | Self::Pink => &[],
        }
    }
}

impl Named for Kind {
    const VALUES: &[Self] = &Self::ALL;

    fn names(self) -> Phrase {
        let en = match self {
            Self::Lucky => "lucky",
            Self::Unlucky => "unlucky",
            Self::Normal => "normal",
            Self::Own => "own",
        };
        Phrase { pt: self.name(), en }
    }

    fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Lucky => &["sortuda", "sorte", "com sorte"],
            Self::Unlucky => &["azarada", "azar", "com azar", "sem sorte"],
            Self::Normal | Self::Own => &[],
        }
    }
}

impl Named for Lang {
    const VALUES: &[Self] = &[Self::Pt, Self::En];

    fn names(self) -> Phrase {
        match self {
            Self::Pt => Phrase { pt: "pt", en: "pt" },
            Self::En => Phrase { pt: "en", en: "en" },
        }
    }

    fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Pt => &["pt-br", "pt_br", "portugues", "portuguese"],
            Self::En => &["ingles", "english"],
        }
    }
}

impl Named for Edition {
    const VALUES: &[Self] = &[Self::Original, Self::Of2026];

    fn names(self) -> Phrase {
        match self {
            Self::Original => Phrase { pt: "original", en: "original" },
            Self::Of2026 => Phrase { pt: "2026", en: "2026" },
        }
    }

    fn aliases(self) -> &'static [&'static str] {
        &[]
    }
}

impl Message for Kind {
    fn text(&self, lang: Lang) -> String {
        self.name_in(lang).into()
    }

    fn add_to(&self, out: &mut String, lang: Lang) {
        out.push_str(self.name_in(lang));
    }
}

pub fn is_colour_or_kind(word: &str) -> bool {
    Colour::from_name(word).is_some() || Kind::from_name(word).is_some()
}
