//! What stands under the tiles: the legend and the players or, at the end, the ranking.

use super::players::{NoteWords, notes, piece, with_notes};
use super::signs::{self, lacks_traps, trap_numbers};
use super::tile::on_ground;
use super::{Page, Who};
use crate::messages::narration::Line;
use crate::messages::{Message, board as words};
use crate::play::Table;
use crate::text::{flow, pad};

/// What the signs on the tiles mean.
pub fn legend(page: &Page, table: &Table) -> String {
    let game = &table.game;
    if lacks_traps(game) {
        return words::no_traps().text(page.lang());
    }
    let mut entries = Vec::new();
    for sign in signs::legend(game, page.lang()) {
        let symbol = page.paint(&sign.symbol.to_string(), on_ground(sign.ground));
        entries.push(format!("{symbol} {}", sign.meaning));
    }
    entries.extend(trap_numbers(game));
    flow(&entries, "  ", page.width())
}

/// What the marks of the last move mean, if there has been one.
pub fn last_move(page: &Page, table: &Table) -> Option<String> {
    let roll = table.last_roll?;
    let who = Who::new(page, table, roll.seat);
    Some(words::last_move(who, roll.from, table.game.square(roll.seat)).text(page.lang()))
}

/// Where each player is or, once the game is over, the winner and the ranking.
pub fn players(page: &Page, table: &Table) -> String {
    let game = &table.game;
    if game.is_over() {
        let heading = words::standings(Who::new(page, table, game.turn())).text(page.lang());
        return format!("{heading}\n{}", in_two_columns(&ranking(page, table), page.width()));
    }
    let players: Vec<String> = (0..game.seats()).map(|seat| player(page, table, seat)).collect();
    in_two_columns(&players, page.width())
}

fn player(page: &Page, table: &Table, seat: usize) -> String {
    let game = &table.game;
    let pointer = if seat == game.turn() { '►' } else { ' ' };
    let piece = format!("{pointer}{}", piece(page, game, seat));
    let entry = words::player(piece, Who::new(page, table, seat), game.square(seat));
    let short_words =
        NoteWords { computer: words::computer_briefly(), sits_out: words::sits_out_briefly() };
    with_notes(entry, &notes(table, seat, short_words), page.lang())
}

fn ranking(page: &Page, table: &Table) -> Vec<String> {
    let game = &table.game;
    let mut entries = Vec::new();
    for (place, seat) in (1..).zip(game.standings()) {
        let who = Who::new(page, table, seat);
        let standing = Line::ranked(who, game.square(seat).into(), game.plays(seat));
        entries.push(format!(
            "{place}. {} {}",
            piece(page, game, seat),
            standing.text(page.lang())
        ));
    }
    entries
}

/// An entry that is too long for its column takes a whole line.
fn in_two_columns(entries: &[String], width: usize) -> String {
    let column = width.min(80).saturating_sub(2) / 2;
    let padded: Vec<String> = entries.iter().map(|entry| pad(entry, column, ' ')).collect();
    let text = flow(&padded, " ", width);
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}
