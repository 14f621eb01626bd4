/// Reaching or passing this square wins.
pub(crate) const FINISH: u8 = 40;

/// What a square does to the piece whose dice move ends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    Plain,
    SitOut,
    Surprise,
    Luck,
    SendBack,
    Magic,
    Finish,
}

impl Square {
    pub(crate) const fn at(number: u8) -> Self {
        match number {
            10 | 25 | 38 => Self::SitOut,
            13 => Self::Surprise,
            5 | 15 | 30 => Self::Luck,
            17 | 27 => Self::SendBack,
            20 | 35 => Self::Magic,
            FINISH.. => Self::Finish,
            _ => Self::Plain,
        }
    }
}
