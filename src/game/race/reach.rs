//! How far each square is from the finish, which tells whether a track can be played to its end.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use super::{Colour, Due, Kind, Race, Track};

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
    let mut alone = lone_race(track);
    for square in 0..track.finish() {
        for &kind in track.kinds() {
            let before = Piece { square, kind };
            for after in after_a_roll(&mut alone, before) {
                origins.entry(after).or_default().push(before);
            }
        }
    }
    origins
}

/// Whether any dice would take the player in `seat` of `race` to the finish, if they were alone.
pub(crate) fn can_finish(race: &Race, seat: usize) -> bool {
    let player = race.player(seat);
    let mut alone = lone_race(&race.track);
    alone.own_kinds.extend(race.own_kind(seat).map(|own| (0, own.clone())));
    let mut to_visit = vec![Piece { square: player.square, kind: player.kind }];
    let mut seen = HashSet::new();
    while let Some(piece) = to_visit.pop() {
        if piece.square == race.track.finish() {
            return true;
        }
        if seen.insert(piece) {
            to_visit.extend(after_a_roll(&mut alone, piece));
        }
    }
    false
}

fn lone_race(track: &Arc<Track>) -> Race {
    Race::unchecked(Arc::clone(track), &[(Colour::Blue, Kind::Normal)])
}

/// All that one roll in the race of a player `alone` can make of `piece`. A surprise square gives
/// one result for each card.
fn after_a_roll(alone: &mut Race, piece: Piece) -> Vec<Piece> {
    alone.mover_mut().kind = piece.kind;
    let mut results = Vec::new();
    for dice in alone.rolls_of(0) {
        alone.arrange()[0].square = piece.square;
        alone.roll(dice, |_| {}).expect("the kind can roll its own dice");
        let square = alone.mover().square;
        let kinds = if alone.due() == Due::Card { piece.kind.cards() } else { &[piece.kind] };
        results.extend(kinds.iter().map(|&kind| Piece { square, kind }));
    }
    results
}
