//! Reads the teacher's cases, for our games or for any exercise.

use std::path::Path;

use crate::files::FileError;
use crate::transcript::cases::Exchange;
use crate::transcript::find::find;
use crate::transcript::formats::document::{ApartCase, Document};
use crate::transcript::{Transcript, TranscriptError};

/// What the cases are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    OurGames,
    /// The program need not echo or stop at `end`. An input that stands apart from its output is
    /// data, whatever it looks like.
    AnyExercise,
}

/// Some of the teacher's cases.
pub struct CaseSet {
    pub transcript: Transcript,
    /// The input, if that is data. The transcript then has one exchange, with the whole output.
    pub data: Option<String>,
}

impl CaseSet {
    /// The cases at `path`, or all those under it.
    pub fn read_all(path: &Path, purpose: Purpose) -> Result<Vec<Self>, FileError> {
        let mut sets = Vec::new();
        for found in find(path, &[]) {
            match purpose {
                Purpose::OurGames => {
                    sets.extend(found?.open()?.map(|opened| Self::of_commands(opened.content)));
                }
                Purpose::AnyExercise => {
                    let Some(opened) = found?.read()? else { continue };
                    let Document { apart, plain } = opened.content;
                    sets.extend(apart.into_iter().map(Self::of_data));
                    sets.push(Self::of_commands(plain));
                }
            }
        }
        sets.retain(|set| !set.transcript.is_empty());
        if sets.is_empty() {
            return Err(FileError::new(path, TranscriptError::NoneInFolder));
        }
        Ok(sets)
    }

    fn of_commands(transcript: Transcript) -> Self {
        Self { transcript, data: None }
    }

    fn of_data(ApartCase { case, input, output, line }: ApartCase) -> Self {
        let mut data = input.unwrap_or_default();
        if !data.is_empty() && !data.ends_with('\n') {
            data.push('\n');
        }
        // `tko` writes a case with neither as a form to fill in.
        let output = output.filter(|output| !output.trim().is_empty() || !data.trim().is_empty());
        let exchange = Exchange {
            case: 0,
            starts_case: true,
            starts_afresh: true,
            command: "".into(),
            is_compared: output.is_some(),
            expected: output.unwrap_or_default(),
            line,
        };
        let transcript = Transcript { cases: vec![case], exchanges: vec![exchange] };
        Self { transcript, data: Some(data) }
    }

    /// Every line that a program is fed.
    pub fn input_lines(&self) -> impl Iterator<Item = &str> {
        let commands = self.transcript.exchanges.iter().map(|exchange| &*exchange.command);
        commands.chain(self.data.as_deref()).flat_map(str::lines)
    }

    pub fn has_expectations(&self) -> bool {
        self.transcript.exchanges.iter().any(|exchange| exchange.is_compared)
    }
}
