use std::sync::{Arc, LazyLock};

use strum::IntoEnumIterator;

use super::{Dice, Kind};

/// The jumps of Chutes and Ladders, each from one square to another.
const LADDERS: [(u8, u8); 9] =
    [(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];
#[rustfmt::skip]
const CHUTES: [(u8, u8); 10] = [
    (16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78),
];

/// What a square does to the piece whose dice move ends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter)]
pub(crate) enum Square {
    Plain,
    Luck,
    SitOut,
    Surprise,
    SendBack,
    Magic,
    RollAgain,
    BadLuck,
    Jump(u8),
}

impl Square {
    /// The square without its number: all jumps are of one sort.
    pub fn sort(self) -> Self {
        if let Self::Jump(_) = self { Self::Jump(0) } else { self }
    }

    /// The name of its sort, as a key of a track file and as a rule that `check` reports on.
    pub fn key(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Luck => "luck",
            Self::SitOut => "sit_out",
            Self::Surprise => "surprise",
            Self::SendBack => "send_back",
            Self::Magic => "magic",
            Self::RollAgain => "roll_again",
            Self::BadLuck => "bad_luck",
            Self::Jump(_) => "jumps",
        }
    }

    /// Every sort of square that does something.
    pub fn special_sorts() -> impl Iterator<Item = Self> {
        Self::iter().filter(|&sort| sort != Self::Plain)
    }
}

/// The board of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub name: Option<String>,
    /// With one die there are no doubles, and every player is normal.
    pub one_die: bool,
    /// A roll that would pass the finish moves nobody.
    pub exact_finish: bool,
    /// Only the statement's own board asks for two players of different kinds.
    pub is_classic: bool,
    /// From the start, which is 0, to the finish.
    squares: Vec<Square>,
}

impl Track {
    /// A track of plain squares, for two dice.
    pub fn new(finish: u8) -> Self {
        let squares = vec![Square::Plain; usize::from(finish) + 1];
        Self { name: None, one_die: false, exact_finish: false, is_classic: false, squares }
    }

    /// The board of the statement.
    pub fn classic() -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Track>> = LazyLock::new(|| {
            let mut track = Track::new(40);
            track.name = Some("classic".into());
            track.is_classic = true;
            track.put(Square::SitOut, &[10, 25, 38]);
            track.put(Square::Surprise, &[13]);
            track.put(Square::Luck, &[5, 15, 30]);
            track.put(Square::SendBack, &[17, 27]);
            track.put(Square::Magic, &[20, 35]);
            Arc::new(track)
        });
        Arc::clone(&CLASSIC)
    }

    /// The board of Chutes and Ladders.
    pub fn snakes() -> Arc<Self> {
        let mut track = Self::new(100);
        track.name = Some("snakes".into());
        track.one_die = true;
        track.exact_finish = true;
        for (from, to) in LADDERS.into_iter().chain(CHUTES) {
            track.put(Square::Jump(to), &[from]);
        }
        Arc::new(track)
    }

    pub fn put(&mut self, square: Square, numbers: &[u8]) {
        for &number in numbers {
            self.squares[usize::from(number)] = square;
        }
    }

    pub fn square(&self, number: u8) -> Square {
        self.squares[usize::from(number)]
    }

    /// The numbers of the squares that are of the same sort as `sort`.
    pub fn numbers(&self, sort: Square) -> impl Iterator<Item = u8> {
        (0..self.finish()).filter(move |&number| self.square(number).sort() == sort)
    }

    /// The sorts of special square that it has.
    pub fn sorts(&self) -> impl Iterator<Item = Square> {
        Square::special_sorts().filter(|&sort| self.has(sort))
    }

    pub fn has(&self, sort: Square) -> bool {
        self.numbers(sort).next().is_some()
    }

    /// A square that sends somebody back needs an opponent.
    pub fn fewest_players(&self) -> usize {
        if self.has(Square::SendBack) { 2 } else { 1 }
    }

    pub fn kinds(&self) -> &'static [Kind] {
        if self.one_die { &[Kind::Normal] } else { &Kind::ALL }
    }

    /// Every roll that `kind` can make here. They are equally likely.
    pub fn rolls(&self, kind: Kind) -> Vec<Dice> {
        if self.one_die { (1..=6).flat_map(Dice::one).collect() } else { kind.rules().rolls() }
    }

    /// The number of the square that wins.
    pub fn finish(&self) -> u8 {
        (self.squares.len() - 1) as u8
    }
}
