//! The save format, which `docs/saves.md` describes.

use std::path::Path;

use super::line::{command_text, split_word};
use super::notation::{init_line, settings_lines, step_line};
use super::parse::Context;
use super::track_file::{self, TrackError};
use super::{Action, Command, CommandError};
use crate::chance::Chance;
use crate::files::{self, FileError};
use crate::messages::{Lang, Message, saves as words};
use crate::play::{Record, SetUp, Settings, Step, Table};
use crate::render::seat_id;
use crate::text::quote;

const HEADER: &str = "tabuleiro save";

/// The newest format that this release reads, and the one that it writes.
const VERSION: u64 = 2;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
enum SaveError {
    NotASave,
    WouldReplaceOtherFile,
    NewerVersion(u64),
    NoChance,
    NoInit,
    NotAMove(String),
    CutShort,
    GoesOnAfterEnd,
    Command(#[from] CommandError),
    Track(#[from] TrackError),
}

impl Message for SaveError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotASave => words::not_a_save(HEADER).text(lang),
            Self::WouldReplaceOtherFile => words::exists_and_is_no_save().text(lang),
            Self::NewerVersion(version) => words::newer(version, VERSION).text(lang),
            Self::NoChance => words::no_chance().text(lang),
            Self::NoInit => words::no_init().text(lang),
            Self::NotAMove(line) => words::not_a_move(quote(line)).text(lang),
            Self::CutShort => words::cut_short().text(lang),
            Self::GoesOnAfterEnd => words::goes_on_after_end().text(lang),
            Self::Command(error) => error.text(lang),
            Self::Track(error) => error.text(lang),
        }
    }
}

pub fn is_save(text: &str) -> bool {
    text.lines().find_map(command_text).and_then(version).is_some()
}

/// Writes the game to `path`, unless that holds something other than a save.
pub fn write(path: &Path, record: &Record) -> Result<(), FileError> {
    files::write_over(path, &text(record), |old| {
        if is_save(old) { None } else { Some(SaveError::WouldReplaceOtherFile) }
    })
}

pub fn text(record: &Record) -> String {
    let Table { game, chance, names, .. } = record.start();
    let settings = Settings::of(game);
    let mut lines =
        vec![format!("{HEADER} {VERSION}"), format!("chance {}", to_hex(chance.state()))];
    if settings != Settings::default() {
        lines.extend(settings_lines(&settings, game.is_race()));
    }
    lines.push(init_line(&SetUp::of(game)));
    for (&seat, name) in names {
        lines.push(format!("name {} {name}", seat_id(game, seat, Lang::Pt)));
    }
    lines.extend(record.set_up_steps().iter().map(|&step| step_line(game, step, Lang::Pt)));
    if record.is_guided() {
        lines.push("guided".into());
    }
    lines.extend(record.play_steps().iter().map(|&step| step_line(game, step, Lang::Pt)));
    lines.join("\n") + "\nend\n"
}

pub fn read(path: &Path) -> Result<Record, FileError> {
    parse(path, &files::read_regular(path, files::MAX_MIB)?)
}

/// Plays the save in `text` through. `path` is for messages.
pub fn parse(path: &Path, text: &str) -> Result<Record, FileError> {
    let mut reader = SaveReader { lines: text.lines().enumerate(), line_number: 1 };
    reader.record().map_err(|error| FileError::at(path, reader.line_number, error))
}

struct SaveReader<'a> {
    lines: std::iter::Enumerate<std::str::Lines<'a>>,
    /// The number of the line that was read last, which is where any error lies.
    line_number: usize,
}

impl<'a> SaveReader<'a> {
    fn record(&mut self) -> Result<Record, SaveError> {
        match self.next_line().and_then(version) {
            Some(..=VERSION) => {}
            Some(newer) => return Err(SaveError::NewerVersion(newer)),
            None => return Err(SaveError::NotASave),
        }
        let state = after_key(self.expect_line()?, "chance").and_then(from_hex);
        let chance = Chance::from_state(state.ok_or(SaveError::NoChance)?);
        let mut record = Record::new(self.starting_table(chance)?);
        self.steps(&mut record)?;
        match self.next_line() {
            Some(_) => Err(SaveError::GoesOnAfterEnd),
            None => Ok(record),
        }
    }

    /// Reads the settings, and the `init` after them.
    fn starting_table(&mut self, mut chance: Chance) -> Result<Table, SaveError> {
        let mut settings = Settings::default();
        let mut track_text = String::new();
        let set_up = loop {
            let line = self.expect_line()?;
            if let Some(track_line) = after_key(line, "track") {
                track_text.extend([track_line, "\n"]);
                continue;
            }
            let context = Context { record: None, edition: settings.edition, is_piped: false };
            match super::parse::parse(line, context) {
                Ok(Command::Edition(edition)) => settings.edition = edition,
                Ok(Command::Init(set_up)) => break set_up,
                Err(error) if after_key(line, "init").is_some() => return Err(error.into()),
                _ => return Err(SaveError::NoInit),
            }
        };
        if !track_text.is_empty() {
            settings.track = track_file::embedded(&track_text).map_err(|located| located.error)?;
        }
        let game = set_up.start(&settings, &mut chance).map_err(CommandError::from)?;
        Ok(Table::new(game, chance))
    }

    /// Plays the lines up to `end`.
    fn steps(&mut self, record: &mut Record) -> Result<(), SaveError> {
        loop {
            let line = self.expect_line()?;
            if line.eq_ignore_ascii_case("end") {
                return Ok(());
            } else if line.eq_ignore_ascii_case("guided") {
                record.make_guided();
            } else {
                play_line(line, record)?;
            }
        }
    }

    fn expect_line(&mut self) -> Result<&'a str, SaveError> {
        self.next_line().ok_or(SaveError::CutShort)
    }

    /// The next line that is neither blank nor a comment.
    fn next_line(&mut self) -> Option<&'a str> {
        let (index, text) =
            self.lines.find_map(|(index, line)| Some((index, command_text(line)?)))?;
        self.line_number = index + 1;
        Some(text)
    }
}

fn play_line(line: &str, record: &mut Record) -> Result<(), SaveError> {
    let edition = Settings::of(record.game()).edition;
    let step =
        match super::parse::parse(line, Context { record: Some(record), edition, is_piped: false })
        {
            Ok(Command::InGame(Action::Step(step))) => step,
            Ok(Command::Seed(seed)) => Step::Seed(seed),
            Ok(Command::InGame(Action::Name { seat, name })) => {
                record.set_name(seat, name.as_deref());
                return Ok(());
            }
            Ok(_) | Err(CommandError::UnknownCommand(_)) => {
                return Err(SaveError::NotAMove(line.into()));
            }
            Err(error) => return Err(error.into()),
        };
    Ok(record.take(step, &mut |_| {}).map_err(CommandError::from)?)
}

/// The version in the first line of a save.
fn version(line: &str) -> Option<u64> {
    let number = after_key(after_key(line, "tabuleiro")?, "save")?;
    number.parse().ok().filter(|&version| version > 0)
}

/// What follows `key`, if the line starts with that word.
fn after_key<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, rest) = split_word(line);
    if word.eq_ignore_ascii_case(key) { Some(rest) } else { None }
}

fn to_hex(bytes: [u8; 32]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn from_hex(text: &str) -> Option<[u8; 32]> {
    let digits: Vec<u32> = text.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    if digits.len() != 64 {
        return None;
    }
    Some(std::array::from_fn(|index| (digits[2 * index] * 16 + digits[2 * index + 1]) as u8))
}
