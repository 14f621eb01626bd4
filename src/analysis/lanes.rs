//! Plays races side by side, each in a lane.
//!
//! In a single race each roll waits for the one before, and the processor cannot guess how it ends.
//! So every lane first takes one roll without a branch, and then those that end alike go on
//! together.

use std::num::NonZeroU64;

use super::outcomes::{End, Outcome, Outcomes};
use super::position::Position;
use super::{AnalysisError, LONG_GAME, Tally};
use crate::chance::{Chance, Draw};
use crate::game::race::Race;

/// A simulation gives up if one race lasts more rolls than this.
const LONGEST_GAME: u64 = 200_000;

/// A set of lanes, with a bit for each.
type LaneSet = u64;

const LAST_LANE: usize = LaneSet::BITS as usize - 1;

#[derive(Clone, Copy)]
struct Lane {
    position: Position,
    rolls: u32,
    /// The outcome of its latest roll.
    latest: Outcome,
}

impl Lane {
    #[inline]
    fn roll(&mut self, outcomes: &Outcomes, draw: Draw) -> Outcome {
        let rolls = outcomes.rolls(&self.position);
        self.rolls += u32::from(rolls > 0);
        outcomes.outcome(&self.position, draw.below(rolls))
    }

    /// Gives 1 if there is more to do.
    #[inline]
    fn take(&mut self, outcome: Outcome) -> LaneSet {
        self.position.apply(outcome.change);
        self.latest = outcome;
        LaneSet::from(outcome.end != End::Done)
    }
}

/// The lanes whose latest roll needs more work, by what it needs.
struct Unfinished {
    won: LaneSet,
    draw_card: LaneSet,
    meet_opponent: LaneSet,
}

/// Plays `games` races from `start`, which nobody has won, and adds them to `tally`.
pub fn play(
    outcomes: &Outcomes,
    start: &Race,
    games: u64,
    chance: &mut Chance,
    tally: &mut Tally,
) -> Result<(), AnalysisError> {
    let starts: Vec<Lane> = Position::all_of(start)
        .into_iter()
        .map(|position| Lane { position, rolls: 0, latest: outcomes.outcome(&position, 0) })
        .collect();
    let mut lanes: Vec<Lane> =
        (0..games).take(LAST_LANE + 1).map(|_| any(&starts, chance)).collect();
    let mut games_to_start = games - lanes.len() as u64;
    let mut rolls_left = games * LONG_GAME + LONGEST_GAME;
    // The array has room for every `u8`, so counting needs no bounds check and `NOWHERE` no branch.
    let mut landings = [0; 256];

    while !lanes.is_empty() {
        rolls_left = rolls_left.checked_sub(lanes.len() as u64).ok_or(AnalysisError::TooLong)?;
        let unfinished = roll_all(outcomes, &mut lanes, chance);
        let unfinished = sort_out(&lanes, unfinished);
        for lane in &lanes {
            landings[usize::from(lane.latest.landing)] += 1;
        }
        for number in members(unfinished.draw_card) {
            let lane = &mut lanes[number];
            lane.position.apply(any(outcomes.cards(lane.latest), chance));
        }
        for number in members(unfinished.meet_opponent) {
            let lane = &mut lanes[number];
            outcomes.meet(&mut lane.position, lane.latest);
        }
        // From the last, so that closing a lane moves none of the rest.
        for number in members(unfinished.won.reverse_bits()).map(|number| LAST_LANE - number) {
            let Lane { position, rolls, .. } = lanes[number];
            if u64::from(rolls) > LONGEST_GAME {
                return Err(AnalysisError::TooLong);
            }
            tally.count(position.turn(), rolls as usize);
            if games_to_start == 0 {
                lanes.swap_remove(number);
            } else {
                games_to_start -= 1;
                lanes[number] = any(&starts, chance);
            }
        }
    }
    for (sum, more) in tally.landings.iter_mut().zip(landings) {
        *sum += more;
    }
    Ok(())
}

/// Takes one roll in every lane, and tells in which there is more to do.
// Inlined into its caller, this loop runs out of registers.
#[inline(never)]
fn roll_all(outcomes: &Outcomes, lanes: &mut [Lane], chance: &mut Chance) -> LaneSet {
    // A copy of the generator can stay in the processor's registers.
    let mut copy = chance.clone();
    let mut unfinished = 0;
    // Two lanes at a time share a draw of the generator, and neither waits for the other's move.
    let (odd_one, pairs) = lanes.as_rchunks_mut();
    for [first, second] in pairs.iter_mut().rev() {
        let draws = copy.two_draws();
        let of_first = first.roll(outcomes, draws[0]);
        let of_second = second.roll(outcomes, draws[1]);
        unfinished = unfinished << 2 | second.take(of_second) << 1 | first.take(of_first);
    }
    for lane in odd_one {
        let outcome = lane.roll(outcomes, copy.two_draws()[0]);
        unfinished = unfinished << 1 | lane.take(outcome);
    }
    *chance = copy;
    unfinished
}

fn sort_out(lanes: &[Lane], unfinished: LaneSet) -> Unfinished {
    let mut won = 0;
    let mut draw_card = 0;
    for number in members(unfinished) {
        let end = lanes[number].latest.end;
        won |= LaneSet::from(end == End::Won) << number;
        draw_card |= LaneSet::from(end == End::Card) << number;
    }
    Unfinished { won, draw_card, meet_opponent: unfinished & !won & !draw_card }
}

/// The lanes of a set, from the first.
fn members(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = NonZeroU64::new(lanes)?.trailing_zeros();
        lanes &= lanes - 1;
        Some(first as usize)
    })
}

fn any<T: Copy>(options: &[T], chance: &mut Chance) -> T {
    match options {
        [only] => *only,
        _ => options[chance.nearly_below(options.len())],
    }
}
