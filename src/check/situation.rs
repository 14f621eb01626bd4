//! The situations that a command can test. Each belongs to one rule.

use super::Rule;
use crate::game::race::Square;
use crate::messages::Lang;

/// From the plainest to the most particular. Of several that a mistake needs, the last is blamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Situation {
    Echo,
    Start,
    Traps,
    FirstPlayer,
    Walk,
    WalkShown,
    PastTrap,
    NextPlayer,
    NextRound,
    // No game can avoid those above. Those below are special.
    ManyPlayers,
    TinyBoard,
    Alone,
    ThirdPlayer,
    RowOrder,
    UnsortedTraps,
    TrapOnFirst,
    TrapOnLast,
    ManyTraps,
    RepeatedTrap,
    LongRoll,
    SharedSquare,
    OneShort,
    Caught,
    CaughtOnFirst,
    CaughtOnLast,
    Stays,
    Freed,
    MovesOn,
    CaughtTogether,
    CaughtAgain,
    LeftBehind,
    Doubles,
    /// The dice end on a square of this sort, and it acts.
    Lands(Square),
    /// It does nothing to this player.
    Spared(Square),
    /// It moves the piece on to another special square, which does not act.
    Chained(Square),
    Card,
    Choice,
    SitsOut,
    TwoSitOut,
    DoublesOnto(Square),
    Win,
    ExactWin,
    Overshoot,
    HugeRoll,
    WinOverTrap,
    WinBy(Square),
    PlaysAfterCard,
    Winner,
    Over,
    OverAnyValue,
    BadInit,
    BadTrap,
    BadRoll,
    NotANumber,
    MissingValue,
    SecondInit,
}

impl Situation {
    pub fn is_special(self) -> bool {
        self > Self::NextRound
    }

    pub fn rule(self) -> Rule {
        use Situation::*;
        match self {
            Echo => Rule::Echo,
            Start | ManyPlayers | TinyBoard => Rule::Start,
            Traps | UnsortedTraps | TrapOnFirst | TrapOnLast | ManyTraps | RepeatedTrap => {
                Rule::Traps
            }
            Walk | WalkShown | LongRoll | SharedSquare => Rule::Walk,
            FirstPlayer | NextPlayer | NextRound | Alone | ThirdPlayer | RowOrder => Rule::Turns,
            PastTrap | Caught | CaughtOnFirst | CaughtOnLast | CaughtTogether | CaughtAgain => {
                Rule::Caught
            }
            Stays => Rule::Stays,
            Freed | MovesOn | LeftBehind => Rule::Freed,
            Doubles | DoublesOnto(_) => Rule::Doubles,
            Lands(sort) | Spared(sort) | Chained(sort) | WinBy(sort) => Rule::Square(sort),
            Card | PlaysAfterCard => Rule::Square(Square::Surprise),
            Choice => Rule::Square(Square::SendBack),
            SitsOut | TwoSitOut => Rule::Square(Square::SitOut),
            OneShort | Win | ExactWin | Overshoot | HugeRoll | WinOverTrap => Rule::Win,
            Winner => Rule::Winner,
            Over | OverAnyValue => Rule::Over,
            BadInit | BadTrap | BadRoll | NotANumber | MissingValue => Rule::Refusals,
            SecondInit => Rule::Restart,
        }
    }

    /// The rule's id, and what happens.
    pub fn title(self, lang: Lang) -> String {
        let detail = if let Self::DoublesOnto(sort) = self {
            format!(" {}", sort.key())
        } else {
            String::new()
        };
        let (pt, en) = self.names();
        format!("{}: {}{detail}", self.rule().id(), lang.pick(pt, en))
    }

    #[rustfmt::skip]
    fn names(self) -> (&'static str, &'static str) {
        use Situation::*;
        match self {
            Echo => ("o eco e o fim", "the echo and the end"),
            Start => ("um jogo novo", "a new game"),
            Traps => ("armadilhas no tabuleiro", "traps on the board"),
            FirstPlayer => ("quem joga primeiro", "who moves first"),
            Walk => ("um movimento", "a move"),
            WalkShown => ("a peça depois de andar", "a piece after its move"),
            PastTrap => ("passar por cima de uma armadilha", "passing over a trap"),
            NextPlayer => ("a vez do próximo", "the turn of the next player"),
            NextRound => ("uma nova rodada", "a new round"),
            ManyPlayers => ("muitos jogadores", "many players"),
            TinyBoard => ("um tabuleiro mínimo", "a tiny board"),
            Alone => ("um jogador sozinho", "a player alone"),
            ThirdPlayer => ("um terceiro jogador", "a third player"),
            RowOrder => ("a linha de quem joga vem primeiro", "the row of the next player comes first"),
            UnsortedTraps => ("armadilhas fora de ordem", "traps added out of order"),
            TrapOnFirst => ("armadilha na primeira casa", "a trap on the first square"),
            TrapOnLast => ("armadilha na última casa possível", "a trap on the last square that takes one"),
            ManyTraps => ("mais de três armadilhas", "more than three traps"),
            RepeatedTrap => ("armadilha repetida", "a repeated trap"),
            LongRoll => ("um dado de 20 ou mais", "a roll of 20 or more"),
            SharedSquare => ("duas peças na mesma casa", "two pieces on a square"),
            OneShort => ("a uma casa da vitória", "one square short of a win"),
            Caught => ("parar em uma armadilha", "stopping on a trap"),
            CaughtOnFirst => ("parar na armadilha da primeira casa", "stopping on a trap on the first square"),
            CaughtOnLast => ("parar na armadilha da última casa", "stopping on a trap on the last square"),
            Stays => ("número ímpar na armadilha", "an odd roll in a trap"),
            Freed => ("número par na armadilha", "an even roll in a trap"),
            MovesOn => ("andar depois de se libertar", "moving on after breaking free"),
            CaughtTogether => ("uma segunda peça na mesma armadilha", "a second piece in the same trap"),
            CaughtAgain => ("a mesma peça presa de novo", "the same piece trapped again"),
            LeftBehind => ("só uma de duas peças se liberta", "only one of two pieces breaks free"),
            Doubles => ("dados iguais", "doubles"),
            Lands(_) => ("parar nessa casa", "stopping on the square"),
            Spared(_) => ("a casa não age sobre este jogador", "the square does nothing to this player"),
            Chained(_) => ("a casa leva a outra casa especial", "the square leads to another special one"),
            Card => ("a carta", "the card"),
            Choice => ("a escolha", "the choice"),
            SitsOut => ("a rodada perdida", "the lost round"),
            TwoSitOut => ("dois perdem a rodada", "two lose a round"),
            DoublesOnto(_) => ("dados iguais em", "doubles onto"),
            Win => ("a vitória", "the win"),
            ExactWin => ("a vitória sem sobra", "a win with nothing to spare"),
            Overshoot => ("um dado que passaria do fim", "a roll that would pass the finish"),
            HugeRoll => ("o maior valor de 32 bits", "the largest 32-bit roll"),
            WinOverTrap => ("a vitória por cima de uma armadilha na última casa", "a win over a trap on the last square"),
            WinBy(_) => ("a casa leva ao fim", "the square leads to the finish"),
            PlaysAfterCard => ("as jogadas de quem tirou carta", "the count of plays after a card"),
            Winner => ("onde fica quem ganhou", "where the winner stands"),
            Over => ("um dado depois da vitória", "a roll after the win"),
            OverAnyValue => ("um valor inválido depois da vitória", "a bad value after the win"),
            BadInit => ("jogadores ou casas de menos", "too few players or squares"),
            BadTrap => ("armadilha fora da trilha", "a trap off the track"),
            BadRoll => ("dado abaixo de 1", "a roll below 1"),
            NotANumber => ("um valor que não é inteiro de 32 bits", "a value that is no 32-bit integer"),
            MissingValue => ("falta um valor", "a value left out"),
            SecondInit => ("um segundo `init`", "a second `init`"),
        }
    }
}
