//! The report as fields of JSON. Their names never change.

use serde_json::{Map, Value, json};

use super::Report;
use super::mistake::{title, write_mistake};
use super::writer::{Layout, Medium, ReportWriter};
use crate::classroom::check::Rule;
use crate::classroom::check::mark::{Mark, Standing};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message};
use crate::shell::notation::directives;

/// The fields that follow the verdict.
pub fn data(report: &Report, lang: Lang) -> Map<String, Value> {
    let mut data = Map::new();
    data.insert("rules".into(), report.marks.iter().map(|mark| rule(report, mark, lang)).collect());
    data.insert("kept".into(), report.rules(Standing::Kept).len().into());
    data.insert("untested".into(), report.rules(Standing::Untested).len().into());
    data.insert("total".into(), report.marks.len().into());
    if !report.subject.is_race() {
        let win = if report.settings.edition == Edition::Original { "past" } else { "on-or-past" };
        data.insert("win".into(), win.into());
    }
    data
}

/// The field `rules` for a program that was not run.
pub fn untested_rules(rules: &[Rule]) -> Value {
    let result = Standing::Untested.text(Lang::En);
    rules.iter().map(|rule| json!({ "id": rule.id(), "result": result })).collect()
}

fn rule(report: &Report, mark: &Mark, lang: Lang) -> Value {
    let mut data = json!({ "id": mark.rule.id(), "result": mark.standing.text(Lang::En) });
    if let Some(mistake) = report.mistakes.iter().find(|mistake| mistake.rule == mark.rule) {
        let mut writer = ReportWriter::new(Layout { lang, medium: Medium::Transcript });
        writer.text = directives(&report.settings, report.subject.is_race());
        write_mistake(&mut writer, report, mistake);
        data["title"] = title(mistake, lang).into();
        data["game"] = writer.text.into();
    }
    if mark.untried > 0 {
        data["untried"] = mark.untried.into();
    }
    data
}
