//! What `odds story` draws, and the turning point that ends a guided game.

use super::figures::{confidence, decimal, level, percent, ruler};
use super::odds::assumption;
use super::{Chronicle, Page, Who};
use crate::analysis::{Moment, Share, Story};
use crate::messages::{Message, odds as words};
use crate::play::{Record, Table};
use crate::text::{columns, pad, wrap_with_indent};

/// The columns of the chance at the end of a strip, and of the spaces around a strip.
const BESIDE_A_STRIP: usize = 11;

/// A short story gets up to so many columns for each moment.
const WIDEST_MOMENT: usize = 3;

pub fn draw(page: &mut Page, record: &Record, story: &Story) {
    if story.margin() == 0.0 {
        page.narrate(words::story_heading(words::exact_plural()));
    } else {
        let margin = decimal(page, story.margin() * 100.0, 2);
        page.narrate(words::story_heading(words::with_margin(margin, confidence(page))));
    }
    strips(page, record.table(), story);
    largest_change(page, record, story);
    assumption(page, record.game());
}

fn strips(page: &mut Page, table: &Table, story: &Story) {
    let lang = page.lang();
    let round = words::round_title().text(lang);
    let names: Vec<String> = Who::everybody(page, table).map(|who| who.text(lang)).collect();
    let name_width = names.iter().chain([&round]).map(|name| columns(name)).max().unwrap_or(0);
    let shown =
        moment_of_each_column(story, page.width().saturating_sub(name_width + BESIDE_A_STRIP));

    let mut picture = String::new();
    let now = &story.moments[story.moments.len() - 1].odds;
    for (seat, (name, share)) in names.iter().zip(&now.shares).enumerate() {
        let strip: String = shown.iter().map(|moment| level(moment.odds.win(seat))).collect();
        let chance = percent(page, share.win, share.certain);
        picture += &format!("  {} {strip} {chance}\n", pad(name, name_width, ' '));
    }
    let mut rounds: Vec<(usize, u64)> =
        shown.iter().map(|moment| moment.round).enumerate().collect();
    rounds.dedup_by_key(|&mut (_, round)| round);
    picture += &format!("  {} {}\n", pad(&round, name_width, ' '), ruler(rounds));
    page.picture(picture);
}

/// If there is no `room` for all moments, the first, the last and some evenly between them.
fn moment_of_each_column(story: &Story, room: usize) -> Vec<&Moment> {
    let room = room.max(2);
    let count = story.moments.len();
    if count > room {
        return (0..room).map(|column| &story.moments[column * (count - 1) / (room - 1)]).collect();
    }
    let width = WIDEST_MOMENT.min(room / count);
    story.moments.iter().flat_map(|moment| std::iter::repeat_n(moment, width)).collect()
}

fn largest_change(page: &mut Page, record: &Record, story: &Story) {
    let shifts = story.shifts();
    let Some(&(index, shift)) = shifts.first() else { return page.narrate(words::no_change_yet()) };
    let who = Who::new(page, record.table(), shift.seat);
    let [before, after] = [shift.before, shift.after].map(|it| percent(page, it.win, it.certain));
    page.narrate(words::largest_change(
        story.moments[index].round,
        who,
        before.trim(),
        after.trim(),
    ));
    if let Some(roll) = Chronicle::of(page, record).rolls().nth(index - 1) {
        page.line(wrap_with_indent("  ", &roll.sentence, page.width()));
    }
    if let Some(&(other, next)) = shifts.get(1)
        && shift.is_close_to(next)
    {
        page.narrate(words::as_large_a_change(story.moments[other].round));
    }
}

/// How low the winner of a game has stood.
pub fn turning_point(page: &Page, table: &Table, story: &Story) -> String {
    let winner = table.game.turn();
    let who = Who::new(page, table, winner);
    match story.low_point(winner) {
        Some(moment) => {
            let chance = whole_percent(page, moment.odds.shares[winner]);
            words::turning_point(who, chance, moment.round).text(page.lang())
        }
        None => {
            let chance = whole_percent(page, story.at_the_start(winner));
            words::never_lower(who, chance).text(page.lang())
        }
    }
}

/// Only a chance that is certain may read as all or nothing.
fn whole_percent(page: &Page, share: Share) -> String {
    match (share.win * 100.0).round() {
        0.0 if !share.certain => "<1%".into(),
        100.0 if !share.certain => ">99%".into(),
        rounded => decimal(page, rounded, 0) + "%",
    }
}
