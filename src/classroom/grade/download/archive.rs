//! Unpacks a zip or a tar that nobody vouches for.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use oem_cp::code_table::DECODING_TABLE_CP850;
use zip::ZipArchive;

use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::contents::portable;
use crate::classroom::grade::contents::{MOST_FILES, folder_of};
use crate::files::{self, FileError};
use crate::interrupt;
use crate::text::{clip, decode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Zip,
    Tar,
    TarGz,
    /// A format that we do not open.
    Other,
}

/// The end of the name of each sort of archive. A longer one comes before any that it ends in.
const ENDINGS: [(&str, Format); 11] = [
    (".zip", Format::Zip),
    (".tar", Format::Tar),
    (".tar.gz", Format::TarGz),
    (".tgz", Format::TarGz),
    (".rar", Format::Other),
    (".7z", Format::Other),
    (".tar.xz", Format::Other),
    (".tar.bz2", Format::Other),
    (".tar.zst", Format::Other),
    (".gz", Format::Other),
    (".xz", Format::Other),
];

/// The `name` of an archive without its ending, and its format.
pub fn split_name(name: &str) -> Option<(&str, Format)> {
    let lower = name.to_ascii_lowercase();
    ENDINGS
        .into_iter()
        .find_map(|(ending, format)| Some((&name[..lower.strip_suffix(ending)?.len()], format)))
}

pub fn format_of(path: &Path) -> Option<Format> {
    split_name(&path.to_string_lossy()).map(|(_, format)| format)
}

pub fn is_archive(path: &Path) -> bool {
    format_of(path).is_some()
}

/// A member that was not unpacked: a link, or one that cannot be read or written.
pub struct Skipped {
    /// Where it would have been.
    pub place: PathBuf,
    pub cause: SubmissionError,
}

/// Unpacks archives, all of them within one limit.
pub struct Unpacker {
    limit_mib: u64,
    bytes_left: u64,
    members: usize,
    pub skipped: Vec<Skipped>,
}

enum Kind {
    File,
    Folder,
    Link,
}

impl Unpacker {
    pub fn new(limit_mib: u64) -> Self {
        Self { limit_mib, bytes_left: limit_mib << 20, members: 0, skipped: Vec::new() }
    }

    pub fn unpack(
        &mut self,
        archive: &Path,
        format: Format,
        folder: &Path,
    ) -> Result<(), SubmissionError> {
        files::require_regular(archive)?;
        let file = BufReader::new(File::open(archive).map_err(FileError::of(archive))?);
        match format {
            Format::Zip => self.unpack_zip(file, folder),
            Format::Tar => self.unpack_tar(file, folder),
            Format::TarGz => self.unpack_tar(MultiGzDecoder::new(file), folder),
            Format::Other => {
                Err(SubmissionError::OtherArchive(archive.file_name().unwrap_or_default().into()))
            }
        }
    }

    fn unpack_zip(&mut self, file: BufReader<File>, folder: &Path) -> Result<(), SubmissionError> {
        let mut archive = ZipArchive::new(file).map_err(unreadable)?;
        if archive.len() > MOST_FILES {
            return Err(SubmissionError::OverFiles(MOST_FILES));
        }
        for index in 0..archive.len() {
            let member = archive.by_index_raw(index).map_err(unreadable)?;
            let name = portable(&name_in_a_zip(member.name_raw()));
            let size = member.size();
            let kind = if member.is_symlink() {
                Kind::Link
            } else if name.ends_with('/') {
                Kind::Folder
            } else {
                Kind::File
            };
            drop(member);
            match archive.by_index(index) {
                Ok(data) => self.put(folder, &name, kind, size, data)?,
                Err(error) => self
                    .skipped
                    .push(Skipped { place: place_of(&name, folder)?, cause: unreadable(error) }),
            }
        }
        Ok(())
    }

    fn unpack_tar(&mut self, file: impl Read, folder: &Path) -> Result<(), SubmissionError> {
        // The library reads a long name whole, so the stream itself is held to the limit too.
        let mut archive = tar::Archive::new(file.take(self.bytes_left + (64 << 20)));
        for member in archive.entries().map_err(unreadable)? {
            let member = member.map_err(unreadable)?;
            let kind = match member.header().entry_type() {
                tar::EntryType::Regular => Kind::File,
                tar::EntryType::Directory => Kind::Folder,
                tar::EntryType::Symlink | tar::EntryType::Link => Kind::Link,
                _ => continue,
            };
            self.put(
                folder,
                &portable(&decode(&member.path_bytes())),
                kind,
                member.size(),
                member,
            )?;
        }
        Ok(())
    }

    /// Unpacks one member, which claims to have this `size`.
    fn put(
        &mut self,
        folder: &Path,
        name: &str,
        kind: Kind,
        size: u64,
        data: impl Read,
    ) -> Result<(), SubmissionError> {
        self.members += 1;
        if interrupt::caught() {
            return Err(io::Error::from(io::ErrorKind::Interrupted).into());
        } else if self.members > MOST_FILES {
            return Err(SubmissionError::OverFiles(MOST_FILES));
        } else if size > self.bytes_left {
            return Err(SubmissionError::OverMib(self.limit_mib));
        }

        let place = place_of(name, folder)?;
        let mut data = data.take(self.bytes_left + 1);
        let written = match kind {
            Kind::Folder => fs::create_dir_all(&place),
            Kind::File => write(&place, &mut data),
            Kind::Link => {
                let cause = SubmissionError::Link(place.file_name().unwrap_or_default().into());
                self.skipped.push(Skipped { place, cause });
                return Ok(());
            }
        };
        // The size that an archive states may be a lie.
        self.bytes_left =
            data.limit().checked_sub(1).ok_or(SubmissionError::OverMib(self.limit_mib))?;
        if let Err(error) = written {
            // Half a source file would be a zero without proof.
            fs::remove_file(&place).ok();
            self.skipped.push(Skipped { place, cause: unreadable(format!("{name}: {error}")) });
        }
        Ok(())
    }
}

fn write(place: &Path, data: &mut impl Read) -> io::Result<()> {
    fs::create_dir_all(folder_of(place))?;
    io::copy(data, &mut File::create(place)?)?;
    Ok(())
}

/// A name that is not UTF-8 is in code page 850, which Explorer writes in Brazil.
fn name_in_a_zip(bytes: &[u8]) -> String {
    String::from_utf8(bytes.into())
        .unwrap_or_else(|_| oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850))
}

/// Where the member `name` goes in `folder`, unless that would be outside it.
fn place_of(name: &str, folder: &Path) -> Result<PathBuf, SubmissionError> {
    let has_drive = name.as_bytes().get(1) == Some(&b':') || (cfg!(windows) && name.contains(':'));
    // Some services add a member for the top folder itself.
    let is_absolute = name.starts_with('/') && name != "/";
    if is_absolute || has_drive || name.split('/').any(|part| part.trim_end() == "..") {
        return Err(SubmissionError::Escapes(name.into()));
    }
    let mut place = folder.to_owned();
    place.extend(name.split('/').filter(|part| !part.is_empty() && *part != "."));
    Ok(place)
}

fn unreadable(cause: impl Display) -> SubmissionError {
    SubmissionError::BadArchive(clip(&cause.to_string(), 200))
}
