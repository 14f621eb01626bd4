//! The shell on a pipe or a script file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use super::error::CliError;
use super::options::Options;
use crate::files::FileError;
use crate::shell::Access;
use crate::text::Lines;
use crate::transcript::{Stream, StreamEnd};

/// Output is held back until there is this much of it, or the input pauses.
const BATCH_BYTES: usize = 32 * 1024;

/// Runs the script at `path`, where `-` is the standard input.
pub fn run(path: &Path, strict: bool, options: &Options) -> Result<ExitCode, CliError> {
    let mut stream = Stream::new(options.session(options.languages, Access::WriteFiles)?, strict);
    let end = feed(&mut stream, path)?;
    stream.print(&mut io::stdout())?;
    Ok(if end == StreamEnd::Success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn feed(stream: &mut Stream, path: &Path) -> Result<StreamEnd, CliError> {
    let mut lines = open(path).and_then(Lines::new).map_err(FileError::of(path))?;
    while let Some(batch) = lines.next_batch().map_err(FileError::of(path))? {
        for line in batch.lines() {
            if let Some(end) = stream.take(line) {
                return Ok(end);
            }
            if stream.unprinted_bytes() >= BATCH_BYTES {
                stream.print(&mut io::stdout())?;
            }
        }
        stream.print(&mut io::stdout())?;
    }
    Ok(stream.at_end_of_input())
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == "-" { Ok(Box::new(io::stdin())) } else { Ok(Box::new(File::open(path)?)) }
}
