//! The rules of both games, each with a name and a sentence that states it.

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
    ManyPlayers, "many players", "`init` puts every player on square 0, however many they are.";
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
    LeftBehind, "one of two left behind", "A piece stays trapped until its own even roll, whoever else leaves that trap.";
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
    PlaysAfterCard, "plays after a card", "A win lists all players, furthest first, each with their number of rolls, which a card does not reset.";
    GameOver, "game over", "After the win a move changes nothing and prints `game is over`.";
    SecondInit, "second init", "`init` starts from nothing: no trap, piece, turn or win is left from the last game.";
}
