//! Plays many games from one position, on many threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use super::outcomes::Outcomes;
use super::trap::Successors;
use super::{Halt, Tally, lanes};
use crate::chance::Chance;
use crate::game::Game;

pub const MAX_GAMES: u64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
}

impl Plan {
    /// Seed 0, on every core.
    pub fn new(games: u64) -> Self {
        Self {
            games,
            seed: 0,
            threads: thread::available_parallelism().map_or(1, NonZeroUsize::get),
        }
    }
}

/// Plays the games in batches. `go_on` hears the size of each finished batch, and can stop the run.
///
/// A batch's size and dice depend only on the game, the seed and its number. So the tally does not
/// depend on which thread plays it.
pub fn simulate(
    game: &Game,
    plan: Plan,
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Tally, Halt> {
    // A few milliseconds of work on any board.
    let batch = (1_000_000 / (game.seats() as u64 * u64::from(game.last_square().max(40)))).max(1);
    let batches = plan.games.div_ceil(batch);
    let (play, next) = (player(game), AtomicU64::new(0));
    let work = || {
        let mut tally = Tally::new(game);
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= batches {
                return Ok(tally);
            }
            let games = batch.min(plan.games - number * batch);
            play(games, &mut Chance::stream(plan.seed, number), &mut tally)
                .inspect_err(|_| next.store(batches, Ordering::Relaxed))?;
            if !go_on(games) {
                return Ok(tally);
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others take its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..batches.min(plan.threads as u64)).map_while(spawn).collect();
        helpers.into_iter().try_fold(work()?, |sum, helper| {
            Ok(sum.merge(helper.join().expect("a simulation does not panic")?))
        })
    })
}

/// Plays so many games, and adds them to a tally.
type PlayBatch<'a> = Box<dyn Fn(u64, &mut Chance, &mut Tally) -> Result<(), Halt> + Sync + 'a>;

fn player(game: &Game) -> PlayBatch<'_> {
    match game {
        _ if game.is_over() => Box::new(|games, _, tally| {
            (0..games).for_each(|_| tally.count(game.turn(), 0));
            Ok(())
        }),
        Game::Trap(board) => {
            let steps = Successors::new(board);
            Box::new(move |games, chance, tally| {
                steps.play(board, games, chance, tally);
                Ok(())
            })
        }
        Game::Race(race) => {
            let table = Outcomes::new(race);
            Box::new(move |games, chance, tally| lanes::play(&table, race, games, chance, tally))
        }
    }
}
