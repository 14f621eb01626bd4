//! The 40-square game's lines.

use super::{Named, Page};
use crate::game::race::{Event, Player, Race};
use crate::game::{self, Due, Game};
use crate::play::Played;

impl Page {
    /// Tells the kind that `init` dealt to a player.
    pub fn dealt(&mut self, player: Player) {
        let (who, kind) = (player.colour.name(self.lang), player.kind.name(self.lang));
        say!(self, "{who} é {kind}", "{who} is {kind}");
    }

    pub(super) fn race_opening(&mut self, race: &Race) {
        self.round(race, race.round());
        self.turn(race.player(race.turn()));
    }

    pub(super) fn race_status(&mut self, game: &Game, race: &Race) {
        if !game.is_over() {
            self.positions(race);
            self.turn(race.player(race.turn()));
        }
        self.awaited(game, race);
    }

    pub(super) fn race_played(&mut self, played: &Played, race: &Race) {
        for (index, &event) in played.events.iter().enumerate() {
            if let game::Event::Race(event) = event {
                self.race_event(played, race, event, &played.events[index + 1..]);
            }
        }
    }

    fn race_event(&mut self, played: &Played, race: &Race, event: Event, later: &[game::Event]) {
        let lang = self.lang;
        let name = |seat| race.player(seat).colour.name(lang);
        let who = name(played.seat);
        match event {
            Event::Rolled(dice) => {
                let ((a, b), sum) = (dice.faces(), dice.sum());
                say!(
                    self,
                    "{who} tirou {a} e {b}: soma {sum}",
                    "{who} rolled {a} and {b}: total {sum}"
                );
            }
            Event::Walked(square) => {
                say!(self, "{who} andou para {square}", "{who} moved to {square}")
            }
            Event::MustSitOut(square) => say!(
                self,
                "casa {square}: {who} não joga a próxima rodada",
                "square {square}: {who} sits out the next round"
            ),
            Event::Advanced(square) => say!(
                self,
                "casa da sorte: {who} avança para {square}",
                "luck square: {who} advances to {square}"
            ),
            Event::NoLuck => say!(
                self,
                "casa da sorte: {who} é azarado e não avança",
                "luck square: {who} is unlucky and does not advance"
            ),
            Event::Swapped(seat) => {
                let (other, square) = (name(seat), race.player(played.seat).square);
                say!(
                    self,
                    "casa mágica: {who} troca de lugar com {other} e vai para {square}",
                    "magic square: {who} swaps places with {other} and goes to {square}"
                );
            }
            Event::Stayed => say!(
                self,
                "casa mágica: {who} é o último e não sai do lugar",
                "magic square: {who} is last and stays put"
            ),
            Event::Awaits(_) => self.awaited(played.game, race),
            Event::Became(kind) => {
                let kind = kind.name(lang);
                say!(
                    self,
                    "{who} tirou uma carta e agora é {kind}",
                    "{who} drew a card and is now {kind}"
                );
            }
            Event::SentBack(seat) => {
                let other = name(seat);
                say!(self, "{other} voltou ao início", "{other} went back to the start");
            }
            Event::RollsAgain => {
                say!(self, "dados iguais: {who} joga novamente", "doubles: {who} rolls again")
            }
            Event::RoundStarted => {
                // A round in which everybody sits out ends within the move that starts it.
                let over_already = later.contains(&game::Event::Race(Event::RoundStarted));
                self.round(race, race.round() - u64::from(over_already));
            }
            Event::SatOut(seat) => {
                let other = name(seat);
                say!(self, "{other} não joga esta rodada", "{other} sits out this round");
            }
            Event::TurnStarted(seat) => self.turn(race.player(seat)),
        }
    }

    fn round(&mut self, race: &Race, round: u64) {
        say!(self, "Rodada {round}", "Round {round}");
        self.positions(race);
    }

    fn positions(&mut self, race: &Race) {
        let start = self.text.len();
        for (seat, player) in race.players().enumerate() {
            let (who, square) = (player.colour.name(self.lang), player.square);
            let (comma, on) =
                (if seat > 0 { ", " } else { "" }, self.lang.pick("na casa", "on square"));
            self.text += &format!("{comma}{who} {on} {square}");
        }
        self.text[start..=start].make_ascii_uppercase();
        self.text.push('\n');
    }

    fn turn(&mut self, player: Player) {
        let (who, kind) = (player.colour.name(self.lang), player.kind.name(self.lang));
        say!(self, "Vez de {who} ({kind})", "Turn of {who} ({kind})");
    }

    /// Announces the card or the choice that is due, or the win.
    fn awaited(&mut self, game: &Game, race: &Race) {
        let Player { colour, square, .. } = race.player(race.turn());
        let who = colour.name(self.lang);
        match race.due() {
            Due::Roll => {}
            Due::Card => say!(
                self,
                "casa surpresa: {who} deve tirar uma carta",
                "surprise square: {who} must draw a card"
            ),
            Due::Choice => say!(
                self,
                "casa {square}: {who} escolhe quem volta ao início",
                "square {square}: {who} chooses who goes back to the start"
            ),
            Due::Nothing => {
                say!(self, "{who} ganhou", "{who} won");
                for seat in game.standings() {
                    let Player { colour, square, plays, .. } = race.player(seat);
                    let (who, s) = (colour.name(self.lang), if plays == 1 { "" } else { "s" });
                    say!(
                        self,
                        "{who}: casa {square}, {plays} jogada{s}",
                        "{who}: square {square}, {plays} play{s}"
                    );
                }
            }
        }
    }
}
