//! Shows a guided game move by move: as frames in one place or, if none fits, as scrolling lines.

use std::io;
use std::time::Duration;

use super::console::{Console, print};
use super::stage::Stage;
use super::{keys, screen};
use crate::game::Due;
use crate::interrupt;
use crate::messages::{Message, prompt as words};
use crate::play::{Played, Record, Table};
use crate::render::{Chronicle, Frame, Page, Screen, Who, caption, screen_that_would_do};
use crate::text::{wrap, wrap_hanging};

/// How long a move of the computer waits to be shown.
const PAUSE: Duration = Duration::from_millis(600);

/// How much of a guided game has been shown.
#[derive(Default)]
pub struct GameView {
    moves: usize,
    /// The answer that was shown last, for a screen that has to be drawn again.
    answer: String,
    scrolled: Scrolled,
}

/// What scrolling lines have said, and need not say again.
#[derive(Default)]
struct Scrolled {
    positions: String,
    too_small: Option<Screen>,
}

/// Why the game is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Occasion {
    #[default]
    AfterALine,
    /// Nobody waits to watch the moves of a paste.
    AfterAPaste,
    Redraw,
}

impl GameView {
    /// For a game that is taken up, whose earlier moves are not played out again.
    pub fn after_the_last_move(console: &Console) -> Self {
        let mut moves = 0;
        if let Some(record) = console.guided_game() {
            record.replay(&mut |_| moves += 1);
        }
        Self { moves, ..Self::default() }
    }

    /// Shows the moves that are new, and then the game as it stands. `last_words` gives what ends
    /// a game that is over.
    pub fn update(
        &mut self,
        console: &mut Console,
        occasion: Occasion,
        last_words: impl FnOnce(&Page, &Record) -> String,
    ) -> io::Result<()> {
        let pause =
            if console.pauses && occasion == Occasion::AfterALine { PAUSE } else { Duration::ZERO };
        if occasion != Occasion::Redraw {
            self.answer = console.take_text();
        }
        let Console { session, stage, .. } = console;
        let Some(record) = session.record() else { return Ok(()) };
        let mut show = Show {
            page: session.page(),
            stage,
            scrolled: &mut self.scrolled,
            table: record.table().clone(),
            chronicle: Chronicle::new(),
            first_unprinted: 0,
            pause: Some(pause),
        };
        show.set_position(record.start());

        let mut moves = 0;
        let mut outcome = Ok(());
        record.replay(&mut |played| {
            moves += 1;
            if moves <= self.moves {
                show.pass_over(played);
            } else if outcome.is_ok() {
                outcome = show.play(played);
            }
        });
        self.moves = moves;
        outcome?;
        let last_words = last_words(&show.page, record);
        show.finish(&last_words, &self.answer, occasion)
    }
}

/// One run through the moves of a game.
struct Show<'a> {
    page: Page,
    stage: &'a mut Stage,
    scrolled: &'a mut Scrolled,
    /// The table after the moves so far.
    table: Table,
    chronicle: Chronicle,
    /// The first entry of the chronicle that scrolling lines have not given.
    first_unprinted: usize,
    /// The pause between moves. `None` once a key has skipped the rest of the computer's moves.
    pause: Option<Duration>,
}

impl Show<'_> {
    fn set_position(&mut self, table: &Table) {
        self.table.game.clone_from(&table.game);
        self.table.last_roll = table.last_roll;
    }

    /// Takes in a move that was shown at an earlier prompt.
    fn pass_over(&mut self, played: &Played) {
        self.chronicle.add(&self.page, played);
        self.first_unprinted = self.chronicle.entries.len();
        self.set_position(played.table);
    }

    /// Takes in a new move. Before a move of the computer, the position is shown for a moment.
    fn play(&mut self, played: &Played) -> io::Result<()> {
        if let Some(pause) = self.pause.filter(|_| played.by_bot) {
            self.show_while_waiting()?;
            if interrupt::caught() || (!pause.is_zero() && keys::pressed_within(pause)?) {
                self.pause = None;
            }
            // The window may have been resized meanwhile.
            self.page.screen = Some(screen::measure());
        }
        let round = self.table.game.round();
        let entry = self.chronicle.add(&self.page, played);
        self.first_unprinted = self.first_unprinted.min(entry);
        self.set_position(played.table);
        if self.table.game.round() > round && !self.table.game.is_over() && self.frame("").is_none()
        {
            self.print_moves()?;
            self.print_positions("")?;
        }
        Ok(())
    }

    fn show_while_waiting(&mut self) -> io::Result<()> {
        let game = &self.table.game;
        let who = Who::new(&self.page, &self.table, game.turn()).uncoloured();
        let turn = words::turn(game.round(), who).text(self.page.lang());
        match self.frame("") {
            Some(lines) => {
                self.draw(&lines, "")?;
                self.stage.write_under(&turn)
            }
            // A sentence that still lacks its card or its choice is given once it is whole.
            None if game.due() != Due::Roll => Ok(()),
            None => self.print_moves(),
        }
    }

    /// Shows the game as it stands. An `answer` that does not fit beside the moves takes the
    /// board's place, until the next line or until the screen is drawn again.
    fn finish(mut self, last_words: &str, answer: &str, occasion: Occasion) -> io::Result<()> {
        if let Some(lines) = self.frame(&format!("{last_words}{answer}")) {
            return self.draw(&lines, answer);
        }
        match self.frame(last_words) {
            Some(lines) if occasion == Occasion::Redraw => return self.draw(&lines, ""),
            Some(_) => {
                self.stage.clear()?;
                // The moves that came with this answer would otherwise go unseen.
                self.print_unprinted_moves()?;
            }
            None => {
                self.print_moves()?;
                self.print_positions(last_words)?;
            }
        }
        if occasion == Occasion::Redraw { Ok(()) } else { print(answer) }
    }

    fn frame(&self, notes: &str) -> Option<Vec<String>> {
        if screen::is_dumb() {
            return None;
        }
        Frame { table: &self.table, chronicle: &self.chronicle, notes }.lines(&self.page)
    }

    fn draw(&mut self, lines: &[String], answer: &str) -> io::Result<()> {
        *self.scrolled = Scrolled::default();
        self.stage.draw(lines, answer)
    }

    fn print_moves(&mut self) -> io::Result<()> {
        self.stage.clear()?;
        self.tell_what_would_do()?;
        self.print_unprinted_moves()
    }

    fn print_unprinted_moves(&mut self) -> io::Result<()> {
        for entry in &self.chronicle.entries[self.first_unprinted..] {
            print(&(wrap_hanging(&entry.sentence, self.page.width()) + "\n"))?;
        }
        self.first_unprinted = self.chronicle.entries.len();
        Ok(())
    }

    fn print_positions(&mut self, last_words: &str) -> io::Result<()> {
        let width = self.page.width();
        let positions =
            caption::players(&self.page, &self.table, width) + "\n" + &wrap(last_words, width);
        if self.scrolled.positions != positions {
            print(&positions)?;
            self.scrolled.positions = positions;
        }
        Ok(())
    }

    /// Says once for each size of screen why there is no board.
    fn tell_what_would_do(&mut self) -> io::Result<()> {
        if screen::is_dumb()
            || self.table.game.is_over()
            || self.scrolled.too_small == self.page.screen
        {
            return Ok(());
        }
        self.scrolled.too_small = self.page.screen;
        let mut page = self.page.blank();
        match screen_that_would_do(&self.page, &self.table) {
            Some(screen) => page.tell(words::screen_too_small(screen.width, screen.height)),
            None => page.tell(words::board_too_long()),
        }
        print(&page.into_text())
    }
}
