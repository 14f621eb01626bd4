//! The trap game as a student would write it, apart from the crate, with a switch for each mistake.

/// Each mistake, and the rules that it breaks in the original edition.
pub const MISTAKES: &[(&str, &str)] = &[
    ("wins on the last square", "win"),
    ("needs two past the last square", "win"),
    ("andou before ganhou", "win"),
    ("a trap on the last square stops a win", "win"),
    ("a win springs a trap on the last square", "win"),
    ("the winner is not moved", "winner"),
    ("alternates two players", "turns"),
    ("has room for four players", "start"),
    ("the last column is missing", "start"),
    ("draws only traps in order", "traps"),
    ("refuses a trap on the last square", "traps"),
    ("misses a trap on the last square", "caught"),
    ("misses a trap on the first square", "caught"),
    ("needs the traps in order", "caught"),
    ("a trap is used up", "caught"),
    ("a trap holds one piece", "caught"),
    ("a piece is trapped only once", "caught"),
    ("any roll frees", "stays"),
    ("an odd roll frees", "stays freed"),
    ("an even roll frees everybody in the trap", "freed"),
    ("a freed piece moves at once", "freed"),
    ("a freed player rolls again", "freed"),
    ("a roll of 20 wraps", "walk"),
    ("a piece bumps another", "walk"),
    ("a roll of 20 does not free", "freed"),
    ("has room for nine players", "turns"),
    ("a piece hides its trap", "traps"),
    ("does not draw a trap on the last square", "traps"),
    ("plays on after the win", "over"),
    ("init keeps the traps", "restart"),
    ("init keeps the turn", "restart"),
];

/// Mistakes that announce an effect and do not make it, and the rules that they must not keep.
pub const EMPTY_WORDS: &[(&str, &str)] = &[
    ("nobody moves", "walk stays freed winner"),
    ("a trap holds nobody", "caught stays freed"),
    ("a trapped piece walks in silence", "stays"),
    ("a freed piece stays trapped", "freed"),
];

pub const MISTAKES_OF_2026: &[(&str, &str)] = &[
    ("must pass the last square", "win"),
    ("a large roll overflows", "win"),
    ("rows by label", "turns"),
    ("a refused roll passes the turn", "refusals"),
    ("takes a trap on the last square", "refusals"),
    ("refuses a bad roll after the win", "over"),
    ("looks at the squares before the players", "refusals"),
    ("the winning roll keeps the turn", "winner"),
    ("keeps three traps", "traps"),
    ("refuses one player", "start"),
    ("the winner is not moved", "winner"),
];

/// Together these print just what the first does alone.
pub const SHOW_AS_ONE: [&str; 2] = ["rows by label", "the winning roll keeps the turn"];

/// Pairs in which one mistake spoils every game that would show the other.
pub const HIDE_EACH_OTHER: &[[&str; 2]] = &[
    ["a freed player rolls again", "a piece is trapped only once"],
    ["a freed piece moves at once", "a piece is trapped only once"],
    ["an odd roll frees", "a piece is trapped only once"],
    ["an even roll frees everybody in the trap", "a piece bumps another"],
    ["an even roll frees everybody in the trap", "a trap is used up"],
    ["an even roll frees everybody in the trap", "a trap holds one piece"],
    ["a piece bumps another", "a trap holds one piece"],
    ["refuses a trap on the last square", "a trap on the last square stops a win"],
    ["refuses a trap on the last square", "a win springs a trap on the last square"],
    ["refuses a trap on the last square", "misses a trap on the last square"],
    ["wins on the last square", "misses a trap on the last square"],
    ["the last column is missing", "the winner is not moved"],
    ["the last column is missing", "does not draw a trap on the last square"],
    ["misses a trap on the last square", "does not draw a trap on the last square"],
    ["wins on the last square", "does not draw a trap on the last square"],
    ["has room for four players", "has room for nine players"],
    // A trap that is not drawn under a piece may have been used up, which these leave open.
    ["a piece hides its trap", "a trap is used up"],
    ["a piece hides its trap", "a trap holds one piece"],
    ["a piece hides its trap", "a piece bumps another"],
    ["a piece hides its trap", "an odd roll frees"],
    ["a piece hides its trap", "a freed player rolls again"],
    ["a piece hides its trap", "a freed piece moves at once"],
];

#[derive(Clone, Default)]
struct Piece {
    pos: usize,
    trapped: bool,
    was_trapped: bool,
}

#[derive(Default)]
pub struct Trap<'a> {
    quirks: &'a [&'a str],
    pieces: Vec<Piece>,
    traps: Vec<usize>,
    size: usize,
    turn: usize,
    over: bool,
}

impl<'a> Trap<'a> {
    pub fn new(quirks: &'a [&'a str]) -> Self {
        Self { quirks, ..Self::default() }
    }

    pub fn answer(&mut self, words: &[&str]) -> Vec<String> {
        if self.errs("2026")
            && let Some(refusal) = self.refusal(words)
        {
            if refusal == "invalid roll" && self.errs("a refused roll passes the turn") {
                self.turn = (self.turn + 1) % self.pieces.len();
            }
            return vec![format!("fail: {refusal}")];
        }
        let numbers: Vec<usize> = words[1..].iter().map(|word| word.parse().unwrap_or(0)).collect();
        match words[0] {
            "init" => self.init(numbers[0], numbers[1]),
            "addTrap" => return self.add_trap(numbers[0]),
            "show" => return self.show(),
            _ if self.pieces.is_empty() => {}
            _ if self.over && !self.errs("plays on after the win") => {
                return vec!["game is over".into()];
            }
            _ => return self.turn(numbers[0]),
        }
        Vec::new()
    }

    fn add_trap(&mut self, square: usize) -> Vec<String> {
        if square == self.size && self.errs("refuses a trap on the last square") {
            return vec!["fail: fora da trilha".into()];
        }
        if self.traps.len() < 3 || !self.errs("keeps three traps") {
            self.traps.push(square);
        }
        Vec::new()
    }

    /// The 2026 edition's answer to a bad value.
    fn refusal(&self, words: &[&str]) -> Option<&'static str> {
        let Ok(values) =
            words[1..].iter().map(|word| word.parse()).collect::<Result<Vec<i32>, _>>()
        else {
            return Some("invalid conversion");
        };
        let last = self.size as i32 - i32::from(!self.errs("takes a trap on the last square"));
        match (words[0], &values[..]) {
            ("init", [] | [_]) | ("addTrap" | "roll", []) => Some("insufficient parameters"),
            ("init", [1, _]) if self.errs("refuses one player") => Some("invalid player count"),
            ("init", [_, ..1]) if self.errs("looks at the squares before the players") => {
                Some("invalid board size")
            }
            ("init", [..1, _]) => Some("invalid player count"),
            ("init", [_, ..1]) => Some("invalid board size"),
            ("addTrap", [square]) if !(1..=last).contains(square) => Some("invalid trap position"),
            ("roll", [..1]) if !self.over || self.errs("refuses a bad roll after the win") => {
                Some("invalid roll")
            }
            _ => None,
        }
    }

    fn errs(&self, mistake: &str) -> bool {
        self.quirks.contains(&mistake)
    }

    fn init(&mut self, mut players: usize, size: usize) {
        if self.errs("has room for four players") {
            players = players.min(4);
        } else if self.errs("has room for nine players") {
            players = players.min(9);
        }
        self.pieces = vec![Piece::default(); players];
        self.size = size;
        self.over = false;
        self.turn = if self.errs("init keeps the turn") { self.turn % players } else { 0 };
        if !self.errs("init keeps the traps") {
            self.traps.clear();
        }
    }

    fn show(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for (piece, label) in self.pieces.iter().zip(1..) {
            rows.push(format!("player{label}: {}", self.row(&label.to_string(), &[piece.pos])));
        }
        if self.errs("next player first") || (self.errs("2026") && !self.errs("rows by label")) {
            rows.rotate_left(self.turn);
        }
        let drawn = (0..self.traps.len()).filter(|&index| self.draws_trap(index));
        let drawn: Vec<usize> = drawn.map(|index| self.traps[index]).collect();
        rows.push(format!("traps__: {}", self.row("x", &drawn)));
        rows
    }

    fn row(&self, mark: &str, squares: &[usize]) -> String {
        let last = self.size - usize::from(self.errs("the last column is missing"));
        (0..=last).map(|square| if squares.contains(&square) { mark } else { "." }).collect()
    }

    fn draws_trap(&self, index: usize) -> bool {
        let square = self.traps[index];
        !self.errs_now(&[
            ("draws only traps in order", self.traps[..index].iter().any(|&trap| trap > square)),
            ("a piece hides its trap", self.pieces.iter().any(|piece| piece.pos == square)),
            ("does not draw a trap on the last square", square == self.size),
        ])
    }

    /// Whether it has one of these mistakes, and this is an occasion for it.
    fn errs_now(&self, occasions: &[(&str, bool)]) -> bool {
        occasions.iter().any(|&(mistake, is_now)| is_now && self.errs(mistake))
    }

    fn turn(&mut self, die: usize) -> Vec<String> {
        let label = self.turn + 1 - usize::from(self.errs("counts players from 0"));
        let is_trapped = self.pieces[self.turn].trapped;
        let deeds = if is_trapped { self.struggle(die) } else { self.walk(die) };
        let keeps_the_turn = self.errs_now(&[
            ("the turn never passes", true),
            ("the winning roll keeps the turn", self.over),
            ("a freed player rolls again", deeds == ["se libertou"]),
        ]);
        if !keeps_the_turn {
            let players = if self.errs("alternates two players") { 2 } else { self.pieces.len() };
            self.turn = (self.turn + 1) % players;
        }
        deeds.iter().map(|deed| format!("player{label} {deed}")).collect()
    }

    fn struggle(&mut self, die: usize) -> Vec<String> {
        // With both mistakes, neither repairs what the other gets wrong.
        let is_turned_round = self.errs("an odd roll frees");
        let frees = if die.is_multiple_of(2) {
            !is_turned_round
        } else {
            is_turned_round || self.errs("any roll frees")
        };
        if !frees || (die == 20 && self.errs("a roll of 20 does not free")) {
            if self.errs("a trapped piece walks in silence") {
                self.pieces[self.turn].pos += die;
            }
            return vec!["continua preso".into()];
        }
        let here = self.pieces[self.turn].pos;
        self.pieces[self.turn].trapped = self.errs("a freed piece stays trapped");
        if self.errs("an even roll frees everybody in the trap") {
            self.pieces.iter_mut().for_each(|piece| piece.trapped &= piece.pos != here);
        } else if self.errs("a freed piece moves at once") {
            self.walk(die);
        }
        vec!["se libertou".into()]
    }

    fn walk(&mut self, die: usize) -> Vec<String> {
        let from = self.pieces[self.turn].pos;
        let to = from + if self.errs("a roll of 20 wraps") { die % 20 } else { die };
        let wins = match to {
            _ if self.errs("a large roll overflows") && to > i32::MAX as usize => false,
            _ if self.errs("needs two past the last square") => to > self.size + 1,
            _ if self.errs("a trap on the last square stops a win")
                && self.traps.contains(&self.size) =>
            {
                false
            }
            _ if self.errs("must pass the last square") => to > self.size,
            _ if self.errs("wins on the last square") || self.errs("2026") => to >= self.size,
            _ => to > self.size,
        };
        let to = to.min(self.size);
        let mut deeds = vec![format!("andou para {to}")];
        if wins {
            self.over = true;
            self.pieces[self.turn].pos =
                if self.errs("the winner is not moved") { from } else { to };
            deeds.truncate(self.errs("andou before ganhou").into());
            deeds.push("ganhou".into());
            if self.errs("a win springs a trap on the last square") && self.traps.contains(&to) {
                deeds.push("caiu em uma armadilha".into());
            }
            return deeds;
        }
        if self.errs("a piece bumps another") {
            self.pieces.iter_mut().filter(|piece| piece.pos == to).for_each(|piece| piece.pos = 0);
        }
        if self.catches(to) {
            self.pieces[self.turn] =
                Piece { pos: to, trapped: !self.errs("a trap holds nobody"), was_trapped: true };
            self.traps.retain(|&trap| trap != to || !self.quirks.contains(&"a trap is used up"));
            deeds.push("caiu em uma armadilha".into());
        }
        self.pieces[self.turn].pos = if self.errs("nobody moves") { from } else { to };
        deeds
    }

    fn catches(&self, square: usize) -> bool {
        let pieces = &self.pieces;
        let misses = [
            ("misses a trap on the last square", square == self.size),
            ("misses a trap on the first square", square == 1),
            (
                "needs the traps in order",
                self.traps.iter().find(|&&trap| trap >= square) != Some(&square),
            ),
            ("a trap holds one piece", pieces.iter().any(|it| it.trapped && it.pos == square)),
            ("a piece is trapped only once", pieces[self.turn].was_trapped),
        ];
        self.traps.contains(&square) && !self.errs_now(&misses)
    }
}
