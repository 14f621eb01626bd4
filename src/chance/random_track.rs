//! Tracks for the property tests of other folders.

use strum::IntoEnumIterator;

use super::Chance;
use crate::game::race::{Square, Track};

pub fn random_track(chance: &mut Chance) -> Track {
    let mut track = Track::new(5 + chance.below(60) as u8);
    track.one_die = chance.below(3) == 0;
    track.exact_finish = track.one_die && chance.below(2) == 0;
    let finish = track.finish();
    let sorts: Vec<Square> = Square::iter().collect();
    for number in 1..finish {
        let square = match chance.pick(&sorts) {
            _ if chance.below(2) == 0 => Square::Plain,
            Square::Surprise if track.one_die => Square::Plain,
            Square::Jump(_) => Square::Jump(chance.below(usize::from(finish) + 1) as u8),
            square => square,
        };
        track.put(square, &[number]);
    }
    track
}
