//! Guided play once a game is set up: Enter does what is due, and the board comes every round.

use super::Terminal;
use super::editor::Stop;
use crate::game::race::Colour;
use crate::game::trap::TRAPS;
use crate::game::{Due, Game};
use crate::narration::{Lang, Named, Page, player_name, say, tr};
use crate::shell::{Record, init_line, targets};

/// How far a game has come. The guide speaks up when this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stage {
    round: u64,
    over: bool,
}

impl Stage {
    pub fn of(record: &Record) -> Self {
        Self { round: record.game().round(), over: record.game().is_over() }
    }
}

/// The prompt for what is due. A choice also gets its list, on the page.
pub fn prompt(game: &Game, page: &mut Page) -> String {
    let who = player_name(game, game.turn(), page.lang);
    match game.due() {
        Due::Choice => {
            for (number, seat) in (1..).zip(game.opponents()) {
                let (name, square) = (player_name(game, seat, page.lang), game.square(seat));
                say!(
                    page,
                    "  {number}) {name}, na casa {square}",
                    "  {number}) {name}, on square {square}"
                );
            }
            let most = game.seats() - 1;
            tr!(
                page.lang,
                "{who}, quem volta? (1-{most}) $ ",
                "{who}, who goes back? (1-{most}) $ "
            )
        }
        Due::Card => {
            tr!(page.lang, "{who}, Enter tira a carta $ ", "{who}, Enter draws the card $ ")
        }
        _ => tr!(page.lang, "{who}, Enter rola $ ", "{who}, Enter rolls $ "),
    }
}

/// The command that a bare Enter, or a number or a colour from the list, stands for.
pub fn shorthand(game: &Game, line: &str) -> Option<String> {
    match (game.due(), line.trim()) {
        (Due::Roll, "") => Some("roll".into()),
        (Due::Card, "") => Some("draw".into()),
        (Due::Choice, answer)
            if !answer.is_empty() && !answer.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            Colour::from_name(answer).map(|colour| format!("choose {colour}"))
        }
        (Due::Choice, answer) => {
            let targets = targets(game, Lang::Pt);
            let only = (targets.len() == 1 && answer.is_empty()).then_some(1);
            let number = answer.parse::<usize>().ok().or(only);
            let target = number.and_then(|number| targets.get(number.checked_sub(1)?));
            Some(format!("choose {}", target.map_or("", String::as_str)))
        }
        _ => None,
    }
}

impl Terminal {
    /// Starts a guided game from an `init` line, with the computer in the seats `bots`.
    pub(super) fn start_guided(&mut self, init: &str, bots: &[usize]) {
        self.autosave.new_game();
        self.session.answer(init);
        let Some(game) = self.session.game().cloned() else { return };
        if let Game::Trap(_) = game {
            for _ in 0..TRAPS {
                self.session.answer("addTrap");
            }
        }
        // The first seat goes last, because a computer player there moves at once.
        for &seat in bots.iter().rev() {
            self.session.answer(&format!("bot {}", player_name(&game, seat, Lang::Pt)));
        }
        self.session.record.iter_mut().for_each(Record::guide);
    }

    /// Draws the board if the game has left the stage `before`. At its end, offers a rematch.
    pub(super) fn guide(&mut self, mut before: Option<Stage>) -> Result<(), Stop> {
        while let Some(record) = self.session.record.as_ref().filter(|record| record.is_guided()) {
            if before.take() == Some(Stage::of(record)) {
                break;
            }
            let (game, page) = (record.game(), &mut self.session.page);
            page.line("");
            page.board(game, |seat| record.table().is_bot(seat));
            page.line("");
            if !game.is_over() {
                break;
            }
            standings(game, page);
            let init = init_line(&record.start().game);
            let bots: Vec<usize> =
                (0..game.seats()).filter(|&seat| record.table().is_bot(seat)).collect();
            if !self.ask_for_rematch()? {
                break;
            }
            self.start_guided(&init, &bots);
        }
        Ok(())
    }
}

fn standings(game: &Game, page: &mut Page) {
    say!(page, "Classificação", "Standings");
    for (place, seat) in (1..).zip(game.standings()) {
        let (who, square) = (player_name(game, seat, page.lang), game.square(seat));
        say!(page, "  {place}. {who}, casa {square}", "  {place}. {who}, square {square}");
    }
}
