//! Writes the rules' answers into a transcript, and keeps every other byte.

use std::collections::HashSet;
use std::path::Path;

use super::compare::Strictness::Lenient;
use super::compare::{counts, printed_lines};
use super::recognise::case_name;
use super::{Exchange, Fault, Layout, Transcript};
use crate::narration::{Languages, is_narration, shape};
use crate::play::Settings;
use crate::shell::Verb;
use crate::text::file;

/// Longer lines are not searched for slips, which would take long.
const LONGEST_SLIP: usize = 200;

pub struct Update {
    pub text: String,
    /// For each answer that changed, its place, its command and a diff.
    pub changes: Vec<String>,
}

/// `text`, from which `transcript` was read, with the right answers.
///
/// It is refused if a line that would go might be a person's own words.
pub fn update(
    path: &Path,
    text: &str,
    transcript: &Transcript,
    languages: Languages,
    settings: &Settings,
) -> Result<Update, file::Error> {
    let source: Vec<&str> = text.split_inclusive('\n').collect();
    let usual_ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (wrong, shapes) = wrong_answers(transcript, languages, settings);
    let (mut update, mut copied) = (Update { text: String::new(), changes: Vec::new() }, 0);
    for (step, answer) in &wrong {
        let refuse = |offset, fault| {
            file::Error::at(&transcript.cases[step.case].file, step.line + offset, fault)
        };
        if transcript.cases[step.case].layout != Layout::Shell {
            return Err(refuse(0, Fault::NotRewritable));
        } else if Verb::of(&step.command).is_none() && !step.expected.contains("fail:") {
            return Err(refuse(0, Fault::UnknownCommand(step.command.to_string())));
        }
        let new: Vec<&str> = printed_lines(answer, false).skip(1).collect();
        if let Some(offset) = first_doubtful(step, &new, &shapes) {
            return Err(refuse(offset, Fault::MayBeProse));
        }
        let lines = step.line - 1..step.line - 1 + step.expected.lines().count();
        let (Some(before), Some(block)) =
            (source.get(copied..lines.start), source.get(lines.clone()))
        else {
            return Err(refuse(0, Fault::WouldNotReadBack));
        };
        update.text.extend(before.iter().copied());
        update.text += &rewrite(step, block, &new, usual_ending);
        copied = lines.end;
        update
            .changes
            .push(transcript.heading(step) + &Lenient.diff(&step.expected, answer, step.line));
    }
    update.text.extend(source[copied..].iter().copied());
    if let Some((first, _)) = wrong.first() {
        let reads_back = Transcript::parse(path, &update.text).is_ok_and(|again| {
            again.steps.len() == transcript.steps.len()
                && wrong_answers(&again, languages, settings).0.is_empty()
        });
        if !reads_back {
            return Err(file::Error::at(path, first.line, Fault::WouldNotReadBack));
        }
    }
    Ok(update)
}

/// Each step that the rules answer otherwise, with their answer, and the shapes of all their lines.
fn wrong_answers<'a>(
    transcript: &'a Transcript,
    languages: Languages,
    settings: &Settings,
) -> (Vec<(&'a Exchange, String)>, HashSet<String>) {
    let (mut wrong, mut shapes) = (Vec::new(), HashSet::new());
    for (step, answer) in transcript.answers(languages, settings) {
        shapes.extend(answer.lines().skip(1).map(shape));
        if transcript.is_wrong(step, &answer) {
            wrong.push((step, answer));
        }
    }
    (wrong, shapes)
}

/// The place in its block of the first line under `step` that does not look like an answer.
///
/// One does if a game could print its words, or if it is a slip away from one of the `new` lines.
fn first_doubtful(step: &Exchange, new: &[&str], shapes: &HashSet<String>) -> Option<usize> {
    let is_answer = |line: &str| {
        let words = shape(line);
        let is_slip = |new: &str| {
            new.len().max(line.len()) <= LONGEST_SLIP
                && strsim::levenshtein(new.trim(), line) <= new.len() / 5
        };
        line.starts_with("fail:")
            || is_narration(line)
            || (shapes.contains(&words) && (!words.is_empty() || line.contains(['·', '─', '█'])))
            || new.iter().take(50).any(|new| new.trim() == line || is_slip(new))
    };
    let mut lines = step.expected.lines().enumerate().skip(1);
    lines.find(|(_, line)| counts(line) && !is_answer(line.trim())).map(|(offset, _)| offset)
}

/// Puts the `new` answer where the old one began, or else right after the command.
fn rewrite(step: &Exchange, block: &[&str], new: &[&str], usual_ending: &str) -> String {
    let ending = ["\r\n", "\n"]
        .into_iter()
        .find(|ending| block[0].ends_with(ending))
        .unwrap_or(usual_ending);
    // The answer stays within the command's quote or list item, but starts no item of its own.
    let margin = block[0].chars().take_while(|&c| c != '$');
    let margin: String = margin.map(|c| if c == '>' || c == '\t' { c } else { ' ' }).collect();
    let old: Vec<&str> = step.expected.lines().collect();
    let mut within_case = old.iter().skip(1).take_while(|line| case_name(line).is_none());
    let start = 1 + within_case.position(|line| counts(line)).unwrap_or(0);

    let mut text = block[..start].concat();
    if !text.ends_with('\n') && !new.is_empty() {
        text += ending;
    }
    new.iter().for_each(|line| text.extend([&margin, *line, ending]));
    text.extend(
        block.iter().zip(old).skip(start).filter(|(_, old)| !counts(old)).map(|(line, _)| *line),
    );
    text
}
