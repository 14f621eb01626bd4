//! Where the tiles of a board lie on a screen, and the walls between their rows.

/// The columns inside a tile, which hold six pieces or the longest label.
pub const INSIDE: usize = 6;

#[derive(Clone, Copy)]
pub struct Grid {
    pub per_row: u32,
    pub finish: u32,
}

impl Grid {
    /// The squares of a row, from left to right. Odd rows run backwards, and the last has gaps.
    pub fn squares(self, row: u32) -> Vec<Option<u32>> {
        let first = row * self.per_row;
        let mut squares: Vec<Option<u32>> = (first..first + self.per_row)
            .map(|square| if square <= self.finish { Some(square) } else { None })
            .collect();
        if self.runs_backwards(row) {
            squares.reverse();
        }
        squares
    }

    pub fn runs_backwards(self, row: u32) -> bool {
        row % 2 == 1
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
