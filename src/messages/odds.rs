//! What `odds`, `hint` and `simulate` say.

messages! {
    exact_heading() {
        pt: "Chances de vitória (exatas)",
        en: "Chances of winning (exact)",
    }
    estimated_heading(games) {
        pt: "Chances de vitória (estimadas em {games} jogos, margem de 95%)",
        en: "Chances of winning (estimated from {games} games, 95% margin)",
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

    exact_hint_heading(who) {
        pt: "Chance de {who} (exata), se voltar ao início:",
        en: "Chance of {who} (exact), after sending back:",
    }
    estimated_hint_heading(who) {
        pt: "Chance de {who} (estimada, margem de 95%), se voltar ao início:",
        en: "Chance of {who} (estimated, 95% margin), after sending back:",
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
    wins_heading(games) {
        pt: "Vitórias em {games} jogo (margem de 95%)"
          | "Vitórias em {games} jogos (margem de 95%)",
        en: "Wins in {games} game (95% margin)" | "Wins in {games} games (95% margin)",
    }
    lengths_heading(mean, median, p99) {
        pt: "Duração em jogadas (média: {mean}, mediana: {median}, percentil 99: {p99})",
        en: "Length in rolls (mean: {mean}, median: {median}, 99th percentile: {p99})",
    }
    landings_heading(last) {
        pt: "Paradas por casa, de 1 a {last}",
        en: "Landings on each square, from 1 to {last}",
    }
}
