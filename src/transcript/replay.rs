//! Runs a transcript's cases, and reports on each.

use std::io::Write;

use super::compare::Strictness;
use super::{Exchange, Layout, Name, Run, Score, Solver, Stop, Transcript, Trouble, blocks};
use crate::game::trap::Edition;
use crate::narration::{Languages, Named};
use crate::play::Settings;
use crate::shell::is_end;
use crate::text::{Lang, Worded, clip, file, tr};

/// How transcripts are replayed.
#[derive(Clone, Copy)]
pub struct Replay<'a> {
    /// Without one, the rules answer.
    pub solver: Option<&'a Solver>,
    /// Those of the rules' answers.
    pub languages: Languages,
    pub settings: &'a Settings,
    /// Compare as `tko` does.
    pub exact: bool,
    /// That of the report.
    pub lang: Lang,
}

impl Replay<'_> {
    pub fn run(
        &self,
        transcript: &Transcript,
        score: &mut Score,
        out: &mut impl Write,
    ) -> Result<(), Stop> {
        let failed_before = score.failed;
        let mut log = Log { replay: self, transcript, case: None, score, out };
        let mut followed = Edition::VALUES.to_vec();
        if let Some(solver) = self.solver {
            for steps in transcript.runs() {
                let answers = log.against(solver, steps)?;
                followed.retain(|&edition| self.follows(edition, steps, &answers));
            }
        } else {
            for (step, answer) in transcript.answers(self.languages, self.settings) {
                log.compare(step, &answer)?;
            }
        }
        log.close_case()?;
        if score.failed > failed_before
            && let Some(line) = self.other_edition(transcript, &followed)
        {
            writeln!(out, "{}: {line}", file::name(&transcript.cases[0].file))?;
        }
        Ok(())
    }
}

/// Writes a line for each case as it ends, and a diff for each mismatch.
struct Log<'a, W> {
    replay: &'a Replay<'a>,
    transcript: &'a Transcript,
    /// The case in progress, and whether it has failed.
    case: Option<(usize, bool)>,
    score: &'a mut Score,
    out: &'a mut W,
}

impl<W: Write> Log<'_, W> {
    /// Runs `steps` in one start of the program, and gives its block for each.
    fn against(&mut self, solver: &Solver, steps: &[Exchange]) -> Result<Vec<String>, Stop> {
        let mut commands: Vec<&str> = steps.iter().map(|step| &*step.command).collect();
        // The course's solvers read until `end`, and many crash without it.
        if !commands.iter().any(|command| is_end(command)) {
            commands.push("end");
        }
        let size = steps.iter().map(|step| step.expected.len()).sum();
        let (run, culprit) = solver.locate(&commands, size, solver.run(&commands, size)?)?;
        let actual = blocks(&run.stdout, &commands);
        let culprit = culprit.map_or(steps.len(), |culprit| culprit.min(steps.len() - 1));
        let mut is_right = true;
        for (step, actual) in steps[..culprit].iter().zip(&actual) {
            is_right &= self.compare(step, actual)?;
        }
        let lang = self.replay.lang;
        let hint = solver.memory_hint(lang).map_or(String::new(), |hint| format!("  {hint}\n"));
        if run.trouble.is_some() {
            self.fail(&steps[culprit], &verdict(&run, lang))?;
            for case in steps[culprit..].chunk_by(|a, b| a.case == b.case).skip(1) {
                self.fail(&case[0], lang.pick("  não foi alcançado\n", "  not reached\n"))?;
            }
        } else if !is_right && solver.run(&commands, size)?.stdout != run.stdout {
            let unsteady = lang.pick(
                "o programa é instável: executado de novo, respondeu outra coisa",
                "the program is unsteady: run again, it gave other answers",
            );
            write!(self.out, "  {unsteady}\n{hint}")?;
        }
        if run.trouble.as_ref().is_some_and(Trouble::is_crash) {
            write!(self.out, "{hint}")?;
        }
        Ok(actual.into_iter().map(String::from).collect())
    }

    /// Tells whether the step passed.
    fn compare(&mut self, step: &Exchange, actual: &str) -> Result<bool, Stop> {
        let exact = match self.transcript.cases[step.case].layout {
            Layout::Shell => Strictness::ExactLines,
            Layout::Apart => Strictness::ExactText,
            Layout::InputOnly => return self.enter(step.case).map(|()| true),
        };
        let strictness = if self.replay.exact { exact } else { Strictness::Lenient };
        if !strictness.matches(&step.expected, actual) {
            return self
                .fail(step, &strictness.diff(&step.expected, actual, step.line))
                .map(|()| false);
        }
        let has_wildcard = || step.expected.lines().any(|line| line.trim() == "fail:");
        if self.replay.solver.is_some()
            && self.score.inexact.is_none()
            && !exact.matches(&step.expected, actual)
            && !has_wildcard()
        {
            self.score.inexact = Some(self.transcript.place(step));
        }
        self.enter(step.case).map(|()| true)
    }

    fn fail(&mut self, step: &Exchange, detail: &str) -> Result<(), Stop> {
        self.enter(step.case)?;
        if self.case.replace((step.case, true)) == Some((step.case, false)) {
            self.score.failed += 1;
            self.headline(self.replay.lang.pick("ERRO", "FAIL"), step.case, "")?;
        }
        Ok(write!(self.out, "{}{detail}", self.transcript.heading(step))?)
    }

    fn enter(&mut self, case: usize) -> Result<(), Stop> {
        if self.case.is_none_or(|(present, _)| present != case) {
            self.close_case()?;
            self.case = Some((case, false));
        }
        Ok(())
    }

    fn close_case(&mut self) -> Result<(), Stop> {
        let Some((case, false)) = self.case.take() else { return Ok(()) };
        if self.transcript.cases[case].layout == Layout::InputOnly {
            self.score.unchecked += 1;
            let note = self.replay.lang.pick(
                " (executado, mas sem saída para comparar)",
                " (run, but it has no output to compare with)",
            );
            return self.headline("--  ", case, note);
        }
        self.score.passed += 1;
        self.headline("ok  ", case, "")
    }

    fn headline(&mut self, result: &str, case: usize, note: &str) -> Result<(), Stop> {
        let (case, lang) = (&self.transcript.cases[case], self.replay.lang);
        let name = match &case.name {
            Name::Given(name) => clip(name, 200),
            Name::Number(number) => tr!(lang, "caso {number}", "case {number}"),
            Name::Line(number) => tr!(lang, "linha {number}", "line {number}"),
        };
        Ok(writeln!(self.out, "{result} {}: {name}{note}", file::name(&case.file))?)
    }
}

fn verdict(run: &Run, lang: Lang) -> String {
    let trouble = run.trouble.iter().map(|trouble| trouble.words(lang));
    let stderr = run.stderr.iter().map(|line| format!("stderr: {line}"));
    trouble.chain(stderr).map(|line| format!("  {line}\n")).collect()
}
