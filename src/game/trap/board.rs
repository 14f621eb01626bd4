use std::fmt::{self, Write};

use super::{D20, Edition, Error, Event, Player, RowOrder};

/// A trap game. Its `Display` is the picture that `show` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    edition: Edition,
    traps: Vec<u32>,
    players: Vec<Player>,
    running: bool,
    size: u32,
    turn: usize,
    round: u64,
}

impl Board {
    /// A track of 3 to 100,000 squares without traps, and 2 to 99 players on square 0.
    pub fn new(players: u32, size: u32) -> Result<Self, Error> {
        Self::of(Edition::Original, players, size)
    }

    pub(crate) fn of(edition: Edition, players: u32, size: u32) -> Result<Self, Error> {
        edition.terms().players.check(players)?;
        edition.terms().squares.check(size)?;
        Ok(Self {
            edition,
            traps: Vec::new(),
            players: (1..=players).map(Player::new).collect(),
            running: true,
            size,
            turn: 0,
            round: 1,
        })
    }

    /// Puts one of the three traps on `square`. A piece that is already there stays free.
    pub fn add_trap(&mut self, square: u32) -> Result<(), Error> {
        if !(1..self.finish()).contains(&square) {
            return Err(self.edition.trap_off_the_track(self.size));
        }
        if !self.running {
            return Err(Error::Over);
        }
        if self.has_all_traps() {
            return Err(Error::TooManyTraps);
        }
        if self.traps.contains(&square) {
            return self.edition.repeated_trap(square);
        }
        self.traps.push(square);
        Ok(())
    }

    /// Plays `die` for the player whose turn it is, and tells `sink` what happens to them.
    pub fn roll_dice(&mut self, die: D20, sink: impl FnMut(Event)) -> Result<(), Error> {
        self.roll(die.value(), sink)
    }

    pub(crate) fn roll(&mut self, value: u32, sink: impl FnMut(Event)) -> Result<(), Error> {
        if !self.running {
            return Err(self.edition.roll_after_the_win(value));
        }
        self.edition.terms().roll.check(value)?;
        let finish = self.finish();
        let player = &mut self.players[self.turn];
        let has_won = player.step(value, finish, &self.traps, sink);
        if has_won {
            player.set_pos(self.size);
            self.running = false;
        } else {
            self.pass_turn();
        }
        Ok(())
    }

    fn pass_turn(&mut self) {
        self.turn += 1;
        if self.turn == self.players.len() {
            self.turn = 0;
            self.round += 1;
        }
    }

    /// The players, in label order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The squares with a trap, in the order in which they were added.
    pub fn traps(&self) -> &[u32] {
        &self.traps
    }

    /// The number of the last square.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// Whether nobody has won yet.
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// The index of the player to move or, once the game is over, of the winner.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The same position without the trap on `square`, which frees whoever that trap holds.
    pub(crate) fn without_trap(&self, square: u32) -> Self {
        let mut board = self.clone();
        board.traps.retain(|&trap| trap != square);
        for player in board.players.iter_mut().filter(|player| player.pos() == square) {
            player.set_free(true);
        }
        board
    }

    pub(crate) fn edition(&self) -> Edition {
        self.edition
    }

    /// The first square that wins.
    pub(crate) fn finish(&self) -> u32 {
        self.size + self.edition.terms().finish_past_last
    }

    pub(crate) fn has_all_traps(&self) -> bool {
        self.edition.terms().most_traps == Some(self.traps.len())
    }

    pub(crate) fn round(&self) -> u64 {
        self.round
    }

    /// How many times the player in `seat` has rolled.
    pub(crate) fn plays(&self, seat: usize) -> u64 {
        if seat < self.next_seat() { self.round } else { self.round - 1 }
    }

    /// The first seat that has not rolled in this round. The winning roll counts like any other,
    /// so after a win by the last seat this is one past it.
    fn next_seat(&self) -> usize {
        if self.running { self.turn } else { self.turn + 1 }
    }

    pub(crate) fn players_in(&self, order: RowOrder) -> impl Iterator<Item = &Player> {
        let first = match order {
            RowOrder::ByLabel => 0,
            RowOrder::NextFirst => self.next_seat(),
        };
        self.players[first..].iter().chain(&self.players[..first])
    }

    /// A row for each player, in `order`, and one for the traps.
    pub(crate) fn picture(&self, order: RowOrder) -> String {
        // From ten players on, the titles are padded to keep the columns aligned.
        let digits = if self.players.len() < 10 { 1 } else { 2 };
        let mut track = ".".repeat(self.size as usize + 1);
        let mut picture = String::new();
        for player in self.players_in(order) {
            let label = player.label();
            // A square has room for one character, so a piece is its label's last digit.
            let piece = label % 10;
            let (behind, ahead) = track[1..].split_at(player.pos() as usize);
            writeln!(picture, "player{label:_<digits$}: {behind}{piece}{ahead}").ok();
        }
        for &trap in &self.traps {
            track.replace_range(trap as usize..=trap as usize, "x");
        }
        writeln!(picture, "traps_{}: {track}", "_".repeat(digits)).ok();
        picture
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.picture(self.edition.terms().row_order))
    }
}
