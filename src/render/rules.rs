//! The rules of a game in a few sentences. Every number of a race comes from its track.

use super::Page;
use crate::game::Game;
use crate::game::race::{Kind, Lucky, MAX_PLAYERS, Normal, PlayerKind, Square, Track, Unlucky};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message, rules as words};
use crate::play::Settings;
use crate::text::{wrap, wrap_with_indent};

/// What a player must know. `rules` prints it, and the statement of an exercise begins with it.
pub struct Summary {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// The items of a list that follows the paragraphs.
    pub points: Vec<String>,
}

/// Explains `game` or, if none has begun, the games that `settings` would start.
pub fn explain(page: &mut Page, game: Option<&Game>, settings: &Settings) {
    let lang = page.lang();
    match game {
        Some(Game::Trap(board)) => trap_game(board.edition(), lang).print(page),
        Some(Game::Race(game)) => race(game.track(), lang).print(page),
        None if !settings.track.is_classic => race(&settings.track, lang).print(page),
        None => {
            race(&settings.track, lang).print(page);
            page.line("");
            trap_game(settings.edition, lang).print(page);
        }
    }
}

impl Summary {
    fn print(&self, page: &mut Page) {
        page.line(wrap(&self.title, page.width()));
        for paragraph in &self.paragraphs {
            page.line(wrap(paragraph, page.width()));
        }
        for point in &self.points {
            page.line(wrap_with_indent("- ", point, page.width()));
        }
    }
}

pub fn trap_game(edition: Edition, lang: Lang) -> Summary {
    let [title, traps, win] = match edition {
        Edition::Original => [words::trap_title(), words::three_traps(), words::win_past_last()],
        Edition::Of2026 => [words::trap_title_2026(), words::any_traps(), words::win_on_last()],
    };
    Summary {
        title: title.text(lang),
        paragraphs: vec![words::trap_turns().text(lang)],
        points: vec![traps.text(lang), words::breaking_free().text(lang), win.text(lang)],
    }
}

pub fn race(track: &Track, lang: Lang) -> Summary {
    let mut paragraphs = vec![race_turn(track, lang)];
    if !track.one_die {
        paragraphs.push(kinds().text(lang));
    }
    let points: Vec<String> = track.sorts().map(|sort| squares(sort, track, lang)).collect();
    if !points.is_empty() {
        paragraphs.push(words::squares_heading().text(lang));
    }
    Summary { title: race_title(track, lang), paragraphs, points }
}

/// What each kind of player rolls.
pub fn kinds() -> impl Message {
    words::kinds(*Lucky.sums().start(), *Unlucky.sums().end())
}

fn race_title(track: &Track, lang: Lang) -> String {
    let title = words::race_title(track.finish()).text(lang);
    match &track.name {
        Some(name) if !track.is_classic => format!("{title}: {name}"),
        _ => title,
    }
}

fn race_turn(track: &Track, lang: Lang) -> String {
    let seats = words::seats(track.fewest_players(), MAX_PLAYERS).text(lang);
    let roll = if track.one_die { words::one_die() } else { words::two_dice() };
    let win = if track.exact_finish {
        words::exact_finish(track.finish()).text(lang)
    } else {
        words::any_finish(track.finish()).text(lang)
    };
    format!("{seats} {} {win}", roll.text(lang))
}

/// The numbers of the squares of one `sort`, and what they do.
fn squares(sort: Square, track: &Track, lang: Lang) -> String {
    let numbers = track.numbers(sort).map(|number| match track.square(number) {
        Square::Jump(to) => format!("{number}→{to}"),
        _ => number.to_string(),
    });
    format!("{}: {}", numbers.collect::<Vec<_>>().join(", "), effect(sort, track, lang))
}

/// What a square of this `sort` does on `track`, as the end of a sentence.
pub fn effect(sort: Square, track: &Track, lang: Lang) -> String {
    match sort {
        Square::Plain => words::plain().text(lang),
        Square::Luck => words::luck(Normal.luck_bonus(), unless(Kind::Unlucky, track)).text(lang),
        Square::SitOut => words::sit_out().text(lang),
        Square::Surprise => words::surprise().text(lang),
        Square::SendBack => words::send_back().text(lang),
        Square::Magic => words::magic().text(lang),
        Square::RollAgain => words::roll_again().text(lang),
        Square::BadLuck => {
            words::bad_luck(Normal.bad_luck_penalty(), unless(Kind::Lucky, track)).text(lang)
        }
        Square::Jump(_) => words::jump().text(lang),
    }
}

/// The exception for one kind of player, on a track that has kinds.
fn unless(kind: Kind, track: &Track) -> Option<impl Message> {
    if track.one_die { None } else { Some(words::unless(kind)) }
}
