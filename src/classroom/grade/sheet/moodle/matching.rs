//! Tells whose rows of the worksheet each submission belongs to.

use std::collections::BTreeSet;

use super::worksheet::{Participant, Worksheet};
use crate::classroom::grade::StudentRow;
use crate::text::composed;

/// The submission of one participant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Work {
    /// The place of its row in the sheet.
    At(usize),
    Missing,
    /// Several may be this participant's, or the one that may be could also be another group's.
    Unsure,
}

impl Work {
    pub fn place(self) -> Option<usize> {
        if let Self::At(place) = self { Some(place) } else { None }
    }
}

impl Worksheet {
    /// Tells each of `rows` what the worksheet says of its submission.
    pub fn add_statuses(&self, rows: &mut [StudentRow]) {
        for participant in &self.participants {
            if let Work::At(place) = self.work_of(participant, rows) {
                rows[place].statuses.push(participant.status.clone());
                rows[place].maximum = Some(participant.maximum);
            }
        }
    }

    /// A participant who has submitted nothing has no work, whatever the names of the folders say.
    pub(super) fn work_of(&self, participant: &Participant, rows: &[StudentRow]) -> Work {
        let mut places = (0..rows.len()).filter(|&place| fits(&rows[place], participant));
        match (places.next(), places.next()) {
            _ if !participant.has_submitted() => Work::Missing,
            (None, _) => Work::Missing,
            (Some(place), None) if self.groups_that_fit(&rows[place]) <= 1 => Work::At(place),
            _ => Work::Unsure,
        }
    }

    fn groups_that_fit(&self, row: &StudentRow) -> usize {
        let fitting = self.participants.iter().filter(|it| it.has_submitted() && fits(row, it));
        BTreeSet::from_iter(fitting.map(|participant| &participant.group)).len()
    }
}

/// Where there are groups, the number of a folder is the group's, and may be some participant's
/// too. It then counts only beside that participant's own name.
fn fits(row: &StudentRow, participant: &Participant) -> bool {
    let name = row.student.name.trim();
    let has_the_id = row.student.id == Some(participant.id);
    match &participant.group {
        Some(group) => {
            name == as_folder(group) || (has_the_id && name == as_folder(&participant.name))
        }
        None => has_the_id,
    }
}

/// A name as Moodle writes it in that of a folder: `Maria & André` becomes `Maria amp; André`.
fn as_folder(name: &str) -> String {
    let name = composed(name).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let name = name.replace('_', " ");
    name.replace(|c: char| c.is_control() || "&<>\"`|':\\/".contains(c), "").trim().into()
}
