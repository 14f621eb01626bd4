//! What `rules` prints. Every number of a race comes from its track.

use std::sync::Arc;

use super::Page;
use super::shapes::race_lines;
use crate::game::Game;
use crate::game::race::{Kind, Lucky, MAX_PLAYERS, Normal, PlayerKind, Square, Track, Unlucky};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message, rules as words};
use crate::play::Settings;
use crate::text::wrap;

/// Explains `game` or, if none has begun, the games that `settings` would start.
pub fn explain(page: &mut Page, game: Option<&Game>, settings: &Settings) {
    match game {
        Some(Game::Trap(board)) => trap_game(page, board.edition()),
        Some(Game::Race(game)) => race(page, game.track()),
        None if !settings.track.is_classic => race(page, &settings.track),
        None => {
            race(page, &settings.track);
            page.line("");
            trap_game(page, settings.edition);
        }
    }
}

fn paragraph(page: &mut Page, text: impl Message) {
    page.line(wrap(&text.text(page.lang()), page.width()));
}

fn trap_game(page: &mut Page, edition: Edition) {
    let [title, traps, win] = match edition {
        Edition::Original => [words::trap_title(), words::three_traps(), words::win_past_last()],
        Edition::Of2026 => [words::trap_title_2026(), words::any_traps(), words::win_on_last()],
    };
    for text in [title, words::trap_turns(), traps, words::breaking_free(), win] {
        paragraph(page, text);
    }
}

fn race(page: &mut Page, track: &Arc<Track>) {
    race_title(page, track);
    race_turn(page, track);
    special_squares(page, track);
    if !track.one_die {
        paragraph(page, words::doubles());
    }
    if !track.is_classic {
        fine_print(page, track);
        if page.screen.is_none() {
            protocol(page, track);
        }
    }
}

fn race_title(page: &mut Page, track: &Track) {
    let title = words::race_title(track.finish()).text(page.lang());
    match &track.name {
        Some(name) if !track.is_classic => paragraph(page, format!("{title}: {name}")),
        _ => paragraph(page, title),
    }
    if !track.is_classic {
        paragraph(page, words::seats(track.fewest_players(), MAX_PLAYERS));
    }
}

fn race_turn(page: &mut Page, track: &Track) {
    let lang = page.lang();
    let roll = if track.one_die { words::one_die() } else { words::two_dice() };
    let win = if track.exact_finish {
        words::exact_finish(track.finish()).text(lang)
    } else {
        words::any_finish(track.finish()).text(lang)
    };
    paragraph(page, format!("{} {win}", roll.text(lang)));
    if !track.one_die {
        paragraph(page, words::kinds(*Lucky.sums().start(), *Unlucky.sums().end()));
    }
}

fn special_squares(page: &mut Page, track: &Track) {
    if track.sorts().next().is_some() {
        paragraph(page, words::squares_heading());
    }
    for sort in track.sorts() {
        let numbers = track.numbers(sort).map(|number| match track.square(number) {
            Square::Jump(to) => format!("{number}→{to}"),
            _ => number.to_string(),
        });
        let numbers = numbers.collect::<Vec<_>>().join(", ");
        paragraph(page, format!("- {numbers}: {}", effect(sort, track, page.lang())));
    }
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

/// What a student who writes this game must know, and a player need not.
fn fine_print(page: &mut Page, track: &Track) {
    for sort in track.sorts() {
        let note = match sort {
            Square::Luck => words::carried_to_finish(),
            Square::Jump(_) if !track.has(Square::Luck) => words::carried_to_finish(),
            Square::SitOut => words::lost_round(),
            Square::Magic => words::tie_for_last(),
            Square::RollAgain if !track.one_die => words::doubles_onto_roll_again(),
            _ => continue,
        };
        paragraph(page, note);
    }
}

/// What a program for this track must read and print. It is for a file, not for a screen.
fn protocol(page: &mut Page, track: &Arc<Track>) {
    let mut commands = if track.one_die {
        vec!["init azul verde", "roll 4"]
    } else {
        vec!["init azul:normal verde:sortudo", "roll 3 4"]
    };
    if track.has(Square::Surprise) {
        commands.push("draw azarado");
    }
    if track.has(Square::SendBack) {
        commands.push("choose verde");
    }
    commands.extend(["show", "end"]);

    page.line("");
    paragraph(page, words::program_reads());
    for command in commands {
        page.line(format!("    {command}"));
    }
    paragraph(page, words::program_prints());
    for line in race_lines(track, Lang::Pt) {
        page.line(format!("    {line}"));
    }
}
