//! Runs a transcript's cases against the rules or against a program.

use std::io::{self, Write};

use super::cases::{Exchange, Layout};
use super::compare::Strictness;
use super::editions::Editions;
use super::locate::{Located, locate};
use super::recognise::GAP;
use super::referee::{Referee, Ruling};
use super::report::Report;
use super::{Score, Transcript, blocks};
use crate::game::trap::Edition;
use crate::messages::{Lang, Languages, Message, Named, replay as words};
use crate::play::Settings;
use crate::process::{Run, RunError, Solver, SolverError, Stop, memory_hint};
use crate::shell::is_end;
use crate::text::fold;
use crate::{files, interrupt};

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
    /// Only the cases with this text in their name are reported.
    pub only_cases: Option<&'a str>,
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
            only_cases: None,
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
        let mut referee = Referee::new(self.languages, self.settings);
        for run in transcript.runs() {
            // The cases before one that is wanted set up its game.
            let Some(last) = run.iter().rposition(|it| self.is_wanted(transcript, it)) else {
                continue;
            };
            let exchanges = &run[..=last];
            if let Some(solver) = self.solver {
                let answers = self.run_solver(solver, transcript, exchanges, &mut report)?;
                followed.retain(|&edition| {
                    self.editions().program_follows(edition, exchanges, &answers)
                });
            } else {
                let rulings = exchanges.iter().map(|exchange| {
                    referee.rule_on(transcript, exchange, self.strictness(transcript, exchange))
                });
                self.report_run(transcript, exchanges, rulings, &mut report)?;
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
        let rulings = exchanges.iter().zip(&answers).map(|(exchange, answer)| {
            Ruling::on_program(exchange, answer, self.strictness(transcript, exchange))
        });
        let mut is_right = true;
        if let Some(error) = &run.error {
            self.report_each(transcript, answered, rulings, report)?;
            let wanted = cut_off.iter().filter(|exchange| self.is_wanted(transcript, exchange));
            self.report_error(&run, error, &Vec::from_iter(wanted), report)?;
        } else {
            is_right = self.report_run(transcript, exchanges, rulings, report)?;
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
        cut_off: &[&Exchange],
        report: &mut Report,
    ) -> io::Result<()> {
        report.score.has_hung |= error.is_hang();
        if !error.is_of_the_protocol() {
            let stop = Stop { error: error.clone(), stderr: run.stderr.clone() };
            report.score.first_stop.get_or_insert(stop);
        }
        report.fail(cut_off[0], "")?;
        report.note(error)?;
        for line in &run.stderr {
            report.note(format!("stderr: {line}"))?;
        }
        for case in cut_off.chunk_by(|one, next| one.case == next.case).skip(1) {
            report.fail(case[0], "")?;
            report.note(words::not_reached())?;
        }
        Ok(())
    }

    /// Reports on the rulings on one run, and tells whether none of them failed.
    fn report_run(
        &self,
        transcript: &Transcript,
        exchanges: &[Exchange],
        rulings: impl Iterator<Item = Ruling>,
        report: &mut Report,
    ) -> Result<bool, RunError> {
        let case = transcript.case_of(&exchanges[0]);
        if case.other_outputs.is_empty() && case.loose_match.is_none() {
            return self.report_each(transcript, exchanges, rulings, report);
        }

        // Such a case is a run of its own, and only all of its answers tell what becomes of it.
        let rulings: Vec<Ruling> = rulings.collect();
        let commands: Vec<&str> = exchanges.iter().map(|exchange| &*exchange.command).collect();
        let strictness = self.strictness(transcript, &exchanges[0]);
        let has_another_output = case.other_outputs.iter().any(|output| {
            let mut pairs = blocks(output, &commands).into_iter().zip(&rulings);
            pairs.all(|(expected, ruling)| strictness.matches(expected, &ruling.printed))
        });
        if has_another_output {
            report.pass(&exchanges[0])?;
            Ok(true)
        } else if let Some(way) = case.loose_match
            && rulings.iter().any(|ruling| ruling.difference.is_some())
        {
            report.refuse(&exchanges[0], way)?;
            Ok(true)
        } else {
            self.report_each(transcript, exchanges, rulings.into_iter(), report)
        }
    }

    fn report_each(
        &self,
        transcript: &Transcript,
        exchanges: &[Exchange],
        rulings: impl Iterator<Item = Ruling>,
        report: &mut Report,
    ) -> Result<bool, RunError> {
        let mut is_right = true;
        for (exchange, ruling) in exchanges.iter().zip(rulings) {
            if interrupt::caught() {
                return Err(RunError::Interrupted);
            }
            if self.is_wanted(transcript, exchange) {
                self.report_one(transcript, exchange, &ruling, report)?;
                is_right &= ruling.difference.is_none();
            }
        }
        Ok(is_right)
    }

    fn report_one(
        &self,
        transcript: &Transcript,
        exchange: &Exchange,
        ruling: &Ruling,
        report: &mut Report,
    ) -> io::Result<()> {
        let expected = &exchange.expected;
        if ruling.difference.is_some() {
            let strictness = self.strictness(transcript, exchange);
            return report
                .fail(exchange, &strictness.diff(expected, &ruling.printed, exchange.line));
        }
        if self.solver.is_some()
            && exchange.is_compared
            && report.score.first_inexact.is_none()
            && !as_tko_does(transcript.case_of(exchange).layout).matches(expected, &ruling.printed)
            && !expected.lines().any(|line| ["fail:", GAP].contains(&line.trim()))
        {
            report.score.first_inexact = Some(transcript.place(exchange));
        }
        report.pass(exchange)
    }

    fn is_wanted(&self, transcript: &Transcript, exchange: &Exchange) -> bool {
        let name = &transcript.case_of(exchange).name;
        self.only_cases.is_none_or(|text| fold(&name.text(self.lang)).contains(&fold(text)))
    }

    fn strictness(&self, transcript: &Transcript, exchange: &Exchange) -> Strictness {
        match transcript.case_of(exchange).layout {
            layout if self.exact => as_tko_does(layout),
            Layout::Apart if self.is_of_any_exercise => Strictness::LenientText,
            _ => Strictness::Lenient,
        }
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

fn as_tko_does(layout: Layout) -> Strictness {
    match layout {
        Layout::Plain => Strictness::ExactLines,
        Layout::Apart => Strictness::ExactText,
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
