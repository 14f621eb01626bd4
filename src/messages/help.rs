//! What `help` prints at the prompt.
//!
//! Each command has its values, a summary for the list, and perhaps details for `help COMMAND`.

messages! {
    // The groups of the list.

    start_group() {
        pt: "Começar",
        en: "Start",
    }
    move_group() {
        pt: "Jogar",
        en: "Move",
    }
    look_group() {
        pt: "Ver",
        en: "Look",
    }
    predict_group() {
        pt: "Prever",
        en: "Predict",
    }
    keep_group() {
        pt: "Guardar",
        en: "Keep",
    }
    other_group() {
        pt: "Outros",
        en: "Other",
    }
    /// The first line of `help COMMAND`. In Portuguese it adds the English name, which also works.
    heading(form, english_name, summary) {
        pt: "`{form}` ou `{english_name}`: {summary}",
        en: "`{form}`: {summary}",
    }

    // Starting.

    play_values() {
        pt: "[NOME...|rápido [N]]",
        en: "[NAME...|--quick [N]]",
    }
    /// The value of `play` that skips the questions.
    quick_word() {
        pt: "rápido",
        en: "--quick",
    }
    play() {
        pt: "começa um jogo guiado",
        en: "start a guided game",
    }
    play_details() {
        pt: "`jogar` pergunta qual é o jogo e quem joga. Daí em diante, basta apertar Enter.\n\
             `jogar Mãe João Bia` começa na hora uma corrida dessas pessoas. Se um nome tem \
             espaços, separe os nomes com vírgulas.\n\
             `jogar rápido` põe você contra o computador, com 2 a 6 jogadores.",
        en: "`play` asks which game and who plays. From then on Enter does what is due.\n\
             `play Mãe João Bia` starts a race of those people at once. If a name has spaces, put \
             commas between the names.\n\
             `play --quick` has you race against the computer, with 2 to 6 players.",
    }
    init_values() {
        pt: "N CASAS|COR[:TIPO]...",
        en: "P S|COLOUR[:KIND]...",
    }
    init() {
        pt: "começa um jogo",
        en: "start a game",
    }
    init_details(colours, kinds, what_they_roll) {
        pt: "`iniciar 2 10` começa o jogo das armadilhas, com 2 jogadores e 10 casas.\n\
             `iniciar azul:sortudo verde` começa uma corrida, com até 6 cores. Na trilha clássica, \
             tem de haver dois tipos diferentes. O tipo que faltar é sorteado.\n\
             Cores: {colours}.\n\
             Tipos: {kinds}. {what_they_roll}",
        en: "`init 2 10` starts the trap game, with 2 players and 10 squares.\n\
             `init azul:sortudo verde` starts a race, with up to 6 colours. The classic track \
             needs two different kinds. Chance deals the kinds that you leave out.\n\
             Colours: {colours}.\n\
             Kinds: {kinds}. English names work too. {what_they_roll}",
    }
    edition_values() {
        pt: "original|2026",
        en: "original|2026",
    }
    edition() {
        pt: "escolhe as regras",
        en: "pick the rules",
    }
    edition_details() {
        pt: "Vale para os próximos jogos das armadilhas. Na edição 2026, parar na última casa já \
             ganha.",
        en: "It holds for later trap games. In the 2026 edition, stopping on the last square wins.",
    }
    track_values() {
        pt: "[NOME]",
        en: "[NAME]",
    }
    /// The names of the built-in tracks.
    classic_word() {
        pt: "clássica",
        en: "classic",
    }
    snakes_word() {
        pt: "cobras",
        en: "snakes",
    }
    track() {
        pt: "escolhe a trilha",
        en: "pick a track",
    }
    track_details() {
        pt: "`trilha clássica`, `trilha cobras` ou `trilha ARQUIVO` vale para as próximas \
             corridas. `trilha` mostra a trilha atual como um arquivo para editar, e `trilha \
             CHAVE = VALOR` muda uma linha dele, como em `trilha magic = []`.",
        en: "`track classic`, `track snakes` or `track FILE` holds for later races. `track` \
             prints the present one as a file to start from, and `track KEY = VALUE` changes one \
             line of it, as in `track magic = []`.",
    }
    name_values() {
        pt: "JOGADOR NOME",
        en: "PLAYER NAME",
    }
    name() {
        pt: "dá nome a um jogador",
        en: "name a seat",
    }
    name_details() {
        pt: "`nome azul Bia` ou `nome player1 Bia`. Sem o nome, ele é apagado.",
        en: "`name azul Bia` or `name player1 Bia`. Without a name, the seat loses it.",
    }
    bot_values() {
        pt: "JOGADOR [off]",
        en: "PLAYER [off]",
    }
    bot() {
        pt: "o computador assume o lugar",
        en: "hand a seat to the computer",
    }
    bot_details() {
        pt: "`robô verde` ou `robô 2`; `robô verde off` devolve o lugar. O computador manda de \
             volta o adversário mais adiantado.",
        en: "`bot verde` or `bot 2`; `bot verde off` takes the seat back. The computer sends back \
             the opponent who is furthest ahead.",
    }

    // Moving.

    roll_values() {
        pt: "[DADO [DADO]]",
        en: "[DIE [DIE]]",
    }
    roll() {
        pt: "joga os dados de quem está na vez",
        en: "roll for the player to move",
    }
    roll_details() {
        pt: "Digite os dados (`rolar 7` com um, `rolar 3 4` com dois) ou deixe por conta da sorte.",
        en: "Type the dice (`roll 7` for one, `roll 3 4` for two) or leave them to chance.",
    }
    add_trap_values() {
        pt: "[CASA]",
        en: "[SQUARE]",
    }
    add_trap() {
        pt: "põe uma armadilha",
        en: "put a trap on the track",
    }
    add_trap_details() {
        pt: "Na edição original são três. Sem a casa, ela é sorteada.",
        en: "The original edition takes three. Without a square, chance picks one.",
    }
    draw_values() {
        pt: "[TIPO]",
        en: "[KIND]",
    }
    draw() {
        pt: "tira a carta surpresa",
        en: "take the surprise card",
    }
    draw_details() {
        pt: "É a jogada de quem para na casa surpresa. Sem o tipo, um dos outros é sorteado.",
        en: "Due on a surprise square. Without a kind, chance picks one of the others.",
    }
    choose_values() {
        pt: "COR",
        en: "COLOUR",
    }
    choose() {
        pt: "manda alguém ao início",
        en: "send a player back to the start",
    }
    choose_details() {
        pt: "É a jogada de quem para em uma casa que manda alguém ao início. Aceita também o \
             nome ou o número da peça.",
        en: "Due on the squares that send somebody back. A name or a piece's number works too.",
    }
    goto_values() {
        pt: "CASA",
        en: "SQUARE",
    }
    goto() {
        pt: "testa uma casa",
        en: "try a square",
    }
    goto_details() {
        pt: "Numa corrida: joga como se os dados tivessem levado a essa casa.",
        en: "In a race: plays as if the dice had ended on that square.",
    }
    auto() {
        pt: "joga até o fim",
        en: "play the game out",
    }
    count_values() {
        pt: "[N]",
        en: "[N]",
    }
    undo() {
        pt: "desfaz jogadas",
        en: "take moves back",
    }
    undo_details() {
        pt: "As jogadas do computador voltam junto. Rolar de novo dá os mesmos dados.",
        en: "The computer's replies go with your move. Rolling again gives the same dice.",
    }
    redo() {
        pt: "refaz",
        en: "make them again",
    }

    // Looking and predicting.

    show() {
        pt: "posições",
        en: "positions",
    }
    board() {
        pt: "desenha o tabuleiro",
        en: "draw the board",
    }
    rules() {
        pt: "explica o jogo",
        en: "explain the game",
    }
    log() {
        pt: "lista as jogadas",
        en: "list the moves",
    }
    odds_values() {
        pt: "[casas|história]",
        en: "[squares|story]",
    }
    squares_word() {
        pt: "casas",
        en: "squares",
    }
    story_word() {
        pt: "história",
        en: "story",
    }
    odds() {
        pt: "quem ganha",
        en: "who wins",
    }
    odds_details() {
        pt: "Exatas nas armadilhas e com até dois jogadores; nos outros casos, estimadas. \
             `chances casas` diz como seriam se cada casa especial fosse comum, e `chances \
             história`, como foram após cada jogada. --json dá a resposta em JSON.",
        en: "Exact for the trap game and for up to two players; otherwise an estimate. `odds \
             squares` tells what they would be if each special square were plain, and `odds \
             story` what they were after each roll. --json gives the answer as JSON.",
    }
    hint() {
        pt: "quem mandar de volta",
        en: "whom to send back",
    }
    simulate_values() {
        pt: "[JOGOS]",
        en: "[GAMES]",
    }
    simulate() {
        pt: "joga muitos jogos a partir daqui",
        en: "play many games from here",
    }
    simulate_details() {
        pt: "O padrão é um milhão. No terminal, Ctrl-C interrompe e mostra o resultado parcial.",
        en: "The default is a million. At a terminal, Ctrl-C stops with the results so far.",
    }

    // Keeping.

    file_values() {
        pt: "ARQUIVO",
        en: "FILE",
    }
    save() {
        pt: "salva o jogo",
        en: "keep the game",
    }
    save_details() {
        pt: "Substitui um jogo salvo, mas nenhum outro arquivo.",
        en: "It replaces an earlier save, but no other file.",
    }
    load() {
        pt: "carrega",
        en: "bring it back",
    }
    resume_values() {
        pt: "[lista|N]",
        en: "[list|N]",
    }
    /// The value of `resume` that lists the games.
    list_word() {
        pt: "lista",
        en: "list",
    }
    resume() {
        pt: "retoma um jogo em andamento",
        en: "bring back an unfinished game",
    }
    resume_details() {
        pt: "No terminal, cada jogada é guardada na hora. `continuar lista` mostra os jogos, e \
             `continuar 3` volta ao terceiro.",
        en: "At a terminal every move is kept as it is made. `resume list` shows the games, and \
             `resume 3` takes the third.",
    }
    export() {
        pt: "grava o jogo como transcrição",
        en: "write the game as a transcript",
    }
    export_details() {
        pt: "Grava as jogadas, cada `mostrar` e cada jogada recusada pelas regras. Se o arquivo \
             já é uma transcrição simples, o caso é acrescentado a ela.",
        en: "It writes the moves, each `show` and each move that the rules refused. If the file \
             is a plain transcript already, the case is added to it.",
    }
    replay_values() {
        pt: "[ARQUIVO] [--case TEXTO]",
        en: "[FILE] [--case TEXT]",
    }
    replay() {
        pt: "testa uma transcrição (replay)",
        en: "run a transcript as a test",
    }
    replay_details() {
        pt: "Se tudo passa, o seu jogo fica como está. Se um caso falha, você fica no jogo dele, \
             logo antes do comando que falhou. Sem arquivo, repete o último. Com --case, só \
             contam os casos com esse texto no nome. Você também pode colar uma transcrição aqui.",
        en: "If all passes, your game stays as it is. If a case fails, you are left in its game, \
             just before the command that failed. Without a file, it repeats the last one. With \
             --case, only the cases with that text in their name count. You can also paste a \
             transcript here.",
    }

    // The others.

    seed_values() {
        pt: "N",
        en: "N",
    }
    seed() {
        pt: "fixa os sorteios",
        en: "fix chance",
    }
    seed_details(most) {
        pt: "Um número de 0 a {most}. A mesma semente dá sempre o mesmo jogo.",
        en: "Any number from 0 to {most}. One seed always gives one game.",
    }
    lang_values() {
        pt: "pt|en",
        en: "en|pt",
    }
    lang() {
        pt: "muda o idioma",
        en: "set the language",
    }
    help_values() {
        pt: "[COMANDO]",
        en: "[COMMAND]",
    }
    help() {
        pt: "explica",
        en: "explain",
    }
    clear() {
        pt: "limpa a tela",
        en: "clear the screen",
    }
    end() {
        pt: "sai",
        en: "leave",
    }
    end_details() {
        pt: "fim, quit, exit e Ctrl-D também encerram.",
        en: "So do quit, exit and Ctrl-D.",
    }
}
