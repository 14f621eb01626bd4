//! Guided play once a game is set up: Enter does what is due, and the board comes every round.

use super::Terminal;
use super::editor::NoLine;
use crate::game::trap::TRAPS;
use crate::game::{Due, Game, Move};
use crate::narration::{Page, seat_name};
use crate::play::{Record, SetUp, Settings, Step, Table};
use crate::shell::{Command, Next, Refusal, Session, seat_called};
use crate::text::tr;

/// All that is needed to start a guided game.
pub struct Match {
    pub set_up: SetUp,
    pub settings: Settings,
    pub names: Vec<(usize, String)>,
    pub bots: Vec<usize>,
}

impl Match {
    /// The same players again, with the kinds that they started with.
    fn again(record: &Record) -> Self {
        let table = record.table();
        Self {
            set_up: SetUp::of(&record.start().game),
            settings: Settings::of(&table.game),
            names: table.names.clone().into_iter().collect(),
            bots: (0..table.game.seats()).filter(|&seat| table.is_bot(seat)).collect(),
        }
    }

    fn start(&self, session: &mut Session) -> Result<Next, Refusal> {
        session.start(&self.set_up, &self.settings, &self.names)?;
        let traps = if let SetUp::Trap { .. } = self.set_up { TRAPS } else { 0 };
        // The first seat goes last, because a computer player there moves at once.
        let bots = self.bots.iter().rev().map(|&seat| Step::Bot { seat: seat as u8, on: true });
        for step in std::iter::repeat_n(Step::AddTrap, traps).chain(bots) {
            session.obey(Command::Step(step))?;
        }
        session.guide();
        Ok(Next::NewGame)
    }
}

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

    pub fn is_over(&self) -> bool {
        self.over
    }
}

/// The prompt, which names whose turn it is. A guided choice also gets its list, on the page.
pub fn prompt(record: &Record, page: &mut Page) -> String {
    let (table, game, lang) = (record.table(), record.game(), page.messages);
    let who = seat_name(table, game.turn(), page.lang);
    match game.due() {
        Due::Nothing => "$ ".into(),
        _ if !record.is_guided() => format!("{who} $ "),
        Due::Roll => tr!(lang, "{who}, Enter rola $ ", "{who}, Enter rolls $ "),
        Due::Card => tr!(lang, "{who}, Enter tira a carta $ ", "{who}, Enter draws the card $ "),
        Due::Choice => {
            for seat in game.opponents() {
                let piece = page.piece(game, seat);
                let name = page.who(table, seat);
                let square = game.square(seat);
                page.line(tr!(
                    lang,
                    "  {piece} {name}, na casa {square}",
                    "  {piece} {name}, on square {square}"
                ));
            }
            let numbers = lang
                .one_of(&game.opponents().map(|seat| (seat + 1).to_string()).collect::<Vec<_>>());
            tr!(lang, "{who}, quem volta? ({numbers}) $ ", "{who}, who goes back? ({numbers}) $ ")
        }
    }
}

/// The command that a bare Enter stands for or, in a choice, a piece's number, colour or name.
pub fn shorthand(table: &Table, line: &str) -> Option<Result<Command, Refusal>> {
    let (game, answer) = (&table.game, line.trim());
    let step = match (game, game.due()) {
        (_, Due::Roll) if answer.is_empty() => Step::Roll,
        (_, Due::Card) if answer.is_empty() => Step::Draw,
        (Game::Race(race), Due::Choice) => {
            let only = game.opponents().next().filter(|_| answer.is_empty() && game.seats() == 2);
            match seat_called(table, answer).or(only) {
                Some(seat) => Step::Typed(Move::Choose(race.player(seat).colour)),
                None if answer.bytes().all(|byte| byte.is_ascii_digit()) => {
                    return Some(Err(Refusal::BareChoose(race.opponents().collect())));
                }
                None => return None,
            }
        }
        _ => return None,
    };
    Some(Ok(Command::Step(step)))
}

impl Terminal {
    pub(super) fn start_guided(&mut self, game: &Match) {
        self.autosave.new_game();
        let outcome = game.start(&mut self.session);
        self.session.tell(outcome);
    }

    /// Draws the board if the game has left the stage `before`. At its end, offers a rematch.
    pub(super) fn guide(&mut self, mut before: Option<Stage>) -> Result<(), NoLine> {
        while let Ok((record, page)) = self.session.begun()
            && record.is_guided()
            && before.take() != Some(Stage::of(record))
        {
            page.board(record.table());
            let again = Match::again(record);
            if !record.game().is_over() || !self.ask_for_rematch()? {
                break;
            }
            self.start_guided(&again);
        }
        Ok(())
    }
}
