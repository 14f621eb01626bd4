//! Turns the games that the search finds into the probes of a race.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::moment::Moment;
use super::race_aim::{Goal, Role, Then};
use super::race_aims::AIMS;
use super::race_search::{Found, Route, goals_met, search};
use super::{About, Probe, Title};
use crate::chance::rolls;
use crate::classroom::check::Rule;
use crate::classroom::check::compare::Topic;
use crate::classroom::check::script::Script;
use crate::game::race::{Race, Square, Track};
use crate::game::{Game, Move};
use crate::messages::{Lang, Phrase};
use crate::play::{SetUp, Settings};
use crate::shell::Verb;
use crate::shell::notation::{init_line, move_line};

/// In none of their games does a roll end on an `avoided` square.
pub fn probes(track: &Arc<Track>, seed: u64, avoided: &BTreeSet<u8>) -> Vec<Probe> {
    let found = search(track, seed, avoided);
    let mut drafts = vec![echo(&found[0].route)];
    drafts.extend(found.iter().map(Draft::of_found));
    drafts.extend(restarts(&found));

    let settings = Settings { track: track.clone(), ..Settings::default() };
    let mut list = List { settings, probes: Vec::new(), entries: Vec::new() };
    for draft in drafts {
        list.add(draft);
    }
    list.probes
}

/// A probe that has neither its answers nor its needs yet.
struct Draft {
    id: &'static str,
    rule: Rule,
    title: Title,
    about: About,
    commands: Vec<String>,
    set_up: usize,
    /// The probe's own goal, and all the goals that its games meet.
    goal: Option<Goal>,
    goals_met: BTreeSet<Goal>,
}

impl Draft {
    fn new(id: &'static str, rule: Rule, title: Phrase) -> Self {
        Self {
            id,
            rule,
            title: title.into(),
            about: About::Everything,
            commands: Vec::new(),
            set_up: 0,
            goal: None,
            goals_met: BTreeSet::new(),
        }
    }

    fn of_found(found: &Found) -> Self {
        let Found { goal, route, met_after, .. } = found;
        let aim = &AIMS[goal.aim];
        let sort = goal.sort.unwrap_or(Square::Plain);
        let mut draft = Self::new(aim.id, aim.rule.unwrap_or(Rule::Square(sort)), aim.title);
        draft.about = aim.about.unwrap_or(About::Only(Topic::Square(sort)));
        draft.goal = Some(*goal);
        let moment = route.moment(*met_after);
        draft.title.square = goal.sort.and(moment.landing);
        draft.title.onto = goal.onto.map(|_| moment.after.player(moment.seat()).square);

        draft.play(route);
        let questions =
            aim.followed_by.map(|then| questions(then, &route.start)).unwrap_or_default();
        // The first command is `init`, so the move that meets the aim has the place `met_after`.
        draft.set_up = if questions.is_empty() { *met_after } else { draft.commands.len() };
        draft.commands.extend(questions);
        draft
    }

    /// Plays the `earlier` games as its set-up, and judges the `last`.
    fn of_games(mut self, earlier: &[&Route], last: &Route, about: About) -> Self {
        for route in earlier {
            self.play(route);
        }
        self.set_up = self.commands.len();
        self.play(last);
        Self { about, ..self }
    }

    fn play(&mut self, route: &Route) {
        let mut moment = Moment::start(route.start.clone());
        self.commands.push(init_line(&SetUp::of(&Game::Race(route.start.clone()))));
        self.goals_met.extend(goals_met(&moment));
        for &play in &route.moves {
            moment = moment.after_move(play);
            self.commands.push(move_line(play, Lang::Pt));
            self.goals_met.extend(goals_met(&moment));
        }
    }
}

/// The commands that come after a route, and move nothing. Their values are legal ones at the
/// `start`, so that only the game's being over can refuse them.
fn questions(then: Then, start: &Race) -> Vec<String> {
    let first = start.mover();
    let roll = move_line(Move::Dice(rolls(start.track(), first.kind)[1]), Lang::Pt);
    match then {
        Then::Show => vec!["show".into()],
        Then::RollTwice => vec![roll.clone(), roll],
        Then::RollAndShow => vec![roll, "show".into()],
        Then::Draw => vec![move_line(Move::Draw(first.kind.cards()[0]), Lang::Pt)],
        Then::Choose => vec![move_line(Move::Choose(start.leading_opponent()), Lang::Pt)],
        Then::Rounds | Then::Finish => Vec::new(),
    }
}

/// The players are those of the `opening` the other way round, so that no other probe has its
/// input.
fn echo(opening: &Route) -> Draft {
    let mut players: Vec<_> = opening.start.players().map(|it| (it.colour, it.kind)).collect();
    players.reverse();
    let start = Race::unchecked(opening.start.track().clone(), &players);
    let title = Phrase::new("repetir cada comando, com `$` na frente", "the echo of each command");
    let route = Route { start, moves: Vec::new() };
    Draft::new("echo/each", Rule::Echo, title).of_games(&[], &route, About::Echo)
}

/// A state in which a game may be left when the next `init` comes.
struct Leftover {
    id: &'static str,
    title: Phrase,
    /// The aim whose game ends in that state, and the sort of square that it is on.
    aim: &'static str,
    sort: Option<Square>,
}

const LEFTOVERS: [Leftover; 6] = [
    Leftover {
        id: "restart/lost-turn",
        title: Phrase::new(
            "`init` quando alguém ia perder a rodada",
            "`init` while a turn is to be lost",
        ),
        aim: "square/stops",
        sort: Some(Square::SitOut),
    },
    Leftover {
        id: "restart/card",
        title: Phrase::new("`init` enquanto o jogo espera a carta", "`init` while a card is due"),
        aim: "square/stops",
        sort: Some(Square::Surprise),
    },
    Leftover {
        id: "restart/choice",
        title: Phrase::new(
            "`init` enquanto o jogo espera a escolha",
            "`init` while a choice is due",
        ),
        aim: "square/stops",
        sort: Some(Square::SendBack),
    },
    Leftover {
        id: "restart/doubles",
        title: Phrase::new("`init` antes de uma jogada extra", "`init` after doubles"),
        aim: "doubles/announced",
        sort: None,
    },
    Leftover {
        id: "restart/round",
        title: Phrase::new("`init` na segunda rodada", "`init` in the second round"),
        aim: "turns/round-number",
        sort: None,
    },
    Leftover {
        id: "restart/fewer-players",
        title: Phrase::new("`init` com menos jogadores que antes", "`init` with fewer players"),
        aim: "turns/third",
        sort: None,
    },
];

/// Games that are left in some state, each followed by a new game that would show it.
fn restarts(found: &[Found]) -> Vec<Draft> {
    const WALKS: About = About::Only(Topic::Walked);
    let first_roll = route_to(found, "walk/first", None).unwrap_or(&found[0].route);
    let next_game = route_to(found, "turns/new-round", None).unwrap_or(first_roll);

    let title = Phrase::new("`init` no meio de um jogo", "`init` in mid-game");
    let mut drafts =
        vec![restart("restart/mid-game", title).of_games(&[first_roll], next_game, WALKS)];
    for Leftover { id, title, aim, sort } in LEFTOVERS {
        if let Some(route) = route_to(found, aim, sort) {
            drafts.push(restart(id, title).of_games(&[route], next_game, About::Everything));
        }
    }
    // A count of plays that is left over shows only at the next win.
    if let Some(win) = route_to(found, "win/ranking", None) {
        let title = Phrase::new("`init` depois da vitória", "`init` after the win");
        drafts.push(restart("restart/after-win", title).of_games(&[win], win, About::Everything));
    }
    let title = Phrase::new("cinco jogos seguidos", "five games in a row");
    drafts.push(restart("restart/several", title).of_games(&[first_roll; 4], first_roll, WALKS));
    drafts
}

fn restart(id: &'static str, title: Phrase) -> Draft {
    Draft::new(id, Rule::Restart, title)
}

/// The calmest game that meets the aim with this `id`, on a square of this `sort`.
fn route_to<'a>(found: &'a [Found], id: &str, sort: Option<Square>) -> Option<&'a Route> {
    let found = found.iter().find(|it| AIMS[it.goal.aim].id == id && it.goal.sort == sort)?;
    Some(&found.route)
}

struct List {
    settings: Settings,
    probes: Vec<Probe>,
    /// An entry for each probe.
    entries: Vec<Entry>,
}

/// What decides whether one probe needs another.
struct Entry {
    goal: Option<Goal>,
    judged_topics: BTreeSet<Topic>,
    verbs: Vec<Verb>,
}

impl List {
    fn add(&mut self, draft: Draft) {
        let script =
            Script::new(&draft.commands, &self.settings).expect("the rules accept every probe");
        let answers =
            script.questions[draft.set_up..].iter().flat_map(|question| question.answer.iter());
        let judged_lines = answers.filter(|line| draft.about.covers(line));
        let entry = Entry {
            goal: draft.goal,
            judged_topics: judged_lines.filter_map(|line| line.topic()).collect(),
            verbs: script.questions.iter().filter_map(|question| question.verb()).collect(),
        };

        // A probe needs the first that sends each of its commands, and those that its game meets.
        let mut needs = BTreeSet::new();
        for verb in &entry.verbs {
            needs.extend(self.entries.iter().position(|earlier| earlier.verbs.contains(verb)));
        }
        for (place, earlier) in self.entries.iter().enumerate() {
            if earlier.goal.is_some_and(|goal| {
                draft.goals_met.contains(&goal) && entry.rests_on(AIMS[goal.aim].role, earlier)
            }) {
                needs.insert(place);
            }
        }

        let Draft { id, rule, title, about, set_up, .. } = draft;
        let is_plainest = self.probes.iter().all(|earlier| earlier.rule != rule);
        let needs = needs.into_iter().collect();
        let shows_the_effect = entry.goal.is_some_and(|goal| AIMS[goal.aim].shows_the_effect);
        let effect_of = if shows_the_effect { Some(rule) } else { None };
        self.probes.push(Probe {
            id,
            rule,
            title,
            script,
            set_up,
            about,
            needs,
            is_plainest,
            effect_of,
        });
        self.entries.push(entry);
    }
}

impl Entry {
    /// Whether this probe needs an `earlier` one, whose aim has this `role` and is met on its way.
    fn rests_on(&self, role: Role, earlier: &Self) -> bool {
        let judges_the_same = !self.judged_topics.is_disjoint(&earlier.judged_topics);
        let sends_the_same = earlier.verbs.iter().all(|verb| self.verbs.contains(verb));
        role != Role::Shows || (judges_the_same && sends_the_same)
    }
}
