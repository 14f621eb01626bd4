//! How far each square is from the finish, which tells whether a track can be played to its end.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::{Colour, Dice, Due, Kind, Race, Track};

/// A player who is alone on the track.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Piece {
    square: u8,
    kind: Kind,
}

/// The fewest rolls in which a player who is alone on a track can win.
pub(crate) struct Distances(HashMap<Piece, u32>);

impl Distances {
    /// Searches breadth first, backwards from the finish.
    pub fn on(track: &Arc<Track>) -> Self {
        let origins = origins(track);
        let mut distances = HashMap::new();
        let mut queue = VecDeque::new();
        for &kind in track.kinds() {
            queue.push_back((Piece { square: track.finish(), kind }, 0));
        }
        while let Some((piece, rolls)) = queue.pop_front() {
            if distances.contains_key(&piece) {
                continue;
            }
            distances.insert(piece, rolls);
            for &origin in origins.get(&piece).into_iter().flatten() {
                queue.push_back((origin, rolls + 1));
            }
        }
        Self(distances)
    }

    /// There is none if no dice would take such a player from `square` to the finish.
    pub fn rolls_from(&self, square: u8, kind: Kind) -> Option<u32> {
        self.0.get(&Piece { square, kind }).copied()
    }
}

/// For each piece, those that one roll can turn into it.
fn origins(track: &Arc<Track>) -> HashMap<Piece, Vec<Piece>> {
    let mut origins: HashMap<Piece, Vec<Piece>> = HashMap::new();
    for square in 0..track.finish() {
        for &kind in track.kinds() {
            let before = Piece { square, kind };
            for dice in track.rolls(kind) {
                for after in after_roll(track, before, dice) {
                    origins.entry(after).or_default().push(before);
                }
            }
        }
    }
    origins
}

/// What `dice` make of `piece`. A surprise square gives one result for each card.
fn after_roll(track: &Arc<Track>, piece: Piece, dice: Dice) -> Vec<Piece> {
    let mut race = Race::unchecked(Arc::clone(track), &[(Colour::Blue, piece.kind)]);
    race.mover_mut().square = piece.square;
    race.roll(dice, |_| {}).expect("the kind can roll its own dice");
    let square = race.mover().square;
    let kinds = if race.due() == Due::Card { piece.kind.cards() } else { &[piece.kind] };
    kinds.iter().map(|&kind| Piece { square, kind }).collect()
}
