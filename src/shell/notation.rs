//! Set-ups and steps as command lines, in both directions.

use super::Refusal;
use super::words::{Values, named};
use crate::chance::Chance;
use crate::game::race::{self, Colour, Dice, Kind, Race};
use crate::game::trap::{Board, D20};
use crate::game::{Due, Game, Move};
use crate::narration::{Lang, Named, player_name};
use crate::play::Step;
use crate::text::{one_of, quote};

/// The game that the values of an `init` describe, and the seats whose kind `chance` dealt.
pub fn init(values: &mut Values, chance: &mut Chance) -> Result<(Game, Vec<usize>), Refusal> {
    if values.is_empty() {
        return Err(Refusal::BareInit);
    }
    if values.starts_with_number() {
        values.usage = "`init PLAYERS SQUARES`";
        let (players, size) = (values.number()?, values.number()?);
        values.finish()?;
        return Ok((Game::Trap(Board::new(players, size)?), Vec::new()));
    }
    let typed = values.map(player).collect::<Result<Vec<_>, _>>()?;
    let dealt: Vec<usize> = (0..typed.len()).filter(|&seat| typed[seat].1.is_none()).collect();
    // Dealing again until two kinds differ keeps all such deals equally likely.
    loop {
        let deal = typed
            .iter()
            .map(|&(colour, kind)| (colour, kind.unwrap_or_else(|| chance.pick(&Kind::ALL))));
        match Race::new(&deal.collect::<Vec<_>>()) {
            Err(race::Error::OneKind) if !dealt.is_empty() => {}
            race => return Ok((Game::Race(race?), dealt)),
        }
    }
}

fn player(word: &str) -> Result<(Colour, Option<Kind>), Refusal> {
    match word.split_once(':') {
        Some((_, "")) => {
            Err(Refusal::MissingValue("COLOUR:KIND without a space, as in `azul:sortudo`"))
        }
        Some((colour, kind)) => Ok((named(colour)?, Some(named(kind)?))),
        None => Ok((named(word)?, None)),
    }
}

pub fn add_trap(_: &Game, values: &mut Values) -> Result<Step, Refusal> {
    Ok(if values.is_empty() { Step::AddTrap } else { Step::Typed(Move::AddTrap(values.number()?)) })
}

pub fn roll(game: &Game, values: &mut Values) -> Result<Step, Refusal> {
    if values.is_empty() {
        return Ok(Step::Roll);
    }
    Ok(Step::Typed(match game {
        Game::Trap(_) => {
            values.usage = "`roll` or one die, as in `roll 7`";
            Move::D20(D20::new(values.number()?)?)
        }
        Game::Race(_) => {
            values.usage = "`roll` or two dice, as in `roll 3 4`";
            Move::Dice(Dice::new(values.number()?, values.number()?)?)
        }
    }))
}

pub fn draw(_: &Game, values: &mut Values) -> Result<Step, Refusal> {
    values.next().map_or(Ok(Step::Draw), |word| Ok(Step::Typed(Move::Draw(named(word)?))))
}

pub fn choose(game: &Game, values: &mut Values) -> Result<Step, Refusal> {
    if let (true, Game::Race(race)) = (values.is_empty(), game) {
        race.expect(Due::Choice)?;
        return Err(Refusal::BareChoose(one_of(&targets(game, Lang::Pt))));
    }
    Ok(Step::Typed(Move::Choose(named(values.word()?)?)))
}

pub fn goto(_: &Game, values: &mut Values) -> Result<Step, Refusal> {
    Ok(Step::Typed(Move::Goto(values.number()?)))
}

pub fn seed(values: &mut Values) -> Result<u64, Refusal> {
    values.number_in(0..=u64::MAX)
}

pub fn bot(game: &Game, values: &mut Values) -> Result<Step, Refusal> {
    let word = values.word()?;
    let seat = match game {
        Game::Race(race) => race.seat_of(named(word)?)?,
        Game::Trap(board) => {
            let seat = board
                .players()
                .iter()
                .position(|player| player.to_string().eq_ignore_ascii_case(word));
            let options = format!("player1 to player{}", game.seats());
            seat.ok_or_else(|| Refusal::UnknownName {
                word: quote(word),
                what: "player here",
                options,
            })?
        }
    };
    Ok(Step::Bot { seat: seat as u8, on: !values.flag("off")? })
}

/// The names of the players whom the mover may send back.
pub fn targets(game: &Game, lang: Lang) -> Vec<String> {
    game.opponents().map(|seat| player_name(game, seat, lang)).collect()
}

/// The `init` that starts `game`, which must not have a move yet.
pub fn init_line(game: &Game) -> String {
    match game {
        Game::Trap(board) => format!("init {} {}", game.seats(), board.size()),
        Game::Race(race) => race.players().fold("init".into(), |line, player| {
            format!("{line} {}:{}", player.colour, player.kind)
        }),
    }
}

pub fn step_line(game: &Game, step: Step, lang: Lang) -> String {
    match step {
        Step::Typed(Move::AddTrap(square)) => format!("addTrap {square}"),
        Step::Typed(Move::D20(die)) => format!("roll {}", die.value()),
        Step::Typed(Move::Dice(dice)) => format!("roll {} {}", dice.faces().0, dice.faces().1),
        Step::Typed(Move::Draw(kind)) => format!("draw {}", kind.name(lang)),
        Step::Typed(Move::Choose(colour)) => format!("choose {}", colour.name(lang)),
        Step::Typed(Move::Goto(square)) => format!("goto {square}"),
        Step::AddTrap => "addTrap".into(),
        Step::Roll => "roll".into(),
        Step::Draw => "draw".into(),
        Step::Seed(seed) => format!("seed {}", u64::from_le_bytes(seed)),
        Step::Bot { seat, on } => {
            format!("bot {}{}", player_name(game, seat.into(), lang), if on { "" } else { " off" })
        }
        Step::Auto => "auto".into(),
    }
}
