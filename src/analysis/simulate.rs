//! Plays many games from one position, on many threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::outcomes::Outcomes;
use super::trap_game::Successors;
use super::{AnalysisError, Tally, lanes};
use crate::chance::Chance;
use crate::game::Game;
use crate::game::race::Race;
use crate::game::trap::Board;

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
        let threads = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { games, seed: 0, threads }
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
) -> Result<Tally, AnalysisError> {
    let engine = Engine::new(game);
    let batch_size = batch_size(game);
    let batches = plan.games.div_ceil(batch_size);
    let is_stopped = AtomicBool::new(false);

    let tallies =
        (0..batches).into_par_iter().take_any_while(|_| !is_stopped.load(Relaxed)).try_fold(
            || Tally::new(game),
            |mut tally, batch| {
                let games = batch_size.min(plan.games - batch * batch_size);
                engine.play(games, &mut Chance::stream(plan.seed, batch), &mut tally)?;
                is_stopped.fetch_or(!go_on(games), Relaxed);
                Ok(tally)
            },
        );
    in_pool(batches.min(plan.threads as u64) as usize, || {
        tallies.try_reduce(|| Tally::new(game), |one, other| Ok(one.merge(other)))
    })
}

/// The games that make a few milliseconds of work on this board.
fn batch_size(game: &Game) -> u64 {
    let work_per_game = game.seats() as u64 * u64::from(game.last_square().max(40));
    (1_000_000 / work_per_game).max(1)
}

/// Does `work` on so many threads or, if the system refuses them, on one for each core.
fn in_pool<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

/// A starting position, with the table that plays games from it.
enum Engine<'a> {
    Over { winner: usize },
    Trap(&'a Board, Successors),
    Race(&'a Race, Outcomes),
}

impl<'a> Engine<'a> {
    fn new(game: &'a Game) -> Self {
        match game {
            _ if game.is_over() => Self::Over { winner: game.turn() },
            Game::Trap(board) => Self::Trap(board, Successors::new(board)),
            Game::Race(race) => Self::Race(race, Outcomes::new(race)),
        }
    }

    fn play(
        &self,
        games: u64,
        chance: &mut Chance,
        tally: &mut Tally,
    ) -> Result<(), AnalysisError> {
        match self {
            Self::Over { winner } => (0..games).for_each(|_| tally.count(*winner, 0)),
            Self::Trap(board, successors) => successors.play(board, games, chance, tally),
            Self::Race(race, outcomes) => lanes::play(outcomes, race, games, chance, tally)?,
        }
        Ok(())
    }
}
