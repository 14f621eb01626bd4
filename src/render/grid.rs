//! Where the tiles of a board lie on a screen, and the walls between their rows.

use std::ops::RangeInclusive;

use crate::game::Game;
use crate::game::race::Square;

/// The columns inside a tile, which hold six pieces or the longest label.
pub const INSIDE: usize = 6;

/// A wider screen gets no more tiles in a row.
const WIDEST: usize = 100;

/// The tiles on each side of the board of snakes and ladders.
const SNAKES_SIDE: u32 = 10;

/// On that board, the row under the hundred squares.
const ROW_OF_THE_START: u32 = SNAKES_SIDE;

/// The rows are numbered from the top of the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    pub per_row: u32,
    finish: u32,
    layout: Layout,
}

#[derive(Clone, Copy)]
enum Layout {
    /// The track winds down from the top left.
    Downwards,
    /// The track climbs from the bottom left, ten by ten. The start has a row of its own below.
    SnakesAndLadders,
}

impl Grid {
    /// The grid for `game` on a screen of `width` columns.
    pub fn new(game: &Game, width: usize) -> Self {
        let finish = game.finish();
        let tiles_that_fit = (width.min(WIDEST).saturating_sub(2) / (INSIDE + 1)).max(1) as u32;
        if is_snakes_and_ladders(game) && tiles_that_fit >= SNAKES_SIDE {
            Self { per_row: SNAKES_SIDE, finish, layout: Layout::SnakesAndLadders }
        } else {
            Self { per_row: tiles_that_fit, finish, layout: Layout::Downwards }
        }
    }

    /// The columns of a row, with its walls and the arrow beside it.
    pub fn width(self) -> usize {
        self.per_row as usize * (INSIDE + 1) + 2
    }

    pub fn row_count(self) -> u32 {
        self.finish / self.per_row + 1
    }

    /// The squares of a row, from left to right. The last row may have gaps.
    pub fn squares(self, row: u32) -> Vec<Option<u32>> {
        let mut squares: Vec<Option<u32>> = self.numbers(row).map(Some).collect();
        squares.resize(self.per_row as usize, None);
        if self.runs_backwards(row) {
            squares.reverse();
        }
        squares
    }

    /// The squares of a row, from the lowest to the highest.
    fn numbers(self, row: u32) -> RangeInclusive<u32> {
        match self.layout {
            Layout::Downwards => {
                let lowest = row * self.per_row;
                lowest..=self.finish.min(lowest + self.per_row - 1)
            }
            Layout::SnakesAndLadders if row == ROW_OF_THE_START => 0..=0,
            Layout::SnakesAndLadders => {
                let highest = self.finish - row * self.per_row;
                highest - self.per_row + 1..=highest
            }
        }
    }

    /// Whether the track goes through this row from right to left.
    pub fn runs_backwards(self, row: u32) -> bool {
        let is_odd = row % 2 == 1;
        match self.layout {
            Layout::Downwards => is_odd,
            Layout::SnakesAndLadders => !is_odd && row != ROW_OF_THE_START,
        }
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
    game.finish() == SNAKES_SIDE * SNAKES_SIDE && race.track().has(Square::Jump(0))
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
