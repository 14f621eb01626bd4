//! The marks of a class: as a table, as CSV, and as a file for each student.

use std::collections::BTreeSet;
use std::path::Path;

use super::Row;
use crate::check::report::{Layout, Origin};
use crate::check::{Rule, Scheme, Standing};
use crate::files::{self, FileError};
use crate::messages::{Lang, Message, tr};
use crate::text::{clip, columns, commented, fold, pad, printable};

impl Row {
    fn ids(&self, standing: Standing) -> String {
        self.outcome
            .0
            .iter()
            .flat_map(|report| report.rules(standing))
            .map(Rule::id)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The first lines of what kept it from being run, on one line.
    fn note(&self, lang: Lang) -> String {
        let words =
            self.outcome.0.as_ref().err().map(|obstacle| obstacle.text(lang)).unwrap_or_default();
        words.lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ")
    }
}

/// A line for each student, and then the rules that most of them broke.
pub fn table(rows: &[Row], rules: &[Rule], lang: Lang) -> String {
    let has_cases = rows.iter().any(|row| row.cases.is_some());
    let cells = |row: &Row| {
        let untested = Some(row.ids(Standing::Untested)).filter(|ids| !ids.is_empty());
        let untested = untested
            .map_or(String::new(), |ids| tr!(lang, " (sem testar: {ids})", " (untested: {ids})"));
        [
            clip(&row.student, 60).replace('\t', " "),
            row.outcome.verdict().text(lang),
            row.outcome.kept().map_or("-".into(), |kept| format!("{kept}/{}", rules.len())),
            row.cases
                .as_ref()
                .map_or("-".into(), |(score, _)| format!("{}/{}", score.passed, score.compared())),
            row.ids(Standing::Broken) + &untested + &row.note(lang),
        ]
    };
    let heading = lang.pick(
        ["aluno", "veredito", "nota", "casos", "regras violadas"],
        ["student", "verdict", "score", "cases", "broken rules"],
    );
    let lines: Vec<[String; 5]> =
        [heading.map(String::from)].into_iter().chain(rows.iter().map(cells)).collect();
    let widths: [usize; 5] =
        std::array::from_fn(|at| lines.iter().map(|line| columns(&line[at])).max().unwrap_or(0));
    let mut text = String::new();
    for line in &lines {
        let shown =
            (0..5).filter(|&at| at != 3 || has_cases).map(|at| pad(&line[at], widths[at] + 2, ' '));
        text.extend([shown.collect::<String>().trim_end(), "\n"]);
    }

    let marked = rows.iter().filter(|row| row.outcome.kept().is_some()).count();
    let all = rows.len();
    text += &tr!(lang, "\n{marked} de {all} com nota.\n", "\n{marked} of {all} marked.\n");
    let breakers = |rule| {
        rows.iter()
            .flat_map(|row| &row.outcome.0)
            .filter(|it| it.rules(Standing::Broken).contains(&rule))
            .count()
    };
    let mut counts: Vec<(usize, Rule)> =
        rules.iter().map(|&rule| (breakers(rule), rule)).filter(|it| it.0 > 0).collect();
    counts.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    text.extend(
        counts.first().map(|_| lang.pick("Regras mais violadas:\n", "Rules broken most:\n")),
    );
    text + &counts
        .iter()
        .map(|(count, rule)| format!("{count:5}  {}\n", rule.id()))
        .collect::<String>()
}

/// The BOM makes a spreadsheet read the accents. A score is two columns, since `9/12` would become
/// a date.
pub fn csv(rows: &[Row], rules: &[Rule], scheme: &Scheme, lang: Lang) -> String {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let heading = [
        "student",
        "verdict",
        "kept",
        "total",
        "percent",
        "broken",
        "untested",
        "cases_passed",
        "cases_total",
        "program",
        "note",
        "grade",
    ];
    let number = |number: Option<usize>| number.map_or(String::new(), |it| it.to_string());
    let cells = |row: &Row| {
        let (kept, cases) = (row.outcome.kept(), row.cases.as_ref().map(|(score, _)| score));
        [
            as_text(&row.student),
            row.outcome.verdict().text(Lang::En),
            number(kept),
            number(kept.map(|_| rules.len())),
            number(kept.map(|kept| (200 * kept / rules.len()).div_ceil(2))),
            row.ids(Standing::Broken),
            row.ids(Standing::Untested),
            number(cases.map(|score| score.passed)),
            number(cases.map(|score| score.compared())),
            as_text(&row.entry.as_deref().map(files::name).unwrap_or_default()),
            as_text(&row.note(lang)),
            row.outcome.grade(scheme).text(Lang::En),
        ]
    };
    for record in [heading.map(String::from)].into_iter().chain(rows.iter().map(cells)) {
        writer.write_record(record).expect("the rows are of one length");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// A cell that no spreadsheet takes for a formula, even one that splits cells at `;`.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    printable(cell).replace('\t', " ").split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// Writes what each student is told into a file of their name in `folder`.
pub fn write_feedback(
    folder: &Path,
    rows: &[Row],
    scheme: &Scheme,
    lang: Lang,
) -> Result<(), FileError> {
    std::fs::create_dir_all(folder).map_err(FileError::of(folder))?;
    let mut taken = BTreeSet::new();
    for row in rows {
        let name = file_name(&row.student);
        let mut names =
            (1..).map(|number| if number == 1 { name.clone() } else { format!("{name} {number}") });
        let path =
            folder.join(names.find(|name| taken.insert(fold(name))).unwrap_or_default() + ".txt");
        let source = row.entry.as_deref().map(files::name).unwrap_or_default();
        let origin =
            Origin { replay_command: format!("tabuleiro replay FILE --solver {source}"), source };
        let mut text = format!(
            "{FEEDBACK} {}: {}\n{}",
            printable(&row.student),
            row.outcome.verdict().text(lang),
            row.outcome.text(scheme, &origin, Layout { lang, screen: None })
        );
        if let Some((_, report)) = &row.cases {
            text += lang.pick("\n# Os casos do professor:\n", "\n# The teacher's cases:\n");
            text += &commented(report);
        }
        files::write_over(&path, &text, |old| (!old.starts_with(FEEDBACK)).then_some(NotFeedback))?;
    }
    Ok(())
}

/// How each file of feedback starts. No other file is replaced.
const FEEDBACK: &str = "# tabuleiro grade:";

#[derive(Debug)]
struct NotFeedback;

impl Message for NotFeedback {
    fn text(&self, lang: Lang) -> String {
        tr!(
            lang,
            "o arquivo já existe e não foi escrito por `grade`; escolha outra pasta",
            "the file exists and is not from `grade`; pick another folder"
        )
    }
}

/// `student` as the name of a plain file on any system.
fn file_name(student: &str) -> String {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let keep = |c: char| if c.is_alphanumeric() || " ()-_".contains(c) { c } else { '_' };
    let name: String = student.chars().take(60).map(keep).collect();
    let is_device =
        DEVICES.contains(&fold(name.trim()).trim_end_matches(|c: char| c.is_ascii_digit()));
    if is_device || !name.starts_with(char::is_alphanumeric) { format!("_{name}") } else { name }
}
