//! `tabuleiro.toml`. Each error follows the file's name and a line number.

use crate::messages::tracks::TrackError;
use crate::messages::{OneOf, Quoted};

messages! {
    /// The first line of the file.
    comment() {
        pt: "Diz a `tabuleiro check` e a `tabuleiro grade` qual é o exercício desta pasta.",
        en: "Tells `tabuleiro check` and `tabuleiro grade` which exercise this folder is for.",
    }

    // What is marked by, if there is no such file.

    marked_by(game, weights, scale) {
        pt: "Sem tabuleiro.toml (--exercise PASTA), vale {game}, com {weights}, de 0 a {scale}.",
        en: "With no tabuleiro.toml (--exercise FOLDER), this is {game}, with {weights}, out of \
             {scale}.",
    }
    trap_game_in(edition) {
        pt: "o jogo das armadilhas na edição {edition}",
        en: "the trap game in the {edition} edition",
    }
    trap_game_in_either_edition() {
        pt: "o jogo das armadilhas em qualquer das duas edições",
        en: "the trap game in either edition",
    }
    race_on(track) {
        pt: "a corrida na trilha {track}",
        en: "the race on the track {track}",
    }
    equal_weights() {
        pt: "pesos iguais",
        en: "equal weights",
    }
    weights(named) {
        pt: "os pesos {named} e 1 nas outras regras",
        en: "the weights {named} and 1 for any other rule",
    }
}

errors! {
    /// What is wrong with the file.
    ExerciseError:

    NewerVersion(format: u64, newest: u64) {
        pt: "o arquivo está no formato {format}, e esta versão lê até o {newest}; atualize o \
             tabuleiro",
        en: "the file has format {format}, and this release reads up to {newest}; update tabuleiro",
    }
    BadValue(key: String, values: OneOf<&'static str>) {
        pt: "`{key}` deve ser {values}",
        en: "`{key}` must be {values}",
    }
    /// A fault that a track file may have too.
    Toml(cause: TrackError) {
        pt: "{cause}",
        en: "{cause}",
    }
    BadScale {
        pt: "`scale` deve ser um número acima de 0 e até um milhão, como 10 ou 2.5",
        en: "`scale` must be a number above 0 and up to a million, such as 10 or 2.5",
    }
    BadWeight(entry: Quoted) {
        pt: "{entry} não é um peso; `weights` dá a cada regra um número de 0 a um milhão, como `caught = 2`",
        en: "{entry} is no weight; `weights` gives each rule a number from 0 to a million, such as `caught = 2`",
    }
    NoGame {
        pt: "falta dizer qual é o jogo, com `game = \"trap\"` ou `game = \"race\"`",
        en: "it does not name the game, with `game = \"trap\"` or `game = \"race\"`",
    }
    OfTheOtherGame(key: &'static str) {
        pt: "`{key}` só vale para o outro jogo",
        en: "`{key}` is only for the other game",
    }
}
