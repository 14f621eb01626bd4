//! The rules that `check` marks a program on, each in one sentence.

messages! {
    echo() {
        pt: "Cada comando é repetido com `$` na frente, e `end` encerra o programa.",
        en: "Each command is echoed after `$`, and `end` stops the program.",
    }
    walk() {
        pt: "A peça anda o número que saiu, e `show` mostra onde ela parou.",
        en: "A roll moves the piece, and `show` has it there.",
    }
    turns() {
        pt: "A vez passa por todos os jogadores, em ordem.",
        en: "Turns go round all the players, in order.",
    }
    over() {
        pt: "Depois da vitória, toda jogada só imprime `game is over`.",
        en: "After the win, a move changes nothing and prints `game is over`.",
    }
    restart() {
        pt: "`init` começa do zero: nada do jogo anterior fica.",
        en: "`init` forgets the last game.",
    }

    // The trap game.

    start() {
        pt: "`show` desenha o tabuleiro novo, da casa 0 à última.",
        en: "`show` draws a new board, from square 0 to the last.",
    }
    traps() {
        pt: "`show` desenha as armadilhas, colocadas em qualquer ordem.",
        en: "`show` draws the traps, added in any order.",
    }
    caught() {
        pt: "Quem termina o movimento em uma armadilha sempre fica preso.",
        en: "A trap catches each piece that ends its move there, every time.",
    }
    stays() {
        pt: "Quem está preso e tira um número ímpar continua preso.",
        en: "An odd roll leaves a trapped piece where it is.",
    }
    freed() {
        pt: "Quem está preso e tira um número par se liberta, mas não anda.",
        en: "An even roll frees the piece that rolled it, without a move.",
    }
    win_past_last() {
        pt: "Ganha quem passa da última casa, e só `ganhou` é impresso.",
        en: "A piece wins by going past the last square, and only `ganhou` is printed.",
    }
    win_on_last() {
        pt: "Ganha quem chega à última casa ou passa dela, e só `ganhou` é impresso.",
        en: "A piece wins on or past the last square, and only `ganhou` is printed.",
    }
    winner() {
        pt: "`show` desenha quem ganhou na última casa.",
        en: "`show` draws the winner on the last square.",
    }
    refusals() {
        pt: "Um comando inválido é recusado com uma linha `fail:` e não muda nada.",
        en: "A bad value gets its `fail:` line, and changes nothing.",
    }

    // A race.

    race_start() {
        pt: "`init` anuncia a rodada 1, com todos na casa 0, e a vez do primeiro.",
        en: "`init` announces round 1, with everybody on square 0, and the first turn.",
    }
    doubles() {
        pt: "Dados iguais dão uma jogada extra, depois do efeito da casa.",
        en: "Doubles give an extra roll, after the square has acted.",
    }
    squares(count, numbers, effect) {
        pt: "Casa {numbers}: {effect}" | "Casas {numbers}: {effect}",
        en: "Square {numbers}: {effect}" | "Squares {numbers}: {effect}",
    }
    race_win(finish) {
        pt: "Ganha quem chega à casa {finish} ou passa dela; em seguida vem a classificação.",
        en: "Reaching or passing {finish} wins; then comes the ranking.",
    }
    exact_race_win(finish) {
        pt: "Ganha quem chega exatamente à casa {finish}; em seguida vem a classificação.",
        en: "Landing exactly on {finish} wins; then comes the ranking.",
    }
}
