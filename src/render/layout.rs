//! Where the parts of a guided game go on a screen. The board gives way; the moves do not.
//!
//! Nothing here depends on where the pieces stand, so a game keeps its layout from move to move.

use super::chronicle::longest_sentences;
use super::grid::Grid;
use super::tiles::Picture;
use super::{Page, Screen, Who, caption};
use crate::messages::{Message, prompt};
use crate::play::Table;
use crate::text::{columns, wrap_hanging};

/// Beside a sentence for each seat, a round needs a line for doubles and one that counts the moves
/// left out.
const SPARE_LINES: usize = 2;

/// A screen with room for fewer lines of moves than this is too small.
const FEWEST_LINES_OF_MOVES: usize = 3;

/// Moves stand beside the board only in a column of at least this width, and after this gap.
const NARROWEST_COLUMN: usize = 38;
pub const GAP: usize = 2;

/// The widths that are tried for a board with the moves beside it: 11, 9 and 7 tiles in a row.
const BOARD_WIDTHS: [usize; 3] = [79, 65, 51];

/// A screen from this width on has the moves beside the board, if they fit there.
const WIDE: usize = 110;

/// A narrower screen has no board. A size that would do is looked for at the usual width.
const NARROWEST: usize = 40;
const USUAL_WIDTH: usize = 80;
const TALLEST: usize = 200;

#[derive(Clone, Copy)]
pub struct Layout {
    pub picture: Picture,
    pub grid: Grid,
    pub has_legend: bool,
    /// The columns of the board, the legend and the players, if the moves stand beside those.
    pub left_width: Option<usize>,
    pub moves_width: usize,
    /// The lines above the prompt.
    pub height: usize,
}

impl Layout {
    /// The largest picture that leaves room for a whole round of moves or, if none does, the one
    /// that leaves most room.
    pub fn choose(page: &Page, table: &Table) -> Option<Self> {
        let mut best: Option<(Self, isize)> = None;
        for mut layout in Self::all(page, table) {
            let lines = layout.picture.height(layout.grid)
                + layout.caption_in_play(page, table).lines().count();
            let Some(room) = layout.room_for_moves(lines) else { continue };
            let to_spare = room as isize - layout.lines_of_a_round(page, table) as isize;
            if to_spare >= 0 {
                // Without an empty line at the bottom, Enter would scroll the screen.
                layout.height -= usize::from(to_spare > 0 && lines < layout.height);
                return Some(layout);
            }
            if room >= FEWEST_LINES_OF_MOVES && best.is_none_or(|(_, most)| to_spare > most) {
                best = Some((layout, to_spare));
            }
        }
        best.map(|(layout, _)| layout)
    }

    /// Every layout for the screen of `page`, the best first. Some may not fit.
    pub fn all(page: &Page, table: &Table) -> Vec<Self> {
        let Some(screen) = page.screen.filter(|screen| screen.width >= NARROWEST) else {
            return Vec::new();
        };
        let height = screen.height.saturating_sub(prompt_height(page, table));
        let mut beside = Vec::new();
        let mut under = Vec::new();
        for has_legend in [true, false] {
            for picture in Picture::ALL {
                let grid = Grid::new(&table.game, screen.width);
                let layout = Self {
                    picture,
                    grid,
                    has_legend,
                    left_width: None,
                    moves_width: screen.width,
                    height,
                };
                under.push(layout);
                for board_width in BOARD_WIDTHS {
                    let grid = Grid::new(&table.game, board_width);
                    let moves_width = screen.width.saturating_sub(grid.width() + GAP);
                    if screen.width >= WIDE && moves_width >= NARROWEST_COLUMN {
                        beside.push(Self {
                            grid,
                            left_width: Some(grid.width()),
                            moves_width,
                            ..layout
                        });
                    }
                }
            }
        }
        [beside, under].concat()
    }

    /// The legend and the players or, at the end, the ranking. They stand under the board.
    pub fn caption(&self, page: &Page, table: &Table) -> Vec<String> {
        let text = if table.game.is_over() {
            caption::players(page, table, self.caption_width(page))
        } else {
            self.caption_in_play(page, table)
        };
        text.lines().map(String::from).collect()
    }

    /// The lines that are left for the moves, if a board and a caption of so many `lines` fit.
    pub fn room_for_moves(&self, lines: usize) -> Option<usize> {
        let under = self.height.checked_sub(lines)?;
        Some(if self.left_width.is_some() { self.height } else { under })
    }

    fn caption_in_play(&self, page: &Page, table: &Table) -> String {
        let width = self.caption_width(page);
        let positions = caption::positions(page, table, width);
        if self.has_legend {
            caption::legend(page, table, width) + "\n" + &positions
        } else {
            positions
        }
    }

    fn caption_width(&self, page: &Page) -> usize {
        self.left_width.unwrap_or(page.width())
    }

    fn lines_of_a_round(&self, page: &Page, table: &Table) -> usize {
        let sentences = longest_sentences(page, table).join("\n");
        wrap_hanging(&sentences, self.moves_width).lines().count() + SPARE_LINES
    }
}

/// The lowest screen with a layout for this game, unless no real screen would be high enough.
pub fn screen_that_would_do(page: &Page, table: &Table) -> Option<Screen> {
    let screen = page.screen?;
    let width = screen.width.max(USUAL_WIDTH);
    let mut screens = (1..=TALLEST).map(|height| Screen { width, height, ..screen });
    screens
        .find(|&screen| Layout::choose(&Page::new(page.languages, Some(screen)), table).is_some())
}

/// The lines of the longest prompt, with a little room to type.
fn prompt_height(page: &Page, table: &Table) -> usize {
    let prompts = Who::everybody(page, table).map(|who| prompt::draw(99_u8, who).text(page.lang()));
    let longest = prompts.map(|prompt| columns(&prompt)).max().unwrap_or(0) + " $ ".len();
    longest / page.width() + 1
}
