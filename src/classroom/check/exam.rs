//! What a program is examined on. One exam serves a whole class.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Rule;
use super::probes::{self, Probe};
use super::reading::Reading;
use super::script::Script;
use crate::game::race::Track;
use crate::game::trap::Edition;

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

pub struct Exam {
    pub subject: Subject,
    pub seed: u64,
    /// Compare as `tko` does.
    pub exact: bool,
    /// The rules that this exam marks. A square that no dice can reach has no rule.
    pub rules: Vec<Rule>,
    /// The probes under the strictest reading. For a race there is no other, and finding them takes
    /// a search, so they are kept.
    pub strictest_probes: Vec<Probe>,
}

impl Exam {
    pub fn new(subject: Subject, seed: u64, exact: bool) -> Self {
        let probes = match &subject {
            Subject::Trap(_) => probes::trap::probes(&Reading::strictest(&subject), seed),
            Subject::Race(track) => probes::race::probes(track, seed, &BTreeSet::new()),
        };
        let rules =
            BTreeSet::from_iter(probes.iter().map(|probe| probe.rule)).into_iter().collect();
        Self { subject, seed, exact, rules, strictest_probes: probes }
    }

    /// The game of the first probe, which is about the echo. It is the same under every reading.
    pub(super) fn opening(&self) -> &Script {
        &self.strictest_probes[0].script
    }

    /// The plainest games that have answers: those of `start` and of `walk`.
    pub(super) fn first_answers(&self) -> impl Iterator<Item = &Script> {
        let plainest = self.strictest_probes.iter().filter(|probe| probe.is_plainest);
        plainest.filter(|it| matches!(it.rule, Rule::Start | Rule::Walk)).map(|it| &it.script)
    }

    /// The probes for a program that reads the statement this way.
    pub(super) fn probes(&self, reading: &Reading) -> Vec<Probe> {
        match self.subject {
            Subject::Trap(_) => probes::trap::probes(reading, self.seed),
            Subject::Race(_) => self.strictest_probes.clone(),
        }
    }

    /// Adds a second set of a race's probes, in whose games no roll ends on the `avoided` squares.
    pub(super) fn add_detours(&self, probes: &mut Vec<Probe>, avoided: &BTreeSet<u8>) {
        let Subject::Race(track) = &self.subject else { return };
        let first = probes.len();
        for mut probe in probes::race::probes(track, self.seed, avoided) {
            probe.needs.iter_mut().for_each(|need| *need += first);
            probes.push(probe);
        }
    }
}
