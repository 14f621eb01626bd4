//! Which rule each command of a script puts to the test.

use super::is_init;
use super::rule::Rule;
use crate::Session;
use crate::game::race::{self, Race};
use crate::game::trap::{self, Board};
use crate::game::{Due, Event, Game, Move};
use crate::play::Played;
use crate::shell::Record;

impl Rule {
    /// The most particular rule that each line of `script` tests. The rules must refuse no line.
    pub fn of_each(script: &[String]) -> Vec<Self> {
        let mut rules = Vec::new();
        for game in script.chunk_by(|_, next| !is_init(next)) {
            let mut session = Session::new(0);
            game.iter().for_each(|line| drop(session.run(line)));
            let record = session.record.expect("a game starts with its `init`");
            rules.push(match record.game().seats() {
                _ if !rules.is_empty() => Self::SecondInit,
                6.. => Self::ManyPlayers,
                _ => Self::Start,
            });
            // The record ends at the win.
            let mut moves = of_moves(&record).into_iter();
            rules.extend(game[1..].iter().map(|line| match line.as_str() {
                "show" => Self::Show,
                _ => moves.next().unwrap_or(Self::GameOver),
            }));
        }
        rules
    }

    /// The rules to quote for a mismatch at line `at` of a script that cannot be made shorter.
    pub fn at_stake(script: &[String], at: usize, expected: &str, actual: &str) -> Vec<Self> {
        let rules = Self::of_each(script);
        let mover = |block: &str| {
            Some(block.lines().nth(1)?.split_once(' ')?.0.strip_prefix("player")?.to_owned())
        };
        let other_mover = matches!((mover(expected), mover(actual)), (Some(right), Some(wrong)) if right != wrong);
        match rules.get(at) {
            None => vec![Self::Echo],
            Some(_) if rules.contains(&Self::SecondInit) => vec![Self::SecondInit],
            Some(Self::Show) if expected.lines().count() != actual.lines().count() => {
                vec![Self::Show]
            }
            // A mistake that prints nothing wrong comes to light in the next `show`.
            Some(Self::Show) => vec![rules[at - 1], Self::Show],
            Some(_) if other_mover => vec![Self::TurnOrder],
            Some(_) if script[at] == "roll 20" => vec![Self::LongestRoll],
            Some(&rule) => vec![rule],
        }
    }
}

fn of_moves(record: &Record) -> Vec<Rule> {
    let (mut rules, mut before) = (Vec::new(), record.start().game.clone());
    let (mut times_caught, mut had_card) = (vec![0; before.seats()], false);
    record.retell(&mut |played| {
        times_caught[played.seat] +=
            usize::from(played.events.contains(&Event::Trap(trap::Event::Trapped)));
        had_card |= matches!(played.play, Move::Draw(_));
        rules.push(match &before {
            Game::Trap(board) => of_trap_move(board, played, times_caught[played.seat]),
            Game::Race(race) => of_race_move(race, played, had_card),
        });
        before = played.game.clone();
    });
    rules
}

fn of_trap_move(before: &Board, played: &Played, times_caught: usize) -> Rule {
    use trap::Event::{Freed, StillTrapped, Trapped, Walked, Won};
    let (from, last, traps) =
        (before.players()[before.turn()].pos(), before.size(), before.traps());
    let others_on = |square| {
        before
            .players()
            .iter()
            .enumerate()
            .filter(move |(seat, piece)| *seat != before.turn() && piece.pos() == square)
    };
    let die = match played.play {
        Move::D20(die) => die.value(),
        Move::AddTrap(square) if traps.iter().any(|&trap| trap > square) => {
            return Rule::TrapsInAnyOrder;
        }
        _ => return Rule::AddTrap,
    };
    let events = played
        .events
        .iter()
        .filter_map(|it| if let Event::Trap(it) = it { Some(*it) } else { None });
    match events.collect::<Vec<_>>()[..] {
        [Won] if traps.contains(&last) => Rule::WinOverTrap,
        [Won] if from + die == last + 1 => Rule::WinByOne,
        [Won] => Rule::Win,
        [StillTrapped] if others_on(from).any(|(_, piece)| piece.is_free()) => Rule::LeftBehind,
        [StillTrapped] => Rule::StaysTrapped,
        [Freed] if others_on(from).any(|(_, piece)| !piece.is_free()) => Rule::FreedAlone,
        [Freed] => Rule::Freed,
        [_, Trapped] if times_caught > 1 => Rule::CaughtAgain,
        [Walked(to), Trapped] if others_on(to).next().is_some() => Rule::CaughtTogether,
        [Walked(to), Trapped] if to == last => Rule::CaughtOnLast,
        [Walked(1), Trapped] => Rule::CaughtOnFirst,
        [_, Trapped] => Rule::Caught,
        [Walked(to)] if to == last => Rule::LastSquare,
        _ if times_caught > 0 => Rule::MovesOn,
        _ if die == 20 => Rule::LongestRoll,
        [Walked(to)] if others_on(to).next().is_some() => Rule::SharedSquare,
        _ if before.players().len() > 2 && before.round() > 1 => Rule::TurnOrder,
        [Walked(to)] if traps.iter().any(|trap| (from + 1..to).contains(trap)) => Rule::PastTrap,
        _ => Rule::Walk,
    }
}

fn of_race_move(before: &Race, played: &Played, had_card: bool) -> Rule {
    use race::Event::*;
    let events = played
        .events
        .iter()
        .filter_map(|it| if let Event::Race(it) = it { Some(*it) } else { None });
    let events = &events.collect::<Vec<_>>()[..];
    let sat_out = events.iter().filter(|event| matches!(event, SatOut(_))).count();
    match events {
        _ if sat_out > 1 => Rule::TwoSitOut,
        _ if sat_out > 0 => Rule::SitsOut,
        [Became(_) | SentBack(_), RollsAgain] => Rule::DoublesWait,
        [Became(_), ..] => Rule::Card,
        [SentBack(_), ..] => Rule::Choice,
        [_, _, Awaits(Due::Nothing)] if had_card => Rule::PlaysAfterCard,
        [Rolled(dice), _, Awaits(Due::Nothing)]
            if before.mover().square + dice.sum() == before.track().finish() =>
        {
            Rule::ExactFinish
        }
        [_, _, Awaits(Due::Nothing)] => Rule::Finish,
        [_, _, Awaits(Due::Card)] => Rule::Surprise,
        [_, _, Awaits(_)] => Rule::SendBack,
        [_, _, MustSitOut(_), RollsAgain] => Rule::DoublesOntoSitOut,
        [_, _, MustSitOut(_), ..] => Rule::MustSitOut,
        [_, _, Advanced(_), ..] => Rule::Luck,
        [_, _, NoLuck, ..] => Rule::NoLuck,
        [_, _, Swapped(_), ..] => Rule::Swap,
        [_, _, Stayed, ..] => Rule::Stays,
        [_, Walked(39), ..] => Rule::OneShort,
        [.., RollsAgain] => Rule::Doubles,
        [_, _, RoundStarted, ..] => Rule::NewRound,
        _ => Rule::Walk,
    }
}
