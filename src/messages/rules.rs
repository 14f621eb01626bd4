//! The rules of both games, as `rules` explains them.

messages! {
    // The trap game.

    trap_title() {
        pt: "Jogo das armadilhas",
        en: "The trap game",
    }
    trap_title_2026() {
        pt: "Jogo das armadilhas (edição 2026)",
        en: "The trap game (2026 edition)",
    }
    trap_turns() {
        pt: "Todos começam na casa 0 e jogam em ordem. Na sua vez, role o dado de 20 faces e ande \
             o número que sair.",
        en: "Everybody starts on square 0 and plays in order. On your turn, roll the 20-sided die \
             and move that far.",
    }
    three_traps() {
        pt: "A trilha tem três armadilhas. Quem para em uma delas fica preso.",
        en: "The track has three traps. Whoever stops on one is trapped.",
    }
    any_traps() {
        pt: "A trilha pode ter quantas armadilhas você quiser. Quem para em uma fica preso.",
        en: "The track has any number of traps. Whoever stops on one is trapped.",
    }
    breaking_free() {
        pt: "Para se libertar, tire um número par. A peça só volta a andar na vez seguinte.",
        en: "To break free, roll an even number. The piece moves again on its next turn.",
    }
    win_past_last() {
        pt: "Ganha quem passar primeiro da última casa. Parar nela não basta.",
        en: "The first to go past the last square wins. Stopping on it is not enough.",
    }
    win_on_last() {
        pt: "Ganha quem chegar primeiro à última casa ou passar dela.",
        en: "The first to reach or pass the last square wins.",
    }

    // A race.

    race_title(squares) {
        pt: "Jogo das {squares} casas",
        en: "The {squares}-square game",
    }
    seats(fewest, most) {
        pt: "De {fewest} a {most} jogadores começam na casa 0 e jogam em ordem.",
        en: "{fewest} to {most} players start on square 0 and play in order.",
    }
    one_die() {
        pt: "Na sua vez, role um dado e ande o número que sair.",
        en: "On your turn, roll one die and move that far.",
    }
    two_dice() {
        pt: "Na sua vez, role dois dados e ande a soma; com dados iguais, jogue novamente.",
        en: "On your turn, roll two dice and move their sum; on doubles, roll again.",
    }
    exact_finish(finish) {
        pt: "Ganha quem chegar primeiro à casa {finish}. Se o número sorteado passar dela, a \
             peça não sai do lugar.",
        en: "The first to reach square {finish} wins. If the roll would pass it, the piece stays \
             where it is.",
    }
    any_finish(finish) {
        pt: "Ganha quem chegar primeiro à casa {finish} ou passar dela.",
        en: "The first to reach or pass square {finish} wins.",
    }
    kinds(least, most) {
        pt: "O sortudo sempre tira {least} ou mais; o azarado, {most} ou menos; o normal, \
             qualquer soma.",
        en: "A lucky player always rolls {least} or more, an unlucky one {most} or less, a normal \
             one any sum.",
    }
    squares_heading() {
        pt: "Se os dados deixarem a sua peça em uma destas casas:",
        en: "If the dice leave your piece on one of these squares:",
    }

    // What each sort of square does. Its numbers come before it.

    plain() {
        pt: "nada acontece.",
        en: "nothing happens.",
    }
    luck(squares, unless) {
        pt: "avance {squares} casas{unless}.",
        en: "advance {squares} squares{unless}.",
    }
    bad_luck(squares, unless) {
        pt: "volte {squares} casas, sem passar da casa 0{unless}.",
        en: "go back {squares} squares, to 0 at most{unless}.",
    }
    unless(kind) {
        pt: ", a não ser que você seja {kind}",
        en: ", unless you are {kind}",
    }
    sit_out() {
        pt: "você não joga a próxima rodada.",
        en: "you sit out the next round.",
    }
    surprise() {
        pt: "tire uma carta e vire um dos outros dois tipos.",
        en: "draw a card and become one of the other two kinds.",
    }
    send_back() {
        pt: "escolha outro jogador para voltar ao início.",
        en: "choose another player to go back to the start.",
    }
    magic() {
        pt: "troque de lugar com o último. Se o último for você, fique onde está.",
        en: "swap places with the last player. If that is you, stay put.",
    }
    roll_again() {
        pt: "jogue novamente.",
        en: "roll again.",
    }
    jump() {
        pt: "suba ou desça para a casa indicada.",
        en: "go up or down to the square shown.",
    }
}
