//! What one submission earned, or why it was not marked.

use serde_json::{Map, Value};

use super::SubmissionError;
use super::task::Marks;
use crate::classroom::check::report::{self, GradeText, Layout, Origin};
use crate::classroom::check::{Grade, Report, Rule, Scheme, Standing, Verdict};
use crate::classroom::messages::report as words;
use crate::messages::{Lang, Message};

pub struct Assessment(pub Result<Marks, SubmissionError>);

impl Assessment {
    pub fn verdict(&self) -> Verdict {
        match &self.0 {
            Ok(Marks::Rules(report)) => report.verdict(),
            Ok(Marks::Cases(results)) if results.passed == results.total => Verdict::Right,
            Ok(Marks::Cases(results)) if results.is_unsteady => Verdict::Unsteady,
            Ok(Marks::Cases(_)) => Verdict::Wrong,
            Err(error) => error.verdict(),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        match &self.0 {
            Ok(Marks::Rules(report)) => Some(report),
            _ => None,
        }
    }

    /// Work that was not marked has no score, which is not a score of 0.
    pub fn has_score(&self) -> bool {
        self.0.as_ref().err().is_none_or(SubmissionError::is_the_students_fault)
    }

    pub fn rules(&self, standing: Standing) -> Vec<Rule> {
        self.report().map(|report| report.rules(standing)).unwrap_or_default()
    }

    /// How many rules it keeps, if it has a score.
    pub fn kept(&self) -> Option<usize> {
        if self.has_score() { Some(self.rules(Standing::Kept).len()) } else { None }
    }

    pub fn grade(&self, scheme: &Scheme) -> Option<Grade> {
        match &self.0 {
            Ok(Marks::Cases(results)) => {
                Some(scheme.grade_for_share(results.passed as f64 / results.total as f64))
            }
            _ if self.has_score() => Some(scheme.grade(&self.rules(Standing::Kept))),
            _ => None,
        }
    }

    /// What the student is told.
    pub fn text(&self, grade: Option<&GradeText>, origin: &Origin, layout: Layout) -> String {
        let mut lines = match &self.0 {
            Ok(Marks::Rules(report)) => {
                return report::text(report, grade.expect("a report has a grade"), origin, layout);
            }
            Ok(Marks::Cases(results)) => {
                vec![words::program(&origin.source).text(layout.lang), results.report.clone()]
            }
            Err(error) => vec![error.text(layout.lang)],
        };
        if let Some(grade) = grade {
            lines.extend(grade.remarks.iter().chain([&grade.sentence]).cloned());
        }
        report::plain_text(&lines.join("\n"), layout)
    }

    /// The fields of JSON, for a task with these `rules`.
    pub fn data(&self, rules: &[Rule], lang: Lang) -> Map<String, Value> {
        let mut data = Map::new();
        data.insert("verdict".into(), self.verdict().text(Lang::En).into());
        if let Some(report) = self.report() {
            data.extend(report::data(report, lang));
        } else {
            data.insert("rules".into(), report::untested_rules(rules));
            data.insert("kept".into(), self.kept().filter(|_| !rules.is_empty()).into());
            data.insert("untested".into(), rules.len().into());
            data.insert("total".into(), rules.len().into());
        }
        if let Err(error) = &self.0 {
            data.insert("note".into(), error.text(lang).into());
        } else if let Some(note) = self.report().and_then(Report::what_it_does_instead) {
            data.insert("note".into(), note.text(lang).into());
        }
        data
    }
}
