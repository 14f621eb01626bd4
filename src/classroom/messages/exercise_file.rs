//! `tabuleiro.toml`. Each error follows the file's name and a line number.

messages! {
    /// Its first line.
    comment() {
        pt: "Diz a `tabuleiro check` e a `tabuleiro grade` qual é o exercício desta pasta.",
        en: "Tells `tabuleiro check` and `tabuleiro grade` which exercise this folder is for.",
    }
    newer(format, newest) {
        pt: "o arquivo está no formato {format}, e esta versão lê até o {newest}; atualize o \
             tabuleiro",
        en: "the file has format {format}, and this release reads up to {newest}; update tabuleiro",
    }
    bad_value(key, values) {
        pt: "`{key}` deve ser {values}",
        en: "`{key}` must be {values}",
    }
    bad_scale() {
        pt: "`scale` deve ser um número acima de 0 e até um milhão, como 10 ou 2.5",
        en: "`scale` must be a number above 0 and up to a million, such as 10 or 2.5",
    }
    bad_weight(entry) {
        pt: "{entry} não é um peso; `weights` dá a cada regra um número de 0 a um milhão, como `caught = 2`",
        en: "{entry} is no weight; `weights` gives each rule a number from 0 to a million, such as `caught = 2`",
    }
    no_game() {
        pt: "falta dizer qual é o jogo, com `game = \"trap\"` ou `game = \"race\"`",
        en: "it does not name the game, with `game = \"trap\"` or `game = \"race\"`",
    }
    of_the_other_game(key) {
        pt: "`{key}` só vale para o outro jogo",
        en: "`{key}` is only for the other game",
    }
}
