//! Makes up games: random ones that keep running into the edges of the rules, and calm races.

use super::Script;
use super::syllabus::{Course, Subject};
use crate::chance::{Chance, rolls};
use crate::game::race::{Colour, Dice, Kind, MAX_PLAYERS, Race, Square, Track};
use crate::game::trap::{Board, TRAPS};
use crate::game::{Due, Game, Move};
use crate::narration::Languages;
use crate::play::{SetUp, Settings, Step};
use crate::shell::notation::{init_line, step_line};
use crate::shell::{Access, Session};
use crate::text::Lang;

const GAMES: usize = 600;

/// The random games stop short of [`GAMES`] at this many commands, as on a long track.
const MOST_COMMANDS: usize = 30_000;
const MOST_MOVES: usize = 400;

pub fn random(course: &Course, seed: u64) -> Vec<Script> {
    let mut chance = Chance::new(seed);
    let distances = course.settings.track.rolls_to_finish();
    let mut game = || {
        // One game in four is cut short, so that the next `init` finds a game in progress.
        let moves = if chance.below(4) == 0 { 4 + chance.below(8) } else { MOST_MOVES };
        let init = match &course.subject {
            Subject::Trap(_) => trap_init(course.is_2026(), &mut chance),
            Subject::Race(track) => race_init(
                track,
                seats(track.fewest_players(), MAX_PLAYERS, &mut chance),
                None,
                &mut chance,
            ),
        };
        play(&course.settings, init, moves, |game| match game {
            _ if chance.below(5) == 0
                && (game.turn() == 0
                    || !matches!(course.subject, Subject::Trap(_))
                    || course.is_2026()) =>
            {
                "show".into()
            }
            Game::Trap(board) => trap_move(board, course.is_2026(), &mut chance),
            Game::Race(race) => race_move(game, race, &mut chance, |dice, chance| {
                let hurry = rolls_left(race, dice, &distances) * chance.below(2);
                hurry + chance.below(6) + 2 * usize::from(lands_on(race, dice) == Square::Plain)
            }),
        })
    };
    let mut games: Vec<Script> = Vec::new();
    while games.len() < GAMES && games.iter().map(Vec::len).sum::<usize>() < MOST_COMMANDS {
        games.push(game());
    }
    games
}

/// Races that keep off doubles and special squares, but for one square that some players aim at.
pub fn calm_races(settings: &Settings, seed: u64) -> Vec<Script> {
    let (track, mut chance) = (&settings.track, Chance::new(seed));
    let (distances, finish) = (track.rolls_to_finish(), track.finish());
    let edges = [finish - 1, finish, finish + 1];
    let mut games = Vec::new();
    for target in track.sorts().flat_map(|sort| track.numbers(sort)).chain(edges) {
        for &kind in track.kinds() {
            for (all_aim, doubles) in [(true, false), (false, false), (true, true)] {
                let init = race_init(track, 2, Some(kind), &mut chance);
                games.push(play(settings, init, MOST_MOVES, |game| {
                    let Game::Race(race) = game else { unreachable!("colours start a race") };
                    let aims = (all_aim || race.turn() == 0) && race.mover().square < target;
                    race_move(game, race, &mut chance, |dice, chance| {
                        match race.mover().square + dice.sum() {
                            reach if aims && reach == target => {
                                usize::from(dice.is_double() != doubles) * 1500
                            }
                            reach => {
                                let stirs =
                                    dice.is_double() || lands_on(race, dice) != Square::Plain;
                                let misses = aims
                                    && (reach > target
                                        || target - reach
                                            < *race.mover().kind.rules().sums().start()
                                            && !track.one_die);
                                let way = 20 * rolls_left(race, dice, &distances).min(40) + 12
                                    - usize::from(dice.sum());
                                1 + way
                                    + chance.below(3)
                                    + 1000 * usize::from(misses)
                                    + 2000 * usize::from(stirs)
                            }
                        }
                    })
                }));
            }
        }
    }
    games
}

/// Plays the lines that `next` makes up, until one move after the win. Refused lines stay in.
fn play(
    settings: &Settings,
    init: String,
    mut moves: usize,
    mut next: impl FnMut(&Game) -> String,
) -> Script {
    let mut session = Session::with(0, Languages::PIPE, settings.clone(), Access::Nothing);
    let (mut script, mut line) = (Script::new(), init);
    while moves > 0 {
        session.run(&line).ok();
        script.push(line);
        let Some(game) = session.game() else { break };
        moves = if game.is_over() { moves.min(3) } else { moves } - 1;
        line = next(game);
    }
    script
}

/// Mostly 2 or 3 players, who make for short games.
fn seats(fewest: usize, most: usize, chance: &mut Chance) -> usize {
    let any = fewest + chance.below(most + 1 - fewest);
    chance.pick(&[2, 2, 3, any])
}

fn trap_init(is_2026: bool, chance: &mut Chance) -> String {
    let (players, fewest_squares) =
        if is_2026 { (seats(1, 9, chance), 1) } else { (seats(2, 9, chance), 4) };
    let choices = chance.pick(&[4, 10, 10, 25, 50, 130]);
    format!("init {players} {}", fewest_squares + chance.below(choices))
}

fn trap_move(board: &Board, is_2026: bool, chance: &mut Chance) -> String {
    const ODD_LINES: [&str; 12] = [
        "roll 0",
        "roll -3",
        "roll 25",
        "roll 2147483647",
        "roll",
        "roll x",
        "addTrap 0",
        "addTrap",
        "addTrap 2.5",
        "init 0 9",
        "init 3 0",
        "init 3",
    ];
    let (last, is_new) = (board.finish() - 1, board.round() == 1 && board.turn() == 0);
    let wants_trap = if is_2026 {
        chance.below(if is_new { 3 } else { 20 }) < 2
    } else {
        board.traps().len() < TRAPS
    };
    if board.is_running() && wants_trap {
        let anywhere = [0; 3].map(|_| 1 + chance.below(board.size() as usize) as u32);
        let square = chance.pick(&[1, last, anywhere[0], anywhere[1], anywhere[2]]);
        return format!("addTrap {}", if is_2026 { square } else { square.min(last) });
    } else if board.is_running() && is_2026 && chance.below(12) == 0 {
        return chance.pick(&ODD_LINES).into();
    }
    // A roll that ends on a trap, another piece, the next square, the last or one past it; or any.
    let (piece, any) = (board.players()[board.turn()], chance.d20().value());
    let mut aims = vec![piece.pos() + 1, piece.pos() + any, last, last + 1];
    aims.extend(board.traps().iter().chain(board.traps()));
    aims.push(chance.pick(board.players()).pos());
    aims.retain(|&aim| (piece.pos() + 1..=piece.pos() + 20).contains(&aim));
    format!("roll {}", if piece.is_free() { chance.pick(&aims) - piece.pos() } else { any })
}

/// Colours from a random place in their list on. The first two kinds differ, as the classic track asks.
fn race_init(track: &Track, seats: usize, first: Option<Kind>, chance: &mut Chance) -> String {
    let (start, first) =
        (chance.below(Colour::ALL.len()), first.unwrap_or_else(|| chance.pick(track.kinds())));
    let entrant = |seat: usize| {
        let kind = match seat {
            0 => first,
            1 if track.is_classic => chance.card(first),
            _ => chance.pick(track.kinds()),
        };
        (Colour::ALL[(start + seat) % Colour::ALL.len()], (!track.one_die).then_some(kind))
    };
    init_line(&SetUp::Race((0..seats).map(entrant).collect()))
}

/// The move that is due. Of the mover's rolls it takes the one with the least `cost`.
fn race_move(
    game: &Game,
    race: &Race,
    chance: &mut Chance,
    cost: impl Fn(Dice, &mut Chance) -> usize,
) -> String {
    let play = match race.due() {
        Due::Card => Move::Draw(chance.card(race.mover().kind)),
        Due::Choice => {
            Move::Choose(race.player(chance.pick(&game.opponents().collect::<Vec<_>>())).colour)
        }
        Due::Roll | Due::Nothing => {
            let rolls = rolls(race.track(), race.mover().kind);
            let from = chance.below(rolls.len());
            let best =
                rolls[from..].iter().chain(&rolls[..from]).min_by_key(|&&dice| cost(dice, chance));
            Move::Dice(*best.unwrap_or(&rolls[from]))
        }
    };
    step_line(game, Step::Typed(play), Lang::Pt)
}

fn lands_on(race: &Race, dice: Dice) -> Square {
    race.track().square((race.mover().square + dice.sum()).min(race.track().finish()))
}

/// About how many rolls the mover needs to finish after `dice`.
fn rolls_left(race: &Race, dice: Dice, distances: &[Vec<Option<u32>>]) -> usize {
    let reach = race.mover().square + dice.sum();
    let square = match lands_on(race, dice) {
        _ if race.track().exact_finish && reach > race.track().finish() => race.mover().square,
        Square::Jump(to) => to,
        _ => reach,
    };
    let kinds = distances.get(usize::from(square));
    kinds.and_then(|kinds| kinds.iter().flatten().max()).map_or(0, |&rolls| rolls as usize)
}
