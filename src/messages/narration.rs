//! Every line that a game prints, in the order in which they come.
//!
//! Students' programs must print the Portuguese of these lines to the letter, so it never changes.
//! The values of a line are listed in the order of that text.

use super::line::{Number, Value};
use super::template::Template;
use super::{Lang, Message};
use crate::game::race::Kind;

lines! {
    // Before a move.

    Dealt(who: Player, kind: Kind) {
        pt: "{who} é {kind}",
        en: "{who} is {kind}",
    }
    TrapPlaced(square: Number) {
        pt: "armadilha na casa {square}",
        en: "trap on square {square}",
    }
    Round(number: Number) {
        pt: "Rodada {number}",
        en: "Round {number}",
    }
    /// The positions of all players share one line.
    Position(who: Player, square: Number) {
        pt: "{who} na casa {square}",
        en: "{who} on square {square}",
    }
    Turn(who: Player) {
        pt: "Vez de {who}",
        en: "Turn of {who}",
    }
    TurnWithKind(who: Player, kind: Kind) {
        pt: "Vez de {who} ({kind})",
        en: "Turn of {who} ({kind})",
    }
    TurnOnSquare(who: Player, square: Number) {
        pt: "Vez de {who}, na casa {square}",
        en: "Turn of {who}, on square {square}",
    }
    SatOut(who: Player) {
        pt: "{who} não joga esta rodada",
        en: "{who} sits out this round",
    }

    // The dice and the walk.

    Rolled(who: Player, die: Number) {
        pt: "{who} tirou {die}",
        en: "{who} rolled {die}",
    }
    RolledTwo(who: Player, first: Number, second: Number, sum: Number) {
        pt: "{who} tirou {first} e {second}: soma {sum}",
        en: "{who} rolled {first} and {second}: total {sum}",
    }
    Walked(who: Player, square: Number) {
        pt: "{who} andou para {square}",
        en: "{who} moved to {square}",
    }
    Overshot(who: Player, needed: Number, square: Number) {
        pt: "{who} precisa de {needed} e fica na casa {square}",
        en: "{who} needs {needed} and stays on square {square}",
    }

    // A trap.

    Trapped(who: Player) {
        pt: "{who} caiu em uma armadilha",
        en: "{who} fell into a trap",
    }
    StillTrapped(who: Player) {
        pt: "{who} continua preso",
        en: "{who} is still trapped",
    }
    Freed(who: Player) {
        pt: "{who} se libertou",
        en: "{who} broke free",
    }

    // The squares of a race.

    MustSitOut(square: Number, who: Player) {
        pt: "casa {square}: {who} não joga a próxima rodada",
        en: "square {square}: {who} sits out the next round",
    }
    Advanced(who: Player, square: Number) {
        pt: "casa da sorte: {who} avança para {square}",
        en: "luck square: {who} advances to {square}",
    }
    NoLuck(who: Player, kind: Kind) {
        pt: "casa da sorte: {who} é {kind} e não avança",
        en: "luck square: {who} is {kind} and does not advance",
    }
    Retreated(who: Player, square: Number) {
        pt: "casa do azar: {who} volta para {square}",
        en: "bad-luck square: {who} goes back to {square}",
    }
    NoBadLuck(who: Player, kind: Kind) {
        pt: "casa do azar: {who} é {kind} e não volta",
        en: "bad-luck square: {who} is {kind} and does not go back",
    }
    Climbed(from: Number, who: Player, to: Number) {
        pt: "casa {from}: {who} sobe para {to}",
        en: "square {from}: {who} climbs to {to}",
    }
    Slid(from: Number, who: Player, to: Number) {
        pt: "casa {from}: {who} desce para {to}",
        en: "square {from}: {who} slides down to {to}",
    }
    Swapped(who: Player, other: Player, square: Number) {
        pt: "casa mágica: {who} troca de lugar com {other} e vai para {square}",
        en: "magic square: {who} swaps places with {other} and goes to {square}",
    }
    Stayed(who: Player) {
        pt: "casa mágica: {who} é o último e não sai do lugar",
        en: "magic square: {who} is last and stays put",
    }
    EarnedRoll(square: Number, who: Player) {
        pt: "casa {square}: {who} joga novamente",
        en: "square {square}: {who} rolls again",
    }
    MustDraw(who: Player) {
        pt: "casa surpresa: {who} deve tirar uma carta",
        en: "surprise square: {who} must draw a card",
    }
    Became(who: Player, kind: Kind) {
        pt: "{who} tirou uma carta e agora é {kind}",
        en: "{who} drew a card and is now {kind}",
    }
    MustChoose(square: Number, who: Player) {
        pt: "casa {square}: {who} escolhe quem volta ao início",
        en: "square {square}: {who} chooses who goes back to the start",
    }
    SentBack(who: Player) {
        pt: "{who} voltou ao início",
        en: "{who} went back to the start",
    }

    // The end of a move, and of a game.

    Doubles(who: Player) {
        pt: "dados iguais: {who} joga novamente",
        en: "doubles: {who} rolls again",
    }
    Won(who: Player) {
        pt: "{who} ganhou",
        en: "{who} won",
    }
    Ranked(who: Player, square: Number, plays: Number) {
        pt: "{who}: casa {square}, {plays} jogadas",
        en: "{who}: square {square}, {plays} plays",
    }
    RankedWithOnePlay(who: Player, square: Number, plays: Number) {
        pt: "{who}: casa {square}, {plays} jogada",
        en: "{who}: square {square}, {plays} play",
    }
    Over() {
        pt: "game is over",
        en: "game is over",
    }
}

impl<Player> Line<Player> {
    /// A player's line in the ranking, in the singular or the plural.
    pub fn ranked(who: Player, square: Number, plays: Number) -> Self {
        match plays {
            1 => Self::RankedWithOnePlay(who, square, plays),
            _ => Self::Ranked(who, square, plays),
        }
    }
}
