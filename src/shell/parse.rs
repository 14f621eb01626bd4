//! Reads a line as a [`Command`]. That changes nothing.

use super::error::{CommandError, Usage, Wanted};
use super::line::{split_at_flag, split_word};
use super::names::{check_name, people, seat_called, split_names, without_note_after_a_name};
use super::values::{Values, expand_home, named};
use super::{Action, Command, Play, Question, Resume, Verb, WhatToReplay, track_file};
use crate::analysis::{ESTIMATE_GAMES, MAX_GAMES};
use crate::game::race::{Colour, Dice, Kind, MAX_PLAYERS, Race};
use crate::game::trap::{Board, Edition};
use crate::game::{Due, Game, Move};
use crate::messages::Named;
use crate::messages::names::is_colour_or_kind;
use crate::play::{Entrant, Record, SetUp, Step, Table};
use crate::text::fold;

/// What the meaning of a line depends on.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub record: Option<&'a Record>,
    /// The edition of the next game.
    pub edition: Edition,
    /// The line comes from a pipe or a transcript, where the 2026 edition leaves nothing to chance.
    pub is_piped: bool,
}

impl<'a> Context<'a> {
    fn record(self) -> Result<&'a Record, CommandError> {
        match self.record {
            Some(record) => Ok(record),
            None => Err(CommandError::NoGame),
        }
    }

    fn table(self) -> Result<&'a Table, CommandError> {
        Ok(self.record()?.table())
    }

    /// The game in progress, for a `verb` that only a race has.
    fn race(self, verb: Verb) -> Result<&'a Race, CommandError> {
        match self.record()?.game() {
            Game::Race(race) => Ok(race),
            Game::Trap(_) => Err(CommandError::RaceOnly(verb)),
        }
    }

    /// `action` as a command, if there is a game to do it to.
    fn in_game(self, action: Action) -> Result<Command, CommandError> {
        self.record()?;
        Ok(Command::InGame(action))
    }
}

/// Reads `text`, which [`command_text`](super::command_text) has taken from a line.
pub fn parse(text: &str, context: Context) -> Result<Command, CommandError> {
    let (word, rest) = split_word(text);
    let verb = find_verb(word)?;
    let rest = if verb.takes_text() {
        rest
    } else {
        without_note_after_a_name(rest, context.record.map(Record::table))
    };
    let mut values = Values::new(rest, Usage::Of(verb));
    let command = read_values(verb, &mut values, context)?;
    values.finish()?;
    Ok(command)
}

fn find_verb(word: &str) -> Result<Verb, CommandError> {
    Verb::lookup(word).ok_or_else(|| CommandError::UnknownCommand(word.into()))
}

/// The command whose help explains `word`. The help of `init` explains the colours and the kinds.
fn help_topic(word: &str) -> Result<Verb, CommandError> {
    match Verb::lookup(word) {
        Some(verb) => Ok(verb),
        None if is_colour_or_kind(word) => Ok(Verb::Init),
        None if Verb::nearest(word).is_some() => Err(CommandError::UnknownCommand(word.into())),
        None => Err(CommandError::UnknownTopic(word.into())),
    }
}

fn read_values(verb: Verb, values: &mut Values, context: Context) -> Result<Command, CommandError> {
    let command = match verb {
        Verb::Init => Command::Init(set_up(values, context)?),
        Verb::Roll => roll(values, context)?.into(),
        Verb::AddTrap => add_trap(values, context)?.into(),
        Verb::Draw => draw(values, context)?.into(),
        Verb::Choose => choose(values, context)?.into(),
        Verb::Goto => goto(values, context)?.into(),
        Verb::Bot => bot(values, context.table()?)?.into(),
        Verb::Auto => context.in_game(Action::Step(Step::Auto))?,
        Verb::Name => Command::InGame(name(values, context.table()?)?),
        Verb::Undo => Command::InGame(undo(values, context.record()?)?),
        Verb::Redo => Command::InGame(redo(values, context.record()?)?),
        Verb::Show => context.in_game(Action::Show)?,
        Verb::Board => context.in_game(Action::Board)?,
        Verb::Log => context.in_game(Action::Log)?,
        Verb::Odds => context.in_game(odds(values)?)?,
        Verb::Hint => context.in_game(Action::Hint)?,
        Verb::Simulate => Command::InGame(simulate(values, context)?),
        Verb::Save => Command::InGame(Action::Save(context.record().and_then(|_| values.path())?)),
        Verb::Export => Command::Export(context.record().and_then(|_| values.path())?),
        Verb::Load => Command::Load(values.path()?),
        Verb::Replay => Command::Replay(replay(values)?),
        Verb::Seed => Command::Seed(values.number_in(0..=u64::MAX)?),
        Verb::Rules => Command::Rules,
        Verb::Edition => Command::Edition(named(values.word()?, Wanted::Edition)?),
        Verb::Track if values.is_empty() => Command::Track(None),
        Verb::Track if track_file::is_an_assignment(values.rest) => {
            Command::ChangeTrack(std::mem::take(&mut values.rest).into())
        }
        Verb::Track => Command::Track(Some(expand_home(values.text()))),
        Verb::Lang => Command::Lang(named(values.word()?, Wanted::Language)?),
        Verb::Help => Command::Help(values.next().map(help_topic).transpose()?),
        Verb::Play => Command::Play(play(&split_names(std::mem::take(&mut values.rest)))?),
        Verb::Resume => Command::Resume(resume(std::mem::take(&mut values.rest))?),
        Verb::Clear => Command::Clear,
        Verb::End => Command::End,
    };
    Ok(command)
}

/// `init` with numbers starts the trap game, and with colours a race.
fn set_up(values: &mut Values, context: Context) -> Result<SetUp, CommandError> {
    let separated = values.rest.split(|c: char| c == ',' || c.is_whitespace());
    let words: Vec<&str> = separated.filter(|word| !word.is_empty()).collect();
    let Some(first) = words.first() else {
        let is_the_courses = context.edition == Edition::Of2026 && context.is_piped;
        return Err(if is_the_courses {
            CommandError::InsufficientParameters
        } else {
            CommandError::BareInit
        });
    };
    if starts_a_race(first, context.edition) {
        values.rest = "";
        return Ok(SetUp::Race(entrants(&words)?));
    }
    values.usage = Usage::TrapInit;
    let players = trap_number(values, context.edition)?;
    let squares = trap_number(values, context.edition)?;
    Ok(SetUp::Trap { players, squares })
}

/// A word that is neither a number nor a colour is a wrong colour in the original edition. The 2026
/// edition has a refusal of its own for it, as a wrong number.
fn starts_a_race(first_word: &str, edition: Edition) -> bool {
    let before_kind = first_word.split(':').next().unwrap_or(first_word);
    match edition {
        Edition::Of2026 => Colour::from_name(before_kind).is_some(),
        Edition::Original => {
            !before_kind.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
        }
    }
}

/// Each colour may have its kind after it, as in `azul:sortudo` or `azul sortudo`.
fn entrants(words: &[&str]) -> Result<Vec<Entrant>, CommandError> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for word in words {
        if let Some(last @ Entrant { kind: None, .. }) = entrants.last_mut()
            && let Some(kind) = Kind::from_name(word.trim_start_matches(':'))
        {
            last.kind = Some(kind);
        } else {
            entrants.push(entrant(word)?);
        }
    }
    Ok(entrants)
}

/// `azul`, or `azul:sortudo`.
fn entrant(word: &str) -> Result<Entrant, CommandError> {
    match word.split_once(':') {
        Some((_, "") | ("", _)) => Err(CommandError::MissingValue(Usage::ColourAndKind)),
        Some((colour, kind)) => Ok(Entrant {
            colour: named(colour, Wanted::Colour)?,
            kind: Some(named(kind, Wanted::Kind)?),
        }),
        None => Ok(Entrant { colour: named(word, Wanted::Colour)?, kind: None }),
    }
}

fn trap_number(values: &mut Values, edition: Edition) -> Result<u32, CommandError> {
    match edition {
        Edition::Original => values.number(),
        Edition::Of2026 => values.number_of_2026(),
    }
}

/// Whether a move of the trap game has its value left to chance.
fn is_left_to_chance(values: &Values, board: &Board, context: Context) -> bool {
    let needs_a_value = board.edition() == Edition::Of2026 && context.is_piped;
    values.is_empty() && !needs_a_value
}

fn roll(values: &mut Values, context: Context) -> Result<Step, CommandError> {
    match context.record()?.game() {
        Game::Trap(board) if is_left_to_chance(values, board, context) => Ok(Step::Roll),
        Game::Trap(board) => {
            values.usage = Usage::D20;
            Ok(Step::Typed(Move::Roll(trap_number(values, board.edition())?)))
        }
        Game::Race(_) if values.is_empty() => Ok(Step::Roll),
        Game::Race(race) if race.track().one_die => {
            values.usage = Usage::OneDie;
            Ok(Step::Typed(Move::Dice(Dice::one(values.number()?)?)))
        }
        Game::Race(_) => Ok(Step::Typed(Move::Dice(two_dice(values)?))),
    }
}

/// `3 4`, `3,4` or `3+4`.
fn two_dice(values: &mut Values) -> Result<Dice, CommandError> {
    let (first, rest) = match values.rest.split_once([',', '+']) {
        Some((first, rest)) if first.split_whitespace().count() == 1 => (first, rest.trim_start()),
        _ => split_word(values.rest),
    };
    *values = Values::new(rest, Usage::TwoDice);
    let first = Values::new(first, Usage::TwoDice).number()?;
    let second = values.number()?;
    Ok(Dice::new(first, second)?)
}

fn add_trap(values: &mut Values, context: Context) -> Result<Step, CommandError> {
    let Game::Trap(board) = context.record()?.game() else {
        return Err(CommandError::TrapGameOnly(Verb::AddTrap));
    };
    if is_left_to_chance(values, board, context) {
        return Ok(Step::AddTrap);
    }
    Ok(Step::Typed(Move::AddTrap(trap_number(values, board.edition())?)))
}

fn draw(values: &mut Values, context: Context) -> Result<Step, CommandError> {
    context.race(Verb::Draw)?;
    match values.next() {
        Some(word) => Ok(Step::Typed(Move::Draw(named(word, Wanted::Kind)?))),
        None => Ok(Step::Draw),
    }
}

fn choose(values: &mut Values, context: Context) -> Result<Step, CommandError> {
    let race = context.race(Verb::Choose)?;
    if values.is_empty() {
        race.expect(Due::Choice)?;
        return Err(CommandError::bare_choose(race));
    }
    let seat = values.seat(context.table()?)?;
    Ok(Step::Typed(Move::Choose(race.player(seat).colour)))
}

fn goto(values: &mut Values, context: Context) -> Result<Step, CommandError> {
    context.race(Verb::Goto)?;
    Ok(Step::Typed(Move::Goto(values.number()?)))
}

fn bot(values: &mut Values, table: &Table) -> Result<Step, CommandError> {
    let seat = values.seat(table)? as u8;
    let is_off = values.flag("off")?;
    Ok(Step::Bot { seat, on: !is_off })
}

fn name(values: &mut Values, table: &Table) -> Result<Action, CommandError> {
    // Here the player is one word, since all the rest is the new name.
    let seat = Values::new(values.word()?, values.usage).seat(table)?;
    let typed = values.text();
    if typed.is_empty() {
        return Ok(Action::Name { seat, name: None });
    }
    let name =
        check_name(typed, |name| seat_called(table, name).is_none_or(|other| other == seat))?;
    Ok(Action::Name { seat, name: Some(name) })
}

fn undo(values: &mut Values, record: &Record) -> Result<Action, CommandError> {
    match record.play_steps().len() {
        0 => Err(CommandError::NothingToUndo),
        available => Ok(Action::Undo(step_count(values, available)?)),
    }
}

fn redo(values: &mut Values, record: &Record) -> Result<Action, CommandError> {
    match record.redoable_steps() {
        0 => Err(CommandError::NothingToRedo),
        available => Ok(Action::Redo(step_count(values, available)?)),
    }
}

fn step_count(values: &mut Values, available: usize) -> Result<usize, CommandError> {
    if values.is_empty() {
        return Ok(1);
    }
    Ok(values.number_in(1..=available as u64)? as usize)
}

fn odds(values: &mut Values) -> Result<Action, CommandError> {
    let mut question = Question::FromHere;
    let mut json = false;
    while let Some(word) = values.next() {
        match (&*fold(word), question) {
            ("--json", _) if !json => json = true,
            ("squares" | "casas", Question::FromHere) => question = Question::Squares,
            ("story" | "historia", Question::FromHere) => question = Question::Story,
            _ => return Err(CommandError::ExtraValue(word.into(), values.usage)),
        }
    }
    Ok(Action::Odds { question, json })
}

fn simulate(values: &mut Values, context: Context) -> Result<Action, CommandError> {
    context.record()?;
    let games =
        if values.is_empty() { ESTIMATE_GAMES } else { values.large_number_in(1..=MAX_GAMES)? };
    Ok(Action::Simulate { games })
}

/// What `play` asks for with these `words`, each of which is a whole name or a flag.
pub fn play(words: &[String]) -> Result<Play, CommandError> {
    let usage = Usage::Of(Verb::Play);
    let Some((first, rest)) = words.split_first() else { return Ok(Play::Ask) };
    if !matches!(fold(first).trim_start_matches('-'), "quick" | "rapido") {
        if first.starts_with('-') {
            return Err(CommandError::ExtraValue(first.clone(), usage));
        }
        return Ok(Play::People(people(words)?));
    }
    match rest {
        [] => Ok(Play::Quick { players: Play::USUAL_PLAYERS }),
        [number] => {
            let mut values = Values::new(number, usage);
            let players = values.number_in(2..=MAX_PLAYERS as u64)? as usize;
            values.finish().map(|()| Play::Quick { players })
        }
        [_, extra, ..] => Err(CommandError::ExtraValue(extra.clone(), usage)),
    }
}

/// A path, with `--case TEXT` before it or after it. Either may be left out.
fn replay(values: &mut Values) -> Result<WhatToReplay, CommandError> {
    let all = std::mem::take(&mut values.rest);
    let mut path = all;
    let mut case = None;
    if let Some((before, after)) = split_at_flag(all, &["--case", "--caso"]) {
        let mut after = Values::new(after, values.usage);
        let text = if before.is_empty() { after.word_or_quotation() } else { after.text() };
        if text.is_empty() {
            return Err(CommandError::MissingValue(values.usage));
        }
        path = if before.is_empty() { after.rest } else { before };
        case = Some(text.into());
    }
    Ok(WhatToReplay { path: Values::new(path, values.usage).path().ok(), case })
}

pub fn resume(text: &str) -> Result<Resume, CommandError> {
    match &*fold(text) {
        "" => Ok(Resume::Game(1)),
        "list" | "lista" | "listar" => Ok(Resume::List),
        _ => {
            let mut values = Values::new(text, Usage::Of(Verb::Resume));
            let number = values.number_in(1..=u32::MAX.into())? as usize;
            values.finish().map(|()| Resume::Game(number))
        }
    }
}
