//! The line in which guided play tells a move. Each part brings the punctuation before it.

messages! {
    /// Stands over the moves, in 38 columns at most.
    left_out(count) {
        pt: "(+{count} jogada no histórico)" | "(+{count} jogadas no histórico)",
        en: "({count} more move in the log)" | "({count} more moves in the log)",
    }

    // Who moved, and the dice.

    two_dice(who, first, second, sum) {
        pt: "{who} tirou {first} e {second}, soma {sum}",
        en: "{who} rolled {first} and {second}, total {sum}",
    }
    without_dice(who) {
        pt: "{who} foi sem dados",
        en: "{who} went without dice",
    }

    // Where the dice ended.

    square(square) {
        pt: ": casa {square}",
        en: ": square {square}",
    }
    plain_square(square) {
        pt: ": casa {square}, comum",
        en: ": square {square}, plain",
    }
    overshot(square) {
        pt: ": passaria do fim, e fica na casa {square}",
        en: ": would pass the finish, and stays on square {square}",
    }
    still_trapped(square) {
        pt: ": casa {square}, continua preso",
        en: ": square {square}, still trapped",
    }
    freed(square) {
        pt: ": casa {square}, se libertou",
        en: ": square {square}, breaks free",
    }
    left_the_track() {
        pt: ": chega ao fim e ganha",
        en: ": reaches the finish and wins",
    }

    // What that square did.

    trapped() {
        pt: ", caiu em uma armadilha",
        en: ", falls into a trap",
    }
    must_sit_out() {
        pt: ", não joga a próxima rodada",
        en: ", sits out the next round",
    }
    advanced(square) {
        pt: ", da sorte, avança para {square}",
        en: ", luck, advances to {square}",
    }
    no_luck(kind) {
        pt: ", da sorte, mas é {kind} e não avança",
        en: ", luck, but is {kind} and stays put",
    }
    retreated(square) {
        pt: ", do azar, volta para {square}",
        en: ", bad luck, goes back to {square}",
    }
    no_bad_luck(kind) {
        pt: ", do azar, mas é {kind} e não volta",
        en: ", bad luck, but is {kind} and stays put",
    }
    climbed(square) {
        pt: ", sobe para {square}",
        en: ", climbs to {square}",
    }
    slid(square) {
        pt: ", desce para {square}",
        en: ", slides down to {square}",
    }
    swapped(other, square) {
        pt: ", mágica, troca com {other} e vai para {square}",
        en: ", magic, swaps with {other}, goes to {square}",
    }
    stayed() {
        pt: ", mágica, mas é o último e não sai do lugar",
        en: ", magic, but is last and stays put",
    }
    earned_roll() {
        pt: ", joga de novo",
        en: ", rolls again",
    }
    must_draw() {
        pt: ", surpresa, tira uma carta",
        en: ", surprise, draws a card",
    }
    became(kind) {
        pt: " e vira {kind}",
        en: ": now {kind}",
    }
    must_choose() {
        pt: ", escolhe quem volta ao início",
        en: ", picks who goes back to start",
    }
    sent_back(other) {
        pt: ": {other}",
        en: ": {other}",
    }

    // How the move ended.

    doubles() {
        pt: "; dados iguais, joga de novo",
        en: "; doubles, rolls again",
    }
    won() {
        pt: ", chega ao fim e ganha",
        en: ", reaches the finish and wins",
    }
}
