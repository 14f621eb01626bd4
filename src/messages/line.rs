//! What a line of a game is made of, and the macro that declares the lines in `narration.rs`.

use crate::game::race::Kind;

/// A square, a die or a count.
pub type Number = u64;

/// What a line says, whatever its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A colour, or the number in `player1`.
    Player(String),
    Kind(Kind),
    /// The digits, without leading zeros. A student's number may be too long for any integer.
    Number(String),
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Self::Number(number.to_string())
    }
}

impl From<Kind> for Value {
    fn from(kind: Kind) -> Self {
        Self::Kind(kind)
    }
}

/// Declares `Line`, with a variant for each entry, and `Sort`, which is a line without its values.
macro_rules! lines {
    ($(
        $(#[$doc:meta])*
        $sort:ident($($value:ident: $type:ident),*) { pt: $pt:literal, en: $en:literal $(,)? }
    )*) => {
        /// A line that a game prints. `Player` is whatever can write a player's name.
        #[derive(Clone, Copy)]
        pub enum Line<Player> {
            $( $(#[$doc])* $sort($($type),*), )*
        }

        /// Which line it is, whatever its values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Sort {
            $( $sort, )*
        }

        impl<Player: Copy> Line<Player> {
            /// One line of each sort, about this `player`.
            pub fn examples(player: Player) -> Vec<Self> {
                vec![$( Self::$sort($(example!($type, player)),*) ),*]
            }

            pub fn sort(&self) -> Sort {
                match self {
                    $( Self::$sort(..) => Sort::$sort, )*
                }
            }

            pub fn values(&self) -> Vec<Value>
            where
                Player: Into<Value>,
            {
                match *self {
                    $( Self::$sort($($value),*) => vec![$($value.into()),*], )*
                }
            }
        }

        impl<Player: Message> Message for Line<Player> {
            fn text(&self, lang: Lang) -> String {
                let mut text = String::new();
                self.add_to(&mut text, lang);
                text
            }

            #[inline]
            fn add_to(&self, out: &mut String, lang: Lang) {
                match self {
                    $( Self::$sort($($value),*) => {
                        const NAMES: &[&str] = &[$(stringify!($value)),*];
                        static PT: Template = Template::new($pt, NAMES);
                        static EN: Template = Template::new($en, NAMES);
                        // With a call for each, the compiler knows the text that it copies.
                        match lang {
                            Lang::Pt => PT.fill(&[$($value),*], lang, out),
                            Lang::En => EN.fill(&[$($value),*], lang, out),
                        }
                    } )*
                }
            }
        }
    };
}

/// Some value of a type.
macro_rules! example {
    (Player, $player:ident) => {
        $player
    };
    (Kind, $player:ident) => {
        Kind::Normal
    };
    (Number, $player:ident) => {
        1
    };
}
