//! The short form in which guided play tells the moves of the computer.

messages! {
    /// One line for a roll. The notes below follow it, each after a comma.
    roll(who, dice, way) {
        pt: "{who} tirou {dice}: {way}",
        en: "{who} rolled {dice}: {way}",
    }
    two_dice(first, second) {
        pt: "{first} e {second}",
        en: "{first} and {second}",
    }
    went(from, to) {
        pt: "foi de {from} para {to}",
        en: "from {from} to {to}",
    }
    stayed(square) {
        pt: "ficou na casa {square}",
        en: "stays on {square}",
    }

    // The notes.

    trapped() {
        pt: "caiu em uma armadilha",
        en: "falls into a trap",
    }
    still_trapped() {
        pt: "continua preso",
        en: "still trapped",
    }
    freed() {
        pt: "saiu da armadilha",
        en: "breaks free",
    }
    advanced() {
        pt: "pela casa da sorte",
        en: "by a luck square",
    }
    retreated() {
        pt: "pela casa do azar",
        en: "by a bad-luck square",
    }
    climbed(square) {
        pt: "subindo pela casa {square}",
        en: "up from square {square}",
    }
    slid(square) {
        pt: "descendo pela casa {square}",
        en: "down from square {square}",
    }
    swapped(other) {
        pt: "trocando com {other}",
        en: "swapping with {other}",
    }
    overshot() {
        pt: "pois passaria do fim",
        en: "as it would pass the finish",
    }
    must_sit_out() {
        pt: "perde a próxima vez",
        en: "misses the next turn",
    }
    rolls_again() {
        pt: "joga de novo",
        en: "rolls again",
    }
    must_choose() {
        pt: "escolhe quem volta",
        en: "chooses who goes back",
    }

    /// Repeats what a person's move did, when the computer's moves have pushed it off the screen.
    your_move(sentences) {
        pt: "Sua jogada: {sentences}",
        en: "Your move: {sentences}",
    }
}
