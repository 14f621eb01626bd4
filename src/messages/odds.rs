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

    // `odds squares`.

    chances_by_square(accuracy) {
        pt: "Chances se uma casa fosse comum ({accuracy})",
        en: "Chances if one square were plain ({accuracy})",
    }
    rolls_by_square() {
        pt: "Jogadas até o fim, em média, se uma casa fosse comum",
        en: "Rolls to the finish, on average, if one square were plain",
    }
    exact_plural() {
        pt: "exatas",
        en: "exact",
    }
    estimated_plural(confidence) {
        pt: "estimadas, {confidence}",
        en: "estimated, {confidence}",
    }
    square_title() {
        pt: "casa",
        en: "square",
    }
    /// Names the row in which no square is made plain. It has up to 7 characters.
    as_it_is() {
        pt: "nenhuma",
        en: "none",
    }
    change_in_points() {
        pt: "muda mais, em pontos",
        en: "top shift, in points",
    }
    change_in_rolls() {
        pt: "mudança",
        en: "change",
    }
    margins_of_squares(margin, joint) {
        pt: "Margem: até ±{margin}. Uma diferença de até {joint} pode ser acaso, como em ≈.",
        en: "Margin: up to ±{margin}. A difference of up to {joint} may be chance, as at ≈.",
    }
    no_special_square() {
        pt: "Este tabuleiro não tem casa especial nem armadilha.",
        en: "This board has no special square and no trap.",
    }

    // `odds story`, and the end of a guided game.

    story_heading(accuracy) {
        pt: "Chances após cada jogada, de · 0% a █ 100% ({accuracy})",
        en: "Chances after each roll, from · 0% to █ 100% ({accuracy})",
    }
    with_margin(margin, confidence) {
        pt: "±{margin}, {confidence}",
        en: "±{margin}, {confidence}",
    }
    round_title() {
        pt: "rodada",
        en: "round",
    }
    largest_change(round, who, before, after) {
        pt: "A maior mudança veio na rodada {round}, e levou {who} de {before} a {after}:",
        en: "The largest change came in round {round}, and took {who} from {before} to {after}:",
    }
    as_large_a_change(round) {
        pt: "Dentro das margens, outra jogada, na rodada {round}, mudou o mesmo tanto.",
        en: "Within the margins, another move, in round {round}, changed as much.",
    }
    no_change_yet() {
        pt: "Nenhuma jogada mudou as chances ainda.",
        en: "No move has changed the chances yet.",
    }
    turning_point(who, chance, round) {
        pt: "A virada: {who} tinha {chance} na rodada {round}.",
        en: "The turning point: {who} had {chance} in round {round}.",
    }
    never_lower(who, chance) {
        pt: "Sem virada: {who} começou com {chance}, e nunca teve menos.",
        en: "No turning point: {who} started with {chance}, and never had less.",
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
