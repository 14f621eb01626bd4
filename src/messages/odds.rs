//! What `odds`, `hint` and `simulate` say.

messages! {
    exact_heading() {
        pt: "Chances de vitória (exatas)",
        en: "Chances of winning (exact)",
    }
    estimated_heading(games, confidence) {
        pt: "Chances de vitória (estimadas em {games} jogos, {confidence})",
        en: "Chances of winning (estimated from {games} games, {confidence})",
    }
    confidence() {
        pt: "com 95% de confiança",
        en: "with 95% confidence",
    }
    mean_rolls(mean) {
        pt: "Jogadas até o fim, em média: {mean}",
        en: "Rolls to the finish, on average: {mean}",
    }
    assumption() {
        pt: "Supõe que todos mandam de volta o adversário mais adiantado.",
        en: "Assumes that everybody sends back the opponent furthest ahead.",
    }

    // `hint`.

    hint_heading(who, accuracy) {
        pt: "Chance de {who} ganhar ({accuracy}), conforme quem mandar ao início:",
        en: "Chance that {who} wins ({accuracy}), by whom they send back:",
    }
    exact() {
        pt: "exata",
        en: "exact",
    }
    estimated(confidence) {
        pt: "estimada, {confidence}",
        en: "estimated, {confidence}",
    }
    too_close(one, other) {
        pt: "Não dá para distinguir {one} de {other}.",
        en: "{one} and {other} cannot be told apart.",
    }

    // `simulate`.

    stopped(games, asked) {
        pt: "Interrompido após {games} de {asked} jogos.",
        en: "Stopped after {games} of {asked} games.",
    }
    wins_heading(games, confidence) {
        pt: "Vitórias em {games} jogo ({confidence})" | "Vitórias em {games} jogos ({confidence})",
        en: "Wins in {games} game ({confidence})" | "Wins in {games} games ({confidence})",
    }
    lengths_heading(mean, median, p99) {
        pt: "Duração em jogadas (média: {mean}, mediana: {median}, percentil 99: {p99})",
        en: "Length in rolls (mean: {mean}, median: {median}, 99th percentile: {p99})",
    }
    landings_heading(last) {
        pt: "Paradas por casa, de 1 a {last}",
        en: "Landings on each square, from 1 to {last}",
    }

    // A pipe gets these in the place of `confidence` and `hint_heading`. Transcripts hold them, so
    // they never change.

    confidence_in_a_pipe() {
        pt: "margem de 95%",
        en: "95% margin",
    }
    hint_heading_in_a_pipe(who, accuracy) {
        pt: "Chance de {who} ({accuracy}), se voltar ao início:",
        en: "Chance of {who} ({accuracy}), after sending back:",
    }
}
