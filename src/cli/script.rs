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
fn open(path: &Path) -> Result<Box<dyn Read>, file::Error> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(std::fs::File::open(path).map_err(file::Error::of(path))?))
}

pub fn run(mut session: Session, path: &Path, strict: bool) -> Result<ExitCode, Failure> {
    let unreadable = &file::Error::of(path);
    let mut lines = Lines::new(open(path)?).map_err(unreadable)?;
    let mut stdout = io::stdout().lock();
    let mut print =
        |session: &mut Session| stdout.write_all(session.page().text.drain(..).as_str().as_bytes());
    while let Some(text) = lines.next().map_err(unreadable)? {
        for line in text.lines() {
            match session.echo_and_answer(line) {
                Some(Next::End) => return Ok(print(&mut session).map(|()| ExitCode::SUCCESS)?),
                None if strict => return Ok(print(&mut session).map(|()| ExitCode::FAILURE)?),
                _ if session.page().text.len() >= BATCH => print(&mut session)?,
                _ => {}
            }
        }
        print(&mut session)?;
    }
    Ok(ExitCode::SUCCESS)
}
