//! Odds and simulations, for programs to read.

use serde_json::{Value, json};

use super::{Page, seat_id};
use crate::analysis::{Odds, Share, Story, Tally, Worths};
use crate::game::Game;
use crate::messages::Lang;

pub fn odds_json(page: &mut Page, game: &Game, odds: &Odds) {
    page.line(odds_data(game, odds).to_string());
}

pub fn squares_json(page: &mut Page, game: &Game, worths: &Worths) {
    let squares = worths.squares.iter();
    let mut data = odds_data(game, &worths.odds);
    data["squares"] =
        squares.map(|it| with_odds(json!({ "square": it.square }), game, &it.odds)).collect();
    page.line(data.to_string());
}

/// `odds` are those from here.
pub fn story_json(page: &mut Page, game: &Game, odds: &Odds, story: &Story) {
    let moments = story.moments.iter();
    let mut data = odds_data(game, odds);
    data["story"] =
        moments.map(|it| with_odds(json!({ "round": it.round }), game, &it.odds)).collect();
    page.line(data.to_string());
}

fn odds_data(game: &Game, odds: &Odds) -> Value {
    with_odds(json!({ "exact": odds.is_exact() }), game, odds)
}

fn with_odds(mut data: Value, game: &Game, odds: &Odds) -> Value {
    data["players"] = players(game, &odds.shares).into();
    if let Some(mean_rolls) = odds.mean_rolls {
        data["mean_rolls"] = mean_rolls.into();
    }
    data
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
