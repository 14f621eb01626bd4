//! The strip in the report of `simulate`, which shows how often a walk ends on each square.

use super::Page;
use super::figures::{level, ruler};
use super::signs::{Sign, legend};
use crate::game::Game;
use crate::messages::odds as words;
use crate::text::flow;

/// A longer track than any race has gets one strip, with a mark for each run of squares.
const MOST_SQUARES_ONE_BY_ONE: usize = 200;

/// The ruler has a number at every so many marks.
const MARKS_PER_NUMBER: usize = 10;

/// One column of a strip.
struct Mark {
    first_square: u32,
    mean_landings: f64,
    sign: char,
}

/// `landings` are by square. The finish is left out: every game ends there, so it would dwarf the
/// other squares.
pub fn draw(page: &mut Page, game: &Game, landings: &[u64]) {
    let squares: Vec<u32> = (1..game.finish()).collect();
    let per_strip = (page.width().clamp(12, 72) - 2) / MARKS_PER_NUMBER * MARKS_PER_NUMBER;
    let is_long = squares.len() > MOST_SQUARES_ONE_BY_ONE;
    let squares_per_mark = if is_long { squares.len().div_ceil(per_strip) } else { 1 };
    let marks: Vec<Mark> =
        squares.chunks(squares_per_mark).map(|run| mark(page, game, run, landings)).collect();
    let highest = marks.iter().map(|mark| mark.mean_landings).fold(f64::MIN_POSITIVE, f64::max);

    page.narrate(words::landings_heading(squares.len()));
    for strip in marks.chunks(per_strip) {
        let levels: String = strip.iter().map(|mark| level(mark.mean_landings / highest)).collect();
        let signs: String = strip.iter().map(|mark| mark.sign).collect();
        let numbers = strip.iter().map(|mark| mark.first_square.into()).enumerate();
        for line in [levels, signs, ruler(numbers.step_by(MARKS_PER_NUMBER))] {
            if !line.trim().is_empty() {
                page.line(format!("  {}", line.trim_end()));
            }
        }
    }
    if marks.iter().any(|mark| mark.sign != ' ') {
        let signs = legend(game, page.lang());
        let entries: Vec<String> = signs
            .iter()
            .map(|sign| format!("{} {}", sign.symbol, sign.meaning.trim_end_matches(':')))
            .collect();
        page.line(flow(&entries, "  ", page.width()));
    }
}

fn mark(page: &Page, game: &Game, run: &[u32], landings: &[u64]) -> Mark {
    let all_landings: u64 = run.iter().map(|&square| landings[square as usize]).sum();
    let sign = run.iter().find_map(|&square| Sign::at(game, square, page.lang()));
    Mark {
        first_square: run[0],
        mean_landings: all_landings as f64 / run.len() as f64,
        sign: sign.map_or(' ', |sign| sign.symbol),
    }
}
