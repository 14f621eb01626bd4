//! Sorts the files of a download into one submission for each student.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::archive::{Format, Skipped, Unpacker, format_of, is_archive};
use super::owner::{Origin, Owner, moodle_owner, named_after, vpl_owner};
use super::submission::{Part, Submission, is_folder, latest_attempt, name_of};
use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::language::{Language, is_code, other_language};
use crate::classroom::grade::scratch::Scratch;
use crate::files::FileError;
use crate::text::fold;

/// What a class's archive may unpack to.
const CLASS_MIB: u64 = 2048;

pub struct Class {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    /// The files and folders beside the submissions that are nobody's.
    pub passed_over: Vec<PathBuf>,
    /// An archive's only folder, as one submission. What it holds is taken for the class, but the
    /// folder may be one student's.
    pub as_one_student: Option<Submission>,
    _unpacked: Scratch,
}

impl Class {
    /// The class in a folder or an archive. What `is_ours` is our own output, and no student's.
    /// Unless it `takes_any_file`, a loose file is a submission only if it is source code or an
    /// archive.
    pub fn open(
        path: &Path,
        is_ours: &dyn Fn(&Path) -> bool,
        takes_any_file: bool,
    ) -> Result<Self, SubmissionError> {
        let unpacked = Scratch::new()?;
        let mut unpacker = Unpacker::new(CLASS_MIB);
        let mut top = path;
        if !path.is_dir() {
            top = unpacked.path();
            unpacker.unpack(path, format_of(path).unwrap_or(Format::Zip), top)?;
        }
        let download = Download { skipped: &unpacker.skipped, is_packed: !path.is_dir() };

        let mut by_owner: BTreeMap<Key, Submission> = BTreeMap::new();
        let mut passed_over = Vec::new();
        for entry in download.students_entries(top)? {
            let owner = download.owner(&entry);
            if is_report_of_vpl(&entry) {
                continue;
            }
            let is_loose = owner.origin == Origin::Plain && entry.is_file();
            if is_ours(&entry) || (is_loose && !takes_any_file && !may_hold_a_program(&entry)) {
                passed_over.push(entry);
                continue;
            }
            let submission =
                by_owner.entry(Key::new(&owner, &entry)).or_insert_with(|| Submission::new(&owner));
            submission.parts.push(Part { place: entry, file_name: owner.file_name });
        }

        let mut submissions = tag_namesakes(by_owner);
        let mut as_one_student = download.only_folder(top)?;
        if let [only] = &submissions[..]
            && only.parts.iter().all(|part| part.place.is_file())
            && let Some(whole) = as_one_student.take()
        {
            submissions = vec![whole];
            passed_over.clear();
        }
        for Skipped { place, cause } in unpacker.skipped {
            let owner = submissions
                .iter_mut()
                .find(|it| it.parts.iter().any(|part| place.starts_with(&part.place)));
            if let Some(owner) = owner
                && (is_code(&place)
                    || is_archive(&place)
                    || owner.parts.iter().any(|part| part.place == place))
            {
                owner.obstacles.push(cause);
            }
        }
        Ok(Self { submissions, passed_over, as_one_student, _unpacked: unpacked })
    }
}

/// What the parts of one submission have in common. Sheets are sorted by it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    name: String,
    tag: String,
}

impl Key {
    fn new(owner: &Owner, entry: &Path) -> Self {
        let tag = match (owner.id, owner.origin) {
            (Some(id), _) => id.to_string(),
            (None, Origin::Moodle) => owner.name.clone(),
            // Without a number, two files or folders are two students, whatever their names.
            (None, _) => name_of(entry),
        };
        Self { name: fold(&owner.name), tag }
    }
}

fn tag_namesakes(by_owner: BTreeMap<Key, Submission>) -> Vec<Submission> {
    let names: Vec<String> = by_owner.keys().map(|key| key.name.clone()).collect();
    let mut submissions = Vec::new();
    for (key, mut submission) in by_owner {
        if names.iter().filter(|name| **name == key.name).count() > 1 {
            submission.student.tag = Some(key.tag);
        }
        submissions.push(submission);
    }
    submissions
}

/// The tree of a download, with the members of its archive that were skipped.
struct Download<'a> {
    skipped: &'a [Skipped],
    is_packed: bool,
}

impl Download<'_> {
    /// The files and folders under `folder` that each belong to one student.
    fn students_entries(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        let entries = self.entries(folder)?;
        let mut found = Vec::new();
        for entry in &entries {
            let may_hold_students = is_folder(entry) && self.owner(entry).origin == Origin::Plain;
            // Zipping a class's folder wraps it in one more. Moodle may have one for each group.
            let is_wrapper = self.is_packed && entries.len() == 1;
            if may_hold_students && (is_wrapper || self.holds_students(entry)) {
                found.extend(self.students_entries(entry)?);
            } else {
                found.push(entry.clone());
            }
        }
        Ok(found)
    }

    /// The one folder at the `top` of an archive as a submission, unless Moodle or VPL named it or
    /// what it holds.
    fn only_folder(&self, top: &Path) -> Result<Option<Submission>, FileError> {
        let [folder] = &self.entries(top)?[..] else { return Ok(None) };
        let is_plain = |entry: &PathBuf| self.owner(entry).origin == Origin::Plain;
        if !self.is_packed
            || !is_folder(folder)
            || !self.students_entries(top)?.iter().all(is_plain)
        {
            return Ok(None);
        }
        let owner = self.owner(folder);
        let part = Part { place: folder.clone(), file_name: owner.file_name.clone() };
        Ok(Some(Submission { parts: vec![part], ..Submission::new(&owner) }))
    }

    fn holds_students(&self, folder: &Path) -> bool {
        let entries = self.entries(folder).unwrap_or_default();
        entries.iter().any(|entry| self.owner(entry).origin != Origin::Plain)
    }

    fn owner(&self, entry: &Path) -> Owner {
        let name = name_of(entry);
        moodle_owner(&name)
            .or_else(|| vpl_owner(&name).filter(|_| latest_attempt(entry) != entry))
            .unwrap_or_else(|| named_after(&name, is_folder(entry)))
    }

    /// What is in `folder`, but for hidden files and those that macOS adds.
    fn entries(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        let mut entries = BTreeSet::new();
        for entry in folder.read_dir().map_err(FileError::of(folder))? {
            entries.insert(entry.map_err(FileError::of(folder))?.path());
        }
        let skipped =
            self.skipped.iter().filter_map(|it| it.place.strip_prefix(folder).ok()?.iter().next());
        entries.extend(skipped.map(|name| folder.join(name)));
        entries.retain(|entry| !is_hidden(&name_of(entry)));
        Ok(entries.into_iter().collect())
    }
}

/// Moodle asks for a first name, so a user who has none types a dot.
fn is_hidden(name: &str) -> bool {
    let is_a_students = !name.starts_with("._") && moodle_owner(name).is_some();
    (name.starts_with('.') && !is_a_students) || name == "__MACOSX"
}

fn may_hold_a_program(file: &Path) -> bool {
    Language::of(file).is_some() || other_language(file).is_some() || is_archive(file)
}

fn is_report_of_vpl(entry: &Path) -> bool {
    entry.ends_with("Report.txt")
}
