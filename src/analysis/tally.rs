//! What many games add up to. Its size does not depend on how many they are.

use super::Share;
use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Games won, by seat.
    pub wins: Vec<u64>,
    /// Games, by how many rolls they took.
    pub lengths: Vec<u64>,
    /// Dice moves, by the square that they ended on.
    pub landings: Vec<u64>,
}

impl Tally {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            wins: vec![0; game.seats()],
            lengths: Vec::new(),
            landings: vec![0; game.last_square() as usize + 1],
        }
    }

    #[inline]
    pub(super) fn count(&mut self, winner: usize, rolls: usize) {
        self.wins[winner] += 1;
        if rolls >= self.lengths.len() {
            self.lengths.resize(rolls + 1, 0);
        }
        self.lengths[rolls] += 1;
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        add(&mut self.wins, &other.wins);
        add(&mut self.lengths, &other.lengths);
        add(&mut self.landings, &other.landings);
        self
    }

    pub fn games(&self) -> u64 {
        self.wins.iter().sum()
    }

    pub fn rolls(&self) -> u64 {
        self.lengths.iter().zip(0..).map(|(games, rolls)| games * rolls).sum()
    }

    pub fn mean_rolls(&self) -> f64 {
        self.rolls() as f64 / self.games() as f64
    }

    /// The fewest rolls within which `percent` of the games, and at least one, ended.
    pub fn percentile(&self, percent: u64) -> usize {
        let wanted = (self.games() * percent).div_ceil(100).max(1);
        let mut seen = 0;
        for (rolls, games) in self.lengths.iter().enumerate() {
            seen += games;
            if seen >= wanted {
                return rolls;
            }
        }
        0
    }

    /// In seat order.
    pub fn shares(&self) -> Vec<Share> {
        self.wins.iter().map(|&wins| self.share(wins)).collect()
    }

    /// The margin is Agresti and Coull's, which does not shrink to 0 for a seat that never won.
    fn share(&self, wins: u64) -> Share {
        const Z: f64 = 1.96;
        let games = self.games() as f64;
        let trials = games + Z * Z;
        let centre = (wins as f64 + Z * Z / 2.0) / trials;
        let has_one_seat = self.wins.len() == 1;
        let was_over_already = self.lengths.len() == 1;
        Share {
            win: wins as f64 / games,
            margin: Z * (centre * (1.0 - centre) / trials).sqrt(),
            certain: has_one_seat || was_over_already,
        }
    }
}

/// Adds each of `more` to the count in the same place.
fn add(counts: &mut Vec<u64>, more: &[u64]) {
    counts.resize(counts.len().max(more.len()), 0);
    for (count, more) in counts.iter_mut().zip(more) {
        *count += more;
    }
}
