//! The sheet for a terminal: a line for each student, and the rules that most of them broke.

use std::cmp::Reverse;

use super::{Sheet, ids};
use crate::classroom::check::{Rule, Standing};
use crate::classroom::grade::StudentRow;
use crate::classroom::messages::sheets as words;
use crate::files;
use crate::messages::{Message, Phrase};
use crate::text::{clip, columns, pad};

struct Column {
    heading: Phrase,
    cell: fn(&StudentRow, &Sheet) -> String,
}

pub fn table(sheet: &Sheet) -> String {
    let mut chosen = vec![
        Column {
            heading: words::student(),
            cell: |row, _| clip(&row.student.label(), 60).replace('\t', " "),
        },
        Column {
            heading: words::verdict(),
            cell: |row, sheet| row.assessment.verdict().text(sheet.lang),
        },
    ];
    if !sheet.rules.is_empty() {
        chosen.push(Column { heading: words::score(), cell: score });
    }
    if sheet.rows.iter().any(|row| row.cases.is_some()) {
        chosen.push(Column { heading: words::cases(), cell: cases });
    }
    chosen.push(Column { heading: words::grade(), cell: grade });
    if sheet.rows.iter().any(|row| row.is_one_of_several) {
        chosen.push(Column { heading: words::program(), cell: program });
    }
    chosen.push(Column {
        heading: if sheet.rules.is_empty() { words::remark() } else { words::broken_rules() },
        cell: remark,
    });

    let mut lines = vec![String::new(); 1 + sheet.rows.len()];
    for column in chosen {
        let mut cells = vec![column.heading.text(sheet.lang)];
        cells.extend(sheet.rows.iter().map(|row| (column.cell)(row, sheet)));
        let width = cells.iter().map(|cell| columns(cell)).max().unwrap_or_default();
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &pad(&cell, width + 2, ' ');
        }
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    let grades = Vec::from_iter(sheet.rows.iter().map(|row| sheet.grade_of(row)));
    let marked = grades.iter().filter(|grade| grade.figure.is_some()).count();
    let mut total = words::marked(marked, sheet.rows.len()).text(sheet.lang);
    if let held @ 1.. = grades.iter().filter(|grade| grade.is_held).count() {
        total += &words::held_among_them(held).text(sheet.lang);
    }
    format!("{}\n\n{total}\n{}", lines.join("\n"), most_broken(sheet))
}

fn score(row: &StudentRow, sheet: &Sheet) -> String {
    row.assessment.kept().map_or("-".into(), |kept| format!("{kept}/{}", sheet.rules.len()))
}

fn cases(row: &StudentRow, _: &Sheet) -> String {
    row.cases.as_ref().map_or("-".into(), |cases| format!("{}/{}", cases.passed, cases.total))
}

fn grade(row: &StudentRow, sheet: &Sheet) -> String {
    let grade = sheet.grade_of(row);
    match grade.figure {
        Some(figure) if grade.is_held => format!("({})", figure.text(sheet.lang)),
        Some(figure) => figure.text(sheet.lang),
        None => "-".into(),
    }
}

fn program(row: &StudentRow, _: &Sheet) -> String {
    let entry = row.entry.as_deref().filter(|_| row.is_one_of_several);
    entry.map(files::name).unwrap_or_default()
}

fn remark(row: &StudentRow, sheet: &Sheet) -> String {
    let mut parts = vec![ids(row, Standing::Broken)];
    let untested = ids(row, Standing::Untested);
    if !untested.is_empty() {
        parts.push(words::untested(untested).text(sheet.lang));
    }
    // The closing list names the cause for those who need the teacher.
    let grade = sheet.grade_of(row);
    if grade.figure.is_some() && !grade.open_reasons.iter().any(|it| it.is_about_the_run()) {
        parts.extend(row.note(sheet.lang));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

fn most_broken(sheet: &Sheet) -> String {
    let mut rules: Vec<Rule> =
        sheet.rules.iter().copied().filter(|&rule| breakers(sheet, rule) > 0).collect();
    if rules.is_empty() {
        return String::new();
    }
    rules.sort_by_key(|&rule| Reverse(breakers(sheet, rule)));
    let mut text = words::broken_most().text(sheet.lang) + "\n";
    for rule in rules {
        text += &format!("{:5}  {}\n", breakers(sheet, rule), rule.id());
    }
    text
}

fn breakers(sheet: &Sheet, rule: Rule) -> usize {
    sheet.rows.iter().filter(|row| row.assessment.rules(Standing::Broken).contains(&rule)).count()
}
