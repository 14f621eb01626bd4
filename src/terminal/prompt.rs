//! The main loop: read a line, have the session carry it out, and do what only a terminal can.

use std::io;

use super::console::Console;
use super::editor::InputError;
use super::guide::{self, Stage};
use super::offer::Offer;
use super::{questions, resume};
use crate::interrupt;
use crate::messages::prompt as words;
use crate::shell::{Command, CommandError, Next, Resume, Session};

/// Runs the prompt until the user leaves. `first` is a command to start with.
pub fn run(session: Session, first: Option<Command>, pauses: bool) -> io::Result<()> {
    let mut console = Console::new(session, pauses)?;
    interrupt::catch_ctrl_c()?;
    let mut outcome = match first {
        Some(command) => carry_out(&mut console, |session| session.obey(command)),
        None => {
            welcome(&mut console);
            Ok(())
        }
    };
    loop {
        match outcome {
            Ok(()) | Err(InputError::Cancelled | InputError::Back) => {
                outcome = read_and_carry_out(&mut console);
            }
            Err(InputError::Left) => return console.show_page(),
            Err(InputError::Io(error)) => return Err(error),
        }
    }
}

fn welcome(console: &mut Console) {
    console.tell(words::welcome());
    if console.autosave.unfinished().next().is_some() {
        console.tell(words::welcome_to_resume());
    } else {
        console.tell(words::welcome_to_a_duel());
    }
}

fn read_and_carry_out(console: &mut Console) -> Result<(), InputError> {
    let Session { record, page, .. } = &mut console.session;
    let prompt = match record {
        Some(record) => guide::prompt(page, record),
        None => "$ ".into(),
    };
    let table = record.as_ref().map(|record| Box::new(record.table().clone()));
    let offer = Offer::Commands(table, page.languages);
    let line = console.read(&prompt, offer)?;
    console.add_to_history(&line);

    match console.guided_game().and_then(|record| guide::shorthand(record.table(), &line)) {
        Some(step) => carry_out(console, |session| session.obey(step?.into())),
        None => carry_out(console, |session| session.execute(&line)),
    }
}

/// Has the session `act`, does what that leaves to the terminal, and lets the guide comment.
fn carry_out(
    console: &mut Console,
    act: impl FnOnce(&mut Session) -> Result<Next, CommandError>,
) -> Result<(), InputError> {
    // The stage whose board is on the screen. Without one, the guide draws the board again.
    let mut drawn = console.guided_game().map(Stage::of);
    match act(&mut console.session) {
        Ok(Next::Continue) => {}
        Ok(Next::End) => return Err(InputError::Left),
        Ok(Next::NewGame) => {
            console.autosave.new_game();
            drawn = None;
        }
        Ok(Next::Play) => {
            questions::ask_for_lineup(console)?.start(console);
            drawn = None;
        }
        Ok(Next::Resume(Resume::List)) => {
            if let Err(error) = resume::list(console) {
                console.session.fail(&error);
            }
        }
        Ok(Next::Resume(Resume::Game(number))) => match resume::take_over(console, number) {
            Ok(()) => drawn = None,
            Err(error) => console.session.fail(&error),
        },
        Ok(Next::Clear) => {
            console.editor.clear_screen()?;
            // Drawing a finished game again would offer its rematch again.
            drawn = drawn.filter(|stage| stage.is_over);
        }
        Err(error) => console.session.fail(&error),
    }
    guide::comment(console, drawn)
}
