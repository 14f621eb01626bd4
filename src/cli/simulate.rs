//! `tabuleiro simulate`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::args::Simulate;
use super::{Failure, INTERRUPTED};
use crate::analysis::Plan;
use crate::game::Game;
use crate::narration::Page;
use crate::shell::{Access, Next, Session, save};
use crate::text::file::{self, Form};
use crate::{interrupt, terminal};

pub fn run(args: &Simulate, seed: u64, mut page: Page) -> Result<ExitCode, Failure> {
    let game = final_position(&args.script, Session::with(seed, page.lang, Access::Read))?;
    let mut plan = Plan { seed, ..Plan::new(args.games) };
    plan.threads = args.threads.map_or(plan.threads, usize::from);
    interrupt::catch(interrupt::CTRL_C)?;
    let tally =
        terminal::simulate(&game, plan).map_err(|_| Failure::Usage("the games are too long"))?;
    if args.json {
        page.simulation_json(&game, &tally);
    } else if args.csv {
        page.simulation_csv(&game, &tally);
    } else {
        page.simulation(&game, &tally, plan.games);
    }
    io::stdout().write_all(page.text.as_bytes())?;
    Ok(ExitCode::from(if tally.games() < plan.games { INTERRUPTED } else { 0 }))
}

/// Where a save or a script ends. A refused line is an error, as it leaves another position than was meant.
fn final_position(path: &Path, mut session: Session) -> Result<Game, file::Error> {
    let bytes =
        if path == "-" { file::read_stream(io::stdin(), path)? } else { file::read_bytes(path)? };
    let (text, _) = Form::decode(&bytes);
    if save::is_save(&text) {
        return Ok(save::parse(path, &text)?.game().clone());
    }
    for (line, number) in text.lines().zip(1..) {
        session.page.text.clear();
        if session.execute(line).map_err(|refusal| file::Error::at(path, number, refusal))?
            == Next::End
        {
            break;
        }
    }
    session
        .game()
        .cloned()
        .ok_or_else(|| file::Error::new(path, "the script starts no game; it needs an `init`"))
}
