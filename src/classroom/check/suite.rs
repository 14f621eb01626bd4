//! The probes of an exam as a file of cases, so that one mistake costs few of them.

use super::probes::Probe;
use super::reading::Reading;
use super::script::Script;
use super::{Exam, Subject};
use crate::classroom::messages::report as words;
use crate::classroom::writing::commented;
use crate::game::trap::{Edition, RowOrder};
use crate::messages::{Lang, Message};
use crate::play::Settings;
use crate::shell::notation::directives;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Shell,
    Toml,
    Vpl,
}

pub struct Suite {
    pub text: String,
    pub cases: usize,
}

pub fn suite(exam: &Exam, format: Format, lang: Lang) -> Suite {
    let settings = Reading::strictest(&exam.subject).settings;
    let is_race = exam.subject.is_race();
    let mut text = match (format, &exam.subject) {
        // VPL has no comments.
        (Format::Vpl, _) => String::new(),
        (_, Subject::Trap(None)) => commented(&words::both_editions().text(lang)) + "\n",
        _ => directives(&settings, is_race) + "\n",
    };

    let probes = chosen_probes(exam);
    for probe in &probes {
        // Without backquotes, a name needs no quoting in any format.
        let name =
            format!("{}: {}", probe.rule.id(), probe.title.text(lang)).replace(['`', '\''], "");
        let input = probe.script.input().join("\n");
        let output = probe.script.output();
        text += &match format {
            Format::Shell => {
                let rule = probe.rule.sentence(&settings, is_race, lang);
                format!("#TEST_CASE {name}\n# {rule}\n{output}\n")
            }
            Format::Toml => {
                format!(
                    "[[tests]]\nlabel = '{name}'\ninput = '''\n{input}\n'''\noutput = '''\n{output}'''\n\n"
                )
            }
            Format::Vpl => format!("case={name}\ninput={input}\noutput=\"{output}\"\n\n"),
        };
    }
    Suite { text: text.trim_end().to_owned() + "\n", cases: probes.len() }
}

/// In the order of the rules. A case compares every line, so probes that differ only in the lines
/// that they are about make one case. `tko` would drop a second case with the same input anyway.
pub(super) fn chosen_probes(exam: &Exam) -> Vec<&Probe> {
    let mut chosen: Vec<&Probe> = Vec::new();
    // The plainest probes choose first, so that no rule is left without a case.
    let mut probes = Vec::from_iter(&exam.strictest_probes);
    probes.sort_by_key(|probe| !probe.is_plainest);
    for probe in probes.into_iter().filter(|probe| is_settled(&probe.script, &exam.subject)) {
        if chosen.iter().all(|earlier| earlier.script != probe.script) {
            chosen.push(probe);
        }
    }
    chosen.sort_by_key(|probe| probe.rule);
    chosen
}

/// Whether `script` has the same answers under every reading that `check` would accept.
fn is_settled(script: &Script, subject: &Subject) -> bool {
    let other_reading = match subject {
        Subject::Trap(None) => Settings { edition: Edition::Of2026, ..Settings::default() },
        Subject::Trap(Some(Edition::Original)) => {
            Settings { row_order: Some(RowOrder::NextFirst), ..Settings::default() }
        }
        Subject::Trap(Some(Edition::Of2026)) | Subject::Race(_) => return true,
    };
    Script::new(script.commands(), &other_reading).is_some_and(|other| other == *script)
}
