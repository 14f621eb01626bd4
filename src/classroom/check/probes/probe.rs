//! What a probe is.

use crate::classroom::check::Rule;
use crate::classroom::check::compare::{Difference, PrintedLine, Topic};
use crate::classroom::check::script::Script;
use crate::messages::{Lang, Message, Phrase, Value};

#[derive(Clone, Debug)]
pub struct Probe {
    /// The probe's name in the table of probes or in the list of aims.
    pub id: &'static str,
    pub rule: Rule,
    pub title: Title,
    pub script: Script,
    /// So many of its commands only set the game up. It judges the answers to the rest.
    pub set_up: usize,
    pub about: About,
    /// The earlier probes that it rests on, by their place in the list. If one of them fails, a
    /// failure of this one proves nothing.
    pub needs: Vec<usize>,
    /// The probe is the first of its rule. A rule is not kept unless this much was seen to work.
    pub is_plainest: bool,
    /// The rule whose effect on the game this probe shows, if any. A rule that has such probes is
    /// not kept on the strength of its announcement: one of them must pass too.
    pub effect_of: Option<Rule>,
}

impl Probe {
    /// Whether `difference` is one of meaning, in a line that this probe is about.
    pub fn is_failed_by(&self, difference: &Difference) -> bool {
        let Some(expected) = &difference.expected else { return false };
        let agrees =
            difference.actual.as_ref().is_some_and(|actual| self.about.agree(expected, actual));
        self.judges(difference) && !agrees && !difference.is_of_order() && !difference.is_garbled()
    }

    /// Whether `difference` is in a line of the rules that this probe is about.
    pub fn judges(&self, difference: &Difference) -> bool {
        let expected = difference.expected.as_ref();
        difference.command >= self.set_up && expected.is_some_and(|line| self.about.covers(line))
    }

    /// Whether a slip of form in `difference` is this probe's to pay for. Any extra line is, and
    /// any wrong order.
    pub fn answers_for_form_of(&self, difference: &Difference) -> bool {
        let is_covered = difference.expected.as_ref().is_none_or(|line| self.about.covers(line))
            || difference.is_of_order();
        difference.command >= self.set_up && self.about != About::Echo && is_covered
    }

    /// Whether passing it takes more than silence.
    pub fn has_answers(&self) -> bool {
        let asked = &self.script.questions[self.set_up..];
        self.about != About::Echo && asked.iter().any(|question| !question.answer.is_empty())
    }
}

/// What a probe tries, in a few words.
#[derive(Clone, Copy, Debug)]
pub struct Title {
    pub phrase: Phrase,
    /// In a race, the square that it tries.
    pub square: Option<u8>,
    /// The square to which that one takes the piece, if the probe is about both.
    pub onto: Option<u8>,
}

impl From<Phrase> for Title {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, square: None, onto: None }
    }
}

impl Message for Title {
    fn text(&self, lang: Lang) -> String {
        let phrase = self.phrase.as_str(lang);
        match (self.square, self.onto) {
            (Some(square), Some(onto)) => format!("{phrase} ({square} -> {onto})"),
            (Some(square), None) => format!("{phrase} ({square})"),
            (None, _) => phrase.into(),
        }
    }
}

/// The part of the answers that a probe judges. The rest is for other probes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    /// Only the echo, which every probe looks at.
    Echo,
    Everything,
    /// Which player each line of a move names.
    Who,
    /// What happens in a move, whoever is named.
    What,
    /// The lines of one topic.
    Only(Topic),
    /// The lines of one topic, whoever is named.
    WhatOf(Topic),
    /// Whether the rows of `show` reach the last square.
    Width,
    /// The program must take the commands without a word, where any word would be a refusal.
    Silence,
}

impl About {
    pub fn covers(self, line: &PrintedLine) -> bool {
        match self {
            Self::Echo | Self::Silence => false,
            Self::Everything | Self::Width => true,
            Self::Who => line.topic().is_some_and(|topic| {
                topic.changes_the_game() && !matches!(topic, Topic::Square(_) | Topic::Doubles)
            }),
            Self::What => line.topic().is_some_and(Topic::changes_the_game),
            Self::Only(topic) | Self::WhatOf(topic) => line.topic() == Some(topic),
        }
    }

    /// Whether two lines that tell of the same topic agree on the part that is judged.
    pub fn agree(self, expected: &PrintedLine, actual: &PrintedLine) -> bool {
        match self {
            Self::Width => actual.cells().len() >= expected.cells().len(),
            Self::Who => values(expected, true).eq(values(actual, true)),
            Self::What | Self::WhatOf(_) => values(expected, false).eq(values(actual, false)),
            Self::Echo | Self::Silence | Self::Everything | Self::Only(_) => {
                expected.values == actual.values
            }
        }
    }
}

/// The players of a line, or else its other values.
fn values(line: &PrintedLine, of_players: bool) -> impl Iterator<Item = &Value> {
    line.values.iter().filter(move |value| matches!(value, Value::Player(_)) == of_players)
}
