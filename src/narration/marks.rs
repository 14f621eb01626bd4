//! What both pictures of a board share: the signs of squares, their legend and the players' colours.

use std::collections::BTreeSet;

use anstyle::{Ansi256Color, Style};

use super::Named;
use crate::game::Game;
use crate::game::race::{Colour, Normal, PlayerKind, Square};
use crate::play::Table;
use crate::text::{Lang, tr};

/// A trap game's track with more rows than this is drawn only around its pieces.
const WHOLE_TRACK_ROWS: u32 = 6;

pub const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// The colours of tiles, among the terminal's 256.
pub const PLAIN: u8 = 180;
const GOOD: u8 = 114;
const BAD: u8 = 174;
const ODD: u8 = 146;

/// How a special square is marked, and what the legend says of it.
pub struct Sign {
    pub sign: String,
    pub ground: u8,
    pub meaning: String,
}

impl Sign {
    fn of(square: Square, number: u8, lang: Lang) -> Option<Self> {
        let (bonus, penalty) = (Normal.luck_bonus(), Normal.bad_luck_penalty());
        let (sign, ground, meaning) = match square {
            Square::Plain => return None,
            Square::Luck => ("+".into(), GOOD, tr!(lang, "avança {bonus}", "advance {bonus}")),
            Square::SitOut => ("z".into(), BAD, tr!(lang, "perde a vez", "sit out")),
            Square::Surprise => ("?".into(), ODD, tr!(lang, "carta", "card")),
            Square::SendBack => ("<".into(), BAD, tr!(lang, "manda ao início", "send one back")),
            Square::Magic => {
                ("*".into(), ODD, tr!(lang, "troca com o último", "swap with the last"))
            }
            Square::RollAgain => ("!".into(), GOOD, tr!(lang, "joga de novo", "roll again")),
            Square::BadLuck => ("-".into(), BAD, tr!(lang, "volta {penalty}", "back {penalty}")),
            Square::Jump(to) if to > number => {
                (format!("↑{to}"), GOOD, tr!(lang, "sobe para", "up to"))
            }
            Square::Jump(to) => (format!("↓{to}"), BAD, tr!(lang, "desce para", "down to")),
        };
        Some(Self { sign, ground, meaning })
    }

    fn trap(meaning: String) -> Self {
        Self { sign: "x".into(), ground: BAD, meaning }
    }

    pub fn at(game: &Game, number: u32, lang: Lang) -> Option<Self> {
        match game {
            Game::Trap(board) => board.traps().contains(&number).then(|| Self::trap(String::new())),
            Game::Race(race) => Self::of(race.track().square(number as u8), number as u8, lang),
        }
    }

    /// One mark of each sort that the board has.
    pub fn legend(game: &Game, lang: Lang) -> Vec<Self> {
        let Game::Race(race) = game else {
            return vec![Self::trap(tr!(lang, "armadilhas:", "traps:"))];
        };
        let (track, mut legend) = (race.track(), Vec::<Self>::new());
        for number in track.sorts().flat_map(|sort| track.numbers(sort)) {
            let mark = Self::at(game, number.into(), lang);
            let mark = mark.map(|mark| Self { sign: mark.sign.chars().take(1).collect(), ..mark });
            legend.extend(mark.filter(|mark| legend.iter().all(|known| known.sign != mark.sign)));
        }
        legend
    }
}

/// The squares with a trap, which the legend lists since a long track is not drawn whole.
pub fn trap_numbers(game: &Game) -> Vec<String> {
    let traps = if let Game::Trap(board) = game { board.traps() } else { &[] };
    BTreeSet::from_iter(traps).into_iter().map(u32::to_string).collect()
}

/// The number of the square that wins, which in the original trap game lies past the last.
pub fn finish(game: &Game) -> u32 {
    game.finish()
}

/// What is written on a square.
pub fn label(game: &Game, number: u32, lang: Lang) -> String {
    match Sign::at(game, number.min(game.last_square()), lang) {
        _ if number == 0 => tr!(lang, "início", "start"),
        _ if number > game.last_square() => tr!(lang, "fim", "end"),
        _ if number == finish(game) => tr!(lang, "{number} fim", "{number} end"),
        Some(mark) => format!("{number}{}", mark.sign),
        None => number.to_string(),
    }
}

/// Every row or, on a long track, those with a piece, within the mover's reach or with the finish.
pub fn rows_to_draw(game: &Game, per_row: u32) -> BTreeSet<u32> {
    let (finish, mover) = (finish(game), game.square(game.turn()));
    if matches!(game, Game::Race(_)) || finish / per_row < WHOLE_TRACK_ROWS {
        return (0..=finish / per_row).collect();
    }
    let squares =
        (0..game.seats()).map(|seat| game.square(seat)).chain(mover..=finish.min(mover + 20));
    squares.chain([finish]).map(|square| square / per_row).collect()
}

/// What there is to know of a player, besides the square and whose turn it is.
pub fn notes(
    table: &Table,
    seat: usize,
    lang: Lang,
    is_brief: bool,
) -> impl Iterator<Item = &'static str> {
    let (bot, sits_out) = if is_brief {
        ("bot", lang.pick("sem vez", "sits out"))
    } else {
        (
            lang.pick("computador", "computer"),
            lang.pick("não joga a próxima vez", "sits out next turn"),
        )
    };
    let (kind, held) = match &table.game {
        Game::Trap(board) => {
            (None, (!board.players()[seat].is_free()).then_some(lang.pick("preso", "trapped")))
        }
        Game::Race(race) => (
            (!race.track().one_die).then_some(race.player(seat).kind.name_in(lang)),
            race.player(seat).sits_out.then_some(sits_out),
        ),
    };
    [kind, table.is_bot(seat).then_some(bot), held].into_iter().flatten()
}

/// The styles of a player's piece and name. Both read the same on light and dark terminals: a piece
/// sets its ink and its ground, and a name has a middle tone or else looks like the piece.
pub fn styles(game: &Game, seat: usize) -> (Style, Style) {
    let colour = match game {
        Game::Trap(_) => Colour::ALL[seat % Colour::ALL.len()],
        Game::Race(race) => race.player(seat).colour,
    };
    let (ink, ground, name) = match colour {
        Colour::Blue => (WHITE, 26, Some(33)),
        Colour::Green => (WHITE, 28, Some(34)),
        Colour::Yellow => (BLACK, 226, Some(136)),
        Colour::White => (BLACK, WHITE, None),
        Colour::Red => (WHITE, 160, Some(196)),
        Colour::Black => (WHITE, BLACK, None),
        Colour::Purple => (WHITE, 91, Some(135)),
        Colour::Orange => (BLACK, 208, Some(202)),
        Colour::Pink => (BLACK, 213, Some(205)),
        Colour::Grey => (WHITE, 242, Some(244)),
    };
    let piece = Ansi256Color(ink).on(Ansi256Color(ground)).bold();
    (piece, name.map_or(piece, |tone| Ansi256Color(tone).on_default().bold()))
}
