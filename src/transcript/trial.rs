//! One start of a program, with the commands of one run of a transcript.

use super::blocks;
use super::cases::{Exchange, commands_of};
use super::compare::{Standard, Strictness};
use super::locate::{Located, locate};
use super::recognise::GAP;
use super::report::{Printed, Report};
use crate::messages::replay as words;
use crate::process::{Run, RunError, Solver, SolverError, memory_hint};
use crate::shell::is_end;

pub struct Trial<'a> {
    pub solver: &'a Solver,
    pub exchanges: &'a [Exchange],
    /// What the program was fed.
    pub input: String,
    pub run: Run,
    /// The program's block for each exchange.
    pub answers: Vec<String>,
    /// The index of the exchange at which the run's error came, if it had one.
    pub culprit: Option<usize>,
}

/// How a trial went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conduct {
    Right,
    Wrong,
    /// The answers were wrong, and the same input then got other ones.
    Unsteady,
}

impl<'a> Trial<'a> {
    /// Feeds `solver` the commands of `exchanges`, and then `end`.
    pub fn new(solver: &'a Solver, exchanges: &'a [Exchange]) -> Result<Self, RunError> {
        let mut commands = commands_of(exchanges);
        // The course's solvers read until `end`, and many crash without it.
        if !commands.iter().any(|command| is_end(command)) {
            commands.push("end");
        }
        let size = expected_bytes(exchanges);
        let Located { run, culprit } =
            locate(solver, &commands, size, solver.run(&commands, size)?)?;
        let blocks = blocks(&run.stdout, &commands).into_iter().take(exchanges.len());
        let answers = blocks.map(String::from).collect();
        // An error at the `end` that we added counts against the file's last command.
        let culprit = culprit.map(|culprit| culprit.min(exchanges.len() - 1));
        Ok(Self { solver, exchanges, input: commands.join("\n") + "\n", run, answers, culprit })
    }

    /// Holds the answers to the `standard`, and adds the outcome to `report`.
    pub fn add_to(
        &self,
        report: &mut Report,
        standard: &dyn Standard,
    ) -> Result<Conduct, RunError> {
        let (answered, cut_off) =
            self.exchanges.split_at(self.culprit.unwrap_or(self.exchanges.len()));
        let answers: Vec<Printed> = (answered.iter().zip(&self.answers))
            .map(|(exchange, text)| Printed {
                is_right: !exchange.is_compared || standard.matches(&exchange.expected, text),
                text: text.clone(),
            })
            .collect();
        note_first_inexact(answered, &answers, report);

        let conduct = if let Some(error) = &self.run.error {
            report.add_each(answered, answers.into_iter(), standard)?;
            self.report_error(error, cut_off, report);
            Conduct::Wrong
        } else if report.add_run(answered, answers.into_iter(), standard)? {
            Conduct::Right
        } else if self.comes_out_the_same_again()? {
            Conduct::Wrong
        } else {
            report.note(words::unsteady());
            Conduct::Unsteady
        };
        let has_crashed = self.run.error.as_ref().is_some_and(SolverError::is_crash);
        if self.solver.is_unchecked && (has_crashed || conduct == Conduct::Unsteady) {
            report.note(memory_hint());
        }
        Ok(conduct)
    }

    fn comes_out_the_same_again(&self) -> Result<bool, RunError> {
        let again = self.solver.run_on(&self.input, expected_bytes(self.exchanges))?;
        Ok(again.stdout == self.run.stdout)
    }

    /// Fails the case of the first exchange that was `cut_off`, and each later one.
    fn report_error(&self, error: &SolverError, cut_off: &[Exchange], report: &mut Report) {
        let wanted: Vec<&Exchange> = cut_off.iter().filter(|it| report.is_wanted(it)).collect();
        report.fail(wanted[0], "");
        report.note(error);
        for line in &self.run.stderr {
            report.note(format!("stderr: {line}"));
        }
        for case in wanted.chunk_by(|one, next| one.case == next.case).skip(1) {
            report.fail(case[0], "");
            report.note(words::not_reached());
        }
    }
}

pub fn expected_bytes(exchanges: &[Exchange]) -> usize {
    exchanges.iter().map(|exchange| exchange.expected.len()).sum()
}

fn note_first_inexact(exchanges: &[Exchange], answers: &[Printed], report: &mut Report) {
    let transcript = report.transcript;
    for (exchange, answer) in exchanges.iter().zip(answers) {
        let as_tko = Strictness::as_tko_does(transcript.case_of(exchange).layout);
        if report.first_inexact.is_none()
            && answer.is_right
            && exchange.is_compared
            && report.is_wanted(exchange)
            && !as_tko.matches(&exchange.expected, &answer.text)
            && !exchange.expected.lines().any(|line| ["fail:", GAP].contains(&line.trim()))
        {
            report.first_inexact = Some(transcript.place(exchange));
        }
    }
}
