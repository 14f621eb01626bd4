use super::Chance;
use crate::game::race::{Dice, Kind, Track};

#[test]
fn each_kind_rolls_exactly_its_pairs_and_all_equally_often() {
    let mut chance = Chance::new(1);
    let track = Track::classic();
    for (kind, sums, pairs) in
        [(Kind::Lucky, 7..=12, 21), (Kind::Unlucky, 2..=6, 15), (Kind::Normal, 2..=12, 36)]
    {
        let rolled: Vec<Dice> = (0..pairs * 10_000).map(|_| chance.dice(&track, kind)).collect();
        for dice in Dice::all() {
            let times = rolled.iter().filter(|&&other| other == dice).count();
            // Four standard deviations.
            let expected = if sums.contains(&dice.sum()) { 9_600..10_400 } else { 0..1 };
            assert!(expected.contains(&times), "{kind:?} {dice:?} {times}");
        }
    }
}

#[test]
fn a_state_gives_the_same_numbers_again() {
    let mut chance = Chance::new(7);
    chance.d20();
    let mut restored = Chance::from_state(chance.state());
    let rolls: Vec<u32> = (0..20).map(|_| chance.d20()).collect();
    assert_eq!(rolls, Vec::from_iter((0..20).map(|_| restored.d20())));
    // It goes on from where it was, and not from its seed.
    let mut fresh = Chance::new(7);
    assert_ne!(rolls, Vec::from_iter((0..20).map(|_| fresh.d20())));
}
