//! Turns the games that the search finds into the probes of a race.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::moment::Moment;
use super::race_aim::{Aim, Goal, Role, Then};
use super::race_aims::AIMS;
use super::race_search::{Route, goals_met, search};
use super::{About, Probe, Title};
use crate::chance::rolls;
use crate::check::Rule;
use crate::check::compare::Topic;
use crate::check::script::Script;
use crate::game::race::{Race, Square, Track};
use crate::game::{Game, Move};
use crate::messages::{Lang, Phrase};
use crate::play::{SetUp, Settings};
use crate::shell::notation::{init_line, move_line};

pub fn probes(track: &Arc<Track>, seed: u64) -> Vec<Probe> {
    let found = search(track, seed);
    let mut list = List {
        settings: Settings { track: track.clone(), ..Settings::default() },
        probes: Vec::new(),
        entries: Vec::new(),
    };
    let (_, opening) = &found[0];
    list.add(Draft::new(
        Rule::Echo,
        Phrase::new("o eco de cada comando", "the echo of each command").into(),
        About::Echo,
        &[],
        opening,
    ));
    for (goal, route) in &found {
        list.add(Draft::of_goal(*goal, route));
    }
    for draft in restarts(&found) {
        list.add(draft);
    }
    list.probes
}

/// A probe that has neither its answers nor its needs yet.
struct Draft {
    rule: Rule,
    title: Title,
    about: About,
    commands: Vec<String>,
    set_up: usize,
    /// Its own, and all that its games meet.
    goal: Option<Goal>,
    goals_met: BTreeSet<Goal>,
}

impl Draft {
    /// One that plays the `earlier` games as its set-up, and judges the `last`.
    fn new(rule: Rule, title: Title, about: About, earlier: &[&Route], last: &Route) -> Self {
        let mut draft = Self {
            rule,
            title,
            about,
            commands: Vec::new(),
            set_up: 0,
            goal: None,
            goals_met: BTreeSet::new(),
        };
        for route in earlier {
            draft.play(route);
        }
        draft.set_up = draft.commands.len();
        draft.play(last);
        draft
    }

    fn of_goal(goal: Goal, route: &Route) -> Self {
        let aim = &AIMS[goal.aim];
        let sort = goal.sort.unwrap_or(Square::Plain);
        let rule = aim.rule.unwrap_or(Rule::Square(sort));
        let about = aim.about.unwrap_or(About::Only(Topic::Square(sort)));
        let square = if goal.sort.is_some() { route.end().landing } else { None };
        let mut draft = Self::new(rule, Title { phrase: aim.title, square }, about, &[], route);
        draft.goal = Some(goal);
        match aim.followed_by {
            Some(then) => {
                draft.set_up = draft.commands.len();
                draft.commands.extend(commands_after(then, &route.start));
            }
            None => draft.set_up = draft.commands.len() - 1,
        }
        draft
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

/// Their values are legal ones at the `start`, so that only the game's being over can refuse them.
fn commands_after(then: Then, start: &Race) -> Vec<String> {
    let first = start.mover();
    let roll = move_line(Move::Dice(rolls(start.track(), first.kind)[1]), Lang::Pt);
    match then {
        Then::Show => vec!["show".into()],
        Then::RollTwice => vec![roll.clone(), roll],
        Then::RollAndShow => vec![roll, "show".into()],
        Then::Draw => vec![move_line(Move::Draw(first.kind.cards()[0]), Lang::Pt)],
        Then::Choose => vec![move_line(Move::Choose(start.leading_opponent()), Lang::Pt)],
    }
}

/// Games that are left in some state, each followed by a new game that would show it.
fn restarts(found: &[(Goal, Route)]) -> Vec<Draft> {
    let (_, opening) = &found[0];
    let first_roll = route_to(found, "walk/first", None).unwrap_or(opening);
    let next_game = route_to(found, "turns/new-round", None).unwrap_or(first_roll);
    let mut drafts = vec![restart(
        Phrase::new("`init` no meio de um jogo", "`init` in mid-game"),
        About::Only(Topic::Walked),
        &[first_roll],
        next_game,
    )];
    let leftovers = [
        (
            Phrase::new("`init` com uma vez perdida", "`init` while a turn is to be lost"),
            route_to(found, "square/stops", Some(Square::SitOut)),
        ),
        (
            Phrase::new("`init` com uma carta pendente", "`init` while a card is due"),
            route_to(found, "square/stops", Some(Square::Surprise)),
        ),
        (
            Phrase::new("`init` com uma escolha pendente", "`init` while a choice is due"),
            route_to(found, "square/stops", Some(Square::SendBack)),
        ),
        (
            Phrase::new("`init` depois de dados iguais", "`init` after doubles"),
            route_to(found, "doubles/announced", None),
        ),
    ];
    for (title, leftover) in leftovers {
        if let Some(leftover) = leftover {
            drafts.push(restart(title, About::Everything, &[leftover], next_game));
        }
    }
    // A count of plays that is left over shows only at the next win.
    if let Some(win) = route_to(found, "win/ranking", None) {
        drafts.push(restart(
            Phrase::new("`init` depois da vitória", "`init` after the win"),
            About::Everything,
            &[win],
            win,
        ));
    }
    drafts.push(restart(
        Phrase::new("cinco jogos seguidos", "five games in a row"),
        About::Only(Topic::Walked),
        &[first_roll; 4],
        first_roll,
    ));
    drafts
}

fn restart(title: Phrase, about: About, earlier: &[&Route], last: &Route) -> Draft {
    Draft::new(Rule::Restart, title.into(), about, earlier, last)
}

/// The calmest game that meets the aim with this `id`, on a square of this `sort`.
fn route_to<'a>(found: &'a [(Goal, Route)], id: &str, sort: Option<Square>) -> Option<&'a Route> {
    let (_, route) = found.iter().find(|(goal, _)| AIMS[goal.aim].id == id && goal.sort == sort)?;
    Some(route)
}

struct List {
    settings: Settings,
    probes: Vec<Probe>,
    /// One for each probe.
    entries: Vec<Entry>,
}

/// What decides whether one probe needs another.
struct Entry {
    goal: Option<Goal>,
    judged_topics: BTreeSet<Topic>,
    uses_show: bool,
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
            uses_show: draft.goal.is_some_and(|goal| AIMS[goal.aim].uses_show()),
        };

        let mut needs = Vec::new();
        for (place, earlier) in self.entries.iter().enumerate() {
            let is_needed = match earlier.goal {
                Some(goal) => {
                    draft.goals_met.contains(&goal) && entry.rests_on(&AIMS[goal.aim], earlier)
                }
                None => self.probes[place].rule == Rule::Echo,
            };
            if is_needed {
                needs.push(place);
            }
        }
        let Draft { rule, title, about, set_up, .. } = draft;
        self.probes.push(Probe { rule, title, script, set_up, about, needs });
        self.entries.push(entry);
    }
}

impl Entry {
    /// Whether this probe needs an `earlier` one, whose `aim` its own game meets.
    fn rests_on(&self, aim: &Aim, earlier: &Self) -> bool {
        if aim.role != Role::Shows {
            return true;
        }
        let judges_the_same = !self.judged_topics.is_disjoint(&earlier.judged_topics);
        if earlier.uses_show {
            self.uses_show && (judges_the_same || aim.rule == Some(Rule::Start))
        } else {
            judges_the_same
        }
    }
}
