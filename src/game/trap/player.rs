use std::fmt;

use super::Event;

/// A player of the trap game, and their piece. Its `Display` is the name, such as `player1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    label: u32,
    pos: u32,
    free: bool,
}

impl Player {
    /// A free player on square 0.
    pub fn new(label: u32) -> Self {
        Self { label, pos: 0, free: true }
    }

    /// The number in the player's name: 1 for `player1`.
    pub fn label(&self) -> u32 {
        self.label
    }

    /// The square that the piece is on.
    pub fn pos(&self) -> u32 {
        self.pos
    }

    /// Whether the piece may move, that is, no trap holds it.
    pub fn is_free(&self) -> bool {
        self.free
    }

    /// Puts the piece on a square.
    pub fn set_pos(&mut self, pos: u32) {
        self.pos = pos;
    }

    /// Frees or traps the piece.
    pub fn set_free(&mut self, free: bool) {
        self.free = free;
    }

    /// Plays one turn on a track whose `finish` is the square that wins, and tells whether it won.
    ///
    /// Pieces never affect each other, so this is all there is to a turn.
    pub(crate) fn step(
        &mut self,
        roll: u32,
        finish: u32,
        traps: &[u32],
        mut sink: impl FnMut(Event),
    ) -> bool {
        if !self.free {
            self.free = roll.is_multiple_of(2);
            sink(if self.free { Event::Freed } else { Event::StillTrapped });
            return false;
        }
        self.pos += roll;
        if self.pos >= finish {
            sink(Event::Won);
            return true;
        }
        sink(Event::Walked(self.pos));
        if traps.contains(&self.pos) {
            self.free = false;
            sink(Event::Trapped);
        }
        false
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "player{}", self.label)
    }
}
