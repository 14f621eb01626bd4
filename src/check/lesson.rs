//! A script with the rules' answers, and the situations that each of its commands tests.

use std::collections::BTreeSet;

use super::Script;
use super::situation::Situation::{self, *};
use crate::game::race::{self, Race, Square};
use crate::game::trap::{self, Board, Rows, TRAPS};
use crate::game::{self, Due, Event, Game, Move};
use crate::narration::Languages;
use crate::play::{Settings, Step};
use crate::shell::{Access, Next, Refusal, Session};

#[derive(Clone, Debug, Default)]
pub struct Lesson {
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub command: String,
    /// With its echo.
    pub answer: String,
    /// The answer of a `show` in the other edition's order of rows, if that is another.
    pub other_order: Option<String>,
    pub situations: Vec<Situation>,
    /// In a race, the special square that the dice ended on.
    pub square: Option<u8>,
}

impl Lesson {
    /// Plays `script` by the rules. Lines that they refuse are left out, unless the course asks for that refusal.
    pub fn new(script: &[String], settings: &Settings) -> Self {
        let mut session = Session::with(0, Languages::PIPE, settings.clone(), Access::Nothing);
        let (mut lesson, mut past, mut games) = (Self::default(), Past::default(), 0);
        for command in script {
            let before =
                session.record().map(|record| (record.game().clone(), record.steps().1.len()));
            session.page().line(format!("${command}"));
            let outcome = session.execute(command);
            let (mut square, mut other_order) = (None, None);
            let mut situations = match (&outcome, before, session.record()) {
                (Err(refusal), Some(_), _) if refusal.is_the_courses() => vec![of_refusal(refusal)],
                (Ok(Next::NewGame), _, Some(record)) => {
                    (past, games) = (Past::default(), games + 1);
                    of_start(record.game())
                }
                (Ok(_), Some((game, _)), _) if command == "show" => past.of_show(&game),
                (Ok(_), Some((game, steps)), Some(record)) => match record.steps().1.get(steps) {
                    Some(&Step::Typed(play)) => past.of_move(&game, play, &mut square),
                    _ => past.after_the_win(command),
                },
                _ => {
                    session.page().text.clear();
                    continue;
                }
            };
            session.tell(outcome);
            let answer = std::mem::take(&mut session.page().text);
            if let (Ok((record, page)), "show") = (session.begun(), command.as_str()) {
                other_order = [Rows::ByLabel, Rows::NextFirst].into_iter().find_map(|rows| {
                    page.line("$show");
                    page.show(record.table(), Some(rows));
                    Some(std::mem::take(&mut page.text)).filter(|other| *other != answer)
                });
            }
            situations.extend((games > 1).then_some(SecondInit));
            lesson.questions.push(Question {
                command: command.clone(),
                answer,
                other_order,
                situations,
                square,
            });
        }
        lesson
    }

    pub fn script(&self) -> Script {
        self.commands().map(String::from).collect()
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.questions.iter().map(|question| question.command.as_str())
    }

    /// Its first `count` questions.
    pub fn start(&self, count: usize) -> Self {
        Self { questions: self.questions[..count.min(self.questions.len())].to_vec() }
    }

    pub fn transcript(&self) -> String {
        self.questions.iter().map(|question| question.answer.as_str()).chain(["$end\n"]).collect()
    }

    pub fn situations(&self) -> impl Iterator<Item = Situation> {
        self.questions.iter().flat_map(|question| question.situations.iter().copied())
    }

    pub fn specials(&self) -> BTreeSet<Situation> {
        self.situations().filter(|situation| situation.is_special()).collect()
    }

    /// What its last command is there to test: its own special situation, or else the latest before it.
    pub fn topic(&self) -> Situation {
        let own = self.questions.last().and_then(|last| last.situations.iter().copied().max());
        own.filter(|own| own.is_special()).or(self.specials().pop_last()).or(own).unwrap_or(Echo)
    }

    /// A lesson is simpler with fewer special situations, then fewer lines, then lower numbers.
    pub fn size(&self) -> (usize, usize, u64) {
        let words = self.commands().flat_map(|command| command.split(' '));
        let numbers = words.map(|word| word.parse::<i64>().map_or(1, i64::unsigned_abs));
        (self.specials().len(), self.questions.len(), numbers.sum())
    }
}

/// The situations whose conditions hold.
fn those<const COUNT: usize>(cases: [(Situation, bool); COUNT]) -> Vec<Situation> {
    cases.into_iter().filter(|case| case.1).map(|case| case.0).collect()
}

fn of_refusal(refusal: &Refusal) -> Situation {
    match refusal {
        Refusal::InvalidConversion => NotANumber,
        Refusal::InsufficientParameters => MissingValue,
        Refusal::Game(game::Error::Trap(trap::Error::InvalidTrapPosition)) => BadTrap,
        Refusal::Game(game::Error::Trap(trap::Error::InvalidRoll)) => BadRoll,
        _ => BadInit,
    }
}

fn of_start(game: &Game) -> Vec<Situation> {
    those([(Start, true), (ManyPlayers, game.seats() > 4), (TinyBoard, game.last_square() < 3)])
}

/// What has happened in a game that its position does not tell.
#[derive(Default)]
struct Past {
    has_moved: bool,
    rolled_after_win: bool,
    had_card: bool,
    /// The seats that have been in a trap, and the squares where any has.
    caught_seats: BTreeSet<usize>,
    sprung_traps: BTreeSet<u32>,
    /// The squares that a piece has broken free from.
    left_traps: BTreeSet<u32>,
}

impl Past {
    fn of_show(&self, game: &Game) -> Vec<Situation> {
        let is_trap = matches!(game, Game::Trap(_));
        let mut situations = of_start(game);
        situations.extend(those([
            (Traps, matches!(game, Game::Trap(board) if !board.traps().is_empty())),
            (WalkShown, self.has_moved),
            (if is_trap { Winner } else { Win }, game.is_over()),
            (Over, self.rolled_after_win),
        ]));
        situations
    }

    fn after_the_win(&mut self, command: &str) -> Vec<Situation> {
        self.rolled_after_win = true;
        those([(Over, true), (OverAnyValue, command == "roll 0" || command.contains('-'))])
    }

    fn of_move(&mut self, before: &Game, play: Move, square: &mut Option<u8>) -> Vec<Situation> {
        let (mut after, mut events) = (before.clone(), Vec::new());
        after.play(play, |event| events.push(event)).expect("the session has just made this move");
        match (before, &after, play) {
            (Game::Trap(board), _, Move::AddTrap(square)) => of_trap(board, square),
            (Game::Trap(board), _, Move::Roll(roll)) => self.of_roll(board, roll, &events),
            (Game::Race(before), Game::Race(after), _) => {
                self.of_race_move(before, after, &events, square)
            }
            _ => unreachable!("a move belongs to its game"),
        }
    }

    fn of_roll(&mut self, board: &Board, roll: u32, events: &[Event]) -> Vec<Situation> {
        let has = |event| events.contains(&Event::Trap(event));
        let (seat, finish, traps) = (board.turn(), board.finish(), board.traps());
        let piece = board.players()[seat];
        let (from, to) = (piece.pos(), piece.pos() + roll);
        let (moves, caught, wins) =
            (piece.is_free(), has(trap::Event::Trapped), has(trap::Event::Won));
        let walks = moves && !wins;
        let situations = those([
            (FirstPlayer, seat == 0 && board.round() == 1),
            (NextPlayer, seat > 0),
            (NextRound, board.round() > 1),
            (ThirdPlayer, seat > 1 || (board.round() > 1 && board.players().len() > 2)),
            (Alone, board.round() > 1 && board.players().len() == 1),
            (Walk, walks),
            (LongRoll, moves && roll >= 20),
            (PastTrap, moves && traps.iter().any(|trap| (from + 1..to).contains(trap))),
            (
                SharedSquare,
                walks && !caught && board.players().iter().any(|other| other.pos() == to),
            ),
            (OneShort, walks && to + 1 == finish),
            (Caught, caught),
            (CaughtOnFirst, caught && to == 1),
            (CaughtOnLast, caught && to + 1 == finish),
            (CaughtTogether, caught && !self.sprung_traps.insert(to)),
            (MovesOn, moves && self.caught_seats.contains(&seat)),
            (CaughtAgain, caught && !self.caught_seats.insert(seat)),
            (Stays, has(trap::Event::StillTrapped)),
            (Freed, has(trap::Event::Freed)),
            (LeftBehind, !moves && self.left_traps.contains(&from)),
            (Win, wins),
            (ExactWin, wins && to == finish),
            (HugeRoll, wins && roll > 1 << 30),
            (WinOverTrap, wins && traps.contains(&board.size())),
        ]);
        self.left_traps.extend(has(trap::Event::Freed).then_some(from));
        self.has_moved |= moves;
        situations
    }

    fn of_race_move(
        &mut self,
        before: &Race,
        after: &Race,
        events: &[Event],
        square: &mut Option<u8>,
    ) -> Vec<Situation> {
        use race::Event::*;
        let (track, mut here) = (before.track(), before.mover().square);
        let (mut situations, mut reach) = (Vec::new(), 0);
        for event in events {
            let Event::Race(event) = *event else { continue };
            here = if let Walked(number) = event { number } else { here };
            let sort = track.square(here).sort();
            let moved_to = |to| {
                those([
                    (Chained(sort), track.square(to) != Square::Plain),
                    (WinBy(sort), to == track.finish()),
                ])
            };
            situations.extend(match event {
                Rolled(dice) => {
                    reach = here + dice.sum();
                    continue;
                }
                Walked(_) => those([
                    (Walk, true),
                    (Lands(sort), sort != Square::Plain),
                    (OneShort, here + 1 == track.finish()),
                ]),
                MustSitOut(_)
                | EarnedRoll(_)
                | Swapped(_)
                | Awaits(Due::Roll | Due::Card | Due::Choice) => continue,
                Advanced(to) | Retreated(to) | Jumped(_, to) => moved_to(to),
                NoLuck | NoBadLuck | Stayed => vec![Spared(sort)],
                Overshot(_) => vec![Overshoot],
                Became(_) => vec![Card],
                SentBack(_) => vec![Choice],
                RollsAgain => those([(Doubles, true), (DoublesOnto(sort), sort != Square::Plain)]),
                RoundStarted => those([(NextRound, true), (Alone, after.players().len() == 1)]),
                SatOut(_) => those([(SitsOut, true), (TwoSitOut, situations.contains(&SitsOut))]),
                TurnStarted(seat) => those([(NextPlayer, true), (ThirdPlayer, seat > 1)]),
                Awaits(Due::Nothing) => those([
                    (Win, true),
                    (ExactWin, reach == track.finish() && !track.exact_finish),
                    (PlaysAfterCard, self.had_card),
                ]),
            });
        }
        let is_double =
            |event: &Event| matches!(event, Event::Race(Rolled(dice)) if dice.is_double());
        if events.iter().any(is_double) && events.contains(&Event::Race(EarnedRoll(here))) {
            situations.extend([Doubles, DoublesOnto(Square::RollAgain)]);
        }
        *square = situations.iter().any(|it| matches!(it, Lands(_))).then_some(here);
        self.had_card |= situations.contains(&Card);
        self.has_moved = true;
        situations
    }
}

fn of_trap(board: &Board, square: u32) -> Vec<Situation> {
    let traps = board.traps();
    those([
        (Traps, true),
        (UnsortedTraps, traps.iter().any(|&trap| trap > square)),
        (TrapOnFirst, square == 1),
        (TrapOnLast, square + 1 == board.finish()),
        (ManyTraps, traps.len() >= TRAPS && !traps.contains(&square)),
        (RepeatedTrap, traps.contains(&square)),
    ])
}
