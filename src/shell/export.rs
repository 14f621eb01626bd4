//! A game as a transcript that any solver can replay: no chance, and no computer players.

use super::notation::{init_line, step_line};
use crate::narration::{Lang, Page};
use crate::play::Record;
use crate::play::Step;

const HEADER: &str = "#TEST_CASE exported game";

pub fn is_export(text: &str) -> bool {
    text.starts_with(HEADER)
}

pub fn text(record: &Record, lang: Lang) -> String {
    let mut page = Page::new(lang);
    page.line(HEADER);
    if lang == Lang::En {
        page.line("$lang en");
    }
    page.line(format_args!("${}", init_line(&record.start().game)));
    page.opening(&record.start().game);
    record.retell(&mut |played| {
        page.line(format_args!("${}", step_line(played.game, Step::Typed(played.play), lang)));
        page.played(&crate::play::Played { by_chance: false, ..*played });
    });
    page.line("$end");
    page.text
}
