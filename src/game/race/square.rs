/// Reaching or passing this square wins.
pub(crate) const FINISH: u8 = 40;

/// What a square does to the piece whose dice move ends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    Plain,
    SitOut,
    Luck,
    Surprise,
    SendBack,
    Magic,
    Finish,
}

impl Square {
    pub(crate) const COUNT: usize = Self::Finish as usize + 1;

    pub(crate) fn at(number: u8) -> Self {
        Landing::at(number).square
    }

    /// Whether it concerns only the piece that lands on it, and the game goes on at once.
    pub(crate) fn is_quiet(self) -> bool {
        matches!(self, Self::Plain | Self::SitOut | Self::Luck)
    }
}

/// Where a walk ends, in a form that a move can compute with.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub number: u8,
    pub square: Square,
    /// Every bit is set on a luck square, and none elsewhere.
    pub luck: u8,
    pub sit_out: bool,
}

impl Landing {
    /// The end of a walk that would reach `number` if the board had no end.
    pub fn at(number: u8) -> &'static Self {
        static LANDINGS: [Landing; 256] = {
            let mut landings = [Landing::new(FINISH); 256];
            let mut number = 0;
            while number < FINISH {
                landings[number as usize] = Landing::new(number);
                number += 1;
            }
            landings
        };
        &LANDINGS[usize::from(number)]
    }

    const fn new(number: u8) -> Self {
        let square = match number {
            10 | 25 | 38 => Square::SitOut,
            13 => Square::Surprise,
            5 | 15 | 30 => Square::Luck,
            17 | 27 => Square::SendBack,
            20 | 35 => Square::Magic,
            FINISH => Square::Finish,
            _ => Square::Plain,
        };
        let luck = if matches!(square, Square::Luck) { u8::MAX } else { 0 };
        Self { number, square, luck, sit_out: matches!(square, Square::SitOut) }
    }
}
