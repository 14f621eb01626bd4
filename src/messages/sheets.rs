//! What `grade` writes: its table, its notes, the feedback, and what is wrong with a worksheet.

messages! {
    // The headings of the table.

    student() {
        pt: "aluno",
        en: "student",
    }
    verdict() {
        pt: "veredito",
        en: "verdict",
    }
    score() {
        pt: "regras",
        en: "score",
    }
    cases() {
        pt: "casos",
        en: "cases",
    }
    grade() {
        pt: "nota",
        en: "grade",
    }
    broken_rules() {
        pt: "regras violadas",
        en: "broken rules",
    }
    remark() {
        pt: "observação",
        en: "note",
    }

    // The rest of the table.

    untested(ids) {
        pt: "(sem testar: {ids})",
        en: "(untested: {ids})",
    }
    marked(marked, all) {
        pt: "{marked} de {all} com nota.",
        en: "{marked} of {all} marked.",
    }
    broken_most() {
        pt: "Regras mais violadas:",
        en: "Rules broken most:",
    }

    // Notes for the teacher.

    passed_over(number, names) {
        pt: "arquivos que não são entrega de ninguém: {number} ({names})",
        en: "files that are nobody's submission: {number} ({names})",
    }
    unmarked(number) {
        pt: "alunos sem nota: {number}",
        en: "students without a mark: {number}",
    }
    interrupted(done, all) {
        pt: "interrompido depois de {done} de {all} alunos",
        en: "stopped after {done} of {all} students",
    }
    rows_so_far(file) {
        pt: "as linhas prontas estão em {file}",
        en: "the rows so far are in {file}",
    }
    written_beside(file) {
        pt: "o arquivo que já existia foi mantido, e o novo feedback está em {file}",
        en: "the file that was there has been kept, and the new feedback is in {file}",
    }
    not_from_moodle(number) {
        pt: "entregas sem número do Moodle, cujo feedback ele não vai aceitar: {number}",
        en: "submissions without a number from Moodle, whose feedback it will not take: {number}",
    }

    // The feedback.

    teachers_cases(report) {
        pt: "Os casos do professor:\n{report}",
        en: "The teacher's cases:\n{report}",
    }
    cases_feedback(program, report, grade, scale) {
        pt: "Programa: {program}\n\
             {report}\n\
             Nota: {grade} de {scale}.",
        en: "Program: {program}\n\
             {report}\n\
             Grade: {grade} of {scale}.",
    }
    more_failures(count) {
        pt: "Mais {count} caso falhou." | "Mais {count} casos falharam.",
        en: "{count} more case failed." | "{count} more cases failed.",
    }

    // A file that is no worksheet.

    missing_column(names) {
        pt: "não é uma planilha de avaliação do Moodle: falta a coluna {names}",
        en: "not a grading worksheet of Moodle's: the column {names} is missing",
    }
    not_csv() {
        pt: "não é um CSV; salve a planilha como CSV em UTF-8",
        en: "not a CSV; save the spreadsheet as CSV in UTF-8",
    }
    no_rows() {
        pt: "a planilha não tem nenhum participante",
        en: "the worksheet has no participant",
    }
    wrong_length(cells, headings) {
        pt: "a linha tem {cells} células, e o cabeçalho só {headings}",
        en: "the line has {cells} cells, and the headings only {headings}",
    }
    bad_identifier(cell) {
        pt: "o identificador {cell} não termina em um número, como `Participante123`",
        en: "the identifier {cell} does not end in a number, as `Participant 123` does",
    }
    bad_maximum(cell) {
        pt: "a nota máxima {cell} não é um número acima de 0",
        en: "the maximum grade {cell} is not a number above 0",
    }

    // The students whose grade was not filled in.

    has_a_grade(name, grade) {
        pt: "{name} já tem nota na planilha ({grade}), e ela foi mantida",
        en: "{name} has a grade in the worksheet already ({grade}), which was kept",
    }
    no_submission(name) {
        pt: "{name} está na planilha, mas não tem entrega corrigida",
        en: "{name} is in the worksheet, but has no submission that was marked",
    }
    several_submissions(name) {
        pt: "{name} tem mais de uma entrega, e ficou sem nota",
        en: "{name} has more than one submission, and was left without a grade",
    }
    has_no_score(name) {
        pt: "{name} ficou sem nota, porque a entrega não pôde ser corrigida",
        en: "{name} was left without a grade, since the submission could not be marked",
    }
    not_in_worksheet(name) {
        pt: "{name} tem entrega, mas não está na planilha",
        en: "{name} has a submission, but is not in the worksheet",
    }
}
