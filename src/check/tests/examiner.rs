//! Batches, leaks and unsteady answers, tried on shell scripts. A right answer to `addTrap` is its echo.

use std::time::{Duration, Instant};

use super::{EITHER, OF_2026, answers, lesson_under, of_2026, script, syllabus};
use crate::check::Rule;
use crate::check::examiner::{Examiner, check, next_batch};
use crate::check::lesson::Lesson;
use crate::check::marking::{Answers, Mistake};
use crate::check::reading::reading;
use crate::check::runner::Runner;
use crate::check::situation::Situation::{self, *};
use crate::check::syllabus::Course;
use crate::game::trap::{Edition, RowOrder};
use crate::messages::Lang;
use crate::process::SolverError;
use crate::process::tests::scripts::{Counted, LONG};

fn lesson(text: &str) -> Lesson {
    lesson_under(&of_2026(), text)
}

/// For each of `squares`, a game that only puts a trap there.
fn games(squares: &[u32]) -> Vec<Lesson> {
    squares.iter().map(|square| lesson(&format!("init 2 9, x{square}"))).collect()
}

/// A program, and a course whose one restart is of games with a trap on 2 and on 7.
struct Trial(Counted, Course);

impl Trial {
    fn new(arms: &str) -> Self {
        let restarts = vec![games(&[2, 7]).try_into().unwrap()];
        let (probes, games) = (games(&[3, 4, 5]), games(&[3; 40]));
        Self(
            Counted::new(arms),
            Course { subject: OF_2026, settings: of_2026(), probes, restarts, games },
        )
    }

    fn examiner(&self) -> Examiner<'_> {
        Examiner::new(Runner { solver: &self.0.solver, short_wait: LONG }, &self.1, false)
    }

    fn examine(&self, squares: &[u32]) -> Examiner<'_> {
        let mut examiner = self.examiner();
        examiner.examine(&games(squares), Some(Instant::now() + LONG)).unwrap();
        examiner
    }

    fn examine_all(&self) -> Examiner<'_> {
        let mut examiner = self.examiner();
        examiner.examine_all(self.0.solver.run(&["end"], 0).unwrap()).unwrap();
        examiner
    }
}

/// Each mistake's situation and game, and whether it is unsteady.
#[track_caller]
fn assert_found(examiner: &Examiner, expected: &[(Situation, &str, bool)]) {
    let found = examiner.found.mistakes.iter();
    assert_eq!(
        Vec::from_iter(found.map(|it| (it.situation, it.lesson.script(), it.other_run.is_some()))),
        Vec::from_iter(expected.iter().map(|it| (it.0, script(it.1), it.2)))
    );
}

/// A mistake at the last command of `text`, where a program printed only the echo.
fn mistake(text: &str, trouble: Option<SolverError>) -> Mistake {
    let (lesson, at) = (lesson(text), script(text).len() - 1);
    let answers = Answers { trouble: trouble.map(|it| (at, it)), ..answers(&lesson, "", "") };
    Mistake::new(Traps, &lesson, answers, at)
}

#[test]
fn a_right_program_gets_all_games_in_one_run_unless_time_is_up() {
    let trial = Trial::new("");
    let mut examiner = trial.examine(&[2, 3, 4]);
    examiner.examine(&games(&[5]), Some(Instant::now())).unwrap();
    assert_eq!((examiner.found.games, examiner.found.commands, trial.0.runs()), (3, 6, 1));
    assert_eq!(trial.examine_all().found.games, 3 + 40);
}

#[test]
fn a_batch_shrinks_after_trouble_and_then_grows_again() {
    assert_eq!([(3, 3), (12, 5), (12, 0)].map(|(asked, done)| next_batch(asked, done)), [6, 1, 3]);
}

#[test]
fn a_batch_counts_only_the_games_that_surely_went_without_trouble() {
    for (arm, done) in [("", 3), ("*3) exit 1;;", 1), ("*4) exit 1;;", 2), ("end) exit 1;;", 2)] {
        let answers = Trial::new(arm).examiner().runner.together(&games(&[2, 3, 4])).unwrap();
        assert_eq!(answers.len(), done, "{arm}");
    }
}

#[test]
fn a_run_of_its_own_places_its_trouble_or_else_is_void() {
    let (trial, game) = (Trial::new("*3) echo oh >&2; exit 1;;"), lesson("init 2 9, x3"));
    let answers = trial.examiner().alone(&game).unwrap();
    assert!(answers.trouble_at(1).is_some() && answers.stderr == ["oh"] && !answers.is_void);
    assert!(trial.examiner().unplaced(&game).unwrap().is_void);
}

#[test]
fn a_mistake_comes_in_its_simplest_game_and_cuts_short_those_after_it() {
    assert_found(
        &Trial::new("*Trap?5) echo no;;").examine(&[3, 5, 4]),
        &[(Traps, "init 1 7, x5", false)],
    );
    let trial = Trial::new("*Trap?1) echo no;;");
    let examiner = trial.examine(&[1, 8]);
    assert_found(&examiner, &[(TrapOnFirst, "init 1 3, x1", false)]);
    assert_eq!(examiner.found.commands, 2 + 1);
}

#[test]
fn a_situation_is_shown_once_and_spaces_are_only_noted() {
    let trial = Trial::new("*Trap?5) echo no;; *Trap?4) echo other;; *Trap?3) echo;;");
    let examiner = trial.examine(&[3, 5, 4]);
    assert_eq!((examiner.found.mistakes.len(), examiner.found.is_inexact), (1, true));
}

#[test]
fn rules_that_faulty_traps_keep_from_being_tried_are_tried_without_traps() {
    let examined = |traps: &str| {
        let Trial(counted, course) =
            Trial::new(&format!("{traps} roll*) echo player1 andou para 1;;"));
        let game = lesson("init 2 9, x3, 1");
        let restarts = vec![[game.clone(), game.clone()]];
        let trial =
            Trial(counted, Course { probes: vec![game], restarts, games: Vec::new(), ..course });
        (Vec::from_iter(trial.examine_all().found.kept), trial.0.runs())
    };
    // A right program is run for `end`, for the probe, and twice for the restart.
    assert_eq!(examined(""), (vec![Rule::Echo, Rule::Walk, Rule::Restart], 4));
    assert_eq!(examined("add*) exit 1;;").0, examined("").0);
}

#[test]
fn a_program_that_leaks_gets_30_games_each_by_itself() {
    let trial = Trial::new("*Trap?5) echo no;; add*) [ $games -gt 1 ] && echo again;;");
    let examiner = trial.examine_all();
    let leak = (SecondInit, "init 2 9, x2, init 2 9, x7", false);
    assert_found(&examiner, &[leak, (Traps, "init 1 7, x5", false)]);
    assert_eq!((examiner.found.games, examiner.found.mistakes[0].at), (3 + 30, 3));
}

#[test]
fn a_rarer_leak_is_shown_after_the_last_game_or_else_after_all() {
    let after_4 = Trial::new("*4) seen=1;; *5) [ $seen ] && echo again;;");
    assert_found(
        &after_4.examine(&[3, 4, 5]),
        &[(SecondInit, "init 2 9, x4, init 2 9, x5", false)],
    );
    assert_found(
        &after_4.examine(&[4, 3, 5]),
        &[(SecondInit, "init 2 9, x4, init 2 9, x3, init 2 9, x5", false)],
    );
}

#[test]
fn a_leak_is_a_steady_difference_that_neither_game_has_by_itself() {
    for (arms, leaks, is_kept) in [
        ("*7) echo always;;", false, true),
        ("", false, false),
        ("init*) [ $games = 2 ] && exit 1;;", true, false),
        ("*2) exit 1;;", false, false),
        ("*7) echo always; exit 1;;", false, false),
        ("*7) [ $games = 1 ] && echo $run;;", false, false),
        ("*7) [ $games = 2 ] && echo $run;;", false, false),
    ] {
        let trial = Trial::new(arms);
        let mut examiner = trial.examiner();
        assert_eq!(
            (examiner.try_restarts().unwrap(), examiner.found.kept.contains(&Rule::Restart)),
            (leaks, is_kept),
            "{arms}"
        );
    }
}

#[test]
fn an_answer_that_does_not_come_again_is_unsteady_and_shown_beside_a_steady_one() {
    let once = Trial::new("*4) [ $run = 1 ] && echo no;;");
    assert_found(&once.examine(&[3, 4]), &[(Traps, "init 2 9, x4", true)]);
    let both = Trial::new("*Trap?5) echo no;; *4) [ $run = 1 ] && echo other;;");
    assert_found(
        &both.examine(&[5, 4]),
        &[(Traps, "init 1 7, x5", false), (Traps, "init 2 9, x4", true)],
    );
}

#[test]
fn a_crash_is_steady_if_it_comes_again_and_a_hang_is_not_tried_again() {
    let (crash, hang) =
        (SolverError::Crashed(Default::default()), SolverError::Hangs(Duration::ZERO));
    for (arms, trouble, is_unsteady) in [
        ("", None, false),
        ("*3) echo other;;", None, true),
        ("*3) echo other;;", Some(crash.clone()), true),
        ("*3) echo other; exit 1;;", Some(crash), false),
        ("*3) echo other;;", Some(hang.clone()), false),
    ] {
        let confirmed =
            Trial::new(arms).examiner().confirmed(mistake("init 2 9, x3", trouble)).unwrap();
        assert_eq!(confirmed.other_run.is_some(), is_unsteady, "{arms}");
    }
    // Where a hang is expected, a run with trouble proves nothing.
    let trial = Trial::new("init*) exit 1;;");
    let mut examiner = trial.examiner();
    examiner.known.learn(&mistake("init 2 9, x3", Some(hang)));
    assert_eq!(examiner.confirmed(mistake("init 2 9, x3", None)).unwrap().other_run, None);
}

#[test]
fn the_game_of_a_hang_is_made_simpler_only_if_it_is_long() {
    let trial = Trial::new("*Trap?5) echo no;;");
    let length = |traps| {
        let hang =
            mistake(&format!("init 2 9{}", ", x5".repeat(traps)), Some(SolverError::Hangs(LONG)));
        trial.examiner().simplest(hang).unwrap().lesson.questions.len()
    };
    assert_eq!((length(7), trial.0.runs(), length(8)), (8, 0, 2));
}

#[test]
fn a_simpler_game_must_go_wrong_by_itself_and_in_time() {
    let trial = Trial::new("*Trap?5) echo no;; *4) [ $games -gt 1 ] && echo again;;");
    let first = |squares: &[u32], time| {
        let mistake = trial.examiner().first_wrong(&games(squares), Instant::now() + time).unwrap();
        (mistake.map(|it| it.lesson.script()), trial.0.runs())
    };
    assert_eq!(first(&[5], Duration::ZERO), (None, 0));
    // All three, the second by itself, and the third by itself.
    assert_eq!(first(&[3, 4, 5], LONG), (Some(script("init 2 9, x5")), 3));
}

#[test]
fn a_program_that_fails_at_once_is_held_to_the_edition_that_was_named() {
    let report = check(&syllabus(OF_2026), &Counted::new("end) exit 1;;").solver).unwrap();
    assert!(report.text(Lang::En).contains("\n#tabuleiro edition 2026\n"));
}

#[test]
fn the_reading_of_the_win_and_of_the_rows_comes_from_the_answers() {
    for (arms, edition, rows) in [
        ("", Edition::Original, RowOrder::ByLabel),
        ("*ll?7) echo player1 ganhou;;", Edition::Of2026, RowOrder::ByLabel),
        ("*ll?1) echo acabou;;", Edition::Of2026, RowOrder::ByLabel),
        (
            "*ll?1) echo player2 andou;; show) echo player1 player2;;",
            Edition::Original,
            RowOrder::ByLabel,
        ),
        ("*ll?1) echo ---;; show) echo player2 player1;;", Edition::Original, RowOrder::NextFirst),
    ] {
        let settings = reading(&syllabus(EITHER), &Counted::new(arms).solver).unwrap();
        assert_eq!((settings.edition, settings.row_order), (edition, Some(rows)), "{arms}");
    }
}
