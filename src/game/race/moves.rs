//! The moves of a race, in the order of the statement. Each tells its `sink` what happens.

use super::{Colour, Dice, Due, Error, Event, Kind, Race, Square};

impl Race {
    /// Plays `dice` for the player whose turn it is.
    pub fn roll(&mut self, dice: Dice, mut sink: impl FnMut(Event)) -> Result<(), Error> {
        self.expect(Due::Roll)?;
        if dice.is_one() != self.track.one_die {
            return Err(Error::OneDie);
        }
        if !dice.is_one() && !self.mover_rules().can_roll(dice) {
            return Err(Error::ImpossibleRoll(self.mover().kind));
        }
        sink(Event::Rolled(dice));
        self.mover_mut().plays += 1;
        self.doubles = dice.is_double();
        let from = self.mover().square;
        if self.track.exact_finish && from + dice.sum() > self.track.finish() {
            sink(Event::Overshot(from));
            self.end_play(&mut sink);
        } else {
            self.land(self.ahead(dice.sum()), &mut sink);
        }
        Ok(())
    }

    /// Plays as if dice that are not doubles had ended on `square`, ahead or behind.
    pub fn goto(&mut self, square: u32, mut sink: impl FnMut(Event)) -> Result<(), Error> {
        let finish = self.track.finish();
        if !(1..=finish.into()).contains(&square) {
            return Err(if self.track.is_classic {
                Error::OffBoard
            } else {
                Error::OffTrack(finish)
            });
        }
        self.expect(Due::Roll)?;
        self.mover_mut().plays += 1;
        self.doubles = false;
        self.land(square as u8, &mut sink);
        Ok(())
    }

    /// Takes the surprise card that is due, which shows `kind`.
    pub fn draw(&mut self, kind: Kind, mut sink: impl FnMut(Event)) -> Result<(), Error> {
        self.expect(Due::Card)?;
        if !self.cards().contains(&kind) {
            return Err(Error::SameKind(kind));
        }
        self.mover_mut().kind = kind;
        sink(Event::Became(kind));
        self.end_play(&mut sink);
        Ok(())
    }

    /// Makes the choice that is due: `colour` goes back to the start.
    pub fn choose(&mut self, colour: Colour, mut sink: impl FnMut(Event)) -> Result<(), Error> {
        let seat = self.seat_of(colour)?;
        self.expect(Due::Choice)?;
        if seat == self.turn {
            return Err(Error::OwnPiece(colour));
        }
        self.players[seat].square = 0;
        sink(Event::SentBack(seat));
        self.end_play(&mut sink);
        Ok(())
    }

    /// Only the square where the dice end acts, not one that the piece is moved to from there.
    fn land(&mut self, here: u8, sink: &mut impl FnMut(Event)) {
        self.mover_mut().square = here;
        sink(Event::Walked(here));
        match self.track.square(here) {
            Square::Plain => {}
            Square::SitOut => self.lose_next_turn(sink),
            Square::Surprise => return self.wait_for(Due::Card, sink),
            Square::Luck => self.advance(self.mover_rules().luck_bonus(), sink),
            Square::SendBack => return self.wait_for(Due::Choice, sink),
            Square::Magic => self.swap_with_rearmost(sink),
            Square::RollAgain => return sink(Event::EarnedRoll(here)),
            Square::BadLuck => self.retreat(self.mover_rules().bad_luck_penalty(), sink),
            Square::Jump(to) => self.jump(to, sink),
        }
        self.end_play(sink);
    }

    fn lose_next_turn(&mut self, sink: &mut impl FnMut(Event)) {
        self.mover_mut().sits_out = true;
        sink(Event::MustSitOut(self.mover().square));
    }

    fn advance(&mut self, squares: u8, sink: &mut impl FnMut(Event)) {
        let to = self.ahead(squares);
        self.mover_mut().square = to;
        sink(if squares == 0 { Event::NoLuck } else { Event::Advanced(to) });
    }

    fn retreat(&mut self, squares: u8, sink: &mut impl FnMut(Event)) {
        let to = self.mover().square.saturating_sub(squares);
        self.mover_mut().square = to;
        sink(if squares == 0 { Event::NoBadLuck } else { Event::Retreated(to) });
    }

    fn jump(&mut self, to: u8, sink: &mut impl FnMut(Event)) {
        let from = self.mover().square;
        self.mover_mut().square = to;
        sink(Event::Jumped(from, to));
    }

    fn swap_with_rearmost(&mut self, sink: &mut impl FnMut(Event)) {
        let here = self.mover().square;
        let rearmost = self.rearmost_seat();
        let there = self.players[rearmost].square;
        if there < here {
            self.players[rearmost].square = here;
            self.mover_mut().square = there;
            sink(Event::Swapped(rearmost));
        } else {
            sink(Event::Stayed);
        }
    }

    fn end_play(&mut self, sink: &mut impl FnMut(Event)) {
        self.due = Due::Roll;
        if self.mover().square == self.track.finish() {
            self.wait_for(Due::Nothing, sink);
        } else if self.doubles {
            sink(Event::RollsAgain);
        } else {
            self.pass_turn(sink);
        }
    }

    fn pass_turn(&mut self, sink: &mut impl FnMut(Event)) {
        loop {
            self.turn += 1;
            if self.turn == self.players.len() {
                self.turn = 0;
                self.round += 1;
                sink(Event::RoundStarted);
            }
            if !self.mover().sits_out {
                return sink(Event::TurnStarted(self.turn));
            }
            self.mover_mut().sits_out = false;
            sink(Event::SatOut(self.turn));
        }
    }

    fn wait_for(&mut self, due: Due, sink: &mut impl FnMut(Event)) {
        self.due = due;
        sink(Event::Awaits(due));
    }

    /// The square that lies so many `squares` ahead of the mover, or else the finish.
    fn ahead(&self, squares: u8) -> u8 {
        self.mover().square.saturating_add(squares).min(self.track.finish())
    }
}
