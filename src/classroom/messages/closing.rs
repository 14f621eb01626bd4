//! The end of a run of `grade`: who needs the teacher, and the next step.
//!
//! The names of Moodle's options are its own.

messages! {
    grades_that_change() {
        pt: "Notas que mudam:",
        en: "Grades that change:",
    }

    // The students.

    need_the_teacher() {
        pt: "Precisam de você:",
        en: "These students need you:",
    }
    submitted_again(fingerprint) {
        pt: "enviou de novo, e tem uma linha nova e vazia ({fingerprint})",
        en: "submitted again, and has a new, empty row ({fingerprint})",
    }
    has_no_grade(cause) {
        pt: "sem nota: {cause}",
        en: "no grade: {cause}",
    }
    ok_was_for(figure) {
        pt: "o seu `ok` era para {figure}, e o programa agora tira menos; digite um número",
        en: "your `ok` was for {figure}, and the program now earns less; type a number",
    }
    only_the_design(names) {
        pt: "Só falta o projeto das classes: {names}",
        en: "Only the design is missing: {names}",
    }

    // The next step.

    next() {
        pt: "A seguir:",
        en: "Next:",
    }
    may_be_confinement() {
        pt: "Os programas rodaram isolados, o que pode fazer um deles parar; --no-sandbox desliga \
             o isolamento.",
        en: "The programs ran confined, which may stop one; --no-sandbox turns that off.",
    }
    design_is_left(points, scale) {
        pt: "As notas não incluem o projeto das classes, que vale {points} de {scale}.",
        en: "The grades leave out the design, which is worth {points} of {scale}.",
    }
    use_marks() {
        pt: "Repita o comando com --marks notas.csv, e digite nesse arquivo as notas que são com \
             você.",
        en: "Run this command again with --marks marks.csv, and type your own marks into that file.",
    }
    fill_in(file, cells) {
        pt: "Em {file}, digite {cells}. Salve, e repita este comando.",
        en: "In {file}, type {cells}. Save it, and run this command again.",
    }
    type_design(most) {
        pt: "em `design` os pontos do projeto, até {most}",
        en: "the points under `design`, up to {most}",
    }
    type_ok() {
        pt: "`ok` ou outra nota em `grade`, para cada nota retida por uma dúvida",
        en: "`ok` or another grade under `grade`, for each figure that is in doubt",
    }
    type_a_number() {
        pt: "um número em `grade` para quem ficou sem nota",
        en: "a number under `grade` for those without one",
    }
    use_regrade() {
        pt: "Para substituir as notas que já estão na planilha, acrescente --regrade.",
        en: "To replace the grades that are in the worksheet already, add --regrade.",
    }
    upload_worksheet(file) {
        pt: "Carregue {file} no Moodle, e marque \"Permitir a atualização dos registros que foram \
             modificados mais recentemente no Moodle do que na planilha\".",
        en: "Upload {file} to Moodle, and tick \"Allow updating records that have been modified \
             more recently in Moodle than in the spreadsheet\".",
    }
    upload_zip(file) {
        pt: "Por último, carregue o feedback, {file}.",
        en: "Last, upload the feedback, {file}.",
    }
    look_at_zeros() {
        pt: "Confira no Moodle as notas zero, que ele pode ignorar.",
        en: "Look at the zeros in Moodle, which may skip them.",
    }
}
