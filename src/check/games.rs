//! Makes up games: random ones that keep running into the edges of the rules, and calm races.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::Script;
use super::syllabus::{Course, Subject};
use crate::chance::{Chance, rolls};
use crate::game::race::{Colour, Dice, Distances, Kind, MAX_PLAYERS, Race, Square, Track};
use crate::game::trap::{Board, TRAPS};
use crate::game::{Due, Game, Move};
use crate::messages::{Lang, Languages};
use crate::play::{Entrant, SetUp, Settings, Step};
use crate::shell::Session;
use crate::shell::notation::{init_line, step_line};

const GAMES: usize = 600;

/// The random games stop short of [`GAMES`] at this many commands, as on a long track.
const MOST_COMMANDS: usize = 30_000;
const MOST_MOVES: usize = 400;

pub fn random(course: &Course, seed: u64) -> Vec<Script> {
    let mut chance = Chance::new(seed);
    let distances = Distances::on(&course.settings.track);
    let (mut games, mut commands) = (Vec::new(), 0);
    while games.len() < GAMES && commands < MOST_COMMANDS {
        let game = random_game(course, &distances, &mut chance);
        commands += game.len();
        games.push(game);
    }
    games
}

fn random_game(course: &Course, distances: &Distances, chance: &mut Chance) -> Script {
    // Some games are cut short, so that the next `init` finds a game in progress.
    let moves = if one_in(4, chance) { between(4..=11, chance) } else { MOST_MOVES };
    let init = match &course.subject {
        Subject::Trap(_) => trap_init(course.is_2026(), chance),
        Subject::Race(track) => {
            race_init(track, seats(track.fewest_players()..=MAX_PLAYERS, chance), None, chance)
        }
    };
    // The editions order the rows of `show` alike only between rounds.
    let shows_in_mid_round = course.subject.is_race() || course.is_2026();
    play(&course.settings, init, moves, |game| match game {
        _ if (shows_in_mid_round || game.turn() == 0) && one_in(5, chance) => "show".into(),
        Game::Trap(board) => trap_move(board, course.is_2026(), chance),
        Game::Race(race) => {
            // Some rolls seek a special square, some hurry to the finish, and the rest are any.
            let (seeks, hurries) = chance.pick(&[(true, false), (false, true), (false, false)]);
            race_move(game, race, chance, |dice| {
                (
                    seeks.then(|| lands_on(race, dice) == Square::Plain),
                    hurries.then(|| rolls_left(race, dice, distances)),
                )
            })
        }
    })
}

/// Races that keep off doubles and special squares, but for one square that some players aim at.
pub fn calm_races(settings: &Settings, seed: u64) -> Vec<Script> {
    let (track, mut chance) = (&settings.track, Chance::new(seed));
    let (distances, finish) = (Distances::on(track), track.finish());
    let mut games = Vec::new();
    for target in track.sorts().flat_map(|sort| track.numbers(sort)).chain(finish - 1..=finish + 1)
    {
        for &kind in track.kinds() {
            for (all_aim, by_doubles) in [(true, false), (false, false), (true, true)] {
                let init = race_init(track, 2, Some(kind), &mut chance);
                games.push(play(settings, init, MOST_MOVES, |game| {
                    let Game::Race(race) = game else { unreachable!("colours start a race") };
                    let aims = all_aim || race.turn() == 0;
                    race_move(game, race, &mut chance, |dice| {
                        let fit = Fit::of(race, dice, aims.then_some(target), by_doubles);
                        (fit, rolls_left(race, dice, &distances), Reverse(dice.sum()))
                    })
                }));
            }
        }
    }
    games
}

/// How well a roll suits a calm race, from the best to the worst.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Hits,
    IsCalm,
    /// The game is won, or the target is behind or too near for the dice that are to hit it.
    Misses,
    HitsWithOtherDice,
    Stirs,
}

impl Fit {
    pub fn of(race: &Race, dice: Dice, target: Option<u8>, by_doubles: bool) -> Self {
        let reach = race.mover().square + dice.sum();
        let rolls = rolls(race.track(), race.mover().kind).iter();
        let least = rolls.filter(|it| it.is_double() == by_doubles).map(|it| it.sum()).min();
        match target {
            Some(target) if reach == target && dice.is_double() == by_doubles => Self::Hits,
            Some(target) if reach == target => Self::HitsWithOtherDice,
            _ if dice.is_double() || lands_on(race, dice) != Square::Plain => Self::Stirs,
            Some(_) if reach == race.track().finish() => Self::Misses,
            Some(target) if target.checked_sub(reach) < least => Self::Misses,
            _ => Self::IsCalm,
        }
    }
}

/// Plays the lines that `next` makes up, until two moves after the win. Refused lines stay in.
fn play(
    settings: &Settings,
    init: String,
    mut moves: usize,
    mut next: impl FnMut(&Game) -> String,
) -> Script {
    let mut session = Session::sealed(Languages::PIPE, settings);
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

fn one_in(times: usize, chance: &mut Chance) -> bool {
    chance.below(times) == 0
}

pub fn between(range: RangeInclusive<usize>, chance: &mut Chance) -> usize {
    range.start() + chance.below(range.clone().count())
}

/// Mostly 2 or 3 players, who make for short games.
fn seats(allowed: RangeInclusive<usize>, chance: &mut Chance) -> usize {
    let any = between(allowed, chance);
    chance.pick(&[2, 2, 3, any])
}

fn trap_init(is_2026: bool, chance: &mut Chance) -> String {
    let (fewest_players, fewest_squares) = if is_2026 { (1, 1) } else { (2, 4) };
    let most_squares = chance.pick(&[7, 13, 13, 28, 53, 133]);
    let players = seats(fewest_players..=9, chance);
    format!("init {players} {}", between(fewest_squares..=most_squares, chance))
}

pub fn trap_move(board: &Board, is_2026: bool, chance: &mut Chance) -> String {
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
    let last = board.finish() - 1;
    let wants_trap = match is_2026 {
        false => board.traps().len() < TRAPS,
        true if board.players().iter().all(|piece| piece.pos() == 0) => !one_in(3, chance),
        true => one_in(10, chance),
    };
    if board.is_running() && wants_trap {
        let anywhere = between(1..=board.size() as usize, chance) as u32;
        let square = chance.pick(&[1, last, anywhere, anywhere, anywhere]);
        return format!("addTrap {}", if is_2026 { square } else { square.min(last) });
    } else if board.is_running() && is_2026 && one_in(12, chance) {
        return chance.pick(&ODD_LINES).into();
    }
    // A roll that ends on a trap, another piece, the next square, the last or one past it; or any.
    let (piece, any) = (board.players()[board.turn()], chance.d20());
    let mut aims = vec![piece.pos() + 1, piece.pos() + any, last, last + 1];
    aims.extend(board.traps().iter().chain(board.traps()));
    aims.push(chance.pick(board.players()).pos());
    aims.retain(|&aim| (piece.pos() + 1..=piece.pos() + 20).contains(&aim));
    format!("roll {}", if piece.is_free() { chance.pick(&aims) - piece.pos() } else { any })
}

/// Colours from a random place in their list on. The first two kinds differ, as the classic track asks.
fn race_init(track: &Track, seats: usize, first: Option<Kind>, chance: &mut Chance) -> String {
    let start = chance.below(Colour::ALL.len());
    let first = first.unwrap_or_else(|| chance.pick(track.kinds()));
    let entrant = |seat: usize| {
        let kind = match seat {
            0 => first,
            1 if track.is_classic => chance.card(first),
            _ => chance.pick(track.kinds()),
        };
        Entrant {
            colour: Colour::ALL[(start + seat) % Colour::ALL.len()],
            kind: (!track.one_die).then_some(kind),
        }
    };
    init_line(&SetUp::Race((0..seats).map(entrant).collect()))
}

/// The move that is due. Of the mover's rolls it takes any with the least `cost`.
fn race_move<Cost: Ord>(
    game: &Game,
    race: &Race,
    chance: &mut Chance,
    cost: impl Fn(Dice) -> Cost,
) -> String {
    let play = match race.due() {
        Due::Card => Move::Draw(chance.card(race.mover().kind)),
        Due::Choice => Move::Choose(chance.pick(&Vec::from_iter(race.opponents())).colour),
        Due::Roll | Due::Nothing => {
            let rolls = rolls(race.track(), race.mover().kind);
            let from = chance.below(rolls.len());
            let best = rolls[from..].iter().chain(&rolls[..from]).min_by_key(|&&dice| cost(dice));
            Move::Dice(*best.unwrap_or(&rolls[from]))
        }
    };
    step_line(game, Step::Typed(play), Lang::Pt)
}

fn lands_on(race: &Race, dice: Dice) -> Square {
    race.track().square((race.mover().square + dice.sum()).min(race.track().finish()))
}

/// About how many rolls the mover needs to finish after `dice`.
pub fn rolls_left(race: &Race, dice: Dice, distances: &Distances) -> u32 {
    let reach = race.mover().square + dice.sum();
    let square = match lands_on(race, dice) {
        _ if race.track().exact_finish && reach > race.track().finish() => race.mover().square,
        Square::Jump(to) => to,
        _ => reach,
    };
    let kinds = race.track().kinds().iter();
    kinds.filter_map(|&kind| distances.rolls_from(square, kind)).max().unwrap_or(0)
}
