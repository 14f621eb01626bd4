use super::race::Kind::{Lucky, Normal, Unlucky};
use super::{Board, Game, Move};

#[test]
fn the_cards_keep_the_order_that_seeds_rely_on() {
    assert_eq!(Lucky.cards(), [Unlucky, Normal]);
    assert_eq!(Unlucky.cards(), [Normal, Lucky]);
    assert_eq!(Normal.cards(), [Lucky, Unlucky]);
}

#[test]
fn plays_and_rounds_are_counted_and_a_winner_leads_whoever_shares_the_square() {
    let mut game = Game::Trap(Board::new(3, 5).unwrap());
    for (roll, round, plays, standings) in [
        (1, 1, [1, 0, 0], [0, 1, 2]),
        (1, 1, [1, 1, 0], [0, 1, 2]),
        (4, 2, [1, 1, 1], [2, 0, 1]),
        (4, 2, [2, 1, 1], [0, 2, 1]),
        (5, 2, [2, 2, 1], [1, 0, 2]),
    ] {
        game.play(Move::Roll(roll), |_| {}).unwrap();
        assert_eq!(game.round(), round);
        assert_eq!([0, 1, 2].map(|seat| game.plays(seat)), plays);
        assert_eq!(game.standings(), standings);
    }
}
