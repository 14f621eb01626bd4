//! One mistake in a report: its rule, its game, and how it shows.

use super::Report;
use super::answers::{write_answers, write_line};
use super::writer::ReportWriter;
use crate::classroom::check::Stop;
use crate::classroom::check::mistake::{Mistake, Symptom};
use crate::classroom::check::script::Script;
use crate::classroom::messages::report as words;
use crate::messages::{Lang, Message};
use crate::process::error::Status;
use crate::process::memory_hint;
use crate::text::reveal;
use crate::transcript::formats::plain::{SET_UP_END, SET_UP_START};

/// If the answers before the last command have more lines than this, they are left out.
const MOST_SET_UP_LINES: usize = 10;

pub fn title(mistake: &Mistake, lang: Lang) -> String {
    format!("{}: {}", mistake.rule.id(), mistake.title.text(lang))
}

pub fn write_mistake(writer: &mut ReportWriter, report: &Report, mistake: &Mistake) {
    let lang = writer.layout.lang;
    let title = title(mistake, lang);
    // No transcript can show what follows `end`, so such a case would pass its replay.
    let has_game = !matches!(mistake.symptom, Symptom::ObeysAfterEnd(_));
    if writer.layout.screen().is_none() && has_game {
        writer.line(&format!("#TEST_CASE {title}"));
    } else {
        writer.title(&title);
    }
    writer.say(words::rule(mistake.rule.sentence(
        &report.settings,
        report.subject.is_race(),
        lang,
    )));
    if has_game {
        write_game(writer, &mistake.script, mistake.symptom.command());
    }
    write_symptom(writer, mistake);

    if let Some(answers) = &mistake.unsteady {
        writer.say(words::is_unsteady());
        write_line(writer, words::actual(), answers.first.as_deref());
        write_line(writer, words::again(), answers.second.as_deref());
    }
    let may_be_memory = mistake.unsteady.is_some()
        || mistake.symptom.stop_in_the_game().is_some_and(Stop::is_crash);
    if may_be_memory && report.is_unchecked {
        writer.say(memory_hint());
    }
}

/// The commands with the rules' answers. `culprit` is the command at which the program goes wrong.
fn write_game(writer: &mut ReportWriter, script: &Script, culprit: Option<usize>) {
    let (set_up, rest) =
        script.questions.split_at(culprit.unwrap_or(usize::MAX).min(script.len() - 1));
    let answer_lines: usize = set_up.iter().map(|question| question.answer.len()).sum();
    let is_left_out =
        answer_lines > MOST_SET_UP_LINES || set_up.iter().any(|question| question.is_open);

    let mut lines: Vec<String> = Vec::new();
    for question in set_up {
        lines.push(format!("${}", question.command));
        lines.extend(question.answer_texts().filter(|_| !is_left_out).map(String::from));
    }
    if is_left_out && writer.layout.screen().is_none() {
        lines.insert(0, SET_UP_START.into());
        lines.push(SET_UP_END.into());
    }
    for question in rest {
        lines.push(format!("${}", question.command));
        lines.extend(question.answer_texts().map(String::from));
    }
    lines.push("$end".into());

    let indent = if writer.layout.screen().is_some() { "    " } else { "" };
    for line in lines {
        writer.line(&format!("{indent}{line}"));
    }
}

fn write_symptom(writer: &mut ReportWriter, mistake: &Mistake) {
    if let Some(index) = mistake.symptom.command() {
        writer.say(words::goes_wrong(index + 1, mistake.script.input()[index]));
    }
    match &mistake.symptom {
        Symptom::Lines { expected, actual, is_of_order, .. } => {
            if *is_of_order {
                writer.say(words::wrong_order());
            }
            write_answers(writer, expected, actual, !is_of_order);
        }
        Symptom::Stopped { command, echoed, stop } => {
            writer.say(words::stopped(stop));
            if command.is_none() && *echoed > 0 {
                writer.say(words::last_echo(*echoed, mistake.script.input()[echoed - 1]));
            }
            for line in &stop.stderr {
                writer.quote(&format!("stderr: {line}"));
            }
        }
        Symptom::ObeysAfterEnd(line) => writer.say(words::obeys_after_end(reveal(line, 60))),
        Symptom::WaitsAfterEnd => writer.say(words::waits_after_end()),
        Symptom::BadExit(status) => writer.say(words::bad_exit(Status(*status))),
    }
}
