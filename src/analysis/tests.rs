//! The table of outcomes against the plain rules, and the forecast for the largest chains.

use std::cell::RefCell;
use std::sync::Arc;

use proptest::arbitrary::any;

use super::chain::Chain;
use super::forecast::is_hopeless;
use super::outcomes::{End, NOWHERE, Outcome, Outcomes};
use super::position::{Piece, Position, finish_play};
use crate::chance::samples::{for_all, seeds, tracks};
use crate::chance::{Chance, rolls};
use crate::game::Due;
use crate::game::race::{Colour, Dice, Event, Kind, Race, Square, Track};

fn random_race(track: Track, chance: &mut Chance) -> Race {
    let seats = (1 + chance.below(6)).max(track.fewest_players());
    let players: Vec<_> =
        Colour::ALL[..seats].iter().map(|&colour| (colour, chance.pick(track.kinds()))).collect();
    Race::on(Arc::new(track), &players).unwrap()
}

/// Makes one play, and gives the square that the dice ended on.
fn play_by_the_rules(race: &mut Race, dice: Dice, card: usize) -> u8 {
    let mut landing = NOWHERE;
    let rolled = race.roll(dice, |event| {
        if let Event::Walked(square) = event {
            landing = square;
        }
    });
    rolled.unwrap();
    finish_play(race, card);
    landing
}

fn play_by_the_table(
    table: &Outcomes,
    position: &mut Position,
    roll: usize,
    card: usize,
) -> Outcome {
    let outcome = table.outcome(position, roll);
    position.apply(outcome.change);
    match outcome.end {
        End::Done | End::Won => {}
        End::Card => position.apply(table.cards(outcome)[card]),
        End::Rearmost | End::Leader => table.meet(position, outcome),
    }
    table.skip_lost_turns(position);
    outcome
}

#[test]
fn the_table_and_the_rules_agree_after_every_roll() {
    let ends_seen = RefCell::new([0; End::Leader as usize + 1]);
    for_all(40, (tracks(), any::<u64>()), |(track, seed)| {
        let mut chance = Chance::new(seed);
        let start = random_race(track, &mut chance);
        let table = Outcomes::new(&start);
        let mut race = start.clone();
        let mut position = Position::all_of(&start)[0];
        for _ in 0..500 {
            let all_dice = rolls(race.track(), race.mover().kind);
            let roll = chance.below(all_dice.len());
            let card = chance.below(race.mover().kind.cards().len());
            assert_eq!(table.rolls(&position), all_dice.len());

            let landing = play_by_the_rules(&mut race, all_dice[roll], card);
            let outcome = play_by_the_table(&table, &mut position, roll, card);
            ends_seen.borrow_mut()[outcome.end as usize] += 1;
            let is_won = race.due() == Due::Nothing;
            assert_eq!(outcome.end == End::Won, is_won, "{race:?}");
            assert_eq!(outcome.landing, landing, "{race:?}");
            assert_eq!(position.turn(), race.turn(), "{race:?}");

            if is_won {
                race = start.clone();
                position = Position::all_of(&start)[0];
            }
            let pieces = (0..race.players().len()).map(|seat| table.piece(&position, seat));
            assert!(pieces.eq(Piece::all_of(&race)), "{race:?}");
        }
    });
    assert!(ends_seen.borrow().iter().all(|&times| times > 50 * seeds()), "{ends_seen:?}");
}

/// The chain for two players on the longest track, whose squares are `pattern` over and over.
fn longest_chain(pattern: &[Square]) -> Chain {
    let mut track = Track::new(200);
    for (number, &square) in (1..200).zip(pattern.iter().cycle()) {
        track.put(square, &[number]);
    }
    let players = [(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Lucky)];
    Chain::new(&Race::on(Arc::new(track), &players).unwrap())
}

#[test]
fn only_a_chain_with_many_setbacks_is_given_up_beforehand() {
    use Square::*;
    // Pieces only go forward here, so one sweep solves it.
    assert!(!is_hopeless(&longest_chain(&[Surprise, SitOut, Luck, RollAgain])));
    // Here every third roll sends the opponent back to the start.
    assert!(is_hopeless(&longest_chain(&[Surprise, SitOut, SendBack])));
}
