//! One move of a race, with what the aims need to know about the moves before it.

use std::cmp::Ordering;

use crate::game::race::{Event, Race, Square};
use crate::game::{self, Due, Game, Move};

/// A set of seats, with a bit for each.
type Seats = u8;

/// What happened earlier in a race.
#[derive(Clone, Copy, Default)]
pub struct Past {
    /// The move before this one gave its player another roll, by doubles or by a square.
    pub earned_by_doubles: bool,
    pub earned_by_square: bool,
    /// Those who have ever drawn a card, rolled doubles, or sat a turn out.
    pub have_drawn: Seats,
    pub have_doubled: Seats,
    pub have_sat_out: Seats,
}

#[derive(Clone)]
pub struct Moment {
    pub before: Race,
    pub after: Race,
    /// There are none at the start, before any move.
    pub events: Vec<Event>,
    /// The square on which this play's dice ended. A card or a choice goes on with the play before.
    pub landing: Option<u8>,
    /// This play began with doubles.
    pub is_doubles: bool,
    pub past: Past,
}

impl Moment {
    pub fn start(race: Race) -> Self {
        let after = race.clone();
        Self {
            before: race,
            after,
            events: Vec::new(),
            landing: None,
            is_doubles: false,
            past: Past::default(),
        }
    }

    /// The moment after one more move, which must be legal.
    pub fn after_move(&self, play: Move) -> Self {
        let mut game = Game::Race(self.after.clone());
        let mut events = Vec::new();
        let made = game.play(play, |event| {
            if let game::Event::Race(event) = event {
                events.push(event);
            }
        });
        made.expect("the move is legal");
        let Game::Race(after) = game else { unreachable!("a race stays a race") };

        let mut next =
            Self { before: self.after.clone(), after, events, past: self.as_past(), ..*self };
        if let Move::Dice(dice) = play {
            next.is_doubles = dice.is_double();
            next.landing = next.events.iter().find_map(|&event| match event {
                Event::Walked(square) => Some(square),
                _ => None,
            });
        }
        next
    }

    /// What the next move will know of this one and of those before it.
    pub fn as_past(&self) -> Past {
        let mut past = Past { earned_by_doubles: false, earned_by_square: false, ..self.past };
        for &event in &self.events {
            match event {
                Event::RollsAgain => {
                    past.earned_by_doubles = true;
                    past.have_doubled |= 1 << self.seat();
                }
                Event::EarnedRoll(_) => past.earned_by_square = true,
                Event::Became(_) => past.have_drawn |= 1 << self.seat(),
                Event::SatOut(seat) => past.have_sat_out |= 1 << seat,
                _ => {}
            }
        }
        past
    }

    /// The seat that made the move.
    pub fn seat(&self) -> usize {
        self.before.turn()
    }

    pub fn seats(&self) -> usize {
        self.before.players().len()
    }

    pub fn is_start(&self) -> bool {
        self.events.is_empty()
    }

    pub fn has(&self, test: fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }

    pub fn has_walked(&self) -> bool {
        self.has(|event| matches!(event, Event::Walked(_)))
    }

    pub fn is_won(&self) -> bool {
        self.after.due() == Due::Nothing
    }

    /// Whether the mover is one of `seats`.
    pub fn mover_is_among(&self, seats: Seats) -> bool {
        seats & 1 << self.seat() != 0
    }

    /// The sort of the square on which this play's dice ended, if it is a special one.
    pub fn special_square(&self) -> Option<Square> {
        Some(self.before.track().square(self.landing?).sort()).filter(|&sort| sort != Square::Plain)
    }

    /// Whether this move's dice ended on a special square.
    pub fn stops_on_special(&self) -> bool {
        self.has_walked() && self.special_square().is_some()
    }

    /// Whether the mover's kind kept a square from acting.
    pub fn is_spared(&self) -> bool {
        self.has(|event| matches!(event, Event::NoLuck | Event::NoBadLuck))
    }

    /// Whether a square moved the piece on from where its dice ended.
    pub fn is_carried(&self) -> bool {
        self.has_walked() && self.landing != Some(self.after.player(self.seat()).square)
    }

    /// Whether the dice alone would have taken the piece past the finish.
    pub fn dice_pass_the_finish(&self) -> bool {
        let room = self.before.track().finish() - self.before.mover().square;
        self.events.iter().any(|event| matches!(event, Event::Rolled(dice) if dice.sum() > room))
    }

    /// The squares of the mover's opponents before the move, in seat order.
    pub fn opponents_squares(&self) -> Vec<u8> {
        self.before.opponents().map(|player| player.square).collect()
    }

    /// If the mover had two opponents, how the square of the first compares with that of the
    /// second.
    pub fn opponents_order(&self) -> Option<Ordering> {
        match self.opponents_squares()[..] {
            [first, second] => Some(first.cmp(&second)),
            _ => None,
        }
    }
}
