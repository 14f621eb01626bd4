//! What an `init` asks for, and the choices that hold for every `init`.

use std::sync::Arc;

use crate::chance::Chance;
use crate::game::race::{self, Colour, Kind, Race, Track};
use crate::game::trap::{Board, Edition, Rows};
use crate::game::{Error, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub edition: Edition,
    pub track: Arc<Track>,
    /// Another order for `show` than the edition's, as a solver that mixes the two has.
    pub rows: Option<Rows>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { edition: Edition::Original, track: Track::classic(), rows: None }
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

/// A player of a race, with the kind unless chance is to deal it.
pub type Entrant = (Colour, Option<Kind>);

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
                let kind = |kind| (!race.track().one_die).then_some(kind);
                Self::Race(
                    race.players().map(|player| (player.colour, kind(player.kind))).collect(),
                )
            }
        }
    }

    /// The new game, and the seats whose kind `chance` dealt.
    pub fn start(
        &self,
        settings: &Settings,
        chance: &mut Chance,
    ) -> Result<(Game, Vec<usize>), Error> {
        let (entrants, track) = match *self {
            Self::Trap { players, squares } => {
                return Ok((
                    Game::Trap(Board::of(settings.edition, players, squares)?),
                    Vec::new(),
                ));
            }
            Self::Race(ref entrants) => (entrants, &settings.track),
        };
        let is_dealt = |&seat: &usize| entrants[seat].1.is_none() && !track.one_die;
        let dealt: Vec<usize> = (0..entrants.len()).filter(is_dealt).collect();
        // Dealing again until two kinds differ keeps all such deals equally likely.
        loop {
            let mut players: Vec<_> =
                entrants.iter().map(|it| (it.0, it.1.unwrap_or(Kind::Normal))).collect();
            dealt.iter().for_each(|&seat| players[seat].1 = chance.pick(&Kind::ALL));
            match Race::on(track.clone(), &players) {
                Err(race::Error::OneKind) if !dealt.is_empty() => {}
                race => return Ok((Game::Race(race?), dealt)),
            }
        }
    }
}
