//! A game as a case that any solver can replay: no chance, no computer players and no names.

use std::path::Path;

use super::directives::Directives;
use super::formats::is_plain;
use super::referee::Referee;
use super::{Transcript, TranscriptError, parse};
use crate::files::{self, FileError};
use crate::messages::{Lang, Languages, commands as words};
use crate::play::{Happening, Record, SetUp, Settings};
use crate::render::Page;
use crate::shell::notation::{directives, init_line, move_line};
use crate::shell::{CommandError, Next, Session, is_end};
use crate::text::{decode, encode_like};

const CASE_NAME: &str = "exported game";

/// Has `session` carry out `line`. A session cannot read transcripts, so an export is finished here.
pub fn execute(session: &mut Session, page: &mut Page, line: &str) -> Result<Next, CommandError> {
    match session.execute_on(page, line)? {
        Next::Export(path) => {
            let record = session.record().ok_or(CommandError::NoGame)?;
            add_to_file(&path, record, session.languages())?;
            page.narrate(words::exported(files::name(&path)));
            Ok(Next::Continue)
        }
        next => Ok(next),
    }
}

/// Adds the game to the plain transcript at `path`, or starts one there.
fn add_to_file(path: &Path, record: &Record, languages: Languages) -> Result<(), FileError> {
    files::require_regular(path)?;
    let old = if path.exists() { files::read_bytes(path, files::MAX_MIB)? } else { Vec::new() };
    let old_text = decode(&old);

    let mut added = String::new();
    let mut name = CASE_NAME.to_owned();
    if !old_text.trim().is_empty() {
        let transcript = plain_transcript(path, &old_text)?;
        added += &closing_lines(&old_text, &transcript);
        name += &format!(" {}", transcript.cases.len() + 1);
    }
    added += &case(&name, record, languages);
    if old_text.contains("\r\n") {
        added = added.replace('\n', "\r\n");
    }
    match encode_like(&old, &(old_text + &added)) {
        Some(bytes) if bytes.starts_with(&old) => files::write(path, &bytes),
        _ => Err(FileError::new(path, TranscriptError::UnfitEncoding)),
    }
}

fn plain_transcript(path: &Path, text: &str) -> Result<Transcript, FileError> {
    if is_plain(path, text) {
        let transcript = parse(path, text)?;
        if transcript.is_for_this_shell() {
            return Ok(transcript);
        }
    }
    Err(FileError::new(path, TranscriptError::NoPlaceForAnExport))
}

/// What ends the last line and the last game of a file, so that the next case starts afresh.
fn closing_lines(text: &str, transcript: &Transcript) -> String {
    let has_ended = transcript.exchanges.last().is_some_and(|last| is_end(&last.command));
    let line_break = if text.ends_with('\n') { "" } else { "\n" };
    let end = if has_ended { "" } else { "$end\n" };
    format!("{line_break}{end}\n")
}

/// What happened in the game, with each value typed out, and the answers of the rules.
pub fn case(name: &str, record: &Record, languages: Languages) -> String {
    let mut commands = Vec::new();
    if languages.narration == Lang::En {
        commands.push("lang en".into());
    }
    commands.push(init_line(&SetUp::of(&record.start().game)));
    commands.extend(record.happenings().into_iter().map(|happening| match happening {
        Happening::Move(play) => move_line(play, languages.narration),
        Happening::Aside(command) => command.into(),
    }));
    commands.push("end".into());

    let settings = Settings::of(record.game());
    let mut text = format!("#TEST_CASE {name}\n{}", directives(&settings, record.game().is_race()));
    let mut referee = Referee::new(languages, &settings);
    for command in commands {
        referee.command(&command, &Directives::default());
        text += referee.printed();
    }
    text
}
