//! Who plays a guided game, and on what.

use std::collections::BTreeMap;

use super::console::Console;
use crate::game::trap::TRAPS;
use crate::play::{Record, SetUp, Settings, Step};
use crate::shell::{CommandError, Session};

/// All that is needed to start a guided game.
pub struct Lineup {
    pub set_up: SetUp,
    pub settings: Settings,
    /// By seat.
    pub names: BTreeMap<usize, String>,
    pub bots: Vec<usize>,
}

impl Lineup {
    /// The same players again, with the kinds that they started with.
    pub fn of(record: &Record) -> Self {
        let table = record.table();
        Self {
            set_up: SetUp::of(&record.start().game),
            settings: Settings::of(&table.game),
            names: table.names.clone(),
            bots: (0..table.game.seats()).filter(|&seat| table.is_bot(seat)).collect(),
        }
    }

    /// Starts the game in the place of the present one.
    pub fn start(&self, console: &mut Console) {
        console.autosave.new_game();
        if let Err(error) = self.seat(&mut console.session) {
            console.session.fail(&error);
        }
    }

    fn seat(&self, session: &mut Session) -> Result<(), CommandError> {
        session.start(&self.set_up, &self.settings, self.names.clone())?;
        if let SetUp::Trap { .. } = self.set_up {
            for _ in 0..TRAPS {
                session.obey(Step::AddTrap.into())?;
            }
        }
        // The first seat goes last, because a computer player there moves at once.
        for &seat in self.bots.iter().rev() {
            session.obey(Step::Bot { seat: seat as u8, on: true }.into())?;
        }
        if let Some(record) = &mut session.record {
            record.make_guided();
        }
        Ok(())
    }
}
