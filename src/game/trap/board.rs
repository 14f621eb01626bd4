use super::{D20, Edition, Error, Event, Player};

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
        let (limit, repeated) = (self.edition.terms().most_traps, self.traps.contains(&square));
        if !(1..self.finish()).contains(&square) {
            Err(limit.map_or(Error::InvalidTrapPosition, |_| Error::OffTrack(self.size)))
        } else if !self.running {
            Err(Error::Over)
        } else if limit == Some(self.traps.len()) {
            Err(Error::TooManyTraps)
        } else if repeated {
            limit.map_or(Ok(()), |_| Err(Error::RepeatedTrap(square)))
        } else {
            self.traps.push(square);
            Ok(())
        }
    }

    /// Plays `die` for the player whose turn it is, and tells `sink` what happens to them.
    pub fn roll_dice(&mut self, die: D20, sink: impl FnMut(Event)) -> Result<(), Error> {
        self.roll(die.value(), sink)
    }

    pub(crate) fn roll(&mut self, value: u32, sink: impl FnMut(Event)) -> Result<(), Error> {
        // After the win, only the original edition still looks at the value.
        if self.running || self.edition == Edition::Original {
            self.edition.terms().roll.check(value)?;
        }
        if !self.running {
            return Err(Error::Over);
        }
        let finish = self.finish();
        let player = &mut self.players[self.turn];
        if player.step(value, finish, &self.traps, sink) {
            player.set_pos(self.size);
            self.running = false;
        } else if self.turn + 1 < self.players.len() {
            self.turn += 1;
        } else {
            self.turn = 0;
            self.round += 1;
        }
        Ok(())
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

    pub(crate) fn edition(&self) -> Edition {
        self.edition
    }

    /// The first square that wins.
    pub(crate) fn finish(&self) -> u32 {
        self.size + self.edition.terms().finish_past_last
    }

    pub(crate) fn round(&self) -> u64 {
        self.round
    }
}
