//! What Tab completes to, and what is shown in grey ahead of the cursor.

use std::borrow::Cow;
use std::cell::RefCell;

use rustyline::Context;

use super::screen;
use crate::messages::Languages;
use crate::play::Table;
use crate::shell::{Completion, complete};

/// A longer line gets no hint, which is worked out again at every key.
const LONGEST_HINTED_LINE: usize = 200;

pub enum Offer {
    /// The commands and values that fit this game.
    Commands(Option<Box<Table>>, Languages),
    /// The answers to a question.
    Words(Vec<String>),
}

impl Offer {
    fn completion(&self, typed: &str) -> Completion {
        match self {
            Self::Commands(table, languages) => complete(typed, table.as_deref(), *languages),
            Self::Words(words) => Completion::new(typed, typed, words),
        }
    }
}

/// What the editor asks for completions and hints. It also notes the line, which the editor does not
/// give back when it is interrupted.
pub struct Helper {
    offer: Offer,
    typed: RefCell<String>,
}

impl Helper {
    pub fn new(offer: Offer) -> Self {
        Self { offer, typed: RefCell::default() }
    }

    pub fn typed(&self) -> String {
        self.typed.take()
    }
}

impl rustyline::completion::Completer for Helper {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let Completion { start, options } = self.offer.completion(&line[..cursor]).with_space();
        Ok((start, options))
    }
}

impl rustyline::hint::Hinter for Helper {
    type Hint = String;

    /// The rest of the word, once only one fits. Without colour it would look typed, so there is
    /// none.
    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<String> {
        line.clone_into(&mut self.typed.borrow_mut());
        if cursor < line.len() || line.len() >= LONGEST_HINTED_LINE || !screen::has_colour() {
            return None;
        }
        let Completion { start, options } = self.offer.completion(line);
        let typed = line[start..].chars().count();
        match &options[..] {
            [only] if typed > 0 => Some(only.chars().skip(typed).collect()),
            _ => None,
        }
    }
}

impl rustyline::highlight::Highlighter for Helper {
    fn highlight_hint<'a>(&self, hint: &'a str) -> Cow<'a, str> {
        let grey = anstyle::Ansi256Color(244).on_default();
        format!("{grey}{hint}{grey:#}").into()
    }
}

impl rustyline::validate::Validator for Helper {}
impl rustyline::Helper for Helper {}
