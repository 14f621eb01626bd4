//! The 40-square game's lines.

use super::{Named, Page, Phrase};
use crate::game::race::{Event, Player, Race};
use crate::game::{self, Due};
use crate::play::{Played, Table};
use crate::text::plural;

impl Page {
    pub(super) fn race_opening(&mut self, table: &Table, race: &Race, dealt: &[usize]) {
        for &seat in dealt {
            let (who, kind) = (self.who(table, seat), race.player(seat).kind.name_in(self.lang));
            say!(self, [who, " é ", kind], [who, " is ", kind]);
        }
        self.round(table, race.round());
        self.turn(table, race);
    }

    pub(super) fn race_status(&mut self, table: &Table, race: &Race) {
        if !table.game.is_over() {
            self.positions(table);
            self.turn(table, race);
        }
        self.awaited(table, race);
    }

    pub(super) fn race_played(&mut self, played: &Played, race: &Race) {
        // A round in which everybody sits out ends within the move that starts it.
        let starts_round =
            |event: &&game::Event| matches!(event, game::Event::Race(Event::RoundStarted));
        let mut round = race.round() - played.events.iter().filter(starts_round).count() as u64;
        for event in played.events {
            round += u64::from(starts_round(&event));
            if let game::Event::Race(event) = *event {
                self.race_event(played, race, event, round);
            }
        }
    }

    fn race_event(&mut self, played: &Played, race: &Race, event: Event, round: u64) {
        let (table, who) = (played.table, self.who(played.table, played.seat));
        let kind = race.player(played.seat).kind.name_in(self.lang);
        match event {
            Event::Rolled(dice) => match (dice.faces(), dice.sum()) {
                (_, die) if dice.is_one() => {
                    say!(self, [who, " tirou ", die], [who, " rolled ", die])
                }
                ((a, b), sum) => say!(
                    self,
                    [who, " tirou ", a, " e ", b, ": soma ", sum],
                    [who, " rolled ", a, " and ", b, ": total ", sum]
                ),
            },
            Event::Walked(square) => {
                say!(self, [who, " andou para ", square], [who, " moved to ", square])
            }
            Event::Overshot(square) => {
                let needed = race.track().finish() - square;
                say!(
                    self,
                    [who, " precisa de ", needed, " e fica na casa ", square],
                    [who, " needs ", needed, " and stays on square ", square]
                );
            }
            Event::MustSitOut(square) => say!(
                self,
                ["casa ", square, ": ", who, " não joga a próxima rodada"],
                ["square ", square, ": ", who, " sits out the next round"]
            ),
            Event::Advanced(square) => say!(
                self,
                ["casa da sorte: ", who, " avança para ", square],
                ["luck square: ", who, " advances to ", square]
            ),
            Event::NoLuck => say!(
                self,
                ["casa da sorte: ", who, " é ", kind, " e não avança"],
                ["luck square: ", who, " is ", kind, " and does not advance"]
            ),
            Event::Retreated(square) => say!(
                self,
                ["casa do azar: ", who, " volta para ", square],
                ["bad-luck square: ", who, " goes back to ", square]
            ),
            Event::NoBadLuck => say!(
                self,
                ["casa do azar: ", who, " é ", kind, " e não volta"],
                ["bad-luck square: ", who, " is ", kind, " and does not go back"]
            ),
            Event::Jumped(from, to) if to > from => say!(
                self,
                ["casa ", from, ": ", who, " sobe para ", to],
                ["square ", from, ": ", who, " climbs to ", to]
            ),
            Event::Jumped(from, to) => say!(
                self,
                ["casa ", from, ": ", who, " desce para ", to],
                ["square ", from, ": ", who, " slides down to ", to]
            ),
            Event::EarnedRoll(square) => say!(
                self,
                ["casa ", square, ": ", who, " joga novamente"],
                ["square ", square, ": ", who, " rolls again"]
            ),
            Event::Swapped(seat) => {
                let (other, square) = (self.who(table, seat), race.player(played.seat).square);
                say!(
                    self,
                    ["casa mágica: ", who, " troca de lugar com ", other, " e vai para ", square],
                    ["magic square: ", who, " swaps places with ", other, " and goes to ", square]
                );
            }
            Event::Stayed => say!(
                self,
                ["casa mágica: ", who, " é o último e não sai do lugar"],
                ["magic square: ", who, " is last and stays put"]
            ),
            Event::Awaits(_) => self.awaited(table, race),
            Event::Became(_) => say!(
                self,
                [who, " tirou uma carta e agora é ", kind],
                [who, " drew a card and is now ", kind]
            ),
            Event::SentBack(seat) => {
                let other = self.who(table, seat);
                say!(self, [other, " voltou ao início"], [other, " went back to the start"]);
            }
            Event::RollsAgain => {
                say!(
                    self,
                    ["dados iguais: ", who, " joga novamente"],
                    ["doubles: ", who, " rolls again"]
                )
            }
            Event::RoundStarted => self.round(table, round),
            Event::SatOut(seat) => {
                let other = self.who(table, seat);
                say!(self, [other, " não joga esta rodada"], [other, " sits out this round"]);
            }
            Event::TurnStarted(_) => self.turn(table, race),
        }
    }

    fn round(&mut self, table: &Table, round: u64) {
        say!(self, ["Rodada ", round], ["Round ", round]);
        self.positions(table);
    }

    fn positions(&mut self, table: &Table) {
        let (seats, on) = (table.game.seats(), self.lang.pick(" na casa ", " on square "));
        for seat in 0..seats {
            let mut who = self.who(table, seat);
            who.starts_sentence = seat == 0;
            who.add_to(&mut self.text);
            self.text += on;
            table.game.square(seat).add_to(&mut self.text);
            self.text += if seat + 1 < seats { ", " } else { "\n" };
        }
    }

    fn turn(&mut self, table: &Table, race: &Race) {
        let (who, kind) = (self.who(table, race.turn()), race.mover().kind.name_in(self.lang));
        if race.track().one_die {
            say!(self, ["Vez de ", who], ["Turn of ", who]);
        } else {
            say!(self, ["Vez de ", who, " (", kind, ")"], ["Turn of ", who, " (", kind, ")"]);
        }
    }

    /// Announces the card or the choice that is due, or the win.
    fn awaited(&mut self, table: &Table, race: &Race) {
        let (who, square) = (self.who(table, race.turn()), race.mover().square);
        match race.due() {
            Due::Roll => {}
            Due::Card => say!(
                self,
                ["casa surpresa: ", who, " deve tirar uma carta"],
                ["surprise square: ", who, " must draw a card"]
            ),
            Due::Choice => say!(
                self,
                ["casa ", square, ": ", who, " escolhe quem volta ao início"],
                ["square ", square, ": ", who, " chooses who goes back to the start"]
            ),
            Due::Nothing => {
                say!(self, [who, " ganhou"], [who, " won"]);
                for seat in table.game.standings() {
                    let Player { square, plays, .. } = race.player(seat);
                    let (who, s) = (self.who(table, seat), plural(plays));
                    say!(
                        self,
                        [who, ": casa ", square, ", ", plays, " jogada", s],
                        [who, ": square ", square, ", ", plays, " play", s]
                    );
                }
            }
        }
    }
}
