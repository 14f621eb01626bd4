//! What the aims of a race ask of one event, or of one move.

use std::cmp::Ordering;

use super::moment::Moment;
use crate::game::Due;
use crate::game::race::{Event, Kind, Square};

pub fn starts_turn(event: &Event) -> bool {
    matches!(event, Event::TurnStarted(_))
}

pub fn starts_round(event: &Event) -> bool {
    matches!(event, Event::RoundStarted)
}

pub fn rolls_again(event: &Event) -> bool {
    matches!(event, Event::RollsAgain)
}

pub fn earns_a_roll(event: &Event) -> bool {
    matches!(event, Event::EarnedRoll(_))
}

pub fn loses_a_turn(event: &Event) -> bool {
    matches!(event, Event::MustSitOut(_))
}

pub fn sits_out(event: &Event) -> bool {
    matches!(event, Event::SatOut(_))
}

pub fn draws(event: &Event) -> bool {
    matches!(event, Event::Became(_))
}

pub fn sends_back(event: &Event) -> bool {
    matches!(event, Event::SentBack(_))
}

pub fn swaps(event: &Event) -> bool {
    matches!(event, Event::Swapped(_))
}

pub fn stays_put(event: &Event) -> bool {
    matches!(event, Event::Stayed)
}

pub fn overshoots(event: &Event) -> bool {
    matches!(event, Event::Overshot(_))
}

/// How many things a move does besides a walk. Each is one more thing that a program may get wrong,
/// so the search has as few happen as it can.
pub fn events_in(moment: &Moment) -> u32 {
    // Three players may share a square freely, since it takes three to tie for last or for second.
    let shares_a_square = moment.seats() == 2 && is_level_with_an_opponent(moment);
    let events = [
        moment.special_square().is_some(),
        moment.is_doubles,
        shares_a_square,
        moment.has(|event| sits_out(event) || overshoots(event)),
        stops_one_short(moment),
    ];
    events.into_iter().map(u32::from).sum()
}

pub fn has_the_larger_die_first(moment: &Moment) -> bool {
    moment.dice().is_some_and(|dice| !dice.is_one() && dice.faces().0 > dice.faces().1)
}

pub fn starts_a_later_round(moment: &Moment) -> bool {
    moment.has_walked() && moment.seat() == 0 && moment.before.round() > 1
}

pub fn is_level_with_an_opponent(moment: &Moment) -> bool {
    moment.before.opponents().any(|player| Some(player.square) == moment.landing)
}

pub fn shares_a_plain_square(moment: &Moment) -> bool {
    moment.has_walked() && moment.special_square().is_none() && is_level_with_an_opponent(moment)
}

pub fn square_acts(moment: &Moment) -> bool {
    moment.stops_on_special() && !moment.is_spared() && !moment.has(stays_put)
}

/// A square that spares one kind moves a player of this `kind`.
pub fn moves_by_kind(moment: &Moment, kind: Kind) -> bool {
    moment.has(|event| matches!(event, Event::Advanced(_) | Event::Retreated(_)))
        && moment.before.mover().kind == kind
}

pub fn moves_one_whom_it_once_spared(moment: &Moment) -> bool {
    let spared = match moment.special_square() {
        Some(Square::Luck) => Kind::Unlucky,
        Some(Square::BadLuck) => Kind::Lucky,
        _ => return false,
    };
    square_acts(moment) && moment.mover_is_among(moment.past.have_been[spared as usize])
}

/// The opponent who is sent back or swapped has a turn to lose.
pub fn moves_one_who_sits_out(moment: &Moment) -> bool {
    moment.events.iter().any(|event| match *event {
        Event::SentBack(seat) | Event::Swapped(seat) => moment.before.player(seat).sits_out,
        _ => false,
    })
}

/// The square of the player who is sent back.
pub fn sent_back_from(moment: &Moment) -> Option<u8> {
    moment.events.iter().find_map(|event| match *event {
        Event::SentBack(seat) => Some(moment.before.player(seat).square),
        _ => None,
    })
}

pub fn stays_level_with_the_last(moment: &Moment) -> bool {
    moment.has(stays_put) && is_level_with_an_opponent(moment)
}

pub fn ends_doubles_on_a_special_square(moment: &Moment) -> bool {
    moment.is_doubles && moment.special_square().is_some() && moment.after.due() == Due::Roll
}

pub fn stops_one_short(moment: &Moment) -> bool {
    let before_last = moment.after.track().finish() - 1;
    moment.has_walked() && moment.landing == Some(before_last) && moment.special_square().is_none()
}

pub fn overshoots_from_a_special_square(moment: &Moment) -> bool {
    let race = &moment.before;
    moment.has(overshoots) && race.track().square(race.mover().square) != Square::Plain
}

/// The finish cuts short what a luck square gives.
pub fn is_carried_less_far_than_usual(moment: &Moment) -> bool {
    let bonus = moment.before.mover().kind.rules().luck_bonus();
    let room = moment.landing.map(|square| moment.after.track().finish() - square);
    moment.has(|event| matches!(event, Event::Advanced(_))) && room < Some(bonus)
}

/// The two who lose share a square, and this is how the plays of the first compare with those of
/// the second.
pub fn ends_in_a_tie(moment: &Moment, plays: Ordering) -> bool {
    moment.is_won()
        && moment.two_opponents().is_some_and(|[first, second]| {
            first.square == second.square && first.plays.cmp(&second.plays) == plays
        })
}
