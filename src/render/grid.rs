//! Where the tiles of a board lie on a screen, and the walls between their rows.

use crate::game::Game;
use crate::game::race::Square;

/// The columns inside a tile, which hold six pieces or the longest label.
pub const INSIDE: usize = 6;

/// A wider screen gets no more tiles in a row.
const WIDEST: usize = 100;

/// The side of the board of snakes and ladders.
const TEN: u32 = 10;

/// The rows are numbered from the top of the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    pub per_row: u32,
    finish: u32,
    /// The board is ten by ten and climbs from the bottom left, with the start under square 1.
    /// Any other winds down from the top left.
    climbs: bool,
}

impl Grid {
    /// The layout for `game` on a screen of `width` columns.
    pub fn new(game: &Game, width: usize) -> Self {
        let room = (width.min(WIDEST).saturating_sub(3) / (INSIDE + 1)).max(1) as u32;
        let climbs = is_snakes_and_ladders(game) && room >= TEN;
        Self { per_row: if climbs { TEN } else { room }, finish: game.finish(), climbs }
    }

    /// The squares of a row, from left to right. The last row may have gaps.
    pub fn squares(self, row: u32) -> Vec<Option<u32>> {
        let numbers = if !self.climbs {
            let first = row * self.per_row;
            first..=self.finish.min(first + self.per_row - 1)
        } else if row < TEN {
            let last = self.finish - row * TEN;
            last - TEN + 1..=last
        } else {
            0..=0
        };
        let mut squares: Vec<Option<u32>> = numbers.map(Some).collect();
        squares.resize(self.per_row as usize, None);
        if self.runs_backwards(row) {
            squares.reverse();
        }
        squares
    }

    pub fn runs_backwards(self, row: u32) -> bool {
        let is_odd = row % 2 == 1;
        if self.climbs { !is_odd && row < TEN } else { is_odd }
    }

    /// The wall between two rows, with an arrow where the track goes through it.
    pub fn wall(self, above: Option<u32>, below: Option<u32>) -> String {
        let mut wall = String::new();
        let mut left = Sides::NONE;
        for (above, below) in
            self.squares_or_gaps(above).into_iter().zip(self.squares_or_gaps(below))
        {
            let right = Sides { above, below };
            wall.push(corner(left, right));
            wall += right.stretch_of_wall();
            left = right;
        }
        wall.push(corner(left, Sides::NONE));
        wall.trim_end().into()
    }

    fn squares_or_gaps(self, row: Option<u32>) -> Vec<Option<u32>> {
        match row {
            Some(row) => self.squares(row),
            None => vec![None; self.per_row as usize],
        }
    }
}

/// Whether `game` has the shape that people know: a hundred squares, with jumps.
fn is_snakes_and_ladders(game: &Game) -> bool {
    let Game::Race(race) = game else { return false };
    let track = race.track();
    game.finish() == TEN * TEN && track.sorts().any(|sort| matches!(sort, Square::Jump(_)))
}

/// The squares on either side of one stretch of wall.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sides {
    above: Option<u32>,
    below: Option<u32>,
}

impl Sides {
    const NONE: Self = Self { above: None, below: None };

    fn stretch_of_wall(self) -> &'static str {
        match (self.above, self.below) {
            (Some(above), Some(below)) if above + 1 == below => "╴ ▼▼ ╶",
            (Some(above), Some(below)) if below + 1 == above => "╴ ▲▲ ╶",
            (None, None) => "      ",
            _ => "──────",
        }
    }
}

/// The character that joins two stretches of wall, and the walls that go up and down from there.
fn corner(left: Sides, right: Sides) -> char {
    let goes_up = left.above.is_some() || right.above.is_some();
    let goes_down = left.below.is_some() || right.below.is_some();
    let [at_the_start, between, at_the_end] = match (goes_up, goes_down) {
        (true, true) => ['├', '┼', '┤'],
        (true, false) => ['└', '┴', '┘'],
        (false, true) => ['┌', '┬', '┐'],
        (false, false) => return ' ',
    };
    if left == Sides::NONE {
        at_the_start
    } else if right == Sides::NONE {
        at_the_end
    } else {
        between
    }
}
