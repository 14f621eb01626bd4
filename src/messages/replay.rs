//! The report of `replay`.

messages! {
    /// These three start the line of a case, and have four characters each.
    passed_mark() {
        pt: "ok  ",
        en: "ok  ",
    }
    failed_mark() {
        pt: "ERRO",
        en: "FAIL",
    }
    unchecked_mark() {
        pt: "--  ",
        en: "--  ",
    }
    numbered_case(number) {
        pt: "caso {number}",
        en: "case {number}",
    }
    case_on_line(number) {
        pt: "linha {number}",
        en: "line {number}",
    }
    has_no_output() {
        pt: "(executado, mas sem saída para comparar)",
        en: "(run, but it has no output to compare with)",
    }
    not_reached() {
        pt: "não foi alcançado",
        en: "not reached",
    }
    unsteady() {
        pt: "o programa é instável: executado de novo, respondeu outra coisa",
        en: "the program is unsteady: run again, it gave other answers",
    }
    passes_under(edition) {
        pt: "todos os casos passam na edição {edition}; use --edition {edition}",
        en: "every case passes under the {edition} edition; use --edition {edition}",
    }
    editions_differ(of_file, of_program) {
        pt: "o arquivo segue a edição {of_file}, e o programa, a edição {of_program}",
        en: "the file follows the {of_file} edition, and the program the {of_program} edition",
    }
    only_spaces_differ(place) {
        pt: "{place}: só mudam espaços ou linhas em branco, o que passa aqui, mas não no tko; \
             --exact compara como ele",
        en: "{place}: only spaces or blank lines differ, which passes here but not in tko; \
             --exact compares as tko does",
    }

    // A transcript that is pasted or piped. Each of these follows `fail:`.

    other_line(expected, printed) {
        pt: "esperava `{expected}`, mas veio `{printed}`",
        en: "expected `{expected}`, but got `{printed}`",
    }
    not_printed(expected) {
        pt: "esperava `{expected}`, mas não veio mais nada",
        en: "expected `{expected}`, but got nothing more",
    }
    left_out(printed) {
        pt: "não esperava mais nada, mas veio `{printed}`",
        en: "expected nothing more, but got `{printed}`",
    }

    /// These stand in the place of a file's name.
    paste() {
        pt: "colagem",
        en: "paste",
    }
    standard_input() {
        pt: "entrada",
        en: "stdin",
    }

    // `replay` at the prompt.

    nothing_to_repeat() {
        pt: "ainda não há o que repetir; use `conferir ARQUIVO`",
        en: "there is no replay to repeat yet; use `replay FILE`",
    }
    before_the_failure(command, place) {
        pt: "Você está no jogo desse caso, logo antes de {command} ({place}).",
        en: "You are in that case's game, just before {command} ({place}).",
    }
    earlier_game_kept() {
        pt: "`continuar` volta ao jogo anterior.",
        en: "`resume` brings back your earlier game.",
    }
    no_game_before_the_failure(command, place) {
        pt: "Antes de {command} ({place}) não havia jogo, e por isso nada mudou aqui.",
        en: "There was no game before {command} ({place}), so nothing has changed here.",
    }

    // The totals.

    passed(count) {
        pt: "{count} passou" | "{count} passaram",
        en: "{count} passed" | "{count} passed",
    }
    failed(count) {
        pt: "{count} falhou" | "{count} falharam",
        en: "{count} failed" | "{count} failed",
    }
    unchecked(count) {
        pt: "{count} sem saída para comparar",
        en: "{count} with no output to compare",
    }
    refused(count) {
        pt: "{count} recusado" | "{count} recusados",
        en: "{count} refused" | "{count} refused",
    }
    cut_short(totals) {
        pt: "Interrompido por Ctrl-C antes do fim: até ali, {totals}",
        en: "Cut short by Ctrl-C before the end: so far {totals}",
    }
    no_such_case(text) {
        pt: "nenhum caso tem {text} no nome",
        en: "no case has {text} in its name",
    }
    passed_over(count) {
        pt: "{count} outro arquivo ignorado" | "{count} outros arquivos ignorados",
        en: "{count} other file passed over" | "{count} other files passed over",
    }
    updated(file, count) {
        pt: "{file}: respostas atualizadas: {count}",
        en: "{file}: {count} updated",
    }
    /// After a replay of a report of `check` that names no program.
    only_against_the_rules() {
        pt: "Este relatório foi executado só contra as regras, e nenhum programa foi testado. \
             Para testar o seu, acrescente --solver e o código-fonte.",
        en: "This report was only run against the rules, and no program was tested. To test \
             yours, add --solver and its source.",
    }

    // A case of VPL's that is neither passed nor failed.

    not_as_vpl(place, way) {
        pt: "{place}: a saída difere, mas o VPL a compararia {way}, o que não fazemos; ponha o \
             texto exato entre aspas",
        en: "{place}: the output differs, but VPL would compare it {way}, which we do not; put \
             the exact text in quotes",
    }
    as_a_pattern() {
        pt: "como expressão regular",
        en: "as a regular expression",
    }
    by_its_ending() {
        pt: "só pelo final (`*`)",
        en: "by its ending alone (`*`)",
    }
    as_unquoted() {
        pt: "como palavras ou números sem aspas",
        en: "as unquoted words or numbers",
    }
}
