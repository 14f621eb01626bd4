//! `tabuleiro simulate`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::args::Simulate;
use super::{Common, Failure};
use crate::analysis::Plan;
use crate::narration::Page;
use crate::play::Table;
use crate::shell::{Access, Next, Session, save};
use crate::text::{Encoding, file};
use crate::{interrupt, terminal};

pub fn run(args: &Simulate, common: &Common) -> Result<ExitCode, Failure> {
    let (seed, mut page) = (common.args.seed.unwrap_or(0), Page::new(common.languages));
    let session = Session::with(seed, common.languages, common.settings.clone(), Access::Read);
    let table = final_position(&args.script, session)?;
    let mut plan = Plan { seed, ..Plan::new(args.games) };
    plan.threads = args.threads.map_or(plan.threads, |threads| threads as usize);
    interrupt::catch_ctrl_c()?;
    let tally = terminal::simulate(&table.game, plan).map_err(Failure::Halted)?;
    if args.json {
        page.simulation_json(&table.game, &tally);
    } else if args.csv {
        page.simulation_csv(&table.game, &tally);
    } else {
        page.simulation(&table, &tally, plan.games);
    }
    io::stdout().write_all(page.text.as_bytes())?;
    Ok(ExitCode::from(if tally.games() < plan.games { interrupt::EXIT_CODE } else { 0 }))
}

/// Where a save or a script ends. A refused line is an error, as it leaves another position than was meant.
fn final_position(path: &Path, mut session: Session) -> Result<Table, file::Error> {
    let bytes = if path == "-" {
        file::read_stream(io::stdin(), path, file::MAX_MIB)?
    } else {
        file::read_bytes(path, file::MAX_MIB)?
    };
    let (text, _) = Encoding::decode(&bytes);
    if save::is_save(&text) {
        return Ok(save::parse(path, &text)?.table().clone());
    }
    for (line, number) in text.lines().zip(1..) {
        session.page().text.clear();
        if session.execute(line).map_err(|refusal| file::Error::at(path, number, refusal))?
            == Next::End
        {
            break;
        }
    }
    let table = session.record().map(|record| record.table().clone());
    table.ok_or_else(|| file::Error::new(path, Failure::NoGameInScript))
}
