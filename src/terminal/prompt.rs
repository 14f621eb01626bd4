//! The main loop: read a line, have the session carry it out, and do what only a terminal can.

use std::io;

use super::console::Console;
use super::editor::InputError;
use super::guide::{self, Guide, Shorthand};
use super::lineup::Lineup;
use super::offer::Offer;
use super::{questions, resume};
use crate::interrupt;
use crate::messages::{Languages, prompt as words};
use crate::play::Record;
use crate::shell::{Command, CommandError, Next, Play, Resume, Session};

/// Runs the prompt until the user leaves. `first` is a command to start with.
pub fn run(session: Session, first: Option<Command>, pauses: bool) -> io::Result<()> {
    let mut console = Console::new(session, pauses)?;
    interrupt::catch_ctrl_c()?;
    let mut guide = Guide::default();
    let mut outcome = match first {
        Some(command) => carry_out(&mut console, &mut guide, |session| session.obey(command)),
        None => {
            welcome(&mut console);
            Ok(())
        }
    };
    loop {
        match outcome {
            Ok(()) | Err(InputError::Cancelled | InputError::Back) => {
                outcome = read_and_carry_out(&mut console, &mut guide);
            }
            Err(InputError::Left) => return console.close(),
            Err(InputError::Io(error)) => return Err(error),
        }
    }
}

fn welcome(console: &mut Console) {
    console.tell(words::welcome());
    if console.autosave.unfinished().next().is_some() {
        console.tell(words::welcome_to_resume());
    } else {
        console.tell(words::welcome_to_a_quick_game());
    }
}

fn read_and_carry_out(console: &mut Console, guide: &mut Guide) -> Result<(), InputError> {
    let prompt = guide.show(console)?;
    let Session { record, page, .. } = &console.session;
    let table = record.as_ref().map(|record| Box::new(record.table().clone()));
    let offer = Offer::Commands(table, Languages { narration: page.narration(), ..page.languages });
    let line = console.read(&prompt, offer)?;
    console.add_to_history(&line);

    let guided_table = console.guided_game().map(Record::table);
    match guided_table.and_then(|table| guide::shorthand(table, &line, console.lang())) {
        Some(Shorthand::Step(step)) => {
            carry_out(console, guide, |session| session.obey(step.into()))?;
        }
        Some(Shorthand::NoChoice) => guide::ask_for_a_number(console),
        Some(Shorthand::Rematch(plays_again)) => guide.answer_rematch(console, plays_again),
        Some(Shorthand::Nothing) => {}
        None => carry_out(console, guide, |session| session.execute(&line))?,
    }
    Ok(())
}

/// Has the session `act`, and does what that leaves to the terminal.
fn carry_out(
    console: &mut Console,
    guide: &mut Guide,
    act: impl FnOnce(&mut Session) -> Result<Next, CommandError>,
) -> Result<(), InputError> {
    match act(&mut console.session) {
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
                console.session.fail(&error);
            }
        }
        Ok(Next::Resume(Resume::Game(number))) => match resume::take_over(console, number) {
            Ok(()) => *guide = Guide::joining(console),
            Err(error) => console.session.fail(&error),
        },
        Ok(Next::Clear) => console.editor.clear_screen()?,
        Err(error) => console.session.fail(&error),
    }
    Ok(())
}

/// Starts a guided game.
fn play(console: &mut Console, how: Play) -> Result<(), InputError> {
    let lineup = match how {
        Play::Ask => questions::ask_for_lineup(console)?,
        Play::Quick { players } => Lineup::quick(players, &console.session.settings),
        Play::People(people) => Lineup::of_people(&people, &console.session.settings),
    };
    console.tell(words::during_the_game());
    lineup.start(console);
    Ok(())
}
