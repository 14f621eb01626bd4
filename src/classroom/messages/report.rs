//! The report of `check`, and the file of cases that `generate` writes.

use crate::messages::Quoted;

messages! {
    // The top and the bottom of a report.

    program(source) {
        pt: "Programa: {source}",
        en: "Program: {source}",
    }
    how_to_replay(command) {
        pt: "Para repetir estes jogos: {command}",
        en: "To run these games again: {command}",
    }
    this_file() {
        pt: "ESTE_ARQUIVO",
        en: "THIS_FILE",
    }
    all_right(games, commands, seed) {
        pt: "ok: {games} jogos e {commands} comandos seguem as regras (semente {seed})",
        en: "ok: {games} games and {commands} commands agree with the rules (seed {seed})",
    }
    untried(count) {
        pt: "Outro erro impediu {count} dos testes desta regra."
          | "Outros erros impediram {count} dos testes desta regra.",
        en: "Another mistake hid {count} of its probes."
          | "Other mistakes hid {count} of its probes.",
    }
    score(kept, total, untested) {
        pt: "Resultado: {kept} de {total} regras cumpridas, {untested} sem teste.",
        en: "Score: {kept} of {total} rules kept, {untested} untested.",
    }
    grade(grade, scale) {
        pt: "Nota: {grade} de {scale}.",
        en: "Grade: {grade} of {scale}.",
    }
    written_to(file) {
        pt: "O relatório está em {file}.",
        en: "The report is in {file}.",
    }

    // A mistake.

    rule(sentence) {
        pt: "Regra: {sentence}",
        en: "Rule: {sentence}",
    }
    goes_wrong(number, command) {
        pt: "O programa erra no comando {number}, `{command}`.",
        en: "The program goes wrong at command {number}, `{command}`.",
    }
    /// These three are as wide as each other, so that the lines after them are aligned.
    expected() {
        pt: "esperado",
        en: "expected",
    }
    actual() {
        pt: "obtido  ",
        en: "actual  ",
    }
    again() {
        pt: "de novo ",
        en: "again   ",
    }
    no_such_line() {
        pt: "(nenhuma linha)",
        en: "(no line)",
    }
    last_echo(number, command) {
        pt: "O último comando que ele repetiu foi o de número {number}, `{command}`.",
        en: "The last echo that arrived was that of command {number}, `{command}`.",
    }
    wrong_order() {
        pt: "As linhas estão certas, mas fora de ordem.",
        en: "The lines are right, but their order is wrong.",
    }
    more_lines(count) {
        pt: "(mais {count} linha)" | "(mais {count} linhas)",
        en: "({count} more line)" | "({count} more lines)",
    }
    ends_early() {
        pt: "o programa terminou antes de `end`, sem responder ao comando seguinte",
        en: "the program ended before `end`, and did not answer the next command",
    }
    stopped(cause) {
        pt: "Neste jogo, {cause}.",
        en: "In this game, {cause}.",
    }
    obeys_after_end(line) {
        pt: "O programa continua executando comandos depois de `end`: imprimiu `{line}`.",
        en: "The program goes on obeying commands after `end`: it printed `{line}`.",
    }
    waits_after_end() {
        pt: "Depois de `end`, o programa fica esperando em vez de terminar.",
        en: "After `end`, the program waits instead of ending.",
    }
    bad_exit(status) {
        pt: "Depois de responder a tudo, o programa termina com erro ({status}), o que o tko não \
             aceita.",
        en: "After it has answered everything, the program ends in failure ({status}), which tko \
             minds.",
    }
    is_unsteady() {
        pt: "O programa é instável: ao repetir o mesmo jogo, ele deu outra resposta.",
        en: "The program is unsteady: run again, it gave the same game another answer.",
    }

    // The titles of mistakes that no one probe is about.

    on_the_way() {
        pt: "um erro no meio de um jogo",
        en: "a mistake in mid-game",
    }
    at_the_end() {
        pt: "o que acontece depois de `end`",
        en: "what happens after `end`",
    }
    in_a_random_game() {
        pt: "um jogo com jogadas sorteadas",
        en: "a random game",
    }
    after_other_games() {
        pt: "um jogo que só dá errado se houver outro antes",
        en: "a game that goes wrong only after others",
    }

    // Notes.

    shows_a_menu(line) {
        pt: "O programa parece mostrar um menu ou fazer perguntas: começa com `{line}`, e não \
             responde a nenhum comando. Ele deve ler um comando por linha, sem perguntar nada, e \
             imprimir `$` e o comando antes de cada resposta.",
        en: "The program seems to show a menu or ask questions: it starts with `{line}`, and \
             answers no command. It must read one command a line, without asking anything, and \
             print `$` and the command before each answer.",
    }
    wins_on_last() {
        pt: "Neste programa, quem para na última casa já ganha. Isso foi aceito, porque é a regra \
             da edição 2026, mas no enunciado original é preciso passar da última casa. Se a sua \
             turma segue o original, use --edition original.",
        en: "The program wins by stopping on the last square. That was accepted, as the rule of \
             the 2026 edition, but the original statement asks for more: going past the last \
             square. If your class follows the original, use --edition original.",
    }
    inexact() {
        pt: "A saída tem linhas em branco ou espaços no fim de linhas. Aqui isso não tira ponto, \
             mas o tko não aceita. Use --exact para comparar como ele.",
        en: "It prints trailing spaces or blank lines, which pass here but not in tko; --exact \
             compares as tko does.",
    }
    plays_the_other_game(flag) {
        pt: "Este programa é do outro jogo. Para testá-lo, use `{flag}`.",
        en: "This program plays the other game. To check it, use `{flag}`.",
    }
    no_last_break() {
        pt: "Falta a quebra de linha no fim da saída. Aqui isso não tira ponto, mas o tko não \
             aceita.",
        en: "The output does not end with a line break, which passes here but not in tko.",
    }
    decomposed_accents() {
        pt: "Os acentos saem separados das letras (Unicode decomposto), como quando o texto é \
             copiado de um PDF. Aqui isso não tira ponto, mas o tko não aceita: digite essas \
             palavras de novo.",
        en: "Its accents are characters of their own (decomposed Unicode), as in text copied from \
             a PDF. That passes here but not in tko: type those words again.",
    }
    compiler_warns(line) {
        pt: "O compilador reclama do código. Aqui isso não tira ponto, mas o tko compila com \
             `-Wall -Wextra -Werror` e recusa o programa. A primeira reclamação: {line}",
        en: "The compiler objects to the code. That passes here, but tko builds with `-Wall \
             -Wextra -Werror`, and refuses the program. The first objection: {line}",
    }

    // `generate`.

    both_editions() {
        pt: "Estes casos valem nas duas edições.",
        en: "These cases hold in both editions.",
    }
    design_to_come(points) {
        pt: "O professor ainda vai avaliar o projeto das classes, que vale até {points} além desta \
             nota.",
        en: "The design is still to come: the teacher judges it, and adds up to {points} to this \
             grade.",
    }
}

errors! {
    /// What is wrong with the weights of an exercise.
    SchemeError:

    UnknownRule(name: Quoted, near: &'static str) {
        pt: "{name} não é uma regra deste jogo; a mais parecida é `{near}`",
        en: "{name} is no rule of this game; the nearest is `{near}`",
    }
    Repeated(name: String) {
        pt: "a regra `{name}` aparece duas vezes",
        en: "the rule `{name}` is given twice",
    }
    NoWeight {
        pt: "ao menos uma regra precisa ter peso maior que 0",
        en: "at least one rule must weigh more than 0",
    }
}

variants! {
    /// What came of a program. The last four are for a program that was not run. The English names
    /// are also those in JSON and CSV, and never change.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    Verdict:

    Right {
        pt: "certo",
        en: "right",
    }
    Wrong {
        pt: "errado",
        en: "wrong",
    }
    Unsteady {
        pt: "instável",
        en: "unsteady",
    }
    NoBuild {
        pt: "não compila",
        en: "no-build",
    }
    NotFound {
        pt: "não encontrado",
        en: "not-found",
    }
    Ambiguous {
        pt: "ambíguo",
        en: "ambiguous",
    }
    NotMarked {
        pt: "sem nota",
        en: "not-marked",
    }
}

variants! {
    /// How a rule stands. The English names are also those in JSON, and never change.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    Standing:

    Kept {
        pt: "cumprida",
        en: "kept",
    }
    Broken {
        pt: "violada",
        en: "broken",
    }
    Untested {
        pt: "não testada",
        en: "untested",
    }
}
