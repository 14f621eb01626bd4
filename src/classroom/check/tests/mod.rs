//! The judge without any process. `tests/classroom/solvers/` tries it on real ones.

mod blame;
mod compare;
mod handout;
mod mistakes;
#[path = "../../../../tests/classroom/solvers/planted/mod.rs"]
mod planted;
mod probes;
mod sentences;

use std::sync::LazyLock;
use std::time::Duration;

use super::compare::Comparer;
use super::script::Script;
use super::{Exam, Grading, Scheme, Subject};
use crate::classroom::handout::{Handout, Starter};
use crate::game::race::Track;
use crate::game::trap::Edition;
use crate::messages::Lang;
use crate::play::Settings;
use crate::process::Run;
use crate::shell::track_file;

/// The exams of seed 0. Those of a race take a search, so all tests share them.
static ORIGINAL: LazyLock<Exam> = LazyLock::new(|| exam(Subject::Trap(Some(Edition::Original))));
static OF_2026: LazyLock<Exam> = LazyLock::new(|| exam(Subject::Trap(Some(Edition::Of2026))));
static CLASSIC: LazyLock<Exam> = LazyLock::new(|| exam(Subject::Race(Track::classic())));
static SNAKES: LazyLock<Exam> = LazyLock::new(|| exam(Subject::Race(Track::snakes())));
static OWN_TRACK: LazyLock<Exam> = LazyLock::new(|| exam(race_on(planted::race::OWN_TRACK)));
static ONE_DIE: LazyLock<Exam> =
    LazyLock::new(|| exam(race_on(&planted::race::own_track_with_one_die())));

fn exam(subject: Subject) -> Exam {
    Exam::new(subject, 0, false)
}

fn exams() -> [&'static Exam; 6] {
    [&ORIGINAL, &OF_2026, &CLASSIC, &SNAKES, &OWN_TRACK, &ONE_DIE]
}

fn statement(exam: &Exam, lang: Lang) -> String {
    let grading = &Grading::default();
    let scheme = &Scheme::new(&exam.rules, grading).unwrap();
    Handout { exam, grading, scheme, starter: Starter::Java, lang }.statement()
}

fn race_on(track: &str) -> Subject {
    Subject::Race(track_file::parse(track).unwrap())
}

/// The script of these `commands`, which `; ` separates, under the default settings.
fn script(commands: &str) -> Script {
    Script::new(commands.split("; "), &Settings::default()).unwrap()
}

/// A run that printed this and ended well.
fn run(stdout: String) -> Run {
    Run { stdout, stderr: Vec::new(), error: None, has_read_input: true, time: Duration::ZERO }
}

/// A comparer for a program that echoes `end`.
fn comparer(is_race: bool, exact: bool) -> Comparer {
    Comparer::new(is_race, exact, &run("$end\n".into()))
}
