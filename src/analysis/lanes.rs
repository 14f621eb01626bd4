//! Plays races side by side, each in a lane.
//!
//! In a single race each roll waits for the one before, and the processor cannot guess how it ends.
//! So every lane first takes one roll without a branch, and then those that end alike go on
//! together.

use super::outcomes::{End, Outcome, Outcomes};
use super::position::Position;
use super::{AnalysisError, LONG_GAME, Tally};
use crate::chance::Chance;
use crate::game::race::Race;

/// A simulation gives up if one race lasts more rolls than this.
const LONGEST_GAME: u64 = 200_000;

/// A set of lanes, with a bit for each.
type LaneSet = u64;

const MOST_LANES: u64 = LaneSet::BITS as u64;

#[derive(Clone, Copy)]
struct Lane {
    position: Position,
    rolls: u32,
    /// The outcome of its latest roll.
    latest: Outcome,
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
    let mut lanes: Vec<Lane> = (0..games.min(MOST_LANES)).map(|_| any(&starts, chance)).collect();
    let mut games_to_start = games - lanes.len() as u64;
    let mut rolls_left = games * LONG_GAME + LONGEST_GAME;
    // It has room for every `u8`, so counting needs no bounds check and `NOWHERE` no branch.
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
        for number in members(unfinished.won) {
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
    for lane in lanes.iter_mut().rev() {
        let rolls = outcomes.rolls(&lane.position);
        let outcome = outcomes.outcome(&lane.position, copy.nearly_below(rolls));
        lane.position.apply(outcome.change);
        lane.rolls += u32::from(rolls > 0);
        lane.latest = outcome;
        unfinished = unfinished << 1 | LaneSet::from(outcome.end != End::Done);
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

/// The lanes of a set, from the last, so that closing one moves none of the rest.
fn members(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let last = lanes.checked_ilog2()?;
        lanes ^= 1 << last;
        Some(last as usize)
    })
}

fn any<T: Copy>(options: &[T], chance: &mut Chance) -> T {
    options[chance.nearly_below(options.len())]
}
