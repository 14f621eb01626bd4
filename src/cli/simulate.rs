//! `tabuleiro simulate`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::args::Simulate;
use super::error::CliError;
use super::options::Options;
use crate::analysis::Plan;
use crate::files::{self, FileError};
use crate::interrupt;
use crate::play::Record;
use crate::progress::Progress;
use crate::render;
use crate::shell::{Access, Next, Session, save};
use crate::text::decode;

pub fn run(args: &Simulate, options: &Options) -> Result<ExitCode, CliError> {
    let record = game_in(&args.script, options)?;
    let mut plan = Plan::new(args.games);
    plan.seed = options.fixed_seed();
    if let Some(threads) = args.threads {
        plan.threads = threads as usize;
    }
    interrupt::catch_ctrl_c()?;
    let tally = Progress::new(true).simulate(record.game(), plan)?;

    let mut page = options.page();
    if args.json {
        render::data::simulation_json(&mut page, record.game(), &tally);
    } else if args.csv {
        render::data::simulation_csv(&mut page, record.game(), &tally);
    } else {
        render::odds::simulation(&mut page, record.table(), &tally, plan.games);
    }
    anstream::stdout().write_all(page.into_text().as_bytes())?;

    let was_interrupted = tally.games() < plan.games;
    Ok(if was_interrupted { ExitCode::from(interrupt::EXIT_CODE) } else { ExitCode::SUCCESS })
}

/// The game with which a save or a script ends.
fn game_in(path: &Path, options: &Options) -> Result<Record, FileError> {
    let bytes = if path == "-" {
        files::read_stream(io::stdin(), path, files::MAX_MIB)?
    } else {
        files::read_bytes(path, files::MAX_MIB)?
    };
    let text = decode(&bytes);
    if save::is_save(&text) {
        return save::parse(path, &text);
    }

    let settings = options.settings.clone();
    let mut session =
        Session::with(options.fixed_seed(), options.languages, settings, Access::ReadFiles);
    for (line, number) in text.lines().zip(1..) {
        // A refused line is an error, as it would leave another position than was meant.
        let reply = session.execute(line).map_err(|error| FileError::at(path, number, error))?;
        if reply.next == Next::End {
            break;
        }
    }
    session
        .record()
        .cloned()
        .ok_or_else(|| FileError::new(path, crate::messages::cli::no_game_in_script()))
}
