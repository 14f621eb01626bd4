//! A script with the rules' answers, and the situations that each of its commands tests.

use std::collections::BTreeSet;

use super::Script;
use super::past::{Past, of_refusal, of_start};
use super::situation::Situation;
use crate::game::trap::RowOrder;
use crate::messages::Languages;
use crate::play::{Settings, Step};
use crate::shell::{Next, Session, Verb};

#[derive(Clone, Debug, Default)]
pub struct Lesson {
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub command: String,
    /// With its echo.
    pub answer: String,
    /// The answer of a `show` in the other edition's order of rows, if that is another.
    pub other_order: Option<String>,
    pub situations: Vec<Situation>,
    /// In a race, the special square that the dice ended on.
    pub square: Option<u8>,
}

impl Question {
    pub fn is(&self, verb: Verb) -> bool {
        Verb::of(&self.command) == Some(verb)
    }
}

impl Lesson {
    /// Plays `script` by the rules. Lines that they refuse are left out, unless the course asks for that refusal.
    pub fn new(script: &[String], settings: &Settings) -> Self {
        let mut session = Session::sealed(Languages::PIPE, settings);
        let (mut questions, mut past, mut games) = (Vec::new(), Past::default(), 0);
        for command in script {
            let mut question = Question { command: command.clone(), ..Question::default() };
            let is_show = question.is(Verb::Show);
            let before = session
                .record
                .as_ref()
                .map(|record| (record.game().clone(), record.play_steps().len()));
            session.page.text = format!("${command}\n");
            let outcome = session.execute(command);
            question.situations = match (&outcome, before, session.record.as_ref()) {
                (Err(refusal), Some(_), _) if refusal.is_the_courses() => vec![of_refusal(refusal)],
                (Ok(Next::NewGame), _, Some(record)) => {
                    (past, games) = (Past::default(), games + 1);
                    of_start(record.game())
                }
                (Ok(_), Some((game, _)), _) if is_show => past.of_show(&game),
                (Ok(_), Some((game, steps)), Some(record)) => {
                    match record.play_steps().get(steps) {
                        Some(&Step::Typed(play)) => past.of_move(&game, play, &mut question.square),
                        _ => past.after_the_win(command),
                    }
                }
                _ => continue,
            };
            question.situations.extend((games > 1).then_some(Situation::SecondInit));
            if let Err(error) = outcome {
                session.fail(&error);
            }
            question.answer = std::mem::take(&mut session.page.text);
            if is_show && let Session { record: Some(record), page, .. } = &mut session {
                question.other_order =
                    [RowOrder::ByLabel, RowOrder::NextFirst].into_iter().find_map(|rows| {
                        page.line("$show");
                        crate::render::show(page, record.table(), Some(rows));
                        Some(std::mem::take(&mut page.text))
                            .filter(|other| *other != question.answer)
                    });
            }
            questions.push(question);
        }
        Self { questions }
    }

    pub fn script(&self) -> Script {
        self.commands().map(String::from).collect()
    }

    pub fn script_without(&self, verb: Verb) -> Script {
        self.questions.iter().filter(|it| !it.is(verb)).map(|it| it.command.clone()).collect()
    }

    pub fn ends_in_show(&self) -> bool {
        self.questions.last().is_some_and(|last| last.is(Verb::Show))
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.questions.iter().map(|question| question.command.as_str())
    }

    /// Its first `count` questions.
    pub fn start(&self, count: usize) -> Self {
        Self { questions: self.questions[..count.min(self.questions.len())].to_vec() }
    }

    pub fn transcript(&self) -> String {
        self.questions.iter().map(|question| question.answer.as_str()).chain(["$end\n"]).collect()
    }

    pub fn situations(&self) -> impl Iterator<Item = Situation> {
        self.questions.iter().flat_map(|question| question.situations.iter().copied())
    }

    pub fn specials(&self) -> BTreeSet<Situation> {
        self.situations().filter(|situation| situation.is_special()).collect()
    }

    /// What its last command is there to test: its own special situation, or else the latest before it.
    pub fn topic(&self) -> Situation {
        let own = self.questions.last().and_then(|last| last.situations.iter().copied().max());
        own.filter(|own| own.is_special())
            .or(self.specials().pop_last())
            .or(own)
            .unwrap_or(Situation::Echo)
    }

    /// A lesson is simpler with fewer special situations, then fewer lines, then lower numbers.
    pub fn size(&self) -> (usize, usize, u64) {
        let words = self.commands().flat_map(|command| command.split(' '));
        let numbers = words.map(|word| word.parse::<i64>().map_or(1, i64::unsigned_abs));
        (self.specials().len(), self.questions.len(), numbers.sum())
    }
}
