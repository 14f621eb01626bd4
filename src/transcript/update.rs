//! Writes the rules' answers into a transcript, and keeps every other byte.

use super::compare::{actual_lines, counts, indent, matches};
use super::plain::case_name;
use super::{Transcript, answers};
use crate::narration::Lang;

/// `text`, from which `transcript` was read, with the right output. Also, how many answers changed.
pub fn update(text: &str, transcript: &Transcript, lang: Lang) -> (String, usize) {
    let usual_ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (mut updated, mut copied, mut changed) = (String::new(), 0, 0);
    for steps in transcript.runs() {
        for (step, actual) in
            steps.iter().zip(answers(steps.iter().map(|step| step.command.as_ref()), lang))
        {
            if !matches(&step.expected, &actual) {
                let start = step.expected.as_ptr().addr() - text.as_ptr().addr();
                updated += &text[copied..start];
                updated += &rewrite(&step.expected, &actual, usual_ending);
                copied = start + step.expected.len();
                changed += 1;
            }
        }
    }
    (updated + &text[copied..], changed)
}

/// Puts the new output where the old one began, or else right after the command.
fn rewrite(block: &str, actual: &str, usual_ending: &str) -> String {
    let lines: Vec<&str> = block.split_inclusive('\n').collect();
    let ending = ["\r\n", "\n"]
        .into_iter()
        .find(|ending| lines[0].ends_with(ending))
        .unwrap_or(usual_ending);
    let within_case = lines.iter().take_while(|line| case_name(line).is_none());
    let (before, after) =
        lines.split_at(1 + within_case.skip(1).position(|line| counts(line)).unwrap_or(0));

    let mut text = before.concat();
    if !text.ends_with('\n') {
        text += ending;
    }
    actual_lines(actual).skip(1).for_each(|line| text.extend([indent(block), line, ending]));
    text.extend(after.iter().copied().filter(|line| !counts(line)));
    text
}
