//! A whole race with a fourth kind of player: `cargo run --example fourth_kind`.

use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tabuleiro::game::race::{Colour, Error, Kind, Race};
use tabuleiro::game::{Due, PlayerKind};

/// Never rolls very low or very high, and gets twice as much from a luck square.
struct Steady;

impl PlayerKind for Steady {
    fn sums(&self) -> RangeInclusive<u8> {
        6..=8
    }

    fn luck_bonus(&self) -> u8 {
        6
    }
}

fn main() -> Result<(), Error> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut race = Race::new(&[(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Lucky)])?;
    race.seat_kind(Colour::Blue, Steady)?;

    loop {
        let players: Vec<_> = race.players().collect();
        let mover = players[race.turn()];
        let opponent = players[1 - race.turn()];
        let tell = |event| println!("{}: {event:?}", mover.colour);
        match race.due() {
            Due::Roll => {
                let rules = if mover.kind == Kind::Own { &Steady } else { mover.kind.rules() };
                race.roll(pick(&rules.rolls(), &mut chance), tell)?;
            }
            Due::Card => {
                let mut cards = vec![Kind::Lucky, Kind::Unlucky, Kind::Normal];
                cards.retain(|&card| card != mover.kind);
                race.draw(pick(&cards, &mut chance), tell)?;
            }
            Due::Choice => race.choose(opponent.colour, tell)?,
            _ => {
                println!("{} won after {} plays", mover.colour, mover.plays);
                return Ok(());
            }
        }
    }
}

fn pick<T: Copy>(options: &[T], chance: &mut impl Rng) -> T {
    options[chance.next_u32() as usize % options.len()]
}
