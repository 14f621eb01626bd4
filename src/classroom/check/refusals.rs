//! The six refusals that the 2026 edition asks of a solver. Any other is in words of our own.

use crate::game::{self, trap};
use crate::play::PlayError;
use crate::shell::CommandError;

/// The refusals that come from the rules. The other two come from the protocol.
const OF_THE_RULES: [trap::Error; 4] = [
    trap::Error::InvalidPlayerCount,
    trap::Error::InvalidBoardSize,
    trap::Error::InvalidTrapPosition,
    trap::Error::InvalidRoll,
];

pub fn of_the_course() -> Vec<CommandError> {
    let mut refusals = vec![CommandError::InvalidConversion, CommandError::InsufficientParameters];
    refusals.extend(OF_THE_RULES.map(|error| game::Error::Trap(error).into()));
    refusals
}

pub fn is_the_courses(refusal: &CommandError) -> bool {
    match refusal {
        CommandError::Play(PlayError::Rules(game::Error::Trap(error))) => {
            OF_THE_RULES.contains(error)
        }
        CommandError::InvalidConversion | CommandError::InsufficientParameters => true,
        _ => false,
    }
}
