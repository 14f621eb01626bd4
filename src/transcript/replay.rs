//! Runs a transcript's cases, and reports on each.

use std::io::{self, Write};

use super::compare::{diff, matches};
use super::{Solver, Step, Transcript, Trouble, blocks};
use crate::narration::Lang;
use crate::shell::{Access, Next, Session, is_end};
use crate::text::clip;

#[derive(Debug, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
}

/// The block that the rules give for each command, from a fresh start.
pub fn answers<'a>(
    commands: impl IntoIterator<Item = &'a str>,
    lang: Lang,
) -> impl Iterator<Item = String> {
    let (mut session, mut ended) = (Session::with(0, lang, Access::Nothing), false);
    commands.into_iter().map(move |command| {
        ended = ended || session.echo_and_answer(command) == Some(Next::End);
        std::mem::take(&mut session.page.text)
    })
}

/// Replays the transcript of the file `name` against `solver`, or against the rules.
pub fn replay(
    transcript: &Transcript,
    name: &str,
    solver: Option<&Solver>,
    lang: Lang,
    score: &mut Score,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut report = Report { cases: &transcript.cases, name, case: None, score, out };
    for steps in transcript.runs() {
        let commands = steps.iter().map(|step| step.command.as_ref());
        match solver {
            None => steps
                .iter()
                .zip(answers(commands, lang))
                .try_for_each(|(step, actual)| report.compare(step, &actual))?,
            Some(solver) => against(solver, steps, &mut report)?,
        }
    }
    report.close_case()
}

fn against(solver: &Solver, steps: &[Step], report: &mut Report<impl Write>) -> io::Result<()> {
    let mut commands: Vec<&str> = steps.iter().map(|step| step.command.as_ref()).collect();
    // The course's solvers read until `end`, and many crash without it.
    if !commands.iter().any(|command| is_end(command)) {
        commands.push("end");
    }
    let run = solver.run(&commands, steps.iter().map(|step| step.expected.len()).sum())?;
    let actual: Vec<&str> = blocks(&run.stdout, commands.len()).take(steps.len()).collect();
    let Some(trouble) = &run.trouble else {
        return steps
            .iter()
            .zip(actual)
            .try_for_each(|(step, actual)| report.compare(step, actual));
    };
    // The trouble belongs to the last command that was echoed, or to the next if that one went well.
    let echoed = if trouble.is_from_the_start() {
        0
    } else {
        actual.iter().rposition(|block| !block.is_empty()).unwrap_or(0)
    };
    let culprit = (echoed + usize::from(matches(&steps[echoed].expected, actual[echoed])))
        .min(steps.len() - 1);
    steps
        .iter()
        .zip(&actual)
        .take(culprit)
        .try_for_each(|(step, actual)| report.compare(step, actual))?;
    report.fail(&steps[culprit], &verdict(trouble, &run.stderr))?;
    for case in steps[culprit..].chunk_by(|a, b| a.case == b.case).skip(1) {
        report.fail(&case[0], "  not reached\n")?;
    }
    Ok(())
}

fn verdict(trouble: &Trouble, stderr: &[String]) -> String {
    stderr.iter().fold(format!("  {trouble}\n"), |text, line| format!("{text}  stderr: {line}\n"))
}

struct Report<'a, W> {
    cases: &'a [String],
    name: &'a str,
    /// The case in progress, and whether it has failed.
    case: Option<(usize, bool)>,
    score: &'a mut Score,
    out: &'a mut W,
}

impl<W: Write> Report<'_, W> {
    fn compare(&mut self, step: &Step, actual: &str) -> io::Result<()> {
        if matches(&step.expected, actual) {
            self.enter(step.case)
        } else {
            self.fail(step, &diff(&step.expected, actual, step.line))
        }
    }

    fn fail(&mut self, step: &Step, detail: &str) -> io::Result<()> {
        self.enter(step.case)?;
        if self.case.replace((step.case, true)) == Some((step.case, false)) {
            self.score.failed += 1;
            self.headline("FAIL", step.case)?;
        }
        write!(self.out, "  {}:{}: ${}\n{detail}", self.name, step.line, clip(&step.command, 200))
    }

    fn enter(&mut self, case: usize) -> io::Result<()> {
        if self.case.is_none_or(|(present, _)| present != case) {
            self.close_case()?;
            self.case = Some((case, false));
        }
        Ok(())
    }

    fn close_case(&mut self) -> io::Result<()> {
        let Some((case, false)) = self.case.take() else { return Ok(()) };
        self.score.passed += 1;
        self.headline("ok  ", case)
    }

    fn headline(&mut self, result: &str, case: usize) -> io::Result<()> {
        writeln!(self.out, "{result} {}: {}", self.name, clip(&self.cases[case], 200))
    }
}
