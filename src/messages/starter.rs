//! The comments in the starter of a handout. Each must fit on one line of code.

messages! {
    top() {
        pt: "Complete a classe Game. O enunciado está em README.md.",
        en: "Complete the class Game. The statement is in README.md.",
    }
    fields() {
        pt: "TODO: declare aqui o que o jogo precisa guardar.",
        en: "TODO: declare here what the game must remember.",
    }
    init() {
        pt: "TODO: comece um jogo novo, sem nada do anterior.",
        en: "TODO: start a new game, with nothing of the one before.",
    }
    add_trap() {
        pt: "TODO: ponha uma armadilha nesta casa.",
        en: "TODO: put a trap on this square.",
    }
    roll() {
        pt: "TODO: faça a jogada de quem está na vez e imprima o que aconteceu.",
        en: "TODO: play for the player whose turn it is, and print what happened.",
    }
    draw() {
        pt: "TODO: quem está na vez passa a ser deste tipo.",
        en: "TODO: the player whose turn it is becomes of this kind.",
    }
    choose() {
        pt: "TODO: o jogador desta cor volta ao início.",
        en: "TODO: the player of this colour goes back to the start.",
    }
    show() {
        pt: "TODO: mostre como está o jogo.",
        en: "TODO: show how the game stands.",
    }
    shell() {
        pt: "Daqui para baixo já está pronto: lê cada comando, repete-o e chama Game.",
        en: "From here on all is done: it reads each command, echoes it and calls Game.",
    }
    utf8() {
        pt: "Assim os acentos saem certos em qualquer sistema.",
        en: "This makes the accents right on any system.",
    }
}
