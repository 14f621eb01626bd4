//! One move of a race, with what the aims need to know about the moves before it.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::game::race::{Dice, Event, Kind, Player, Race, Square};
use crate::game::{self, Due, Game, Move};

/// A set of seats, with a bit for each.
type Seats = u8;

/// What happened earlier in a race.
#[derive(Clone, Copy, Default)]
pub struct Past {
    /// The move before this one ended on a square that gave its player another roll.
    pub earned_by_square: bool,
    /// How many extra rolls the mover has just had from doubles.
    pub doubles_in_a_row: u8,
    /// The players who have ever drawn a card, or sat a turn out.
    pub have_drawn: Seats,
    pub have_sat_out: Seats,
    /// For each kind, those whom a card has turned from it.
    pub have_been: [Seats; Kind::ALL.len()],
}

#[derive(Clone)]
pub struct Moment {
    pub before: Rc<Race>,
    pub after: Rc<Race>,
    /// The events of the move. Empty at the start of a game.
    pub events: Vec<Event>,
    /// The square on which this play's dice ended. A card or a choice goes on with the play before.
    pub landing: Option<u8>,
    /// This play began with doubles.
    pub is_doubles: bool,
    pub past: Past,
}

impl Moment {
    pub fn start(race: Race) -> Self {
        let race = Rc::new(race);
        Self {
            before: race.clone(),
            after: race,
            events: Vec::new(),
            landing: None,
            is_doubles: false,
            past: Past::default(),
        }
    }

    /// The moment after one more move, which must be legal.
    pub fn after_move(&self, play: Move) -> Self {
        let mut game = Game::Race(Race::clone(&self.after));
        let mut events = Vec::with_capacity(8);
        let made = game.play(play, |event| {
            if let game::Event::Race(event) = event {
                events.push(event);
            }
        });
        made.expect("the move is legal");
        let Game::Race(after) = game else { unreachable!("a race stays a race") };
        let after = Rc::new(after);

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
        let mut past = Past { earned_by_square: false, ..self.past };
        for &event in &self.events {
            match event {
                Event::RollsAgain => {
                    past.doubles_in_a_row = past.doubles_in_a_row.saturating_add(1)
                }
                Event::TurnStarted(_) => past.doubles_in_a_row = 0,
                Event::EarnedRoll(_) => {
                    past.earned_by_square = true;
                    past.doubles_in_a_row = 0;
                }
                Event::Became(_) => {
                    past.have_drawn |= 1 << self.seat();
                    past.have_been[self.before.mover().kind as usize] |= 1 << self.seat();
                }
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

    pub fn has(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }

    pub fn dice(&self) -> Option<Dice> {
        if let Some(&Event::Rolled(dice)) = self.events.first() { Some(dice) } else { None }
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

    /// The sort of special square that the piece was carried to, if any.
    pub fn carried_onto(&self) -> Option<Square> {
        let square = self.after.track().square(self.after.player(self.seat()).square);
        Some(square.sort()).filter(|&sort| sort != Square::Plain && self.is_carried())
    }

    /// Whether the dice alone would have taken the piece past the finish.
    pub fn dice_pass_the_finish(&self) -> bool {
        let room = self.before.track().finish() - self.before.mover().square;
        self.dice().is_some_and(|dice| dice.sum() > room)
    }

    /// Whether the mover was last before the move.
    pub fn is_behind_everybody(&self) -> bool {
        self.before.opponents().all(|player| player.square > self.before.mover().square)
    }

    /// In a game of three, the mover's opponents before the move, in seat order.
    pub fn two_opponents(&self) -> Option<[Player; 2]> {
        let mut opponents = self.before.opponents();
        let pair = [opponents.next()?, opponents.next()?];
        if opponents.next().is_none() { Some(pair) } else { None }
    }

    /// How the square of the first of them compares with that of the second.
    pub fn opponents_by_square(&self) -> Option<Ordering> {
        self.two_opponents().map(|[first, second]| first.square.cmp(&second.square))
    }
}
