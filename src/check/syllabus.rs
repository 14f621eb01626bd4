//! What a program may be asked: the rules of one game, and lessons that are fair under them.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::lesson::Lesson;
use super::situation::Situation;
use super::{Rule, Script, games, probes};
use crate::game::race::Track;
use crate::game::trap::{Edition, TRAPS};
use crate::play::Settings;
use crate::shell::Verb;

#[derive(Clone, Debug)]
pub enum Subject {
    /// Without an edition, a program may follow either.
    Trap(Option<Edition>),
    Race(Arc<Track>),
}

impl Subject {
    pub fn is_race(&self) -> bool {
        matches!(self, Self::Race(_))
    }
}

/// A subject and its lessons, which are made once for a whole class.
pub struct Syllabus {
    pub subject: Subject,
    pub seed: u64,
    /// Compare as `tko` does.
    pub exact: bool,
    courses: [OnceLock<Course>; 2],
}

/// The lessons for one reading of the win.
pub(super) struct Course {
    pub subject: Subject,
    pub settings: Settings,
    /// One short lesson for each situation, the plainest first.
    pub probes: Vec<Lesson>,
    /// Pairs of games, of which the first must leave nothing behind.
    pub restarts: Vec<[Lesson; 2]>,
    pub games: Vec<Lesson>,
}

impl Syllabus {
    pub fn new(subject: Subject, seed: u64, exact: bool) -> Self {
        Self { subject, seed, exact, courses: Default::default() }
    }

    /// The edition that was asked for, or else the original.
    pub(super) fn edition(&self) -> Edition {
        if let Subject::Trap(Some(edition)) = self.subject { edition } else { Edition::Original }
    }

    pub(super) fn course(&self, edition: Edition) -> &Course {
        self.courses[edition as usize]
            .get_or_init(|| Course::new(&self.subject, edition, self.seed))
    }

    /// The rules that its lessons test. A square that no dice can reach has none.
    pub fn rules(&self) -> Vec<Rule> {
        let tested = self
            .course(self.edition())
            .probes
            .iter()
            .flat_map(Lesson::situations)
            .map(Situation::rule);
        BTreeSet::from_iter(tested.chain([Rule::Echo, Rule::Restart])).into_iter().collect()
    }
}

impl Course {
    fn new(subject: &Subject, edition: Edition, seed: u64) -> Self {
        let track =
            if let Subject::Race(track) = subject { track.clone() } else { Track::classic() };
        let settings = Settings { edition, track, row_order: None };
        let mut course = Self {
            subject: subject.clone(),
            settings,
            probes: Vec::new(),
            restarts: Vec::new(),
            games: Vec::new(),
        };
        course.games = games::random(&course, seed)
            .iter()
            .filter_map(|script| course.lesson(script))
            .collect();
        course.games.sort_by_key(|game| game.questions.len());
        (course.probes, course.restarts) = match subject {
            Subject::Trap(_) => probes::of_trap_game(&course, seed),
            Subject::Race(_) => probes::of_race(&course, seed),
        };
        course
    }

    pub fn is_2026(&self) -> bool {
        matches!(self.subject, Subject::Trap(Some(Edition::Of2026)))
    }

    /// `script` as a lesson, if it is a fair question. Only the 2026 edition, once named, takes any.
    pub fn lesson(&self, script: &Script) -> Option<Lesson> {
        let lesson = Lesson::new(script, &self.settings);
        let is_fair = self.subject.is_race() || self.is_2026() || keeps_to_the_original(&lesson);
        (is_fair && !lesson.questions.is_empty()).then_some(lesson)
    }

    /// `lesson` on a board with no traps, where both editions accept that.
    pub fn without_traps(&self, lesson: &Lesson) -> Option<Lesson> {
        let script = lesson.script_without(Verb::AddTrap);
        let is_allowed = !matches!(self.subject, Subject::Trap(Some(Edition::Original)));
        (is_allowed && script.len() < lesson.questions.len())
            .then(|| Lesson::new(&script, &self.settings))
    }

    /// The games of `lessons`, one after another.
    pub fn joined<'a>(&self, lessons: impl IntoIterator<Item = &'a Lesson>) -> Lesson {
        Lesson::new(
            &lessons.into_iter().flat_map(Lesson::script).collect::<Script>(),
            &self.settings,
        )
    }
}

/// Whether `lesson` has nothing that is refused, in either edition, and three traps before any roll.
fn keeps_to_the_original(lesson: &Lesson) -> bool {
    let mut traps = 0;
    let has_its_traps = lesson.questions.iter().all(|question| {
        match Verb::of(&question.command) {
            Some(Verb::Init) => traps = 0,
            Some(Verb::AddTrap) => traps += 1,
            Some(Verb::Roll) => return traps == TRAPS,
            _ => {}
        }
        true
    });
    has_its_traps
        && lesson.situations().all(|it| it.rule() != Rule::Refusals)
        && Lesson::new(&lesson.script(), &Settings::default()).questions.len()
            == lesson.questions.len()
}
