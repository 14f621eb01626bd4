//! The help for the classroom's subcommands and flags.

messages! {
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
    text_value() {
        pt: "TEXTO",
        en: "TEXT",
    }
    game() {
        pt: "O jogo: armadilhas (trap), que é o padrão, ou corrida (race), o padrão com --track",
        en: "The game. The default is trap, or race with --track",
    }
    output() {
        pt: "Grava em um arquivo, em UTF-8, em vez de imprimir",
        en: "Write to a file, in UTF-8, instead of printing",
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
    check_exercise() {
        pt: "A pasta cujo tabuleiro.toml define o exercício; o padrão é a do programa",
        en: "The folder whose tabuleiro.toml defines the exercise; the default is the program's",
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
    grade_marks() {
        pt: "Guarda neste CSV o que você acrescenta: pontos do projeto, notas e comentários",
        en: "Keep what you add in this CSV: points for design, grades and comments",
    }
    grade_sources() {
        pt: "Grava nesta pasta os arquivos de cada aluno, descompactados, para você ler",
        en: "Write each student's unpacked files into this folder, for you to read",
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
