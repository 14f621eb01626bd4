//! A row of the list of a race's aims.

use super::About;
use super::moment::Moment;
use crate::classroom::check::Rule;
use crate::game::race::Square;
use crate::messages::Phrase;

#[derive(Clone, Copy)]
pub struct Aim {
    pub id: &'static str,
    pub title: Phrase,
    pub role: Role,
    pub is_met: fn(&Moment) -> bool,
    pub rule: Option<Rule>,
    pub about: Option<About>,
    pub each: Each,
    /// Without these, the probe judges the answer to the move itself.
    pub followed_by: Option<Then>,
    /// A program can pass its probe only if the rule has its effect on the game.
    pub shows_the_effect: bool,
}

/// What it means for the other probes if their game meets this aim on its way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The aim's move changes the game, so later probes need this probe.
    Acts,
    /// The aim's move only describes the game, so later probes need this probe only if they judge
    /// the same sort of line.
    Shows,
}

/// How many probes an aim gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Each {
    Once,
    /// A probe for each sort of special square.
    Sort,
    /// A probe for each special square.
    Square,
    /// A probe for each sort of square, with each sort that the square can take a piece to.
    Pair,
}

/// The commands that follow the move, and whose answers are judged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Show,
    RollTwice,
    RollAndShow,
    Draw,
    Choose,
    /// Calm moves, until every player has had a turn after any that was lost.
    Rounds,
    /// Calm moves, until somebody wins.
    Finish,
}

/// An aim as one move meets it. There is a probe for each that can be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Goal {
    /// The index in the list of aims.
    pub aim: usize,
    pub sort: Option<Square>,
    pub square: Option<u8>,
    pub onto: Option<Square>,
}

impl Aim {
    pub const fn new(id: &'static str, role: Role) -> Self {
        Self {
            id,
            title: Phrase::new(id, id),
            role,
            is_met: |_| false,
            rule: None,
            about: None,
            each: Each::Once,
            followed_by: None,
            shows_the_effect: false,
        }
    }

    pub const fn title(self, pt: &'static str, en: &'static str) -> Self {
        Self { title: Phrase::new(pt, en), ..self }
    }

    pub const fn when(self, is_met: fn(&Moment) -> bool) -> Self {
        Self { is_met, ..self }
    }

    pub const fn rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub const fn about(self, about: About) -> Self {
        Self { about: Some(about), ..self }
    }

    pub const fn each(self, each: Each) -> Self {
        Self { each, ..self }
    }

    pub const fn followed_by(self, commands: Then) -> Self {
        Self { followed_by: Some(commands), ..self }
    }

    pub const fn shows_the_effect(self) -> Self {
        Self { shows_the_effect: true, ..self }
    }

    /// The goal that `moment` is for this aim, which it meets. `place` is the aim's in the list.
    pub fn goal(&self, place: usize, moment: &Moment) -> Goal {
        let once = Goal { aim: place, sort: None, square: None, onto: None };
        let sort = moment.special_square();
        match self.each {
            Each::Once => once,
            Each::Sort => Goal { sort, ..once },
            Each::Square => Goal { sort, square: moment.landing, ..once },
            Each::Pair => Goal { sort, onto: moment.carried_onto(), ..once },
        }
    }
}
