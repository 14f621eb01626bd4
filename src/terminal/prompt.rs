//! The main loop: read a line, have the session carry it out, and do what only a terminal can.

use std::io;
use std::path::Path;

use super::console::Console;
use super::editor::{Input, InputError};
use super::guide::{self, Guide, Shorthand};
use super::listener::Listener;
use super::offer::Offer;
use super::{questions, resume, transcripts};
use crate::interrupt;
use crate::messages::{Languages, prompt as words, replay as replay_words};
use crate::shell::notation::DIRECTIVE;
use crate::shell::{
    Command, CommandError, Lineup, Next, Play, Reply, Resume, Session, Verb, WhatToReplay,
    command_text,
};
use crate::transcript::{self, Directives, Pasted, WaitingDirectives, export};

struct Prompt {
    console: Console,
    guide: Guide,
    listener: Listener,
    /// The languages in which a transcript starts, whatever the user has chosen since.
    test_languages: Languages,
    /// The directives that have come since the last command.
    directives: WaitingDirectives,
    last_replay: WhatToReplay,
}

/// Runs the prompt until the user leaves. `first` is a command to start with.
pub fn run(
    session: Session,
    first: Option<Command>,
    test_languages: Languages,
    pauses: bool,
) -> io::Result<()> {
    let mut prompt = Prompt {
        console: Console::new(session, pauses)?,
        guide: Guide::default(),
        listener: Listener::new(test_languages),
        test_languages,
        directives: WaitingDirectives::default(),
        last_replay: WhatToReplay::default(),
    };
    interrupt::catch_ctrl_c()?;
    let mut outcome = match first {
        Some(command) => prompt.obey(command),
        None => {
            prompt.welcome();
            Ok(())
        }
    };
    loop {
        match outcome {
            Ok(()) | Err(InputError::Back) => {}
            Err(InputError::Cancelled) => prompt.listener.cancel(&mut prompt.console),
            Err(InputError::Left) => {
                prompt.listener.close(&mut prompt.console);
                return prompt.console.close();
            }
            Err(InputError::Io(error)) => return Err(error),
        }
        outcome = prompt.take_input();
    }
}

impl Prompt {
    fn welcome(&mut self) {
        self.console.tell(words::welcome());
        if self.console.autosave.unfinished().next().is_some() {
            self.console.tell(words::welcome_to_resume());
        } else {
            self.console.tell(words::welcome_to_a_quick_game());
        }
    }

    fn take_input(&mut self) -> Result<(), InputError> {
        let of_a_transcript = self.listener.prompt();
        let is_under_a_game = of_a_transcript.is_none() && self.console.guided_game().is_some();
        let prompt = match of_a_transcript {
            Some(prompt) => {
                self.console.show_page()?;
                prompt
            }
            None => self.guide.show(&mut self.console)?,
        };
        let session = &self.console.session;
        let table = session.record().map(|record| Box::new(record.table().clone()));
        let offer = Offer::Commands(table, session.page().languages);
        match self.console.read(&prompt, offer, is_under_a_game)? {
            Input::Line { text, is_by_hand } => self.take_keys(&text, is_by_hand),
            Input::Queued(line) => self.take_line(&line),
            Input::Redraw => {
                self.guide.redraw();
                Ok(())
            }
            Input::Paste(text) => Ok(self.take_paste(&text)?),
        }
    }

    fn take_keys(&mut self, line: &str, is_by_hand: bool) -> Result<(), InputError> {
        if self.listener.takes(&mut self.console, line, is_by_hand) {
            return Ok(());
        }
        if self.shorthand(line).is_some() {
            self.listener.forget();
        }
        self.take_line(line)
    }

    fn take_paste(&mut self, text: &str) -> io::Result<()> {
        let console = &mut self.console;
        self.listener.close(console);
        let name = Path::new(replay_words::paste().as_str(console.lang()));
        match Pasted::read(text, name, &console.session, self.test_languages) {
            Ok(Some(pasted)) => transcripts::paste(console, pasted)?,
            Ok(None) => console.editor.queue(text),
            Err(error) => console.fail(&error),
        }
        Ok(())
    }

    fn shorthand(&self, line: &str) -> Option<Shorthand> {
        guide::shorthand(self.console.guided_game()?.table(), line, self.console.lang())
    }

    fn take_line(&mut self, line: &str) -> Result<(), InputError> {
        match self.shorthand(line) {
            Some(Shorthand::Step(step)) => self.obey(step.into())?,
            Some(Shorthand::NoChoice) => guide::ask_for_a_number(&mut self.console),
            Some(Shorthand::Rematch(plays_again)) => {
                self.guide.answer_rematch(&mut self.console, plays_again);
            }
            Some(Shorthand::Nothing) => {}
            None if transcript::counts(line) => self.take_command(line)?,
            None => self.directives.note(line, 1),
        }
        Ok(())
    }

    fn take_command(&mut self, line: &str) -> Result<(), InputError> {
        self.obey_directives();
        self.console.add_to_history(line);
        let text = transcript::command(line).unwrap_or(line);
        // The moves of a paste may not have been written yet.
        if command_text(text).and_then(Verb::of).is_some_and(Verb::replaces_the_game) {
            self.console.keep_game();
        }
        let session = &mut self.console.session;
        let mut page = session.page();
        let outcome = export::execute(session, &mut page, text);
        self.follow_up(outcome.map(|next| Reply { page, next }))
    }

    fn obey_directives(&mut self) {
        if self.directives.are_waiting() {
            let mut directives = Directives::default();
            match self.directives.settle(Path::new(DIRECTIVE), &mut directives) {
                Ok(()) => directives.apply(&mut self.console.session),
                Err(error) => self.console.fail(&error),
            }
        }
    }

    /// Without a path, the last `replay` is repeated.
    fn replay(&mut self, asked: WhatToReplay) {
        if asked.path.is_some() {
            self.last_replay = asked;
        } else if asked.case.is_some() {
            self.last_replay.case = asked.case;
        }
        let WhatToReplay { path, case } = &self.last_replay;
        match path {
            Some(path) => {
                transcripts::replay(&mut self.console, path, case.as_deref(), self.test_languages);
            }
            None => self.console.fail(&replay_words::nothing_to_repeat()),
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), InputError> {
        let outcome = self.console.session.obey(command);
        self.follow_up(outcome)
    }

    /// Does what a command leaves to the terminal.
    fn follow_up(&mut self, outcome: Result<Reply, CommandError>) -> Result<(), InputError> {
        let Self { console, guide, .. } = self;
        let outcome = outcome.map(|reply| {
            console.page.append(reply.page);
            reply.next
        });
        match outcome {
            Ok(Next::Continue | Next::NewTrack | Next::Export(_)) => {}
            Ok(Next::End) => return Err(InputError::Left),
            Ok(Next::NewGame) => {
                console.autosave.new_game();
                *guide = Guide::joining(console);
            }
            Ok(Next::Play(how)) => {
                play(console, how)?;
                *guide = Guide::default();
            }
            Ok(Next::Resume(Resume::List)) => {
                if let Err(error) = resume::list(console) {
                    console.fail(&error);
                }
            }
            Ok(Next::Resume(Resume::Game(number))) => match resume::take_over(console, number) {
                Ok(()) => *guide = Guide::joining(console),
                Err(error) => console.fail(&error),
            },
            Ok(Next::Replay(asked)) => self.replay(asked),
            Ok(Next::Clear) => console.editor.clear_screen()?,
            // Such an error would call the players by other names than the screen does.
            Err(error) if error.asks_for_an_opponent() && console.guided_game().is_some() => {
                guide::ask_for_a_number(console);
            }
            Err(error) => console.fail(&error),
        }
        Ok(())
    }
}

/// Starts a guided game.
fn play(console: &mut Console, how: Play) -> Result<(), InputError> {
    let lineup = match how {
        Play::Ask => questions::ask_for_lineup(console)?,
        Play::Quick { players } => Lineup::quick(players, console.session.settings()),
        Play::People(people) => Lineup::of_people(&people, console.session.settings()),
    };
    console.tell(words::during_the_game());
    console.start_guided(&lineup);
    Ok(())
}
