//! What is wrong with a track file. Each follows the file's name and a line number.

messages! {
    not_found(cause) {
        pt: "{cause}; as trilhas prontas são clássica e cobras",
        en: "{cause}; the built-in tracks are classic and snakes",
    }
    too_large(mib) {
        pt: "a trilha passa do limite de {mib} MiB",
        en: "the track is over the limit of {mib} MiB",
    }
    not_toml(cause) {
        pt: "não é TOML válido, com `chave = valor` em cada linha ({cause})",
        en: "not valid TOML, with `key = value` on each line ({cause})",
    }
    newer(format, newest) {
        pt: "a trilha está no formato {format}, e esta versão lê até o {newest}; atualize o \
             tabuleiro",
        en: "the track has format {format}, and this release reads up to {newest}; update \
             tabuleiro",
    }
    unknown_key(key, near) {
        pt: "chave desconhecida: {key}; a mais parecida é `{near}`",
        en: "unknown key {key}; the nearest is `{near}`",
    }
    repeated_key(key) {
        pt: "a chave {key} aparece duas vezes",
        en: "the key {key} is given twice",
    }
    no_length() {
        pt: "falta o número de casas, como em `squares = 30`",
        en: "the number of squares is missing, as in `squares = 30`",
    }
    out_of_range(number, least, most) {
        pt: "{number} está fora do intervalo: use um número inteiro de {least} a {most}",
        en: "{number} is out of range: use a whole number from {least} to {most}",
    }
    not_a_number() {
        pt: "aqui vai um número inteiro, sem aspas",
        en: "expected a whole number, without quotes",
    }
    not_a_list() {
        pt: "aqui vai uma lista de casas, como [5, 15]",
        en: "expected a list of squares, such as [5, 15]",
    }
    not_jumps() {
        pt: "aqui vão pares de casas, como { 3 = 11, 28 = 9 }",
        en: "expected pairs of squares, such as { 3 = 11, 28 = 9 }",
    }
    bad_name(longest) {
        pt: "o nome é um texto entre aspas, de até {longest} caracteres visíveis",
        en: "the name is text in quotes, of up to {longest} visible characters",
    }
    bad_finish() {
        pt: "`finish` é \"reach\" ou \"exact\"",
        en: "`finish` is \"reach\" or \"exact\"",
    }
    used_twice(square) {
        pt: "a casa {square} aparece duas vezes; cada casa tem no máximo um efeito",
        en: "square {square} is used twice; a square has one effect at most",
    }
    jumps_to_itself(square) {
        pt: "a casa {square} salta para ela mesma",
        en: "square {square} jumps to itself",
    }
    exact_with_two_dice() {
        pt: "a chegada exata pede `dice = 1`",
        en: "an exact finish needs `dice = 1`",
    }
    surprise_with_one_die() {
        pt: "com um dado não há tipos, e por isso não há `surprise`",
        en: "with one die there are no kinds, so no `surprise`",
    }
    dead_end(square) {
        pt: "a partir da casa {square}, nenhum jogador consegue chegar ao fim",
        en: "from square {square}, no player could ever finish",
    }
    dead_end_for(square, kind) {
        pt: "a partir da casa {square}, nenhum jogador {kind} consegue chegar ao fim",
        en: "from square {square}, no {kind} player could ever finish",
    }
}
