//! `tabuleiro.toml`. Each error follows the file's name and a line number.

messages! {
    /// Its first line.
    comment() {
        pt: "Diz a `tabuleiro check` qual é o exercício desta pasta.",
        en: "Tells `tabuleiro check` which exercise this folder is for.",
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
    no_game() {
        pt: "falta dizer qual é o jogo, com `game = \"trap\"` ou `game = \"race\"`",
        en: "it does not name the game, with `game = \"trap\"` or `game = \"race\"`",
    }
    of_the_other_game(key) {
        pt: "`{key}` só vale para o outro jogo",
        en: "`{key}` is only for the other game",
    }
}
