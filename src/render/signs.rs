//! What both pictures of a board share: the labels and signs of squares, and their legend.

use std::collections::BTreeSet;

use crate::game::Game;
use crate::game::race::{Normal, PlayerKind, Square};
use crate::game::trap::D20;
use crate::messages::{Lang, Message, board as words};

/// A trap game's track with more rows than this is drawn only around its pieces.
const WHOLE_TRACK_ROWS: u32 = 6;

/// The colours of tiles, among the terminal's 256.
pub const PLAIN: u8 = 180;
const GOOD: u8 = 114;
const BAD: u8 = 174;
const ODD: u8 = 146;

/// How a special square is marked, and what the legend says of it.
pub struct Sign {
    pub symbol: char,
    pub ground: u8,
    pub meaning: String,
    /// Where a jump leads.
    target: Option<u8>,
}

impl Sign {
    /// The sign of a square, unless it is plain or off the board.
    pub fn at(game: &Game, number: u32, lang: Lang) -> Option<Self> {
        match game {
            _ if number > game.last_square() => None,
            Game::Trap(board) if board.traps().contains(&number) => Some(Self::trap(lang)),
            Game::Trap(_) => None,
            Game::Race(race) => Self::of(race.track().square(number as u8), number as u8, lang),
        }
    }

    fn trap(lang: Lang) -> Self {
        Self::new('x', BAD, words::traps().text(lang))
    }

    fn of(square: Square, number: u8, lang: Lang) -> Option<Self> {
        let sign = match square {
            Square::Plain => return None,
            Square::Luck => Self::new('+', GOOD, words::luck(Normal.luck_bonus()).text(lang)),
            Square::SitOut => Self::new('z', BAD, words::sit_out().text(lang)),
            Square::Surprise => Self::new('?', ODD, words::surprise().text(lang)),
            Square::SendBack => Self::new('<', BAD, words::send_back().text(lang)),
            Square::Magic => Self::new('*', ODD, words::magic().text(lang)),
            Square::RollAgain => Self::new('!', GOOD, words::roll_again().text(lang)),
            Square::BadLuck => {
                Self::new('-', BAD, words::bad_luck(Normal.bad_luck_penalty()).text(lang))
            }
            Square::Jump(to) if to > number => {
                Self { target: Some(to), ..Self::new('↑', GOOD, words::jump_up().text(lang)) }
            }
            Square::Jump(to) => {
                Self { target: Some(to), ..Self::new('↓', BAD, words::jump_down().text(lang)) }
            }
        };
        Some(sign)
    }

    fn new(symbol: char, ground: u8, meaning: String) -> Self {
        Self { symbol, ground, meaning, target: None }
    }
}

/// One sign of each sort that the board has.
pub fn legend(game: &Game, lang: Lang) -> Vec<Sign> {
    let Game::Race(race) = game else { return vec![Sign::trap(lang)] };
    let track = race.track();
    let mut legend: Vec<Sign> = Vec::new();
    for number in track.sorts().flat_map(|sort| track.numbers(sort)) {
        if let Some(sign) = Sign::at(game, number.into(), lang)
            && legend.iter().all(|known| known.symbol != sign.symbol)
        {
            legend.push(sign);
        }
    }
    legend
}

/// The squares with a trap, which follow the legend since a long track is not drawn whole.
pub fn trap_numbers(game: &Game) -> Vec<String> {
    let Game::Trap(board) = game else { return Vec::new() };
    BTreeSet::from_iter(board.traps()).into_iter().map(u32::to_string).collect()
}

/// Whether `game` is a trap game that has no trap yet.
pub fn lacks_traps(game: &Game) -> bool {
    matches!(game, Game::Trap(board) if board.traps().is_empty())
}

/// What is written on a square.
pub fn label(game: &Game, number: u32, lang: Lang) -> String {
    if number == 0 {
        words::start().text(lang)
    } else if number > game.last_square() {
        words::finish().text(lang)
    } else if number == game.finish() {
        words::numbered_finish(number).text(lang)
    } else if let Some(sign) = Sign::at(game, number, lang) {
        format!("{number}{}{}", sign.symbol, sign.target.text(lang))
    } else {
        number.to_string()
    }
}

/// Every row or, on a long track, those with a piece, within the mover's reach or with the finish.
pub fn rows_to_draw(game: &Game, per_row: u32) -> BTreeSet<u32> {
    let finish = game.finish();
    if game.is_race() || finish / per_row < WHOLE_TRACK_ROWS {
        return (0..=finish / per_row).collect();
    }
    let mover = game.square(game.turn());
    let mut squares: Vec<u32> = (0..game.seats()).map(|seat| game.square(seat)).collect();
    squares.extend(mover..=finish.min(mover + D20::FACES as u32));
    squares.push(finish);
    squares.into_iter().map(|square| square / per_row).collect()
}
