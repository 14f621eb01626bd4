//! What must hold for any input. It is compiled into the crate, but only for fuzzing.

use std::path::Path;

use crate::messages::{Lang, Languages, Message};
use crate::play::Settings;
use crate::shell::{Session, save, track_file};
use crate::text::{decode, fold};
use crate::transcript::formats::{is_plain, may_be_transcript};
use crate::transcript::update::update;
use crate::transcript::{Piped, Replay, Score, Transcript, Verdict, parse};

/// The target of this name.
pub fn target(name: &str) -> fn(&[u8]) {
    match name {
        "commands" => |bytes| with_text(bytes, commands),
        "piped" => |bytes| with_text(bytes, piped),
        "plain" => |bytes| with_text(bytes, |text| transcript("t.txt", text)),
        "markdown" => |bytes| with_text(bytes, |text| transcript("t.md", text)),
        "toml" => |bytes| with_text(bytes, |text| transcript("t.toml", text)),
        "tio" => |bytes| with_text(bytes, |text| transcript("t.tio", text)),
        "vpl" => |bytes| with_text(bytes, |text| transcript("t.vpl", text)),
        "pair" => |bytes| with_text(bytes, pair),
        "update" => |bytes| {
            with_text(bytes, |text| ["t.md", "t.txt"].iter().for_each(|name| updated(name, text)))
        },
        "save" => |bytes| with_text(bytes, saved),
        "track" => |bytes| with_text(bytes, track),
        _ => panic!("there is no target called {name}"),
    }
}

/// Leaves out what is slow because it asks for much work, and paths that `load` could follow.
fn with_text(bytes: &[u8], check: fn(&str)) {
    let text = decode(bytes);
    let folded = fold(&text);
    let is_large = |line: &str| {
        (line.contains("init") || line.contains("iniciar"))
            && line.as_bytes().windows(4).any(|it| it.iter().all(u8::is_ascii_digit))
    };
    let is_slow =
        ["simul", "odds", "chances", "hint", "dica"].iter().any(|word| folded.contains(word));
    if !is_slow
        && !folded.lines().any(is_large)
        && !(folded.contains("load") && folded.contains(['/', '\\']))
    {
        check(&text);
    }
}

fn assert_is_text(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{text:?}");
}

fn assert_has_words(error: &dyn Message) {
    [Lang::Pt, Lang::En].iter().for_each(|&lang| assert_is_text(&error.text(lang)));
}

fn commands(text: &str) {
    let mut session = Session::new(0);
    for line in text.lines() {
        let before = session.record().map(|record| record.table().clone());
        match session.run(line) {
            Ok(answer) => assert_is_text(&answer),
            Err(cause) => {
                assert_is_text(&cause.to_string());
                assert_eq!(session.record().map(|record| record.table()), before.as_ref());
            }
        }
    }
    session.record().iter().for_each(|record| saved_again(record));
}

/// Lines that come one by one never pass a plain transcript that `replay` fails.
fn piped(text: &str) {
    // A script may write files.
    if ["save", "salvar", "export"].iter().any(|word| fold(text).contains(word)) {
        return;
    }
    let path = Path::new("t");
    let mut piped = Piped::new(&Session::new(0), path, false);
    text.lines().for_each(|line| piped.take(line));
    let verdict = piped.finish(false);
    assert_is_text(piped.unprinted());
    if let Verdict::Transcript(score) = verdict
        && score.failed + score.refused == 0
        && is_plain(path, text)
    {
        assert_eq!(failures(&parse(path, text).expect("what passes can be read")), 0);
    }
}

fn transcript(name: impl AsRef<Path>, text: &str) {
    may_be_transcript(name.as_ref(), text);
    match parse(name.as_ref(), text) {
        Ok(transcript) => _ = (transcript.is_for_this_shell(), failures(&transcript)),
        Err(error) => assert_has_words(&error),
    }
}

fn failures(transcript: &Transcript) -> usize {
    let settings = &Settings::default();
    let mut score = Score::default();
    let mut report = Vec::new();
    let replay = Replay::against_the_rules(Languages::PIPE, settings, Lang::En);
    replay.run(transcript, &mut score, &mut report).expect("the rules always answer");
    assert_is_text(&String::from_utf8_lossy(&report));
    score.failed
}

/// The `.sol` is what follows the first `$`.
fn pair(text: &str) {
    let (input, output) = text.split_at(text.find('$').unwrap_or(0));
    let path = std::env::temp_dir().join(format!("tabuleiro-fuzz-{}.sol", std::process::id()));
    std::fs::write(&path, output).expect("the temporary folder can be written");
    transcript(path.with_extension("in"), input);
}

/// An update passes its replay, and keeps every comment, command and line before the first `$`.
fn updated(name: &str, text: &str) {
    let Ok(transcript) = parse(Path::new(name), text) else { return };
    let new =
        match update(Path::new(name), text, &transcript, Languages::PIPE, &Settings::default()) {
            Ok(new) => new,
            Err(error) => return assert_has_words(&error),
        };
    assert_eq!(failures(&parse(Path::new(name), &new.text).expect("an update can be read")), 0);
    assert!(new.text.starts_with(text.split('$').next().unwrap_or_default()));
    assert!(!new.changes.is_empty() || new.text == text);
    let mut kept = new.text.lines();
    for line in text
        .lines()
        .filter(|line| line.trim_start().starts_with(['$', '#']) || line.trim().is_empty())
    {
        assert!(kept.any(|other| other.trim_end() == line.trim_end()), "{line:?} is lost");
    }
}

fn saved(text: &str) {
    match save::parse(Path::new("t"), text) {
        Ok(record) => saved_again(&record),
        Err(error) => assert_has_words(&error),
    }
}

fn saved_again(record: &crate::play::Record) {
    let again = save::parse(Path::new("t"), &save::text(record)).expect("a save loads");
    assert_eq!(
        (again.table(), again.start(), again.set_up_steps(), again.play_steps()),
        (record.table(), record.start(), record.set_up_steps(), record.play_steps())
    );
}

fn track(text: &str) {
    match track_file::parse(text) {
        Ok(track) => assert_eq!(track_file::parse(&track_file::text(&track)).ok(), Some(track)),
        Err(located) => assert_has_words(&located.error),
    }
}
