//! Moodle's grading worksheet: what is wrong with one, and what became of its cells.
//!
//! The names of menus and options are Moodle's own.

use crate::messages::{OneOf, Quoted};

messages! {
    // The students that the teacher should know of.

    regraded(name, old, new) {
        pt: "{name}: a nota muda de {old} para {new}",
        en: "{name}: the grade changes from {old} to {new}",
    }
    has_another_grade(name, old, new) {
        pt: "{name} já tem nota na planilha ({old}), e ela foi mantida; com --regrade passaria a {new}",
        en: "{name} has a grade in the worksheet already ({old}), which was kept; --regrade would \
             make it {new}",
    }
    held(name, grade) {
        pt: "{name}: a nota {grade} foi retida para você conferir",
        en: "{name}: the grade {grade} is held for you to look at",
    }
    locked(name, grade) {
        pt: "{name} tirou {grade}, mas a nota está travada no Moodle e não foi preenchida",
        en: "{name} has earned {grade}, but the grade is locked in Moodle and was not filled in",
    }
    has_no_score(name) {
        pt: "{name} ficou sem nota, porque a entrega não pôde ser corrigida",
        en: "{name} was left without a grade, since the submission could not be marked",
    }
    unsure(name) {
        pt: "{name} ficou sem nota, porque os nomes das pastas não dizem qual entrega é a sua",
        en: "{name} was left without a grade, since the names of the folders do not tell which \
             submission is theirs",
    }
    not_in_download(name) {
        pt: "{name} está na planilha, mas não tem entrega corrigida",
        en: "{name} is in the worksheet, but has no submission that was marked",
    }
    has_no_row(name) {
        pt: "{name} tem entrega, mas não há na planilha uma linha que possa receber essa nota",
        en: "{name} has a submission, but the worksheet has no row for its grade to go to",
    }

    // How to upload it.

    comment_left_out() {
        pt: "o comentário digitado na planilha não vai ao Moodle, porque as células vazias dessa \
             coluna apagariam outros; escreva-o no arquivo de --marks",
        en: "the comment that was typed into the worksheet does not go to Moodle, since that \
             column's empty cells would erase others; write it in the file of --marks",
    }
    allow_updating() {
        pt: "ao carregar a planilha, marque \"Permitir a atualização dos registros que foram \
             modificados mais recentemente no Moodle do que na planilha\"; senão o Moodle ignora \
             algumas notas, sem avisar",
        en: "when you upload the worksheet, tick \"Allow updating records that have been modified \
             more recently in Moodle than in the spreadsheet\"; otherwise Moodle drops some grades \
             in silence",
    }
    worksheet_first() {
        pt: "carregue a planilha antes do zip de feedback",
        en: "upload the worksheet before the zip of feedback",
    }

    // The closing count.

    cells_filled(filled, all) {
        pt: "notas preenchidas: {filled} de {all}",
        en: "cells filled: {filled} of {all}",
    }
    cells_left(number, reason) {
        pt: "não preenchidas, {reason}: {number}",
        en: "cells left, {reason}: {number}",
    }
    left_with_a_grade() {
        pt: "porque já havia nota",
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
        pt: "porque a entrega não pôde ser corrigida",
        en: "whose submission could not be marked",
    }
    left_unsure() {
        pt: "por dúvida sobre qual é a entrega",
        en: "whose submission is in doubt",
    }
    left_not_in_download() {
        pt: "porque a entrega não está entre os arquivos",
        en: "whose submission is not in the download",
    }
    left_without_submission() {
        pt: "por falta de envio",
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
