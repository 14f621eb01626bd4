//! `tabuleiro.toml`, which defines the exercise of a folder for `check` and `grade`.
//!
//! The TOML is walked by hand, for the reasons that `shell/track_file/read.rs` gives.

use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::track_argument;
use crate::classroom::check::{Grading, Subject, Weight, parse_scale};
use crate::classroom::messages::exercise_file::{self as words, ExerciseError};
use crate::files::{self, FileError};
use crate::game::trap::Edition;
use crate::messages::{Lang, Named, OneOf, tracks::TrackError};
use crate::shell::track_file;
use crate::text::{LineNumbers, clip, fold, most_similar};

pub const NAME: &str = "tabuleiro.toml";

/// The newest format that this release reads, and the one that it writes.
const VERSION: u64 = 2;

const KEYS: [&str; 7] = ["format", "game", "edition", "track", "lang", "scale", "weights"];

const LIMIT_MIB: u64 = 1;

#[derive(Debug, Default)]
pub struct ExerciseFile {
    pub is_race: bool,
    pub edition: Option<Edition>,
    /// The name of a built-in track, or the path of a file.
    pub track: Option<PathBuf>,
    pub lang: Option<Lang>,
    pub grading: Grading,
}

/// A key in lower case, and its value as text.
struct Entry {
    key: String,
    value: String,
    /// If the value is a table, each of its entries as `key=value`.
    table: Option<Vec<String>>,
    line: usize,
}

pub fn text(subject: &Subject, grading: &Grading, lang: Lang) -> String {
    let game = match subject {
        Subject::Trap(None) => "game = \"trap\"".into(),
        Subject::Trap(Some(edition)) => {
            format!("game = \"trap\"\nedition = \"{}\"", edition.name_in(Lang::En))
        }
        Subject::Race(track) => format!("game = \"race\"\ntrack = \"{}\"", track_argument(track)),
    };
    let comment = words::comment().as_str(lang);
    let lang = lang.name_in(Lang::En);
    let mut text = format!("# {comment}\nformat = {VERSION}\n{game}\nlang = \"{lang}\"\n");
    if let Some(scale) = grading.scale {
        text += &format!("scale = {scale}\n");
    }
    if !grading.weights.is_empty() {
        let weights = grading.weights.iter().map(|it| format!("{} = {}", it.id, it.weight));
        text += &format!("weights = {{ {} }}\n", Vec::from_iter(weights).join(", "));
    }
    text
}

impl ExerciseFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let entries = entries(&files::read_regular(path, LIMIT_MIB)?, path)?;
        let mut file = Self::default();
        for entry in &entries {
            file.take(entry, path).map_err(|problem| FileError::at(path, entry.line, problem))?;
        }

        if entries.iter().all(|entry| entry.key != "game") {
            return Err(FileError::at(path, 1, ExerciseError::NoGame));
        }
        let stray = if file.is_race { "edition" } else { "track" };
        match entries.iter().find(|entry| entry.key == stray) {
            Some(entry) => {
                Err(FileError::at(path, entry.line, ExerciseError::OfTheOtherGame(stray)))
            }
            None => Ok(file),
        }
    }

    fn take(&mut self, entry: &Entry, path: &Path) -> Result<(), ExerciseError> {
        let Entry { key, value, .. } = entry;
        match key.as_str() {
            "format" => match value.parse() {
                Ok(1..=VERSION) => {}
                Ok(newer @ 1..) => return Err(ExerciseError::NewerVersion(newer, VERSION)),
                _ => return Err(ExerciseError::BadValue(key.clone(), OneOf(vec!["1", "2"]))),
            },
            "game" => match &*fold(value) {
                "trap" | "armadilhas" => self.is_race = false,
                "race" | "corrida" => self.is_race = true,
                _ => return Err(ExerciseError::BadValue(key.clone(), OneOf(vec!["trap", "race"]))),
            },
            "edition" => self.edition = Some(named(key, value)?),
            "lang" => self.lang = Some(named(key, value)?),
            "scale" => {
                self.grading.scale = Some(parse_scale(value).ok_or(ExerciseError::BadScale)?)
            }
            "weights" => self.grading.weights = weights(entry)?,
            "track" if track_file::built_in(Path::new(value)).is_some() => {
                self.track = Some(value.into());
            }
            "track" => self.track = Some(path.with_file_name(value)),
            _ => {
                return Err(ExerciseError::Toml(TrackError::UnknownKey(
                    key.into(),
                    most_similar(key, &KEYS),
                )));
            }
        }
        Ok(())
    }
}

/// The format comes first, since a newer one may have keys that this one lacks.
fn entries(text: &str, path: &Path) -> Result<Vec<Entry>, FileError> {
    let lines = LineNumbers::new(text);
    let table = DeTable::parse(text).map_err(|error| {
        let line = lines.at(error.span().map_or(0, |span| span.start));
        FileError::at(path, line, TrackError::NotToml(clip(error.message(), 200)))
    })?;

    let mut entries: Vec<Entry> = Vec::new();
    for (key, value) in table.get_ref() {
        let line = lines.at(key.span().start);
        let key = key.get_ref().to_lowercase();
        if entries.iter().any(|earlier| earlier.key == key) {
            return Err(FileError::at(path, line, TrackError::RepeatedKey(key.into())));
        }
        let table = value.get_ref().as_table().map(|table| {
            let mut pairs = Vec::from_iter(table);
            pairs.sort_by_key(|(key, _)| key.span().start);
            pairs.iter().map(|(key, value)| format!("{key}={}", as_written(value, text))).collect()
        });
        entries.push(Entry { key, value: as_written(value, text), table, line });
    }
    entries.sort_by_key(|entry| (entry.key != "format", entry.line));
    Ok(entries)
}

/// A string's text, or any other value, such as 2026, as it stands in the `file`.
fn as_written(value: &Spanned<DeValue>, file: &str) -> String {
    value.get_ref().as_str().unwrap_or(&file[value.span()]).into()
}

/// The weights are a table, or a string such as `--weights` takes.
fn weights(entry: &Entry) -> Result<Vec<Weight>, ExerciseError> {
    let items = entry.table.clone().unwrap_or(entry.value.split(',').map(String::from).collect());
    items
        .into_iter()
        .map(|item| Weight::parse(&item).ok_or(ExerciseError::BadWeight(item.into())))
        .collect()
}

fn named<T: Named>(key: &str, value: &str) -> Result<T, ExerciseError> {
    T::from_name(value)
        .ok_or_else(|| ExerciseError::BadValue(key.into(), OneOf(T::all_names(Lang::En))))
}
