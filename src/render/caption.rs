//! What stands under the tiles: the legend and the players or, at the end, the ranking.

use anstyle::Style;

use super::players::{NoteWords, notes, piece, with_notes};
use super::signs::{self, lacks_traps, trap_numbers};
use super::tile::{drawn_square, on_ground};
use super::{Page, Who};
use crate::game::Game;
use crate::game::race::Kind;
use crate::messages::narration::Line;
use crate::messages::{Message, Named, board as words};
use crate::play::Table;
use crate::text::{columns, flow, pad, wrap, wrap_hanging};

const MOST_COLUMNS: usize = 3;
const WIDEST_GAP: usize = 3;

/// What the signs on the tiles mean.
pub fn legend(page: &Page, table: &Table, width: usize) -> String {
    let game = &table.game;
    if lacks_traps(game) {
        return wrap(words::no_traps().as_str(page.lang()), width);
    }
    let mut entries = Vec::new();
    for sign in signs::legend(game, page.lang()) {
        let symbol = page.paint(&sign.symbol.to_string(), on_ground(sign.ground));
        entries.push(format!("{symbol} {}", sign.meaning));
    }
    entries.extend(trap_numbers(game));
    flow(&entries, "  ", width)
}

/// What the marks of the last move mean, if there has been one.
pub fn last_move(page: &Page, table: &Table) -> Option<String> {
    let roll = table.last_roll?;
    let who = Who::new(page, table, roll.seat);
    Some(words::last_move(who, roll.from, table.game.square(roll.seat)).text(page.lang()))
}

/// The line that ends a game.
pub fn winner(page: &Page, table: &Table) -> String {
    let star = page.paint("★", Style::new().bold());
    let won = words::winner(Who::new(page, table, table.game.turn())).text(page.lang());
    format!("{star} {won} {star}")
}

/// Where each player is or, once the game is over, the ranking.
pub fn players(page: &Page, table: &Table, width: usize) -> String {
    if !table.game.is_over() {
        return positions(page, table, width);
    }
    let ranking = ranking(page, table);
    let widths: Vec<usize> = ranking.iter().map(|entry| columns(entry)).collect();
    words::standings().text(page.lang()) + "\n" + &in_columns(&ranking, &widths, width)
}

/// Where each player is. No move changes the number of these lines.
pub fn positions(page: &Page, table: &Table, width: usize) -> String {
    let seats = 0..table.game.seats();
    let players: Vec<String> = seats.clone().map(|seat| player(page, table, seat)).collect();
    let widths: Vec<usize> = seats.map(|seat| widest_entry(page, table, seat)).collect();
    in_columns(&players, &widths, width)
}

fn player(page: &Page, table: &Table, seat: usize) -> String {
    let short_words =
        NoteWords { computer: words::computer_briefly(), sits_out: words::sits_out_briefly() };
    let entry = entry(page, table, seat, table.game.square(seat));
    with_notes(entry, &notes(table, seat, short_words), page.lang())
}

/// The columns that the entry of a player takes with the longest number and the longest notes.
fn widest_entry(page: &Page, table: &Table, seat: usize) -> usize {
    let lang = page.lang();
    let mut notes = Vec::from_iter(Some(words::computer_briefly()).filter(|_| table.is_bot(seat)));
    match &table.game {
        Game::Trap(_) => notes.push(words::trapped()),
        Game::Race(race) => {
            let kinds = Kind::ALL.iter().filter(|_| !race.track().one_die).map(|kind| kind.names());
            notes.extend(kinds.max_by_key(|name| name.as_str(lang).len()));
            notes.push(words::sits_out_briefly());
        }
    }
    columns(&with_notes(entry(page, table, seat, table.game.last_square()), &notes, lang))
}

fn entry(page: &Page, table: &Table, seat: usize, square: u32) -> impl Message {
    let pointer = if seat == table.game.turn() { '►' } else { ' ' };
    let piece = format!("{pointer}{}", piece(page, &table.game, seat));
    words::player(piece, Who::new(page, table, seat), square)
}

fn ranking(page: &Page, table: &Table) -> Vec<String> {
    let game = &table.game;
    let mut entries = Vec::new();
    for (place, seat) in (1..).zip(game.standings()) {
        let who = Who::new(page, table, seat);
        let plays = game.plays(seat);
        let standing = if drawn_square(game, seat) > game.last_square() {
            words::ranked_at_the_finish(plays, who).text(page.lang())
        } else {
            Line::ranked(who, game.square(seat).into(), plays).text(page.lang())
        };
        entries.push(format!("{place}. {} {standing}", piece(page, game, seat)));
    }
    entries
}

/// `entries` row by row, in as many columns as their `widths` allow.
fn in_columns(entries: &[String], widths: &[usize], width: usize) -> String {
    let column_widths = |count: usize| -> Vec<usize> {
        let widest = |column: usize| widths[column..].iter().step_by(count).copied().max();
        (0..count).filter_map(widest).collect()
    };
    let mut choices = (2..=MOST_COLUMNS.min(entries.len())).rev().map(column_widths);
    let Some(columns) = choices.find(|it| it.iter().sum::<usize>() + it.len() - 1 <= width) else {
        // An entry that could outgrow the screen always gets two lines.
        let lines =
            entries.iter().zip(widths).map(|(entry, &widest)| match wrap_hanging(entry, width) {
                short if widest > width && !short.contains('\n') => short + "\n ",
                wrapped => wrapped,
            });
        return lines.collect::<Vec<_>>().join("\n");
    };
    let gap =
        " ".repeat(WIDEST_GAP.min((width - columns.iter().sum::<usize>()) / (columns.len() - 1)));
    let mut rows = Vec::new();
    for row in entries.chunks(columns.len()) {
        let cells: Vec<String> =
            row.iter().zip(&columns).map(|(entry, &width)| pad(entry, width, ' ')).collect();
        rows.push(cells.join(&gap).trim_end().to_owned());
    }
    rows.join("\n")
}
