//! Text on its way to a reader.

use anstyle::Style;

use super::{Form, Meaning, Who};
use crate::messages::narration::Line;
use crate::messages::{Lang, Languages, Message};

/// What a terminal is like.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub has_colour: bool,
}

/// The output that has not been shown yet, and what is known of its reader.
#[derive(Debug)]
pub struct Page {
    pub text: String,
    pub languages: Languages,
    /// A pipe has none.
    pub screen: Option<Screen>,
    /// The places in the text at which a screen may pause: before each move of a guided bot.
    pub pauses: Vec<usize>,
    /// What each of the game's lines means, if the reader has asked for that.
    pub meanings: Option<Vec<Meaning>>,
}

impl Page {
    pub fn new(languages: Languages) -> Self {
        Self { text: String::new(), languages, screen: None, pauses: Vec::new(), meanings: None }
    }

    /// An empty page for the same reader.
    pub fn blank(&self) -> Self {
        Self { screen: self.screen, ..Self::new(self.languages) }
    }

    /// The language of the narration.
    pub fn lang(&self) -> Lang {
        self.languages.narration
    }

    /// Adds one of the game's lines.
    pub fn say(&mut self, line: Line<Who>) {
        line.add_to(&mut self.text, self.languages.narration);
        self.text.push('\n');
        if let Some(meanings) = &mut self.meanings {
            meanings.push(Form::Sentence(line.sort()).with(line.values()));
        }
    }

    /// Adds `part` to the end of the line that was said last.
    pub fn say_after_comma(&mut self, part: Line<Who>) {
        self.text.pop();
        self.text += ", ";
        part.add_to(&mut self.text, self.languages.narration);
        self.text.push('\n');
        if let Some(meaning) = self.meanings.as_mut().and_then(|meanings| meanings.last_mut()) {
            meaning.values.extend(part.values());
        }
    }

    /// Adds any other line in the language of the narration.
    pub fn narrate(&mut self, line: impl Message) {
        self.line(line.text(self.languages.narration));
    }

    /// Adds a line in the language of help, refusals and questions.
    pub fn tell(&mut self, line: impl Message) {
        self.line(line.text(self.languages.messages));
    }

    /// Adds a line that is the same in any language, or is translated already.
    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text += line.as_ref();
        self.text.push('\n');
    }

    /// Empties the page, and gives its text.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub fn allow_pause(&mut self) {
        self.pauses.push(self.text.len());
    }

    pub fn width(&self) -> usize {
        self.screen.map_or(80, |screen| screen.width)
    }

    pub fn has_colour(&self) -> bool {
        self.screen.is_some_and(|screen| screen.has_colour)
    }

    /// `text` in `style`, if the reader can see colour.
    pub fn paint(&self, text: &str, style: Style) -> String {
        if self.has_colour() { format!("{style}{text}{style:#}") } else { text.into() }
    }
}
