//! Runs a transcript's cases, and reports on each.

use std::io::Write;

use super::compare::Strictness;
use super::{Exchange, Layout, Referee, Run, Solver, Stop, Transcript, blocks};
use crate::game::trap::Edition;
use crate::narration::{Languages, Named};
use crate::play::Settings;
use crate::shell::is_end;
use crate::text::{Lang, Worded, clip, file, tr};

#[derive(Debug, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    /// Cases that ran, but have no output to compare with.
    pub unchecked: usize,
    /// Where the first line is that passed here, but that `tko` would fail.
    pub inexact: Option<String>,
}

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
        let mut report = Log { replay: self, transcript, case: None, score, out };
        // The editions whose answers the program has given in every run so far.
        let mut followed = Edition::VALUES.to_vec();
        for steps in transcript.runs() {
            let Some(solver) = self.solver else {
                let mut referee = Referee::new(self.languages, self.settings);
                steps.iter().try_for_each(|step| {
                    report.compare(step, &referee.answer_to(transcript, step)).map(drop)
                })?;
                continue;
            };
            let actual = report.against(solver, steps)?;
            followed.retain(|&edition| {
                let mut referee =
                    Referee::new(self.languages, &Settings { edition, ..self.settings.clone() });
                let agrees = |(step, actual): (&Exchange, &String)| {
                    Strictness::Lenient.matches(&referee.answer(&step.command), actual)
                };
                steps.iter().zip(&actual).all(agrees)
            });
        }
        report.close_case()?;
        if score.failed > failed_before
            && let Some(line) = self.other_edition(transcript, &followed)
        {
            writeln!(out, "{}: {line}", file::name(&transcript.cases[0].file))?;
        }
        Ok(())
    }

    /// What to say if the failures come from the difference between the editions.
    fn other_edition(&self, transcript: &Transcript, followed: &[Edition]) -> Option<String> {
        let passes = |&edition: &Edition| {
            transcript.runs().all(|steps| {
                let mut referee =
                    Referee::new(self.languages, &Settings { edition, ..self.settings.clone() });
                steps.iter().all(|step| {
                    let answer = referee.answer_to(transcript, step);
                    transcript.cases[step.case].layout == Layout::InputOnly
                        || Strictness::Lenient.matches(&step.expected, &answer)
                })
            })
        };
        let mut editions = Edition::VALUES.iter().copied();
        match (self.solver, followed) {
            (None, _) if !self.exact || !passes(&self.settings.edition) => {
                let name =
                    editions.find(|it| *it != self.settings.edition && passes(it))?.name(self.lang);
                Some(tr!(
                    self.lang,
                    "todos os casos passam na edição {name}; use --edition {name}",
                    "every case passes under the {name} edition; use --edition {name}"
                ))
            }
            (Some(_), &[program]) => {
                let (file, program) = (
                    editions.find(|it| *it != program && passes(it))?.name(self.lang),
                    program.name(self.lang),
                );
                Some(tr!(
                    self.lang,
                    "o arquivo segue a edição {file}, e o programa, a edição {program}",
                    "the file follows the {file} edition, and the program the {program} edition"
                ))
            }
            _ => None,
        }
    }
}

impl Score {
    /// The line of totals and, before it, one about `tko` if it would fail what passed here.
    pub fn summary(&self, lang: Lang) -> String {
        let Self { passed, failed, unchecked, inexact } = self;
        let mut text = inexact.as_ref().map_or(String::new(), |place| tr!(lang,
            "{place}: só mudam espaços ou linhas em branco, o que passa aqui, mas não no tko; --exact compara como ele\n",
            "{place}: only spaces or blank lines differ, which passes here but not in tko; --exact compares as tko does\n"));
        text +=
            &tr!(lang, "{passed} passaram, {failed} falharam", "{passed} passed, {failed} failed");
        if *unchecked > 0 {
            text += &tr!(
                lang,
                ", {unchecked} sem saída para comparar",
                ", {unchecked} with no output to compare"
            );
        }
        text
    }
}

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
        let first = solver.run(&commands, size)?;
        let (first_output, had_trouble) = (first.stdout.clone(), first.trouble.is_some());
        let (run, culprit) = solver.locate(&commands, size, first)?;
        let actual = blocks(&run.stdout, &commands);
        let culprit = culprit.map_or(steps.len(), |culprit| culprit.min(steps.len() - 1));
        let mut is_right = true;
        for (step, actual) in steps[..culprit].iter().zip(&actual) {
            is_right &= self.compare(step, actual)?;
        }
        let lang = self.replay.lang;
        if had_trouble {
            self.fail(&steps[culprit], &verdict(&run, lang))?;
            for case in steps[culprit..].chunk_by(|a, b| a.case == b.case).skip(1) {
                self.fail(&case[0], lang.pick("  não foi alcançado\n", "  not reached\n"))?;
            }
        } else if !is_right && solver.run(&commands, size)?.stdout != first_output {
            let hint = solver.memory_hint(lang).map_or(String::new(), |hint| format!("  {hint}\n"));
            let unsteady = lang.pick(
                "o programa é instável: executado de novo, respondeu outra coisa",
                "the program is unsteady: run again, it gave other answers",
            );
            write!(self.out, "  {unsteady}\n{hint}")?;
        }
        if run.trouble.is_some_and(|trouble| trouble.is_crash())
            && let Some(hint) = solver.memory_hint(lang)
        {
            writeln!(self.out, "  {hint}")?;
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
            self.score.inexact = Some(self.place(step));
        }
        self.enter(step.case).map(|()| true)
    }

    fn place(&self, step: &Exchange) -> String {
        format!("{}:{}", file::name(&self.transcript.cases[step.case].file), step.line)
    }

    fn fail(&mut self, step: &Exchange, detail: &str) -> Result<(), Stop> {
        self.enter(step.case)?;
        if self.case.replace((step.case, true)) == Some((step.case, false)) {
            self.score.failed += 1;
            self.headline(self.replay.lang.pick("ERRO", "FAIL"), step.case, "")?;
        }
        Ok(write!(self.out, "  {}: ${}\n{detail}", self.place(step), clip(&step.command, 200))?)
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
            return self.headline(
                "--  ",
                case,
                self.replay.lang.pick(
                    " (executado, mas sem saída para comparar)",
                    " (run, but it has no output to compare with)",
                ),
            );
        }
        self.score.passed += 1;
        self.headline("ok  ", case, "")
    }

    fn headline(&mut self, result: &str, case: usize, note: &str) -> Result<(), Stop> {
        let case = &self.transcript.cases[case];
        Ok(writeln!(
            self.out,
            "{result} {}: {}{note}",
            file::name(&case.file),
            clip(&case.name, 200)
        )?)
    }
}

fn verdict(run: &Run, lang: Lang) -> String {
    let trouble = run.trouble.iter().map(|trouble| trouble.words(lang));
    let stderr = run.stderr.iter().map(|line| format!("stderr: {line}"));
    trouble.chain(stderr).map(|line| format!("  {line}\n")).collect()
}
