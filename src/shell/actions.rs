//! What each command does, other than the steps of a game.

use std::path::Path;

use super::commands::{COMMANDS, Command};
use super::words::{Values, named};
use super::{Access, Next, Refusal, Session, export, notation, save};
use crate::game::{Game, Move};
use crate::narration::{player_name, say};
use crate::play::Record;
use crate::play::{Step, Table};
use crate::text::file;

pub type Outcome = Result<Next, Refusal>;

pub fn init(session: &mut Session, values: &mut Values) -> Outcome {
    let mut chance =
        session.record.as_ref().map_or(&session.chance, |record| &record.table().chance).clone();
    let (game, dealt) = notation::init(values, &mut chance)?;
    if let Game::Race(race) = &game {
        dealt.into_iter().for_each(|seat| session.page.dealt(race.player(seat)));
    }
    session.page.opening(&game);
    session.record = Some(Record::new(Table::new(game, chance)));
    Ok(Next::NewGame)
}

pub fn seed(session: &mut Session, values: &mut Values) -> Outcome {
    let seed = notation::seed(values)?;
    values.finish()?;
    match &mut session.record {
        Some(record) => record.take(Step::Seed(seed.to_le_bytes()), &mut |_| {})?,
        None => session.chance = crate::chance::Chance::new(seed),
    }
    Ok(Next::Continue)
}

pub fn show(session: &mut Session, values: &mut Values) -> Outcome {
    let (record, page) = session.begun(values)?;
    page.show(record.game());
    Ok(Next::Continue)
}

pub fn board(session: &mut Session, values: &mut Values) -> Outcome {
    let (record, page) = session.begun(values)?;
    page.board(record.game(), |seat| record.table().is_bot(seat));
    Ok(Next::Continue)
}

pub fn rules(session: &mut Session, values: &mut Values) -> Outcome {
    values.finish()?;
    session.page.rules(session.record.as_ref().map(Record::game));
    Ok(Next::Continue)
}

pub fn undo(session: &mut Session, values: &mut Values) -> Outcome {
    let count = count(values, session.record()?.steps().1.len(), "undo")?;
    let (record, page) = session.begun(values)?;
    for &step in record.steps().1.iter().rev().take(count) {
        let line = notation::step_line(record.game(), step, page.lang);
        say!(page, "desfeito: {line}", "undone: {line}");
    }
    record.undo(count);
    page.status(record.game());
    Ok(Next::Continue)
}

pub fn redo(session: &mut Session, values: &mut Values) -> Outcome {
    let count = count(values, session.record()?.redoable(), "redo")?;
    let (record, page) = session.begun(values)?;
    (0..count).for_each(|_| record.redo(&mut |played| page.played(played)));
    Ok(Next::Continue)
}

/// How many of the `available` steps to undo or redo.
fn count(values: &mut Values, available: usize, verb: &'static str) -> Result<usize, Refusal> {
    match available {
        0 => Err(Refusal::NothingTo(verb)),
        _ if values.is_empty() => Ok(1),
        _ => Ok(values.number_in(1..=available as u64)? as usize),
    }
}

pub fn log(session: &mut Session, values: &mut Values) -> Outcome {
    let (record, page) = session.begun(values)?;
    let mut number = 0;
    record.retell(&mut |played| {
        number += 1;
        let line = notation::step_line(played.game, Step::Typed(played.play), page.lang);
        let (who, square) =
            (player_name(played.game, played.seat, page.lang), played.game.square(played.seat));
        match played.play {
            Move::AddTrap(_) => page.line(format_args!("{number}. {line}")),
            _ => say!(
                page,
                "{number}. {who}: {line} (casa {square})",
                "{number}. {who}: {line} (square {square})"
            ),
        }
    });
    if number == 0 {
        say!(page, "nenhuma jogada ainda", "no moves yet");
    }
    Ok(Next::Continue)
}

pub fn save(session: &mut Session, values: &mut Values) -> Outcome {
    let name = write(session, values, &save::text(session.record()?), save::is_save, "a save")?;
    say!(session.page, "jogo salvo em {name}", "game saved in {name}");
    Ok(Next::Continue)
}

pub fn export(session: &mut Session, values: &mut Values) -> Outcome {
    let text = export::text(session.record()?, session.page.lang);
    let name = write(session, values, &text, export::is_export, "an export")?;
    say!(session.page, "transcrição salva em {name}", "transcript saved in {name}");
    Ok(Next::Continue)
}

/// Writes `text` to the file that `values` name, unless that holds something of another sort.
fn write(
    session: &Session,
    values: &mut Values,
    text: &str,
    same_sort: fn(&str) -> bool,
    sort: &str,
) -> Result<String, Refusal> {
    session.access.allows(Access::Write)?;
    let path = values.path()?;
    if Path::exists(&path) {
        let old = file::read_regular(&path)?;
        if !old.is_empty() && !same_sort(&old) {
            return Err(file::Error::new(
                &path,
                format!("the file exists and is not {sort}; pick another name"),
            )
            .into());
        }
    }
    file::write(&path, text.as_bytes())?;
    Ok(file::name(&path))
}

pub fn load(session: &mut Session, values: &mut Values) -> Outcome {
    session.access.allows(Access::Read)?;
    session.restore(save::read(&values.path()?)?);
    Ok(Next::NewGame)
}

pub fn play(session: &mut Session, values: &mut Values) -> Outcome {
    at_terminal(session, values, "play").map(|()| Next::Play)
}

pub fn resume(session: &mut Session, values: &mut Values) -> Outcome {
    at_terminal(session, values, "resume").map(|()| Next::Resume)
}

fn at_terminal(
    session: &Session,
    values: &mut Values,
    command: &'static str,
) -> Result<(), Refusal> {
    values.finish()?;
    if session.access == Access::Terminal { Ok(()) } else { Err(Refusal::NeedsTerminal(command)) }
}

pub fn lang(session: &mut Session, values: &mut Values) -> Outcome {
    let lang = named(values.word()?)?;
    values.finish()?;
    session.page.lang = lang;
    Ok(Next::Continue)
}

pub fn help(session: &mut Session, values: &mut Values) -> Outcome {
    let topic = values.next().map(Command::find).transpose()?;
    values.finish()?;
    let page = &mut session.page;
    match topic {
        Some(command) => {
            page.line(format_args!("{}: {}", command.usage, command.summary));
            command.detail.lines().for_each(|line| page.line(line));
        }
        None => {
            for line in COMMANDS.chunk_by(|_, next| next.shares_line) {
                let (usages, summaries): (Vec<_>, Vec<_>) =
                    line.iter().map(|command| (command.usage, command.summary)).unzip();
                let usages = usages.join(", ").replace('`', "");
                page.line(format_args!("{usages:33} {}", summaries.join("; ")));
            }
        }
    }
    Ok(Next::Continue)
}

pub fn end(_: &mut Session, values: &mut Values) -> Outcome {
    values.finish().map(|()| Next::End)
}
