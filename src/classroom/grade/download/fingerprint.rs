//! Tells whether a student has submitted the same files as before.
//!
//! Teachers keep fingerprints in their files of marks, so the way in which one is made never
//! changes.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::Student;
use crate::classroom::grade::contents::{Contents, portable};
use crate::files;

/// With a letter in front, no spreadsheet takes the digits for a number.
const LETTER: char = 's';
const DIGITS: usize = 12;

/// A larger file is never copied or run, and counts only by its size.
const LARGEST_FILE: u64 = 256 << 20;

/// What Windows adds to a folder that somebody looks at. The files that macOS adds are hidden.
const ADDED_BY_WINDOWS: [&str; 2] = ["Thumbs.db", "desktop.ini"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(String);

impl Fingerprint {
    /// The student is a part of it. So two students with the same files have a row each, and a row
    /// is found whatever a spreadsheet has made of the name in it.
    pub fn of(student: &Student, contents: &Contents) -> Self {
        let mut own_files = Vec::new();
        for file in contents.files.iter().filter(|file| !file.is_borrowed()) {
            let name = file.path.file_name().unwrap_or_default();
            if !files::is_hidden(name) && !ADDED_BY_WINDOWS.iter().any(|added| name == *added) {
                own_files.push((portable(&file.path.to_string_lossy()), file));
            }
        }
        own_files.sort_by(|(one, _), (other, _)| one.cmp(other));

        let mut hasher = Sha256::new();
        hasher.update(student.id.map_or(student.name.clone(), |id| id.to_string()));
        for (path, file) in own_files {
            hasher.update(format!("\0{path}\0{}\0", file.size));
            if file.size <= LARGEST_FILE {
                add_content(&file.place, &mut hasher);
            }
        }
        let digits: String = hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        Self(format!("{LETTER}{}", &digits[..DIGITS]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let digits = text.strip_prefix(LETTER)?;
        (digits.len() == DIGITS && digits.bytes().all(|it| it.is_ascii_hexdigit()))
            .then_some(Self(text))
    }
}

/// A file that cannot be read is left to the marking, which names it.
fn add_content(file: &Path, hasher: &mut Sha256) {
    let Ok(mut reader) = File::open(file).map(BufReader::new) else { return };
    while let Ok(bytes @ [_, ..]) = reader.fill_buf() {
        hasher.update(bytes);
        let length = bytes.len();
        reader.consume(length);
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
