//! Exact odds and simulation for the trap game.
//!
//! Pieces never affect each other, so a table of what each roll does to one piece says it all.

use super::{Halt, Share, Tally};
use crate::chance::Chance;
use crate::game::trap::{Board, D20, Player};
use crate::interrupt;

/// A chance of finishing on a given turn that is below this counts as none.
const NEGLIGIBLE: f64 = 1e-20;

/// The turns stop when the game is less likely than this to be still going.
const UNDECIDED: f64 = 1e-13;

const FACES: usize = D20::FACES.len();

pub struct Successors {
    /// Every way that a piece can stand, ordered so that no roll leads back.
    states: Vec<Player>,
    /// The state after each roll from each state. One past the last state is the win.
    successors: Vec<[u32; FACES]>,
}

impl Successors {
    pub fn new(board: &Board) -> Self {
        let piece = |pos, free| {
            let mut piece = Player::new(0);
            piece.set_pos(pos);
            piece.set_free(free);
            piece
        };
        let mut traps = board.traps().to_vec();
        traps.sort_unstable();
        let mut states: Vec<Player> = (0..=board.size()).map(|pos| piece(pos, true)).collect();
        states.extend(traps.iter().map(|&pos| piece(pos, false)));
        states.sort_by_key(key);

        let mut steps = Self { states, successors: Vec::new() };
        let after = |mut piece: Player, die: D20| {
            let ahead = &traps[traps.partition_point(|&trap| trap <= piece.pos())..];
            let near = &ahead[..ahead.len().min(FACES)];
            let won = piece.step(die.value(), board.finish(), near, |_| {});
            (if won { steps.states.len() } else { steps.state_of(&piece) }) as u32
        };
        let successors = steps.states.iter().map(|&it| D20::FACES.map(|die| after(it, die)));
        steps.successors = successors.collect();
        steps
    }

    fn state_of(&self, piece: &Player) -> usize {
        self.states.partition_point(|state| key(state) < key(piece))
    }

    fn places(&self, board: &Board) -> Vec<usize> {
        board.players().iter().map(|piece| self.state_of(piece)).collect()
    }

    /// Plays `games` games from `board`, which nobody has won, and adds them to `tally`.
    pub fn play(&self, board: &Board, games: u64, chance: &mut Chance, tally: &mut Tally) {
        let start = self.places(board);
        let mut places = start.clone();
        for _ in 0..games {
            places.copy_from_slice(&start);
            let mut seat = board.turn();
            for rolls in 1.. {
                let from = places[seat];
                places[seat] = self.successors[from][chance.below(FACES)] as usize;
                let Some(piece) = self.states.get(places[seat]) else {
                    tally.count(seat, rolls);
                    break;
                };
                tally.landings[piece.pos() as usize] += u64::from(self.states[from].is_free());
                seat = if seat + 1 == places.len() { 0 } else { seat + 1 };
            }
        }
    }

    /// The odds of `board`, which nobody has won.
    pub fn shares(&self, board: &Board) -> Result<Vec<Share>, Halt> {
        let possible = self.who_can_win(board);
        if possible.iter().filter(|&&can_win| can_win).count() == 1 {
            return Ok(possible.into_iter().map(Share::certain).collect());
        }
        let share =
            |(win, can_win)| if can_win { Share::exact(win) } else { Share::certain(false) };
        Ok(self.wins(board)?.into_iter().zip(possible).map(share).collect())
    }

    /// A piece can win if its best dice finish before the worst dice of every other.
    fn who_can_win(&self, board: &Board) -> Vec<bool> {
        // The fewest and the most turns to the finish. A trap can hold a piece for ever.
        let mut turns = vec![(0, 0); self.states.len() + 1];
        for (state, successors) in self.successors.iter().enumerate().rev() {
            turns[state] = (u32::MAX, u32::MAX);
            let after = successors.map(|next| turns[next as usize]);
            let fewest = after.iter().map(|it| it.0).min();
            let most = after.iter().map(|it| it.1).max();
            turns[state] = (fewest.unwrap_or(0) + 1, most.unwrap_or(0).saturating_add(1));
        }
        let places = self.places(board);
        let wait = |seat: usize| (seat + places.len() - board.turn()) % places.len();
        let can_beat = |seat: usize, other: usize| {
            (turns[places[seat]].0, wait(seat)) <= (turns[places[other]].1, wait(other))
        };
        (0..places.len()).map(|seat| (0..places.len()).all(|other| can_beat(seat, other))).collect()
    }

    /// One pass back from the finish gives each piece's chance of finishing on each of its turns.
    fn wins(&self, board: &Board) -> Result<Vec<f64>, Halt> {
        let (places, won) = (self.places(board), self.states.len());
        // A roll moves a piece past this many states at most.
        let reach = FACES + board.traps().len().min(FACES);
        // The chance of finishing in exactly so many turns, from each state. It is 0 outside `window`.
        let mut finishes = vec![0.0; won + 1];
        finishes[won] = 1.0;
        let mut window = won..won + 1;

        let mut wins = vec![0.0; places.len()];
        let mut unfinished = vec![1.0; places.len()];
        let mut undecided = 1.0;
        while undecided > UNDECIDED && !window.is_empty() {
            if interrupt::caught() {
                return Err(Halt::Interrupted);
            }
            // No state leads to an earlier one, so going forward reads only last turn's values.
            window = window.start.saturating_sub(reach)..window.end.min(won);
            for state in window.clone() {
                finishes[state] =
                    self.successors[state].iter().map(|&next| finishes[next as usize]).sum::<f64>()
                        / 20.0;
            }
            finishes[won] = 0.0;
            while !window.is_empty() && finishes[window.start] < NEGLIGIBLE {
                finishes[window.start] = 0.0;
                window.start += 1;
            }
            while !window.is_empty() && finishes[window.end - 1] < NEGLIGIBLE {
                window.end -= 1;
                finishes[window.end] = 0.0;
            }

            for seat in (board.turn()..places.len()).chain(0..board.turn()) {
                let now = finishes[places[seat]].min(unfinished[seat]);
                if now > 0.0 {
                    let win = undecided * now / unfinished[seat];
                    wins[seat] += win;
                    undecided -= win;
                    unfinished[seat] -= now;
                }
            }
        }
        Ok(wins)
    }
}

fn key(piece: &Player) -> (u32, bool) {
    (piece.pos(), piece.is_free())
}
