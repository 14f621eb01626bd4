//! Odds, hints and simulations, for people to read.

use std::ops::Range;

use super::figures::{confidence, decimal, percent};
use super::{Page, Who, landings};
use crate::analysis::{Choice, Odds, Share, Tally};
use crate::game::Game;
use crate::game::race::Square;
use crate::messages::{Message, odds as words};
use crate::play::Table;
use crate::text::{columns, pad};

const BAR_COLUMNS: usize = 30;
const HISTOGRAM_ROWS: usize = 8;

pub fn odds(page: &mut Page, table: &Table, odds: &Odds) {
    match odds.games {
        None => page.narrate(words::exact_heading()),
        Some(games) => page.narrate(words::estimated_heading(games, confidence(page))),
    }
    for (seat, &share) in odds.shares.iter().enumerate() {
        share_line(page, table, seat, share);
    }
    if let Some(mean) = odds.mean_rolls {
        page.narrate(words::mean_rolls(decimal(page, mean, 4)));
    }
    if odds.games.is_some() {
        assumption(page, &table.game);
    }
}

pub fn hint(page: &mut Page, table: &Table, choices: &[Choice]) {
    let lang = page.lang();
    let who = Who::new(page, table, table.game.turn());
    let accuracy = if choices.iter().all(|choice| choice.share.margin == 0.0) {
        words::exact().text(lang)
    } else {
        words::estimated(confidence(page)).text(lang)
    };
    if page.screen.is_some() {
        page.narrate(words::hint_heading(who, accuracy));
    } else {
        page.narrate(words::hint_heading_in_a_pipe(who, accuracy));
    }
    for choice in choices {
        share_line(page, table, choice.seat, choice.share);
    }
    for [better, worse] in choices.array_windows() {
        if better.share.is_close_to(worse.share) {
            let better = Who::new(page, table, better.seat);
            page.narrate(words::too_close(better, Who::new(page, table, worse.seat)));
        }
    }
    assumption(page, &table.game);
}

/// `asked` is how many games were wanted, which an interrupted run falls short of.
pub fn simulation(page: &mut Page, table: &Table, tally: &Tally, asked: u64) {
    let games = tally.games();
    if games < asked {
        page.narrate(words::stopped(games, asked));
    }
    page.narrate(words::wins_heading(games, confidence(page)));
    for (seat, share) in tally.shares().into_iter().enumerate() {
        share_line(page, table, seat, share);
    }
    assumption(page, &table.game);

    let mean = decimal(page, tally.mean_rolls(), 2);
    page.narrate(words::lengths_heading(mean, tally.percentile(50), tally.percentile(99)));
    histogram(page, tally);
    landings::draw(page, &table.game, &tally.landings);
}

fn share_line(page: &mut Page, table: &Table, seat: usize, share: Share) {
    let name_width = table.names.values().map(|name| columns(name)).fold(8, usize::max);
    let who = pad(&Who::new(page, table, seat).text(page.lang()), name_width, ' ');
    let mut label = format!("{who} {}", percent(page, share.win, share.certain));
    if share.margin > 0.0 {
        label += &format!(" ± {}", decimal(page, (share.margin * 100.0).max(0.01), 2));
    }
    bar(page, &label, share.win);
}

/// An estimate rests on how the players choose, if they have a choice.
pub(super) fn assumption(page: &mut Page, game: &Game) {
    if let Game::Race(race) = game
        && race.track().has(Square::SendBack)
        && game.seats() > 2
    {
        page.narrate(words::assumption());
    }
}

fn histogram(page: &mut Page, tally: &Tally) {
    let spans = histogram_spans(tally);
    let counts: Vec<u64> =
        spans.iter().map(|span| tally.lengths[span.clone()].iter().sum()).collect();
    let highest = counts.iter().copied().max().unwrap_or(1);
    let digits = tally.lengths.len().to_string().len();
    for (span, games) in spans.into_iter().zip(counts) {
        let from = span.start;
        let to = if span.len() > 1 { format!("-{}", span.end - 1) } else { String::new() };
        let is_all_or_none = games == 0 || games == tally.games();
        let percent = percent(page, games as f64 / tally.games() as f64, is_all_or_none);
        let label = format!("{from:digits$}{to:room$} {percent}", room = digits + 1);
        bar(page, &label, games as f64 / highest as f64);
    }
}

/// Even spans of lengths, from the shortest game to the 99th percentile, and one for the rest.
fn histogram_spans(tally: &Tally) -> Vec<Range<usize>> {
    let shortest = tally.percentile(0);
    let p99 = tally.percentile(99);
    let step = (p99 + 1 - shortest).div_ceil(HISTOGRAM_ROWS);
    let end = tally.lengths.len();

    let mut spans = Vec::new();
    let mut from = shortest;
    while from < end {
        let to = if from <= p99 { end.min(from + step) } else { end };
        spans.push(from..to);
        from = to;
    }
    spans
}

fn bar(page: &mut Page, label: &str, share: f64) {
    let length = BAR_COLUMNS.min(page.width().saturating_sub(columns(label) + 4));
    let full = (share.clamp(0.0, 1.0) * length as f64).round() as usize;
    page.line(format!("  {label}  {}{}", "█".repeat(full), "·".repeat(length - full)));
}
