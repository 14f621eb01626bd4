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
    pub has_guided_game: bool,
    /// What each of the game's lines means, if the reader has asked for that.
    pub meanings: Option<Vec<Meaning>>,
}

impl Page {
    pub fn new(languages: Languages) -> Self {
        Self {
            text: String::new(),
            languages,
            screen: None,
            has_guided_game: false,
            meanings: None,
        }
    }

    /// An empty page for the same reader.
    pub fn blank(&self) -> Self {
        Self { screen: self.screen, ..Self::new(self.languages) }
    }

    /// The language of pictures, rules, odds and replies. A screen has the same one for messages.
    pub fn lang(&self) -> Lang {
        if self.screen.is_some() { self.languages.messages } else { self.languages.narration }
    }

    /// The language of the game's own lines, which transcripts hold.
    pub fn narration(&self) -> Lang {
        if self.is_guided() { self.languages.messages } else { self.languages.narration }
    }

    /// Whether a guided game is on a screen. A pipe gets every line, even of a guided game.
    pub fn is_guided(&self) -> bool {
        self.has_guided_game && self.screen.is_some()
    }

    /// Adds one of the game's lines.
    pub fn say(&mut self, line: Line<Who>) {
        let lang = self.narration();
        line.add_to(&mut self.text, lang);
        self.text.push('\n');
        if let Some(meanings) = &mut self.meanings {
            meanings.push(Form::Sentence(line.sort()).with(line.values()));
        }
    }

    /// Adds `part` to the end of the line that was said last.
    pub fn say_after_comma(&mut self, part: Line<Who>) {
        self.text.pop();
        self.text += ", ";
        let lang = self.narration();
        part.add_to(&mut self.text, lang);
        self.text.push('\n');
        if let Some(meaning) = self.meanings.as_mut().and_then(|meanings| meanings.last_mut()) {
            meaning.values.extend(part.values());
        }
    }

    /// Adds any other line about the game.
    pub fn narrate(&mut self, line: impl Message) {
        self.line(line.text(self.lang()));
    }

    /// Tells a person at a terminal that a command has worked. A pipe is told nothing.
    pub fn confirm(&mut self, line: impl Message) {
        if self.screen.is_some() {
            self.tell(line);
        }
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
