//! Where a transcript first failed, for a person who wants to look around there.

use super::Transcript;
use super::referee::Referee;
use crate::play::Record;

pub struct Failure {
    pub command: String,
    /// The file and the line, as a message shows them.
    pub place: String,
    /// The game as the rules had it just before the command, if one had begun.
    pub game: Option<Record>,
}

impl Failure {
    /// The failure of the exchange with this `index`. The `referee` must have been fed nothing yet.
    pub(super) fn at(transcript: &Transcript, index: usize, referee: Referee) -> Self {
        let exchange = &transcript.exchanges[index];
        Self {
            command: exchange.command.to_string(),
            place: transcript.place(exchange),
            game: referee.game_before(transcript, index),
        }
    }
}
