//! Moodle's grading worksheet: what is wrong with one, and what became of its cells.

use crate::messages::{OneOf, Quoted};

messages! {
    // The students that the teacher should know of.

    regraded(name, old, new) {
        pt: "{name}: de {old} para {new}",
        en: "{name}: from {old} to {new}",
    }
    has_another_grade(old, new) {
        pt: "fica com a nota que já está na planilha ({old}), e não com {new}",
        en: "keeps the grade that is in the worksheet already ({old}), and does not get {new}",
    }
    locked() {
        pt: "a nota está travada no Moodle, e não foi preenchida",
        en: "the grade is locked in Moodle, and was not filled in",
    }
    unsure() {
        pt: "sem nota, porque os nomes das pastas não dizem qual entrega é a sua",
        en: "no grade, since the names of the folders do not tell which submission is theirs",
    }
    not_in_download() {
        pt: "está na planilha, mas não tem entrega corrigida",
        en: "is in the worksheet, but has no submission that was marked",
    }
    has_no_row() {
        pt: "tem entrega, mas não há na planilha uma linha que possa receber essa nota",
        en: "has a submission, but the worksheet has no row for its grade to go to",
    }
    comment_left_out() {
        pt: "o comentário digitado na planilha não vai ao Moodle, porque as células vazias dessa \
             coluna apagariam outros; escreva-o no arquivo de --marks",
        en: "the comment that was typed into the worksheet does not go to Moodle, since that \
             column's empty cells would erase others; write it in the file of --marks",
    }

    // The count of the cells, with each reason for leaving one.

    cells_filled(filled, all) {
        pt: "Notas preenchidas: {filled} de {all}",
        en: "Cells filled: {filled} of {all}",
    }
    left_with_a_grade() {
        pt: "já tinham nota",
        en: "with a grade already",
    }
    left_held() {
        pt: "retidas para conferir",
        en: "held for review",
    }
    left_locked() {
        pt: "travadas no Moodle",
        en: "locked in Moodle",
    }
    left_not_marked() {
        pt: "com entrega que não pôde ser corrigida",
        en: "whose submission could not be marked",
    }
    left_unsure() {
        pt: "com dúvida sobre qual é a entrega",
        en: "whose submission is in doubt",
    }
    left_not_in_download() {
        pt: "com a entrega fora dos arquivos",
        en: "whose submission is not in the download",
    }
    left_without_submission() {
        pt: "sem envio",
        en: "with no submission",
    }
}

errors! {
    /// Why a file is not taken as a worksheet.
    WorksheetError:

    MissingColumn(names: OneOf<Quoted>) {
        pt: "não é uma planilha de notas do Moodle: falta a coluna {names}",
        en: "not a grading worksheet of Moodle's: the column {names} is missing",
    }
    HasScale {
        pt: "a tarefa usa uma escala, e não uma nota numérica; mude o tipo de nota para pontos e \
             baixe a planilha de novo",
        en: "the assignment is graded on a scale, and not with a number; set its type of grade to \
             points, and download the worksheet again",
    }
    NoRows {
        pt: "a planilha não tem nenhum participante",
        en: "the worksheet has no participant",
    }
    BadIdentifier(cell: Quoted) {
        pt: "o identificador {cell} não termina em um número, como `Participante123`",
        en: "the identifier {cell} does not end in a number, as `Participant 123` does",
    }
    BadMaximum(cell: Quoted) {
        pt: "a nota máxima {cell} não é um número acima de 0",
        en: "the maximum grade {cell} is not a number above 0",
    }
}
