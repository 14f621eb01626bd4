//! The course's `tests.toml` and `.tio`: each case has an input and an output, and starts afresh.

use serde::Deserialize;
use toml::Spanned;

use super::{Flaw, Step, Transcript, after, blocks, lines_with_offsets};
use crate::shell::command_text;
use crate::text::clip;

pub fn starts_toml_case(line: &str) -> bool {
    let table = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    table.is_some_and(|(name, _)| name.trim() == "tests")
}

pub fn toml(text: &str) -> Result<Transcript<'_>, Flaw> {
    #[derive(Deserialize)]
    struct File {
        tests: Vec<Test>,
    }
    #[derive(Deserialize)]
    struct Test {
        #[serde(default)]
        label: String,
        input: String,
        output: Spanned<String>,
    }

    let starts: Vec<usize> = lines_with_offsets(text).map(|(offset, _)| offset).collect();
    let line_at = |offset| starts.partition_point(|&start| start <= offset);
    let file: File = toml::from_str(text).map_err(|error| Flaw {
        line: error.span().map_or(1, |span| line_at(span.start)),
        cause: format!("not a valid tests.toml: {}", clip(error.message(), 200)),
    })?;
    let mut transcript = Transcript::default();
    for Test { label, input, output } in file.tests {
        // TOML drops a line break that comes right after the opening quotes.
        let breaks = text[output.span()].trim_start_matches(['\'', '"']).starts_with(['\r', '\n']);
        add_case(
            &mut transcript,
            &label,
            &input,
            output.get_ref(),
            line_at(output.span().start) + usize::from(breaks),
        )?;
    }
    Ok(transcript)
}

pub fn starts_tio_case(line: &str) -> bool {
    marker(line, '>', "INSERT").is_some()
}

pub fn tio(text: &str) -> Result<Transcript<'_>, Flaw> {
    const MARKERS: [(char, &str); 3] = [('>', "INSERT"), ('=', "EXPECT"), ('<', "FINISH")];
    let lacks = |line, due: usize| Flaw {
        line,
        cause: format!(
            "a `{}` line is missing; a case has `>>>>>>>>`, `========` and `<<<<<<<<`",
            MARKERS[due].0.to_string().repeat(8)
        ),
    };
    let mut transcript = Transcript::default();
    let (mut due, mut title, mut input) = (0, "", "");
    // Where the text after the last marker starts: its byte and its line.
    let mut start = (0, 1);
    for ((offset, line), number) in lines_with_offsets(text).zip(1..) {
        let found = MARKERS
            .iter()
            .enumerate()
            .find_map(|(at, &(sign, word))| Some((at, marker(line, sign, word)?)));
        match found {
            None => continue,
            // Between cases, a row of `=` only underlines a title.
            Some((1, _)) if due == 0 => continue,
            Some((at, _)) if at != due => return Err(lacks(number, due)),
            Some((0, rest)) => title = rest,
            Some((1, _)) => input = &text[start.0..offset],
            Some(_) => add_case(
                &mut transcript,
                without_grade(title),
                input,
                &text[start.0..offset],
                start.1,
            )?,
        }
        (due, start) = ((due + 1) % MARKERS.len(), (offset + line.len(), number + 1));
    }
    if due == 0 { Ok(transcript) } else { Err(lacks(start.1 - 1, due)) }
}

/// What follows a marker: eight of `sign`, or three or more of it and `word`.
fn marker<'a>(line: &'a str, sign: char, word: &str) -> Option<&'a str> {
    let line = line.trim();
    let rest = line.trim_start_matches(sign);
    let (signs, rest) = (line.len() - rest.len(), rest.trim_start());
    match after(rest, word).filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
    {
        Some(rest) => (signs >= 3).then_some(rest.trim_start()),
        None => (signs == 8).then_some(rest),
    }
}

fn without_grade(title: &str) -> &str {
    let (name, last) = title.rsplit_once(char::is_whitespace).unwrap_or(("", title));
    if last.strip_suffix('%').is_some_and(|grade| grade.parse::<f64>().is_ok()) {
        name.trim_end()
    } else {
        title
    }
}

/// Pairs each command of `input` with its block of `output`, which starts on `line`.
fn add_case(
    transcript: &mut Transcript,
    name: &str,
    input: &str,
    output: &str,
    mut line: usize,
) -> Result<(), Flaw> {
    let commands: Vec<&str> = input.lines().filter_map(command_text).collect();
    if commands.is_empty() {
        return Err(Flaw { line, cause: "this case's input has no command".into() });
    }
    let case = transcript.cases.len();
    transcript.cases.push(if name.is_empty() { format!("case {}", case + 1) } else { name.into() });
    for (index, (command, block)) in commands.iter().zip(blocks(output, commands.len())).enumerate()
    {
        let (command, expected) = (command.to_string().into(), block.to_owned().into());
        transcript.steps.push(Step { case, fresh: index == 0, command, expected, line });
        line += block.matches('\n').count();
    }
    Ok(())
}
