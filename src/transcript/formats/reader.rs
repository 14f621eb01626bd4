//! Gathers the cases that the reader of each format finds.

use std::path::Path;
use std::sync::Arc;

use super::document::{ApartCase, Document};
use super::plain::{Fault, Header, PlainLines};
use crate::files::FileError;
use crate::shell::is_end;
use crate::transcript::TranscriptError;
use crate::transcript::cases::{Case, CaseName, Exchange, Layout};
use crate::transcript::directives::{Directives, DirectivesByLine};

/// A line of a file, without its ending and without the marks of a Markdown list or quote.
#[derive(Clone, Copy, Debug)]
pub struct FileLine<'a> {
    pub text: &'a str,
    pub number: usize,
}

pub fn lines(text: &str) -> impl Iterator<Item = FileLine<'_>> {
    text.lines().zip(1..).map(|(text, number)| FileLine { text, number })
}

pub fn joined(lines: &[FileLine]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

pub struct Reader {
    /// The file that is being read.
    pub file: Arc<Path>,
    directives: DirectivesByLine,
    document: Document,
    pub plain_lines: PlainLines,
}

impl Reader {
    pub fn new(path: &Path, text: &str) -> Result<Self, FileError> {
        Ok(Self {
            file: path.into(),
            directives: DirectivesByLine::read(path, text, Directives::default())?,
            document: Document::default(),
            plain_lines: PlainLines::default(),
        })
    }

    pub fn error(&self, line: usize, error: TranscriptError) -> FileError {
        FileError::at(&self.file, line, error)
    }

    pub fn refuse(&self, fault: Fault) -> FileError {
        self.error(fault.line, fault.error)
    }

    /// Has `read` read the `text` of another file, which the present one names on `line`.
    pub fn include(
        &mut self,
        path: &Path,
        text: &str,
        line: usize,
        read: impl FnOnce(&mut Self) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        let directives = DirectivesByLine::read(path, text, self.directives.at(line).clone())?;
        let outer_file = std::mem::replace(&mut self.file, path.into());
        let outer_directives = std::mem::replace(&mut self.directives, directives);
        read(self)?;
        self.file = outer_file;
        self.directives = outer_directives;
        Ok(())
    }

    /// Takes a case whose input and output stand apart. See [`ApartCase`] for its parts.
    pub fn add(
        &mut self,
        name: &str,
        input: Result<&str, FileError>,
        output: Option<&str>,
        line: usize,
    ) -> &mut Case {
        let number = CaseName::Number(self.document.apart.len() + 1);
        let case = self.new_case(name, number, line, Layout::Apart);
        let (input, output) = (input.map(String::from), output.map(String::from));
        &mut self.document.apart.push_mut(ApartCase { case, input, output, line }).case
    }

    /// Takes a command of a plain transcript.
    pub fn add_command(
        &mut self,
        command: &str,
        header: Option<Header>,
        line: usize,
        is_compared: bool,
    ) {
        let directives = self.directives.at(line);
        let goes_on =
            self.document.plain.cases.last().is_some_and(|case| case.directives == *directives);
        let starts_case = header.is_some() || !goes_on;
        if let Some(header) = header {
            // The directives between the header and the command hold for this case too.
            let case =
                self.new_case(&header.name, CaseName::Line(header.line), line, Layout::Plain);
            self.document.plain.cases.push(Case { has_header: true, ..case });
        } else if !goes_on {
            self.document.plain.cases.push(self.new_case(
                "",
                CaseName::Line(line),
                line,
                Layout::Plain,
            ));
        }
        self.document.plain.exchanges.push(Exchange {
            case: self.document.plain.cases.len() - 1,
            starts_case,
            starts_afresh: self
                .document
                .plain
                .exchanges
                .last()
                .is_none_or(|last| is_end(&last.command)),
            command: command.into(),
            is_compared,
            expected: String::new(),
            line,
        });
    }

    /// Adds a line to what the latest plain command is expected to print.
    pub fn add_expected(&mut self, line: &str) {
        if let Some(exchange) = self.document.plain.exchanges.last_mut() {
            exchange.expected.extend([line, "\n"]);
        }
    }

    pub fn finish(mut self) -> Result<Document, FileError> {
        self.plain_lines.finish().map_err(|fault| self.refuse(fault))?;
        Ok(self.document)
    }

    /// A case that begins on `line`, and is called `if_unnamed` if its `name` is empty.
    fn new_case(&self, name: &str, if_unnamed: CaseName, line: usize, layout: Layout) -> Case {
        Case {
            name: if name.is_empty() { if_unnamed } else { CaseName::Given(name.into()) },
            has_header: !name.is_empty(),
            file: self.file.clone(),
            directives: self.directives.at(line).clone(),
            layout,
            other_outputs: Vec::new(),
            loose_match: None,
        }
    }
}
