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
}
