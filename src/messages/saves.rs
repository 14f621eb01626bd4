//! What is wrong with a save. Each follows the file's name.

messages! {
    not_a_save(header) {
        pt: "não é um jogo salvo, que começa com `{header}`",
        en: "not a save, which starts with `{header}`",
    }
    newer(version, newest) {
        pt: "o jogo foi salvo no formato {version}, e esta versão lê até o {newest}; atualize o \
             tabuleiro",
        en: "the save has format {version}, and this release reads up to {newest}; update \
             tabuleiro",
    }
    no_chance() {
        pt: "aqui deveria vir `chance` e 64 dígitos hexadecimais",
        en: "expected `chance` and 64 hexadecimal digits",
    }
    no_init() {
        pt: "aqui deveria vir `init` e os jogadores",
        en: "expected `init` and the players",
    }
    not_a_move(line) {
        pt: "{line} não é uma jogada, e por isso não cabe em um jogo salvo",
        en: "{line} is not a move of a game, so a save cannot hold it",
    }
    cut_short() {
        pt: "o jogo salvo está cortado: falta a última linha, `end`",
        en: "the save is cut short: it lacks its last line, `end`",
    }
    goes_on_after_end() {
        pt: "o jogo salvo continua depois de `end`",
        en: "the save goes on after `end`",
    }

    // A file that would be lost.

    exists_and_is_no_save() {
        pt: "o arquivo já existe e não é um jogo salvo; escolha outro nome",
        en: "the file exists and is not a save; pick another name",
    }
}
