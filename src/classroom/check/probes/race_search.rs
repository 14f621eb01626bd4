//! Finds the calmest game that meets each aim: the one with the fewest eventful moves, then the
//! fewest events that come together in a move, and then the fewest moves.
//!
//! The search is Dijkstra's, over positions. There are far too many positions, so a position is
//! followed only if it puts some piece on a square where none in its situation has had it before.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap};
use std::sync::Arc;

use super::conditions::{events_in, is_level_with_an_opponent};
use super::moment::Moment;
use super::race_aim::{Each, Goal, Then};
use super::race_aims::AIMS;
use super::race_moves::{Moves, starts};
use super::situation::{Situation, is_worth_following};
use crate::classroom::check::Rule;
use crate::game::Move;
use crate::game::race::{MAX_PLAYERS, Race, Track};

/// Calm moves that have not reached the finish by then may never do so.
const MOST_MOVES_TO_FINISH: usize = 60;

/// A game from its start.
#[derive(Clone)]
pub struct Route {
    pub start: Race,
    pub moves: Vec<Move>,
}

impl Route {
    /// The moment after its first `count` moves.
    pub fn moment(&self, count: usize) -> Moment {
        let start = Moment::start(self.start.clone());
        self.moves[..count].iter().fold(start, |moment, &play| moment.after_move(play))
    }
}

pub struct Found {
    pub goal: Goal,
    pub route: Route,
    /// The goal is met after so many moves. Any others are those that its aim has follow.
    pub met_after: usize,
    cost: Cost,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The eventful moves. Another number of players than two counts as one.
    events: u32,
    /// The events that come in the same move as another, such as doubles onto a special square.
    overlaps: u32,
    moves: u32,
}

impl Cost {
    /// The cost of the same game with one more move, which leads to `moment`.
    fn with_move(self, moment: &Moment) -> Self {
        let events = events_in(moment);
        Self {
            events: self.events + events.min(1),
            overlaps: self.overlaps + events.saturating_sub(1),
            moves: self.moves + 1,
        }
    }
}

/// A game, as its last move and the game before that.
struct Node {
    /// The index of the game one move earlier. `None` at a start.
    parent: Option<usize>,
    last_move: Option<Move>,
    /// Which of the starts it is from.
    start: usize,
}

/// Every goal that can be met with no roll ending on an `avoided` square. Each has its calmest
/// game, and the calmest of them come first.
pub fn search(track: &Arc<Track>, seed: u64, avoided: &BTreeSet<u8>) -> Vec<Found> {
    let moves = Moves::new(track, seed, avoided);
    let mut search = Search {
        starts: starts(track, seed),
        open_aims: (0..AIMS.len()).collect(),
        ..Search::default()
    };
    for start in 0..search.starts.len() {
        let moment = Moment::start(search.starts[start].clone());
        let cost = Cost { events: u32::from(moment.seats() != 2), ..Cost::default() };
        search.reach(Node { parent: None, last_move: None, start }, moment, cost);
    }
    while let Some(Reverse((cost, node))) = search.queue.pop() {
        if cost != search.cost {
            search.close_aims(cost);
        }
        search.follow(node, cost, &moves);
    }

    let best = search.best.iter().map(|(&goal, best)| {
        let route = search.route(best.node);
        Found { goal, met_after: route.moves.len(), route, cost: best.cost }
    });
    let mut found: Vec<Found> = best.filter_map(|found| play_on(found, &moves)).collect();
    // What follows the win comes last, so that each command is first tried where it does something.
    found.sort_by_key(|found| {
        (AIMS[found.goal.aim].rule == Some(Rule::Over), found.cost, found.goal)
    });
    found
}

/// The goals that the latest move meets, in the order of the list of aims.
pub fn goals_met(moment: &Moment) -> Vec<Goal> {
    let met = AIMS.iter().enumerate().filter(|(_, aim)| (aim.is_met)(moment));
    met.map(|(place, aim)| aim.goal(place, moment)).collect()
}

/// Adds the calm moves that an aim has follow, if any. There is no probe if they lead nowhere.
fn play_on(mut found: Found, moves: &Moves) -> Option<Found> {
    let to_the_finish = match AIMS[found.goal.aim].followed_by {
        Some(Then::Finish) => true,
        Some(Then::Rounds) => false,
        _ => return Some(found),
    };
    let mut moment = found.route.moment(found.met_after);
    // A turn that is lost in this round is sat out in the next, and played again in the one after.
    let last_round = moment.before.round() + 2;
    for _ in 0..MOST_MOVES_TO_FINISH {
        if moment.is_won() || (!to_the_finish && moment.after.round() > last_round) {
            return Some(found);
        }
        let calmest = moves.after(&moment).min_by_key(|(_, next)| {
            let square = i32::from(next.after.player(next.seat()).square);
            let progress = if to_the_finish { -square } else { square };
            (next.stops_on_special() || next.is_doubles, is_level_with_an_opponent(next), progress)
        });
        let (play, next) = calmest?;
        if next.is_won() && !to_the_finish {
            return Some(found);
        }
        found.route.moves.push(play);
        found.cost = found.cost.with_move(&next);
        moment = next;
    }
    None
}

#[derive(Clone, Copy)]
struct Best {
    cost: Cost,
    node: usize,
}

#[derive(Default)]
struct Search {
    starts: Vec<Race>,
    nodes: Vec<Node>,
    /// The moment of each node that is in the queue.
    moments: HashMap<usize, Moment>,
    queue: BinaryHeap<Reverse<(Cost, usize)>>,
    /// In each situation, the squares that each seat's piece has been on.
    seen: HashMap<Situation, [[bool; 256]; MAX_PLAYERS]>,
    best: BTreeMap<Goal, Best>,
    /// The cost of the games that are being followed.
    cost: Cost,
    /// The places of the aims for which a calmer game, or another goal, may yet be found.
    open_aims: Vec<usize>,
}

impl Search {
    /// No game that is followed from now on costs less than `cost`.
    fn close_aims(&mut self, cost: Cost) {
        self.cost = cost;
        for (goal, best) in &self.best {
            if AIMS[goal.aim].each == Each::Once && best.cost <= cost {
                self.open_aims.retain(|&aim| aim != goal.aim);
            }
        }
    }

    /// Tries every move from a position, if it is new.
    fn follow(&mut self, node: usize, cost: Cost, moves: &Moves) {
        let moment = self.moments.remove(&node).expect("a node is followed once");
        let start = self.nodes[node].start;
        if !self.is_new(&moment, start) {
            return;
        }
        let seen = self.seen.entry(Situation::of(&moment, start)).or_insert([[false; _]; _]);
        for (seen, player) in seen.iter_mut().zip(moment.after.players()) {
            seen[usize::from(player.square)] = true;
        }
        for (play, next) in moves.after(&moment) {
            let cost = cost.with_move(&next);
            self.reach(Node { parent: Some(node), last_move: Some(play), start }, next, cost);
        }
    }

    /// Takes note of a game, and of the goals that its last move meets.
    fn reach(&mut self, node: Node, moment: Moment, cost: Cost) {
        let index = self.nodes.len();
        let is_on_a_special_square = moment.special_square().is_some();
        for &place in &self.open_aims {
            let aim = &AIMS[place];
            if (aim.each != Each::Once && !is_on_a_special_square) || !(aim.is_met)(&moment) {
                continue;
            }
            let goal = aim.goal(place, &moment);
            let best = self.best.entry(goal).or_insert(Best { cost, node: index });
            if cost < best.cost {
                *best = Best { cost, node: index };
            }
        }
        if is_worth_following(&moment, node.start, cost.events) && self.is_new(&moment, node.start)
        {
            self.moments.insert(index, moment);
            self.queue.push(Reverse((cost, index)));
        }
        self.nodes.push(node);
    }

    fn is_new(&self, moment: &Moment, start: usize) -> bool {
        let Some(seen) = self.seen.get(&Situation::of(moment, start)) else { return true };
        seen.iter()
            .zip(moment.after.players())
            .any(|(seen, player)| !seen[usize::from(player.square)])
    }

    fn route(&self, last: usize) -> Route {
        let ancestors = std::iter::successors(Some(last), |&node| self.nodes[node].parent);
        let mut moves: Vec<Move> =
            ancestors.filter_map(|node| self.nodes[node].last_move).collect();
        moves.reverse();
        Route { start: self.starts[self.nodes[last].start].clone(), moves }
    }
}
