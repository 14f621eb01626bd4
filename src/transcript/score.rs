//! The totals of a replay.

use crate::text::{Lang, tr};

#[derive(Debug, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    /// Cases that ran, but have no output to compare with.
    pub unchecked: usize,
    /// Where the first line is that passed here, but that `tko` would fail.
    pub inexact: Option<String>,
}

impl Score {
    pub fn compared(&self) -> usize {
        self.passed + self.failed
    }

    /// The line of totals and, before it, one about `tko` if it would fail what passed here.
    pub fn summary(&self, lang: Lang) -> String {
        let Self { passed, failed, unchecked, inexact } = self;
        let mut text = inexact.as_ref().map_or(String::new(), |place| tr!(lang,
            "{place}: só mudam espaços ou linhas em branco, o que passa aqui, mas não no tko; --exact compara como ele\n",
            "{place}: only spaces or blank lines differ, which passes here but not in tko; --exact compares as tko does\n"));
        text +=
            &tr!(lang, "{passed} passaram, {failed} falharam", "{passed} passed, {failed} failed");
        if *unchecked > 0 {
            text += &tr!(
                lang,
                ", {unchecked} sem saída para comparar",
                ", {unchecked} with no output to compare"
            );
        }
        text
    }
}
