//! Plays races side by side, each in a lane.
//!
//! In a single race each roll waits for the one before, and the processor cannot guess how it ends.
//! So every lane first takes one roll without a branch, and then those that end alike go on together.

use super::outcomes::{End, Outcome, Outcomes, Position};
use super::{Halt, LONG_GAME, LONGEST_GAME, Tally};
use crate::chance::Chance;
use crate::game::race::Race;

/// A set of lanes, with a bit for each.
type Lanes = u64;

const LANES: u64 = Lanes::BITS as u64;

#[derive(Clone, Copy)]
struct Lane {
    position: Position,
    rolls: u32,
    latest: Outcome,
}

/// Plays `games` races from `start`, which nobody has won, and adds them to `tally`.
pub fn play(
    table: &Outcomes,
    start: &Race,
    games: u64,
    chance: &mut Chance,
    tally: &mut Tally,
) -> Result<(), Halt> {
    let lane = |position| Lane { position, rolls: 0, latest: table.outcome(&position, 0) };
    let starts: Vec<Lane> = Position::all_of(start).into_iter().map(lane).collect();
    let new_lane = |chance: &mut Chance| starts[chance.nearly_below(starts.len())];
    let mut lanes: Vec<Lane> = (0..games.min(LANES)).map(|_| new_lane(chance)).collect();
    let mut to_start = games - lanes.len() as u64;
    let mut rolls_left = games * LONG_GAME + LONGEST_GAME;
    let mut landings = [0; 256];

    while !lanes.is_empty() {
        rolls_left = rolls_left.checked_sub(lanes.len() as u64).ok_or(Halt::TooLong)?;
        let unfinished = roll_all(table, &mut lanes, chance);
        lanes.iter().for_each(|lane| landings[usize::from(lane.latest.landing)] += 1);
        let (mut won, mut cards) = (0, 0);
        for number in each(unfinished) {
            won |= Lanes::from(lanes[number].latest.end == End::Won) << number;
            cards |= Lanes::from(lanes[number].latest.end == End::Card) << number;
        }
        for number in each(cards) {
            let lane = &mut lanes[number];
            let cards = table.cards(lane.latest);
            lane.position.apply(cards[chance.nearly_below(cards.len())]);
        }
        for number in each(unfinished & !won & !cards) {
            let lane = &mut lanes[number];
            table.meet(&mut lane.position, lane.latest);
        }
        for number in each(won) {
            let Lane { position, rolls, .. } = lanes[number];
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

/// Takes one outcome in every lane, and tells in which there is more to do.
#[inline(never)]
fn roll_all(table: &Outcomes, lanes: &mut [Lane], chance: &mut Chance) -> Lanes {
    // A copy of the generator can stay in the processor's registers.
    let mut copy = chance.clone();
    let unfinished = lanes.iter_mut().rev().fold(0, |unfinished, lane| {
        let rolls = table.rolls(&lane.position);
        let outcome = table.outcome(&lane.position, copy.nearly_below(rolls));
        lane.position.apply(outcome.change);
        lane.rolls += u32::from(rolls > 0);
        lane.latest = outcome;
        unfinished << 1 | Lanes::from(outcome.end != End::Done)
    });
    *chance = copy;
    unfinished
}

/// The lanes of a set, from the last, so that closing one moves none of the rest.
fn each(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let last = lanes.checked_ilog2()?;
        lanes ^= 1 << last;
        Some(last as usize)
    })
}
