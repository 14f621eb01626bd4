//! Finds the calmest game that meets each aim: the one with the fewest special moves, and then the
//! fewest moves.
//!
//! It is Dijkstra's search over positions. There are far too many of those, so a position is
//! followed only if it puts some piece on a square where none of its kind of situation has had it
//! before.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};
use std::sync::Arc;

use super::moment::Moment;
use super::race_aim::{Each, Goal, Role};
use super::race_aims::AIMS;
use crate::chance::{Chance, rolls};
use crate::game::race::{Colour, Kind, MAX_PLAYERS, Race, Track};
use crate::game::{Due, Move};

/// A game from its start.
#[derive(Clone)]
pub struct Route {
    pub start: Race,
    pub moves: Vec<Move>,
}

impl Route {
    pub fn end(&self) -> Moment {
        let start = Moment::start(self.start.clone());
        self.moves.iter().fold(start, |moment, &play| moment.after_move(play))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The moves that meet a special aim. Another number of players than two counts as one.
    specials: u32,
    moves: u32,
}

/// A game, as its last move and the game before that.
struct Node {
    /// That of the game before, or none at a start.
    parent: Option<usize>,
    last_move: Option<Move>,
    /// Which of the starts it is from.
    start: usize,
}

/// Every goal that can be met, with its calmest game, the calmest of them first.
pub fn search(track: &Arc<Track>, seed: u64) -> Vec<(Goal, Route)> {
    let mut search = Search { starts: starts(track, seed), seed, ..Search::default() };
    for start in 0..search.starts.len() {
        let moment = Moment::start(search.starts[start].clone());
        let cost = Cost { specials: u32::from(moment.seats() != 2), moves: 0 };
        search.reach(Node { parent: None, last_move: None, start }, &moment, cost);
    }
    while let Some(Reverse((cost, node))) = search.queue.pop() {
        search.follow(node, cost);
    }
    let mut found: Vec<(Goal, Best)> =
        search.best.iter().map(|(&goal, &best)| (goal, best)).collect();
    found.sort_by_key(|(goal, best)| (best.cost, *goal));
    found.into_iter().map(|(goal, best)| (goal, search.route(best.node))).collect()
}

/// The goals that the latest move meets, in the order of the list of aims.
pub fn goals_met(moment: &Moment) -> Vec<Goal> {
    let mut goals = Vec::new();
    for (index, aim) in AIMS.iter().enumerate().filter(|(_, aim)| (aim.is_met)(moment)) {
        goals.push(match aim.each {
            Each::Once => Goal { aim: index, sort: None, square: None },
            Each::Sort => Goal { aim: index, sort: moment.special_square(), square: None },
            Each::Square => {
                Goal { aim: index, sort: moment.special_square(), square: moment.landing }
            }
        });
    }
    goals
}

#[derive(Clone, Copy)]
struct Best {
    cost: Cost,
    node: usize,
}

#[derive(Default)]
struct Search {
    starts: Vec<Race>,
    seed: u64,
    nodes: Vec<Node>,
    /// The moment of each node that is in the queue.
    moments: BTreeMap<usize, Moment>,
    queue: BinaryHeap<Reverse<(Cost, usize)>>,
    seen: HashSet<Placement>,
    best: BTreeMap<Goal, Best>,
}

impl Search {
    /// Tries every move from a position, if it is new.
    fn follow(&mut self, node: usize, cost: Cost) {
        let moment = self.moments.remove(&node).expect("a node is followed once");
        let start = self.nodes[node].start;
        let known = self.seen.len();
        self.seen.extend(placements(&moment, start));
        if self.seen.len() == known {
            return;
        }
        for play in moves(&moment.after, self.seed) {
            let next = Node { parent: Some(node), last_move: Some(play), start };
            self.reach(next, &moment.after_move(play), Cost { moves: cost.moves + 1, ..cost });
        }
    }

    /// Takes note of a game, whose `cost` does not yet count whether its last move is special.
    fn reach(&mut self, node: Node, moment: &Moment, mut cost: Cost) {
        let goals = goals_met(moment);
        cost.specials += u32::from(goals.iter().any(|goal| AIMS[goal.aim].role == Role::Special));
        let index = self.nodes.len();
        for goal in goals {
            if self.best.get(&goal).is_none_or(|best| cost < best.cost) {
                self.best.insert(goal, Best { cost, node: index });
            }
        }
        let is_new =
            placements(moment, node.start).any(|placement| !self.seen.contains(&placement));
        if is_new && is_worth_following(moment, cost) {
            self.moments.insert(index, moment.clone());
            self.queue.push(Reverse((cost, index)));
        }
        self.nodes.push(node);
    }

    fn route(&self, last: usize) -> Route {
        let ancestors = std::iter::successors(Some(last), |&node| self.nodes[node].parent);
        let mut moves: Vec<Move> =
            ancestors.filter_map(|node| self.nodes[node].last_move).collect();
        moves.reverse();
        Route { start: self.starts[self.nodes[last].start].clone(), moves }
    }
}

/// Two players meet nearly every aim. The other tables are followed only as far as their own need.
fn is_worth_following(moment: &Moment, cost: Cost) -> bool {
    let race = &moment.after;
    match moment.seats() {
        _ if moment.is_won() => false,
        2 => true,
        3 => cost.specials == 1 || race.due() == Due::Choice,
        _ => cost.specials == 1 && race.round() == 1,
    }
}

/// A piece on a square, in one kind of situation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placement {
    start: usize,
    is_first_round: bool,
    turn: usize,
    due: Due,
    /// For each seat, whether it is last and whether it has a turn to lose.
    flags: [(bool, bool); MAX_PLAYERS],
    /// Whether there has been a card, doubles or a lost turn, and whether an extra roll is due.
    history: [bool; 4],
    seat: usize,
    square: u8,
}

fn placements(moment: &Moment, start: usize) -> impl Iterator<Item = Placement> {
    let race = &moment.after;
    let last_square = race.players().map(|player| player.square).min();
    let mut flags = [(false, false); MAX_PLAYERS];
    for (seat, player) in race.players().enumerate() {
        flags[seat] = (Some(player.square) == last_square, player.sits_out);
    }
    let past = moment.as_past();
    let has_extra_roll = past.earned_by_doubles || past.earned_by_square;
    // Each of these matters to an aim of its own, and no aim is about two of them.
    let has_drawn = past.have_drawn != 0;
    let has_doubled = !has_drawn && past.have_doubled != 0;
    let has_sat_out = !has_drawn && !has_doubled && past.have_sat_out != 0;
    let history = [has_drawn, has_doubled, has_sat_out, has_extra_roll];
    race.players().enumerate().map(move |(seat, player)| Placement {
        start,
        is_first_round: race.round() == 1,
        turn: race.turn(),
        due: race.due(),
        flags,
        history,
        seat,
        square: player.square,
    })
}

/// The moves that are due. Of the rolls that do the same, the seed picks one.
fn moves(race: &Race, seed: u64) -> Vec<Move> {
    match race.due() {
        Due::Card => race.mover().kind.cards().iter().copied().map(Move::Draw).collect(),
        Due::Choice => race.opponents().map(|player| Move::Choose(player.colour)).collect(),
        Due::Roll | Due::Nothing => {
            let mut all = rolls(race.track(), race.mover().kind).to_vec();
            let turns = (seed % all.len() as u64) as usize;
            all.rotate_left(turns);
            all.sort_by_key(|dice| (dice.sum(), dice.is_double()));
            all.dedup_by_key(|dice| (dice.sum(), dice.is_double()));
            all.into_iter().map(Move::Dice).collect()
        }
    }
}

/// The tables to search from. Between them they have every kind, and the fewest and the most
/// players.
fn starts(track: &Arc<Track>, seed: u64) -> Vec<Race> {
    use Kind::*;
    let tables: [&[Kind]; 5] = [
        &[Normal, Lucky],
        &[Unlucky, Normal],
        &[Lucky, Normal, Normal],
        &[Normal, Lucky, Unlucky, Normal, Lucky, Unlucky],
        &[Normal],
    ];
    let mut colours = Colour::ALL;
    if seed > 0 {
        colours.rotate_left(Chance::new(seed).below(Colour::ALL.len()));
    }
    let mut starts = Vec::new();
    for kinds in tables {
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
