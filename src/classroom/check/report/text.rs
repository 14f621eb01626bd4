//! The report for people: the table of rules, each mistake, the notes, and the score.

use super::mistake::write_mistake;
use super::writer::{BAD, GOOD, Layout, Medium, ReportWriter, UNSURE};
use super::{Report, Verdict};
use crate::classroom::check::mark::{Mark, Standing};
use crate::classroom::check::{Grade, Scheme};
use crate::classroom::messages::report as words;
use crate::classroom::writing::commented;
use crate::messages::{Lang, Message};
use crate::shell::notation::directives;
use crate::text::pad;
use crate::transcript::REPORT_MARK;

/// What was marked. Both texts must be printable.
pub struct Origin {
    pub source: String,
    /// The command that replays the report against it.
    pub replay_command: String,
}

/// What a report says of the grade.
pub struct GradeText {
    /// Paragraphs that come before the score.
    pub remarks: Vec<String>,
    /// The sentence that ends the score's line.
    pub sentence: String,
}

impl GradeText {
    /// For the `grade` that a program has earned under `scheme`.
    pub fn of_program(grade: Grade, scheme: &Scheme, lang: Lang) -> Self {
        let design = scheme.share_for_design().map(|share| words::design_to_come(share).text(lang));
        let sentence = words::grade(grade, grade.scale()).text(lang);
        Self { remarks: design.into_iter().collect(), sentence }
    }
}

pub fn text(report: &Report, grade: &GradeText, origin: &Origin, layout: Layout) -> String {
    let mut writer = ReportWriter::new(layout);
    if report.verdict() == Verdict::Right {
        writer
            .line(&words::all_right(report.games, report.commands, report.seed).text(layout.lang));
    }
    if layout.screen().is_none() {
        write_origin(&mut writer, report, origin);
    }
    for mark in &report.marks {
        write_mark(&mut writer, report, mark);
    }
    for mistake in &report.mistakes {
        writer.line("");
        write_mistake(&mut writer, report, mistake);
    }
    writer.line("");
    for note in &report.notes {
        writer.say(note);
    }
    grade.remarks.iter().for_each(|remark| writer.say(remark));
    writer.title(&score_line(report, grade, layout.lang));
    writer.text
}

/// The report of a program that was not run, or not on the rules: just this `text`.
pub fn plain_text(text: &str, layout: Layout) -> String {
    let mut writer = ReportWriter::new(layout);
    match layout.medium {
        Medium::Transcript => writer.text = format!("{REPORT_MARK}\n{}", commented(text)),
        Medium::Screen(_) | Medium::Vpl => writer.line(text),
    }
    writer.text
}

/// All that VPL is told: a `report` that was laid out for it, and the grade if there is one.
pub fn for_vpl(report: &str, grade: Option<Grade>) -> String {
    let grade = grade.map(|grade| format!("Grade :=>> {}\n", grade.text(Lang::En)));
    format!("<|--\n{report}--|>\n{}", grade.unwrap_or_default())
}

pub fn score_line(report: &Report, grade: &GradeText, lang: Lang) -> String {
    let kept = report.rules(Standing::Kept).len();
    let untested = report.rules(Standing::Untested).len();
    format!("{} {}", words::score(kept, report.marks.len(), untested).text(lang), grade.sentence)
}

fn write_origin(writer: &mut ReportWriter, report: &Report, origin: &Origin) {
    writer.say(words::program(&origin.source));
    if !report.mistakes.is_empty() {
        writer.say(words::how_to_replay(&origin.replay_command));
        writer.line(REPORT_MARK);
        writer.text += &directives(&report.settings, report.subject.is_race());
    }
}

fn write_mark(writer: &mut ReportWriter, report: &Report, mark: &Mark) {
    let lang = writer.layout.lang;
    let style = match mark.standing {
        Standing::Kept => GOOD,
        Standing::Broken => BAD,
        Standing::Untested => UNSURE,
    };
    let standing = writer.paint(&mark.standing.text(lang), style);
    let label = format!("  {:11} {} ", mark.rule.id(), pad(&standing, 11, ' '));
    let mut sentence = mark.rule.sentence(&report.settings, report.subject.is_race(), lang);
    if mark.standing == Standing::Kept && mark.untried > 0 {
        sentence = format!("{sentence} {}", words::untried(mark.untried).text(lang));
    }
    writer.say_after(&label, sentence);
}
