//! The moves of a guided game, each told in one line and in one form, whoever made it.

use std::collections::BTreeMap;

use super::{Page, Who};
use crate::game::race::{self, Race, Square};
use crate::game::{Due, Event, Game, Move, trap};
use crate::messages::narration::Line;
use crate::messages::{Message, guided as words};
use crate::play::{Played, Record, Table};
use crate::text::{wrap, wrap_hanging};

#[derive(Default)]
pub struct Chronicle {
    pub lines: Vec<String>,
    /// By seat, the index of the line that tells the player's last roll.
    last_rolls: BTreeMap<usize, usize>,
}

impl Chronicle {
    /// Tells one more move, and gives the index of its line. A card or a choice goes on the line
    /// of the roll that led to it.
    pub fn add(&mut self, page: &Page, played: &Played) -> usize {
        let lang = page.lang();
        if let Move::AddTrap(square) = played.play {
            self.lines.push(Line::<Who>::TrapPlaced(square.into()).text(lang));
            return self.lines.len() - 1;
        }
        if let Some(dice) = dice(page, played) {
            self.last_rolls.insert(played.seat, self.lines.len());
            self.lines.push(dice);
        }
        let index = self.last_rolls[&played.seat];
        for &event in played.events {
            match (event, &played.table.game) {
                (Event::Race(race::Event::SatOut(seat)), _) => {
                    self.lines.push(Line::SatOut(Who::new(page, played.table, seat)).text(lang));
                }
                (Event::Race(event), Game::Race(race)) => {
                    self.lines[index] += &race_event(page, played, race, event);
                }
                (Event::Trap(event), _) => self.lines[index] += &trap_event(page, played, event),
                (Event::Race(_), Game::Trap(_)) => unreachable!("only a race has such events"),
            }
        }
        index
    }

    /// The sentence of the game's roll with this `number`, from 1.
    pub fn of_roll(page: &Page, record: &Record, number: usize) -> String {
        let mut chronicle = Self::default();
        let mut rolls = Vec::new();
        record.replay(&mut |played| {
            let index = chronicle.add(page, played);
            if played.play.is_a_roll() {
                rolls.push(index);
            }
        });
        chronicle.lines.swap_remove(rolls[number - 1])
    }

    /// At most `room` lines of a screen: the last move of each person, and the latest of the rest.
    pub fn latest(&self, table: &Table, width: usize, room: usize) -> Vec<String> {
        let of_people = self.last_rolls.iter().filter(|&(&seat, _)| !table.is_bot(seat));
        let mut chosen: Vec<usize> = of_people.map(|(_, &index)| index).collect();
        chosen.extend(self.lines.len().checked_sub(1).filter(|newest| !chosen.contains(newest)));
        chosen.sort_unstable();
        if self.one_under_another(&chosen, width).len() > room {
            return self.run_together(&chosen, width, room);
        }
        for index in (0..self.lines.len()).rev() {
            let Err(place) = chosen.binary_search(&index) else { continue };
            chosen.insert(place, index);
            if self.one_under_another(&chosen, width).len() > room {
                chosen.remove(place);
                break;
            }
        }
        self.one_under_another(&chosen, width)
    }

    fn one_under_another(&self, chosen: &[usize], width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for &index in chosen {
            lines.extend(wrap_hanging(&self.lines[index], width).lines().map(String::from));
        }
        lines
    }

    /// The moves as one paragraph, or as much of its end as there is `room` for.
    fn run_together(&self, chosen: &[usize], width: usize, room: usize) -> Vec<String> {
        let moves: Vec<&str> = chosen.iter().map(|&index| &*self.lines[index]).collect();
        let paragraph = wrap(&moves.join(". "), width);
        let left_out = paragraph.lines().count().saturating_sub(room);
        paragraph.lines().skip(left_out).map(String::from).collect()
    }
}

/// The start of a line: who rolled, and what. A card or a choice starts none.
fn dice(page: &Page, played: &Played) -> Option<String> {
    let who = Who::new(page, played.table, played.seat);
    let start: &dyn Message = match played.play {
        Move::Roll(die) => &Line::Rolled(who, die.into()),
        Move::Dice(dice) if dice.is_one() => &Line::Rolled(who, dice.sum().into()),
        Move::Dice(dice) => &words::two_dice(who, dice.faces().0, dice.faces().1, dice.sum()),
        Move::Goto(_) => &words::without_dice(who),
        Move::AddTrap(_) | Move::Draw(_) | Move::Choose(_) => return None,
    };
    Some(start.text(page.lang()))
}

fn trap_event(page: &Page, played: &Played, event: trap::Event) -> String {
    use trap::Event::*;
    let square = played.table.game.square(played.seat);
    let part: &dyn Message = match event {
        Walked(_) if played.events.contains(&Event::Trap(Trapped)) => &words::square(square),
        Walked(_) => &words::plain_square(square),
        Trapped => &words::trapped(),
        StillTrapped => &words::still_trapped(square),
        Freed => &words::freed(square),
        Won => &words::left_the_track(),
    };
    part.text(page.lang())
}

/// What `event` adds to the line of its move.
fn race_event(page: &Page, played: &Played, race: &Race, event: race::Event) -> String {
    use race::Event::*;
    let player = race.player(played.seat);
    let track = race.track();
    let part: &dyn Message = match event {
        Walked(square) if square < track.finish() && track.square(square) == Square::Plain => {
            &words::plain_square(square)
        }
        Walked(square) => &words::square(square),
        Overshot(square) => &words::overshot(square),
        MustSitOut(_) => &words::must_sit_out(),
        Advanced(square) => &words::advanced(square),
        NoLuck => &words::no_luck(player.kind),
        Retreated(square) => &words::retreated(square),
        NoBadLuck => &words::no_bad_luck(player.kind),
        Jumped(from, to) if to > from => &words::climbed(to),
        Jumped(_, to) => &words::slid(to),
        Swapped(seat) => &words::swapped(Who::new(page, played.table, seat), player.square),
        Stayed => &words::stayed(),
        EarnedRoll(_) => &words::earned_roll(),
        Awaits(Due::Card) => &words::must_draw(),
        Became(kind) => &words::became(kind),
        Awaits(Due::Choice) => &words::must_choose(),
        SentBack(seat) => &words::sent_back(Who::new(page, played.table, seat)),
        RollsAgain => &words::doubles(),
        Awaits(Due::Nothing) => &words::won(),
        Rolled(_) | Awaits(Due::Roll) | RoundStarted | SatOut(_) | TurnStarted(_) => &"",
    };
    part.text(page.lang())
}
