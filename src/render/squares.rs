//! What `odds squares` draws: a row for each special square, with a bar on one side of zero.

use super::figures::{confidence, decimal, percent};
use super::odds::assumption;
use super::signs::label;
use super::{Page, Who};
use crate::analysis::{Odds, SquareWorth, Worths};
use crate::messages::{Message, odds as words};
use crate::play::Table;
use crate::text::{columns, flow, pad};

/// The columns of a square's label, of one chance, and of one change.
const LABEL: usize = 7;
const CHANCE: usize = 8;
const CHANGE: usize = 7;

/// The most columns of a bar, on each side of zero.
const LONGEST_BAR: usize = 15;

/// The chances of all players get their columns only if that leaves so many for a bar.
const SHORTEST_BAR: usize = 4;

struct Layout<'a> {
    page: &'a Page,
    /// What each seat is called: its name, or its piece if names would not fit.
    seats: Vec<String>,
    shows_chances: bool,
    bar: usize,
    /// The change that fills a bar.
    largest: f64,
}

pub fn draw(page: &mut Page, table: &Table, worths: &Worths) {
    if worths.squares.is_empty() {
        return page.narrate(words::no_special_square());
    }
    let game = &table.game;
    let lang = page.lang();
    let names: Vec<String> =
        Who::everybody(page, table).map(|who| who.uncoloured().text(lang)).collect();
    let pieces: Vec<String> = (1..=names.len()).map(|number| format!("[{number}]")).collect();
    let blank = page.blank();
    let by_name = Layout::new(&blank, &names, worths);
    let by_piece = Layout::new(&blank, &pieces, worths);
    let uses_pieces = by_piece.shows_chances && !by_name.shows_chances;
    let layout = if uses_pieces { by_piece } else { by_name };

    heading(page, &worths.odds);
    let mut rows = vec![layout.titles(worths)];
    if layout.shows_chances {
        rows.push(layout.row(words::as_it_is().as_str(lang), &worths.odds));
    }
    for worth in &worths.squares {
        rows.push(
            layout.row(&label(game, worth.square, lang), &worth.odds) + &layout.change(worth),
        );
    }
    page.picture(rows.iter().map(|row| format!("{}\n", row.trim_end())).collect());
    if uses_pieces {
        let key: Vec<String> =
            pieces.iter().zip(&names).map(|(piece, name)| format!("{piece} {name}")).collect();
        page.line(flow(&key, "  ", page.width()));
    }
    margins(page, worths);
    assumption(page, game);
}

fn heading(page: &mut Page, odds: &Odds) {
    match odds.mean_rolls {
        Some(_) => page.narrate(words::rolls_by_square()),
        None if odds.is_exact() => page.narrate(words::chances_by_square(words::exact_plural())),
        None => page.narrate(words::chances_by_square(words::estimated_plural(confidence(page)))),
    }
}

fn margins(page: &mut Page, worths: &Worths) {
    let all_odds = worths.squares.iter().map(|worth| &worth.odds).chain([&worths.odds]);
    let shares = all_odds.flat_map(|odds| &odds.shares);
    let margin = shares.map(|share| share.margin * 100.0).fold(0.0, f64::max);
    if margin > 0.0 {
        let joint = decimal(page, margin.hypot(margin), 2);
        page.narrate(words::margins_of_squares(decimal(page, margin, 2), joint));
    }
}

impl<'a> Layout<'a> {
    fn new(page: &'a Page, seats: &[String], worths: &Worths) -> Self {
        let without_chances = LABEL + 2 + widest(seats) + CHANGE + 2;
        let with_chances = without_chances + seats.len() * CHANCE;
        let shows_chances =
            widest(seats) < CHANCE && with_chances + 2 * SHORTEST_BAR <= page.width();
        let room =
            page.width().saturating_sub(if shows_chances { with_chances } else { without_chances });
        let largest = worths.squares[0].change.abs().max(f64::MIN_POSITIVE);
        Self { page, seats: seats.into(), shows_chances, bar: LONGEST_BAR.min(room / 2), largest }
    }

    fn titles(&self, worths: &Worths) -> String {
        let lang = self.page.lang();
        let mut titles = pad(words::square_title().as_str(lang), LABEL, ' ');
        if self.shows_chances {
            titles.extend(self.seats.iter().map(|seat| to_the_right(seat, CHANCE)));
        }
        let change = if worths.odds.mean_rolls.is_some() {
            words::change_in_rolls()
        } else {
            words::change_in_points()
        };
        format!("{titles}  {}", change.text(lang))
    }

    /// The label and everybody's chance or, in a race of one, the rolls to the finish.
    fn row(&self, label: &str, odds: &Odds) -> String {
        let mut row = pad(label, LABEL, ' ');
        for share in odds.shares.iter().filter(|_| self.shows_chances) {
            let figure = match odds.mean_rolls {
                Some(rolls) => decimal(self.page, rolls, 2),
                None => percent(self.page, share.win, share.certain),
            };
            row += &to_the_right(&figure, CHANCE);
        }
        row
    }

    /// Whose chance changes most, by how much, and the bar of that.
    fn change(&self, worth: &SquareWorth) -> String {
        let (seat, amount) = match worth.shift {
            Some(shift) => (self.seats[shift.seat].as_str(), worth.change * 100.0),
            None => ("", worth.change),
        };
        let figure = match amount {
            0.0 if !worth.odds.is_exact() => "≈".into(),
            0.0 => "0".into(),
            _ if amount.abs() < 0.005 => format!("<{}", decimal(self.page, 0.01, 2)),
            _ => format!(
                "{}{}",
                if amount < 0.0 { '-' } else { '+' },
                decimal(self.page, amount.abs(), 2)
            ),
        };
        let bar =
            "█".repeat((worth.change.abs() / self.largest * self.bar as f64).round() as usize);
        let (below, above) = if amount < 0.0 { (&*bar, "") } else { ("", &*bar) };
        let seat = pad(seat, widest(&self.seats), ' ');
        format!(
            "  {seat}{} {}│{above}",
            to_the_right(&figure, CHANGE),
            to_the_right(below, self.bar)
        )
    }
}

fn widest(texts: &[String]) -> usize {
    texts.iter().map(|text| columns(text)).max().unwrap_or(0)
}

fn to_the_right(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(columns(text))) + text
}
