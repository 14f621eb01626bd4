//! Guided play on a screen, where the board and a round of moves have to fit together.
//!
//! The board and the prompt show the positions, the round and the turn, so no line repeats them.

use super::{Page, Who};
use crate::game::{Due, Event, Move, race, trap};
use crate::messages::narration::Line;
use crate::messages::{Message, guided as words};
use crate::play::{Played, Record};
use crate::text::wrap;

/// The prompt and, at the end of a rematch, the score.
const LINES_UNDER_THE_BOARD: usize = 2;

/// What a move prints: whole sentences for a person, and one line for the computer.
pub fn played(page: &mut Page, played: &Played) {
    if played.by_bot {
        page.allow_pause();
    }
    match dice(played.play, page) {
        Some(dice) if played.by_bot => roll_in_one_line(page, played, dice),
        _ => in_whole_sentences(page, played),
    }
    for &event in played.events {
        if let Event::Race(race::Event::SatOut(seat)) = event {
            page.say(Line::SatOut(Who::new(page, played.table, seat)));
        }
    }
    if played.table.game.is_over() {
        page.say(Line::Won(Who::new(page, played.table, played.seat)));
    }
}

/// Draws the board. If that pushes the last move of a person off the screen, it is told again.
pub fn board(page: &mut Page, record: &Record) {
    let mut picture = page.blank();
    super::board(&mut picture, record.table());

    if let Some(Exchange { own_move, replies }) = Exchange::latest(record, page)
        && !replies.is_empty()
        && !fits_the_screen(page, &format!("{own_move}{replies}{}", picture.text))
    {
        let sentences: Vec<&str> = own_move.lines().collect();
        page.narrate(words::your_move(sentences.join("; ")));
    }
    page.text += &picture.text;
}

fn fits_the_screen(page: &Page, text: &str) -> bool {
    let height = wrap(text, page.width()).lines().count() + LINES_UNDER_THE_BOARD;
    page.screen.is_none_or(|screen| height <= screen.height)
}

/// The last move of a person and the computer's moves since then, as they were told.
struct Exchange {
    own_move: String,
    replies: String,
}

impl Exchange {
    /// There is none until a person has moved.
    fn latest(record: &Record, page: &Page) -> Option<Self> {
        let own_number = last_move_of_a_person(record)?;
        let mut own_move = page.blank();
        let mut replies = page.blank();
        let mut number = 0;
        record.replay(&mut |a_move| {
            number += 1;
            if number == own_number {
                played(&mut own_move, a_move);
            } else if number > own_number && a_move.by_bot {
                played(&mut replies, a_move);
            }
        });
        Some(Self { own_move: own_move.text, replies: replies.text })
    }
}

/// The number of that move in the game, from 1. Placing a trap is no move of a piece.
fn last_move_of_a_person(record: &Record) -> Option<usize> {
    let mut number = 0;
    let mut last = None;
    record.replay(&mut |played| {
        number += 1;
        if !played.by_bot && !matches!(played.play, Move::AddTrap(_)) {
            last = Some(number);
        }
    });
    last
}

fn in_whole_sentences(page: &mut Page, played: &Played) {
    let mut events = played.events.to_vec();
    events.retain(|&event| !ends_the_turn(event));
    super::played(page, &Played { events: &events, ..*played });
}

/// Whether `event` is about who plays next, or the win, and not about the piece.
fn ends_the_turn(event: Event) -> bool {
    use race::Event::{Awaits, RoundStarted, SatOut, TurnStarted};
    match event {
        Event::Trap(event) => event == trap::Event::Won,
        Event::Race(event) => {
            matches!(event, RoundStarted | TurnStarted(_) | SatOut(_) | Awaits(Due::Nothing))
        }
    }
}

/// What the dice show, if `play` is a roll.
fn dice(play: Move, page: &Page) -> Option<String> {
    match play {
        Move::Roll(die) => Some(die.to_string()),
        Move::Dice(dice) if dice.is_one() => Some(dice.sum().to_string()),
        Move::Dice(dice) => {
            let (first, second) = dice.faces();
            Some(words::two_dice(first, second).text(page.lang()))
        }
        _ => None,
    }
}

fn roll_in_one_line(page: &mut Page, played: &Played, dice: String) {
    let lang = page.lang();
    let to = played.table.game.square(played.seat);
    let way = match played.table.last_roll {
        Some(roll) if roll.from != to => words::went(roll.from, to).text(lang),
        _ => words::stayed(to).text(lang),
    };
    let who = Who::new(page, played.table, played.seat);
    let mut parts = vec![words::roll(who, dice, way).text(lang)];
    parts.extend(played.events.iter().filter_map(|&event| note(event, played, page)));
    page.line(parts.join(", "));
}

/// A few words on `event`, unless the two squares say enough.
fn note(event: Event, played: &Played, page: &Page) -> Option<String> {
    use race::Event::*;
    let note: &dyn Message = match event {
        Event::Trap(trap::Event::Trapped) => &words::trapped(),
        Event::Trap(trap::Event::StillTrapped) => &words::still_trapped(),
        Event::Trap(trap::Event::Freed) => &words::freed(),
        Event::Race(Advanced(_)) => &words::advanced(),
        Event::Race(Retreated(_)) => &words::retreated(),
        Event::Race(Jumped(from, to)) if to > from => &words::climbed(from),
        Event::Race(Jumped(from, _)) => &words::slid(from),
        Event::Race(Swapped(seat)) => &words::swapped(Who::new(page, played.table, seat)),
        Event::Race(Overshot(_)) => &words::overshot(),
        Event::Race(MustSitOut(_)) => &words::must_sit_out(),
        Event::Race(RollsAgain | EarnedRoll(_)) => &words::rolls_again(),
        Event::Race(Awaits(Due::Choice)) => &words::must_choose(),
        _ => return None,
    };
    Some(note.text(page.lang()))
}
