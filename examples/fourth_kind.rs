//! Is a fourth kind of player fair? `cargo run --example fourth_kind`.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tabuleiro::game::race::Colour::{Blue, Green};
use tabuleiro::game::race::{Error, Kind, Race};
use tabuleiro::game::{Due, Game, PlayerKind};

/// Never rolls very low or very high, and gets twice as much from a luck square.
struct Steady;

impl PlayerKind for Steady {
    fn sums(&self) -> std::ops::RangeInclusive<u8> {
        6..=8
    }

    fn luck_bonus(&self) -> u8 {
        6
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for kind in [Kind::Lucky, Kind::Normal, Kind::Unlucky] {
        let odds = tabuleiro::odds(&Game::Race(steady_against(kind)?))?;
        println!("Steady against {kind}: {:.10}", odds.win(0));
    }
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut race = steady_against(Kind::Lucky)?;
    while race.due() != Due::Nothing {
        match race.due() {
            Due::Roll => race.roll(pick(&race.rules_of(race.turn()).rolls(), &mut chance), drop)?,
            Due::Card => race.draw(pick(race.cards(), &mut chance), drop)?,
            Due::Choice => race.choose([Green, Blue][race.turn()], drop)?,
            due => return Err(format!("this program cannot answer {due:?}").into()),
        }
        print!("\n{race}");
    }
    Ok(())
}

/// A race starts with two built-in kinds that differ. Steady then takes the first seat.
fn steady_against(kind: Kind) -> Result<Race, Error> {
    let stand_in = if kind == Kind::Lucky { Kind::Normal } else { Kind::Lucky };
    let mut race = Race::new(&[(Blue, stand_in), (Green, kind)])?;
    race.seat_kind(Blue, Steady)?;
    Ok(race)
}

fn pick<T: Copy>(options: &[T], chance: &mut impl Rng) -> T {
    options[chance.next_u32() as usize % options.len()]
}
