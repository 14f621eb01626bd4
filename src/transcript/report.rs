//! The report of a replay: a line for each case, and the details under each that fails.

use super::cases::{Exchange, LooseMatch, commands_of};
use super::compare::Standard;
use super::score::Outcome;
use super::{Transcript, blocks};
use crate::messages::{Lang, Message, replay as words};
use crate::process::RunError;
use crate::text::{clip, fold};
use crate::{files, interrupt};

/// Hears of each run of a transcript in turn.
pub struct Report<'a> {
    pub transcript: &'a Transcript,
    lang: Lang,
    /// Only the cases with this text in their name are reported.
    only_cases: Option<&'a str>,
    /// The last of them may still go on.
    cases: Vec<CaseReport>,
    /// The index of the first exchange that failed.
    pub first_failure: Option<usize>,
    /// Where the first line is that a program passed here, but that `tko` would fail.
    pub first_inexact: Option<String>,
}

pub struct CaseReport {
    /// The index of the case in its transcript.
    number: usize,
    pub outcome: Outcome,
    /// Whole lines, which stand under that of the case.
    pub details: String,
}

/// What was printed for an exchange.
pub struct Printed {
    pub text: String,
    pub is_right: bool,
}

impl<'a> Report<'a> {
    pub fn new(transcript: &'a Transcript, lang: Lang, only_cases: Option<&'a str>) -> Self {
        let cases = Vec::new();
        Self { transcript, lang, only_cases, cases, first_failure: None, first_inexact: None }
    }

    pub fn is_wanted(&self, exchange: &Exchange) -> bool {
        let name = &self.transcript.case_of(exchange).name;
        self.only_cases.is_none_or(|text| fold(&name.text(self.lang)).contains(&fold(text)))
    }

    /// Takes out the cases that can no longer change.
    pub fn take_closed_cases(&mut self) -> Vec<CaseReport> {
        self.cases.drain(..self.cases.len().saturating_sub(1)).collect()
    }

    /// Takes out all cases, once no run is to come.
    pub fn take_cases(&mut self) -> Vec<CaseReport> {
        std::mem::take(&mut self.cases)
    }

    /// The lines of one of its cases.
    pub fn text_of(&self, report: &CaseReport) -> String {
        let lang = self.lang;
        let mark = match report.outcome {
            Outcome::Passed => words::passed_mark(),
            Outcome::Failed => words::failed_mark(),
            Outcome::Unchecked | Outcome::Refused => words::unchecked_mark(),
        };
        let case = &self.transcript.cases[report.number];
        let name = clip(&case.name.text(lang), 200);
        let mut headline = format!("{} {}: {name}", mark.as_str(lang), files::name(&case.file));
        if report.outcome == Outcome::Unchecked {
            headline = format!("{headline} {}", words::has_no_output().text(lang));
        }
        format!("{headline}\n{}", report.details)
    }

    /// Adds a run in which all `exchanges` were answered, and tells whether none of them failed.
    pub(super) fn add_run(
        &mut self,
        exchanges: &[Exchange],
        answers: impl Iterator<Item = Printed>,
        standard: &dyn Standard,
    ) -> Result<bool, RunError> {
        let case = self.transcript.case_of(&exchanges[0]);
        if case.other_outputs.is_empty() && case.loose_match.is_none() {
            return self.add_each(exchanges, answers, standard);
        }

        // Such a case is a run of its own, and only all of its answers tell what becomes of it.
        let answers: Vec<Printed> = answers.collect();
        let commands = commands_of(exchanges);
        let has_another_output = case.other_outputs.iter().any(|output| {
            let mut pairs = blocks(output, &commands).into_iter().zip(&answers);
            pairs.all(|(expected, answer)| standard.matches(expected, &answer.text))
        });
        if has_another_output {
            self.pass(&exchanges[0]);
            Ok(true)
        } else if let Some(way) = case.loose_match
            && answers.iter().any(|answer| !answer.is_right)
        {
            self.refuse(&exchanges[0], way);
            Ok(true)
        } else {
            self.add_each(exchanges, answers.into_iter(), standard)
        }
    }

    pub(super) fn add_each(
        &mut self,
        exchanges: &[Exchange],
        answers: impl Iterator<Item = Printed>,
        standard: &dyn Standard,
    ) -> Result<bool, RunError> {
        let mut is_right = true;
        for (exchange, answer) in exchanges.iter().zip(answers) {
            if interrupt::caught() {
                return Err(RunError::Interrupted);
            }
            if !self.is_wanted(exchange) {
                continue;
            }
            if answer.is_right {
                self.pass(exchange);
            } else {
                self.fail(
                    exchange,
                    &standard.diff(&exchange.expected, &answer.text, exchange.line),
                );
                is_right = false;
            }
        }
        Ok(is_right)
    }

    /// Fails the case of `exchange`, and puts `details`, which are whole lines, under it.
    pub(super) fn fail(&mut self, exchange: &Exchange, details: &str) {
        self.first_failure =
            self.first_failure.or(self.transcript.exchanges.element_offset(exchange));
        let heading = self.transcript.heading(exchange);
        let case = self.case_of(exchange);
        case.outcome = Outcome::Failed;
        case.details.extend([&heading, details]);
    }

    /// Adds a line under the latest failure.
    pub(super) fn note(&mut self, note: impl Message) {
        if let Some(case) = self.cases.iter_mut().rfind(|case| case.outcome == Outcome::Failed) {
            case.details += &format!("  {}\n", note.text(self.lang));
        }
    }

    fn pass(&mut self, exchange: &Exchange) {
        let case = self.case_of(exchange);
        if exchange.is_compared {
            case.outcome = case.outcome.max(Outcome::Passed);
        }
    }

    /// Neither passes nor fails the case that starts with `exchange`.
    fn refuse(&mut self, exchange: &Exchange, way: LooseMatch) {
        let way = match way {
            LooseMatch::Pattern => words::as_a_pattern(),
            LooseMatch::Ending => words::by_its_ending(),
            LooseMatch::Unquoted => words::as_unquoted(),
        };
        let cause = words::not_as_vpl(self.transcript.place(exchange), way).text(self.lang);
        let case = self.case_of(exchange);
        case.outcome = Outcome::Refused;
        case.details = format!("  {cause}\n");
    }

    fn case_of(&mut self, exchange: &Exchange) -> &mut CaseReport {
        let number = exchange.case;
        if self.cases.last().is_none_or(|case| case.number != number) {
            let outcome = Outcome::Unchecked;
            self.cases.push(CaseReport { number, outcome, details: String::new() });
        }
        self.cases.last_mut().expect("there is a case now")
    }
}
