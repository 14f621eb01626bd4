//! What is wrong with a track file. Each follows the file's name and a line number.

use super::{Cause, Quoted};
use crate::game::race::Kind;

errors! {
    /// Each text follows the file's name and a line number.
    TrackError:

    NotFound(cause: Box<dyn Cause>) {
        pt: "{cause}; as trilhas prontas são clássica e cobras",
        en: "{cause}; the built-in tracks are classic and snakes",
    }
    TooLarge(mib: u64) {
        pt: "a trilha passa do limite de {mib} MiB",
        en: "the track is over the limit of {mib} MiB",
    }
    NotToml(cause: String) {
        pt: "não é TOML válido, com `chave = valor` em cada linha ({cause})",
        en: "not valid TOML, with `key = value` on each line ({cause})",
    }
    NewerVersion(format: i64, newest: i64) {
        pt: "a trilha está no formato {format}, e esta versão lê até o {newest}; atualize o \
             tabuleiro",
        en: "the track has format {format}, and this release reads up to {newest}; update \
             tabuleiro",
    }
    UnknownKey(key: Quoted, near: Option<&'static str>) {
        pt: "chave desconhecida: {key}; a mais parecida é `{near}`",
        en: "unknown key {key}; the nearest is `{near}`",
    }
    RepeatedKey(key: Quoted) {
        pt: "a chave {key} aparece duas vezes",
        en: "the key {key} is given twice",
    }
    NoLength {
        pt: "falta o número de casas, como em `squares = 30`",
        en: "the number of squares is missing, as in `squares = 30`",
    }
    NotANumber {
        pt: "aqui vai um número inteiro, sem aspas",
        en: "expected a whole number, without quotes",
    }
    OutOfRange(number: i64, least: i64, most: i64) {
        pt: "{number} está fora do intervalo: use um número inteiro de {least} a {most}",
        en: "{number} is out of range: use a whole number from {least} to {most}",
    }
    NotAList {
        pt: "aqui vai uma lista de casas, como [5, 15]",
        en: "expected a list of squares, such as [5, 15]",
    }
    NotJumps {
        pt: "aqui vão pares de casas, como { 3 = 11, 28 = 9 }",
        en: "expected pairs of squares, such as { 3 = 11, 28 = 9 }",
    }
    BadName(longest: usize) {
        pt: "o nome é um texto entre aspas, de até {longest} caracteres visíveis",
        en: "the name is text in quotes, of up to {longest} visible characters",
    }
    BadFinish {
        pt: "`finish` é \"reach\" ou \"exact\"",
        en: "`finish` is \"reach\" or \"exact\"",
    }
    UsedTwice(square: u8) {
        pt: "a casa {square} aparece duas vezes; cada casa tem no máximo um efeito",
        en: "square {square} is used twice; a square has one effect at most",
    }
    JumpsToItself(square: u8) {
        pt: "a casa {square} salta para ela mesma",
        en: "square {square} jumps to itself",
    }
    ExactWithTwoDice {
        pt: "a chegada exata pede `dice = 1`",
        en: "an exact finish needs `dice = 1`",
    }
    SurpriseWithOneDie {
        pt: "com um dado não há tipos, e por isso não há `surprise`",
        en: "with one die there are no kinds, so no `surprise`",
    }
    DeadEnd(square: u8) {
        pt: "a partir da casa {square}, nenhum jogador consegue chegar ao fim",
        en: "from square {square}, no player could ever finish",
    }
    DeadEndFor(square: u8, kind: Kind) {
        pt: "a partir da casa {square}, nenhum jogador {kind} consegue chegar ao fim",
        en: "from square {square}, no {kind} player could ever finish",
    }
}
