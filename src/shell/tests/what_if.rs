//! A "what if" has the answers that `odds` gives, on random tracks and in random positions.

use proptest::prelude::*;
use serde_json::Value;

use crate::chance::samples::{for_all, tracks};
use crate::game::race::{Square, Track};
use crate::game::{Due, Game};
use crate::messages::Languages;
use crate::play::Settings;
use crate::shell::{Session, track_file};

/// Short tracks, which are quick to solve, as a file would give them.
fn short_tracks() -> impl Strategy<Value = Track> {
    tracks().prop_filter_map("the track must be playable", |long| {
        let mut track = Track::new(long.finish().min(12));
        track.one_die = long.one_die;
        for number in 1..track.finish() {
            let square = match long.square(number) {
                Square::Jump(to) => Square::Jump(to % track.finish()),
                square => square,
            };
            track.put(square, &[number]);
        }
        track_file::parse(&track_file::text(&track)).is_ok().then_some(track)
    })
}

fn session_on(track: &Track, seed: u64) -> Session {
    let track = track_file::parse(&track_file::text(track)).unwrap();
    let mut session = Session::sealed(Languages::PIPE, &Settings { track, ..Settings::default() });
    session.run(&format!("seed {seed}")).and_then(|_| session.run("init azul verde")).unwrap();
    session
}

/// One roll, with its card or its choice.
fn play(session: &mut Session) {
    session.run("roll").unwrap();
    let game = session.game().unwrap();
    match game.due() {
        Due::Card => session.run("draw"),
        Due::Choice => session.run(&format!("choose {}", 2 - game.turn())),
        _ => return,
    }
    .unwrap();
}

fn ask(session: &mut Session, question: &str) -> Option<Value> {
    Some(serde_json::from_str(&session.run(question).ok()?).unwrap())
}

#[track_caller]
fn assert_same_odds(one: &Value, other: &Value) {
    let [one, other] = [one, other].map(|odds| odds["players"][0]["win"].as_f64().unwrap());
    assert!((one - other).abs() < 1e-9, "{one} is not {other}");
}

#[test]
fn each_row_of_the_squares_has_the_odds_on_that_track_written_by_hand() {
    for_all(12, (short_tracks(), any::<u64>(), 0..3), |(track, seed, rolls)| {
        let mut session = session_on(&track, seed);
        (0..rolls).for_each(|_| play(&mut session));
        let Some(Game::Race(race)) = session.game().cloned() else { unreachable!() };
        let Some(answer) = ask(&mut session, "odds squares --json") else { return };

        for row in answer["squares"].as_array().unwrap() {
            let square = row["square"].as_u64().unwrap() as u8;
            let mut by_hand = track.clone();
            by_hand.put(Square::Plain, &[square]);
            // The same dice give the same position, unless they have met that square.
            let mut there = session_on(&by_hand, seed);
            (0..rolls).for_each(|_| play(&mut there));
            let Some(Game::Race(same)) = there.game() else { unreachable!() };
            if same.players().eq(race.players()) && same.turn() == race.turn() {
                assert_same_odds(row, &ask(&mut there, "odds --json").unwrap());
            }
        }
    });
}

#[test]
fn each_moment_of_the_story_has_the_odds_that_there_were_then() {
    for_all(12, (short_tracks(), any::<u64>(), any::<bool>()), |(track, seed, is_a_race)| {
        let mut session = session_on(&track, seed);
        if !is_a_race {
            session.run("init 3 40").and_then(|_| session.run("addTrap")).unwrap();
        }
        let mut then = vec![ask(&mut session, "odds --json").unwrap()];
        while then.len() < 12 && !session.game().unwrap().is_over() {
            play(&mut session);
            then.push(ask(&mut session, "odds --json").unwrap());
        }
        let before = session.record().cloned();
        let answer = ask(&mut session, "odds story --json").unwrap();
        let story = answer["story"].as_array().unwrap();
        assert_eq!(story.len(), then.len());
        story.iter().zip(&then).for_each(|(moment, odds)| assert_same_odds(moment, odds));
        assert_eq!(session.record(), before.as_ref());
    });
}

#[test]
fn a_card_or_a_lost_turn_outlasts_its_square_being_made_plain() {
    let mut track = Track::new(8);
    track.put(Square::Surprise, &[3]);
    track.put(Square::SitOut, &[5]);
    let mut session = session_on(&track, 1);
    session.run("goto 5").and_then(|_| session.run("goto 3")).unwrap();
    // No piece can come to square 3 again, so only the card that is due could make a difference.
    let answer = ask(&mut session, "odds squares --json").unwrap();
    let mut rows = answer["squares"].as_array().unwrap().iter();
    assert_same_odds(rows.find(|row| row["square"] == 3).unwrap(), &answer);
}
