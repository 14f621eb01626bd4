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
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        for (sums, more) in [
            (&mut self.wins, other.wins),
            (&mut self.lengths, other.lengths),
            (&mut self.landings, other.landings),
        ] {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        }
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
        let enough = |games: &u64| {
            seen += games;
            seen >= wanted
        };
        self.lengths.iter().position(enough).unwrap_or(0)
    }

    /// The margins are Agresti and Coull's, which do not shrink to 0 for a seat that never won.
    pub fn shares(&self) -> Vec<Share> {
        const Z: f64 = 1.96;
        let games = self.games() as f64;
        let share = |&wins: &u64| {
            let trials = games + Z * Z;
            let centre = (wins as f64 + Z * Z / 2.0) / trials;
            Share {
                win: wins as f64 / games,
                margin: Z * (centre * (1.0 - centre) / trials).sqrt(),
                certain: self.wins.len() == 1 || self.lengths.len() == 1,
            }
        };
        self.wins.iter().map(share).collect()
    }
}
