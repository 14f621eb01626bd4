//! The shell on a pipe or a script file.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use super::Failure;
use crate::shell::{Next, Session};
use crate::text::{Lines, file};

/// Output is held back until there is this much of it, or the input pauses.
const BATCH: usize = 32 * 1024;

/// The script at `path`, where `-` is the standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read>, file::Error> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(std::fs::File::open(path).map_err(|error| file::Error::new(path, error))?))
}

pub fn run(mut session: Session, path: &Path, strict: bool) -> Result<ExitCode, Failure> {
    let unreadable = |error| file::Error::new(path, error);
    let mut lines = Lines::new(open(path)?).map_err(unreadable)?;
    let mut stdout = io::stdout().lock();
    let code = loop {
        let text = &mut session.page.text;
        if text.len() >= BATCH || lines.may_wait() {
            stdout.write_all(text.as_bytes())?;
            text.clear();
        }
        let Some(line) = lines.next().map_err(unreadable)? else { break ExitCode::SUCCESS };
        match session.echo_and_answer(&line) {
            Some(Next::End) => break ExitCode::SUCCESS,
            None if strict => break ExitCode::FAILURE,
            _ => {}
        }
    };
    stdout.write_all(session.page.text.as_bytes())?;
    Ok(code)
}
