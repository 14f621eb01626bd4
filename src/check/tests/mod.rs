//! The parts of `check`, each by itself. `tests/solvers/` tries the whole on programs with mistakes.

mod edits;
#[cfg(unix)]
mod examiner;
mod games;
mod marking;
mod probes;
mod report;
mod situations;
mod tolerance;

use super::lesson::Lesson;
use super::marking::Answers;
use super::{Script, Subject, Syllabus};
use crate::game::race::Track;
use crate::game::trap::Edition;
use crate::play::Settings;
use crate::shell::track_file;
use crate::transcript::blocks;

const EITHER: Subject = Subject::Trap(None);
const ORIGINAL: Subject = Subject::Trap(Some(Edition::Original));
const OF_2026: Subject = Subject::Trap(Some(Edition::Of2026));

/// The start of a race of two.
const RACE: &str = "init azul:normal verde:sortudo";

fn classic() -> Subject {
    Subject::Race(Track::classic())
}

fn syllabus(subject: Subject) -> Syllabus {
    Syllabus::new(subject, 0, false)
}

fn of_2026() -> Settings {
    Settings { edition: Edition::Of2026, ..Settings::default() }
}

fn on_track(text: &str) -> Settings {
    Settings { track: track_file::embedded(text).unwrap(), ..Settings::default() }
}

/// Commands with `, ` between them. `4` stands for `roll 4`, and `x4` for `addTrap 4`.
fn script(text: &str) -> Script {
    let command = |word: &str| match word.strip_prefix('x') {
        Some(square) => format!("addTrap {square}"),
        None if word.starts_with(char::is_alphabetic) => word.into(),
        None => format!("roll {word}"),
    };
    text.split(", ").map(command).collect()
}

#[track_caller]
fn lesson_under(settings: &Settings, text: &str) -> Lesson {
    let lesson = Lesson::new(&script(text), settings);
    assert_eq!(lesson.script(), script(text));
    lesson
}

#[track_caller]
fn lesson(text: &str) -> Lesson {
    lesson_under(&Settings::default(), text)
}

/// The answers of a program that prints `wrong` wherever the rules print `right`.
#[track_caller]
fn answers(lesson: &Lesson, right: &str, wrong: &str) -> Answers {
    assert!(lesson.transcript().contains(right), "{}", lesson.transcript());
    let commands: Vec<&str> = lesson.commands().chain(["end"]).collect();
    Answers::new(&blocks(&lesson.transcript().replace(right, wrong), &commands))
}
