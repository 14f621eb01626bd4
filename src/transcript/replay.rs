//! Runs a transcript's cases against the rules or against a program.

use std::io::{self, Write};

use super::cases::{Exchange, Layout};
use super::compare::Strictness;
use super::editions::Editions;
use super::locate::{Located, locate};
use super::report::Report;
use super::{Score, Transcript, blocks, referee};
use crate::files;
use crate::game::trap::Edition;
use crate::messages::{Lang, Languages, Message, Named, replay as words};
use crate::play::Settings;
use crate::process::{Run, RunError, Solver, SolverError, Stop, memory_hint};
use crate::shell::is_end;

/// How transcripts are replayed.
#[derive(Clone, Copy)]
pub struct Replay<'a> {
    /// Without one, the rules answer.
    pub solver: Option<&'a Solver>,
    /// The languages in which the rules answer.
    pub languages: Languages,
    pub settings: &'a Settings,
    /// Compare as `tko` does.
    pub exact: bool,
    /// The language of the report.
    pub lang: Lang,
    /// The cases need not be for a shell like ours, which echoes its commands and stops at `end`.
    pub is_of_any_exercise: bool,
    /// A brief report has only the first so many cases that fail.
    pub brief: Option<usize>,
}

impl<'a> Replay<'a> {
    /// A lenient replay, with its report in `lang`.
    pub fn against_the_rules(languages: Languages, settings: &'a Settings, lang: Lang) -> Self {
        Self {
            solver: None,
            languages,
            settings,
            exact: false,
            lang,
            is_of_any_exercise: false,
            brief: None,
        }
    }

    /// Writes a report of `transcript` to `out`, and adds its cases to `score`. Gives the index of
    /// the first exchange that failed, if one did.
    pub fn run(
        &self,
        transcript: &Transcript,
        score: &mut Score,
        out: &mut dyn Write,
    ) -> Result<Option<usize>, RunError> {
        let mut report = Report::new(transcript, score, out, self.lang, self.brief);
        // The editions whose answers a program has given throughout.
        let mut followed = Edition::VALUES.to_vec();
        if let Some(solver) = self.solver {
            for exchanges in transcript.runs() {
                let answers = self.run_solver(solver, transcript, exchanges, &mut report)?;
                followed.retain(|&edition| {
                    self.editions().program_follows(edition, exchanges, &answers)
                });
            }
        } else {
            let mut answers = referee::answers(transcript, self.languages, self.settings);
            for exchanges in transcript.runs() {
                let answers = answers.by_ref().take(exchanges.len()).map(|(_, answer)| answer);
                self.compare_run(transcript, exchanges, answers, &mut report)?;
            }
        }
        report.close_case()?;

        let first_failure = report.first_failure;
        if first_failure.is_some()
            && self.brief.is_none()
            && let Some(note) = self.edition_note(transcript, &followed)
        {
            writeln!(out, "{}: {note}", files::name(&transcript.cases[0].file))?;
        }
        Ok(first_failure)
    }

    /// Runs `exchanges` in one start of the program, and gives its block for each.
    fn run_solver(
        &self,
        solver: &Solver,
        transcript: &Transcript,
        exchanges: &[Exchange],
        report: &mut Report,
    ) -> Result<Vec<String>, RunError> {
        let mut commands: Vec<&str> = exchanges.iter().map(|exchange| &*exchange.command).collect();
        let size = exchanges.iter().map(|exchange| exchange.expected.len()).sum();
        let data = transcript.case_of(&exchanges[0]).data.as_deref();
        let mut input = data.map_or_else(|| commands.join("\n") + "\n", String::from);
        let mut as_written = None;
        if self.is_of_any_exercise {
            let located = run_as_written(solver, &input, &commands, size)?;
            // Commands that are echoed can be cut short, to find the one that crashes.
            let has_crashed = located.run.error.as_ref().is_some_and(SolverError::is_crash);
            as_written = Some(located).filter(|_| data.is_some() || !has_crashed);
        }
        let Located { run, culprit } = match as_written {
            Some(located) => located,
            None => {
                // The course's solvers read until `end`, and many crash without it.
                if !commands.iter().any(|command| is_end(command)) {
                    commands.push("end");
                }
                input = commands.join("\n") + "\n";
                locate(solver, &commands, size, solver.run(&commands, size)?)?
            }
        };
        let answers = blocks(&run.stdout, &commands);

        // An error at the `end` that we added counts against the file's last command.
        let culprit = culprit.map(|culprit| culprit.min(exchanges.len() - 1));
        let (answered, cut_off) = exchanges.split_at(culprit.unwrap_or(exchanges.len()));
        let mut is_right = true;
        if let Some(error) = &run.error {
            self.compare_each(transcript, answered, answers.iter(), report)?;
            self.report_error(&run, error, cut_off, report)?;
        } else {
            is_right = self.compare_run(transcript, exchanges, answers.iter(), report)?;
        }

        let is_unsteady = !is_right && solver.run_on(&input, size)?.stdout != run.stdout;
        if !is_right || run.error.is_some() {
            report.score.first_failing_input.get_or_insert(input);
        }
        if is_unsteady {
            report.score.is_unsteady = true;
            report.note(words::unsteady())?;
        }
        if (is_unsteady || run.error.as_ref().is_some_and(SolverError::is_crash))
            && solver.is_unchecked
        {
            report.note(memory_hint())?;
        }
        Ok(answers.into_iter().map(String::from).collect())
    }

    /// Fails the case of the first exchange that was `cut_off`, and each later one.
    fn report_error(
        &self,
        run: &Run,
        error: &SolverError,
        cut_off: &[Exchange],
        report: &mut Report,
    ) -> io::Result<()> {
        report.score.has_hung |= error.is_hang();
        if !error.is_of_the_protocol() {
            let stop = Stop { error: error.clone(), stderr: run.stderr.clone() };
            report.score.first_stop.get_or_insert(stop);
        }
        report.fail(&cut_off[0], "")?;
        report.note(error)?;
        for line in &run.stderr {
            report.note(format!("stderr: {line}"))?;
        }
        for case in cut_off.chunk_by(|one, next| one.case == next.case).skip(1) {
            report.fail(&case[0], "")?;
            report.note(words::not_reached())?;
        }
        Ok(())
    }

    /// Reports on the answers to one run, and tells whether none of them failed.
    fn compare_run(
        &self,
        transcript: &Transcript,
        exchanges: &[Exchange],
        answers: impl Iterator<Item = impl AsRef<str>>,
        report: &mut Report,
    ) -> io::Result<bool> {
        let case = transcript.case_of(&exchanges[0]);
        if case.other_outputs.is_empty() && case.loose_match.is_none() {
            return self.compare_each(transcript, exchanges, answers, report);
        }

        // Such a case is a run of its own, and only all of its answers tell what becomes of it.
        let answers: Vec<String> = answers.map(|answer| answer.as_ref().into()).collect();
        let commands: Vec<&str> = exchanges.iter().map(|exchange| &*exchange.command).collect();
        let own: Vec<&str> = exchanges.iter().map(|exchange| &*exchange.expected).collect();
        if case
            .other_outputs
            .iter()
            .any(|output| self.match_all(&blocks(output, &commands), &answers))
        {
            report.pass(&exchanges[0])?;
            Ok(true)
        } else if let Some(way) = case.loose_match
            && !self.match_all(&own, &answers)
        {
            report.refuse(&exchanges[0], way)?;
            Ok(true)
        } else {
            self.compare_each(transcript, exchanges, answers.iter(), report)
        }
    }

    fn match_all(&self, expected: &[&str], answers: &[String]) -> bool {
        let strictness =
            if self.exact { Strictness::ExactText } else { self.lenient(Layout::Apart) };
        expected.iter().zip(answers).all(|(expected, answer)| strictness.matches(expected, answer))
    }

    fn compare_each(
        &self,
        transcript: &Transcript,
        exchanges: &[Exchange],
        answers: impl Iterator<Item = impl AsRef<str>>,
        report: &mut Report,
    ) -> io::Result<bool> {
        let mut is_right = true;
        for (exchange, answer) in exchanges.iter().zip(answers) {
            is_right &= self.compare(transcript, exchange, answer.as_ref(), report)?;
        }
        Ok(is_right)
    }

    /// Reports on one answer, and tells whether it passed.
    fn compare(
        &self,
        transcript: &Transcript,
        exchange: &Exchange,
        answer: &str,
        report: &mut Report,
    ) -> io::Result<bool> {
        if !exchange.is_compared {
            report.pass(exchange)?;
            return Ok(true);
        }
        let layout = transcript.case_of(exchange).layout;
        let as_tko_does = match layout {
            Layout::Plain => Strictness::ExactLines,
            Layout::Apart => Strictness::ExactText,
        };
        let expected = &exchange.expected;
        let strictness = if self.exact { as_tko_does } else { self.lenient(layout) };
        if !strictness.matches(expected, answer) {
            report.fail(exchange, &strictness.diff(expected, answer, exchange.line))?;
            return Ok(false);
        }
        if self.solver.is_some()
            && report.score.first_inexact.is_none()
            && !as_tko_does.matches(expected, answer)
            && !expected.lines().any(|line| line.trim() == "fail:")
        {
            report.score.first_inexact = Some(transcript.place(exchange));
        }
        report.pass(exchange)?;
        Ok(true)
    }

    fn lenient(&self, layout: Layout) -> Strictness {
        let is_only_text = self.is_of_any_exercise && layout == Layout::Apart;
        if is_only_text { Strictness::LenientText } else { Strictness::Lenient }
    }

    /// What to say of a file that failed, if it follows another edition than its answers did.
    fn edition_note(&self, transcript: &Transcript, followed: &[Edition]) -> Option<String> {
        let editions = self.editions();
        match (self.solver, followed) {
            // A file that only fails `--exact` passes here, and no edition is to blame.
            (None, _) if !editions.file_passes(self.settings.edition, transcript) => {
                let of_file = editions.better_than(self.settings.edition, transcript)?;
                Some(words::passes_under(of_file.names()).text(self.lang))
            }
            (Some(_), &[of_program]) => {
                let of_file = editions.better_than(of_program, transcript)?;
                Some(words::editions_differ(of_file.names(), of_program.names()).text(self.lang))
            }
            _ => None,
        }
    }

    fn editions(&self) -> Editions<'_> {
        Editions { languages: self.languages, settings: self.settings }
    }
}

/// Feeds the program just the `input` of a case, as `tko` does, and asks for no echo.
fn run_as_written(
    solver: &Solver,
    input: &str,
    commands: &[&str],
    size: usize,
) -> Result<Located, RunError> {
    let mut run = solver.run_on(input, size)?;
    run.error.take_if(|error| error.is_of_the_protocol());
    let answers = blocks(&run.stdout, commands);
    let last_answered = answers.iter().rposition(|answer| !answer.is_empty()).unwrap_or(0);
    let culprit = run.error.as_ref().map(|_| last_answered);
    Ok(Located { run, culprit })
}
