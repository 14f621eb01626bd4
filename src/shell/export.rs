//! A game as a transcript that any solver can replay: no chance, no computer players and no names.

use std::path::Path;

use super::notation::{DIRECTIVE, directives, init_line, step_line};
use super::{Command, Context};
use crate::chance::Chance;
use crate::game::Game;
use crate::narration::{Languages, Page};
use crate::play::{Played, Record, SetUp, Settings, Step, Table};
use crate::text::{Lang, Worded, file, tr};

const HEADER: &str = "#TEST_CASE exported game";

#[derive(Debug)]
enum InTheWay {
    OtherFile,
    Edited,
}

impl Worded for InTheWay {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::OtherFile => tr!(
                lang,
                "o arquivo já existe e não é uma exportação; escolha outro nome",
                "the file exists and is not an export; pick another name"
            ),
            Self::Edited => tr!(
                lang,
                "o arquivo já existe e foi editado depois de exportado; escolha outro nome",
                "the file exists and was edited after it was exported; pick another name"
            ),
        }
    }
}

/// Writes the game to `path`, unless that would lose somebody's work.
pub fn write(path: &Path, record: &Record, lang: Lang) -> Result<(), file::Error> {
    file::write_over(path, &text(record, lang), |old| {
        let cause = if old.starts_with(HEADER) { InTheWay::Edited } else { InTheWay::OtherFile };
        (!is_untouched(&old.replace("\r\n", "\n"))).then_some(cause)
    })
}

pub fn text(record: &Record, lang: Lang) -> String {
    let settings = directives(&Settings::of(record.game()), matches!(record.game(), Game::Race(_)));
    let body = format!("{HEADER}\n{settings}{}", moves(record, lang));
    format!("{body}{}", checksum_line(&body))
}

fn moves(record: &Record, lang: Lang) -> String {
    let (mut page, mut record) = (Page::new(Languages::all(lang)), record.clone());
    (0..record.game().seats()).for_each(|seat| record.set_name(seat, None));
    if lang == Lang::En {
        page.line("$lang en");
    }
    page.line(format!("${}", init_line(&SetUp::of(&record.start().game))));
    page.opening(record.start(), &[]);
    record.replay(&mut |played| {
        page.line(format!("${}", step_line(&played.table.game, Step::Typed(played.play), lang)));
        page.played(&Played { by_chance: false, ..*played });
    });
    page.line("$end");
    page.text
}

/// The 64-bit FNV-1a hash of `body`, which tells whether it was edited.
fn checksum_line(body: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{DIRECTIVE} checksum {:016x}\n", body.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn is_untouched(text: &str) -> bool {
    match text.rfind(DIRECTIVE) {
        Some(at) => text[at..] == checksum_line(&text[..at]),
        None => without_checksum(text).is_some_and(|moves| text == format!("{HEADER}\n{moves}")),
    }
}

/// What the commands of `text` export as. It stands in for the checksum of an export that has none.
fn without_checksum(text: &str) -> Option<String> {
    let (mut record, mut lang, settings) = (None::<Record>, Lang::Pt, Settings::default());
    for line in text.lines().filter_map(|line| line.strip_prefix('$')) {
        let context =
            Context { record: record.as_ref(), edition: settings.edition, is_piped: true };
        match Command::parse(line, context).ok()? {
            Command::Lang(chosen) => lang = chosen,
            Command::Init(set_up) => {
                let game = set_up.start(&settings, &mut Chance::new(0)).ok()?;
                record = Some(Record::new(Table::new(game, Chance::new(0))));
            }
            Command::Step(step) => record.as_mut()?.take(step, &mut |_| {}).ok()?,
            _ => {}
        }
    }
    Some(moves(&record?, lang))
}
