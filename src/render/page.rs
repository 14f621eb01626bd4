//! Text on its way to a reader.

use anstyle::Style;

use super::{Form, Meaning, Who};
use crate::messages::narration::Line;
use crate::messages::{Lang, Languages, Message};
use crate::text::wrap;

/// Nearly every answer to a move fits in so many bytes.
const USUAL_ANSWER: usize = 256;

/// What a terminal is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub has_colour: bool,
}

/// Lines that have not been shown yet, and what is known of their reader.
#[derive(Debug)]
pub struct Page {
    /// All lines up to the end of the last picture.
    sections: Vec<Section>,
    /// The lines after that.
    prose: String,
    pub languages: Languages,
    /// A pipe has none.
    pub screen: Option<Screen>,
    /// What each of the game's lines means, if the reader has asked for that.
    pub meanings: Option<Vec<Meaning>>,
}

/// Whole lines of one sort.
#[derive(Debug)]
enum Section {
    /// A narrow screen breaks prose between its words.
    Prose(String),
    /// Breaking a row of a picture at a space would only part the row from its title.
    Picture(String),
}

impl Page {
    pub fn new(languages: Languages, screen: Option<Screen>) -> Self {
        let prose = String::with_capacity(USUAL_ANSWER);
        Self { sections: Vec::new(), prose, languages, screen, meanings: None }
    }

    /// An empty page for the same reader.
    pub fn blank(&self) -> Self {
        Self::new(self.languages, self.screen)
    }

    /// The language of pictures, rules, odds and replies. A screen has the same one for messages.
    pub fn lang(&self) -> Lang {
        if self.screen.is_some() { self.languages.messages } else { self.languages.narration }
    }

    /// Adds one of the game's lines.
    pub fn say(&mut self, line: Line<Who>) {
        self.say_together([line]);
    }

    /// Adds `parts` of one sort as a single line, with commas between them.
    pub fn say_together<'a>(&mut self, parts: impl IntoIterator<Item = Line<Who<'a>>>) {
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                self.prose += ", ";
            }
            part.add_to(&mut self.prose, self.languages.narration);
            let Some(meanings) = &mut self.meanings else { continue };
            match meanings.last_mut() {
                Some(line) if index > 0 => line.values.extend(part.values()),
                _ => meanings.push(Form::Sentence(part.sort()).with(part.values())),
            }
        }
        self.prose.push('\n');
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

    /// Adds a command, as a solver echoes it.
    pub fn echo(&mut self, command: &str) {
        self.prose.push('$');
        self.line(command);
    }

    /// Adds a `fail:` line.
    pub fn fail(&mut self, cause: &dyn Message) {
        self.line(format!("fail: {}", cause.text(self.languages.messages)));
        if let Some(meanings) = &mut self.meanings {
            meanings.push(Form::Refusal.with(Vec::new()));
        }
    }

    /// Adds prose that is the same in any language, or is translated already.
    pub fn line(&mut self, line: impl AsRef<str>) {
        self.prose += line.as_ref();
        self.prose.push('\n');
    }

    /// Adds the rows of a picture.
    pub fn picture(&mut self, rows: String) {
        // Nothing is broken in a pipe, so all its lines can stay in one piece.
        if self.screen.is_none() {
            self.prose += &rows;
            return;
        }
        self.sections.push(Section::Prose(std::mem::take(&mut self.prose)));
        self.sections.push(Section::Picture(rows));
    }

    /// Adds the lines of `other` under its own.
    pub fn append(&mut self, other: Self) {
        for section in other.sections {
            match section {
                Section::Prose(lines) => self.prose += &lines,
                Section::Picture(rows) => self.picture(rows),
            }
        }
        self.prose += &other.prose;
    }

    /// The lines of a page for a pipe.
    pub fn piped_text(&self) -> &str {
        &self.prose
    }

    /// Empties a page for a pipe, but leaves the page its memory.
    pub fn clear(&mut self) {
        self.prose.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.sections.is_empty() && self.prose.is_empty()
    }

    /// The lines as the reader gets them, each with its line break.
    pub fn into_text(self) -> String {
        let last = fitted(self.prose, self.screen);
        if self.sections.is_empty() {
            return last;
        }
        let earlier = self.sections.into_iter().map(|section| match section {
            Section::Prose(lines) => fitted(lines, self.screen),
            Section::Picture(rows) => rows,
        });
        earlier.chain([last]).collect()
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

fn fitted(prose: String, screen: Option<Screen>) -> String {
    match screen {
        Some(screen) => wrap(&prose, screen.width),
        None => prose,
    }
}
