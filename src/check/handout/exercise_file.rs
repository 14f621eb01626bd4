//! `tabuleiro.toml`, which tells `check` what exercise a folder is for.

use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

use super::track_argument;
use crate::check::Subject;
use crate::files::{self, FileError};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message, Named, OneOf, exercise_file as words, tracks};
use crate::shell::track_file;
use crate::text::{LineNumbers, clip, fold, most_similar, quote};

pub const NAME: &str = "tabuleiro.toml";

/// The newest format that this release reads, and the one that it writes.
const VERSION: u64 = 1;

const KEYS: [&str; 5] = ["format", "game", "edition", "track", "lang"];

const LIMIT_MIB: u64 = 1;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ExerciseFile {
    pub is_race: bool,
    pub edition: Option<Edition>,
    /// The name of a built-in track, or the path of a file.
    pub track: Option<PathBuf>,
    pub lang: Option<Lang>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
enum Problem {
    NotToml(String),
    NewerVersion(u64),
    UnknownKey(String),
    RepeatedKey(String),
    /// With the values that the key may have.
    BadValue(String, Vec<&'static str>),
    NoGame,
    OfTheOtherGame(&'static str),
}

/// A key in lower case, and its value as text.
struct Entry {
    key: String,
    value: String,
    line: usize,
}

pub fn text(subject: &Subject, lang: Lang) -> String {
    let game = match subject {
        Subject::Trap(None) => "game = \"trap\"".into(),
        Subject::Trap(Some(edition)) => {
            format!("game = \"trap\"\nedition = \"{}\"", edition.name_in(Lang::En))
        }
        Subject::Race(track) => format!("game = \"race\"\ntrack = \"{}\"", track_argument(track)),
    };
    let comment = words::comment().as_str(lang);
    format!("# {comment}\nformat = {VERSION}\n{game}\nlang = \"{}\"\n", lang.name_in(Lang::En))
}

impl ExerciseFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let entries = entries(&files::read_regular(path, LIMIT_MIB)?, path)?;
        let mut file = Self::default();
        for entry in &entries {
            file.take(entry, path).map_err(|problem| FileError::at(path, entry.line, problem))?;
        }

        if entries.iter().all(|entry| entry.key != "game") {
            return Err(FileError::at(path, 1, Problem::NoGame));
        }
        let stray = if file.is_race { "edition" } else { "track" };
        match entries.iter().find(|entry| entry.key == stray) {
            Some(entry) => Err(FileError::at(path, entry.line, Problem::OfTheOtherGame(stray))),
            None => Ok(file),
        }
    }

    fn take(&mut self, Entry { key, value, .. }: &Entry, path: &Path) -> Result<(), Problem> {
        match key.as_str() {
            "format" => match value.parse() {
                Ok(1..=VERSION) => {}
                Ok(newer @ 1..) => return Err(Problem::NewerVersion(newer)),
                _ => return Err(Problem::BadValue(key.clone(), vec!["1"])),
            },
            "game" => match &*fold(value) {
                "trap" | "armadilhas" => self.is_race = false,
                "race" | "corrida" => self.is_race = true,
                _ => return Err(Problem::BadValue(key.clone(), vec!["trap", "race"])),
            },
            "edition" => self.edition = Some(named(key, value)?),
            "lang" => self.lang = Some(named(key, value)?),
            "track" if track_file::built_in(Path::new(value)).is_some() => {
                self.track = Some(value.into());
            }
            "track" => self.track = Some(path.with_file_name(value)),
            _ => return Err(Problem::UnknownKey(key.clone())),
        }
        Ok(())
    }
}

/// The format comes first, since a newer one may have keys that this one lacks.
fn entries(text: &str, path: &Path) -> Result<Vec<Entry>, FileError> {
    let lines = LineNumbers::new(text);
    let table = DeTable::parse(text).map_err(|error| {
        let line = lines.at(error.span().map_or(0, |span| span.start));
        FileError::at(path, line, Problem::NotToml(clip(error.message(), 200)))
    })?;

    let mut entries: Vec<Entry> = Vec::new();
    for (key, value) in table.get_ref() {
        let line = lines.at(key.span().start);
        let key = key.get_ref().to_lowercase();
        if entries.iter().any(|earlier| earlier.key == key) {
            return Err(FileError::at(path, line, Problem::RepeatedKey(key)));
        }
        // A number such as 2026 is taken as it is written.
        let value = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            _ => text[value.span()].into(),
        };
        entries.push(Entry { key, value, line });
    }
    entries.sort_by_key(|entry| (entry.key != "format", entry.line));
    Ok(entries)
}

fn named<T: Named>(key: &str, value: &str) -> Result<T, Problem> {
    T::from_name(value).ok_or_else(|| Problem::BadValue(key.into(), T::all_names(Lang::En)))
}

impl Message for Problem {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotToml(cause) => tracks::not_toml(cause).text(lang),
            Self::NewerVersion(version) => words::newer(version, VERSION).text(lang),
            Self::UnknownKey(key) => {
                tracks::unknown_key(quote(key), most_similar(key, &KEYS)).text(lang)
            }
            Self::RepeatedKey(key) => tracks::repeated_key(quote(key)).text(lang),
            Self::BadValue(key, values) => words::bad_value(key, OneOf(values.clone())).text(lang),
            Self::NoGame => words::no_game().text(lang),
            Self::OfTheOtherGame(key) => words::of_the_other_game(key).text(lang),
        }
    }
}
