//! Odds and simulations, for programs to read.

use serde_json::{Value, json};

use super::{Page, seat_id};
use crate::analysis::{Odds, Share, Tally};
use crate::game::Game;
use crate::messages::Lang;

pub fn odds_json(page: &mut Page, game: &Game, odds: &Odds) {
    let mut data = json!({ "exact": odds.games.is_none(), "players": players(game, &odds.shares) });
    if let Some(mean_rolls) = odds.mean_rolls {
        data["mean_rolls"] = mean_rolls.into();
    }
    page.line(data.to_string());
}

pub fn simulation_json(page: &mut Page, game: &Game, tally: &Tally) {
    let lengths = tally.lengths.iter().enumerate().filter(|&(_, &games)| games > 0);
    let data = json!({
        "games": tally.games(),
        "rolls": tally.rolls(),
        "mean_rolls": tally.mean_rolls(),
        "median_rolls": tally.percentile(50),
        "p99_rolls": tally.percentile(99),
        "players": players(game, &tally.shares()),
        "lengths": lengths.collect::<Vec<_>>(),
        "landings": tally.landings,
    });
    page.line(data.to_string());
}

pub fn simulation_csv(page: &mut Page, game: &Game, tally: &Tally) {
    let totals = format!(
        "{},{},{},{},{}",
        tally.games(),
        tally.rolls(),
        tally.mean_rolls(),
        tally.percentile(50),
        tally.percentile(99)
    );
    page.line("name,wins,win,margin,games,rolls,mean_rolls,median_rolls,p99_rolls");
    for (seat, Share { win, margin, .. }) in tally.shares().into_iter().enumerate() {
        page.line(format!("{},{},{win},{margin},{totals}", name(game, seat), tally.wins[seat]));
    }
}

fn players(game: &Game, shares: &[Share]) -> Vec<Value> {
    let mut players = Vec::new();
    for (seat, share) in shares.iter().enumerate() {
        players.push(json!({ "name": name(game, seat), "win": share.win, "margin": share.margin }));
    }
    players
}

/// In data a seat is its Portuguese colour or its label, in any language and whatever its name.
fn name(game: &Game, seat: usize) -> String {
    seat_id(game, seat, Lang::Pt)
}
