//! The tables that the search starts from, and the moves that it tries.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::moment::Moment;
use crate::chance::{Chance, rolls};
use crate::game::race::{Colour, Dice, Kind, Race, Track};
use crate::game::{Due, Move};

pub struct Moves<'a> {
    /// For each kind, one roll of those that do the same. The seed picks which.
    rolls: [Vec<Dice>; Kind::ALL.len()],
    /// No roll ends on these squares.
    avoided: &'a BTreeSet<u8>,
}

impl<'a> Moves<'a> {
    pub fn new(track: &Track, seed: u64, avoided: &'a BTreeSet<u8>) -> Self {
        let rolls = Kind::ALL.map(|kind| {
            let mut all = rolls(track, kind).to_vec();
            let turns = (seed % all.len() as u64) as usize;
            all.rotate_left(turns);
            all.sort_by_key(|dice| (dice.sum(), dice.is_double()));
            all.dedup_by_key(|dice| (dice.sum(), dice.is_double()));
            all
        });
        Self { rolls, avoided }
    }

    /// Each move that is worth trying after `moment`, with where it leads.
    pub fn after(&self, moment: &Moment) -> impl Iterator<Item = (Move, Moment)> {
        let race = &moment.after;
        let kind = race.mover().kind;
        let moves: Vec<Move> = match race.due() {
            Due::Card => kind.cards().iter().copied().map(Move::Draw).collect(),
            Due::Choice => race.opponents().map(|player| Move::Choose(player.colour)).collect(),
            Due::Roll | Due::Nothing => {
                let mut dice = self.rolls[kind as usize].clone();
                // The first roll is also tried with its dice the other way round.
                if moment.is_start() {
                    dice.extend(rolls(race.track(), kind));
                }
                dice.into_iter().map(Move::Dice).collect()
            }
        };
        let outcomes = moves.into_iter().map(|play| (play, moment.after_move(play)));
        outcomes
            .filter(|(_, next)| next.landing.is_none_or(|square| !self.avoided.contains(&square)))
    }
}

/// The tables to search from. Between them they have every kind, and the fewest and the most
/// players.
pub fn starts(track: &Arc<Track>, seed: u64) -> Vec<Race> {
    use Kind::*;
    let tables: [&[Kind]; 5] = [
        &[Normal, Lucky],
        &[Unlucky, Normal],
        &[Normal, Lucky, Normal],
        &[Normal, Lucky, Unlucky, Normal, Lucky, Unlucky],
        &[Normal],
    ];
    let mut colours = Colour::ALL;
    if seed > 0 {
        colours.rotate_left(Chance::new(seed).below(Colour::ALL.len()));
    }
    let mut starts = Vec::new();
    for kinds in tables {
        let mut colours = colours[..kinds.len()].to_vec();
        // Three are in no alphabetical order, so that a tie cannot be settled right by name.
        if colours.len() == 3 {
            colours.sort_by_key(|colour| colour.to_string());
            colours.swap(1, 2);
        }
        let kinds = kinds.iter().map(|&kind| if track.one_die { Normal } else { kind });
        let players: Vec<(Colour, Kind)> = colours.into_iter().zip(kinds).collect();
        // A track may refuse a single player, and with one die the first two tables are the same.
        if let Ok(race) = Race::on(track.clone(), &players)
            && !starts.contains(&race)
        {
            starts.push(race);
        }
    }
    starts
}
