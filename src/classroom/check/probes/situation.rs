//! Which positions the search takes to be alike, and which it does not follow at all.

use super::moment::Moment;
use crate::chance::rolls;
use crate::game::Due;
use crate::game::race::Race;

/// The first table, of two players, meets nearly every aim. The others are followed only as far as
/// their own need. `events` counts the game's eventful moves, and one for a table not of two.
pub fn is_worth_following(moment: &Moment, start: usize, events: u32) -> bool {
    let race = &moment.after;
    match moment.seats() {
        _ if moment.is_won() => false,
        2 => start == 0 || !moment.is_doubles,
        // Doubles let the third player get ahead in plays.
        3 if moment.seat() == 2 && moment.is_doubles || has_played_more(race, 2) => events <= 2,
        3 => events == 1 || race.due() == Due::Choice,
        _ => events == 1 && race.round() == 1,
    }
}

/// Whether `seat` has rolled more often than there have been turns for it.
fn has_played_more(race: &Race, seat: usize) -> bool {
    race.players().nth(seat).is_some_and(|player| player.plays >= race.round())
}

fn can_first_reach_third(race: &Race) -> bool {
    let mover = race.mover();
    let mut rolls = rolls(race.track(), mover.kind).iter().filter(|dice| !dice.is_double());
    let third = race.players().nth(2).filter(|_| race.turn() == 0);
    third.is_some_and(|third| rolls.any(|dice| mover.square + dice.sum() == third.square))
}

/// All that matters about a position, but for the squares of its pieces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Situation {
    start: usize,
    is_first_round: bool,
    turn: usize,
    due: Due,
    /// With a bit for each seat: those who are last, and those who have a turn to lose.
    are_last: u8,
    sit_out: u8,
    /// Two stands for any more.
    extra_rolls: u8,
    history: History,
}

/// Each of these matters to aims of its own, and no aim is about two of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum History {
    Plain,
    Card,
    LostTurn,
    /// These two lead to ties in the ranking between players whose plays differ.
    ThirdPlayedMore,
    FirstCanReachThird,
}

impl Situation {
    pub fn of(moment: &Moment, start: usize) -> Self {
        let race = &moment.after;
        let last_square = race.players().map(|player| player.square).min();
        let mut are_last = 0;
        let mut sit_out = 0;
        for (seat, player) in race.players().enumerate() {
            are_last |= u8::from(Some(player.square) == last_square) << seat;
            sit_out |= u8::from(player.sits_out) << seat;
        }
        let past = moment.as_past();
        let history = if past.have_drawn != 0 {
            History::Card
        } else if past.have_sat_out != 0 {
            History::LostTurn
        } else if has_played_more(race, 2) {
            History::ThirdPlayedMore
        } else if can_first_reach_third(race) {
            History::FirstCanReachThird
        } else {
            History::Plain
        };
        Self {
            start,
            is_first_round: race.round() == 1,
            turn: race.turn(),
            due: race.due(),
            are_last,
            sit_out,
            extra_rolls: past.doubles_in_a_row.min(2).max(past.earned_by_square.into()),
            history,
        }
    }
}
