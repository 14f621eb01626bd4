//! Shows a guided game move by move: as frames in one place or, if none fits, as scrolling lines.

use std::io;
use std::time::Duration;

use super::console::{Console, print};
use super::stage::Stage;
use super::{keys, screen};
use crate::game::Due;
use crate::interrupt;
use crate::messages::{Message, prompt as words};
use crate::play::{Played, Table};
use crate::render::{Chronicle, Frame, Page, caption, seat_name};
use crate::text::wrap;

/// How long a move of the computer waits to be shown.
const PAUSE: Duration = Duration::from_millis(600);

/// How much of a guided game has been shown.
#[derive(Default)]
pub struct GameView {
    moves: usize,
    /// The players' positions, as scrolling lines gave them last.
    positions: String,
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

    /// Shows the moves that are new, and then the game as it stands, with room for `prompt`.
    pub fn update(&mut self, console: &mut Console, prompt: &str) -> io::Result<()> {
        let pause = if console.should_pause() { PAUSE } else { Duration::ZERO };
        let answer = console.take_text();
        let Console { session, stage, .. } = console;
        let Some(record) = session.record() else { return Ok(()) };
        let mut show = Show {
            page: &session.page(),
            stage,
            positions: &mut self.positions,
            table: record.table().clone(),
            chronicle: Chronicle::default(),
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
        show.finish(&answer, prompt)
    }
}

/// One run through the moves of a game.
struct Show<'a> {
    page: &'a Page,
    stage: &'a mut Stage,
    positions: &'a mut String,
    /// The table after the moves so far.
    table: Table,
    chronicle: Chronicle,
    /// The first line of the chronicle that scrolling lines have not given.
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
        self.chronicle.add(self.page, played);
        self.first_unprinted = self.chronicle.lines.len();
        self.set_position(played.table);
    }

    /// Takes in a new move. Before a move of the computer, the position is shown for a moment.
    fn play(&mut self, played: &Played) -> io::Result<()> {
        if let Some(pause) = self.pause.filter(|_| played.by_bot) {
            self.show_while_waiting()?;
            if interrupt::caught() || (!pause.is_zero() && keys::pressed_within(pause)?) {
                self.pause = None;
            }
        }
        let round = self.table.game.round();
        let line = self.chronicle.add(self.page, played);
        self.first_unprinted = self.first_unprinted.min(line);
        self.set_position(played.table);
        if self.table.game.round() > round && !self.has_room_for_frames() {
            self.print_moves()?;
            self.print_positions()?;
        }
        Ok(())
    }

    fn show_while_waiting(&mut self) -> io::Result<()> {
        let lang = self.page.lang();
        let game = &self.table.game;
        let turn = words::turn(game.round(), seat_name(&self.table, game.turn(), lang)).text(lang);
        let last_mover = self.table.last_roll.map_or(game.turn(), |roll| roll.seat);
        match self.frame(last_mover, "", &turn) {
            Some(lines) => {
                self.draw(&lines)?;
                self.stage.write_under(&turn)
            }
            // A line that still lacks its card or its choice is given once it is whole.
            None if game.due() != Due::Roll => Ok(()),
            None => self.print_moves(),
        }
    }

    /// Shows the game as it stands. An `answer` that does not fit under the board takes its place.
    fn finish(mut self, answer: &str, prompt: &str) -> io::Result<()> {
        let mover = self.table.game.turn();
        if let Some(lines) = self.frame(mover, answer, prompt) {
            return self.draw(&lines);
        }
        if self.frame(mover, "", prompt).is_none() {
            self.print_moves()?;
            self.print_positions()?;
        }
        self.stage.clear()?;
        print(answer)
    }

    fn has_room_for_frames(&self) -> bool {
        self.frame(self.table.game.turn(), "", "").is_some()
    }

    fn frame(&self, seat_in_view: usize, answer: &str, prompt: &str) -> Option<Vec<String>> {
        if screen::is_dumb() {
            return None;
        }
        Frame { table: &self.table, chronicle: &self.chronicle, seat_in_view, answer, prompt }
            .lines(self.page)
    }

    fn draw(&mut self, lines: &[String]) -> io::Result<()> {
        self.positions.clear();
        self.stage.draw(lines, self.page.screen.map_or(0, |screen| screen.height))
    }

    fn print_moves(&mut self) -> io::Result<()> {
        self.stage.clear()?;
        let unprinted = self.chronicle.lines[self.first_unprinted..].join("\n");
        self.first_unprinted = self.chronicle.lines.len();
        if unprinted.is_empty() {
            Ok(())
        } else {
            print(&(wrap(&unprinted, self.page.width()) + "\n"))
        }
    }

    fn print_positions(&mut self) -> io::Result<()> {
        let positions = caption::players(self.page, &self.table);
        if *self.positions != positions {
            print(&(wrap(&positions, self.page.width()) + "\n"))?;
            *self.positions = positions;
        }
        Ok(())
    }
}
