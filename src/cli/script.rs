//! The shell on a pipe or a script file.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::error::CliError;
use super::input::{Arrival, Input};
use super::language::lang;
use super::options::Options;
use super::replay::exit_code;
use crate::files::FileError;
use crate::interrupt::{self, Hold};
use crate::messages::replay as words;
use crate::process::RunError;
use crate::shell::Access;
use crate::transcript::{Piped, Verdict};

/// Output is held back until there is this much of it, or the input pauses.
const BATCH_BYTES: usize = 32 * 1024;

/// Runs the script or the transcript at `path`, where `-` is the standard input.
pub fn run(path: &Path, strict: bool, options: &Options) -> Result<ExitCode, CliError> {
    let name = if path == "-" { Path::new(words::standard_input().as_str(lang())) } else { path };
    let mut piped = Piped::new(&options.session(options.languages, Access::Nothing)?, name, strict);
    let mut hold = None;
    match feed(&mut piped, path, &mut hold) {
        // A closed pipe ends a script quietly, but a test that was cut short has not passed.
        Err(CliError::Run(RunError::BrokenPipe)) if piped.is_transcript() => {
            return Ok(ExitCode::FAILURE);
        }
        outcome => outcome?,
    }
    let verdict = piped.finish(interrupt::caught());
    let printed = print(&mut piped);
    match verdict {
        Verdict::Script { was_stopped_by_a_refusal } => {
            printed?;
            Ok(ExitCode::from(u8::from(was_stopped_by_a_refusal)))
        }
        Verdict::Transcript(score) => {
            writeln!(io::stderr(), "{}", score.summary(lang())).ok();
            Ok(exit_code(&score))
        }
    }
}

/// Ctrl-C ends a script at once. A transcript takes a `hold` on it, to print its totals first.
fn feed(piped: &mut Piped, path: &Path, hold: &mut Option<Hold>) -> Result<(), CliError> {
    let input = Input::open(path).map_err(FileError::of(path))?;
    while !piped.has_read_enough() && !interrupt::caught() {
        let lines = match input.next().map_err(FileError::of(path))? {
            Arrival::Lines(lines) => lines,
            Arrival::Pause if !piped.ends_at_a_pause() => continue,
            Arrival::Pause | Arrival::End => break,
        };
        for line in lines.lines() {
            piped.take(line);
            if piped.is_transcript() && hold.is_none() {
                *hold = Some(Hold::new()?);
            }
            if hold.is_some() && interrupt::caught() {
                break;
            }
            if piped.unprinted().len() >= BATCH_BYTES {
                print(piped)?;
            }
        }
        print(piped)?;
    }
    Ok(())
}

fn print(piped: &mut Piped) -> io::Result<()> {
    io::stdout().write_all(piped.unprinted().as_bytes())?;
    piped.unprinted().clear();
    Ok(())
}
