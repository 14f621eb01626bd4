//! Tells whose files are whose, in a download as Moodle, VPL or GitHub Classroom makes it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::SubmissionError;
use super::archive::{is_zip, unpack};
use super::scratch::Scratch;
use super::sources::{DEPTH, Files, is_source, listed};
use crate::files::{self, FileError};
use crate::text::{composed, fold};

/// What a class's zip may unpack to, and what the zips of one student may.
const CLASS_MIB: u64 = 2048;
const STUDENT_MIB: u64 = 256;

/// How many zips deep a student's files may lie.
const NESTING: usize = 3;

pub struct Class {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    /// The files beside the submissions that are nobody's.
    pub passed_over: usize,
    _unpacked: Scratch,
}

#[derive(Default)]
pub struct Submission {
    pub student: String,
    /// Its files and folders, each with the name that the student gave it.
    parts: Vec<(PathBuf, PathBuf)>,
    /// A link that the class's zip held for it.
    link: Option<String>,
}

impl Class {
    /// The class in a folder or a zip. `skipped` is a folder of ours that may lie within it.
    pub fn open(
        path: &Path,
        skipped: Option<&Path>,
        takes_any_file: bool,
    ) -> Result<Self, SubmissionError> {
        let (unpacked, is_packed) = (Scratch::new()?, !path.is_dir());
        let links = if is_packed {
            unpack(path, unpacked.path(), CLASS_MIB, &mut (CLASS_MIB << 20))?
        } else {
            Vec::new()
        };
        let mut entries = entries(if is_packed { unpacked.path() } else { path })?;
        // A class may be wrapped in one more folder, unless that folder is the only student.
        while let [only] = &entries[..]
            && only.is_dir()
            && owner(only).1.is_empty()
        {
            let inner = self::entries(only)?;
            if !is_packed && inner.iter().all(|entry| owner(entry).1.is_empty()) {
                break;
            }
            entries = inner;
        }
        let skipped = skipped.and_then(|path| path.canonicalize().ok());
        entries.retain(|entry| entry.canonicalize().ok() != skipped || skipped.is_none());

        let (mut by_owner, mut passed_over) = (BTreeMap::<_, Submission>::new(), 0);
        for entry in entries {
            let (student, id, name) = owner(&entry);
            if id.is_empty()
                && !entry.is_dir()
                && !is_zip(&entry)
                && !is_source(&entry)
                && !takes_any_file
            {
                passed_over += 1;
                continue;
            }
            // Without a number, two files or folders are two students, whatever their names.
            let id = if id.is_empty() { name_of(&entry) } else { id };
            let submission = by_owner.entry((fold(&student), id)).or_default();
            let link = links.iter().find_map(|link| link.strip_prefix(&entry).ok());
            submission.link = submission.link.take().or(link.map(files::name));
            submission.student = student;
            submission
                .parts
                .push((name.into(), if entry.is_dir() { latest_attempt(entry) } else { entry }));
        }
        let keys: Vec<_> = by_owner.keys().cloned().collect();
        for ((name, id), submission) in &mut by_owner {
            if keys.iter().any(|other| other.0 == *name && other.1 != *id) {
                submission.student += &format!(" ({id})");
            }
        }
        Ok(Self { submissions: by_owner.into_values().collect(), passed_over, _unpacked: unpacked })
    }
}

impl Submission {
    /// Its files, with those of its zips, which are unpacked into `scratch`.
    pub fn files(&self, scratch: &Scratch) -> Result<Files, SubmissionError> {
        if let Some(link) = &self.link {
            return Err(SubmissionError::HoldsLink(link.clone()));
        }
        let (mut files, mut left, mut count) = (Files::new(), STUDENT_MIB << 20, 0);
        for (name, place) in &self.parts {
            files.extend(if place.is_dir() {
                listed(place, DEPTH)?
            } else {
                vec![(name.clone(), place.clone())]
            });
        }
        for _ in 0..NESTING {
            for (name, zip) in files.extract_if(.., |(name, _)| is_zip(name)).collect::<Vec<_>>() {
                count += 1;
                let folder = scratch.path().join(count.to_string());
                std::fs::create_dir(&folder)?;
                if let Some(link) = unpack(&zip, &folder, STUDENT_MIB, &mut left)?.first() {
                    return Err(SubmissionError::HoldsLink(files::name(
                        link.strip_prefix(&folder).unwrap_or(link),
                    )));
                }
                files.extend(
                    listed(&folder, DEPTH)?
                        .into_iter()
                        .map(|(path, place)| (name.join(path), place)),
                );
            }
        }
        Ok(files)
    }
}

fn name_of(path: &Path) -> String {
    composed(&path.file_name().unwrap_or_default().to_string_lossy()).into()
}

/// What is in `folder`, but for hidden files and those that macOS adds.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<PathBuf> = entries.map_err(FileError::of(folder))?;
    entries.retain(|entry| !name_of(entry).starts_with('.') && name_of(entry) != "__MACOSX");
    entries.sort();
    Ok(entries)
}

/// The student whom an entry belongs to, their number if it has one, and a file's own name.
fn owner(entry: &Path) -> (String, String, String) {
    let (name, is_number) = (name_of(entry), |word: &str| word.parse::<u64>().is_ok());
    // Moodle: `Full Name_123456_assignsubmission_file_Shell.java`, or a folder without the last
    // part.
    if let Some(at) = name.to_ascii_lowercase().find("_assignsubmission_")
        && let Some((student, id)) = name[..at].rsplit_once('_').filter(|(_, id)| is_number(id))
    {
        let own_name = name[at + 1..].splitn(3, '_').nth(2).filter(|own| !own.is_empty());
        return (student.into(), id.into(), own_name.unwrap_or(&name).into());
    }
    // VPL: `Full Name 123 user`, with a folder for each attempt.
    let words: Vec<&str> = name.split(' ').collect();
    let has_attempts =
        || entries(entry).is_ok_and(|entries| entries.iter().any(|it| is_attempt(it)));
    if let Some(at) =
        words.iter().skip(1).position(|word| is_number(word)).filter(|_| has_attempts())
    {
        return (words[..=at].join(" "), words[at + 1].into(), name.clone());
    }
    let student =
        if entry.is_dir() { &name } else { name.rsplit_once('.').map_or(&*name, |(stem, _)| stem) };
    (student.into(), String::new(), name.clone())
}

/// Whether `path` is a folder named like `2026-03-09-14-05-33`.
fn is_attempt(path: &Path) -> bool {
    let name = name_of(path);
    name.len() == 19
        && name.split('-').filter(|part| part.parse::<u32>().is_ok()).count() == 6
        && path.is_dir()
}

fn latest_attempt(folder: PathBuf) -> PathBuf {
    entries(&folder)
        .unwrap_or_default()
        .into_iter()
        .rfind(|entry| is_attempt(entry))
        .unwrap_or(folder)
}
