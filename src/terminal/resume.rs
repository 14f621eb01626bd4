//! `resume`: brings back an unfinished game, or lists them.

use std::time::Duration;

use super::autosave::Unfinished;
use super::console::Console;
use crate::files::FileError;
use crate::messages::{Lang, Languages, Message, prompt as words};
use crate::play::Record;
use crate::render::seat_name;
use crate::text::clip;

/// In minutes.
const HOUR: u64 = 60;
const DAY: u64 = 24 * HOUR;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum ResumeError {
    NoGame,
    PastTheList { games: usize },
    Unreadable(#[from] FileError),
}

impl Message for ResumeError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoGame => words::nothing_to_resume().text(lang),
            Self::PastTheList { games } => words::past_the_list(games).text(lang),
            Self::Unreadable(error) => words::cannot_resume(error).text(lang),
        }
    }
}

/// Goes on with the game that has this `number` in the list.
pub fn take_over(console: &mut Console, number: usize) -> Result<(), ResumeError> {
    let Some(unfinished) = console.autosave.unfinished().nth(number - 1) else {
        return Err(match console.autosave.unfinished().count() {
            0 => ResumeError::NoGame,
            games => ResumeError::PastTheList { games },
        });
    };
    let game = unfinished.game?;
    console.autosave.take_over(game.slot);
    console.page.append(console.session.restore(game.record));

    let others = console.autosave.unfinished().count();
    if others > 0 {
        console.tell(words::more_games(others));
    }
    Ok(())
}

pub fn list(console: &mut Console) -> Result<(), ResumeError> {
    let mut games = console.autosave.unfinished().peekable();
    if games.peek().is_none() {
        return Err(ResumeError::NoGame);
    }
    let languages = console.session.languages();
    for (number, game) in (1..).zip(games) {
        console.tell(format!("{number:3}) {}", describe(&game, languages)));
    }
    console.tell(words::how_to_resume());
    Ok(())
}

fn describe(unfinished: &Unfinished, languages: Languages) -> String {
    let lang = languages.messages;
    let age = unfinished.time.elapsed().unwrap_or_default();
    let summary = match &unfinished.game {
        Ok(game) => summary(&game.record, languages).text(lang),
        Err(error) => words::unreadable_game(error).text(lang),
    };
    format!("{}: {summary}", how_long_ago(age, lang))
}

fn how_long_ago(age: Duration, lang: Lang) -> String {
    let minutes = age.as_secs() / 60;
    match minutes {
        0 => words::just_now().text(lang),
        1..HOUR => words::minutes_ago(minutes).text(lang),
        HOUR..DAY => words::hours_ago(minutes / HOUR).text(lang),
        DAY.. => words::days_ago(minutes / DAY).text(lang),
    }
}

fn summary(record: &Record, languages: Languages) -> impl Message {
    let lang = if record.is_guided() { languages.messages } else { languages.narration };
    let game = record.game();
    let players: Vec<String> =
        (0..game.seats()).map(|seat| seat_name(record.table(), seat, lang)).collect();
    words::listed_game(clip(&players.join(", "), 140), game.last_square(), game.round())
}
