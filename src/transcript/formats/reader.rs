//! Gathers the cases that the reader of each format finds.

use std::path::Path;
use std::sync::Arc;

use super::plain::{Fault, Header, PlainLines};
use crate::files::FileError;
use crate::shell::{command_text, is_end};
use crate::transcript::cases::{Case, CaseName, Exchange, Layout};
use crate::transcript::directives::{Directives, DirectivesByLine};
use crate::transcript::{Transcript, TranscriptError, blocks};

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

/// A case whose input and output stand apart.
pub struct ApartCase<'a> {
    pub name: &'a str,
    pub input: &'a str,
    pub output: Option<&'a str>,
    /// The line on which the output starts or, without one, the case.
    pub line: usize,
}

pub struct Reader {
    /// The file that is being read.
    pub file: Arc<Path>,
    directives: DirectivesByLine,
    /// The plain cases are kept apart from the others, since their game goes on past those.
    plain: Transcript,
    apart: Transcript,
    pub plain_lines: PlainLines,
    pub purpose: Purpose,
}

/// What the cases of a file are read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    OurShell,
    /// An input that stands apart from its output is data, whatever it looks like.
    AnyExercise,
}

impl Reader {
    pub fn new(path: &Path, text: &str, purpose: Purpose) -> Result<Self, FileError> {
        Ok(Self {
            file: path.into(),
            directives: DirectivesByLine::read(path, text, Directives::default())?,
            plain: Transcript::default(),
            apart: Transcript::default(),
            plain_lines: PlainLines::default(),
            purpose,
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

    pub fn add(&mut self, case: ApartCase) -> Result<(), FileError> {
        match self.purpose {
            Purpose::OurShell => self.add_as_commands(case)?,
            Purpose::AnyExercise => self.add_as_data(case),
        }
        Ok(())
    }

    fn add_as_data(&mut self, ApartCase { name, input, output, line }: ApartCase) {
        let number = self.apart.cases.len();
        let ending = if input.is_empty() || input.ends_with('\n') { "" } else { "\n" };
        let data = Some(format!("{input}{ending}").into());
        let case = self.new_case(name, CaseName::Number(number + 1), line, Layout::Apart);
        self.apart.cases.push(Case { data, ..case });
        // `tko` writes a case with neither as a form to fill in.
        let output = output.filter(|output| !output.trim().is_empty() || !input.trim().is_empty());
        self.apart.exchanges.push(Exchange {
            case: number,
            starts_case: true,
            starts_afresh: true,
            command: "".into(),
            is_compared: output.is_some(),
            expected: output.unwrap_or_default().into(),
            line,
        });
    }

    /// Pairs each command of the input with a block of the output.
    fn add_as_commands(&mut self, case: ApartCase) -> Result<(), FileError> {
        let ApartCase { name, input, mut output, mut line } = case;
        let mut commands: Vec<&str> = input.lines().filter_map(command_text).collect();
        if commands.is_empty() {
            if output.is_some_and(|output| !output.trim().is_empty()) {
                return Err(self.error(line, TranscriptError::EmptyInput));
            }
            // `tko` writes an empty case as a form to fill in. It is run, with nothing to compare.
            commands.push("end");
            output = None;
        }

        let number = self.apart.cases.len();
        let case = self.new_case(name, CaseName::Number(number + 1), line, Layout::Apart);
        self.apart.cases.push(case);
        for (index, block) in blocks(output.unwrap_or_default(), &commands).into_iter().enumerate()
        {
            self.apart.exchanges.push(Exchange {
                case: number,
                starts_case: index == 0,
                starts_afresh: index == 0,
                command: commands[index].into(),
                is_compared: output.is_some(),
                expected: block.into(),
                line,
            });
            line += block.matches('\n').count();
        }
        Ok(())
    }

    /// The case that [`Self::add`] added last.
    pub fn last_added(&mut self) -> Option<&mut Case> {
        self.apart.cases.last_mut()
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
        let goes_on = self.plain.cases.last().is_some_and(|case| case.directives == *directives);
        let starts_case = header.is_some() || !goes_on;
        if let Some(header) = header {
            // The directives between the header and the command hold for this case too.
            let case =
                self.new_case(&header.name, CaseName::Line(header.line), line, Layout::Plain);
            self.plain.cases.push(Case { has_header: true, ..case });
        } else if !goes_on {
            self.plain.cases.push(self.new_case("", CaseName::Line(line), line, Layout::Plain));
        }
        self.plain.exchanges.push(Exchange {
            case: self.plain.cases.len() - 1,
            starts_case,
            starts_afresh: self.plain.exchanges.last().is_none_or(|last| is_end(&last.command)),
            command: command.into(),
            is_compared,
            expected: String::new(),
            line,
        });
    }

    /// Adds a line to what the latest plain command is expected to print.
    pub fn add_expected(&mut self, line: &str) {
        if let Some(exchange) = self.plain.exchanges.last_mut() {
            exchange.expected.extend([line, "\n"]);
        }
    }

    pub fn finish(mut self) -> Result<Transcript, FileError> {
        self.plain_lines.finish().map_err(|fault| self.refuse(fault))?;
        // A large plain file is not copied for nothing.
        if self.apart.is_empty() {
            return Ok(self.plain);
        }
        self.apart.append(self.plain);
        Ok(self.apart)
    }

    /// A case that begins on `line`, and is called `if_unnamed` if its `name` is empty.
    fn new_case(&self, name: &str, if_unnamed: CaseName, line: usize, layout: Layout) -> Case {
        Case {
            name: if name.is_empty() { if_unnamed } else { CaseName::Given(name.into()) },
            has_header: !name.is_empty(),
            file: self.file.clone(),
            directives: self.directives.at(line).clone(),
            layout,
            data: None,
            other_outputs: Vec::new(),
            loose_match: None,
        }
    }
}
