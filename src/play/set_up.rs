//! What an `init` asks for, and the choices that hold for every `init`.

use std::sync::Arc;

use crate::chance::Chance;
use crate::game::race::{self, Colour, Kind, Race, Track};
use crate::game::trap::{Board, Edition, RowOrder};
use crate::game::{self, Game};

/// What `edition` and `track` choose for later games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub edition: Edition,
    pub track: Arc<Track>,
    /// Another order for `show` than the edition's, as a solver that mixes the two has.
    pub row_order: Option<RowOrder>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { edition: Edition::Original, track: Track::classic(), row_order: None }
    }
}

impl Settings {
    /// The settings under which `game` began.
    pub fn of(game: &Game) -> Self {
        match game {
            Game::Trap(board) => Self { edition: board.edition(), ..Self::default() },
            Game::Race(race) => Self { track: race.track().clone(), ..Self::default() },
        }
    }
}

/// A player of a race that has not begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub colour: Colour,
    /// Without one, chance deals it.
    pub kind: Option<Kind>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetUp {
    Trap { players: u32, squares: u32 },
    Race(Vec<Entrant>),
}

impl SetUp {
    /// The set-up that gives `game`, which must not have a move yet.
    pub fn of(game: &Game) -> Self {
        match game {
            Game::Trap(board) => Self::Trap { players: game.seats() as u32, squares: board.size() },
            Game::Race(race) => {
                let entrants = race.players().map(|player| Entrant {
                    colour: player.colour,
                    kind: if race.track().one_die { None } else { Some(player.kind) },
                });
                Self::Race(entrants.collect())
            }
        }
    }

    /// The new game. `chance` deals the kinds that are left out.
    pub fn start(&self, settings: &Settings, chance: &mut Chance) -> Result<Game, game::Error> {
        match self {
            &Self::Trap { players, squares } => {
                Ok(Game::Trap(Board::of(settings.edition, players, squares)?))
            }
            Self::Race(entrants) => {
                let dealt = self.dealt_seats(settings);
                Ok(Game::Race(start_race(entrants, &dealt, &settings.track, chance)?))
            }
        }
    }

    /// The seats whose kind chance deals. With one die there are no kinds.
    pub fn dealt_seats(&self, settings: &Settings) -> Vec<usize> {
        match self {
            Self::Race(entrants) if !settings.track.one_die => {
                (0..entrants.len()).filter(|&seat| entrants[seat].kind.is_none()).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn start_race(
    entrants: &[Entrant],
    dealt: &[usize],
    track: &Arc<Track>,
    chance: &mut Chance,
) -> Result<Race, race::Error> {
    let mut players: Vec<(Colour, Kind)> = entrants
        .iter()
        .map(|entrant| (entrant.colour, entrant.kind.unwrap_or(Kind::Normal)))
        .collect();
    // Dealing again until two kinds differ keeps all such deals equally likely.
    loop {
        for &seat in dealt {
            players[seat] = (entrants[seat].colour, chance.pick(&Kind::ALL));
        }
        match Race::on(track.clone(), &players) {
            Err(race::Error::OneKind) if !dealt.is_empty() => continue,
            race => return race,
        }
    }
}
