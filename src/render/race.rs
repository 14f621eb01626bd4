//! The 40-square game's lines.

use std::fmt;

use super::{Page, Who};
use crate::chance::Chance;
use crate::game::race::{Dice, Event, Race};
use crate::game::{self, Due, Game};
use crate::messages::Languages;
use crate::messages::narration::Line;
use crate::play::{Played, Table};

// This stands here, and not beside `Race`, so that the words are those of `show` itself.
impl fmt::Display for Race {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut page = Page::new(Languages::PIPE, None);
        status(&mut page, &Table::new(Game::Race(self.clone()), Chance::new(0)), self);
        f.write_str(&page.into_text())
    }
}

pub fn opening(page: &mut Page, table: &Table, race: &Race, dealt: &[usize]) {
    for &seat in dealt {
        page.say(Line::Dealt(Who::new(page, table, seat), race.player(seat).kind));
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
    let line = match event {
        Event::Rolled(dice) => rolled(who, dice),
        Event::Walked(square) => Line::Walked(who, square.into()),
        Event::Overshot(square) => {
            let needed = race.track().finish() - square;
            Line::Overshot(who, needed.into(), square.into())
        }
        Event::MustSitOut(square) => Line::MustSitOut(square.into(), who),
        Event::Advanced(square) => Line::Advanced(who, square.into()),
        Event::NoLuck => Line::NoLuck(who, player.kind),
        Event::Retreated(square) => Line::Retreated(who, square.into()),
        Event::NoBadLuck => Line::NoBadLuck(who, player.kind),
        Event::Jumped(from, to) if to > from => Line::Climbed(from.into(), who, to.into()),
        Event::Jumped(from, to) => Line::Slid(from.into(), who, to.into()),
        Event::EarnedRoll(square) => Line::EarnedRoll(square.into(), who),
        Event::Swapped(seat) => {
            Line::Swapped(who, Who::new(page, table, seat), player.square.into())
        }
        Event::Stayed => Line::Stayed(who),
        Event::Became(kind) => Line::Became(who, kind),
        Event::SentBack(seat) => Line::SentBack(Who::new(page, table, seat)),
        Event::RollsAgain => Line::Doubles(who),
        Event::SatOut(seat) => Line::SatOut(Who::new(page, table, seat)),
        Event::Awaits(_) => return what_is_due(page, table, race),
        // If everybody sits a round out, one move starts two rounds.
        Event::RoundStarted => return round(page, table, race.round() - rounds_started(later)),
        Event::TurnStarted(_) => return turn(page, table, race),
    };
    page.say(line);
}

fn rounds_started(events: &[game::Event]) -> u64 {
    events.iter().filter(|&&event| event == game::Event::Race(Event::RoundStarted)).count() as u64
}

fn rolled(who: Who, dice: Dice) -> Line<Who> {
    let (first, second) = dice.faces();
    if dice.is_one() {
        Line::Rolled(who, first.into())
    } else {
        Line::RolledTwo(who, first.into(), second.into(), dice.sum().into())
    }
}

fn round(page: &mut Page, table: &Table, number: u64) {
    page.say(Line::Round(number));
    positions(page, table);
}

fn positions(page: &mut Page, table: &Table) {
    let game = &table.game;
    let everybody = Who::everybody(page, table).zip(0..);
    page.say_together(everybody.map(|(who, seat)| {
        let who = if seat == 0 { who.capitalised() } else { who };
        Line::Position(who, game.square(seat).into())
    }));
}

fn turn(page: &mut Page, table: &Table, race: &Race) {
    let who = Who::new(page, table, race.turn());
    if race.track().one_die {
        page.say(Line::Turn(who));
    } else {
        page.say(Line::TurnWithKind(who, race.mover().kind));
    }
}

/// Announces the card or the choice that is due, or the win.
fn what_is_due(page: &mut Page, table: &Table, race: &Race) {
    let who = Who::new(page, table, race.turn());
    match race.due() {
        Due::Roll => {}
        Due::Card => page.say(Line::MustDraw(who)),
        Due::Choice => page.say(Line::MustChoose(race.mover().square.into(), who)),
        Due::Nothing => {
            page.say(Line::Won(who));
            ranking(page, table, race);
        }
    }
}

fn ranking(page: &mut Page, table: &Table, race: &Race) {
    for seat in table.game.standings() {
        let player = race.player(seat);
        page.say(Line::ranked(Who::new(page, table, seat), player.square.into(), player.plays));
    }
}
