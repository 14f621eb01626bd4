//! A game as a transcript that any solver can replay: no chance, no computer players and no names.

use std::path::Path;

use super::notation::{directives, init_line, move_line};
use super::seal::{is_sealed, sealed};
use crate::files::{self, FileError};
use crate::messages::saves::ExportError;
use crate::messages::{Lang, Languages};
use crate::play::{Played, Record, SetUp, Settings};
use crate::render::{self, Page};

const HEADER: &str = "#TEST_CASE exported game";

/// Writes the game to `path`, unless that would lose somebody's work.
pub fn write(path: &Path, record: &Record, lang: Lang) -> Result<(), FileError> {
    files::write_over(path, &text(record, lang), |old| {
        if is_sealed(&old.replace("\r\n", "\n")) {
            None
        } else if old.starts_with(HEADER) {
            Some(ExportError::Edited)
        } else {
            Some(ExportError::OtherFile)
        }
    })
}

pub fn text(record: &Record, lang: Lang) -> String {
    let game = record.game();
    let directives = directives(&Settings::of(game), game.is_race());
    sealed(&format!("{HEADER}\n{directives}{}", moves(record, lang)))
}

/// Each move with its values typed out, and what it prints.
fn moves(record: &Record, lang: Lang) -> String {
    let mut record = record.clone();
    for seat in 0..record.game().seats() {
        record.set_name(seat, None);
    }
    let mut page = Page::new(Languages::all(lang), None);
    if lang == Lang::En {
        page.line("$lang en");
    }
    page.line(format!("${}", init_line(&SetUp::of(&record.start().game))));
    render::opening(&mut page, record.start(), &[]);
    record.replay(&mut |played| {
        page.line(format!("${}", move_line(played.play, lang)));
        render::played(&mut page, &Played { by_chance: false, ..*played });
    });
    page.line("$end");
    page.text()
}
