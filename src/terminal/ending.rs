//! The last words of a guided game: the winner, the turning point, and the score of its rematches.

use std::time::{Duration, Instant};

use crate::analysis::{Deadline, Story};
use crate::game::Game;
use crate::messages::{Message, prompt as words};
use crate::play::{Record, Table, story};
use crate::render::story::turning_point;
use crate::render::{Page, Who, caption};

/// A game whose story would take longer than this to work out goes without its turning point.
const A_MOMENT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Ending {
    /// The games that each seat's player won before this one.
    earlier_wins: Vec<u32>,
    /// The game that was last seen to be over, and its story.
    told: Option<(Record, Option<Story>)>,
}

impl Ending {
    /// Whole lines. There are none while the game goes on.
    pub fn last_words(&mut self, page: &Page, record: &Record) -> String {
        let table = record.table();
        if !table.game.is_over() {
            return String::new();
        }
        let mut lines = vec![caption::winner(page, table)];
        lines.extend(self.story_of(record).map(|story| turning_point(page, table, story)));
        lines.extend(self.score(page, table));
        lines.join("\n") + "\n"
    }

    /// Adds the winner of `game` to the score, which then moves up a seat with the players.
    pub fn count_win(&mut self, game: &Game) {
        self.earlier_wins.resize(game.seats(), 0);
        self.earlier_wins[game.turn()] += 1;
        self.earlier_wins.rotate_left(1);
    }

    fn story_of(&mut self, record: &Record) -> Option<&Story> {
        self.told.take_if(|(game, _)| !game.is_same_game(record));
        let (_, story) = self.told.get_or_insert_with(|| {
            (record.clone(), story(record, &Deadline(Instant::now() + A_MOMENT)).ok())
        });
        story.as_ref().filter(|_| record.game().seats() > 1)
    }

    fn score(&self, page: &Page, table: &Table) -> Option<String> {
        let mut entries = Vec::new();
        for (seat, earlier) in self.earlier_wins.iter().enumerate().take(table.game.seats()) {
            let wins = earlier + u32::from(table.game.has_won(seat));
            entries.push(format!("{} {wins}", Who::new(page, table, seat).text(page.lang())));
        }
        if entries.is_empty() {
            None
        } else {
            Some(words::score(entries.join(", ")).text(page.lang()))
        }
    }
}
