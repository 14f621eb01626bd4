//! Who plays a guided game, and on what.

use std::collections::BTreeMap;

use super::Person;
use crate::game::race::Colour;
use crate::game::trap::TRAPS;
use crate::play::{Entrant, Record, SetUp, Settings, Step};

/// All that is needed to start a guided game.
pub struct Lineup {
    pub set_up: SetUp,
    pub settings: Settings,
    /// By seat.
    pub names: BTreeMap<usize, String>,
    pub bots: Vec<usize>,
}

impl Lineup {
    /// A race in which a person plays first, and the computer has the other seats.
    pub fn quick(players: usize, settings: &Settings) -> Self {
        let entrants = Colour::ALL[..players].iter().map(|&colour| Entrant { colour, kind: None });
        Self {
            set_up: SetUp::Race(entrants.collect()),
            settings: settings.clone(),
            names: BTreeMap::new(),
            bots: (1..players).collect(),
        }
    }

    /// A race of these `people`. Somebody who is alone plays against the computer.
    pub fn of_people(people: &[Person], settings: &Settings) -> Self {
        let mut colours: Vec<Colour> = people.iter().map(|person| person.colour).collect();
        if let [only] = colours[..] {
            colours.extend(Colour::ALL.into_iter().find(|&colour| colour != only));
        }
        let entrants = colours.iter().map(|&colour| Entrant { colour, kind: None });
        Self {
            set_up: SetUp::Race(entrants.collect()),
            settings: settings.clone(),
            names: people.iter().map(|person| person.name.clone()).enumerate().collect(),
            bots: (people.len()..colours.len()).collect(),
        }
    }

    /// The same players again, each a seat further up, so that the next one starts. The kinds stay
    /// with the seats, and so go round too.
    pub fn for_a_rematch(record: &Record) -> Self {
        let table = record.table();
        let seats = table.game.seats();
        let next_seat = |seat: usize| (seat + seats - 1) % seats;
        let mut set_up = SetUp::of(&record.start().game);
        if let SetUp::Race(entrants) = &mut set_up {
            for (seat, entrant) in entrants.clone().into_iter().enumerate() {
                entrants[next_seat(seat)].colour = entrant.colour;
            }
        }
        let mut bots: Vec<usize> =
            (0..seats).filter(|&seat| table.is_bot(seat)).map(next_seat).collect();
        bots.sort_unstable();
        let names = table.names.iter().map(|(&seat, name)| (next_seat(seat), name.clone()));
        Self { set_up, settings: Settings::of(&table.game), names: names.collect(), bots }
    }

    /// The steps that place the traps and seat the computer. The first seat goes last.
    pub(super) fn steps(&self) -> Vec<Step> {
        let mut steps = match self.set_up {
            SetUp::Trap { .. } => vec![Step::AddTrap; TRAPS],
            SetUp::Race(_) => Vec::new(),
        };
        steps.extend(self.bots.iter().rev().map(|&seat| Step::Bot { seat: seat as u8, on: true }));
        steps
    }
}
