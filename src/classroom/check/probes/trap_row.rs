//! A row of the trap game's table of probes.

use super::About;
use crate::classroom::check::Rule;
use crate::messages::Phrase;

#[derive(Clone, Copy)]
pub struct ProbeRow {
    pub id: &'static str,
    pub rule: Rule,
    pub title: Phrase,
    /// Commands, with `;` between them.
    pub set_up: &'static str,
    pub asked: &'static str,
    pub about: About,
    pub needs: &'static [&'static str],
    pub only: Option<Only>,
    pub effect_of: Option<Rule>,
    /// A seed moves its game along the track, so that another seed gives other numbers.
    pub is_shifted: bool,
}

/// The programs of which a probe may be asked.
#[derive(Clone, Copy)]
pub enum Only {
    /// Programs of a class that was told to follow the 2026 edition.
    In2026,
    /// Programs that take a trap on the last square.
    LastTrap,
    /// Programs that take such a trap and win only past the last square, so that the trap can catch
    /// a piece.
    LastTrapThatCatches,
    /// Programs that take such a trap and win by stopping on the last square.
    LastTrapThatWins,
}

impl ProbeRow {
    pub const fn new(id: &'static str, rule: Rule) -> Self {
        let about = About::Everything;
        Self {
            id,
            rule,
            title: Phrase::new(id, id),
            set_up: "",
            asked: "",
            about,
            needs: &[],
            only: None,
            effect_of: None,
            is_shifted: true,
        }
    }

    pub const fn title(self, pt: &'static str, en: &'static str) -> Self {
        Self { title: Phrase::new(pt, en), ..self }
    }

    pub const fn after(self, set_up: &'static str) -> Self {
        Self { set_up, ..self }
    }

    pub const fn asks(self, asked: &'static str, about: About) -> Self {
        Self { asked, about, ..self }
    }

    pub const fn needs(self, needs: &'static [&'static str]) -> Self {
        Self { needs, ..self }
    }

    pub const fn only(self, only: Only) -> Self {
        Self { only: Some(only), ..self }
    }

    /// A program can pass this probe only if `rule` has its effect on the game.
    pub const fn shows_effect_of(self, rule: Rule) -> Self {
        Self { effect_of: Some(rule), ..self }
    }

    /// For a probe that is about its very numbers.
    pub const fn unshifted(self) -> Self {
        Self { is_shifted: false, ..self }
    }
}
