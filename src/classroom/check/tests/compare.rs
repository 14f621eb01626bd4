use super::{comparer, run, script};
use crate::classroom::check::compare::{Comparison, Looseness, Slip, Topic, cut_into_runs};
use crate::classroom::check::reading::Reading;
use crate::classroom::check::{Subject, random};
use crate::game::race::Track;
use crate::game::trap::Edition;
use crate::messages::Value;

const TRAP_GAME: &str = "init 2 6; addTrap 4; roll 4; roll 1; roll 3; roll 9; show";
const RACE: &str = "init azul:normal verde:sortudo; roll 2 3; roll 4 6; roll 1 2";

/// Compares the right output of `game`, with `old` replaced by `new`.
fn compare(game: &str, old: &str, new: &str) -> Comparison {
    let script = script(game);
    assert!(script.output().contains(old), "{old}");
    comparer(game == RACE, false).compare(&script, &run(script.output().replace(old, new)))
}

fn slips(game: &str, old: &str, new: &str) -> Vec<Slip> {
    let differences = compare(game, old, new).differences;
    assert!(differences.iter().all(|difference| !difference.lacks_meaning()), "{differences:?}");
    let mut slips: Vec<Slip> = differences.iter().flat_map(|it| it.slips().to_vec()).collect();
    slips.dedup();
    slips
}

#[test]
fn a_line_is_read_as_its_topic_and_its_values() {
    let comparer = comparer(false, false);
    let walk = comparer.read("Jogador 02 andou para 14.");
    assert_eq!(walk.topic(), Some(Topic::Walked));
    assert_eq!(walk.values, [Value::Player("2".into()), Value::Number("14".into())]);

    let traps = comparer.read("traps__: ..x.x");
    assert_eq!(traps.topic(), Some(Topic::TrapRow));
    assert_eq!(traps.values, [Value::Number("2".into()), Value::Number("4".into())]);
    assert_eq!(comparer.read("debug: turn 1").topic(), None);
}

#[test]
fn each_line_of_the_rules_is_read_as_what_they_meant_by_it() {
    let trap = Subject::Trap(Some(Edition::Of2026));
    for subject in [trap, Subject::Race(Track::classic()), Subject::Race(Track::snakes())] {
        let comparer = comparer(subject.is_race(), false);
        let games = random::games(&subject, &Reading::strictest(&subject), 0);
        for line in games.iter().take(30).flat_map(|game| game.lines()) {
            let read = comparer.read(&line.text);
            assert_eq!((read.topic(), &read.values), (line.topic(), &line.values), "{}", line.text);
        }
    }
}

#[test]
fn one_habit_is_one_slip_however_many_lines_show_it() {
    let jogador = Slip::Words { expected: "player".into(), actual: "jogador".into() };
    assert_eq!(slips(TRAP_GAME, "player", "jogador"), [jogador]);
    assert_eq!(slips(TRAP_GAME, "player", "Player"), [Slip::LetterCase]);
    assert_eq!(slips(TRAP_GAME, ": ", ":"), [Slip::Spacing]);
    assert_eq!(slips(TRAP_GAME, ".", "_"), [Slip::RowFiller]);
    assert_eq!(slips(TRAP_GAME, "x..", "x..."), [Slip::RowWidth]);
    assert_eq!(slips(RACE, "não", "nao"), [Slip::Accents]);
    assert_eq!(slips(RACE, "não", "n?o"), [Slip::Accents]);
    assert_eq!(slips(RACE, "Vez de", "debug 7\nVez de"), [Slip::ExtraLine(None)]);
    let swapped = "player2: ......2\nplayer1: ....1..";
    let order = Slip::Order(Some(Topic::PlayerRow));
    assert_eq!(slips(TRAP_GAME, "player1: ....1..\nplayer2: ......2", swapped), [order]);
}

#[test]
fn another_value_or_event_is_a_mistake_of_meaning() {
    for (game, old, new) in [
        (TRAP_GAME, "andou para 4", "andou para 5"),
        (TRAP_GAME, "player2 andou", "player1 andou"),
        (TRAP_GAME, "continua preso", "se libertou"),
        (TRAP_GAME, "continua preso", "se libertou da armadilha"),
        (TRAP_GAME, "player2 ganhou\n", ""),
        (TRAP_GAME, "....x..", "...x..."),
        (RACE, "Vez de verde", "Vez de azul"),
        (RACE, "(sortudo)", "(azarado)"),
    ] {
        let differences = compare(game, old, new).differences;
        assert!(differences.iter().any(|difference| difference.lacks_meaning()), "{new}");
    }
}

#[test]
fn the_answers_are_compared_whatever_becomes_of_the_echo() {
    for (old, new) in [("$", "$ "), ("$", "> "), ("$", ""), ("$end\n", ""), ("$init", "Oi\n$init")]
    {
        let comparison = compare(TRAP_GAME, old, new);
        assert!(comparison.echo_difference.is_some(), "{new}");
        assert!(comparison.differences.is_empty(), "{comparison:?}");
    }
}

#[test]
fn an_echo_is_misplaced_only_if_the_answers_are_right_without_it() {
    let script = script("init 2 9; roll 3; roll 2");
    let blames_the_echo = |output: &str| {
        let comparison = comparer(false, false).compare(&script, &run(output.into()));
        assert_ne!(comparison.echo_difference.is_some(), !comparison.differences.is_empty());
        comparison.echo_difference.is_some()
    };
    assert!(blames_the_echo(
        "$init 2 9\nplayer1 andou para 3\n$roll 3\nplayer2 andou para 2\n$roll 2\n$end\n"
    ));
    assert!(!blames_the_echo(
        "$init 2 9\n$roll 3\nplayer2 andou para 2\n$roll 2\nplayer1 andou para 3\n$end\n"
    ));
}

#[test]
fn trailing_spaces_and_blank_lines_count_only_if_the_comparison_is_exact() {
    let script = script(TRAP_GAME);
    for output in
        [script.output().replace("4\np", "4 \np"), script.output().replace("ganhou", "ganhou\n")]
    {
        let lenient = comparer(false, false).compare(&script, &run(output.clone()));
        assert!(
            lenient.passed_over == [Looseness::Spaces]
                && lenient.differences.is_empty()
                && lenient.echo_difference.is_none()
        );
        let exact = comparer(false, true).compare(&script, &run(output.clone()));
        assert!(!exact.differences.is_empty() || exact.echo_difference.is_some());
    }
}

#[test]
fn a_shared_run_is_cut_up_to_the_last_game_that_was_finished() {
    let inputs = [vec!["init 2 5", "roll 1"], vec!["init 2 5", "roll 2"], vec!["init 2 6"]];
    let output = "$init 2 5\n$roll 1\none\n$init 2 5\n$roll 2\ntwo\n";
    assert_eq!(cut_into_runs(output, &inputs), ["$init 2 5\n$roll 1\none\n$end\n"]);
}
