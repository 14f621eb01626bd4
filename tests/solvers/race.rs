//! The 40-square game written apart from the crate, with a switch for each mistake.

/// Each mistake, and the rule that it breaks.
pub const MISTAKES: &[(&str, &str)] = &[
    ("39 wins", "win"),
    ("only one player sits out a round", "sit_out"),
    ("the rearmost player swaps too", "magic"),
    ("a card resets the count of plays", "surprise"),
    ("doubles onto 10 lose the extra roll", "doubles"),
    ("luck helps the unlucky", "luck"),
    ("the chosen player stays", "send_back"),
    ("rounds are not counted", "turns"),
    ("a tie for last goes to the later seat", "magic"),
    ("a tie in the ranking goes to the later seat", "win"),
    ("doubles count as one play", "doubles"),
    ("draws after the win", "over"),
    ("chooses after the win", "over"),
];

#[derive(Default)]
struct Player {
    name: String,
    kind: String,
    pos: usize,
    plays: usize,
    sits_out: bool,
}

#[derive(Default)]
pub struct Race<'a> {
    quirks: &'a [&'a str],
    players: Vec<Player>,
    turn: usize,
    round: usize,
    doubles: bool,
    /// The line that announced the card or the choice that is due.
    due: Option<String>,
    over: bool,
    lines: Vec<String>,
}

impl<'a> Race<'a> {
    pub fn new(quirks: &'a [&'a str], players: &[&str]) -> Self {
        let pairs = players.iter().filter_map(|word| word.split_once(':'));
        let players = pairs
            .map(|(name, kind)| Player {
                name: name.into(),
                kind: kind.into(),
                ..Player::default()
            })
            .collect();
        Self { quirks, players, ..Self::default() }
    }

    pub fn opening(&mut self) -> Vec<String> {
        self.start_round();
        self.say_turn();
        std::mem::take(&mut self.lines)
    }

    pub fn answer(&mut self, words: &[&str]) -> Vec<String> {
        match *words {
            ["show"] if self.over => self.say_result(),
            ["show"] => {
                self.say_positions();
                self.say_turn();
                self.lines.extend(self.due.clone());
            }
            ["draw", kind] if !self.over || self.errs("draws after the win") => self.draw(kind),
            ["choose", name] if !self.over || self.errs("chooses after the win") => {
                self.choose(name)
            }
            _ if self.over => self.lines.push("game is over".into()),
            ["roll", first, second] => self.roll(first.parse().unwrap(), second.parse().unwrap()),
            _ => panic!("`check` sent {words:?}"),
        }
        std::mem::take(&mut self.lines)
    }

    fn errs(&self, mistake: &str) -> bool {
        self.quirks.contains(&mistake)
    }

    fn draw(&mut self, kind: &str) {
        if self.errs("a card resets the count of plays") {
            self.players[self.turn].plays = 0;
        }
        let mover = &mut self.players[self.turn];
        mover.kind = kind.into();
        self.lines.push(format!("{} tirou uma carta e agora é {kind}", mover.name));
        self.end_play();
    }

    fn choose(&mut self, name: &str) {
        if !self.errs("the chosen player stays") {
            self.players.iter_mut().find(|player| player.name == name).unwrap().pos = 0;
        }
        self.lines.push(format!("{name} voltou ao início"));
        self.end_play();
    }

    fn roll(&mut self, first: usize, second: usize) {
        let is_counted = !(self.doubles && self.errs("doubles count as one play"));
        let mover = &mut self.players[self.turn];
        let who = mover.name.clone();
        let to = (mover.pos + first + second).min(40);
        mover.pos = to;
        mover.plays += usize::from(is_counted);
        self.doubles = first == second;
        self.lines.push(format!("{who} tirou {first} e {second}: soma {}", first + second));
        self.lines.push(format!("{who} andou para {to}"));
        self.over = to == 40 || (to == 39 && self.quirks.contains(&"39 wins"));
        match to {
            _ if self.over => return self.say_result(),
            13 => self.due = Some(format!("casa surpresa: {who} deve tirar uma carta")),
            17 | 27 => self.due = Some(format!("casa {to}: {who} escolhe quem volta ao início")),
            10 | 25 | 38 => {
                mover.sits_out = true;
                self.doubles &= !self.quirks.contains(&"doubles onto 10 lose the extra roll");
                self.lines.push(format!("casa {to}: {who} não joga a próxima rodada"));
            }
            5 | 15 | 30
                if mover.kind == "azarado" && !self.quirks.contains(&"luck helps the unlucky") =>
            {
                self.lines.push(format!("casa da sorte: {who} é azarado e não avança"));
            }
            5 | 15 | 30 => {
                mover.pos += 3;
                self.lines.push(format!("casa da sorte: {who} avança para {}", to + 3));
            }
            20 | 35 => self.swap(&who, to),
            _ => {}
        }
        match self.due.clone() {
            Some(line) => self.lines.push(line),
            None => self.end_play(),
        }
    }

    fn swap(&mut self, who: &str, here: usize) {
        let mut others: Vec<&mut Player> =
            self.players.iter_mut().filter(|player| player.name != who).collect();
        if self.quirks.contains(&"a tie for last goes to the later seat") {
            others.reverse();
        }
        let last = others.into_iter().min_by_key(|player| player.pos).unwrap();
        if last.pos >= here && !self.quirks.contains(&"the rearmost player swaps too") {
            return self.lines.push(format!("casa mágica: {who} é o último e não sai do lugar"));
        }
        let to = std::mem::replace(&mut last.pos, here);
        let other = &last.name;
        self.lines.push(format!("casa mágica: {who} troca de lugar com {other} e vai para {to}"));
        self.players[self.turn].pos = to;
    }

    fn end_play(&mut self) {
        self.due = None;
        if self.doubles {
            let who = &self.players[self.turn].name;
            return self.lines.push(format!("dados iguais: {who} joga novamente"));
        }
        for skipped in 0.. {
            self.turn = (self.turn + 1) % self.players.len();
            if self.turn == 0 {
                self.start_round();
            }
            let next = &mut self.players[self.turn];
            let excused = skipped > 0 && self.quirks.contains(&"only one player sits out a round");
            if !std::mem::take(&mut next.sits_out) || excused {
                return self.say_turn();
            }
            self.lines.push(format!("{} não joga esta rodada", next.name));
        }
    }

    fn start_round(&mut self) {
        self.round +=
            usize::from(self.round == 0 || !self.quirks.contains(&"rounds are not counted"));
        self.lines.push(format!("Rodada {}", self.round));
        self.say_positions();
    }

    fn say_positions(&mut self) {
        let places =
            self.players.iter().map(|player| format!("{} na casa {}", player.name, player.pos));
        let line = places.collect::<Vec<_>>().join(", ");
        self.lines.push(line[..1].to_uppercase() + &line[1..]);
    }

    fn say_turn(&mut self) {
        let Player { name, kind, .. } = &self.players[self.turn];
        self.lines.push(format!("Vez de {name} ({kind})"));
    }

    fn say_result(&mut self) {
        self.lines.push(format!("{} ganhou", self.players[self.turn].name));
        let mut players: Vec<&Player> = self.players.iter().collect();
        if self.errs("a tie in the ranking goes to the later seat") {
            players.reverse();
        }
        players.sort_by_key(|player| 40 - player.pos);
        for Player { name, pos, plays, .. } in players {
            let plural = if *plays == 1 { "" } else { "s" };
            self.lines.push(format!("{name}: casa {pos}, {plays} jogada{plural}"));
        }
    }
}
