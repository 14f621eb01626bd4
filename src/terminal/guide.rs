//! The prompts of a guided game: Enter does what is due, and a rematch follows the win.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use super::console::Console;
use super::game_view::GameView;
use super::interview::{Choice, find};
use crate::analysis::Deadline;
use crate::game::race::Race;
use crate::game::{Due, Game, Move};
use crate::messages::{Lang, Message, OneOf, prompt as words, questions};
use crate::play::{Record, Step, Table, story};
use crate::render::story::turning_point;
use crate::render::{Page, Who, seat_name};
use crate::shell::{Lineup, Session, seat_called};

const A_MOMENT: Duration = Duration::from_secs(1);

/// What is remembered between the prompts of one game and its rematches.
#[derive(Default)]
pub struct Guide {
    view: GameView,
    /// The games that each seat won before this one.
    earlier_wins: BTreeMap<usize, u32>,
    has_declined_rematch: bool,
}

/// What a line stands for in a guided game, though it is no command.
pub enum Shorthand {
    Step(Step),
    /// A choice is due, and the line names nobody.
    NoChoice,
    Rematch(bool),
    /// One Enter too many after the win, which answers nothing.
    Nothing,
}

impl Guide {
    /// For a game that was begun elsewhere.
    pub fn joining(console: &Console) -> Self {
        Self { view: GameView::after_the_last_move(console), ..Self::default() }
    }

    /// Shows the guided game, if there is one, and gives the prompt that is to follow.
    pub fn show(&mut self, console: &mut Console) -> io::Result<String> {
        let page = &mut console.session.page();
        let prompt = match console.session.record() {
            Some(record) if record.is_guided() => {
                self.has_declined_rematch &= record.game().is_over();
                let mut score = page.blank();
                tell_turning_point(&mut score, record);
                self.tell_score(&mut score, record.table());
                console.page.append(score);
                self.prompt(record.table(), page.lang())
            }
            _ => {
                console.stage.clear()?;
                return Ok(plain_prompt(&console.session));
            }
        };
        console.keep_game_to_show();
        self.view.update(console, &prompt)?;
        Ok(prompt)
    }

    fn prompt(&self, table: &Table, lang: Lang) -> String {
        let game = &table.game;
        let who = seat_name(table, game.turn(), lang);
        let invitation = match game.due() {
            Due::Nothing if self.has_declined_rematch => return "$ ".into(),
            Due::Nothing => questions::rematch().text(lang),
            Due::Roll => words::roll(game.round(), who).text(lang),
            Due::Card => words::draw(game.round(), who).text(lang),
            Due::Choice => {
                let numbers = game.opponents().map(|seat| seat + 1);
                words::choose(who, OneOf(numbers.collect())).text(lang)
            }
        };
        format!("{invitation} $ ")
    }

    fn tell_score(&self, page: &mut Page, table: &Table) {
        if !table.game.is_over() || self.earlier_wins.is_empty() {
            return;
        }
        let mut entries = Vec::new();
        for seat in 0..table.game.seats() {
            let earlier = self.earlier_wins.get(&seat).unwrap_or(&0);
            let wins = earlier + u32::from(table.game.has_won(seat));
            entries.push(format!("{} {wins}", Who::new(page, table, seat).text(page.lang())));
        }
        page.tell(words::score(entries.join(", ")));
    }

    pub fn answer_rematch(&mut self, console: &mut Console, plays_again: bool) {
        let Some(record) = console.guided_game() else { return };
        if plays_again {
            *self.earlier_wins.entry(record.game().turn()).or_default() += 1;
            self.view = GameView::default();
            console.start_guided(&Lineup::of(record));
        } else {
            console.tell(questions::no_rematch());
        }
        self.has_declined_rematch = !plays_again;
    }
}

/// A game whose story would take long to work out goes without.
fn tell_turning_point(page: &mut Page, record: &Record) {
    if record.game().is_over()
        && record.game().seats() > 1
        && let Ok(story) = story(record, &Deadline(Instant::now() + A_MOMENT))
    {
        page.line(turning_point(page, record.table(), &story));
    }
}

/// The prompt outside guided play, which names whose turn it is as the game's lines do.
pub fn plain_prompt(session: &Session) -> String {
    match session.record() {
        Some(record) if !record.game().is_over() => {
            let who =
                seat_name(record.table(), record.game().turn(), session.languages().narration);
            format!("{who} $ ")
        }
        _ => "$ ".into(),
    }
}

pub fn shorthand(table: &Table, line: &str, lang: Lang) -> Option<Shorthand> {
    let answer = line.trim();
    match (&table.game, table.game.due()) {
        (_, Due::Roll) if answer.is_empty() => Some(Shorthand::Step(Step::Roll)),
        (_, Due::Card) if answer.is_empty() => Some(Shorthand::Step(Step::Draw)),
        (Game::Race(race), Due::Choice) => choice(table, race, answer),
        (_, Due::Nothing) if answer.is_empty() => Some(Shorthand::Nothing),
        (_, Due::Nothing) => {
            let choices = [
                Choice::in_both_languages(true, questions::yes(), lang),
                Choice::in_both_languages(false, questions::no(), lang),
            ];
            Some(Shorthand::Rematch(find(&choices, answer)?.value))
        }
        _ => None,
    }
}

fn choice(table: &Table, race: &Race, answer: &str) -> Option<Shorthand> {
    let has_one_option = table.game.seats() == 2;
    let colour = match seat_called(table, answer) {
        Some(seat) => race.player(seat).colour,
        None if answer.is_empty() && has_one_option => race.leading_opponent(),
        None if answer.bytes().all(|byte| byte.is_ascii_digit()) => {
            return Some(Shorthand::NoChoice);
        }
        None => return None,
    };
    Some(Shorthand::Step(Step::Typed(Move::Choose(colour))))
}

/// Says what to type at a choice.
pub fn ask_for_a_number(console: &mut Console) {
    let lang = console.lang();
    let Some(table) = console.guided_game().map(Record::table) else { return };
    let opponents = table.game.opponents();
    let options = opponents.map(|seat| format!("{} ({})", seat + 1, seat_name(table, seat, lang)));
    let options = OneOf(options.collect());
    console.tell(words::type_a_number(options));
}
