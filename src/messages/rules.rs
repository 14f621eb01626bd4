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
        pt: "Todos começam na casa 0 e jogam em ordem. Na sua vez, role o D20 (roll) e ande o que \
             sair.",
        en: "Everybody starts on square 0 and plays in order. On your turn, roll the D20 (roll) \
             and move that far.",
    }
    three_traps() {
        pt: "- A trilha tem três armadilhas (addTrap). Quem para em uma delas fica preso.",
        en: "- The track has three traps (addTrap). Whoever stops on one is trapped.",
    }
    any_traps() {
        pt: "- A trilha tem quantas armadilhas você quiser (addTrap). Quem para em uma delas fica \
             preso.",
        en: "- The track has any number of traps (addTrap). Whoever stops on one is trapped.",
    }
    breaking_free() {
        pt: "- Preso, tire um número par para se libertar. A peça só volta a andar na vez \
             seguinte.",
        en: "- When trapped, roll an even number to break free. The piece moves again only on its \
             next turn.",
    }
    win_past_last() {
        pt: "- Ganha quem passar primeiro da última casa. Parar nela não basta.",
        en: "- The first to go past the last square wins. Stopping on it is not enough.",
    }
    win_on_last() {
        pt: "- Ganha quem chegar primeiro à última casa ou passar dela.",
        en: "- The first to reach or pass the last square wins.",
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
        pt: "Na sua vez, role um dado (roll) e ande o que sair.",
        en: "On your turn, roll one die (roll) and move that far.",
    }
    two_dice() {
        pt: "Na sua vez, role dois dados (roll) e ande a soma.",
        en: "On your turn, roll two dice (roll) and move their sum.",
    }
    exact_finish(finish) {
        pt: "Ganha quem chegar primeiro à casa {finish}. Se o dado passar dela, a peça fica onde \
             está, e a casa não age de novo.",
        en: "The first to reach square {finish} wins. If the die would pass it, the piece stays, \
             and its square does not act again.",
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
        pt: "Só age a casa em que os dados deixam a peça:",
        en: "Only the square where the dice leave the piece acts:",
    }
    doubles() {
        pt: "Com dados iguais, a casa age e você joga novamente.",
        en: "On doubles, the square acts and you roll again.",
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
        pt: "volte {squares} casas, no máximo até a 0{unless}.",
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
        pt: "tire uma carta (draw) e vire um dos outros dois tipos.",
        en: "draw a card (draw) and become one of the other two kinds.",
    }
    send_back() {
        pt: "escolha (choose) outro jogador para voltar ao início.",
        en: "choose (choose) another player to go back to the start.",
    }
    magic() {
        pt: "troque de lugar com o último. Se for você, fique onde está.",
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

    // What a student who writes the game must know, and a player need not.

    carried_to_finish() {
        pt: "Quem é levado ao fim por uma casa para ali e ganha.",
        en: "Whoever a square takes to the finish stops there and wins.",
    }
    lost_round() {
        pt: "A rodada perdida é do jogador, aonde quer que a peça vá, e duas não se somam.",
        en: "A lost round belongs to the player, wherever the piece goes, and two do not add up.",
    }
    tie_for_last() {
        pt: "Se há empate em último, a troca é com quem joga antes na ordem; só há troca com quem \
             está atrás.",
        en: "Among players tied for last, the earliest seat is swapped, and only if it is behind.",
    }
    doubles_onto_roll_again() {
        pt: "Dados iguais numa casa de jogar de novo dão uma só jogada a mais.",
        en: "Doubles onto a roll-again square give only one more roll.",
    }
    program_reads() {
        pt: "O programa lê um comando por linha, como estes:",
        en: "The program reads one command a line, such as these:",
    }
    program_prints() {
        pt: "Ele repete cada um depois de `$` e responde com linhas como as de baixo. `show` \
             mostra as posições, a vez e o que estiver pendente; no fim, repete o resultado, que \
             vai do mais adiantado ao mais atrasado. Depois da vitória, `roll` responde `game is \
             over`.",
        en: "It echoes each after `$`, and answers with lines like those below. `show` prints the \
             positions, the turn and whatever is due; at the end it repeats the result, which \
             goes from the furthest to the last. After the win, `roll` answers `game is over`.",
    }
}
