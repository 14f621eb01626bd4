//! What the shell says only at a terminal: the welcome, the prompts of guided play, and `resume`.

messages! {
    welcome() {
        pt: "tabuleiro: digite jogar para um jogo guiado, ou ajuda para ver os comandos.",
        en: "tabuleiro: type play for a guided game, or help for the commands.",
    }
    welcome_to_resume() {
        pt: "Há um jogo em andamento: digite continuar para voltar a ele.",
        en: "There is an unfinished game: type resume to go on with it.",
    }
    welcome_to_a_quick_game() {
        pt: "Ou digite jogar rápido para enfrentar o computador agora mesmo.",
        en: "Or type play --quick to take on the computer right now.",
    }
    game_kept() {
        pt: "O jogo ficou guardado: `tabuleiro continuar` volta a ele.",
        en: "The game is kept: `tabuleiro resume` goes on with it.",
    }
    game_not_kept(cause) {
        pt: "O jogo não ficou guardado como está agora: {cause}",
        en: "The game could not be kept as it stands now: {cause}",
    }
    not_utf8() {
        pt: "o terminal enviou bytes que não são UTF-8; digite a linha de novo",
        en: "the terminal sent bytes that are not UTF-8; type the line again",
    }
    cannot_keep(cause) {
        pt: "aviso: o jogo continua, mas o histórico e `continuar` podem perdê-lo: {cause}",
        en: "warning: play goes on, but history and `resume` may miss it: {cause}",
    }

    // Guided play.

    during_the_game() {
        pt: "Durante o jogo, você pode digitar regras, desfazer, histórico, ajuda ou sair.",
        en: "During the game you can type rules, undo, log, help or end.",
    }
    screen_too_small(columns, rows) {
        pt: "O tabuleiro precisa de uma tela de {columns}×{rows}.",
        en: "The board needs a screen of {columns}×{rows}.",
    }
    board_too_long() {
        pt: "Este jogo não cabe em tela nenhuma; `tabuleiro` mostra onde estão as peças.",
        en: "This game fits no screen; `board` shows where the pieces are.",
    }
    seats_move_up() {
        pt: "Os lugares giram: quem era player2 agora é player1, e começa.",
        en: "The seats move up: whoever was player2 is now player1, and starts.",
    }
    score(wins) {
        pt: "Placar: {wins}",
        en: "Score: {wins}",
    }

    /// Stands in the place of the prompt while the computer moves.
    turn(round, who) {
        pt: "Rodada {round}, vez de {who}",
        en: "Round {round}, turn of {who}",
    }
    type_a_number(options) {
        pt: "Digite o número de quem volta: {options}.",
        en: "Type the number of who goes back: {options}.",
    }

    // The prompts of guided play. A `$` follows each.

    roll(round, who) {
        pt: "Rodada {round}, vez de {who}: aperte Enter para jogar",
        en: "Round {round}, {who}: press Enter to roll",
    }
    draw(round, who) {
        pt: "Rodada {round}, vez de {who}: aperte Enter para tirar a carta",
        en: "Round {round}, {who}: press Enter to draw the card",
    }
    choose(who, numbers) {
        pt: "{who}, quem volta ao início? ({numbers})",
        en: "{who}, who goes back to the start? ({numbers})",
    }

    // `resume`.

    nothing_to_resume() {
        pt: "não há outro jogo em andamento; `jogar` começa um",
        en: "there is no other unfinished game; `play` starts one",
    }
    past_the_list(count) {
        pt: "a lista só vai até {count}; `continuar lista` mostra os jogos",
        en: "the list only goes up to {count}; `resume list` shows the games",
    }
    cannot_resume(cause) {
        pt: "esse jogo não pôde ser lido: {cause}. `continuar lista` mostra os outros",
        en: "that game cannot be read: {cause}. `resume list` shows the others",
    }
    more_games(count) {
        pt: "Há mais {count} jogo em andamento: veja em `continuar lista`."
          | "Há mais {count} jogos em andamento: veja em `continuar lista`.",
        en: "{count} more unfinished game: see `resume list`."
          | "{count} more unfinished games: see `resume list`.",
    }
    listed_game(players, squares, round) {
        pt: "{players} ({squares} casas, rodada {round})",
        en: "{players} ({squares} squares, round {round})",
    }
    unreadable_game(cause) {
        pt: "ilegível: {cause}",
        en: "unreadable: {cause}",
    }
    how_to_resume() {
        pt: "`continuar N` volta ao jogo de número N.",
        en: "`resume N` brings back game number N.",
    }

    // When a game in the list was last played.

    just_now() {
        pt: "agora há pouco",
        en: "just now",
    }
    minutes_ago(count) {
        pt: "há {count} minuto" | "há {count} minutos",
        en: "{count} minute ago" | "{count} minutes ago",
    }
    hours_ago(count) {
        pt: "há {count} hora" | "há {count} horas",
        en: "{count} hour ago" | "{count} hours ago",
    }
    days_ago(count) {
        pt: "há {count} dia" | "há {count} dias",
        en: "{count} day ago" | "{count} days ago",
    }
}
