//! The shell's replies to commands other than moves, and its reasons for refusing a line.

messages! {
    // Replies.

    loaded() {
        pt: "jogo carregado",
        en: "game loaded",
    }
    saved(file) {
        pt: "jogo salvo em {file}",
        en: "game saved in {file}",
    }
    exported(file) {
        pt: "transcrição salva em {file}",
        en: "transcript saved in {file}",
    }
    undone(command) {
        pt: "desfeito: {command}",
        en: "undone: {command}",
    }
    logged_move(number, who, command, square) {
        pt: "{number}. {who}: {command} (casa {square})",
        en: "{number}. {who}: {command} (square {square})",
    }
    no_moves() {
        pt: "nenhuma jogada ainda",
        en: "no moves yet",
    }

    // What a terminal is told of a command that prints nothing in a pipe.

    edition_chosen(edition) {
        pt: "os próximos jogos das armadilhas seguem a edição {edition}",
        en: "later trap games follow the {edition} edition",
    }
    track_chosen(name, squares) {
        pt: "as próximas corridas usam a trilha {name}, de {squares} casas",
        en: "later races use the track {name}, of {squares} squares",
    }
    track_changed(line) {
        pt: "as próximas corridas usam a trilha com {line}",
        en: "later races use the track with {line}",
    }
    lang_chosen() {
        pt: "o idioma agora é português",
        en: "the language is now English",
    }
    seed_chosen(seed) {
        pt: "os sorteios agora seguem a semente {seed}",
        en: "chance now follows seed {seed}",
    }
    now_called(seat, name) {
        pt: "{seat} agora se chama {name}",
        en: "{seat} is now called {name}",
    }
    played_by_computer(who) {
        pt: "o computador joga por {who}",
        en: "the computer plays {who}",
    }
    played_by_person(who) {
        pt: "uma pessoa joga por {who}",
        en: "a person plays {who}",
    }

    // A line that cannot be read.

    overlong(kib) {
        pt: "a linha passa do limite de {kib} KiB",
        en: "the line is over the limit of {kib} KiB",
    }
    unknown_command(word) {
        pt: "comando desconhecido: {word}; `ajuda` lista todos",
        en: "unknown command {word}; `help` lists them all",
    }
    mistyped_command(word, near) {
        pt: "comando desconhecido: {word}; você quis dizer `{near}`? `ajuda` lista todos",
        en: "unknown command {word}; did you mean `{near}`? `help` lists them all",
    }
    unknown_topic(word) {
        pt: "não há ajuda sobre {word}; `ajuda` lista os comandos, e `regras` explica o jogo",
        en: "there is no help on {word}; `help` lists the commands, and `rules` explains the game",
    }
    bare_init(examples) {
        pt: "`iniciar` precisa saber qual é o jogo; {examples}",
        en: "`init` needs to know the game; {examples}",
    }
    init_examples() {
        pt: "tente `iniciar 2 10` para o jogo das armadilhas (jogadores, casas) ou `iniciar azul \
             verde` para o das 40 casas",
        en: "try `init 2 10` for the trap game (players, squares) or `init azul verde` for the \
             40-square game",
    }
    bare_choose(colours) {
        pt: "`escolher` precisa de uma cor: {colours}",
        en: "`choose` needs a colour: {colours}",
    }
    missing_value(usage) {
        pt: "falta um valor; use {usage}",
        en: "a value is missing; use {usage}",
    }
    extra_value(word, usage) {
        pt: "{word} está sobrando; use {usage}",
        en: "{word} is one value too many; use {usage}",
    }
    not_a_number(word, usage) {
        pt: "{word} não é um número inteiro; use {usage}",
        en: "{word} is not a whole number; use {usage}",
    }
    out_of_range(word, least, most) {
        pt: "{word} está fora do intervalo; use um número de {least} a {most}",
        en: "{word} is out of range; use a number from {least} to {most}",
    }
    not_a_colour(word, options) {
        pt: "{word} não é uma cor; use {options}",
        en: "{word} is not a colour; use {options}",
    }
    not_a_kind(word, options) {
        pt: "{word} não é um tipo; use {options}",
        en: "{word} is not a kind; use {options}",
    }
    not_a_language(word, options) {
        pt: "{word} não é um idioma; use {options}",
        en: "{word} is not a language; use {options}",
    }
    not_an_edition(word, options) {
        pt: "{word} não é uma edição; use {options}",
        en: "{word} is not an edition; use {options}",
    }
    not_a_player(word, seats) {
        pt: "{word} não é um jogador daqui; use de player1 a player{seats}",
        en: "{word} is not a player here; use player1 to player{seats}",
    }
    unfit_name(longest) {
        pt: "um nome tem até {longest} caracteres, todos visíveis, e não começa com # nem com $",
        en: "a name has up to {longest} characters, all of them visible, and does not start \
             with # or $",
    }
    taken_name(name) {
        pt: "{name} é um número ou já indica outro jogador; escolha outro nome",
        en: "{name} is a number, or already stands for another player; pick another name",
    }

    // How to type a command. Each follows "use".

    trap_init_usage() {
        pt: "`iniciar JOGADORES CASAS`",
        en: "`init PLAYERS SQUARES`",
    }
    colour_and_kind_usage() {
        pt: "COR:TIPO sem espaço, como em `azul:sortudo`",
        en: "COLOUR:KIND without a space, as in `azul:sortudo`",
    }
    one_die_usage(example) {
        pt: "`rolar` ou um dado, como em `rolar {example}`",
        en: "`roll` or one die, as in `roll {example}`",
    }
    two_dice_usage() {
        pt: "`rolar` ou dois dados, como em `rolar 3 4`",
        en: "`roll` or two dice, as in `roll 3 4`",
    }

    // A command that does not fit the moment or the place.

    no_game(examples) {
        pt: "nenhum jogo começou; {examples}",
        en: "no game has begun; {examples}",
    }
    trap_game_only(command) {
        pt: "`{command}` é do jogo das armadilhas, não deste; `regras` explica este",
        en: "`{command}` belongs to the trap game, not to this one; `rules` explains this one",
    }
    race_only(command) {
        pt: "`{command}` é do jogo das 40 casas, não deste; `regras` explica este",
        en: "`{command}` belongs to the 40-square game, not to this one; `rules` explains this one",
    }
    nothing_to_undo() {
        pt: "não há nada para desfazer",
        en: "there is nothing to undo",
    }
    nothing_to_redo() {
        pt: "não há nada para refazer",
        en: "there is nothing to redo",
    }
    no_choice() {
        pt: "`dica` compara as opções de uma escolha, e não há nenhuma pendente; `chances` diz \
             quem ganha a partir daqui",
        en: "`hint` ranks the targets of a choice, and none is due; `odds` tells who wins from \
             here",
    }
    needs_terminal(command) {
        pt: "`{command}` só funciona em um terminal",
        en: "`{command}` works only at a terminal",
    }
    may_not_use_files() {
        pt: "uma transcrição não pode ler nem gravar arquivos",
        en: "a replayed transcript may not read or write files",
    }
    may_not_write() {
        pt: "um roteiro dado a `simular` não pode gravar arquivos",
        en: "a script given to `simulate` may not write files",
    }

    // The course's protocol of 2026, which is in English for everybody.

    invalid_conversion() {
        pt: "invalid conversion",
        en: "invalid conversion",
    }
    insufficient_parameters() {
        pt: "insufficient parameters",
        en: "insufficient parameters",
    }
}
