//! Plays many games from one position, on many threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use super::{Tally, flock};
use crate::chance::Chance;
use crate::game::race::Position;
use crate::game::trap::{self, Board};
use crate::game::{Due, Game};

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
pub fn simulate(game: &Game, plan: Plan, go_on: &(dyn Fn(u64) -> bool + Sync)) -> Tally {
    // A few milliseconds of work on any board.
    let batch = (1_000_000 / (game.seats() as u64 * u64::from(game.last_square().max(40)))).max(1);
    let batches = plan.games.div_ceil(batch);
    let next = AtomicU64::new(0);
    let work = || {
        let mut tally = Tally::new(game);
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= batches {
                return tally;
            }
            let games = batch.min(plan.games - number * batch);
            let chance = Chance::stream(plan.seed, number);
            match game {
                Game::Trap(board) => play_trap(board, games, chance, &mut tally),
                Game::Race(race) => play_race(race.position(), games, chance, &mut tally),
            }
            if !go_on(games) {
                return tally;
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others take its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..batches.min(plan.threads as u64)).map_while(spawn).collect();
        let own = work();
        helpers
            .into_iter()
            .map(|helper| helper.join().expect("a simulation does not panic"))
            .fold(own, Tally::merge)
    })
}

fn play_trap(start: &Board, games: u64, mut chance: Chance, tally: &mut Tally) {
    for _ in 0..games {
        let (mut board, mut rolls) = (start.clone(), 0);
        let mut sink = |event| {
            if let trap::Event::Walked(square) = event {
                tally.landings[square as usize] += 1;
            }
        };
        while board.is_running() && board.roll_dice(chance.d20(), &mut sink).is_ok() {
            rolls += 1;
        }
        tally.count(board.turn(), rolls);
    }
}

fn play_race(start: &Position, games: u64, mut chance: Chance, tally: &mut Tally) {
    // A flock starts with a roll, so what else is due comes first.
    let (mut ready, sink) = (*start, &mut |_| {});
    match start.due() {
        Due::Nothing => (0..games).for_each(|_| tally.count(start.turn(), 0)),
        Due::Roll => flock::play(start, games, &mut chance, tally),
        Due::Choice => {
            ready.send_back(start.leading_opponent(), sink);
            flock::play(&ready, games, &mut chance, tally);
        }
        Due::Card => {
            let kind = start.mover().kind;
            let [first, second] = kind.cards();
            let firsts = (0..games).filter(|_| chance.card(kind) == first).count() as u64;
            for (card, games) in [(first, firsts), (second, games - firsts)] {
                ready = *start;
                ready.draw(card, sink);
                flock::play(&ready, games, &mut chance, tally);
            }
        }
    }
}
