//! Odds and simulations, for programs to read. A seat is its Portuguese colour or its label, in any language.

use serde::Serialize;

use super::{Page, seat_id};
use crate::analysis::{Odds, Share, Tally};
use crate::game::Game;
use crate::text::Lang;

#[derive(Serialize)]
struct Player {
    name: String,
    win: f64,
    margin: f64,
}

#[derive(Serialize)]
struct OddsReport {
    exact: bool,
    players: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_rolls: Option<f64>,
}

#[derive(Serialize)]
struct SimulationReport<'a> {
    games: u64,
    rolls: u64,
    mean_rolls: f64,
    median_rolls: usize,
    p99_rolls: usize,
    players: Vec<Player>,
    /// Pairs of a length in rolls and the games that had it.
    lengths: Vec<(usize, u64)>,
    landings: &'a [u64],
}

impl Page {
    pub fn odds_json(&mut self, game: &Game, odds: &Odds) {
        self.json(&OddsReport {
            exact: odds.games.is_none(),
            players: players(game, &odds.shares),
            mean_rolls: odds.mean_rolls,
        });
    }

    pub fn simulation_json(&mut self, game: &Game, tally: &Tally) {
        self.json(&report(game, tally));
    }

    pub fn simulation_csv(&mut self, game: &Game, tally: &Tally) {
        let SimulationReport { games, rolls, mean_rolls, median_rolls, p99_rolls, players, .. } =
            report(game, tally);
        self.line("name,wins,win,margin,games,rolls,mean_rolls,median_rolls,p99_rolls");
        for (Player { name, win, margin }, wins) in players.into_iter().zip(&tally.wins) {
            self.line(format!("{name},{wins},{win},{margin},{games},{rolls},{mean_rolls},{median_rolls},{p99_rolls}"));
        }
    }

    fn json(&mut self, report: &impl Serialize) {
        self.line(serde_json::to_string(report).expect("a report holds only names and numbers"));
    }
}

fn report<'a>(game: &Game, tally: &'a Tally) -> SimulationReport<'a> {
    SimulationReport {
        games: tally.games(),
        rolls: tally.rolls(),
        mean_rolls: tally.mean_rolls(),
        median_rolls: tally.percentile(50),
        p99_rolls: tally.percentile(99),
        players: players(game, &tally.shares()),
        lengths: tally
            .lengths
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, games)| games > 0)
            .collect(),
        landings: &tally.landings,
    }
}

fn players(game: &Game, shares: &[Share]) -> Vec<Player> {
    let player = |(seat, &Share { win, margin, .. })| Player {
        name: seat_id(game, seat, Lang::Pt),
        win,
        margin,
    };
    shares.iter().enumerate().map(player).collect()
}
