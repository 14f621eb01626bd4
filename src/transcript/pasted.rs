//! A transcript that was pasted whole, and is carried out in the shell of whoever pasted it.

use std::collections::BTreeSet;
use std::path::Path;

use super::cases::Exchange;
use super::compare::Strictness::Lenient;
use super::directives::Directives;
use super::recognise::{command, is_narration, is_plainly_ours, is_refusal};
use super::referee::{answer_as_expected, obey};
use super::{Score, Transcript, parse};
use crate::render::Page;
use crate::shell::{Next, Session};

pub struct Pasted {
    transcript: Transcript,
    /// How many of its commands have been carried out.
    done: usize,
    directives: Directives,
    failed_cases: BTreeSet<usize>,
}

impl Pasted {
    /// There is none unless `text` has commands with a `$`, and answers under them.
    pub fn read(text: &str) -> Option<Self> {
        text.lines().find_map(command)?;
        // At the prompt the `$` is optional, so a command that lacks it is still one.
        let mut marked = String::new();
        for line in text.lines() {
            let sign = if is_plainly_ours(line.trim()) { "$" } else { "" };
            marked.extend([sign, line, "\n"]);
        }
        let transcript = parse(Path::new(""), &marked).ok()?;
        let mut expected_lines = transcript.exchanges.iter().flat_map(|it| it.expected.lines());
        expected_lines.find(|line| is_narration(line) || is_refusal(line))?;
        let failed_cases = BTreeSet::new();
        Some(Self { transcript, done: 0, directives: Directives::default(), failed_cases })
    }

    /// The command that is to be carried out next.
    pub fn next_command(&self) -> Option<&str> {
        self.transcript.exchanges.get(self.done).map(|exchange| &*exchange.command)
    }

    /// Carries out the next command, and puts its answer and any difference on the page. Tells
    /// whether the game in progress has given way.
    pub fn carry_out_next(&mut self, session: &mut Session, page: &mut Page) -> bool {
        let exchange = &self.transcript.exchanges[self.done];
        let starts_again = exchange.starts_afresh && self.done > 0;
        self.done += 1;
        if starts_again {
            session.forget_game();
        }
        obey(&self.transcript.case_of(exchange).directives, &mut self.directives, session);
        let (block, next) = session.as_in_a_pipe(|session| answer_as_expected(session, exchange));

        let (_echo, answer) = block.split_once('\n').unwrap_or_default();
        page.picture(answer.into());
        if exchange.is_compared
            && let Some(difference) = Lenient.first_difference(&exchange.expected, &block)
        {
            page.fail(&difference);
            self.failed_cases.insert(exchange.case);
        }
        starts_again || next == Some(Next::NewGame)
    }

    /// The totals of the cases that have been carried out.
    pub fn score(&self) -> Score {
        let done: &[Exchange] = &self.transcript.exchanges[..self.done];
        let compared: BTreeSet<usize> =
            done.iter().filter(|exchange| exchange.is_compared).map(|it| it.case).collect();
        let failed = self.failed_cases.len();
        Score { passed: compared.len() - failed, failed, ..Score::default() }
    }
}
