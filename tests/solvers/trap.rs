//! The trap game as a student would write it, apart from the crate, with a switch for each mistake.

/// Each mistake, and whether the statement's own transcript catches it.
pub const MISTAKES: [(&str, bool); 22] = [
    ("wins on the last square", false),
    ("needs two past the last square", false),
    ("alternates two players", false),
    ("has room for four players", false),
    ("shows the winner where it stood", true),
    ("narrates the winning walk", true),
    ("a trap on the last square stops a win", false),
    ("misses a trap on the last square", false),
    ("misses a trap on the first square", false),
    ("needs the traps in order", false),
    ("a trap is used up", true),
    ("a trap holds one piece", false),
    ("a piece is trapped only once", false),
    ("an even roll frees everybody in the trap", false),
    ("an odd roll frees", true),
    ("a freed piece moves at once", true),
    ("a freed player rolls again", true),
    ("a roll of 20 wraps", false),
    ("a piece bumps another", false),
    ("plays on after the win", true),
    ("init keeps the traps", false),
    ("init keeps the turn", false),
];

#[derive(Clone, Default)]
struct Piece {
    pos: usize,
    trapped: bool,
    was_trapped: bool,
}

#[derive(Default)]
pub struct Trap<'a> {
    mistake: &'a str,
    pieces: Vec<Piece>,
    traps: Vec<usize>,
    size: usize,
    turn: usize,
    over: bool,
}

impl<'a> Trap<'a> {
    pub fn new(mistake: &'a str) -> Self {
        Self { mistake, ..Self::default() }
    }

    pub fn answer(&mut self, words: &[&str]) -> Vec<String> {
        let number = |index: usize| words[index].parse::<usize>().unwrap();
        match words[0] {
            "init" => self.init(number(1), number(2)),
            "addTrap" => self.traps.push(number(1)),
            "show" => return self.show(),
            _ if self.over && !self.errs("plays on after the win") => {
                return vec!["game is over".into()];
            }
            _ => return self.turn(number(1)),
        }
        Vec::new()
    }

    fn errs(&self, mistake: &str) -> bool {
        self.mistake == mistake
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
            (0..=self.size)
                .map(|square| if squares.contains(&square) { mark } else { "." })
                .collect()
        };
        let player = |(piece, label): (&Piece, u8)| {
            format!("player{label}: {}", row(&label.to_string(), &[piece.pos]))
        };
        let traps = format!("traps__: {}", row("x", &self.traps));
        self.pieces.iter().zip(1..).map(player).chain([traps]).collect()
    }

    fn turn(&mut self, die: usize) -> Vec<String> {
        let label = self.turn + 1;
        let deeds =
            if self.pieces[self.turn].trapped { self.struggle(die) } else { self.walk(die) };
        if !(self.errs("a freed player rolls again") && deeds == ["se libertou"]) {
            self.turn =
                label % if self.errs("alternates two players") { 2 } else { self.pieces.len() };
        }
        deeds.iter().map(|deed| format!("player{label} {deed}")).collect()
    }

    fn struggle(&mut self, die: usize) -> Vec<String> {
        if die.is_multiple_of(2) == self.errs("an odd roll frees") {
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
        let wins = match self.mistake {
            "wins on the last square" => to >= self.size,
            "needs two past the last square" => to > self.size + 1,
            "a trap on the last square stops a win" => {
                to > self.size && !self.traps.contains(&self.size)
            }
            _ => to > self.size,
        };
        let to = to.min(self.size);
        let mut deeds = vec![format!("andou para {to}")];
        if wins {
            self.over = true;
            self.pieces[self.turn].pos =
                if self.errs("shows the winner where it stood") { from } else { to };
            deeds.truncate(self.errs("narrates the winning walk").into());
            deeds.push("ganhou".into());
            return deeds;
        }
        if self.errs("a piece bumps another") {
            self.pieces.iter_mut().filter(|piece| piece.pos == to).for_each(|piece| piece.pos = 0);
        }
        if self.catches(to) {
            self.pieces[self.turn] = Piece { pos: to, trapped: true, was_trapped: true };
            self.traps.retain(|&trap| trap != to || self.mistake != "a trap is used up");
            deeds.push("caiu em uma armadilha".into());
        }
        self.pieces[self.turn].pos = to;
        deeds
    }

    fn catches(&self, square: usize) -> bool {
        self.traps.contains(&square)
            && match self.mistake {
                "misses a trap on the last square" => square < self.size,
                "misses a trap on the first square" => square > 1,
                "needs the traps in order" => {
                    self.traps.iter().find(|&&trap| trap >= square) == Some(&square)
                }
                "a trap holds one piece" => {
                    !self.pieces.iter().any(|piece| piece.trapped && piece.pos == square)
                }
                "a piece is trapped only once" => !self.pieces[self.turn].was_trapped,
                _ => true,
            }
    }
}
