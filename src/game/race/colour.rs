use std::fmt;

/// The colour that identifies a player. Its `Display` is the Portuguese name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Blue,
    Green,
    Yellow,
    White,
    Red,
    Black,
    Purple,
    Orange,
    Pink,
    Grey,
}

impl Colour {
    pub(crate) const ALL: [Self; 10] = [
        Self::Blue,
        Self::Green,
        Self::Yellow,
        Self::White,
        Self::Red,
        Self::Black,
        Self::Purple,
        Self::Orange,
        Self::Pink,
        Self::Grey,
    ];

    /// The Portuguese name, which the statement uses.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Blue => "azul",
            Self::Green => "verde",
            Self::Yellow => "amarelo",
            Self::White => "branco",
            Self::Red => "vermelho",
            Self::Black => "preto",
            Self::Purple => "roxo",
            Self::Orange => "laranja",
            Self::Pink => "rosa",
            Self::Grey => "cinza",
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
