use std::sync::{Arc, LazyLock};

/// What a square does to the piece whose dice move ends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    Plain,
    SitOut,
    Surprise,
    Luck,
    SendBack,
    Magic,
}

/// The board of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    /// From the start, which is 0, to the finish.
    squares: Vec<Square>,
}

impl Track {
    /// A track of plain squares.
    pub fn new(finish: u8) -> Self {
        Self { squares: vec![Square::Plain; usize::from(finish) + 1] }
    }

    /// The board of the statement.
    pub fn classic() -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Track>> = LazyLock::new(|| {
            let mut track = Track::new(40);
            track.put(Square::SitOut, &[10, 25, 38]);
            track.put(Square::Surprise, &[13]);
            track.put(Square::Luck, &[5, 15, 30]);
            track.put(Square::SendBack, &[17, 27]);
            track.put(Square::Magic, &[20, 35]);
            Arc::new(track)
        });
        Arc::clone(&CLASSIC)
    }

    pub fn put(&mut self, square: Square, numbers: &[u8]) {
        for &number in numbers {
            self.squares[usize::from(number)] = square;
        }
    }

    pub fn square(&self, number: u8) -> Square {
        self.squares[usize::from(number)]
    }

    /// The number of the square that wins.
    pub fn finish(&self) -> u8 {
        (self.squares.len() - 1) as u8
    }
}
