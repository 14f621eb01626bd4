//! The teacher's file of marks. The names of its columns are the same in both languages.

use crate::messages::Quoted;

messages! {
    held_for(reasons) {
        pt: "retida: {reasons}",
        en: "held: {reasons}",
    }
}

errors! {
    /// Why a file of marks cannot be obeyed.
    MarksError:

    MissingColumn(name: &'static str) {
        pt: "não é um arquivo de --marks: falta a coluna `{name}`; para criar um, indique um nome \
             novo",
        en: "not a file of marks: the column `{name}` is missing; to start one, name a new file",
    }
    RepeatedColumn(name: &'static str) {
        pt: "há duas colunas `{name}`",
        en: "there are two columns `{name}`",
    }
    BadSubmission(cell: Quoted) {
        pt: "{cell}, em `submission`, não é o código de uma entrega; restaure a célula ou apague a \
             linha",
        en: "{cell}, under `submission`, is no fingerprint of a submission; put the cell back, or \
             delete the row",
    }
    RepeatedSubmission(line: usize) {
        pt: "a linha {line} já é desta entrega; apague uma das duas",
        en: "line {line} is for this submission already; delete one of the two",
    }
    NoShareForDesign {
        pt: "`design` está preenchido, mas o exercício não tem parte para o projeto das classes; \
             falta --exercise?",
        en: "`design` is filled in, but the exercise has no share for design; is --exercise missing?",
    }
    BadDesign(cell: Quoted, most: f64) {
        pt: "{cell}, em `design`, não é um número de 0 a {most}",
        en: "{cell}, under `design`, is not a number from 0 to {most}",
    }
    BadGrade(cell: Quoted, scale: f64) {
        pt: "{cell}, em `grade`, não é `ok` nem um número de 0 a {scale}",
        en: "{cell}, under `grade`, is neither `ok` nor a number from 0 to {scale}",
    }
}
