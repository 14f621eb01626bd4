//! What a file holds, before any input that stands apart from its output is taken for commands.

use crate::files::FileError;
use crate::shell::command_text;
use crate::transcript::cases::{Case, Exchange};
use crate::transcript::{Transcript, TranscriptError, blocks};

/// The plain cases are kept apart from the others, since their game goes on past those.
#[derive(Default)]
pub struct Document {
    pub apart: Vec<ApartCase>,
    pub plain: Transcript,
}

/// A case whose input and output stand apart.
pub struct ApartCase {
    pub case: Case,
    /// The error says that the case has no such field.
    pub input: Result<String, FileError>,
    pub output: Option<String>,
    /// The line on which the output starts or, without one, the case.
    pub line: usize,
}

impl Document {
    pub fn is_empty(&self) -> bool {
        self.apart.is_empty() && self.plain.is_empty()
    }

    pub fn into_transcript(self) -> Result<Transcript, FileError> {
        // A large plain file is not copied for nothing.
        if self.apart.is_empty() {
            return Ok(self.plain);
        }
        let mut transcript = Transcript::default();
        for case in self.apart {
            case.add_to(&mut transcript)?;
        }
        transcript.append(self.plain);
        Ok(transcript)
    }
}

impl ApartCase {
    /// Pairs each command of the input with a block of the output.
    fn add_to(self, transcript: &mut Transcript) -> Result<(), FileError> {
        let Self { case, input, output, mut line } = self;
        let input = input?;
        let mut output = output.as_deref();
        let mut commands: Vec<&str> = input.lines().filter_map(command_text).collect();
        if commands.is_empty() {
            if output.is_some_and(|output| !output.trim().is_empty()) {
                return Err(FileError::at(&case.file, line, TranscriptError::EmptyInput));
            }
            // `tko` writes an empty case as a form to fill in. It is run, with nothing to compare.
            commands.push("end");
            output = None;
        }

        for (index, block) in blocks(output.unwrap_or_default(), &commands).into_iter().enumerate()
        {
            transcript.exchanges.push(Exchange {
                case: transcript.cases.len(),
                starts_case: index == 0,
                starts_afresh: index == 0,
                command: commands[index].into(),
                is_compared: output.is_some(),
                expected: block.into(),
                line,
            });
            line += block.matches('\n').count();
        }
        transcript.cases.push(case);
        Ok(())
    }
}
