//! Writes the filled worksheet, but never over one that a teacher has typed into.
//!
//! The worksheet goes to Moodle, and so has no room for a checksum of its own. A hidden file
//! beside the worksheet holds the checksum.

use std::path::{Path, PathBuf};

use crate::classroom::output_files::free_name;
use crate::classroom::seal::checksum;
use crate::files::{self, FileError};

/// Writes `text` at `path` or beside it, and tells where.
pub fn save(path: &Path, text: &str) -> Result<PathBuf, FileError> {
    let free = free_name(path, "new", |path| is_replaceable(path, text));
    files::write(&free, text.as_bytes())?;
    files::write(&checksum_file(&free), checksum_line(text).as_bytes())?;
    Ok(free)
}

fn is_replaceable(path: &Path, new_text: &str) -> bool {
    let Ok(old) = std::fs::read(path) else { return !path.exists() };
    let noted = std::fs::read_to_string(checksum_file(path)).unwrap_or_default();
    let old = String::from_utf8_lossy(&old);
    old.is_empty() || old == new_text || checksum_line(&old) == noted
}

fn checksum_file(worksheet: &Path) -> PathBuf {
    let name = worksheet.file_name().unwrap_or_default().to_string_lossy();
    worksheet.with_file_name(format!(".{name}.tabuleiro"))
}

fn checksum_line(text: &str) -> String {
    format!("{:016x}\n", checksum(text))
}
