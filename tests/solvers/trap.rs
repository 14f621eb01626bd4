//! The trap game as a student would write it, apart from the crate, with a switch for each mistake.

/// Each mistake, and the rules that it breaks in the original edition.
pub const MISTAKES: &[(&str, &str)] = &[
    ("wins on the last square", "win"),
    ("needs two past the last square", "win"),
    ("andou before ganhou", "win"),
    ("a trap on the last square stops a win", "win"),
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
    ("says moveu", "walk"),
    ("writes Player", "walk"),
    ("draws traps as X", "traps"),
    ("plays on after the win", "over"),
    ("another game-over text", "over"),
    ("init keeps the traps", "restart"),
    ("init keeps the turn", "restart"),
];

pub const MISTAKES_OF_2026: &[(&str, &str)] = &[
    ("must pass the last square", "win"),
    ("a large roll overflows", "win"),
    ("rows by label", "turns"),
    ("a refused roll passes the turn", "refusals"),
    ("takes a trap on the last square", "refusals"),
    ("refuses a bad roll after the win", "over"),
    ("keeps three traps", "traps"),
    ("the winner is not moved", "winner"),
];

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
    ["refuses a trap on the last square", "misses a trap on the last square"],
    ["wins on the last square", "misses a trap on the last square"],
    ["the last column is missing", "the winner is not moved"],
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
        let number = |index: usize| words[index].parse::<usize>().unwrap();
        if let Some(refusal) = self.errs("2026").then(|| self.refusal(words)).flatten() {
            if refusal == "invalid roll" && self.errs("a refused roll passes the turn") {
                self.turn = (self.turn + 1) % self.pieces.len();
            }
            return vec![format!("fail: {refusal}")];
        }
        match words[0] {
            "addTrap"
                if number(1) == self.size && self.errs("refuses a trap on the last square") =>
            {
                return vec!["fail: fora da trilha".into()];
            }
            "addTrap" if self.traps.len() == 3 && self.errs("keeps three traps") => {}
            "roll" if self.over && self.errs("another game-over text") => {
                return vec!["fim de jogo".into()];
            }
            "addTrap" if self.errs("crashes at addTrap") => std::process::exit(1),
            "init" => self.init(number(1), number(2)),
            "addTrap" => self.traps.push(number(1)),
            "show" => return self.show(),
            _ if self.over && !self.errs("plays on after the win") => {
                return vec!["game is over".into()];
            }
            _ => return self.turn(words[1].parse().unwrap_or(0)),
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

    fn init(&mut self, players: usize, size: usize) {
        let players = if self.errs("has room for four players") { players.min(4) } else { players };
        (self.pieces, self.size, self.over) = (vec![Piece::default(); players], size, false);
        self.turn = if self.errs("init keeps the turn") { self.turn % players } else { 0 };
        if !self.errs("init keeps the traps") {
            self.traps.clear();
        }
    }

    fn show(&self) -> Vec<String> {
        let row = |mark: &str, squares: &[usize]| -> String {
            (0..=self.size - usize::from(self.errs("the last column is missing")))
                .map(|square| if squares.contains(&square) { mark } else { "." })
                .collect()
        };
        let player = |(piece, label): (&Piece, u8)| {
            format!("player{label}: {}", row(&label.to_string(), &[piece.pos]))
        };
        let traps = format!(
            "traps__: {}",
            row(if self.errs("draws traps as X") { "X" } else { "x" }, &self.drawn_traps())
        );
        let mut rows: Vec<String> = self.pieces.iter().zip(1..).map(player).collect();
        if self.errs("next player first") || (self.errs("2026") && !self.errs("rows by label")) {
            rows.rotate_left(self.turn);
        }
        rows.into_iter().chain([traps]).collect()
    }

    fn drawn_traps(&self) -> Vec<usize> {
        let is_drawn = |&(at, trap): &(usize, &usize)| {
            !self.errs("draws only traps in order")
                || self.traps[..at].iter().all(|earlier| earlier < trap)
        };
        self.traps.iter().enumerate().filter(is_drawn).map(|(_, &trap)| trap).collect()
    }

    fn turn(&mut self, die: usize) -> Vec<String> {
        let label = self.turn + 1;
        let deeds =
            if self.pieces[self.turn].trapped { self.struggle(die) } else { self.walk(die) };
        if !(self.errs("a freed player rolls again") && deeds == ["se libertou"]) {
            self.turn =
                label % if self.errs("alternates two players") { 2 } else { self.pieces.len() };
            self.turn *= usize::from(!self.errs("the turn never passes"));
        }
        let who = if self.errs("writes Player") { "Player " } else { "player" };
        let label = label - usize::from(self.errs("counts players from 0"));
        deeds.iter().map(|deed| format!("{who}{label} {deed}")).collect()
    }

    fn struggle(&mut self, die: usize) -> Vec<String> {
        if die.is_multiple_of(2) == self.errs("an odd roll frees") && !self.errs("any roll frees") {
            return vec!["continua preso".into()];
        }
        let here = self.pieces[self.turn].pos;
        self.pieces[self.turn].trapped = false;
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
        let mut deeds =
            vec![format!("{} para {to}", if self.errs("says moveu") { "moveu" } else { "andou" })];
        if wins {
            self.over = true;
            self.pieces[self.turn].pos =
                if self.errs("the winner is not moved") { from } else { to };
            deeds.truncate(self.errs("andou before ganhou").into());
            deeds.push("ganhou".into());
            return deeds;
        }
        if self.errs("a piece bumps another") {
            self.pieces.iter_mut().filter(|piece| piece.pos == to).for_each(|piece| piece.pos = 0);
        }
        if self.catches(to) {
            self.pieces[self.turn] = Piece { pos: to, trapped: true, was_trapped: true };
            self.traps.retain(|&trap| trap != to || !self.quirks.contains(&"a trap is used up"));
            deeds.push("caiu em uma armadilha".into());
        }
        self.pieces[self.turn].pos = to;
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
        self.traps.contains(&square)
            && !misses.iter().any(|&(mistake, now)| now && self.errs(mistake))
    }
}
