//! Tells which situations a command tests, from the game that it is played in.

use std::collections::BTreeSet;

use super::situation::Situation::{self, *};
use crate::game::race::{self, Race, Square};
use crate::game::trap::{self, Board, TRAPS};
use crate::game::{self, Due, Event, Game, Move};
use crate::shell::CommandError;

/// The situations whose conditions hold.
fn those<const COUNT: usize>(cases: [(Situation, bool); COUNT]) -> Vec<Situation> {
    cases.into_iter().filter(|case| case.1).map(|case| case.0).collect()
}

pub fn of_refusal(refusal: &CommandError) -> Situation {
    match refusal {
        CommandError::InvalidConversion => NotANumber,
        CommandError::InsufficientParameters => MissingValue,
        CommandError::Play(crate::play::PlayError::Rules(game::Error::Trap(
            trap::Error::InvalidTrapPosition,
        ))) => BadTrap,
        CommandError::Play(crate::play::PlayError::Rules(game::Error::Trap(
            trap::Error::InvalidRoll,
        ))) => BadRoll,
        _ => BadInit,
    }
}

pub fn of_start(game: &Game) -> Vec<Situation> {
    those([(Start, true), (ManyPlayers, game.seats() > 4), (TinyBoard, game.last_square() < 3)])
}

/// What has happened in a game that its position does not tell.
#[derive(Default)]
pub struct Past {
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
    pub fn of_show(&self, game: &Game) -> Vec<Situation> {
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

    pub fn after_the_win(&mut self, command: &str) -> Vec<Situation> {
        self.rolled_after_win = true;
        those([(Over, true), (OverAnyValue, command == "roll 0" || command.contains('-'))])
    }

    pub fn of_move(
        &mut self,
        before: &Game,
        play: Move,
        square: &mut Option<u8>,
    ) -> Vec<Situation> {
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
        let moves = piece.is_free();
        let caught = has(trap::Event::Trapped);
        let wins = has(trap::Event::Won);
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
