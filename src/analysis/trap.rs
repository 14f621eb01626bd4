//! Exact odds for the trap game.
//!
//! Pieces never affect each other, so it is enough to know how likely each one is to finish on
//! each of its turns. One pass back from the finish gives that for every square at once.

use crate::game::trap::{Board, D20, Player};

/// A chance of finishing on a given turn that is below this counts as none.
const NEGLIGIBLE: f64 = 1e-20;

/// The turns stop when the game is less likely than this to be still going.
const UNDECIDED: f64 = 1e-13;

/// How far a roll can move a piece along the list of states: 20 squares and 3 traps.
const REACH: usize = 23;

pub fn wins(board: &Board) -> Vec<f64> {
    let states = states(board);
    let index = |piece: &Player| states.partition_point(|state| key(state) < key(piece));
    let won = states.len();
    let after = |mut piece: Player, die| {
        (if piece.step(die, board.size(), board.traps(), |_| {}) { won } else { index(&piece) })
            as u32
    };
    let successors: Vec<[u32; 20]> =
        states.iter().map(|&state| D20::FACES.map(|die| after(state, die))).collect();
    let places: Vec<usize> = board.players().iter().map(index).collect();

    // The chance of finishing in exactly so many turns, from each state. It is 0 outside `window`.
    let mut finishes = vec![0.0; won + 1];
    finishes[won] = 1.0;
    let mut window = won..won + 1;

    let mut wins = vec![0.0; places.len()];
    let mut unfinished = vec![1.0; places.len()];
    let mut undecided = 1.0;
    while undecided > UNDECIDED && !window.is_empty() {
        // No state leads to an earlier one, so going forward reads only last turn's values.
        window = window.start.saturating_sub(REACH)..window.end.min(won);
        for state in window.clone() {
            finishes[state] =
                successors[state].iter().map(|&next| finishes[next as usize]).sum::<f64>() / 20.0;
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
    wins
}

/// Every way that a piece can stand, ordered so that no roll leads back.
fn states(board: &Board) -> Vec<Player> {
    let piece = |pos, free| {
        let mut piece = Player::new(0);
        piece.set_pos(pos);
        piece.set_free(free);
        piece
    };
    let trapped = board.traps().iter().map(|&pos| piece(pos, false));
    let mut states: Vec<Player> =
        (0..=board.size()).map(|pos| piece(pos, true)).chain(trapped).collect();
    states.sort_by_key(key);
    states
}

fn key(piece: &Player) -> (u32, bool) {
    (piece.pos(), piece.is_free())
}
