//! The 40-square game's lines.

use super::{Page, Who};
use crate::game::race::{Dice, Event, Race};
use crate::game::{self, Due};
use crate::messages::narration as words;
use crate::play::{Played, Table};

pub fn opening(page: &mut Page, table: &Table, race: &Race, dealt: &[usize]) {
    for &seat in dealt {
        page.narrate(words::dealt(Who::new(page, table, seat), race.player(seat).kind));
    }
    round(page, table, race.round());
    turn(page, table, race);
}

pub fn status(page: &mut Page, table: &Table, race: &Race) {
    if !table.game.is_over() {
        positions(page, table);
        turn(page, table, race);
    }
    what_is_due(page, table, race);
}

pub fn played(page: &mut Page, played: &Played, race: &Race) {
    for (index, &event) in played.events.iter().enumerate() {
        let game::Event::Race(event) = event else { continue };
        tell_event(page, played, race, event, &played.events[index + 1..]);
    }
}

/// `race` is the position after the whole move, so it is also after the `later` events.
fn tell_event(page: &mut Page, played: &Played, race: &Race, event: Event, later: &[game::Event]) {
    let table = played.table;
    let who = Who::new(page, table, played.seat);
    let player = race.player(played.seat);
    match event {
        Event::Rolled(dice) => rolled(page, who, dice),
        Event::Walked(square) => page.narrate(words::walked(who, square)),
        Event::Overshot(square) => {
            page.narrate(words::overshot(who, race.track().finish() - square, square));
        }
        Event::MustSitOut(square) => page.narrate(words::must_sit_out(square, who)),
        Event::Advanced(square) => page.narrate(words::advanced(who, square)),
        Event::NoLuck => page.narrate(words::no_luck(who, player.kind)),
        Event::Retreated(square) => page.narrate(words::retreated(who, square)),
        Event::NoBadLuck => page.narrate(words::no_bad_luck(who, player.kind)),
        Event::Jumped(from, to) if to > from => page.narrate(words::climbed(from, who, to)),
        Event::Jumped(from, to) => page.narrate(words::slid(from, who, to)),
        Event::EarnedRoll(square) => page.narrate(words::earned_roll(square, who)),
        Event::Swapped(seat) => {
            page.narrate(words::swapped(who, Who::new(page, table, seat), player.square));
        }
        Event::Stayed => page.narrate(words::stayed(who)),
        Event::Awaits(_) => what_is_due(page, table, race),
        Event::Became(kind) => page.narrate(words::became(who, kind)),
        Event::SentBack(seat) => page.narrate(words::sent_back(Who::new(page, table, seat))),
        Event::RollsAgain => page.narrate(words::doubles(who)),
        // If everybody sits a round out, one move starts two rounds.
        Event::RoundStarted => round(page, table, race.round() - rounds_started(later)),
        Event::SatOut(seat) => page.narrate(words::sat_out(Who::new(page, table, seat))),
        Event::TurnStarted(_) => turn(page, table, race),
    }
}

fn rounds_started(events: &[game::Event]) -> u64 {
    events.iter().filter(|&&event| event == game::Event::Race(Event::RoundStarted)).count() as u64
}

fn rolled(page: &mut Page, who: Who, dice: Dice) {
    let (first, second) = dice.faces();
    if dice.is_one() {
        page.narrate(words::rolled(who, first));
    } else {
        page.narrate(words::rolled_two(who, first, second, dice.sum()));
    }
}

fn round(page: &mut Page, table: &Table, number: u64) {
    page.narrate(words::round(number));
    positions(page, table);
}

fn positions(page: &mut Page, table: &Table) {
    let game = &table.game;
    page.add(words::position(Who::new(page, table, 0).capitalised(), game.square(0)));
    for seat in 1..game.seats() {
        page.text += ", ";
        page.add(words::position(Who::new(page, table, seat), game.square(seat)));
    }
    page.text.push('\n');
}

fn turn(page: &mut Page, table: &Table, race: &Race) {
    let who = Who::new(page, table, race.turn());
    if race.track().one_die {
        page.narrate(words::turn(who));
    } else {
        page.narrate(words::turn_with_kind(who, race.mover().kind));
    }
}

/// Announces the card or the choice that is due, or the win.
fn what_is_due(page: &mut Page, table: &Table, race: &Race) {
    let who = Who::new(page, table, race.turn());
    match race.due() {
        Due::Roll => {}
        Due::Card => page.narrate(words::must_draw(who)),
        Due::Choice => page.narrate(words::must_choose(race.mover().square, who)),
        Due::Nothing => {
            page.narrate(words::won(who));
            standings(page, table, race);
        }
    }
}

fn standings(page: &mut Page, table: &Table, race: &Race) {
    for seat in table.game.standings() {
        let player = race.player(seat);
        page.narrate(words::standing(player.plays, Who::new(page, table, seat), player.square));
    }
}
