//! The public rules, as another program uses them.

use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

use tabuleiro::game::race::{self, Colour, Dice, Event, Kind, Race};
use tabuleiro::game::trap::{self, D20};
use tabuleiro::game::{Board, Due, Game, Player, PlayerKind};
use tabuleiro::{AnalysisError, Session, odds};

#[test]
fn the_statements_names_are_in_their_games_modules_too() {
    let board: trap::Board = Board::new(2, 5).unwrap();
    let first: trap::Player = Player::new(1);
    let kind: &dyn race::PlayerKind = &Cautious;
    assert_eq!((board.players()[0], kind.luck_bonus()), (first, 1));
}

struct Cautious;

impl PlayerKind for Cautious {
    fn sums(&self) -> RangeInclusive<u8> {
        4..=5
    }

    fn luck_bonus(&self) -> u8 {
        1
    }
}

fn race() -> Race {
    Race::new(&[(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Lucky)]).unwrap()
}

fn dice(first: u32, second: u32) -> Dice {
    Dice::new(first, second).unwrap()
}

#[test]
fn a_kind_of_ones_own_plays_until_a_card_changes_it() {
    let (mut race, mut events) = (race(), Vec::new());
    assert_eq!(race.seat_kind(Colour::Pink, Cautious), Err(race::Error::NotPlaying(Colour::Pink)));
    race.seat_kind(Colour::Blue, Cautious).unwrap();
    assert_eq!(race.roll(dice(1, 2), |_| {}), Err(race::Error::ImpossibleRoll(Kind::Own)));
    race.roll(dice(1, 4), |event| events.push(event)).unwrap();
    assert_eq!(events[1..], [Event::Walked(5), Event::Advanced(6), Event::TurnStarted(1)]);

    race.goto(1, |_| {}).and_then(|()| race.goto(13, |_| {})).unwrap();
    assert!(race.draw(Kind::Own, |_| {}).is_err());
    for card in [Kind::Lucky, Kind::Unlucky, Kind::Normal] {
        race.clone().draw(card, |_| {}).unwrap();
    }
    race.draw(Kind::Lucky, |_| {}).and_then(|()| race.goto(2, |_| {})).unwrap();
    race.roll(dice(5, 6), |_| {}).unwrap();
}

/// A kind with these sums, which gets six squares from a luck square.
struct Rolling(RangeInclusive<u8>);

impl PlayerKind for Rolling {
    fn sums(&self) -> RangeInclusive<u8> {
        self.0.clone()
    }

    fn luck_bonus(&self) -> u8 {
        6
    }
}

/// A kind with no rules of its own, which is therefore a normal player.
struct Plain;

impl PlayerKind for Plain {}

fn with_kind(mut race: Race, colour: Colour, sums: RangeInclusive<u8>) -> Game {
    race.seat_kind(colour, Rolling(sums)).unwrap();
    Game::Race(race)
}

#[test]
fn a_race_tells_each_players_own_rules_and_cards() {
    let mut race = race();
    race.seat_kind(Colour::Blue, Cautious).unwrap();
    assert_eq!([0, 1].map(|seat| race.rules_of(seat).sums()), [4..=5, 7..=12]);
    assert_eq!(race.cards(), [Kind::Lucky, Kind::Unlucky, Kind::Normal]);
    race.goto(13, |_| {}).and_then(|()| race.draw(Kind::Unlucky, |_| {})).unwrap();
    assert_eq!(
        (race.rules_of(0).sums(), race.cards()),
        (2..=6, &[Kind::Unlucky, Kind::Normal][..])
    );
    assert_eq!(race.to_string(), "Azul na casa 13, verde na casa 0\nVez de verde (sortudo)\n");

    let without_rules = Race::new(&[(Colour::Blue, Kind::Own), (Colour::Green, Kind::Lucky)]);
    assert_eq!(without_rules, Err(race::Error::OwnKindWithoutRules));
    assert!(std::panic::catch_unwind(|| Kind::Own.rules().sums()).is_err());
}

#[test]
fn the_odds_know_a_kind_of_ones_own_and_do_not_take_one_for_another() {
    // The figure is that of an independent solver.
    let steady = odds(&with_kind(race(), Colour::Blue, 6..=8)).unwrap();
    assert!(steady.is_exact() && steady.margin(0) == 0.0);
    assert!((steady.win(0) - 0.408_129_613_5).abs() < 1e-9, "{steady:?}");
    assert!(odds(&with_kind(race(), Colour::Blue, 2..=4)).unwrap().win(0) < 0.3);
}

#[test]
fn kinds_of_ones_own_that_play_as_normal_have_a_normal_players_odds() {
    let players =
        [(Colour::Pink, Kind::Lucky), (Colour::Blue, Kind::Normal), (Colour::Grey, Kind::Normal)];
    let mut built_in = Race::new(&players).unwrap();
    // Past square 27 nobody is sent back to meet the card, which differs for a kind of one's own.
    for square in [31, 32, 33] {
        built_in.goto(square, |_| {}).unwrap();
    }
    let mut own = built_in.clone();
    own.seat_kind(Colour::Blue, Plain).and(own.seat_kind(Colour::Grey, Plain)).unwrap();
    let [built_in, own] = [built_in, own].map(|race| odds(&Game::Race(race)).unwrap());
    assert!(!own.is_exact() && own.margin(1) > 0.0);
    assert!((0..3).all(|seat| (own.win(seat) - built_in.win(seat)).abs() < 0.003));
}

#[test]
fn a_kind_that_has_no_roll_or_cannot_finish_is_named() {
    let no_roll = odds(&with_kind(race(), Colour::Green, 13..=20)).unwrap_err();
    assert_eq!(no_roll, AnalysisError::NoRoll(Colour::Green));

    let mut session = Session::new(0);
    session.run("track jumps = { 2 = 0 }").and_then(|_| session.run("init azul verde")).unwrap();
    let Some(Game::Race(race)) = session.game().cloned() else { unreachable!() };
    let stuck = odds(&with_kind(race, Colour::Blue, 2..=2)).unwrap_err();
    assert_eq!(stuck, AnalysisError::CannotFinish(Colour::Blue));
}

#[test]
fn races_are_equal_only_if_their_own_kinds_were_seated_as_one() {
    let [mut first, mut second] = [race(), race()];
    first.seat_kind(Colour::Blue, Cautious).and(second.seat_kind(Colour::Blue, Cautious)).unwrap();
    assert!(first == first.clone() && first != second);
    assert!(format!("{first:?}").contains("4..=5"));
}

#[test]
fn a_win_awaits_nothing() {
    let (mut race, mut events) = (race(), Vec::new());
    assert_eq!(race.goto(41, |_| {}), Err(race::Error::OffBoard));
    race.goto(40, |event| events.push(event)).unwrap();
    assert_eq!(events, [Event::Walked(40), Event::Awaits(Due::Nothing)]);
    assert_eq!(race.roll(dice(1, 2), |_| {}), Err(race::Error::Over));
    assert_eq!(Race::new(&[(Colour::Blue, Kind::Normal)]), Err(race::Error::Players));
}

#[test]
fn the_trap_game_follows_the_class_diagram() {
    let (mut board, mut player) = (Board::new(2, 5).unwrap(), Player::new(7));
    [4, 2].into_iter().try_for_each(|square| board.add_trap(square)).unwrap();
    board.roll_dice(D20::new(2).unwrap(), |_| {}).unwrap();
    assert_eq!((board.traps(), board.turn()), (&[4, 2][..], 1));
    assert_eq!(board.to_string(), "player1: ..1...\nplayer2: 2.....\ntraps__: ..x.x.\n");
    assert_eq!([0, 21].map(D20::new), [Err(trap::Error::Die); 2]);
    assert_eq!(
        board.add_trap(6).unwrap_err().to_string(),
        "the trap is off the track: use a square from 1 to 5"
    );
    player.set_pos(3);
    player.set_free(false);
    assert_eq!((player.to_string(), player.pos(), player.is_free()), ("player7".into(), 3, false));
}

#[test]
fn games_and_errors_may_cross_threads_and_panics() {
    fn shared<T: Send + Sync + UnwindSafe + RefUnwindSafe>(_: &T) {}
    let mut session = Session::new(0);
    shared(&session.run("roll").unwrap_err());
    session.run("init 3 5").unwrap();
    shared(&session);
    assert_eq!(session.game().map(Game::seats), Some(3));
}
