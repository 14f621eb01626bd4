//! The save format, which `docs/saves.md` describes.

use std::path::Path;

use super::command::{Command, Context};
use super::notation::{init_line, settings_lines, step_line};
use super::verb::{command_text, split_word};
use super::{Refusal, track_file};
use crate::chance::Chance;
use crate::game::Game;
use crate::narration::seat_id;
use crate::play::{Record, SetUp, Settings, Step, Table};
use crate::text::{Lang, Worded, file, quote, tr};

const HEADER: &str = "tabuleiro save";

/// The newest format. A save that needs no edition, track or name is still written in the first.
const VERSION: u64 = 2;

#[derive(Debug)]
enum Damage {
    NotASave,
    InTheWay,
    Newer(u64),
    NoChance,
    NoInit,
    NotAMove(String),
    CutShort,
    AfterEnd,
    Refused(Refusal),
    Track(track_file::TrackFault),
}

impl Worded for Damage {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotASave => tr!(
                lang,
                "não é um jogo salvo, que começa com `{HEADER}`",
                "not a save, which starts with `{HEADER}`"
            ),
            Self::InTheWay => tr!(
                lang,
                "o arquivo já existe e não é um jogo salvo; escolha outro nome",
                "the file exists and is not a save; pick another name"
            ),
            Self::Newer(version) => tr!(
                lang,
                "o jogo foi salvo no formato {version}, e esta versão lê até o {VERSION}; atualize o tabuleiro",
                "the save has format {version}, and this release reads up to {VERSION}; update tabuleiro"
            ),
            Self::NoChance => tr!(
                lang,
                "aqui deveria vir `chance` e 64 dígitos hexadecimais",
                "expected `chance` and 64 hexadecimal digits"
            ),
            Self::NoInit => tr!(
                lang,
                "aqui deveria vir `init` e os jogadores",
                "expected `init` and the players"
            ),
            Self::NotAMove(line) => tr!(
                lang,
                "{line} não é uma jogada, e por isso não cabe em um jogo salvo",
                "{line} is not a move of a game, so a save cannot hold it",
                line = quote(line)
            ),
            Self::CutShort => tr!(
                lang,
                "o jogo salvo está cortado: falta a última linha, `end`",
                "the save is cut short: it lacks its last line, `end`"
            ),
            Self::AfterEnd => {
                tr!(lang, "o jogo salvo continua depois de `end`", "the save goes on after `end`")
            }
            Self::Refused(refusal) => refusal.words(lang),
            Self::Track(fault) => fault.words(lang),
        }
    }
}

impl<E: Into<Refusal>> From<E> for Damage {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

pub fn is_save(text: &str) -> bool {
    text.lines().find_map(command_text).and_then(version).is_some()
}

/// Writes the game to `path`, unless that holds something other than a save.
pub fn write(path: &Path, record: &Record) -> Result<(), file::Error> {
    file::write_over(path, &text(record), |old| (!is_save(old)).then_some(Damage::InTheWay))
}

pub fn text(record: &Record) -> String {
    let Table { game, chance, names, .. } = record.start();
    let (settings, (set_up, play)) =
        (Settings::of(game), (record.set_up_steps(), record.play_steps()));
    let is_usual = settings == Settings::default();
    let state: String = chance.state().iter().map(|byte| format!("{byte:02x}")).collect();
    let version = if is_usual && names.is_empty() { 1 } else { VERSION };
    let mut lines = vec![format!("{HEADER} {version}"), format!("chance {state}")];
    if !is_usual {
        lines.extend(settings_lines(&settings, matches!(game, Game::Race(_))));
    }
    lines.push(init_line(&SetUp::of(game)));
    lines.extend(
        names.iter().map(|(&seat, name)| format!("name {} {name}", seat_id(game, seat, Lang::Pt))),
    );
    lines.extend(set_up.iter().map(|&step| step_line(game, step, Lang::Pt)));
    lines.extend(record.is_guided().then(|| "guided".into()));
    lines.extend(play.iter().map(|&step| step_line(game, step, Lang::Pt)));
    lines.join("\n") + "\nend\n"
}

pub fn read(path: &Path) -> Result<Record, file::Error> {
    parse(path, &file::read_regular(path, file::MAX_MIB)?)
}

/// Plays the save in `text` through. `path` is for messages.
pub fn parse(path: &Path, text: &str) -> Result<Record, file::Error> {
    let mut reached = 1;
    let lines = text.lines().zip(1..).filter_map(|(line, number)| {
        let line = command_text(line)?;
        reached = number;
        Some(line)
    });
    play_through(lines).map_err(|damage| file::Error::at(path, reached, damage))
}

fn play_through<'a>(mut lines: impl Iterator<Item = &'a str>) -> Result<Record, Damage> {
    match lines.next().and_then(version) {
        Some(..=VERSION) => {}
        Some(newer) => return Err(Damage::Newer(newer)),
        None => return Err(Damage::NotASave),
    }
    let mut next = || lines.next().ok_or(Damage::CutShort);
    let mut chance =
        Chance::from_state(keyed(next()?, "chance").and_then(hex).ok_or(Damage::NoChance)?);

    let (mut settings, mut track) = (Settings::default(), String::new());
    let set_up = loop {
        let line = next()?;
        if let Some(rest) = keyed(line, "track") {
            track.extend([rest, "\n"]);
            continue;
        }
        match Command::parse(
            line,
            Context { record: None, edition: settings.edition, is_piped: false },
        ) {
            Ok(Command::Edition(edition)) => settings.edition = edition,
            Ok(Command::Init(set_up)) => break set_up,
            Err(refusal) if keyed(line, "init").is_some() => return Err(refusal.into()),
            _ => return Err(Damage::NoInit),
        }
    };
    if !track.is_empty() {
        settings.track = track_file::embedded(&track).map_err(|(_, fault)| Damage::Track(fault))?;
    }

    let game = set_up.start(&settings, &mut chance)?;
    let mut record = Record::new(Table::new(game, chance));
    loop {
        let line = next()?;
        match Command::parse(
            line,
            Context { record: Some(&record), edition: settings.edition, is_piped: false },
        ) {
            _ if line.eq_ignore_ascii_case("end") => break,
            _ if line.eq_ignore_ascii_case("guided") => record.make_guided(),
            Ok(Command::Step(step)) => record.take(step, &mut |_| {})?,
            Ok(Command::Seed(seed)) => record.take(Step::seed(seed), &mut |_| {})?,
            Ok(Command::Name(seat, name)) => record.set_name(seat, name.as_deref()),
            Ok(_) | Err(Refusal::UnknownCommand(_)) => return Err(Damage::NotAMove(line.into())),
            Err(refusal) => return Err(refusal.into()),
        }
    }
    lines.next().map_or(Ok(record), |_| Err(Damage::AfterEnd))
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
