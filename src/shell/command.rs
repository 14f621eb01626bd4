//! A line as a value. Reading one changes nothing.

use std::path::PathBuf;

use super::refusal::{LONGEST_NAME, Names, Refusal, Usage};
use super::values::{Values, expand_home, label_number, named, seat_called};
use super::verb::{Verb, split_word, without_note};
use crate::analysis::{ESTIMATE_GAMES, MAX_GAMES};
use crate::game::race::{Colour, Dice, Race};
use crate::game::trap::{Board, Edition};
use crate::game::{Due, Game, Move};
use crate::narration::Named;
use crate::play::{Entrant, Record, SetUp, Step, Table};
use crate::text::{Lang, composed, fold, reveal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Init(SetUp),
    Step(Step),
    Seed(u64),
    Name(usize, Option<String>),
    Undo(usize),
    Redo(usize),
    Show,
    Board,
    Rules,
    Log,
    Odds {
        json: bool,
    },
    Hint,
    Simulate(u64),
    Save(PathBuf),
    Load(PathBuf),
    Export(PathBuf),
    Edition(Edition),
    /// The name of a built-in track, or a file.
    Track(Option<PathBuf>),
    Lang(Lang),
    Help(Option<Verb>),
    Play,
    Resume(Resume),
    Clear,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    List,
    /// The game with this number in the list, from 1.
    Game(usize),
}

/// What the meaning of a line depends on.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub record: Option<&'a Record>,
    /// The edition of the next game.
    pub edition: Edition,
    /// The line comes from a pipe or a transcript, where the 2026 edition leaves nothing to chance.
    pub is_piped: bool,
}

impl Command {
    /// Reads `text`, which [`command_text`](super::command_text) has taken from a line.
    pub fn parse(text: &str, context: Context) -> Result<Self, Refusal> {
        let (word, rest) = split_word(text);
        let verb = find(word)?;
        let rest = if verb.takes_text() { rest } else { without_note(rest) };
        let mut values = Values { rest, usage: Usage::Of(verb) };
        let command = Self::read(verb, &mut values, context)?;
        values.finish().map(|()| command)
    }

    fn read(verb: Verb, values: &mut Values, context: Context) -> Result<Self, Refusal> {
        let record = || context.record.ok_or(Refusal::NoGame);
        let in_game = |command| record().map(|_| command);
        let race = || match record()?.game() {
            Game::Race(race) => Ok(race),
            Game::Trap(_) => Err(Refusal::RaceOnly(verb)),
        };
        let typed = |play| Self::Step(Step::Typed(play));
        Ok(match verb {
            Verb::Init => Self::Init(set_up(values, context)?),
            Verb::Roll => Self::Step(match record()?.game() {
                Game::Trap(board) => {
                    values.usage = Usage::D20;
                    trap_number(board, values, context)?
                        .map_or(Step::Roll, |it| Step::Typed(Move::Roll(it)))
                }
                Game::Race(_) if values.is_empty() => Step::Roll,
                Game::Race(race) => Step::Typed(Move::Dice(dice(race, values)?)),
            }),
            Verb::AddTrap => match record()?.game() {
                Game::Trap(board) => trap_number(board, values, context)?
                    .map_or(Self::Step(Step::AddTrap), |it| typed(Move::AddTrap(it))),
                Game::Race(_) => return Err(Refusal::TrapGameOnly(verb)),
            },
            Verb::Draw => match race().map(|_| values.next())? {
                Some(word) => typed(Move::Draw(named(word, Names::Kinds)?)),
                None => Self::Step(Step::Draw),
            },
            Verb::Choose => typed(Move::Choose(target(race()?, record()?.table(), values)?)),
            Verb::Goto => typed(Move::Goto(race().and_then(|_| values.number())?)),
            Verb::Bot => {
                let seat = values.seat(record()?.table())? as u8;
                Self::Step(Step::Bot { seat, on: !values.flag("off")? })
            }
            Verb::Auto => in_game(Self::Step(Step::Auto))?,
            Verb::Name => {
                let table = record()?.table();
                let player = &mut Values { rest: values.word()?, ..*values };
                let seat = player.seat(table)?;
                let is_free =
                    |name: &str| seat_called(table, name).is_none_or(|other| other == seat);
                let name = Some(values.text()).filter(|name| !name.is_empty());
                Self::Name(seat, name.map(|name| check_name(name, is_free)).transpose()?)
            }
            Verb::Undo => {
                Self::Undo(count(values, record()?.play_steps().len(), Refusal::NothingToUndo)?)
            }
            Verb::Redo => {
                Self::Redo(count(values, record()?.redoable_steps(), Refusal::NothingToRedo)?)
            }
            Verb::Seed => Self::Seed(values.number_in(0..=u64::MAX)?),
            Verb::Show => in_game(Self::Show)?,
            Verb::Board => in_game(Self::Board)?,
            Verb::Log => in_game(Self::Log)?,
            Verb::Rules => Self::Rules,
            Verb::Odds => in_game(Self::Odds { json: values.flag("--json")? })?,
            Verb::Hint => in_game(Self::Hint)?,
            Verb::Simulate if values.is_empty() => in_game(Self::Simulate(ESTIMATE_GAMES))?,
            Verb::Simulate => {
                Self::Simulate(record().and_then(|_| values.large_number_in(1..=MAX_GAMES))?)
            }
            Verb::Save => Self::Save(record().and_then(|_| values.path())?),
            Verb::Export => Self::Export(record().and_then(|_| values.path())?),
            Verb::Load => Self::Load(values.path()?),
            Verb::Edition => Self::Edition(named(values.word()?, Names::Editions)?),
            Verb::Track => Self::Track((!values.is_empty()).then(|| expand_home(values.text()))),
            Verb::Lang => Self::Lang(named(values.word()?, Names::Languages)?),
            Verb::Help => Self::Help(values.next().map(find).transpose()?),
            Verb::Play => Self::Play,
            Verb::Resume => Self::Resume(match &*fold(values.rest) {
                "" => Resume::Game(1),
                "list" | "lista" | "listar" => values.word().map(|_| Resume::List)?,
                _ => Resume::Game(values.number_in(1..=u32::MAX.into())? as usize),
            }),
            Verb::Clear => Self::Clear,
            Verb::End => Self::End,
        })
    }
}

fn find(word: &str) -> Result<Verb, Refusal> {
    Verb::lookup(word).ok_or_else(|| Refusal::UnknownCommand(word.into()))
}

fn set_up(values: &mut Values, context: Context) -> Result<SetUp, Refusal> {
    let words =
        values.rest.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty());
    let first = words.clone().next().map(|word| word.split(':').next().unwrap_or(word));
    let is_race = match (first, context.edition) {
        (None, Edition::Of2026) if context.is_piped => return Err(Refusal::InsufficientParameters),
        (None, _) => return Err(Refusal::BareInit),
        (Some(word), Edition::Of2026) => Colour::from_name(word).is_some(),
        (Some(word), Edition::Original) => {
            !word.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
        }
    };
    if is_race {
        values.rest = "";
        return words.map(entrant).collect::<Result<_, _>>().map(SetUp::Race);
    }
    values.usage = Usage::TrapInit;
    Ok(SetUp::Trap {
        players: number(context.edition, values)?,
        squares: number(context.edition, values)?,
    })
}

fn entrant(word: &str) -> Result<Entrant, Refusal> {
    match word.split_once(':') {
        Some((_, "")) => Err(Refusal::MissingValue(Usage::ColourAndKind)),
        Some((colour, kind)) => Ok(Entrant {
            colour: named(colour, Names::Colours)?,
            kind: Some(named(kind, Names::Kinds)?),
        }),
        None => Ok(Entrant { colour: named(word, Names::Colours)?, kind: None }),
    }
}

fn number(edition: Edition, values: &mut Values) -> Result<u32, Refusal> {
    match edition {
        Edition::Original => values.number(),
        Edition::Of2026 => values.course_number(),
    }
}

/// The value of a move of the trap game, unless it is left to chance.
fn trap_number(
    board: &Board,
    values: &mut Values,
    context: Context,
) -> Result<Option<u32>, Refusal> {
    let needs_value = board.edition() == Edition::Of2026 && context.is_piped;
    (needs_value || !values.is_empty()).then(|| number(board.edition(), values)).transpose()
}

/// One die, or two as `3 4`, `3,4` or `3+4`.
fn dice(race: &Race, values: &mut Values) -> Result<Dice, Refusal> {
    if race.track().one_die {
        values.usage = Usage::OneDie;
        return Ok(Dice::one(values.number()?)?);
    }
    values.usage = Usage::TwoDice;
    let (first, second) = match values.rest.split_once([',', '+']) {
        Some((first, second)) if first.split_whitespace().count() == 1 => {
            (first, second.trim_start())
        }
        _ => split_word(values.rest),
    };
    values.rest = second;
    Ok(Dice::new(Values { rest: first, ..*values }.number()?, values.number()?)?)
}

fn target(race: &Race, table: &Table, values: &mut Values) -> Result<Colour, Refusal> {
    if values.is_empty() {
        race.expect(Due::Choice)?;
        return Err(Refusal::BareChoose(race.opponents().collect()));
    }
    Ok(race.player(values.seat(table)?).colour)
}

/// How many of the `available` steps to undo or redo.
fn count(values: &mut Values, available: usize, none: Refusal) -> Result<usize, Refusal> {
    match available {
        0 => Err(none),
        _ if values.is_empty() => Ok(1),
        _ => Ok(values.number_in(1..=available as u64)? as usize),
    }
}

/// `typed` as a player's name. It must stay text in a line of output, and stand for nobody else.
pub fn check_name(typed: &str, is_free: impl Fn(&str) -> bool) -> Result<String, Refusal> {
    let bare = typed.trim_matches(|c: char| c == '"' || c == '\'' || c.is_whitespace());
    let name = composed(bare).split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty()
        || reveal(&name, LONGEST_NAME) != name
        || name.contains('#')
        || name.starts_with('$')
    {
        Err(Refusal::UnfitName)
    } else if !is_free(&name)
        || Colour::from_name(&name).is_some()
        || label_number(&name).is_some()
        || fold(&name).ends_with(" off")
    {
        Err(Refusal::TakenName(name))
    } else {
        Ok(name)
    }
}
