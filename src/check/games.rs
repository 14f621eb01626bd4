//! Makes up games that keep running into the edges of the rules.

use super::Script;
use crate::Session;
use crate::chance::Chance;
use crate::game::race::{Colour, Dice, Kind, MAX_PLAYERS, Race, Square};
use crate::game::trap::{Board, TRAPS};
use crate::game::{Due, Game};
use crate::narration::Lang;
use crate::shell::targets;

const GAMES: usize = 600;
const MOST_MOVES: usize = 60;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Variant {
    /// The D20 track with traps
    Trap,
    /// The 40-square game
    Race,
}

/// The games of `seed`, shortest first, so that a mistake first shows in a short one.
pub fn generate(variant: Variant, seed: u64) -> Vec<Script> {
    let mut chance = Chance::new(seed);
    let mut games: Vec<Script> = (0..GAMES).map(|_| game(variant, &mut chance)).collect();
    games.sort_by_key(Vec::len);
    games
}

fn game(variant: Variant, chance: &mut Chance) -> Script {
    let (mut session, mut script) = (Session::new(0), Script::new());
    // One game in four is cut short, so that the next `init` finds a game in progress.
    let mut moves = if chance.below(4) == 0 { 1 + chance.below(8) } else { MOST_MOVES };
    while moves > 0 {
        let line = match (session.game(), variant) {
            (None, Variant::Trap) => trap_init(chance),
            (None, Variant::Race) => race_init(chance),
            (Some(Game::Trap(board)), _) if board.traps().len() < TRAPS => {
                let anywhere = [0; 3].map(|_| 1 + chance.below(board.size() as usize) as u32);
                format!(
                    "addTrap {}",
                    chance.pick(&[1, board.size(), anywhere[0], anywhere[1], anywhere[2]])
                )
            }
            (Some(game), _) => {
                moves = if game.is_over() { moves.min(2) } else { moves } - 1;
                match game {
                    Game::Trap(board) => format!("roll {}", aimed_d20(board, chance)),
                    Game::Race(race) => race_move(game, race, chance),
                }
            }
        };
        // A line that the rules refuse, such as a second trap on a square, is made up again.
        if session.run(&line).is_ok() {
            script.push(line);
            script.extend((moves == 0 || chance.below(4) == 0).then(|| "show".into()));
        }
    }
    script
}

/// Mostly 2 or 3 players, who make for short games.
fn seats(most: usize, chance: &mut Chance) -> usize {
    let choices = chance.pick(&[1, 2, most - 1]);
    2 + chance.below(choices)
}

fn trap_init(chance: &mut Chance) -> String {
    let choices = chance.pick(&[4, 10, 10, 25, 50, 130]);
    format!("init {} {}", seats(9, chance), 3 + chance.below(choices))
}

/// A roll that ends on a trap, another piece, the next square, the last or one past it; or any.
fn aimed_d20(board: &Board, chance: &mut Chance) -> u32 {
    let (piece, any) = (board.players()[board.turn()], chance.d20().value());
    let mut aims = vec![piece.pos() + 1, piece.pos() + any, board.size(), board.size() + 1];
    aims.extend(board.traps().iter().chain(board.traps()));
    aims.push(chance.pick(board.players()).pos());
    aims.retain(|&aim| (piece.pos() + 1..=piece.pos() + 20).contains(&aim));
    if piece.is_free() { chance.pick(&aims) - piece.pos() } else { any }
}

fn race_init(chance: &mut Chance) -> String {
    let player =
        |chance: &mut Chance| format!(" {}:{}", chance.pick(&Colour::ALL), chance.pick(&Kind::ALL));
    (0..seats(MAX_PLAYERS, chance)).fold("init".into(), |line, _| line + &player(chance))
}

fn race_move(game: &Game, race: &Race, chance: &mut Chance) -> String {
    let piece = race.mover();
    match race.due() {
        Due::Card => format!("draw {}", chance.card(piece.kind)),
        Due::Choice => {
            format!("choose {}", targets(game, Lang::Pt)[chance.below(game.seats() - 1)])
        }
        Due::Roll | Due::Nothing => {
            let tries = [(); 3].map(|()| chance.dice(race.track(), piece.kind));
            let eventful = |dice: &Dice| {
                piece.square + dice.sum() >= 40
                    || race.track().square(piece.square + dice.sum()) != Square::Plain
            };
            let (first, second) = tries.into_iter().find(eventful).unwrap_or(tries[0]).faces();
            format!("roll {first} {second}")
        }
    }
}
