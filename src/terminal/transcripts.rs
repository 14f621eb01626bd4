//! Transcripts that come whole, as a paste or by `replay`, and the game that a transcript leaves.

use std::io;
use std::path::Path;

use super::console::{Console, print};
use super::guide::plain_prompt;
use crate::files;
use crate::messages::{Languages, replay as words};
use crate::play::Record;
use crate::process::RunError;
use crate::text::{clip, quote};
use crate::transcript::{Batch, Failure, Pasted, Referee, Replay};

/// Shows each command with its answer, as if it were typed, and then the totals.
pub fn paste(console: &mut Console, mut pasted: Pasted) -> io::Result<()> {
    console.stage.clear()?;
    while let Some(command) = pasted.next_command() {
        console.page.line(prompt_of(pasted.referee()) + &clip(command, 200));
        print(&console.take_text())?;
        pasted.carry_out_next(console);
    }
    go_to_the_end(console, pasted.referee(), pasted.first_failure());
    console.tell(pasted.score().summary(console.lang()));
    Ok(())
}

/// The prompt in the game of a transcript.
pub fn prompt_of(referee: &Referee) -> String {
    if referee.has_ended() { "$ ".into() } else { plain_prompt(referee.session()) }
}

/// Reports on the transcripts at `path`, and goes to the game of the first case that fails.
pub fn replay(console: &mut Console, path: &Path, only_cases: Option<&str>, languages: Languages) {
    // A pipe or a device could keep the prompt waiting for ever.
    if !path.is_dir()
        && let Err(error) = files::require_regular(path)
    {
        return console.fail(&error);
    }
    let settings = console.session.settings().clone();
    let mut report = Vec::new();
    let replay = Replay::against_the_rules(languages, &settings, console.lang());
    let mut batch = Batch::new(Replay { only_cases, ..replay }, false, &mut report);
    match batch.run(&[path.into()], |fault| console.fail(&fault)) {
        Ok(()) | Err(RunError::Interrupted) => {}
        Err(error) => return console.fail(&error),
    }
    let failure = batch.first_failure();
    let complaint = batch.why_nothing_was_compared();

    if batch.score.cases() > 0 || batch.score.is_cut_short {
        console.page.line(String::from_utf8_lossy(&report).trim_end());
    }
    if let Some(complaint) = complaint {
        console.fail(&complaint);
    }
    if let Some(failure) = failure {
        go_to_the_failure(console, failure);
    }
}

/// Leaves the shell in the last game of a transcript, or just before its first `failure`.
pub fn go_to_the_end(console: &mut Console, referee: &Referee, failure: Option<Failure>) {
    if let Some(failure) = failure {
        go_to_the_failure(console, failure);
    } else if let Some(game) = referee.last_game() {
        take_up(console, game.clone());
    }
}

fn go_to_the_failure(console: &mut Console, Failure { command, place, game }: Failure) {
    let Some(game) = game else {
        return console.tell(words::no_game_before_the_failure(quote(&command), place));
    };
    console.tell(words::before_the_failure(quote(&command), place));
    take_up(console, game);
    console.page.append(console.session.status());
}

/// Puts the `game` of a test in the place of the user's own, unless the two are the same.
fn take_up(console: &mut Console, game: Record) {
    if let Some(own) = console.session.record() {
        if own.is_same_game(&game) {
            return;
        }
        if console.autosave.has_kept(own) {
            console.tell(words::earlier_game_kept());
        }
    }
    console.autosave.new_test_game(&game);
    console.session.take_up_test(game);
}
