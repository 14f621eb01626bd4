//! Which rule each command of a script puts to the test.

use super::is_init;
use crate::Session;
use crate::game::race::{self, Race};
use crate::game::trap::{self, Board};
use crate::game::{Due, Game, Move};
use crate::narration::Played;

macro_rules! rules {
    ($($rule:ident, $name:literal, $sentence:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rule { $($rule),* }

        impl Rule {
            /// A name for a test case.
            pub fn name(self) -> &'static str {
                match self { $(Self::$rule => $name),* }
            }

            pub fn sentence(self) -> &'static str {
                match self { $(Self::$rule => $sentence),* }
            }
        }
    };
}

rules! {
    Echo, "echo and end", "Each command is echoed after `$`, `end` too, and `end` stops the program.";
    Start, "start", "`init` puts every player on square 0, and the first one moves first.";
    Show, "show", "`show` prints every player's place, in seat order, and changes nothing.";
    AddTrap, "traps", "`addTrap` prints nothing and puts a trap on that square, which `show` marks with x.";
    TrapsInAnyOrder, "traps in any order", "Traps may be added in any order, and `show` marks each with x.";
    Walk, "move", "A piece moves as far as the roll says; only the square where it stops counts.";
    LongestRoll, "a roll of 20", "A piece moves as far as the roll says, which may be 20.";
    TurnOrder, "turn order", "Turns go in seat order, trapped or not, and after the last player comes the first.";
    SharedSquare, "two pieces on a square", "A piece moves as far as the roll says, and may share a square.";
    PastTrap, "over a trap", "A piece moves as far as the roll says; a trap on the way does nothing.";
    Caught, "trap", "A piece that ends its move on a trap is caught.";
    CaughtOnFirst, "trap on the first square", "A piece that ends its move on a trap is caught, on the first square too.";
    CaughtOnLast, "trap on the last square", "Landing on the last square is no win, and a trap there catches the piece.";
    CaughtTogether, "two pieces in one trap", "A trap catches every piece that ends its move there, however many came before.";
    CaughtAgain, "trapped twice", "A trap catches a piece that has been trapped before, too.";
    StaysTrapped, "odd roll in a trap", "An odd roll leaves a trapped piece where it is, and the turn passes.";
    Freed, "even roll in a trap", "An even roll frees a trapped piece, which does not move, and the turn passes.";
    FreedAlone, "one of two freed", "An even roll frees only the piece that rolled it, which does not move.";
    MovesOn, "move after a trap", "A freed piece moves normally on its next turn.";
    LastSquare, "landing on the last square", "Landing on the last square is no win: a piece must go past it.";
    WinByOne, "one past the last square", "A piece that goes past the last square wins, says only that, and is shown on the last square.";
    Win, "win", "A piece that goes past the last square, by any amount, wins and is shown on the last square.";
    WinOverTrap, "win over a trap on the last square", "A piece that goes past the last square wins and is shown on it; a trap there does nothing.";
    NewRound, "new round", "A round starts with its number and everybody's square.";
    Doubles, "doubles", "Doubles give another roll, after the square has acted.";
    Luck, "luck square", "Squares 5, 15 and 30 move a player 3 on, and the new square does nothing.";
    NoLuck, "luck square, unlucky player", "Squares 5, 15 and 30 do nothing for an unlucky player.";
    MustSitOut, "sit-out square", "Squares 10, 25 and 38 cost the player their next turn.";
    DoublesOntoSitOut, "doubles onto a sit-out square", "After doubles onto 10, 25 or 38 the player rolls again now, and sits out the next round.";
    SitsOut, "sitting out", "A player who must sit out misses exactly one turn.";
    TwoSitOut, "two sit out", "Every player who must sit out misses one turn, even in the same round.";
    Surprise, "surprise square", "On square 13 the player must draw a card before anything else.";
    Card, "card", "The card changes the player's kind, and nothing else.";
    SendBack, "send-back square", "On squares 17 and 27 the player must choose somebody, even with one opponent.";
    Choice, "choice", "The chosen player goes back to square 0.";
    DoublesWait, "doubles with a card or a choice", "The roll that doubles give comes after the card or the choice.";
    Swap, "magic square", "On 20 and 35 the player swaps with the rearmost, the earliest seat on a tie; nothing else acts.";
    Stays, "magic square, last player", "On 20 and 35 a player with nobody strictly behind stays.";
    OneShort, "square 39", "Square 39 is no win.";
    ExactFinish, "exactly 40", "Reaching 40 wins; then come all players, furthest first, each with their number of rolls.";
    Finish, "past 40", "Passing 40 wins, shown as 40; then come all players, furthest first, each with their number of rolls.";
    GameOver, "game over", "After the win a move changes nothing and prints `game is over`.";
    SecondInit, "second init", "`init` starts from nothing: no trap, piece, turn or win is left from the last game.";
}

impl Rule {
    /// The most particular rule that each line of `script` tests.
    pub fn of_each(script: &[String]) -> Vec<Self> {
        let mut session = Session::new(0);
        let rule = |line: &String| {
            let before = session.game().cloned();
            session.run(line).ok();
            match (before, &session.record) {
                (Some(_), _) if is_init(line) => Self::SecondInit,
                (None, _) | (_, None) => Self::Start,
                _ if line == "show" => Self::Show,
                (Some(before), _) if before.is_over() => Self::GameOver,
                (Some(before), Some(record)) => {
                    let (mut rule, mut times_caught) = (Self::Start, 0);
                    record.retell(&mut |played| {
                        times_caught += usize::from(
                            played.seat == before.turn()
                                && played.events.trap.contains(&trap::Event::Trapped),
                        );
                        rule = match &before {
                            Game::Trap(board) => of_trap_move(board, played, times_caught),
                            Game::Race(race) => of_race_move(race, played),
                        };
                    });
                    rule
                }
            }
        };
        script.iter().map(rule).collect()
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
            // A mistake that prints nothing wrong comes to light in the next `show`.
            Some(Self::Show) => vec![rules[at - 1], Self::Show],
            Some(_) if other_mover => vec![Self::TurnOrder],
            Some(&rule) => vec![rule],
        }
    }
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
    match played.events.trap[..] {
        [Won] if traps.contains(&last) => Rule::WinOverTrap,
        [Won] if from + die == last + 1 => Rule::WinByOne,
        [Won] => Rule::Win,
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

fn of_race_move(before: &Race, played: &Played) -> Rule {
    use race::Event::*;
    let events = &played.events.race[..];
    let sat_out = events.iter().filter(|event| matches!(event, SatOut(_))).count();
    match events {
        _ if sat_out > 1 => Rule::TwoSitOut,
        _ if sat_out > 0 => Rule::SitsOut,
        [Became(_) | SentBack(_), RollsAgain] => Rule::DoublesWait,
        [Became(_), ..] => Rule::Card,
        [SentBack(_), ..] => Rule::Choice,
        [Rolled(dice), _, Awaits(Due::Nothing)]
            if before.position().mover().square + dice.sum() == race::FINISH =>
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
