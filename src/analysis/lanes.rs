//! Plays races side by side, each in a lane.
//!
//! In a single race each roll waits for the one before, and the processor cannot guess which needs
//! the rules. So every lane first takes one roll from the table, without a branch, and then the few
//! that were won or need the rules are dealt with.

use super::outcomes::{Outcomes, Position, settle, settlements};
use super::{Halt, LONG_GAME, LONGEST_GAME, Tally};
use crate::chance::Chance;
use crate::game::Due;
use crate::game::race::Race;

const LANES: usize = 64;

#[derive(Clone, Copy)]
struct Lane {
    position: Position,
    rolls: u32,
}

/// Plays `games` races from `start`, which nobody has won, and adds them to `tally`.
pub fn play(
    table: &Outcomes,
    start: &Race,
    games: u64,
    chance: &mut Chance,
    tally: &mut Tally,
) -> Result<(), Halt> {
    let starts: Vec<Position> = settlements(start).iter().map(Position::of).collect();
    let new_lane = |chance: &mut Chance| Lane { position: chance.pick(&starts), rolls: 0 };
    let mut lanes: Vec<Lane> = (0..games.min(LANES as u64)).map(|_| new_lane(chance)).collect();
    let mut to_start = games - lanes.len() as u64;
    let mut rolls_left = games * LONG_GAME + LONGEST_GAME;
    let (mut race, mut landings) = (start.clone(), [0; 256]);
    let (mut won, mut open) = (List::new(), List::new());

    while !lanes.is_empty() {
        rolls_left = rolls_left.checked_sub(lanes.len() as u64).ok_or(Halt::TooLong)?;
        let mut random = chance.clone();
        for (number, lane) in lanes.iter_mut().enumerate() {
            let outcomes = table.next(&lane.position);
            let roll = random.nearly_below(outcomes.len());
            let outcome = outcomes[roll];
            lane.position.apply(outcome);
            lane.rolls += u32::from(outcome.is_roll);
            landings[usize::from(outcome.landing)] += 1;
            open.push_if(outcome.needs_rules, number, roll);
            won.push_if(outcome.wins, number, roll);
        }
        *chance = random;
        for (number, roll) in open.drain() {
            let position = &mut lanes[number].position;
            table.ask_rules(position, roll, &mut race);
            settle(&mut race, |kind| chance.card(kind));
            *position = Position::of(&race);
            won.push_if(race.due() == Due::Nothing, number, roll);
        }
        if to_start < LANES as u64 {
            // Lanes are about to close, which moves the last one.
            won.entries[..won.length].sort_unstable();
        }
        for (number, _) in won.drain().rev() {
            let Lane { position, rolls } = lanes[number];
            if u64::from(rolls) > LONGEST_GAME {
                return Err(Halt::TooLong);
            }
            tally.count(position.turn(), rolls as usize);
            if to_start == 0 {
                lanes.swap_remove(number);
            } else {
                to_start -= 1;
                lanes[number] = new_lane(chance);
            }
        }
    }
    tally.landings.iter_mut().zip(landings).for_each(|(sum, more)| *sum += more);
    Ok(())
}

/// Lanes with their rolls, in a list that grows without a branch.
struct List {
    entries: [(u8, u8); 2 * LANES],
    length: usize,
}

impl List {
    fn new() -> Self {
        Self { entries: [(0, 0); _], length: 0 }
    }

    fn push_if(&mut self, wanted: bool, lane: usize, roll: usize) {
        self.entries[self.length % (2 * LANES)] = (lane as u8, roll as u8);
        self.length += usize::from(wanted);
    }

    fn drain(&mut self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let entries = &self.entries[..std::mem::take(&mut self.length)];
        entries.iter().map(|&(lane, roll)| (lane.into(), roll.into()))
    }
}
