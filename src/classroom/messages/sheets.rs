//! What `grade` writes: its table, its notes and the feedback.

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
    program() {
        pt: "programa",
        en: "program",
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
        pt: "(sem teste: {ids})",
        en: "(untested: {ids})",
    }
    held_among_them(count) {
        pt: " {count} retida." | " {count} retidas.",
        en: " {count} held." | " {count} held.",
    }
    marked(marked, all) {
        pt: "{marked} de {all} com nota.",
        en: "{marked} of {all} marked.",
    }
    broken_most() {
        pt: "Regras mais violadas:",
        en: "Rules broken most:",
    }

    // Why a figure is held.

    lacks_design() {
        pt: "falta o projeto das classes",
        en: "the design is missing",
    }
    better_program(other) {
        pt: "--pick deixou de lado {other}, que cumpre outras regras e pode ser o programa de verdade",
        en: "--pick passed over {other}, which keeps other rules and may be the real program",
    }
    stopped(cause) {
        pt: "o programa parou, talvez por causa desta máquina: {cause}",
        en: "the program stopped, perhaps because of this machine: {cause}",
    }
    other_program(file, failure) {
        pt: "{file} pode ser o programa de verdade, e não compilou ou não começou: {failure}",
        en: "{file} may be the real program, and did not build or start: {failure}",
    }
    zero() {
        pt: "nota zero",
        en: "the grade is zero",
    }
    zero_because(note) {
        pt: "nota zero: {note}",
        en: "the grade is zero: {note}",
    }
    is_unsteady() {
        pt: "instável: o mesmo jogo teve duas respostas diferentes",
        en: "unsteady: the same game got two different answers",
    }
    is_a_draft() {
        pt: "é um rascunho, segundo o Moodle",
        en: "a draft, as Moodle says",
    }
    is_late(status) {
        pt: "entregue com atraso, segundo o Moodle: {status}",
        en: "late, as Moodle says: {status}",
    }

    // Notes for the teacher.

    not_confined_by_choice() {
        pt: "com --build ou `-- PROGRAMA`, o código dos alunos não é isolado: ele pode ler e alterar \
             os seus arquivos, usar a rede e enviar sinais aos seus processos",
        en: "with --build or `-- PROGRAM`, students' code is not confined: it can read and change \
             your files, use the network and send signals to your processes",
    }
    not_confined_here(gaps) {
        pt: "neste sistema, o código dos alunos não fica totalmente isolado: ele pode {gaps}",
        en: "on this system, students' code is not fully confined: it can {gaps}",
    }
    taken_as_one_student(name) {
        pt: "nenhum arquivo de {name} joga sozinho, e por isso a pasta foi tomada como um só aluno",
        en: "no file of {name} plays by itself, so that folder was taken as one student's",
    }
    worksheet_beside(old, new) {
        pt: "{old} foi editada ou não é nossa, e ficou como estava; a nova planilha está em {new}",
        en: "{old} was edited or is not ours, and has been kept; the new worksheet is in {new}",
    }
    passed_over(number, names) {
        pt: "arquivos e pastas que não são entrega de ninguém: {number} ({names})",
        en: "files and folders that are nobody's submission: {number} ({names})",
    }
    interrupted(done, all) {
        pt: "interrompido depois de {done} de {all} alunos",
        en: "stopped after {done} of {all} students",
    }
    rows_so_far(file) {
        pt: "as linhas prontas estão em {file}",
        en: "the rows so far are in {file}",
    }
    feedback_so_far(file) {
        pt: "o feedback que ficou pronto está em {file}",
        en: "the feedback so far is in {file}",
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
    more_failures(count) {
        pt: "Mais {count} caso falhou." | "Mais {count} casos falharam.",
        en: "{count} more case failed." | "{count} more cases failed.",
    }
    parts_of_the_grade(program, design) {
        pt: "O programa tirou {program}, e o professor deu {design} ao projeto das classes.",
        en: "The program earned {program}, and the teacher gave {design} for the design.",
    }
    given_by_the_teacher() {
        pt: "Esta nota foi dada pelo professor, no lugar da nota dos testes.",
        en: "The teacher gave this grade, in the place of the one from the tests.",
    }
    provisional_grade(grade, scale) {
        pt: "Nota provisória, que o professor ainda vai conferir: {grade} de {scale}.",
        en: "Provisional grade, which the teacher has yet to look at: {grade} of {scale}.",
    }
    teachers_comment() {
        pt: "Comentário do professor:",
        en: "The teacher's comment:",
    }

    // What is marked by.

    exercise_from(file) {
        pt: "o exercício é o de {file}",
        en: "the exercise is that of {file}",
    }
    exercise_in_class() {
        pt: "fica entre as entregas, e nenhuma entrega decide como é corrigida; use a sua própria \
             cópia",
        en: "it lies among the submissions, and no submission says how it is marked; use your own \
             copy",
    }
}
