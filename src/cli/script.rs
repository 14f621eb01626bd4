//! The shell on a pipe or a script file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use super::error::CliError;
use super::options::Options;
use crate::files::FileError;
use crate::render::Page;
use crate::shell::{Access, Next};
use crate::text::Lines;

/// Output is held back until there is this much of it, or the input pauses.
const BATCH_BYTES: usize = 32 * 1024;

/// Runs the script at `path`, where `-` is the standard input.
pub fn run(path: &Path, strict: bool, options: &Options) -> Result<ExitCode, CliError> {
    let mut session = options.session(options.languages, Access::WriteFiles)?;
    let mut lines = open(path).and_then(Lines::new).map_err(FileError::of(path))?;
    while let Some(batch) = lines.next_batch().map_err(FileError::of(path))? {
        for line in batch.lines() {
            let exit_code = match session.echo_and_answer(line) {
                Some(Next::End) => Some(ExitCode::SUCCESS),
                None if strict => Some(ExitCode::FAILURE),
                _ => None,
            };
            if let Some(exit_code) = exit_code {
                print(&mut session.page)?;
                return Ok(exit_code);
            }
            if session.page.text.len() >= BATCH_BYTES {
                print(&mut session.page)?;
            }
        }
        print(&mut session.page)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == "-" { Ok(Box::new(io::stdin())) } else { Ok(Box::new(File::open(path)?)) }
}

/// Empties the page, but leaves it its memory for the next batch.
fn print(page: &mut Page) -> io::Result<()> {
    io::stdout().write_all(page.text.as_bytes())?;
    page.text.clear();
    Ok(())
}
