//! What the made-up games are like. Each count is of seed 0, and its bounds are wide.

use std::collections::BTreeSet;

use super::{EITHER, OF_2026, RACE, classic, on_track, script, syllabus};
use crate::chance::Chance;
use crate::check::Subject;
use crate::check::games::{self, Fit};
use crate::check::lesson::{Lesson, Question};
use crate::check::situation::Situation::{self, *};
use crate::game::Game;
use crate::game::race::{Dice, Race, Square};
use crate::messages::Languages;
use crate::play::Settings;
use crate::shell::{Session, Verb};

fn random(subject: Subject) -> Vec<Lesson> {
    let syllabus = syllabus(subject);
    syllabus.course(syllabus.edition()).games.clone()
}

fn game(settings: &Settings, text: &str) -> Game {
    let mut session = Session::sealed(Languages::PIPE, settings);
    script(text).iter().for_each(|line| _ = session.run(line).unwrap());
    session.game().unwrap().clone()
}

fn race(settings: &Settings, text: &str) -> Race {
    let Game::Race(race) = game(settings, text) else { panic!("{text}") };
    race
}

/// Of each hundred `games`, how many come to `situation`.
fn percent(games: &[Lesson], situation: Situation) -> usize {
    100 * games.iter().filter(|game| game.situations().any(|it| it == situation)).count()
        / games.len()
}

#[test]
fn random_games_come_to_every_situation_that_a_probe_tests() {
    for subject in [EITHER, OF_2026, classic()] {
        let syllabus = syllabus(subject);
        let course = syllabus.course(syllabus.edition());
        let reached = BTreeSet::from_iter(course.games.iter().flat_map(Lesson::situations));
        let mut missed =
            course.probes.iter().flat_map(Lesson::situations).filter(|it| !reached.contains(it));
        assert_eq!(missed.find(|it| *it != OverAnyValue), None);
    }
}

#[test]
fn there_are_600_games_unless_they_are_long_and_most_are_played_past_the_win() {
    let (traps, long) =
        (random(EITHER), random(Subject::Race(on_track("squares = 200\ndice = 1").track)));
    let commands: usize = long.iter().map(|game| game.questions.len()).sum();
    assert!(traps.len() == 600 && (30_000..30_400).contains(&commands), "{commands}");
    for games in [traps, random(OF_2026), random(classic())] {
        assert!((70..95).contains(&percent(&games, Win)) && percent(&games, Over) > 60);
        assert!(
            games
                .iter()
                .flat_map(|it| &it.questions)
                .filter(|it| it.situations.contains(&Over))
                .count()
                <= 2 * games.len()
        );
    }
}

#[test]
fn show_comes_now_and_then_but_in_mid_round_only_where_its_order_is_settled() {
    for (subject, in_mid_round) in [(EITHER, false), (OF_2026, true), (classic(), true)] {
        let games = random(subject);
        let pairs = || games.iter().flat_map(|game| game.questions.windows(2));
        let shows = || pairs().filter(|pair| pair[1].is(Verb::Show));
        assert!((3..25).contains(&(100 * shows().count() / pairs().count())));
        let is_mid_round = |pair: &[Question]| {
            let has = |at: usize, situation| pair[at].situations.contains(&situation);
            let in_trap_game = pair[1].other_order.is_some() && !has(1, Winner);
            in_trap_game
                || (pair[0].answer.contains("Vez de") && has(0, NextPlayer) && !has(0, NextRound))
        };
        assert_eq!(shows().any(is_mid_round), in_mid_round);
    }
}

/// What 600 tries give for the next move of a trap game.
fn trap_moves(settings: &Settings, text: &str) -> Vec<String> {
    let (Game::Trap(board), mut chance) = (game(settings, text), Chance::new(0)) else {
        panic!("{text}")
    };
    (0..600)
        .map(|_| games::trap_move(&board, *settings != Settings::default(), &mut chance))
        .collect()
}

fn count(moves: &[String], start: &str) -> usize {
    moves.iter().filter(|it| format!("{it}.").starts_with(start)).count()
}

#[test]
fn traps_and_rolls_aim_at_the_edges() {
    let traps = trap_moves(&Settings::default(), "init 2 99, x5, x6");
    assert_eq!(count(&traps, "addTrap"), 600);
    assert!(["addTrap 1.", "addTrap 99."].iter().all(|edge| count(&traps, edge) > 90));

    // From 15: the next square, a trap, the other piece, the last square, and the one past it.
    let rolls = trap_moves(&Settings::default(), "init 2 34, x2, x15, x22, 14, 19, 1, 1, 2, 5");
    let aimed = (1..=20).filter(|roll| count(&rolls, &format!("roll {roll}.")) > 20);
    assert_eq!(Vec::from_iter(aimed), [1, 7, 10, 19, 20]);
    assert!(
        (1..=20).all(|roll| count(&rolls, &format!("roll {roll}.")) > 0)
            && count(&rolls, "roll") == 600
    );
}

#[test]
fn the_2026_edition_gets_late_traps_and_bad_lines_too_but_none_after_the_win() {
    let moves = |text| trap_moves(&super::of_2026(), text);
    assert!((350..450).contains(&count(&moves("init 2 9"), "addTrap")));
    let later = moves("init 2 9, 1");
    assert!(
        (40..110).contains(&count(&later, "addTrap")) && (1..30).contains(&count(&later, "init"))
    );
    assert_eq!(count(&moves("init 2 9, 9"), "roll"), 600);
}

#[test]
fn a_calm_race_takes_its_target_and_else_keeps_it_in_reach() {
    let race = race(&Settings::default(), RACE);
    let fit = |(first, second), target, by_doubles| {
        Fit::of(&race, Dice::new(first, second).unwrap(), target, by_doubles)
    };
    for (dice, target, by_doubles, expected) in [
        ((4, 6), Some(10), false, Fit::Hits),
        ((5, 5), Some(10), true, Fit::Hits),
        ((5, 5), Some(10), false, Fit::HitsWithOtherDice),
        ((3, 4), Some(10), false, Fit::IsCalm),
        ((3, 5), Some(10), true, Fit::IsCalm),
        ((3, 5), Some(10), false, Fit::Misses),
        ((5, 6), Some(10), false, Fit::Misses),
        ((5, 6), None, false, Fit::IsCalm),
        ((2, 3), Some(10), false, Fit::Stirs),
        ((3, 3), None, false, Fit::Stirs),
    ] {
        assert_eq!(fit(dice, target, by_doubles), expected, "{dice:?}");
    }
}

#[test]
fn calm_races_come_to_each_square_and_each_way_to_end_with_little_else() {
    let settings = on_track("squares = 30\ndice = 1\nluck = [20]");
    let lessons: Vec<Lesson> =
        games::calm_races(&settings, 0).iter().map(|it| Lesson::new(it, &settings)).collect();
    // Three games for the luck square, and three each for 29, 30 and 31. Both players aim, then one,
    // and then both by doubles, which one die never shows.
    let count = |wanted| {
        Vec::from_iter(lessons.iter().map(|it| it.situations().filter(|it| *it == wanted).count()))
    };
    assert_eq!(count(Lands(Square::Luck)), [2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert!(count(OneShort)[3..5].iter().all(|&times| times > 0));
    assert_eq!([count(ExactWin)[6], count(ExactWin)[9]], [1, 0]);
    assert!(lessons.iter().all(|it| it.questions.len() <= 15));
}

#[test]
fn a_roll_is_judged_by_where_the_piece_ends_up() {
    let settings = on_track("squares = 20\ndice = 1\nfinish = 'exact'\njumps = { 2 = 15, 19 = 1 }");
    let left = |square: &str, die| {
        let race = race(&settings, &format!("init azul{square}"));
        games::rolls_left(
            &race,
            Dice::one(die).unwrap(),
            &crate::game::race::Distances::on(&settings.track),
        )
    };
    assert_eq!([left("", 2), left("", 3)], [1, 3]);
    assert_eq!([3, 4, 5].map(|die| left(", goto 16", die)), [2, 0, 1]);
}

#[test]
fn a_range_includes_both_ends() {
    let mut chance = Chance::new(0);
    assert_eq!(
        BTreeSet::from_iter((0..99).map(|_| games::between(4..=6, &mut chance))),
        [4, 5, 6].into()
    );
}

#[test]
fn each_kind_starts_calm_races_and_only_the_classic_track_needs_two_kinds() {
    for (settings, may_be_alike) in [(Settings::default(), false), (on_track("squares = 30"), true)]
    {
        let races = games::calm_races(&settings, 0);
        let kinds: Vec<Vec<&str>> =
            races.iter().map(|it| it[0].split([' ', ':']).skip(2).step_by(2).collect()).collect();
        assert!(
            kinds
                .iter()
                .step_by(3)
                .map(|it| it[0])
                .eq(["sortudo", "azarado", "normal"].repeat(races.len() / 9))
        );
        assert_eq!(kinds.iter().any(|it| it[0] == it[1]), may_be_alike);
    }
}

#[test]
fn a_third_of_the_random_rolls_seek_a_special_square() {
    // Fair dice end on one of the 11 special squares of 40 in about a quarter of the rolls.
    let games = random(classic());
    let rolls =
        || games.iter().flat_map(|it| &it.questions).filter(|it| it.situations.contains(&Walk));
    assert!(100 * rolls().filter(|it| it.square.is_some()).count() / rolls().count() > 38);
}
