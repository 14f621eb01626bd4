//! The questions of guided play, and their answers.

messages! {
    before() {
        pt: "Enter aceita a opção entre colchetes; voltar refaz a anterior; Ctrl-C cancela.",
        en: "Enter takes the answer in brackets; back asks the last again; Ctrl-C gives up.",
    }
    does_not_fit(options) {
        pt: "Essa resposta não serve. Opções: {options}.",
        en: "That answer does not fit. Options: {options}.",
    }

    // The game.

    which_game() {
        pt: "Qual jogo?",
        en: "Which game?",
    }
    classic() {
        pt: "40 casas",
        en: "40 squares",
    }
    classic_note() {
        pt: "dois dados, sorte e azar",
        en: "two dice, good luck and bad",
    }
    traps() {
        pt: "armadilhas",
        en: "traps",
    }
    traps_note() {
        pt: "um D20 e três armadilhas",
        en: "a D20 and three traps",
    }
    snakes() {
        pt: "cobras e escadas",
        en: "snakes and ladders",
    }
    snakes_note() {
        pt: "um dado e 100 casas",
        en: "one die and 100 squares",
    }
    own_track() {
        pt: "sua trilha",
        en: "your track",
    }
    own_track_note() {
        pt: "a trilha carregada",
        en: "the track that is loaded",
    }
    quick() {
        pt: "jogo rápido",
        en: "quick game",
    }
    quick_note() {
        pt: "você contra o computador, sem mais perguntas",
        en: "you against the computer, with no more questions",
    }
    how_many_squares() {
        pt: "Quantas casas?",
        en: "How many squares?",
    }

    // The players.

    how_many_players() {
        pt: "Quantos jogadores?",
        en: "How many players?",
    }
    which_colour(number) {
        pt: "Cor do jogador {number}?",
        en: "Colour of player {number}?",
    }
    which_kind(who, options) {
        pt: "Tipo de {who}? ({options})",
        en: "Kind of {who}? ({options})",
    }
    random() {
        pt: "sortear",
        en: "random",
    }
    who_plays(who, options) {
        pt: "Quem joga com {who}? ({options} ou um nome)",
        en: "Who plays {who}? ({options} or a name)",
    }
    person() {
        pt: "pessoa",
        en: "person",
    }
    computer() {
        pt: "computador",
        en: "computer",
    }
    which_name() {
        pt: "Qual é o nome?",
        en: "What is the name?",
    }

    // After the win.

    rematch() {
        pt: "Revanche? (s/n)",
        en: "Rematch? (y/n)",
    }
    yes() {
        pt: "sim",
        en: "yes",
    }
    no() {
        pt: "não",
        en: "no",
    }
    no_rematch() {
        pt: "Digite jogar para começar outro jogo, ou sair para encerrar.",
        en: "Type play for another game, or end to leave.",
    }
}
