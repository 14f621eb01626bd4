//! The save format, which `docs/saves.md` describes.

use std::path::Path;

use super::commands::{Action, Command};
use super::words::{Values, command_text, split_word};
use super::{Refusal, notation};
use crate::chance::Chance;
use crate::narration::Lang;
use crate::play::Record;
use crate::play::{Step, Table};
use crate::text::{file, quote};

const HEADER: &str = "tabuleiro save";
const VERSION: u64 = 1;

#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error("not a save, which starts with `{HEADER} {VERSION}`")]
    NotASave,
    #[error("the save has format {0}, and this release reads up to {VERSION}; update tabuleiro")]
    Newer(u64),
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("{0} is not a move of a game, so a save cannot hold it")]
    NotAMove(String),
    #[error("the save is cut short: it lacks its last line, `end`")]
    CutShort,
    #[error("the save goes on after `end`")]
    AfterEnd,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

pub fn is_save(text: &str) -> bool {
    text.lines().find_map(command_text).and_then(version).is_some()
}

pub fn text(record: &Record) -> String {
    let start = record.start();
    let state: String = start.chance.state().iter().map(|byte| format!("{byte:02x}")).collect();
    let lines = |steps: &[Step]| -> String {
        steps.iter().map(|&step| notation::step_line(&start.game, step, Lang::Pt) + "\n").collect()
    };
    let (init, (set_up, play)) = (notation::init_line(&start.game), record.steps());
    let guided = if record.is_guided() { "guided\n" } else { "" };
    format!(
        "{HEADER} {VERSION}\nchance {state}\n{init}\n{}{guided}{}end\n",
        lines(set_up),
        lines(play)
    )
}

pub fn read(path: &Path) -> Result<Record, file::Error> {
    parse(path, &file::read_regular(path)?)
}

/// Plays the save in `text` through. `path` is for messages.
pub fn parse(path: &Path, text: &str) -> Result<Record, file::Error> {
    let mut reached = 1;
    let lines = text.lines().zip(1..).filter_map(|(line, number)| {
        let line = command_text(line)?;
        reached = number;
        Some(line)
    });
    play_through(lines).map_err(|flaw| file::Error::at(path, reached, flaw))
}

fn play_through<'a>(mut lines: impl Iterator<Item = &'a str>) -> Result<Record, Flaw> {
    match lines.next().and_then(version) {
        Some(VERSION) => {}
        Some(newer) => return Err(Flaw::Newer(newer)),
        None => return Err(Flaw::NotASave),
    }
    let mut next = || lines.next().ok_or(Flaw::CutShort);
    let state = keyed(next()?, "chance").and_then(hex);
    let mut chance =
        Chance::from_state(state.ok_or(Flaw::Expected("`chance` and 64 hexadecimal digits"))?);
    let players = keyed(next()?, "init").ok_or(Flaw::Expected("`init` and the players"))?;
    let (game, _) = notation::init(&mut Values::new(players, ""), &mut chance)?;

    let mut record = Record::new(Table::new(game, chance));
    loop {
        match next()? {
            line if line.eq_ignore_ascii_case("end") => break,
            line if line.eq_ignore_ascii_case("guided") => record.guide(),
            line => record.take(step(&record, line)?, &mut |_| {}).map_err(Refusal::from)?,
        }
    }
    lines.next().map_or(Ok(record), |_| Err(Flaw::AfterEnd))
}

fn step(record: &Record, line: &str) -> Result<Step, Flaw> {
    let not_a_move = || Flaw::NotAMove(quote(line));
    let (command, mut values) = Command::parse(line).map_err(|_| not_a_move())?;
    let step = match command.action {
        Action::Step(read) => read(record.game(), &mut values)?,
        Action::Shell(_) if command.name == "seed" => {
            Step::Seed(notation::seed(&mut values)?.to_le_bytes())
        }
        Action::Shell(_) => return Err(not_a_move()),
    };
    values.finish()?;
    Ok(step)
}

fn version(line: &str) -> Option<u64> {
    keyed(keyed(line, "tabuleiro")?, "save")?.parse().ok().filter(|&version| version > 0)
}

/// What follows `key`, if the line starts with that word.
fn keyed<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, rest) = split_word(line);
    word.eq_ignore_ascii_case(key).then_some(rest)
}

fn hex(digits: &str) -> Option<[u8; 32]> {
    let digits: Vec<u32> = digits.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    (digits.len() == 64)
        .then(|| std::array::from_fn(|at| (digits[2 * at] * 16 + digits[2 * at + 1]) as u8))
}
