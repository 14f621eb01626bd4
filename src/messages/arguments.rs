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
    folder_value() {
        pt: "PASTA",
        en: "FOLDER",
    }
    path_value() {
        pt: "CAMINHO",
        en: "PATH",
    }
    class_value() {
        pt: "PASTA_OU_ZIP",
        en: "FOLDER_OR_ZIP",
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
    text_value() {
        pt: "TEXTO",
        en: "TEXT",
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
    game() {
        pt: "O jogo: armadilhas (trap), que é o padrão, ou corrida (race), o padrão com --track",
        en: "The game. The default is trap, or race with --track",
    }
    output() {
        pt: "Grava em um arquivo, em UTF-8, em vez de imprimir",
        en: "Write to a file, in UTF-8, instead of printing",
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
    pick() {
        pt: "Se vários programas jogam, com resultados diferentes, escolhe o que tem isto no \
             caminho",
        en: "If several programs play, with different results, take the one with this in its path",
    }
    build() {
        pt: "Compila uma cópia da pasta com este comando",
        en: "Build a copy of the folder with this command",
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
    replay_update() {
        pt: "Escreve as respostas das regras nas transcrições simples e em Markdown",
        en: "Write the answers of the rules into plain and Markdown transcripts",
    }
    replay_solver() {
        pt: "O código-fonte, ou a pasta, do programa a testar",
        en: "The source file, or the folder, of the program to test",
    }
    check() {
        pt: "Avalia um programa regra por regra e mostra cada erro em poucas linhas",
        en: "Try a program on each rule, and show each mistake in a few lines",
    }
    check_path() {
        pt: "O código-fonte, ou a pasta, do programa. Na pasta de um exercício, pode ser omitido",
        en: "The source file, or the folder, of the program. An exercise's folder needs none",
    }
    check_vpl() {
        pt: "Escreve o relatório e a nota para uma atividade do VPL",
        en: "Write the report and the grade for a VPL activity",
    }
    grade() {
        pt: "Corrige os programas de uma turma (ou: corrigir)",
        en: "Mark the programs of a whole class",
    }
    grade_class() {
        pt: "As entregas, como vêm do Moodle, do VPL ou do GitHub Classroom",
        en: "The submissions, as they come from Moodle, VPL or GitHub Classroom",
    }
    grade_cases() {
        pt: "Acrescenta a nota nestes casos",
        en: "Add the score on these cases",
    }
    grade_cases_only() {
        pt: "Dá a nota só por esses casos, que podem ser de qualquer exercício",
        en: "Grade by those cases alone, which may be of any exercise",
    }
    grade_worksheet() {
        pt: "Preenche esta planilha de avaliação do Moodle, e a grava em -o",
        en: "Fill in this grading worksheet of Moodle's, and write it to -o",
    }
    grade_regrade() {
        pt: "Substitui também as notas que já estão na planilha, e lista cada mudança",
        en: "Also replace the grades that are in the worksheet, and list each change",
    }
    grade_hold() {
        pt: "Retém as notas que você deve conferir; é o padrão",
        en: "Hold the grades that you should look at; this is the default",
    }
    grade_no_hold() {
        pt: "Dá também as notas que seriam retidas",
        en: "Also give the grades that would be held",
    }
    grade_no_sandbox() {
        pt: "Executa o código dos alunos sem isolamento, com as suas permissões",
        en: "Run students' code with your own rights, and do not confine it",
    }
    grade_out() {
        pt: "Grava o feedback de cada aluno nesta pasta ou, para o Moodle, neste .zip",
        en: "Write each student's feedback into this folder or, for Moodle, this .zip",
    }
    grade_json() {
        pt: "Imprime uma linha de JSON por aluno",
        en: "Print a line of JSON for each student",
    }
    grade_csv() {
        pt: "Imprime a planilha em CSV",
        en: "Print the sheet as CSV",
    }
    handout() {
        pt: "Prepara o enunciado, os testes e um código inicial (ou: enunciado)",
        en: "Prepare an exercise: its statement, its tests and a starter",
    }
    handout_folder() {
        pt: "Uma pasta nova ou vazia, para os arquivos",
        en: "A new or empty folder, for the files",
    }
    handout_starter() {
        pt: "A linguagem do código inicial; o padrão é java",
        en: "The language of the starter; the default is java",
    }
    handout_vpl() {
        pt: "Acrescenta a pasta vpl, com os arquivos de execução de uma atividade do VPL",
        en: "Add a folder vpl, with the execution files of a VPL activity",
    }
    generate() {
        pt: "Escreve casos de teste para todas as regras",
        en: "Write a suite of cases that covers every rule",
    }
    generate_format() {
        pt: "O formato dos casos; o padrão é o da extensão de -o, ou shell",
        en: "How to write the cases; the default follows the extension of -o, or is shell",
    }
    rules() {
        pt: "Explica as regras; com --game, --edition ou --track, imprime o enunciado (ou: regras)",
        en: "Explain the rules; with --game, --edition or --track, print the whole statement",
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

    // The grade.

    scale() {
        pt: "A nota máxima; o padrão é 10",
        en: "The highest grade; the default is 10",
    }
    weights() {
        pt: "O peso de algumas regras, como caught=2,echo=0; as outras pesam 1. design=N reserva esse \
             peso para o professor",
        en: "The weight of some rules, as in caught=2,echo=0; the others weigh 1. design=N keeps that \
             weight for the teacher",
    }
    weights_value() {
        pt: "REGRA=N,...",
        en: "RULE=N,...",
    }
    grade_exercise() {
        pt: "A pasta cujo tabuleiro.toml define o exercício; o padrão é a pasta atual",
        en: "The folder whose tabuleiro.toml defines the exercise; the default is the present one",
    }
}
