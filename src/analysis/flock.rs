//! Plays 40-square games side by side, which is twice as fast as one after another.
//!
//! In a single game, the processor cannot guess which square comes next, and each wrong guess costs
//! more than a roll. So all games of the flock walk first, and then those on like squares go on
//! together.

use super::Tally;
use crate::chance::{Chance, Throw};
use crate::game::race::{Event, Position, Square};

/// A set of the flock's games, with a bit for each.
type Games = u64;

const FLOCK: usize = Games::BITS as usize;

pub fn play(start: &Position, games: u64, chance: &mut Chance, tally: &mut Tally) {
    let (mut positions, mut started_at) = ([*start; FLOCK], [0; FLOCK]);
    let (mut ends, mut landings) = ([0; FLOCK], [0; 256]);
    // The flock is always full. Games beyond those that were asked for do not count.
    let mut counted = !Games::MAX.unbounded_shl(games.min(FLOCK as u64) as u32);
    let mut to_start = games.saturating_sub(FLOCK as u64);
    let mut rolls = 0;
    while counted != 0 {
        rolls += 1;
        let quiet = walk(&mut positions, &chance.throws(), &mut ends);
        each(counted, |game| landings[usize::from(ends[game])] += 1);
        let mut on = [0; Square::COUNT];
        each(!quiet, |game| on[Square::at(ends[game]) as usize] |= 1 << game);

        let sink = &mut |_| {};
        each(quiet, |game| positions[game].act(Square::Plain, sink));
        each(on[Square::Magic as usize], |game| positions[game].act(Square::Magic, sink));
        each(on[Square::Surprise as usize], |game| {
            let position = &mut positions[game];
            position.draw(chance.card(position.mover().kind), sink);
        });
        each(on[Square::SendBack as usize], |game| {
            let position = &mut positions[game];
            position.send_back(position.leading_opponent(), sink);
        });
        each(on[Square::Finish as usize], |game| {
            if counted >> game & 1 == 1 {
                tally.count(positions[game].turn(), rolls - started_at[game]);
            }
            (positions[game], started_at[game]) = (*start, rolls);
            match to_start {
                0 => counted &= !(1 << game),
                _ => to_start -= 1,
            }
        });
    }
    tally.landings.iter_mut().zip(landings).for_each(|(sum, more)| *sum += more);
}

/// Walks the mover of each game, notes where, and tells which games are on quiet squares.
fn walk(
    positions: &mut [Position; FLOCK],
    throws: &[Throw; FLOCK],
    ends: &mut [u8; FLOCK],
) -> Games {
    (0..FLOCK).rev().fold(0, |quiet, game| {
        let position = &mut positions[game];
        let here = position.walk(throws[game].dice(position.mover().kind), &mut |event| {
            if let Event::Walked(square) = event {
                ends[game] = square;
            }
        });
        quiet << 1 | Games::from(here.is_quiet())
    })
}

#[inline(always)]
fn each(mut games: Games, mut visit: impl FnMut(usize)) {
    while games != 0 {
        visit(games.trailing_zeros() as usize);
        games &= games - 1;
    }
}
