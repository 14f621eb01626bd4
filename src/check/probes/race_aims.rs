//! The aims of a race's probes. A track has a probe for each aim that some game on it can meet.
//!
//! An aim has an id, a title, a role, and a test, `when`, of whether a move meets it. One without a
//! `rule` is about the special square that the move ended on, and one without an `about` judges
//! that square's lines. Where one move meets several aims, the earlier in this list is tried first.

use std::cmp::Ordering;

use super::moment::Moment;
use super::probe::About::{self, Everything, Only, What, WhatOf, Who};
use super::race_aim::Role::{Basic, Shows, Special};
use super::race_aim::{Aim, Each, Then};
use crate::check::Rule::{self, Doubles, Over, Start, Turns, Walk, Win};
use crate::check::compare::Topic;
use crate::game::Due;
use crate::game::race::Event;
use crate::game::race::Square::{Magic, Plain, RollAgain, SendBack, SitOut, Surprise};
use crate::messages::race_probes as titles;

const SIT_OUT: Rule = Rule::Square(SitOut);
const SURPRISE: Rule = Rule::Square(Surprise);
const SEND_BACK: Rule = Rule::Square(SendBack);
const MAGIC: Rule = Rule::Square(Magic);
const ROLL_AGAIN: Rule = Rule::Square(RollAgain);

const POSITIONS: About = Only(Topic::Positions);
const TURN: About = Only(Topic::Turn);
const DOUBLES: About = Only(Topic::Doubles);
const WON: About = Only(Topic::Won);
const RANKING: About = Only(Topic::Ranking);
const GAME_OVER: About = Only(Topic::GameOver);

#[rustfmt::skip]
pub const AIMS: &[Aim] = &[
    // The start.
    Aim::new("start/opening", titles::start_opening(), Shows)
        .when(|moment| moment.is_start())
        .rule(Start).about(Everything),
    Aim::new("start/shown", titles::start_shown(), Shows)
        .when(|moment| moment.is_start())
        .rule(Start).about(Everything).followed_by(Then::Show),
    Aim::new("start/six-players", titles::start_six_players(), Basic)
        .when(|moment| moment.is_start() && moment.seats() == 6)
        .rule(Start).about(Everything),

    // Walking, and whose turn it is.
    Aim::new("walk/first", titles::walk_first(), Basic)
        .when(|moment| moment.has_walked())
        .rule(Walk).about(WhatOf(Topic::Walked)),
    Aim::new("walk/dice", titles::walk_dice(), Shows)
        .when(|moment| moment.has_walked())
        .rule(Walk).about(WhatOf(Topic::Dice)),
    Aim::new("turns/second", titles::turns_second(), Basic)
        .when(|moment| moment.has_walked() && moment.seat() == 1)
        .rule(Turns).about(Who),
    Aim::new("turns/new-round", titles::turns_new_round(), Basic)
        .when(|moment| starts_a_later_round(moment) && moment.seats() == 2)
        .rule(Turns).about(Who),
    Aim::new("turns/third", titles::turns_third(), Basic)
        .when(|moment| moment.has_walked() && moment.seat() == 2)
        .rule(Turns).about(Who),
    Aim::new("turns/new-round-of-three", titles::turns_new_round_of_three(), Basic)
        .when(|moment| starts_a_later_round(moment) && moment.seats() == 3)
        .rule(Turns).about(Who),
    Aim::new("turns/sixth", titles::turns_sixth(), Basic)
        .when(|moment| moment.has_walked() && moment.seat() == 5)
        .rule(Turns).about(Who),
    Aim::new("turns/alone", titles::turns_alone(), Basic)
        .when(|moment| moment.seats() == 1 && moment.has(starts_turn))
        .rule(Turns).about(TURN),
    Aim::new("walk/adds-up", titles::walk_adds_up(), Basic)
        .when(|moment| moment.has_walked() && moment.before.mover().square > 0)
        .rule(Walk).about(WhatOf(Topic::Walked)),
    Aim::new("walk/shared-square", titles::walk_shared_square(), Special)
        .when(shares_a_plain_square)
        .rule(Walk).about(POSITIONS).followed_by(Then::Show),

    // Any special square.
    Aim::new("square/stops", titles::square_stops(), Special)
        .when(square_acts)
        .each(Each::Square),
    Aim::new("square/spared", titles::square_spared(), Special)
        .when(|moment| moment.is_spared())
        .each(Each::Square),
    Aim::new("square/shown", titles::square_shown(), Special)
        .when(|moment| square_acts(moment) && !moment.is_won())
        .about(POSITIONS).each(Each::Sort).followed_by(Then::Show),
    Aim::new("square/due-shown", titles::square_due_shown(), Shows)
        .when(|moment| matches!(moment.after.due(), Due::Card | Due::Choice))
        .each(Each::Sort).followed_by(Then::Show),
    Aim::new("square/passes-the-turn", titles::square_passes_the_turn(), Special)
        .when(|moment| moment.special_square().is_some() && moment.has(starts_turn))
        .about(TURN).each(Each::Sort),
    Aim::new("square/onto-another", titles::square_onto_another(), Special)
        .when(is_carried_onto_a_special_square)
        .about(POSITIONS).each(Each::Sort).followed_by(Then::Show),

    // Each sort of square.
    Aim::new("sit_out/skipped", titles::sit_out_skipped(), Special)
        .when(|moment| moment.has(sits_out))
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),
    Aim::new("sit_out/two", titles::sit_out_two(), Special)
        .when(|moment| moment.events.iter().filter(|event| sits_out(event)).count() > 1)
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),
    Aim::new("sit_out/comes-back", titles::sit_out_comes_back(), Special)
        .when(|moment| moment.has_walked() && moment.mover_is_among(moment.past.have_sat_out))
        .rule(SIT_OUT).about(Who),
    Aim::new("surprise/card", titles::surprise_card(), Special)
        .when(|moment| moment.has(|event| matches!(event, Event::Became(_))))
        .rule(SURPRISE).about(Only(Topic::Square(Surprise))),
    Aim::new("surprise/new-kind", titles::surprise_new_kind(), Shows)
        .when(gives_the_turn_to_a_new_kind)
        .rule(SURPRISE).about(TURN),
    Aim::new("surprise/new-kind-counts", titles::surprise_new_kind_counts(), Special)
        .when(|moment| moment.is_spared() && moment.mover_is_among(moment.past.have_drawn))
        .rule(SURPRISE).each(Each::Sort),
    Aim::new("send_back/choice", titles::send_back_choice(), Special)
        .when(|moment| moment.has(sends_back))
        .rule(SEND_BACK).about(Only(Topic::Square(SendBack))),
    Aim::new("send_back/choice-shown", titles::send_back_choice_shown(), Special)
        .when(|moment| moment.has(sends_back))
        .rule(SEND_BACK).about(POSITIONS).followed_by(Then::Show),
    Aim::new("send_back/among-two", titles::send_back_among_two(), Special)
        .when(sends_back_the_third_seat)
        .rule(SEND_BACK).about(POSITIONS).followed_by(Then::Show),
    Aim::new("magic/last", titles::magic_last(), Special)
        .when(|moment| moment.has(stays_put) && !is_level_with_an_opponent(moment))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/level", titles::magic_level(), Special)
        .when(|moment| moment.has(stays_put) && is_level_with_an_opponent(moment))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/among-two", titles::magic_among_two(), Special)
        .when(|moment| moment.has(swaps) && moment.opponents_order() == Some(Ordering::Greater))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/tie-for-last", titles::magic_tie_for_last(), Special)
        .when(|moment| moment.has(swaps) && moment.opponents_order() == Some(Ordering::Equal))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("roll_again/next-roll", titles::roll_again_next_roll(), Special)
        .when(|moment| moment.has_walked() && moment.past.earned_by_square)
        .rule(ROLL_AGAIN).about(Who),

    // Doubles.
    Aim::new("doubles/announced", titles::doubles_announced(), Special)
        .when(|moment| moment.has(rolls_again))
        .rule(Doubles).about(DOUBLES),
    Aim::new("doubles/next-roll", titles::doubles_next_roll(), Special)
        .when(|moment| moment.has_walked() && moment.past.earned_by_doubles)
        .rule(Doubles).about(Who),
    Aim::new("doubles/only-one-more", titles::doubles_only_one_more(), Special)
        .when(|moment| moment.past.earned_by_doubles && moment.has(starts_turn))
        .rule(Doubles).about(TURN),
    Aim::new("doubles/twice", titles::doubles_twice(), Special)
        .when(|moment| moment.past.earned_by_doubles && moment.has(rolls_again))
        .rule(Doubles).about(DOUBLES),
    Aim::new("doubles/onto-a-square", titles::doubles_onto_a_square(), Special)
        .when(ends_doubles_on_a_special_square)
        .rule(Doubles).about(DOUBLES).each(Each::Sort),
    Aim::new("sit_out/after-doubles", titles::sit_out_after_doubles(), Special)
        .when(sits_out_after_doubles)
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),

    // The lines between two moves.
    Aim::new("turns/announced", titles::turns_announced(), Shows)
        .when(|moment| moment.has(starts_turn))
        .rule(Turns).about(TURN),
    Aim::new("turns/round-number", titles::turns_round_number(), Shows)
        .when(|moment| moment.has(starts_round))
        .rule(Turns).about(Only(Topic::Round)),
    Aim::new("turns/round-positions", titles::turns_round_positions(), Shows)
        .when(|moment| moment.has(starts_round))
        .rule(Turns).about(POSITIONS),
    Aim::new("walk/shown", titles::walk_shown(), Shows)
        .when(|moment| moment.has_walked() && moment.after.due() == Due::Roll)
        .rule(Walk).about(Everything).followed_by(Then::Show),

    // The win, and what follows it.
    Aim::new("win/reaches", titles::win_reaches(), Basic)
        .when(|moment| moment.is_won() && !moment.dice_pass_the_finish())
        .rule(Win).about(WON),
    Aim::new("win/passes", titles::win_passes(), Basic)
        .when(|moment| moment.is_won() && moment.dice_pass_the_finish())
        .rule(Win).about(What),
    Aim::new("win/one-short", titles::win_one_short(), Special)
        .when(stops_one_short)
        .rule(Win).about(Everything),
    Aim::new("win/too-far", titles::win_too_far(), Special)
        .when(|moment| moment.has(|event| matches!(event, Event::Overshot(_))))
        .rule(Win).about(Only(Topic::Overshot)),
    Aim::new("win/by-a-square", titles::win_by_a_square(), Special)
        .when(|moment| moment.is_won() && moment.is_carried())
        .rule(Win).about(WON).each(Each::Sort),
    Aim::new("win/on-doubles", titles::win_on_doubles(), Special)
        .when(|moment| moment.is_won() && moment.is_doubles)
        .rule(Win).about(WON),
    Aim::new("win/ranking", titles::win_ranking(), Shows)
        .when(|moment| moment.is_won())
        .rule(Win).about(RANKING),
    Aim::new("win/ranking-order", titles::win_ranking_order(), Shows)
        .when(|moment| moment.is_won() && moment.opponents_order() == Some(Ordering::Less))
        .rule(Win).about(RANKING),
    Aim::new("win/ranking-tie", titles::win_ranking_tie(), Shows)
        .when(|moment| moment.is_won() && moment.opponents_order() == Some(Ordering::Equal))
        .rule(Win).about(RANKING),
    Aim::new("win/one-play", titles::win_one_play(), Shows)
        .when(|moment| moment.is_won() && moment.after.players().any(|player| player.plays == 1))
        .rule(Win).about(RANKING),
    Aim::new("win/shown", titles::win_shown(), Shows)
        .when(|moment| moment.is_won())
        .rule(Win).about(Everything).followed_by(Then::Show),
    Aim::new("doubles/plays", titles::doubles_plays(), Shows)
        .when(|moment| moment.is_won() && moment.past.have_doubled != 0)
        .rule(Doubles).about(RANKING),
    Aim::new("sit_out/plays", titles::sit_out_plays(), Shows)
        .when(|moment| moment.is_won() && moment.past.have_sat_out != 0)
        .rule(SIT_OUT).about(RANKING),
    Aim::new("surprise/plays", titles::surprise_plays(), Shows)
        .when(|moment| moment.is_won() && moment.past.have_drawn != 0)
        .rule(SURPRISE).about(RANKING),
    Aim::new("over/roll", titles::over_roll(), Shows)
        .when(|moment| moment.is_won())
        .rule(Over).about(GAME_OVER).followed_by(Then::RollTwice),
    Aim::new("over/draw", titles::over_draw(), Shows)
        .when(|moment| moment.is_won() && moment.after.track().has(Surprise))
        .rule(Over).about(GAME_OVER).followed_by(Then::Draw),
    Aim::new("over/choose", titles::over_choose(), Shows)
        .when(|moment| moment.is_won() && moment.after.track().has(SendBack))
        .rule(Over).about(GAME_OVER).followed_by(Then::Choose),
    Aim::new("over/changes-nothing", titles::over_changes_nothing(), Shows)
        .when(|moment| moment.is_won())
        .rule(Over).about(Everything).followed_by(Then::RollAndShow),
];

fn starts_turn(event: &Event) -> bool {
    matches!(event, Event::TurnStarted(_))
}

fn starts_round(event: &Event) -> bool {
    *event == Event::RoundStarted
}

fn rolls_again(event: &Event) -> bool {
    *event == Event::RollsAgain
}

fn sits_out(event: &Event) -> bool {
    matches!(event, Event::SatOut(_))
}

fn sends_back(event: &Event) -> bool {
    matches!(event, Event::SentBack(_))
}

fn swaps(event: &Event) -> bool {
    matches!(event, Event::Swapped(_))
}

fn stays_put(event: &Event) -> bool {
    *event == Event::Stayed
}

fn starts_a_later_round(moment: &Moment) -> bool {
    moment.has_walked() && moment.seat() == 0 && moment.before.round() > 1
}

fn is_level_with_an_opponent(moment: &Moment) -> bool {
    moment.landing.is_some_and(|square| moment.opponents_squares().contains(&square))
}

/// Ties among three are what some other aims are about, so only a game of two counts here.
fn shares_a_plain_square(moment: &Moment) -> bool {
    moment.has_walked()
        && moment.special_square().is_none()
        && moment.seats() == 2
        && is_level_with_an_opponent(moment)
}

fn is_carried_onto_a_special_square(moment: &Moment) -> bool {
    let square = moment.after.player(moment.seat()).square;
    moment.is_carried() && moment.after.track().square(square) != Plain
}

fn gives_the_turn_to_a_new_kind(moment: &Moment) -> bool {
    moment.has(starts_turn) && moment.as_past().have_drawn & 1 << moment.after.turn() != 0
}

fn sends_back_the_third_seat(moment: &Moment) -> bool {
    moment.events.contains(&Event::SentBack(2))
}

fn sits_out_after_doubles(moment: &Moment) -> bool {
    let mut seats = 0..moment.seats();
    seats.any(|seat| {
        moment.events.contains(&Event::SatOut(seat)) && moment.past.have_doubled & 1 << seat != 0
    })
}

fn stops_one_short(moment: &Moment) -> bool {
    let before_last = moment.after.track().finish() - 1;
    moment.has_walked() && moment.landing == Some(before_last) && moment.special_square().is_none()
}

fn square_acts(moment: &Moment) -> bool {
    moment.stops_on_special() && !moment.is_spared() && !moment.has(stays_put)
}

fn ends_doubles_on_a_special_square(moment: &Moment) -> bool {
    moment.is_doubles && moment.special_square().is_some() && moment.after.due() == Due::Roll
}
