//! The result of an exam.

use super::Note;
use crate::classroom::check::Stop;
use crate::classroom::check::mark::{Mark, Standing};
use crate::classroom::check::mistake::Mistake;
use crate::classroom::check::{Rule, Subject};
pub use crate::classroom::messages::report::Verdict;
use crate::play::Settings;

#[derive(Debug)]
pub struct Report {
    /// A mark for each rule.
    pub marks: Vec<Mark>,
    /// A mistake for each rule that is broken.
    pub(in crate::classroom::check) mistakes: Vec<Mistake>,
    pub(in crate::classroom::check) subject: Subject,
    /// The settings, with the program's own reading of the win and order of rows, where it may
    /// choose.
    pub(in crate::classroom::check) settings: Settings,
    pub(in crate::classroom::check) seed: u64,
    pub(in crate::classroom::check) games: usize,
    pub(in crate::classroom::check) commands: usize,
    pub notes: Vec<Note>,
    /// A crash, a hang or an early end that cost a rule.
    pub stop: Option<Stop>,
    /// The program's language does not check bounds, which may explain a crash.
    pub(in crate::classroom::check) is_unchecked: bool,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        if self.mistakes.is_empty() {
            Verdict::Right
        } else if self.mistakes.iter().any(|mistake| mistake.unsteady.is_some()) {
            Verdict::Unsteady
        } else {
            Verdict::Wrong
        }
    }

    pub fn rules(&self, standing: Standing) -> Vec<Rule> {
        self.marks.iter().filter(|mark| mark.standing == standing).map(|mark| mark.rule).collect()
    }

    /// Whether the program keeps a rule besides the echo.
    pub fn plays(&self) -> bool {
        self.rules(Standing::Kept).iter().any(|&rule| rule != Rule::Echo)
    }

    /// Whether each rule has the same standing in both.
    pub fn has_the_results_of(&self, other: &Self) -> bool {
        self.marks.iter().map(|mark| mark.standing).eq(other.marks.iter().map(|mark| mark.standing))
    }

    /// The note that says what the program does in the place of this game, if it has one.
    pub fn what_it_does_instead(&self) -> Option<&Note> {
        self.notes.iter().find(|note| matches!(note, Note::Menu(_) | Note::OtherGame(_)))
    }

    /// The input of a game that went wrong: one in which the program stopped, if there is any.
    pub fn failing_input(&self) -> Option<String> {
        let mistake =
            self.mistakes.iter().min_by_key(|it| it.symptom.stop_in_the_game().is_none())?;
        Some(mistake.script.input().join("\n") + "\n")
    }

    pub fn has_hung(&self) -> bool {
        self.mistakes
            .iter()
            .filter_map(|mistake| mistake.symptom.stop_in_the_game())
            .any(Stop::is_hang)
    }
}
