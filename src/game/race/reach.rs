use std::sync::Arc;

use super::{Colour, Kind, Race, Track};
use crate::game::Due;

impl Track {
    /// For each square before the finish and each of [`Self::kinds`], the fewest rolls in which a
    /// player who is alone on the track can win. There is none where no dice would do it.
    pub fn rolls_to_finish(self: &Arc<Self>) -> Vec<Vec<Option<u32>>> {
        let (kinds, finish) = (self.kinds(), usize::from(self.finish()));
        let mut moves = Vec::new();
        for square in 0..self.finish() {
            for (column, &kind) in kinds.iter().enumerate() {
                for dice in self.rolls(kind) {
                    let mut race = Race::unchecked(Arc::clone(self), &[(Colour::Blue, kind)]);
                    race.mover_mut().square = square;
                    race.roll(dice, |_| {}).expect("the kind can roll its own dice");
                    let becomes = |other: Kind| (other != kind) == (race.due() == Due::Card);
                    let columns = (0..kinds.len()).filter(|&other| becomes(kinds[other]));
                    let (from, to) = (usize::from(square), usize::from(race.mover().square));
                    moves.extend(columns.map(|other| ((from, column), (to, other))));
                }
            }
        }
        let mut rolls = vec![vec![None; kinds.len()]; finish];
        for count in 0.. {
            let mut found = false;
            for &(from, to) in &moves {
                let rest = if to.0 == finish { Some(0) } else { rolls[to.0][to.1] };
                if rest == Some(count) && rolls[from.0][from.1].is_none() {
                    (rolls[from.0][from.1], found) = (Some(count + 1), true);
                }
            }
            if !found {
                break;
            }
        }
        rolls
    }
}
