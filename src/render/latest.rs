//! Which moves of a guided game are in view, where there is no room for all.

use std::cmp::Reverse;

use super::Page;
use super::chronicle::{Chronicle, Entry};
use crate::messages::{Message, guided as words};
use crate::play::Table;
use crate::text::wrap_hanging;

/// The lines that tell the latest moves. A move starts its own line, and is whole.
pub struct Latest {
    pub lines: Vec<String>,
    /// None of the moves that must stay has been left out.
    pub is_enough: bool,
}

/// Why a move stays in view. The last of these is dropped first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    IsTheNewest,
    /// It tells why a person's piece stands where it does.
    PlacedAPerson,
    /// It moved a person's piece, and that person has not played since.
    TouchedAPerson,
    DidSomething,
    PlacedABot,
    None,
}

/// Fills at most `height` lines of `width` columns.
pub fn latest(
    page: &Page,
    table: &Table,
    chronicle: &Chronicle,
    width: usize,
    height: usize,
) -> Latest {
    let entries = &chronicle.entries;
    let lines_of = |text: &str| -> Vec<String> {
        wrap_hanging(text, width).lines().map(String::from).collect()
    };
    let height_of = |index: usize| lines_of(&entries[index].sentence).len();
    let round = start_of_the_round(entries, table.game.seats())..entries.len();

    let mut lines = Vec::new();
    let mut is_enough = true;
    let mut shown = as_many_as_fit((0..entries.len()).rev(), height, height_of);
    if shown.len() < round.len() {
        let note = |count: usize| lines_of(&words::left_out(count).text(page.lang()));
        let mut by_claim = Vec::from_iter(round.clone().rev());
        by_claim.sort_by_cached_key(|&index| (claim(entries, index, table), Reverse(index)));
        let room = height.saturating_sub(note(round.len()).len());
        shown = as_many_as_fit(by_claim.iter().copied(), room, height_of);

        let first_left_out = claim(entries, by_claim[shown.len()], table);
        // Once the game is over, nobody waits to play.
        let must_stay =
            if table.game.is_over() { Claim::IsTheNewest } else { Claim::TouchedAPerson };
        is_enough = first_left_out > must_stay;
        lines = note(round.len() - shown.len());
        lines.truncate(height);
    }
    shown.sort_unstable();
    lines.extend(shown.into_iter().flat_map(|index| lines_of(&entries[index].sentence)));
    Latest { lines, is_enough }
}

/// The first of `indices`, as long as their lines fit in `room`.
fn as_many_as_fit(
    indices: impl Iterator<Item = usize>,
    room: usize,
    height_of: impl Fn(usize) -> usize,
) -> Vec<usize> {
    let mut used = 0;
    let fitting = indices.take_while(|&index| {
        used += height_of(index);
        used <= room
    });
    fitting.collect()
}

/// The index from which on the entries hold the whole last turn of every seat.
fn start_of_the_round(entries: &[Entry], seats: usize) -> usize {
    let last_rolls =
        (0..seats).filter_map(|seat| entries.iter().rposition(|it| it.roller == Some(seat)));
    let Some(oldest) = last_rolls.min() else { return entries.len() };
    let is_same_turn =
        |it: &&Entry| it.roller == entries[oldest].roller && it.round == entries[oldest].round;
    oldest - entries[..oldest].iter().rev().take_while(is_same_turn).count()
}

fn claim(entries: &[Entry], index: usize, table: &Table) -> Claim {
    let entry = &entries[index];
    let later = &entries[index + 1..];
    if entry.roller.is_some() && later.iter().all(|it| it.roller.is_none()) {
        return Claim::IsTheNewest;
    }
    let mut claim = if entry.is_plain { Claim::None } else { Claim::DidSomething };
    for seat in [entry.roller, entry.touched].into_iter().flatten() {
        let mut later_rolls = later.iter().filter(|it| it.roller.is_some());
        if later_rolls.clone().any(|it| it.roller == Some(seat)) {
            continue;
        }
        let has_placed = entry.roller.is_some() && later_rolls.all(|it| it.touched != Some(seat));
        claim = claim.min(match (table.is_bot(seat), has_placed) {
            (false, true) => Claim::PlacedAPerson,
            (false, false) => Claim::TouchedAPerson,
            (true, true) => Claim::PlacedABot,
            (true, false) => Claim::None,
        });
    }
    claim
}
