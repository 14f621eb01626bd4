//! Commands, with the answers that the rules give them.

use std::sync::Arc;

use super::compare::PrintedLine;
use super::refusals::is_the_courses;
use crate::game::Game;
use crate::messages::Languages;
use crate::play::Settings;
use crate::render::Form;
use crate::shell::{Session, Verb};

/// What a program is fed in one run, but for the last `end`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub command: String,
    /// Without the echo.
    pub answer: Arc<[PrintedLine]>,
    /// The game had been won before this command.
    pub is_after_the_win: bool,
    /// The rules refuse it, but the program may take it in silence, and is known to.
    pub is_open: bool,
}

impl Question {
    pub fn verb(&self) -> Option<Verb> {
        Verb::of(&self.command)
    }

    pub fn answer_texts(&self) -> impl Iterator<Item = &str> {
        self.answer.iter().map(|line| line.text.as_str())
    }

    pub fn is_refused(&self) -> bool {
        self.answer.first().is_some_and(|line| line.form == Some(Form::Refusal))
    }

    /// Whether the command starts a game.
    pub fn starts_a_game(&self) -> bool {
        self.verb() == Some(Verb::Init) && !self.is_refused()
    }
}

impl Script {
    /// Has the rules answer `commands`. There is no script if they refuse one, since our own words
    /// for that are nothing to ask of a student. The six refusals of the 2026 edition are answers.
    pub fn new(
        commands: impl IntoIterator<Item = impl Into<String>>,
        settings: &Settings,
    ) -> Option<Self> {
        let mut recorder = Recorder::new(settings);
        for command in commands {
            recorder.ask(command.into())?;
        }
        Some(recorder.script)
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

    /// Every line of its answers.
    pub fn lines(&self) -> impl Iterator<Item = &PrintedLine> {
        self.questions.iter().flat_map(|question| question.answer.iter())
    }

    /// The games that it holds.
    pub fn games(&self) -> Vec<Self> {
        let games = self.questions.chunk_by(|_, next| !next.starts_a_game());
        games.map(|questions| Self { questions: questions.to_vec() }).collect()
    }

    /// The script of the first `count` commands.
    pub fn first(&self, count: usize) -> Self {
        Self { questions: self.questions.iter().take(count).cloned().collect() }
    }

    /// The script's commands, and then `end`.
    pub fn input(&self) -> Vec<&str> {
        let mut commands = self.commands();
        commands.push("end");
        commands
    }

    /// All that a right program prints for [`Self::input`].
    pub fn output(&self) -> String {
        let mut output = String::new();
        for question in &self.questions {
            output.extend(["$", &question.command, "\n"]);
            output.extend(question.answer_texts().flat_map(|line| [line, "\n"]));
        }
        output + "$end\n"
    }
}

/// Makes a script one command at a time, so that each may depend on the game so far.
pub struct Recorder {
    session: Session,
    pub script: Script,
}

impl Recorder {
    pub fn new(settings: &Settings) -> Self {
        Self { session: Session::sealed(Languages::PIPE, settings), script: Script::default() }
    }

    pub fn game(&self) -> Option<&Game> {
        self.session.game()
    }

    /// Adds `command` with its answer, unless the rules refuse it in words of our own.
    pub fn ask(&mut self, command: String) -> Option<()> {
        let is_after_the_win = self.game().is_some_and(Game::is_over);
        let answer = self.answer(&command)?;
        self.script.questions.push(Question { command, answer, is_after_the_win, is_open: false });
        Some(())
    }

    /// The lines that `command` prints, each with what it means.
    fn answer(&mut self, command: &str) -> Option<Arc<[PrintedLine]>> {
        let mut page = self.session.page();
        page.meanings = Some(Vec::new());
        match self.session.execute_on(&mut page, command) {
            Ok(_) => {}
            Err(error) if is_the_courses(&error) => page.fail(&error),
            Err(_) => return None,
        }
        let meanings = page.meanings.take()?;
        let text = page.into_text();
        assert_eq!(text.lines().count(), meanings.len(), "`{command}` lacks a meaning");
        Some(
            text.lines()
                .zip(meanings)
                .map(|(text, meaning)| PrintedLine::new(text, meaning))
                .collect(),
        )
    }
}
