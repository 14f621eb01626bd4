//! Commands, with the answers that the rules give them.

use super::Rule;
use crate::game::race::Square;
use crate::messages::Languages;
use crate::play::Settings;
use crate::shell::{Session, Verb};

/// What a program is fed in one run, but for the last `end`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub command: String,
    /// Whole lines, without the echo.
    pub answer: String,
    /// The game had been won before this command.
    pub is_after_the_win: bool,
}

impl Question {
    pub fn verb(&self) -> Option<Verb> {
        Verb::of(&self.command)
    }

    /// The rule to blame if the program goes wrong here, and no line of the game says more.
    pub fn rule(&self) -> Rule {
        match self.verb() {
            _ if self.answer.starts_with("fail:") => Rule::Refusals,
            Some(Verb::Init) => Rule::Start,
            Some(Verb::AddTrap) => Rule::Traps,
            _ if self.is_after_the_win => Rule::Over,
            Some(Verb::Draw) => Rule::Square(Square::Surprise),
            Some(Verb::Choose) => Rule::Square(Square::SendBack),
            _ => Rule::Walk,
        }
    }
}

impl Script {
    /// Has the rules answer `commands`. There is no script if they refuse one, since our own words
    /// for that are nothing to ask of a student. The six refusals of the 2026 edition are answers.
    pub fn new(
        commands: impl IntoIterator<Item = impl Into<String>>,
        settings: &Settings,
    ) -> Option<Self> {
        let mut session = Session::sealed(Languages::PIPE, settings);
        let mut questions = Vec::new();
        for command in commands {
            let command: String = command.into();
            let is_after_the_win = session.game().is_some_and(|game| game.is_over());
            match session.execute(&command) {
                Ok(_) => {}
                Err(error) if error.is_the_courses() => session.fail(&error),
                Err(_) => return None,
            }
            questions.push(Question { command, answer: session.page.take(), is_after_the_win });
        }
        Some(Self { questions })
    }

    /// Several scripts, one after another. Each must begin with `init`.
    pub fn joined<'a>(scripts: impl IntoIterator<Item = &'a Self>) -> Self {
        let questions = scripts.into_iter().flat_map(|script| script.questions.iter().cloned());
        Self { questions: questions.collect() }
    }

    pub fn len(&self) -> usize {
        self.questions.len()
    }

    pub fn commands(&self) -> Vec<&str> {
        self.questions.iter().map(|question| question.command.as_str()).collect()
    }

    /// Its first `count` commands.
    pub fn first(&self, count: usize) -> Self {
        Self { questions: self.questions.iter().take(count).cloned().collect() }
    }

    /// Its commands, and then `end`.
    pub fn input(&self) -> Vec<&str> {
        let mut commands = self.commands();
        commands.push("end");
        commands
    }

    /// All that a right program prints for [`Self::input`].
    pub fn output(&self) -> String {
        let mut output = String::new();
        for question in &self.questions {
            output.extend(["$", &question.command, "\n", &question.answer]);
        }
        output + "$end\n"
    }
}
