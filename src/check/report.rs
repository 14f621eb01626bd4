//! What `check` found, as a transcript for people and as data.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::lesson::Lesson;
use super::marking::Mistake;
use super::situation::Situation;
use super::{Rule, Subject, Syllabus};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message, tr};
use crate::play::Settings;
use crate::process::{Solver, SolverError};
use crate::shell::notation::directives;
use crate::text::{commented, reveal};

/// How much of an answer is shown.
const QUOTED_LINES: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    Unsteady,
    // These are for a program that was not run.
    NoBuild,
    NotFound,
    Ambiguous,
    NotMarked,
}

impl Verdict {
    /// The English name is the one in data, and never changes.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Right => lang.pick("certo", "right"),
            Self::Wrong => lang.pick("errado", "wrong"),
            Self::Unsteady => lang.pick("instável", "unsteady"),
            Self::NoBuild => lang.pick("não compila", "no-build"),
            Self::NotFound => lang.pick("não achado", "not-found"),
            Self::Ambiguous => lang.pick("ambíguo", "ambiguous"),
            Self::NotMarked => lang.pick("sem nota", "not-marked"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Kept,
    Broken,
    /// A broken rule leaves no way to try it.
    Untested,
}

impl Standing {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Kept => lang.pick("cumprida", "kept"),
            Self::Broken => lang.pick("violada", "broken"),
            Self::Untested => lang.pick("não testada", "untested"),
        }
    }
}

/// What the lessons have shown so far.
#[derive(Debug, Default)]
pub(super) struct Findings {
    pub mistakes: Vec<Mistake>,
    /// The rules that some right answer speaks for.
    pub kept: BTreeSet<Rule>,
    /// An answer was right but for its spaces or blank lines.
    pub is_inexact: bool,
    pub games: usize,
    pub commands: usize,
}

impl Findings {
    pub fn is_settled(&self, rule: Rule) -> bool {
        self.standing(rule) != Standing::Untested
    }

    fn standing(&self, rule: Rule) -> Standing {
        match self.against(rule).next() {
            Some(_) => Standing::Broken,
            None if self.kept.contains(&rule) => Standing::Kept,
            None => Standing::Untested,
        }
    }

    fn against(&self, rule: Rule) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| mistake.situation.rule() == rule)
    }
}

#[derive(Debug)]
pub struct Report {
    pub rules: Vec<(Rule, Standing)>,
    found: Findings,
    subject: Subject,
    /// With the program's own reading of the win and order of rows, where it may choose.
    settings: Settings,
    seed: u64,
    solver: Solver,
}

impl Report {
    pub(super) fn new(
        syllabus: &Syllabus,
        solver: &Solver,
        settings: Settings,
        mut found: Findings,
    ) -> Self {
        found.mistakes.sort_by_key(|mistake| mistake.situation.rule());
        Self {
            rules: syllabus.rules().into_iter().map(|rule| (rule, found.standing(rule))).collect(),
            found,
            subject: syllabus.subject.clone(),
            settings,
            seed: syllabus.seed,
            solver: solver.clone(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.found.mistakes.iter().map(|mistake| mistake.other_run.is_some()).max() {
            None => Verdict::Right,
            Some(false) => Verdict::Wrong,
            Some(true) => Verdict::Unsteady,
        }
    }

    pub fn those(&self, wanted: Standing) -> impl Iterator<Item = Rule> {
        self.rules.iter().filter(move |(_, standing)| *standing == wanted).map(|(rule, _)| *rule)
    }

    /// Whether the program ever kept us waiting.
    pub fn has_trouble(&self) -> bool {
        self.found.mistakes.iter().any(|mistake| mistake.answers.trouble.is_some())
    }

    /// The score and the table of rules in comments, and then a case for each mistake.
    pub fn text(&self, lang: Lang) -> String {
        let Self { found: Findings { games, commands, .. }, seed, .. } = self;
        let kept = self.those(Standing::Kept).count();
        let untested = self.those(Standing::Untested).count();
        let total = self.rules.len();
        let mut notes = vec![tr!(
            lang,
            "Nota: {kept} de {total} regras cumpridas, {untested} sem testar.",
            "Score: {kept} of {total} rules kept, {untested} untested."
        )];
        if matches!(self.subject, Subject::Trap(None)) && *games > 0 {
            notes.push(match self.settings.edition {
                Edition::Original => tr!(lang, "O programa só ganha ao passar da última casa, como no enunciado original, e foi avaliado assim.", "The program wins only past the last square, as in the original statement, and was held to that."),
                Edition::Of2026 => tr!(lang, "O programa já ganha na última casa, como na edição 2026, e foi avaliado assim.", "The program wins on the last square, as in the 2026 edition, and was held to that."),
            });
        }
        if self.found.is_inexact {
            notes.push(tr!(lang, "Há espaços no fim de linhas ou linhas em branco, o que passa aqui, mas não no tko; --exact compara como ele.", "It prints trailing spaces or blank lines, which pass here but not in tko; --exact compares as tko does."));
        }
        for &(rule, standing) in &self.rules {
            notes.push(format!(
                "  {:11} {:11} {}",
                rule.id(),
                standing.name(lang),
                rule.sentence(&self.settings, self.subject.is_race(), lang)
            ));
        }
        if self.found.mistakes.is_empty() {
            let ok = tr!(
                lang,
                "ok: {games} jogos e {commands} comandos seguem as regras (semente {seed})",
                "ok: {games} games and {commands} commands agree with the rules (seed {seed})"
            );
            return format!("{ok}\n{}", commented(&notes.join("\n")));
        }
        let cases =
            self.found.mistakes.iter().map(|mistake| format!("\n{}", self.case(mistake, lang)));
        commented(&notes.join("\n"))
            + &directives(&self.settings, self.subject.is_race())
            + &cases.collect::<String>()
    }

    /// The fields of `--json` that follow the verdict.
    pub fn data(&self, lang: Lang) -> Vec<(&'static str, Value)> {
        let rule = |&(rule, standing): &(Rule, Standing)| {
            let mut data = json!({ "id": rule.id(), "result": standing.name(Lang::En) });
            if let Some(first) = self.found.against(rule).next() {
                let cases: String =
                    self.found.against(rule).map(|mistake| self.case(mistake, lang)).collect();
                data["title"] = title(first, lang).into();
                data["game"] = (directives(&self.settings, self.subject.is_race()) + &cases).into();
            }
            data
        };
        let mut fields = vec![
            ("rules", self.rules.iter().map(rule).collect()),
            ("kept", self.those(Standing::Kept).count().into()),
            ("untested", self.those(Standing::Untested).count().into()),
            ("total", self.rules.len().into()),
        ];
        let win = if self.settings.edition == Edition::Original { "past" } else { "on-or-past" };
        fields
            .extend((!self.subject.is_race() && self.found.games > 0).then(|| ("win", win.into())));
        fields
    }

    fn case(&self, mistake: &Mistake, lang: Lang) -> String {
        let Mistake { situation, answers, at, other_run, .. } = mistake;
        let lesson = Lesson::new(&mistake.lesson.script(), &self.settings);
        let (command, expected) =
            lesson.questions.get(*at).map_or(("end", "$end"), |it| (&it.command, &it.answer));
        let mut notes = vec![tr!(
            lang,
            "O programa erra no comando {number}, `{command}`.",
            "The program goes wrong at command {number}, `{command}`.",
            number = at + 1
        )];
        let actual = answers.blocks[*at].as_str();
        let shows_echo = !actual.is_empty() && actual.lines().next() != expected.lines().next();
        let mut quote = |side: &str, block: &str| {
            let mut lines = block.lines().skip((!shows_echo).into()).take(QUOTED_LINES).peekable();
            notes.extend(
                lines.peek().is_none().then(|| tr!(lang, "{side}: (nada)", "{side}: (nothing)")),
            );
            notes.extend(lines.map(|line| format!("{side}: {}", reveal(line, 300))));
        };
        quote(lang.pick("esperado", "expected"), expected);
        quote(lang.pick("obtido  ", "actual  "), actual);
        if let Some(block) = other_run {
            quote(lang.pick("de novo ", "again   "), block);
        }
        if let Some(trouble) = mistake.trouble() {
            let trouble = trouble.text(lang);
            notes.push(tr!(lang, "Veredito: {trouble}.", "Verdict: {trouble}."));
            notes.extend(answers.stderr.iter().map(|line| format!("stderr: {line}")));
        }
        if other_run.is_some() {
            notes.push(tr!(
                lang,
                "O programa é instável: o mesmo jogo nem sempre recebe a mesma resposta.",
                "The program is unsteady: the same game does not always get the same answer."
            ));
        }
        if other_run.is_some() || mistake.trouble().is_some_and(SolverError::is_crash) {
            notes.extend(self.solver.memory_hint().map(|hint| hint.text(lang)));
        }
        if *situation == Situation::SecondInit {
            notes.push(tr!(lang, "Algo sobrou de um `init` para o outro: sozinho, o último jogo recebe outra resposta.", "State leaked across `init`: on its own, the last game gets another answer."));
        }
        notes.push(tr!(
            lang,
            "Regra: {rule}",
            "Rule: {rule}",
            rule = situation.rule().sentence(&self.settings, self.subject.is_race(), lang)
        ));
        format!(
            "#TEST_CASE {}\n{}{}",
            title(mistake, lang),
            lesson.transcript(),
            commented(&notes.join("\n"))
        )
    }
}

/// The situation, and the order of the traps if the mistake needs that too.
fn title(mistake: &Mistake, lang: Lang) -> String {
    let needs_disorder = mistake.situation > Situation::UnsortedTraps
        && mistake.lesson.specials().contains(&Situation::UnsortedTraps);
    mistake.situation.title(lang)
        + if needs_disorder {
            lang.pick(", com as armadilhas fora de ordem", ", with traps added out of order")
        } else {
            ""
        }
}
