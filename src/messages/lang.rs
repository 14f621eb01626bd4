//! The two languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Pt,
    En,
}

impl Lang {
    /// Portuguese if the user's locale is, and otherwise English.
    pub fn of_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.to_lowercase().starts_with("pt") { Self::Pt } else { Self::En }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Pt => Self::En,
            Self::En => Self::Pt,
        }
    }
}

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
