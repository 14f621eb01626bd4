//! Exact odds and simulation for the trap game.
//!
//! Pieces never affect each other, so a table of what each roll does to one piece says it all.

use std::ops::Range;

use super::{AnalysisError, Odds, Share, Tally, Watcher};
use crate::chance::Chance;
use crate::game::trap::{Board, D20, Player};

/// A chance of finishing on a given turn that is below this counts as none.
const NEGLIGIBLE: f64 = 1e-20;

/// The turns stop when the game is less likely than this to be still going.
const UNDECIDED: f64 = 1e-13;

/// The odds of `board`, which nobody has won.
pub fn odds(board: &Board, watcher: &dyn Watcher) -> Result<Odds, AnalysisError> {
    let successors = Successors::new(board);
    let can_win = successors.who_can_win(board);
    if can_win.iter().filter(|&&can_win| can_win).count() == 1 {
        return Ok(Odds::exact(can_win.into_iter().map(Share::certain).collect()));
    }
    let mut shares = Vec::new();
    for (win, can_win) in successors.chances(board, watcher)?.into_iter().zip(can_win) {
        shares.push(if can_win { Share::exact(win) } else { Share::certain(false) });
    }
    Ok(Odds::exact(shares))
}

/// What each roll does to one piece.
pub struct Successors {
    /// Every way that a piece can stand, ordered so that no roll leads back.
    states: Vec<Player>,
    /// The state after each roll from each state. One past the last state is the win.
    successors: Vec<[u32; D20::FACES]>,
}

/// How many turns a piece needs to finish, with the best dice and with the worst.
#[derive(Clone, Copy)]
struct Turns {
    fewest: u32,
    /// A trap can hold a piece for ever, which `u32::MAX` stands for.
    most: u32,
}

impl Successors {
    pub fn new(board: &Board) -> Self {
        let mut traps = board.traps().to_vec();
        traps.sort_unstable();
        let mut states: Vec<Player> = (0..=board.size()).map(|pos| piece(pos, true)).collect();
        states.extend(traps.iter().map(|&pos| piece(pos, false)));
        states.sort_by_key(order);

        let mut successors = Vec::new();
        for state in &states {
            let near = traps_within_reach(&traps, state.pos());
            successors.push(std::array::from_fn(|face| {
                let mut piece = *state;
                let has_won = piece.step(face as u32 + 1, board.finish(), near, |_| {});
                let next = if has_won { states.len() } else { state_of(&states, &piece) };
                next as u32
            }));
        }
        Self { states, successors }
    }

    /// The state of each seat's piece.
    fn states_on(&self, board: &Board) -> Vec<usize> {
        board.players().iter().map(|piece| state_of(&self.states, piece)).collect()
    }

    /// Plays `games` games from `board`, which nobody has won, and adds them to `tally`.
    pub fn play(&self, board: &Board, games: u64, chance: &mut Chance, tally: &mut Tally) {
        let start = self.states_on(board);
        let mut states = start.clone();
        let won = self.successors.len();
        // How often a piece rolled in each state, and how often it was there when the game ended.
        let mut rolled_in = vec![0; won];
        let mut ended_in = vec![0; won + 1];
        for _ in 0..games {
            states.copy_from_slice(&start);
            let (winner, rolls) = self.play_one(&mut states, board.turn(), chance, &mut rolled_in);
            tally.count(winner, rolls);
            for &state in &states {
                ended_in[state] += 1;
            }
        }

        // A piece that lands on a square walks on from there once, or is still there at the end.
        // The same goes for the square where it began, which is no landing.
        for (state, piece) in self.states.iter().enumerate() {
            let walks = if piece.is_free() { rolled_in[state] } else { 0 };
            tally.landings[piece.pos() as usize] += walks + ended_in[state];
        }
        for piece in board.players() {
            tally.landings[piece.pos() as usize] -= games;
        }
    }

    /// Plays one game in which `seat` rolls first. Gives the winner and the number of rolls.
    fn play_one(
        &self,
        states: &mut [usize],
        mut seat: usize,
        chance: &mut Chance,
        rolled_in: &mut [u64],
    ) -> (usize, usize) {
        let won = self.successors.len();
        let mut rolls = 0;
        loop {
            let state = states[seat];
            rolls += 1;
            rolled_in[state] += 1;
            states[seat] = self.successors[state][chance.nearly_below(D20::FACES)] as usize;
            if states[seat] == won {
                return (seat, rolls);
            }
            seat = if seat + 1 == states.len() { 0 } else { seat + 1 };
        }
    }

    /// A piece can win if its best dice finish before the worst dice of every other.
    fn who_can_win(&self, board: &Board) -> Vec<bool> {
        let turns = self.turns_to_finish();
        let states = self.states_on(board);
        let seats = states.len();
        // A moment is a number of turns, and then a place in the order of play.
        let mut earliest = Vec::new();
        let mut latest = Vec::new();
        for (seat, &state) in states.iter().enumerate() {
            let place = (seat + seats - board.turn()) % seats;
            earliest.push((turns[state].fewest, place));
            latest.push((turns[state].most, place));
        }
        earliest.iter().map(|own| latest.iter().all(|other| own <= other)).collect()
    }

    fn turns_to_finish(&self) -> Vec<Turns> {
        let mut turns = vec![Turns { fewest: u32::MAX, most: u32::MAX }; self.states.len()];
        turns.push(Turns { fewest: 0, most: 0 });
        for (state, successors) in self.successors.iter().enumerate().rev() {
            let after = successors.map(|next| turns[next as usize]);
            let fewest = after.iter().map(|turns| turns.fewest).min().unwrap_or(0);
            let most = after.iter().map(|turns| turns.most).max().unwrap_or(0);
            turns[state] = Turns { fewest: fewest + 1, most: most.saturating_add(1) };
        }
        turns
    }

    /// Each seat's chance of finishing while all others are still on the track.
    fn chances(&self, board: &Board, watcher: &dyn Watcher) -> Result<Vec<f64>, AnalysisError> {
        let states = self.states_on(board);
        let seats = states.len();
        let mut finishes = Finishes::new(self, board);
        let mut wins = vec![0.0; seats];
        // The chance that a piece, if it were alone, would still be on the track.
        let mut unfinished = vec![1.0; seats];
        let mut undecided = 1.0;
        while undecided > UNDECIDED && !finishes.window.is_empty() {
            watcher.require_going_on()?;
            finishes.add_turn();
            for seat in (board.turn()..seats).chain(0..board.turn()) {
                let finishes_now = finishes.chances[states[seat]].min(unfinished[seat]);
                if finishes_now > 0.0 {
                    let wins_now = undecided * finishes_now / unfinished[seat];
                    wins[seat] += wins_now;
                    undecided -= wins_now;
                    unfinished[seat] -= finishes_now;
                }
            }
        }
        Ok(wins)
    }
}

/// For each state, the chance of finishing in exactly so many turns. That number starts at 0.
struct Finishes<'a> {
    table: &'a Successors,
    chances: Vec<f64>,
    /// The states whose chance is not 0. On a long track they are few, and move towards the start.
    window: Range<usize>,
    /// A roll moves a piece past this many states at most.
    reach: usize,
}

impl<'a> Finishes<'a> {
    fn new(table: &'a Successors, board: &Board) -> Self {
        let won = table.states.len();
        let mut chances = vec![0.0; won + 1];
        chances[won] = 1.0;
        let reach = D20::FACES + board.traps().len().min(D20::FACES);
        Self { table, chances, window: won..won + 1, reach }
    }

    fn add_turn(&mut self) {
        let won = self.table.states.len();
        self.window = self.window.start.saturating_sub(self.reach)..self.window.end.min(won);
        // No state leads to an earlier one, so going forward reads only last turn's values.
        for state in self.window.clone() {
            let successors = self.table.successors[state].iter();
            let sum: f64 = successors.map(|&next| self.chances[next as usize]).sum();
            self.chances[state] = sum / D20::FACES as f64;
        }
        self.chances[won] = 0.0;
        self.narrow_window();
    }

    fn narrow_window(&mut self) {
        while !self.window.is_empty() && self.chances[self.window.start] < NEGLIGIBLE {
            self.chances[self.window.start] = 0.0;
            self.window.start += 1;
        }
        while !self.window.is_empty() && self.chances[self.window.end - 1] < NEGLIGIBLE {
            self.window.end -= 1;
            self.chances[self.window.end] = 0.0;
        }
    }
}

fn piece(pos: u32, free: bool) -> Player {
    let mut piece = Player::new(0);
    piece.set_pos(pos);
    piece.set_free(free);
    piece
}

/// The order of the states. A trapped piece comes before the free one that it becomes.
fn order(piece: &Player) -> (u32, bool) {
    (piece.pos(), piece.is_free())
}

fn state_of(states: &[Player], piece: &Player) -> usize {
    states.partition_point(|state| order(state) < order(piece))
}

/// The next of the sorted `traps` after `pos`, among which are all that one roll can reach.
fn traps_within_reach(traps: &[u32], pos: u32) -> &[u32] {
    let ahead = &traps[traps.partition_point(|&trap| trap <= pos)..];
    &ahead[..ahead.len().min(D20::FACES)]
}
