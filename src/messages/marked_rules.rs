//! The rules that `check` marks a program on, each in one sentence.

messages! {
    echo() {
        pt: "Cada comando é repetido depois de `$`, e `end` encerra o programa.",
        en: "Each command is echoed after `$`, and `end` stops the program.",
    }
    walk() {
        pt: "A peça anda o que o dado manda, e `show` a mostra lá.",
        en: "A roll moves the piece, and `show` has it there.",
    }
    turns() {
        pt: "A vez passa por todos os jogadores, em ordem.",
        en: "Turns go round all the players, in order.",
    }
    over() {
        pt: "Depois da vitória, uma jogada não muda nada e imprime `game is over`.",
        en: "After the win, a move changes nothing and prints `game is over`.",
    }
    restart() {
        pt: "`init` esquece tudo do jogo anterior.",
        en: "`init` forgets the last game.",
    }

    // The trap game.

    start() {
        pt: "`show` desenha o tabuleiro novo, da casa 0 à última.",
        en: "`show` draws a new board, from square 0 to the last.",
    }
    traps() {
        pt: "`show` desenha as armadilhas, postas em qualquer ordem.",
        en: "`show` draws the traps, added in any order.",
    }
    caught() {
        pt: "A armadilha prende toda peça que termina o movimento nela, sempre.",
        en: "A trap catches each piece that ends its move there, every time.",
    }
    stays() {
        pt: "Um número ímpar deixa a peça presa onde está.",
        en: "An odd roll leaves a trapped piece where it is.",
    }
    freed() {
        pt: "Um número par liberta a peça que o tirou, sem movê-la.",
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
        pt: "Um valor inválido recebe a sua linha `fail:` e não muda nada.",
        en: "A bad value gets its `fail:` line, and changes nothing.",
    }

    // A race.

    race_start() {
        pt: "`init` anuncia a rodada 1, com todos na casa 0, e a vez do primeiro.",
        en: "`init` announces round 1, with everybody on square 0, and the first turn.",
    }
    doubles() {
        pt: "Dados iguais dão outra jogada, depois do efeito da casa.",
        en: "Doubles give another roll, after the square has acted.",
    }
    squares(count, numbers, effect) {
        pt: "Casa {numbers}: {effect}" | "Casas {numbers}: {effect}",
        en: "Square {numbers}: {effect}" | "Squares {numbers}: {effect}",
    }
    race_win(finish) {
        pt: "Ganha quem chega à casa {finish} ou passa dela; depois vêm todos, com casa e jogadas.",
        en: "Reaching or passing {finish} wins; then come all players, with square and plays.",
    }
    exact_race_win(finish) {
        pt: "Ganha quem chega exatamente à casa {finish}; depois vêm todos, com casa e jogadas.",
        en: "Landing exactly on {finish} wins; then come all players, with square and plays.",
    }
}
