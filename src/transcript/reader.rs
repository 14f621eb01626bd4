//! Gathers the cases that the reader of each format finds.

use std::path::Path;
use std::sync::Arc;

use super::{Case, Directives, Exchange, Fault, Layout, Name, Transcript, blocks};
use crate::shell::command_text;
use crate::text::file;

/// A line of a file, without its ending and without the marks of a Markdown list or quote.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub number: usize,
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().zip(1..).map(|(text, number)| Line { text, number })
}

pub fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

/// A case whose input and output stand apart.
pub struct Apart<'a> {
    pub name: &'a str,
    pub input: &'a str,
    pub output: Option<&'a str>,
    /// The line on which the output starts or, without one, the case.
    pub line: usize,
}

pub struct Reader {
    /// The file that is being read, and what its directives say from which line on.
    pub file: Arc<Path>,
    directives: Vec<(usize, Directives)>,
    /// The cases that stand apart. They are kept apart, as a shell's game goes on past them.
    apart: Transcript,
    pub shell: Transcript,
    /// The name and the line of a shell case that has no command yet.
    pub header: Option<(String, usize)>,
}

impl Reader {
    pub fn new(path: &Path, text: &str) -> Result<Self, file::Error> {
        let (apart, shell) = Default::default();
        let mut reader =
            Self { file: path.into(), directives: Vec::new(), apart, shell, header: None };
        reader.enter(path, text, Directives::default())?;
        Ok(reader)
    }

    fn enter(&mut self, path: &Path, text: &str, inherited: Directives) -> Result<(), file::Error> {
        self.file = path.into();
        self.directives = inherited.read(text).map_err(|(line, fault)| self.fault(line, fault))?;
        Ok(())
    }

    /// Has `read` read another file, which the present one names on `line`.
    pub fn within(
        &mut self,
        (path, text): (&Path, &str),
        line: usize,
        read: impl FnOnce(&mut Self) -> Result<(), file::Error>,
    ) -> Result<(), file::Error> {
        let inherited = self.directives_at(line);
        let outer = (self.file.clone(), std::mem::take(&mut self.directives));
        self.enter(path, text, inherited).and_then(|()| read(self))?;
        (self.file, self.directives) = outer;
        Ok(())
    }

    pub fn fault(&self, line: usize, fault: Fault) -> file::Error {
        file::Error::at(&self.file, line, fault)
    }

    pub fn directives_at(&self, line: usize) -> Directives {
        self.directives[self.directives.partition_point(|change| change.0 <= line) - 1].1.clone()
    }

    /// A case that begins on `line`, and is called `unnamed` if its `name` is empty.
    pub fn case(&self, name: &str, unnamed: Name, line: usize, layout: Layout) -> Case {
        Case {
            name: if name.is_empty() { unnamed } else { Name::Given(name.into()) },
            has_header: !name.is_empty(),
            file: self.file.clone(),
            directives: self.directives_at(line),
            layout,
        }
    }

    /// Pairs each command of the input with its block of the output.
    pub fn add(
        &mut self,
        Apart { name, input, output, mut line }: Apart,
    ) -> Result<(), file::Error> {
        let mut commands: Vec<&str> = input.lines().filter_map(command_text).collect();
        // `tko` writes an empty case as a form to fill in, and passes over it.
        let output = output.filter(|output| !(commands.is_empty() && output.trim().is_empty()));
        if commands.is_empty() && output.is_some() {
            return Err(self.fault(line, Fault::EmptyInput));
        }
        commands.extend(commands.is_empty().then_some("end"));
        let case = self.apart.cases.len();
        let layout = output.map_or(Layout::InputOnly, |_| Layout::Apart);
        self.apart.cases.push(self.case(name, Name::Number(case + 1), line, layout));
        let blocks = blocks(output.unwrap_or_default(), &commands);
        for (index, (&command, block)) in commands.iter().zip(blocks).enumerate() {
            let (command, expected) = (command.into(), block.into());
            self.apart.steps.push(Exchange { case, fresh: index == 0, command, expected, line });
            line += block.matches('\n').count();
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Transcript, file::Error> {
        if let Some((_, line)) = self.header {
            return Err(self.fault(line, Fault::CaseWithoutCommand));
        }
        let (mut all, shell) = (self.apart, self.shell);
        if all.is_empty() {
            return Ok(shell);
        }
        all.steps.extend(
            shell
                .steps
                .into_iter()
                .map(|step| Exchange { case: step.case + all.cases.len(), ..step }),
        );
        all.cases.extend(shell.cases);
        Ok(all)
    }
}
