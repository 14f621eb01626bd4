//! The main loop: read a line, have the session carry it out, and do what only a terminal can.

use std::io;

use super::console::Console;
use super::editor::{Input, InputError};
use super::guide::{self, Guide, Shorthand};
use super::offer::Offer;
use super::transcripts::{self, TypedCommand};
use super::{questions, resume};
use crate::interrupt;
use crate::messages::prompt as words;
use crate::play::Record;
use crate::shell::{
    Command, CommandError, Lineup, Next, Play, Reply, Resume, Session, command_text,
};
use crate::transcript::Pasted;

struct Prompt {
    console: Console,
    guide: Guide,
    last_command: TypedCommand,
}

/// Runs the prompt until the user leaves. `first` is a command to start with.
pub fn run(session: Session, first: Option<Command>, pauses: bool) -> io::Result<()> {
    let last_command = TypedCommand::new("", &session);
    let console = Console::new(session, pauses)?;
    let mut prompt = Prompt { console, guide: Guide::default(), last_command };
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
            Ok(()) | Err(InputError::Cancelled | InputError::Back) => outcome = prompt.take_input(),
            Err(InputError::Left) => return prompt.console.close(),
            Err(InputError::Io(error)) => return Err(error),
        }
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
        let prompt = self.guide.show(&mut self.console)?;
        let session = &self.console.session;
        let table = session.record().map(|record| Box::new(record.table().clone()));
        let languages = session.page().languages;
        match self.console.read(&prompt, Offer::Commands(table, languages))? {
            Input::Line(line) => return self.take_line(&line),
            Input::Paste(text) => match Pasted::read(&text) {
                Some(pasted) => {
                    transcripts::paste(&mut self.console, pasted);
                    self.guide = Guide::joining(&self.console);
                }
                None => self.console.editor.queue(&text),
            },
        }
        Ok(())
    }

    fn take_line(&mut self, line: &str) -> Result<(), InputError> {
        let console = &mut self.console;
        let guided_table = console.guided_game().map(Record::table);
        match guided_table.and_then(|table| guide::shorthand(table, line, console.lang())) {
            Some(Shorthand::Step(step)) => self.obey(step.into())?,
            Some(Shorthand::NoChoice) => guide::ask_for_a_number(console),
            Some(Shorthand::Rematch(plays_again)) => {
                self.guide.answer_rematch(console, plays_again);
            }
            Some(Shorthand::Nothing) => {}
            None if command_text(line).is_none() => self.last_command.note_comment(line),
            None => self.take_command(line)?,
        }
        Ok(())
    }

    /// Carries `line` out, unless it is what the last command should have printed.
    fn take_command(&mut self, line: &str) -> Result<(), InputError> {
        let console = &mut self.console;
        if self.last_command.is_being_checked() && self.last_command.checks(line, console) {
            return Ok(());
        }
        self.last_command.apply_directives(console);
        let mut command = TypedCommand::new(line, &console.session);
        let outcome = console.session.execute(line);
        if outcome.is_err() && self.last_command.checks(line, console) {
            return Ok(());
        }
        self.console.add_to_history(line);
        self.follow_up(outcome)?;
        command.note_answer(&self.console.page.text());
        self.last_command = command;
        Ok(())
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
            Ok(Next::Continue) => {}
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
            Ok(Next::Replay(path)) => transcripts::replay(console, &path),
            Ok(Next::Clear) => console.editor.clear_screen()?,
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
