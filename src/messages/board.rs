//! The words in and under the pictures that `board` draws.

messages! {
    // On the squares.

    start() {
        pt: "início",
        en: "start",
    }
    finish() {
        pt: "fim",
        en: "end",
    }
    numbered_finish(square) {
        pt: "{square} fim",
        en: "{square} end",
    }

    // The legend.

    luck(squares) {
        pt: "avança {squares}",
        en: "advance {squares}",
    }
    sit_out() {
        pt: "perde a vez",
        en: "sit out",
    }
    surprise() {
        pt: "carta",
        en: "card",
    }
    send_back() {
        pt: "manda ao início",
        en: "send one back",
    }
    magic() {
        pt: "troca com o último",
        en: "swap with the last",
    }
    roll_again() {
        pt: "joga de novo",
        en: "roll again",
    }
    bad_luck(squares) {
        pt: "volta {squares}",
        en: "back {squares}",
    }
    jump_up() {
        pt: "sobe para",
        en: "up to",
    }
    jump_down() {
        pt: "desce para",
        en: "down to",
    }
    traps() {
        pt: "armadilhas:",
        en: "traps:",
    }
    no_traps() {
        pt: "nenhuma armadilha ainda; `armadilha CASA` põe uma",
        en: "no traps yet; `addTrap SQUARE` places one",
    }
    last_move(who, from, to) {
        pt: "∘ última jogada: {who}, de {from} para ┃{to}┃",
        en: "∘ last move: {who}, from {from} to ┃{to}┃",
    }

    // The players.

    player(piece, who, square) {
        pt: "{piece} {who}: casa {square}",
        en: "{piece} {who}: square {square}",
    }
    trapped() {
        pt: "preso",
        en: "trapped",
    }
    computer() {
        pt: "computador",
        en: "computer",
    }
    computer_briefly() {
        pt: "robô",
        en: "bot",
    }
    sits_out() {
        pt: "não joga a próxima vez",
        en: "sits out next turn",
    }
    /// The sign of the square that costs a turn, which the legend explains.
    sits_out_briefly() {
        pt: "z",
        en: "z",
    }
    to_play() {
        pt: "é a vez",
        en: "to play",
    }
    won() {
        pt: "ganhou",
        en: "won",
    }
    winner(who) {
        pt: "{who} ganhou!",
        en: "{who} won!",
    }
    standings() {
        pt: "Classificação:",
        en: "Standings:",
    }
    /// For the winner of a trap game, whose finish lies past the last square.
    ranked_at_the_finish(count, who) {
        pt: "{who}: fim, {count} jogada" | "{who}: fim, {count} jogadas",
        en: "{who}: end, {count} play" | "{who}: end, {count} plays",
    }
}
