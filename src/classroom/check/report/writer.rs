//! A report as it is being written: for a screen, for VPL or as a transcript.

use anstyle::{AnsiColor, Style};

use crate::classroom::writing::commented;
use crate::messages::{Lang, Message};
use crate::render::Screen;
use crate::text::wrap_with_indent;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const UNSURE: Style = AnsiColor::Yellow.on_default();
pub const STRONG: Style = Style::new().bold();

/// Who reads a report.
#[derive(Clone, Copy)]
pub struct Layout {
    pub lang: Lang,
    pub medium: Medium,
}

#[derive(Clone, Copy)]
pub enum Medium {
    /// A transcript that `replay` can run. All but the games is in comments.
    Transcript,
    Screen(Screen),
    /// The comments of a VPL activity, where a line that starts with `-` is a title.
    Vpl,
}

impl Layout {
    /// VPL shows lines as a plain screen does.
    pub fn screen(self) -> Option<Screen> {
        match self.medium {
            Medium::Transcript => None,
            Medium::Screen(screen) => Some(screen),
            Medium::Vpl => Some(Screen { width: 80, height: 24, has_colour: false }),
        }
    }
}

pub struct ReportWriter {
    pub text: String,
    pub layout: Layout,
}

impl ReportWriter {
    pub fn new(layout: Layout) -> Self {
        Self { text: String::new(), layout }
    }

    /// Adds a paragraph.
    pub fn say(&mut self, message: impl Message) {
        self.say_after("", message);
    }

    /// Adds a paragraph that starts with `label`, and on a screen stays to the right of it.
    pub fn say_after(&mut self, label: &str, message: impl Message) {
        let text = message.text(self.layout.lang);
        match self.layout.screen() {
            Some(screen) => self.line(&wrap_with_indent(label, &text, screen.width)),
            None => self.text += &commented(&format!("{label}{text}")),
        }
    }

    /// Adds a line that must not be broken.
    pub fn quote(&mut self, line: &str) {
        match self.layout.screen() {
            Some(_) => self.line(&format!("  {line}")),
            None => self.text += &commented(line),
        }
    }

    /// How many columns a quote may take.
    pub fn room_for_quotes(&self) -> usize {
        self.layout.screen().map_or(usize::MAX, |screen| screen.width.saturating_sub(2))
    }

    /// Adds a line as it is. VPL takes nothing in a line that starts with `>` as an order.
    pub fn line(&mut self, line: &str) {
        let start = if matches!(self.layout.medium, Medium::Vpl) { ">" } else { "" };
        for line in line.split('\n') {
            self.text.extend([start, line, "\n"]);
        }
    }

    /// Adds a title, which must hold no text of the student's.
    pub fn title(&mut self, title: &str) {
        match self.layout.medium {
            Medium::Vpl => self.text.extend(["-", title, "\n"]),
            _ => self.say(self.paint(title, STRONG)),
        }
    }

    pub fn paint(&self, text: &str, style: Style) -> String {
        match self.layout.screen() {
            Some(screen) if screen.has_colour => format!("{style}{text}{style:#}"),
            _ => text.into(),
        }
    }
}
