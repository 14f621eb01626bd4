//! Runs a transcript's cases against the rules or against a program.

use std::io::{self, Write};

use super::cases::Exchange;
use super::compare::Strictness;
use super::editions::Editions;
use super::referee::Referee;
use super::report::{CaseReport, Printed, Report};
use super::score::Outcome;
use super::trial::Trial;
use super::{Score, Transcript};
use crate::files;
use crate::game::trap::Edition;
use crate::messages::{Lang, Languages, Message, Named, replay as words};
use crate::play::Settings;
use crate::process::{RunError, Solver};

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
    /// Only the cases with this text in their name are reported.
    pub only_cases: Option<&'a str>,
}

impl<'a> Replay<'a> {
    /// A lenient replay, with its report in `lang`.
    pub fn against_the_rules(languages: Languages, settings: &'a Settings, lang: Lang) -> Self {
        Self { solver: None, languages, settings, exact: false, lang, only_cases: None }
    }

    /// Writes a report of `transcript` to `out`, and adds its cases to `score`. Gives the index of
    /// the first exchange that failed, if one did.
    pub fn run(
        &self,
        transcript: &Transcript,
        score: &mut Score,
        out: &mut dyn Write,
    ) -> Result<Option<usize>, RunError> {
        let mut report = Report::new(transcript, self.lang, self.only_cases);
        let outcome = self.try_each_run(&mut report, score, out);
        // The case that Ctrl-C has cut short counts only if it has failed already.
        let mut cases = report.take_cases();
        cases.pop_if(|last| outcome.is_err() && last.outcome != Outcome::Failed);
        write_cases(&cases, &report, score, out)?;
        score.first_inexact = score.first_inexact.take().or(report.first_inexact);

        let followed = outcome?;
        if report.first_failure.is_some()
            && let Some(note) = self.edition_note(transcript, &followed)
        {
            writeln!(out, "{}: {note}", files::name(&transcript.cases[0].file))?;
        }
        Ok(report.first_failure)
    }

    /// Gives the editions whose answers a program has given throughout.
    fn try_each_run(
        &self,
        report: &mut Report,
        score: &mut Score,
        out: &mut dyn Write,
    ) -> Result<Vec<Edition>, RunError> {
        let transcript = report.transcript;
        let mut followed = Edition::VALUES.to_vec();
        let mut referee = Referee::new(self.languages, self.settings);
        for run in transcript.runs() {
            // The cases before one that is wanted set up its game.
            let Some(last) = run.iter().rposition(|exchange| report.is_wanted(exchange)) else {
                continue;
            };
            let exchanges = &run[..=last];
            let strictness = self.strictness(transcript, exchanges);
            if let Some(solver) = self.solver {
                let trial = Trial::new(solver, exchanges)?;
                trial.add_to(report, &strictness)?;
                followed.retain(|&edition| {
                    self.editions().program_follows(edition, exchanges, &trial.answers)
                });
            } else {
                let answers = exchanges.iter().map(|exchange| {
                    let ruling = referee.rule_on(transcript, exchange, strictness);
                    Printed { text: ruling.printed, is_right: ruling.mismatch.is_none() }
                });
                report.add_run(exchanges, answers, &strictness)?;
            }
            write_cases(&report.take_closed_cases(), report, score, out)?;
        }
        Ok(followed)
    }

    /// How one `run` of `transcript` is compared.
    pub fn strictness(&self, transcript: &Transcript, run: &[Exchange]) -> Strictness {
        let layout = transcript.case_of(&run[0]).layout;
        if self.exact { Strictness::as_tko_does(layout) } else { Strictness::Lenient }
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

fn write_cases(
    cases: &[CaseReport],
    report: &Report,
    score: &mut Score,
    out: &mut dyn Write,
) -> io::Result<()> {
    for case in cases {
        score.count(case.outcome);
        out.write_all(report.text_of(case).as_bytes())?;
    }
    Ok(())
}
