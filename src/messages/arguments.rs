//! What `--help` prints.

messages! {
    about() {
        pt: "Dois jogos de tabuleiro com dados: jogue, corrija os programas de uma turma e veja \
             quem ganha.\n\n\
             Sem um comando, abre o prompt ou executa as linhas que chegam por um pipe.",
        en: "Two dice board games: play them, mark a class's programs, and ask who wins from \
             here.\n\n\
             Without a command, it opens the prompt, or runs the commands that come on a pipe.",
    }

    // Headings.

    usage_heading() {
        pt: "Uso",
        en: "Usage",
    }
    commands_heading() {
        pt: "Comandos",
        en: "Commands",
    }
    arguments_heading() {
        pt: "Argumentos",
        en: "Arguments",
    }
    options_heading() {
        pt: "Opções",
        en: "Options",
    }

    // What stands for a value.

    options_value() {
        pt: "OPÇÕES",
        en: "OPTIONS",
    }
    command_value() {
        pt: "COMANDO",
        en: "COMMAND",
    }
    file_value() {
        pt: "ARQUIVO",
        en: "FILE",
    }
    track_value() {
        pt: "TRILHA",
        en: "TRACK",
    }
    script_value() {
        pt: "ROTEIRO",
        en: "SCRIPT",
    }
    name_value() {
        pt: "NOME",
        en: "NAME",
    }
    players_value() {
        pt: "JOGADORES",
        en: "PLAYERS",
    }
    seconds_value() {
        pt: "SEGUNDOS",
        en: "SECONDS",
    }
    program_value() {
        pt: "PROGRAMA",
        en: "PROGRAM",
    }

    // The flags of several commands.

    strict() {
        pt: "Interrompe o roteiro no primeiro comando recusado, e sai com código 1",
        en: "Stop a script at its first refused command, and exit with 1",
    }
    edition() {
        pt: "A edição do jogo das armadilhas",
        en: "The edition of the trap game",
    }
    track() {
        pt: "A trilha das corridas: clássica, cobras ou um arquivo",
        en: "The track of races: classic, snakes or a file",
    }
    seed() {
        pt: "Fixa os sorteios: a mesma semente dá sempre o mesmo resultado",
        en: "Fix chance: one seed always gives one result",
    }
    lang() {
        pt: "O idioma da narração e das mensagens",
        en: "The language of narration and messages",
    }
    no_pause() {
        pt: "No jogo guiado, não pausa antes das jogadas do computador",
        en: "In guided play, do not pause before the computer's moves",
    }
    help() {
        pt: "Mostra esta ajuda",
        en: "Print help",
    }
    help_command() {
        pt: "Mostra esta ajuda, ou a de um comando",
        en: "Print this help, or that of a command",
    }
    version() {
        pt: "Mostra a versão",
        en: "Print the version",
    }
    json() {
        pt: "Imprime uma linha de JSON",
        en: "Print one line of JSON",
    }

    // The program to test.

    exact() {
        pt: "Compara como o tko: espaços e linhas em branco contam",
        en: "Compare as tko does: spaces and blank lines count",
    }
    timeout() {
        pt: "Quanto o programa pode ficar sem responder; o padrão é 10",
        en: "How long the program may go without answering; the default is 10",
    }
    program() {
        pt: "O programa a testar e seus argumentos, como em `-- java Solver`",
        en: "The program to test and its arguments, as in `-- java Solver`",
    }

    // Each command, and then its own arguments.

    play() {
        pt: "Começa um jogo guiado (ou: jogar)",
        en: "Start a guided game",
    }
    play_names() {
        pt: "Sem perguntas: uma corrida destas pessoas",
        en: "Ask nothing: a race of these people",
    }
    play_quick() {
        pt: "Sem perguntas: você contra o computador, com 2 a 6 jogadores; o padrão é 2",
        en: "Ask nothing: you against the computer, with 2 to 6 players; the default is 2",
    }
    resume() {
        pt: "Retoma um jogo em andamento (ou: continuar)",
        en: "Go on with an unfinished game",
    }
    resume_which() {
        pt: "Lista os jogos, ou escolhe um da lista",
        en: "List the games, or take one from the list",
    }
    run() {
        pt: "Executa um roteiro de comandos",
        en: "Run a script of commands",
    }
    run_file() {
        pt: "O roteiro, ou - para a entrada padrão",
        en: "The script, or - for the standard input",
    }
    run_strict() {
        pt: "Interrompe no primeiro comando recusado, e sai com código 1",
        en: "Stop at the first refused command, and exit with 1",
    }
    replay() {
        pt: "Executa transcrições como testes, contra as regras ou contra um programa",
        en: "Replay transcripts as tests, against the rules or against a program",
    }
    replay_files() {
        pt: "Transcrições (simples, Markdown, .toml, .tio, .vpl, .in com .sol) ou pastas",
        en: "Transcripts (plain, Markdown, .toml, .tio, .vpl, .in with .sol), or folders",
    }
    replay_case() {
        pt: "Relata só os casos com este texto no nome",
        en: "Report only the cases with this text in their name",
    }
    text_value() {
        pt: "TEXTO",
        en: "TEXT",
    }
    replay_update() {
        pt: "Escreve as respostas das regras nas transcrições simples e em Markdown",
        en: "Write the answers of the rules into plain and Markdown transcripts",
    }
    simulate() {
        pt: "Simula muitos jogos a partir de um roteiro ou de um jogo salvo (ou: simular)",
        en: "Play many games from where a script or a save ends",
    }
    simulate_script() {
        pt: "Um roteiro ou um jogo salvo, ou - para a entrada padrão",
        en: "A script or a save, or - for the standard input",
    }
    simulate_games() {
        pt: "Quantos jogos; o padrão é um milhão",
        en: "How many games to play; the default is a million",
    }
    simulate_threads() {
        pt: "Quantas threads; o padrão é uma por núcleo",
        en: "How many threads to use; the default is one for each core",
    }
    simulate_csv() {
        pt: "Imprime uma linha de CSV por jogador",
        en: "Print a CSV row for each player",
    }
    completions() {
        pt: "Imprime o script com que o seu shell completa estes comandos",
        en: "Print the script with which your shell completes these commands",
    }
    completions_shell() {
        pt: "bash, zsh, fish, powershell ou elvish",
        en: "bash, zsh, fish, powershell or elvish",
    }
}
