//! One student, and the files and folders of a download that are theirs.

use std::path::{Path, PathBuf};

use super::Fingerprint;
use super::owner::{Origin, Owner, is_attempt};
use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::contents::Contents;
use crate::classroom::seal::checksum;
use crate::text::{composed, fold};

/// The most characters of a student's name that go into the name of a file.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug)]
pub struct Student {
    pub name: String,
    /// Moodle's or VPL's number for the student.
    pub id: Option<u64>,
    pub is_from_moodle: bool,
    /// What tells this student from another of the same name, if there is one.
    pub tag: Option<String>,
}

impl Student {
    /// The student's name in a sheet.
    pub fn label(&self) -> String {
        match &self.tag {
            Some(tag) => format!("{} ({tag})", self.name),
            None => self.name.clone(),
        }
    }

    /// A name for a file or a folder of the student's, which is a plain one on any system.
    pub fn file_stem(&self) -> String {
        const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
        // Only without a number can it take another student's files to tell two of one name apart.
        let own = if self.id.is_some() { self.name.clone() } else { self.label() };
        let mut name: String = own.chars().take(LONGEST_NAME).collect();
        name = name.replace(|c: char| !c.is_alphanumeric() && !" ()-_.".contains(c), "_");

        let start = fold(name.split('.').next().unwrap_or_default().trim());
        let is_device = DEVICES.contains(&start.trim_end_matches(|c: char| c.is_ascii_digit()));
        if is_device || !name.starts_with(char::is_alphanumeric) {
            name.insert(0, '_');
        }
        match self.id {
            Some(id) => format!("{name} ({id})"),
            // Two names may differ only in what was taken out.
            None if name != own => format!("{name} ({:06x})", checksum(&own) & 0xff_ffff),
            None => name,
        }
    }
}

pub struct Submission {
    pub student: Student,
    pub parts: Vec<Part>,
    pub(super) obstacles: Vec<SubmissionError>,
}

/// A file or a folder of the download.
#[derive(Clone)]
pub struct Part {
    pub place: PathBuf,
    /// The name that the student gave it, if it is a file.
    pub(super) file_name: String,
}

impl Submission {
    pub(super) fn new(owner: &Owner) -> Self {
        let is_from_moodle = owner.origin == Origin::Moodle;
        let student = Student { name: owner.name.clone(), id: owner.id, is_from_moodle, tag: None };
        Self { student, parts: Vec::new(), obstacles: Vec::new() }
    }

    pub(in crate::classroom::grade) fn contents(self) -> Result<Contents, SubmissionError> {
        let mut contents = contents_of(&self.parts)?;
        contents.obstacles.splice(..0, self.obstacles);
        Ok(contents)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.student, &contents_of(&self.parts).unwrap_or_default())
    }
}

pub(in crate::classroom::grade) fn contents_of(
    parts: &[Part],
) -> Result<Contents, SubmissionError> {
    let mut contents = Contents::default();
    for Part { place, file_name } in parts {
        match place.symlink_metadata() {
            Ok(found) if found.is_symlink() => {
                contents.obstacles.push(SubmissionError::Link(file_name.into()))
            }
            Ok(found) if found.is_dir() => contents.add(&latest_attempt(place), Path::new(""))?,
            Ok(_) => contents.add(place, Path::new(file_name))?,
            // The part is a member that was skipped, which is among the obstacles.
            Err(_) => {}
        }
    }
    Ok(contents)
}

/// The newest of VPL's folders for attempts in `folder`, or else `folder` itself.
pub(super) fn latest_attempt(folder: &Path) -> PathBuf {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let attempts = entries.filter(|entry| is_attempt(&name_of(entry)) && is_folder(entry));
    attempts.max().unwrap_or_else(|| folder.into())
}

/// A link to a folder is none.
pub(super) fn is_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_dir())
}

pub(super) fn name_of(path: &Path) -> String {
    composed(&path.file_name().unwrap_or_default().to_string_lossy()).into()
}
