//! A run of questions. Each has a default, comes again after a wrong answer, and can be gone back
//! to.

use std::ops::RangeInclusive;

use super::console::Console;
use super::editor::{Input, InputError};
use super::offer::Offer;
use crate::messages::{Lang, Message, Named, Phrase, questions as words};
use crate::shell::is_end;
use crate::text::fold;

/// One answer to a question.
pub struct Choice<T> {
    pub value: T,
    /// As it is offered.
    pub name: String,
    /// The other ways to type it.
    aliases: Vec<String>,
}

impl<T> Choice<T> {
    pub fn new(value: T, name: impl Into<String>) -> Self {
        Self { value, name: name.into(), aliases: Vec::new() }
    }

    /// A choice that is offered in `lang`, and may be typed in either language.
    pub fn in_both_languages(value: T, name: Phrase, lang: Lang) -> Self {
        Self::new(value, name.as_str(lang)).or([name.as_str(lang.other())])
    }

    /// A choice of a colour or a kind, which may be typed as at the prompt.
    pub fn named(value: T, named: impl Named, lang: Lang) -> Self {
        Self::new(value, named.name_in(lang)).or(named.spellings())
    }

    pub fn or(mut self, aliases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.aliases.extend(aliases.into_iter().map(Into::into));
        self
    }

    fn folded_spellings(&self) -> impl Iterator<Item = String> {
        std::iter::once(&self.name).chain(&self.aliases).map(|spelling| fold(spelling))
    }
}

pub fn names<T>(choices: &[Choice<T>]) -> Vec<String> {
    choices.iter().map(|choice| choice.name.clone()).collect()
}

/// To go back, the caller asks all questions again from the top. The interview then gives the
/// answers that it has by itself, so the person sees only the question that they went back to.
pub struct Interview<'a> {
    pub console: &'a mut Console,
    answers: Vec<String>,
    /// How many of those have been used since the top.
    answers_used: usize,
}

impl<'a> Interview<'a> {
    pub fn new(console: &'a mut Console) -> Self {
        Self { console, answers: Vec::new(), answers_used: 0 }
    }

    /// Forgets the last answer. The questions must then start again from the top.
    pub fn go_back(&mut self) {
        self.answers.pop();
        self.answers_used = 0;
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    pub fn number(
        &mut self,
        question: Phrase,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Result<u32, InputError> {
        let lang = self.console.lang();
        let options = format!("{}-{}", range.start(), range.end());
        let question = format!("{} ({options})", question.as_str(lang));
        self.ask(question, vec![default.to_string()], |answer| match answer.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(words::does_not_fit(&options)),
        })
    }

    /// The first of `choices` is the default.
    pub fn choose<T: Clone>(
        &mut self,
        question: impl Message,
        choices: &[Choice<T>],
    ) -> Result<T, InputError> {
        self.ask(question, names(choices), |answer| match find(choices, answer) {
            Some(choice) => Ok(choice.value.clone()),
            None => Err(words::does_not_fit(names(choices).join(", "))),
        })
    }

    /// Asks until `read` accepts the answer. Tab offers the `options`, and the first is the
    /// default.
    pub fn ask<T, Complaint: Message>(
        &mut self,
        question: impl Message,
        options: Vec<String>,
        read: impl Fn(&str) -> Result<T, Complaint>,
    ) -> Result<T, InputError> {
        loop {
            if self.answers_used == self.answers.len() {
                let answer = self.read_answer(&question, &options)?;
                self.answers.push(answer);
            }
            match read(&self.answers[self.answers_used]) {
                Ok(value) => {
                    self.answers_used += 1;
                    return Ok(value);
                }
                Err(complaint) => {
                    self.answers.truncate(self.answers_used);
                    self.console.tell(complaint);
                }
            }
        }
    }

    fn read_answer(
        &mut self,
        question: &dyn Message,
        options: &[String],
    ) -> Result<String, InputError> {
        let default = options.first().map_or("", String::as_str);
        let prompt = format!("{} [{default}] ", question.text(self.console.lang()));
        let line = loop {
            self.console.show_page()?;
            match self.console.read(&prompt, Offer::Words(options.to_vec()), false)? {
                Input::Line { text, .. } | Input::Queued(text) => break text,
                Input::Paste(text) => self.console.editor.queue(&text),
                Input::Redraw => {}
            }
        };
        match line.trim() {
            "" => Ok(default.into()),
            answer if is_end(answer) => Err(InputError::Left),
            answer if ["voltar", "back", "<"].contains(&&*fold(answer)) => Err(InputError::Back),
            answer => Ok(answer.into()),
        }
    }
}

/// The choice that `answer` names. The start of a name will do, if no other choice starts so.
pub fn find<'a, T>(choices: &'a [Choice<T>], answer: &str) -> Option<&'a Choice<T>> {
    let answer = fold(answer);
    let exact = choices.iter().find(|choice| choice.folded_spellings().any(|name| name == answer));
    let begun: Vec<&Choice<T>> = choices
        .iter()
        .filter(|choice| choice.folded_spellings().any(|name| name.starts_with(&answer)))
        .collect();
    match begun[..] {
        [only] => Some(only),
        _ => exact,
    }
}
