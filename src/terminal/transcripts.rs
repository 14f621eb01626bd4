//! Transcripts at the prompt: one that is pasted whole, one that comes line by line, and `replay`.

use std::path::Path;

use super::console::Console;
use super::guide::plain_prompt;
use crate::files;
use crate::interrupt;
use crate::messages::{Lang, Languages, Named, cli, replay as words};
use crate::shell::{Session, Verb, command_text};
use crate::text::{clip, quote};
use crate::transcript::{Batch, Failure, LastAnswer, Pasted, Replay, WaitingDirectives};

/// Shows each command with its answer, as if it were typed, and then the totals.
pub fn paste(console: &mut Console, mut pasted: Pasted) {
    while let Some(command) = pasted.next_command().filter(|_| !interrupt::caught()) {
        let Console { session, page, .. } = console;
        page.line(plain_prompt(&session.page(), session.record()) + &clip(command, 200));
        if pasted.carry_out_next(session, page) {
            console.autosave.new_game();
        }
        console.keep_game();
    }
    console.tell(pasted.score().summary(console.lang()));
}

/// The command that was typed last, for the lines of a transcript that may follow it.
pub struct TypedCommand {
    line: String,
    before: Session,
    /// The command's answer on the screen, without colours.
    shown: String,
    answer: LastAnswer,
    /// The directives that have come since.
    directives: WaitingDirectives,
}

impl TypedCommand {
    /// `line` is about to be carried out in `session`.
    pub fn new(line: &str, session: &Session) -> Self {
        Self {
            line: line.into(),
            before: session.sealed_copy(session.page().languages),
            shown: String::new(),
            answer: LastAnswer::default(),
            directives: WaitingDirectives::default(),
        }
    }

    pub fn note_comment(&mut self, line: &str) {
        self.directives.note(line);
    }

    pub fn apply_directives(&mut self, console: &mut Console) {
        if let Err(error) = self.directives.apply(&mut console.session) {
            console.fail(&error);
        }
    }

    pub fn note_answer(&mut self, shown: &str) {
        self.shown = anstream::adapter::strip_str(shown).to_string();
    }

    /// Whether lines that it should have printed may be coming.
    pub fn is_being_checked(&self) -> bool {
        self.answer.is_open()
    }

    /// If `line` is what the command should have printed, checks it and tells so.
    pub fn checks(&mut self, line: &str, console: &mut Console) -> bool {
        // A transcript holds the answer that a pipe gets, so the command is run again for that.
        // A simulation could take too long.
        let forms = || {
            let mut forms = vec![self.shown.clone()];
            if command_text(&self.line).and_then(Verb::of) != Some(Verb::Simulate) {
                let in_a_pipe = |&lang: &Lang| self.before.transcript_answer(&self.line, lang);
                forms.extend(Lang::VALUES.iter().map(in_a_pipe));
            }
            forms
        };
        let is_expected = self.answer.claims(line, forms);
        if is_expected && let Some(difference) = self.answer.compare(line) {
            console.fail(&difference);
        }
        is_expected
    }
}

/// Reports on the transcripts at `path`, and goes to the game of the first case that fails.
pub fn replay(console: &mut Console, path: &Path) {
    // A pipe or a device could keep the prompt waiting for ever.
    if !path.is_dir()
        && let Err(error) = files::require_regular(path)
    {
        return console.fail(&error);
    }
    let settings = console.session.settings().clone();
    let mut report = Vec::new();
    let mut faults = Vec::new();
    let replay = Replay::against_the_rules(Languages::PIPE, &settings, console.lang());
    let mut batch = Batch::new(replay, false, &mut report);
    if let Err(error) = batch.run(&[path.into()], |error| faults.push(error)) {
        return console.fail(&error);
    }
    let failure = batch.first_failure();
    let has_compared = batch.score.compared() > 0;

    for fault in &faults {
        console.fail(fault);
    }
    if has_compared || faults.is_empty() {
        console.page.line(String::from_utf8_lossy(&report).trim_end());
    }
    if !has_compared && faults.is_empty() {
        console.fail(&cli::nothing_compared());
    }
    if let Some(failure) = failure {
        go_to(console, failure);
    }
}

/// Leaves the shell just before the command that failed, if there was a game by then.
fn go_to(console: &mut Console, Failure { command, place, game }: Failure) {
    let Some(game) = game else {
        return console.tell(words::no_game_before_the_failure(quote(&command), place));
    };
    console.tell(words::before_the_failure(quote(&command), place));
    if console.autosave.has_game() {
        console.tell(words::earlier_game_kept());
    }
    console.autosave.new_game();
    console.page.append(console.session.take_up(game));
}
