//! A case as two files: `NAME.in` with the input, and `NAME.sol` with the output.

use std::path::{Path, PathBuf};

use super::document::Document;
use super::reader::Reader;
use crate::files::{self, FileError};

pub struct Pair {
    pub input: PathBuf,
    pub output: PathBuf,
}

impl Pair {
    /// The pair that `path` is one half of, if the other half is there.
    pub fn of(path: &Path) -> Option<Self> {
        match &*files::extension(path) {
            "in" => Some(Self { input: path.into(), output: sibling(path, "sol")? }),
            "sol" => Some(Self { input: sibling(path, "in")?, output: path.into() }),
            _ => None,
        }
    }

    /// Reads both halves. The one at `known_path` has been read already, and holds `known_text`.
    pub(super) fn read(&self, known_path: &Path, known_text: &str) -> Result<Document, FileError> {
        let other_path = if self.input == known_path { &self.output } else { &self.input };
        let other_text = files::read_regular(other_path, files::MAX_MIB)?;
        let input = if self.input == known_path { known_text } else { &other_text };
        let output = if self.output == known_path { known_text } else { &other_text };

        let mut reader = Reader::new(&self.input, input)?;
        // A report points at the expected lines, and those are in the `.sol`.
        reader.file = self.output.as_path().into();
        let name = self.output.file_stem().unwrap_or_default().to_string_lossy();
        reader.add(&name, Ok(input), Some(output), 1);
        reader.finish()
    }
}

fn sibling(path: &Path, extension: &str) -> Option<PathBuf> {
    let spellings = [extension.to_owned(), extension.to_uppercase()];
    spellings
        .into_iter()
        .map(|extension| path.with_extension(extension))
        .find(|path| path.is_file())
}
