//! The table of outcomes against the plain rules, on the same dice and on random tracks.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::outcomes::{End, NOWHERE, Outcomes, Piece, Position, settle};
use crate::chance::{Chance, rolls};
use crate::game::Due;
use crate::game::race::{Colour, Event, Race, Square, Track};

fn random_race(chance: &mut Chance) -> Race {
    let mut track = Track::new(5 + chance.below(60) as u8);
    track.one_die = chance.below(3) == 0;
    track.exact_finish = track.one_die && chance.below(2) == 0;
    let finish = track.finish();
    for number in 1..finish {
        let square = match chance.pick(&Square::iter().collect::<Vec<_>>()) {
            _ if chance.below(2) == 0 => Square::Plain,
            Square::Surprise if track.one_die => Square::Plain,
            Square::Jump(_) => Square::Jump(chance.below(usize::from(finish) + 1) as u8),
            square => square,
        };
        track.put(square, &[number]);
    }
    let seats = (1 + chance.below(6)).max(track.fewest_players());
    let players: Vec<_> =
        Colour::ALL[..seats].iter().map(|&it| (it, chance.pick(track.kinds()))).collect();
    Race::on(Arc::new(track), &players).unwrap()
}

#[test]
fn the_table_and_the_rules_agree_after_every_roll() {
    let (mut chance, mut ends) = (Chance::new(1), [0; End::Leader as usize + 1]);
    for _ in 0..200 {
        let start = random_race(&mut chance);
        let table = Outcomes::new(&start);
        let (mut race, mut position) = (start.clone(), Position::all_of(&start)[0]);
        for _ in 0..500 {
            let dice = rolls(race.track(), race.mover().kind);
            let roll = chance.below(dice.len());
            let card = chance.below(race.mover().kind.cards().len());
            assert_eq!(table.rolls(&position), dice.len());
            let (outcome, mut landing) = (table.outcome(&position, roll), NOWHERE);
            race.roll(dice[roll], |event| {
                if let Event::Walked(square) = event {
                    landing = square
                }
            })
            .unwrap();
            settle(&mut race, card);

            position.apply(outcome.change);
            match outcome.end {
                End::Done | End::Won => {}
                End::Card => position.apply(table.cards(outcome)[card]),
                End::Rearmost | End::Leader => table.meet(&mut position, outcome),
            }
            table.skip_lost_turns(&mut position);
            ends[outcome.end as usize] += 1;
            let won = race.due() == Due::Nothing;
            assert_eq!(
                (outcome.end == End::Won, outcome.landing, position.turn()),
                (won, landing, race.turn()),
                "{race:?}"
            );
            if won {
                (race, position) = (start.clone(), Position::all_of(&start)[0]);
            }
            let pieces = (0..race.players().len()).map(|seat| table.piece(&position, seat));
            assert!(pieces.eq(Piece::all_of(&race)), "{race:?}");
        }
    }
    assert!(ends.iter().all(|&times| times > 500), "{ends:?}");
}
