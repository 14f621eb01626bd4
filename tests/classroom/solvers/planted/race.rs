//! A race written apart from the crate, with a switch for each mistake.

/// Each mistake, and the rule that it breaks on the 40-square track.
pub const MISTAKES: &[(&str, &str)] = &[
    ("the dice are sorted", "walk"),
    ("a piece bumps another", "walk"),
    ("the first round is 0", "start"),
    ("rounds are not counted", "turns"),
    ("each turn begins a round", "turns"),
    ("a round begins with the second player", "turns"),
    ("a round begins with all but the first player", "turns"),
    ("the turn goes round backwards", "turns"),
    ("luck helps the unlucky", "luck"),
    ("luck helps only the normal", "luck"),
    ("the unlucky advance in silence", "luck"),
    ("3 is lucky too", "luck"),
    ("only one player sits out a round", "sit_out"),
    ("two lost turns add up", "sit_out"),
    ("a player sits out only once", "sit_out"),
    ("a piece that is sent back forgets its lost turn", "sit_out"),
    ("a piece that is swapped forgets its lost turn", "sit_out"),
    ("a swap onto 10 costs a turn", "sit_out"),
    ("no round begins for one who sits out", "sit_out"),
    ("11 costs a turn too", "sit_out"),
    ("the surprise square is 12", "surprise"),
    ("a card changes nothing", "surprise"),
    ("a card lasts one turn", "surprise"),
    ("only the first card counts", "surprise"),
    ("the chosen player stays", "send_back"),
    ("the leader goes back, whoever is chosen", "send_back"),
    ("nobody is chosen from square 0", "send_back"),
    ("the rearmost player swaps too", "magic"),
    ("the magic square sorts the players", "magic"),
    ("a tie for last goes to the later seat", "magic"),
    ("the last is the one before the move", "magic"),
    ("doubles onto 10 lose the extra roll", "doubles"),
    ("doubles are forgotten after a card", "doubles"),
    ("the third doubles give no roll", "doubles"),
    ("doubles are announced before the square acts", "doubles"),
    ("the winner rolls again on doubles", "doubles"),
    ("39 wins", "win"),
    ("a card resets the count of plays", "win"),
    ("going back resets the count of plays", "win"),
    ("doubles count as one play", "win"),
    ("a lost turn counts as a play", "win"),
    ("says 0 jogada", "win"),
    ("has no ranking", "win"),
    ("the ranking is not sorted", "win"),
    ("a tie in the ranking goes to the later seat", "win"),
    ("a tie in the ranking goes to fewer plays", "win"),
    ("a tie in the ranking goes to more plays", "win"),
    ("a tie in the ranking goes by name", "win"),
    ("a tie in the ranking goes by name, backwards", "win"),
    ("draws after the win", "over"),
    ("chooses after the win", "over"),
    ("counts plays after the win", "over"),
    ("init keeps the earlier players", "restart"),
    ("init keeps the round", "restart"),
];

/// Mistakes that announce an effect and do not make it, and the rules that they must not keep.
pub const EMPTY_WORDS: &[(&str, &str)] = &[
    ("no square does anything", "luck sit_out surprise send_back magic"),
    ("luck moves nobody", "luck"),
    ("a swap moves nobody", "magic"),
    ("nobody sits out", "sit_out"),
    ("doubles give no roll", "doubles"),
    ("nobody moves", "walk luck magic send_back"),
];

/// With the quirk `own track` it plays on this one, which has every sort of square.
pub const OWN_TRACK: &str = r#"format = 1
squares = 30
dice = 2
luck = [5, 28]
bad_luck = [2, 22]
roll_again = [8]
sit_out = [10]
surprise = [13]
send_back = [17]
magic = [20]
jumps = { 3 = 11, 9 = 28, 24 = 10, 26 = 30 }
"#;

pub const MISTAKES_ON_OWN_TRACK: &[(&str, &str)] = &[
    ("bad luck hurts the lucky", "bad_luck"),
    ("bad luck stops at square 1", "bad_luck"),
    ("a jump onto 10 costs a turn", "sit_out"),
    ("doubles onto 8 give two rolls", "doubles"),
    ("luck takes a piece past the finish", "luck"),
    ("only the dice can win", "win"),
];

/// The track of a solver that has the quirk `one die` too. Without kinds, it has no cards.
pub fn own_track_with_one_die() -> String {
    OWN_TRACK.replace("dice = 2", "dice = 1\nfinish = 'exact'").replace("surprise = [13]\n", "")
}

pub const MISTAKES_WITH_ONE_DIE: &[(&str, &str)] = &[
    ("a square acts again on a piece that stays", "win"),
    ("a roll that moves nothing is no play", "win"),
    ("a roll that is too large wins", "win"),
];

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Plain,
    Luck,
    BadLuck,
    RollAgain,
    SitOut,
    Surprise,
    SendBack,
    Magic,
    Jump(usize),
}

#[derive(Clone, Default)]
struct Player {
    name: String,
    kind: String,
    first_kind: String,
    pos: usize,
    plays: usize,
    lost_turns: usize,
    has_sat_out: bool,
    cards: usize,
}

#[derive(Default)]
pub struct Race<'a> {
    quirks: &'a [&'a str],
    players: Vec<Player>,
    turn: usize,
    round: usize,
    doubles_in_a_row: usize,
    extra_rolls: usize,
    /// The line that announced the card or the choice that is due.
    due: Option<String>,
    over: bool,
    lines: Vec<String>,
}

impl<'a> Race<'a> {
    pub fn new(quirks: &'a [&'a str]) -> Self {
        Self { quirks, ..Self::default() }
    }

    pub fn answer(&mut self, words: &[&str]) -> Vec<String> {
        match *words {
            ["init", ref players @ ..] => self.init(players),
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
            _ if self.over => {
                self.mover().plays += usize::from(self.errs("counts plays after the win"));
                self.lines.push("game is over".into());
            }
            ["roll", first, second] => self.roll(first.parse().unwrap(), second.parse().unwrap()),
            ["roll", die] => self.roll(die.parse().unwrap(), 0),
            _ => panic!("`check` sent {words:?}"),
        }
        std::mem::take(&mut self.lines)
    }

    fn errs(&self, mistake: &str) -> bool {
        self.quirks.contains(&mistake)
    }

    /// Whether a square is only announced, by this `mistake` or by the one that covers them all.
    fn does_nothing(&self, mistake: &str) -> bool {
        self.errs(mistake) || self.errs("no square does anything")
    }

    fn mover(&mut self) -> &mut Player {
        &mut self.players[self.turn]
    }

    fn finish(&self) -> usize {
        if self.errs("own track") { 30 } else { 40 }
    }

    fn square(&self, number: usize) -> Square {
        if self.errs("own track") {
            return match number {
                5 | 28 => Square::Luck,
                2 | 22 => Square::BadLuck,
                8 => Square::RollAgain,
                10 => Square::SitOut,
                13 if !self.errs("one die") => Square::Surprise,
                17 => Square::SendBack,
                20 => Square::Magic,
                3 => Square::Jump(11),
                24 => Square::Jump(10),
                9 => Square::Jump(28),
                26 => Square::Jump(30),
                _ => Square::Plain,
            };
        }
        let surprise = if self.errs("the surprise square is 12") { 12 } else { 13 };
        match number {
            3 if self.errs("3 is lucky too") => Square::Luck,
            11 if self.errs("11 costs a turn too") => Square::SitOut,
            _ if number == surprise => Square::Surprise,
            5 | 15 | 30 => Square::Luck,
            10 | 25 | 38 => Square::SitOut,
            17 | 27 => Square::SendBack,
            20 | 35 => Square::Magic,
            _ => Square::Plain,
        }
    }

    fn init(&mut self, players: &[&str]) {
        let earlier = std::mem::replace(self, Self::new(self.quirks));
        if self.errs("init keeps the earlier players") {
            self.players = earlier.players;
        }
        if self.errs("init keeps the round") {
            self.round = earlier.round.saturating_sub(1);
        }
        for (name, kind) in players.iter().map(|word| word.split_once(':').unwrap_or((word, ""))) {
            let player = Player { name: name.into(), kind: kind.into(), ..Player::default() };
            self.players.push(Player { first_kind: kind.into(), ..player });
        }
        self.start_round();
        self.say_turn();
    }

    fn draw(&mut self, kind: &str) {
        if self.errs("a card resets the count of plays") {
            self.mover().plays = 0;
        }
        if self.errs("doubles are forgotten after a card") {
            self.extra_rolls = 0;
        }
        self.mover().cards += 1;
        let is_ignored = self.errs("only the first card counts") && self.mover().cards > 1;
        if !is_ignored && !self.does_nothing("a card changes nothing") {
            self.mover().kind = kind.into();
        }
        self.say(format!("{{}} tirou uma carta e agora é {kind}"));
        self.end_play();
    }

    fn choose(&mut self, name: &str) {
        let mut seat = self.players.iter().position(|player| player.name == name).unwrap();
        if self.errs("the leader goes back, whoever is chosen") {
            seat = self.opponents().max_by_key(|&seat| self.players[seat].pos).unwrap();
        }
        if !self.does_nothing("the chosen player stays") {
            self.players[seat].pos = 0;
        }
        if self.errs("a piece that is sent back forgets its lost turn") {
            self.players[seat].lost_turns = 0;
        }
        if self.errs("going back resets the count of plays") {
            self.players[seat].plays = 0;
        }
        self.lines.push(format!("{name} voltou ao início"));
        self.end_play();
    }

    fn roll(&mut self, first: usize, second: usize) {
        let mut dice = [first, second];
        if self.errs("the dice are sorted") {
            dice.sort_unstable();
        }
        if self.errs("one die") {
            self.say(format!("{{}} tirou {first}"));
        } else {
            self.say(format!("{{}} tirou {} e {}: soma {}", dice[0], dice[1], first + second));
        }
        if self.doubles_in_a_row == 0 || !self.errs("doubles count as one play") {
            self.mover().plays += 1;
        }
        self.doubles_in_a_row = if first == second { self.doubles_in_a_row + 1 } else { 0 };
        let is_too_many = self.doubles_in_a_row > 2 && self.errs("the third doubles give no roll");
        self.extra_rolls += usize::from(first == second && !is_too_many);

        let from = self.mover().pos;
        let to = from + first + second;
        if to > self.finish() && self.errs("one die") && !self.errs("a roll that is too large wins")
        {
            self.stay(from);
        } else {
            self.walk(from, to.min(self.finish()));
        }
    }

    fn stay(&mut self, here: usize) {
        self.say(format!("{{}} precisa de {} e fica na casa {here}", self.finish() - here));
        if self.errs("a roll that moves nothing is no play") {
            self.mover().plays -= 1;
        }
        if self.errs("a square acts again on a piece that stays") && here == 28 {
            self.luck(here);
        }
        self.end_play();
    }

    fn walk(&mut self, from: usize, to: usize) {
        if self.errs("a piece bumps another") && self.square(to) == Square::Plain {
            self.players.iter_mut().filter(|player| player.pos == to).for_each(|it| it.pos = 0);
        }
        self.mover().pos = to;
        self.say(format!("{{}} andou para {to}"));
        if self.errs("31 costs the unlucky a turn in silence") && self.mover().kind == "azarado" {
            self.mover().lost_turns += usize::from(to == 31);
        }
        match self.square(to) {
            Square::Plain => {}
            Square::Luck => self.luck(to),
            Square::BadLuck => self.bad_luck(to),
            Square::SitOut => self.lose_a_turn(to),
            Square::Magic => self.swap(from, to),
            Square::Jump(end) => self.jump(to, end),
            Square::RollAgain => {
                self.extra_rolls *= usize::from(self.errs("doubles onto 8 give two rolls"));
                return self.say(format!("casa {to}: {{}} joga novamente"));
            }
            Square::Surprise => return self.ask("casa surpresa: {} deve tirar uma carta".into()),
            Square::SendBack if self.finds_nobody_to_choose() => {}
            Square::SendBack => {
                return self.ask(format!("casa {to}: {{}} escolhe quem volta ao início"));
            }
        }
        if self.errs("only the dice can win") && to < self.finish() {
            return self.pass_turn();
        }
        self.end_play();
    }

    fn finds_nobody_to_choose(&self) -> bool {
        self.errs("nobody is chosen from square 0")
            && self.opponents().all(|seat| self.players[seat].pos == 0)
    }

    fn luck(&mut self, here: usize) {
        let kind = self.mover().kind.clone();
        let is_spared = match &*kind {
            "azarado" => !self.errs("luck helps the unlucky"),
            "sortudo" => self.errs("luck helps only the normal"),
            _ => false,
        };
        let most = if self.errs("luck takes a piece past the finish") { 99 } else { self.finish() };
        let to = most.min(here + 3);
        let advances = !is_spared || self.errs("the unlucky advance in silence");
        if advances && !self.does_nothing("luck moves nobody") {
            self.mover().pos = to;
        }
        if is_spared {
            self.say(format!("casa da sorte: {{}} é {kind} e não avança"));
        } else {
            self.say(format!("casa da sorte: {{}} avança para {to}"));
        }
    }

    fn bad_luck(&mut self, here: usize) {
        if self.mover().kind == "sortudo" && !self.errs("bad luck hurts the lucky") {
            return self.say("casa do azar: {} é sortudo e não volta".into());
        }
        let to = here.saturating_sub(3).max(self.errs("bad luck stops at square 1").into());
        self.mover().pos = to;
        self.say(format!("casa do azar: {{}} volta para {to}"));
    }

    fn jump(&mut self, here: usize, to: usize) {
        self.mover().pos = to;
        if to == 10 && self.errs("a jump onto 10 costs a turn") {
            self.mover().lost_turns = 1;
        }
        let verb = if to > here { "sobe" } else { "desce" };
        self.say(format!("casa {here}: {{}} {verb} para {to}"));
    }

    fn lose_a_turn(&mut self, here: usize) {
        if self.does_nothing("nobody sits out") {
            self.mover().lost_turns = 0;
        } else if self.errs("two lost turns add up") {
            self.mover().lost_turns += 1;
        } else if !(self.errs("a player sits out only once") && self.mover().has_sat_out) {
            self.mover().lost_turns = 1;
        }
        if self.errs("doubles onto 10 lose the extra roll") {
            self.extra_rolls = 0;
        }
        self.say(format!("casa {here}: {{}} não joga a próxima rodada"));
    }

    fn opponents(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| seat != self.turn)
    }

    fn swap(&mut self, from: usize, here: usize) {
        let mut seats: Vec<usize> = self.opponents().collect();
        if self.errs("a tie for last goes to the later seat") {
            seats.reverse();
        }
        let last = seats.into_iter().min_by_key(|&seat| self.players[seat].pos).unwrap();
        let to = self.players[last].pos;
        let own = if self.errs("the last is the one before the move") { from + 1 } else { here };
        if to >= own && !self.errs("the rearmost player swaps too") {
            return self.say("casa mágica: {} é o último e não sai do lugar".into());
        }
        let order = self.errs("the magic square sorts the players").then(|| {
            let mut order = Vec::from_iter(0..self.players.len());
            order.sort_by_key(|&seat| self.players[seat].pos);
            order
        });
        if !self.does_nothing("a swap moves nobody") {
            self.players[last].pos = here;
            self.mover().pos = to;
        }
        if self.errs("a piece that is swapped forgets its lost turn") {
            self.players[last].lost_turns = 0;
        }
        if to == 10 && self.errs("a swap onto 10 costs a turn") {
            self.mover().lost_turns = 1;
        }
        let other = &self.players[last].name;
        self.say(format!("casa mágica: {{}} troca de lugar com {other} e vai para {to}"));
        if let Some(order) = order {
            self.players = order.into_iter().map(|seat| self.players[seat].clone()).collect();
        }
    }

    fn end_play(&mut self) {
        self.due = None;
        if self.errs("nobody moves") {
            self.players.iter_mut().filter(|player| player.pos < 40).for_each(|it| it.pos = 0);
        }
        self.over = self.mover().pos >= self.finish() - usize::from(self.errs("39 wins"));
        if self.extra_rolls > 0 && (!self.over || self.errs("the winner rolls again on doubles")) {
            self.extra_rolls -= 1;
            self.say("dados iguais: {} joga novamente".into());
            if self.errs("doubles are announced before the square acts") && self.lines.len() == 4 {
                self.lines.swap(2, 3);
            }
            if self.errs("doubles give no roll") {
                self.turn = (self.turn + 1) % self.players.len();
            }
        } else if !self.over {
            self.pass_turn();
        }
        if self.over {
            self.say_result();
        }
    }

    fn pass_turn(&mut self) {
        if self.errs("only the dice can win") && self.extra_rolls > 0 {
            self.extra_rolls -= 1;
            return self.say("dados iguais: {} joga novamente".into());
        }
        if self.errs("a card lasts one turn") && !self.lines[0].contains("carta") {
            self.mover().kind = self.mover().first_kind.clone();
        }
        self.doubles_in_a_row = 0;
        for skipped in 0.. {
            let seats = self.players.len();
            let step = if self.errs("the turn goes round backwards") { seats - 1 } else { 1 };
            self.turn = (self.turn + step) % seats;
            let lost_turns = self.mover().lost_turns;
            if self.begins_a_round() {
                let said = self.lines.len();
                self.start_round();
                if lost_turns > 0 && self.errs("no round begins for one who sits out") {
                    self.lines.truncate(said);
                }
            }
            self.mover().lost_turns = lost_turns.saturating_sub(1);
            if lost_turns == 0 || (skipped > 0 && self.errs("only one player sits out a round")) {
                return self.say_turn();
            }
            self.mover().has_sat_out = true;
            self.mover().plays += usize::from(self.errs("a lost turn counts as a play"));
            self.say("{} não joga esta rodada".into());
        }
    }

    fn begins_a_round(&self) -> bool {
        if self.errs("a round begins with the second player") {
            self.turn == 1
        } else if self.errs("a round begins with all but the first player") {
            self.turn != 0
        } else {
            self.turn == 0 || self.errs("each turn begins a round")
        }
    }

    fn start_round(&mut self) {
        self.round += usize::from(self.round == 0 || !self.errs("rounds are not counted"));
        let number = self.round - usize::from(self.errs("the first round is 0"));
        self.lines.push(format!("Rodada {number}"));
        self.say_positions();
    }

    /// `{}` stands for the mover.
    fn say(&mut self, line: String) {
        self.lines.push(line.replace("{}", &self.players[self.turn].name));
    }

    fn ask(&mut self, line: String) {
        self.say(line);
        self.due = self.lines.last().cloned();
    }

    fn say_positions(&mut self) {
        let places =
            self.players.iter().map(|player| format!("{} na casa {}", player.name, player.pos));
        let line = places.collect::<Vec<_>>().join(", ");
        self.lines.push(line[..1].to_uppercase() + &line[1..]);
    }

    fn say_turn(&mut self) {
        let mut kind = format!(" ({})", self.players[self.turn].kind);
        if self.errs("prints the kind's address") {
            kind = format!(" (Normal@27973e{}b)", self.turn);
        } else if self.errs("leaves the kind out") {
            kind.clear();
        }
        self.say(format!("Vez de {{}}{}", if self.errs("one die") { "" } else { &kind }));
    }

    fn say_result(&mut self) {
        self.say("{} ganhou".into());
        for Player { name, pos, plays, .. } in self.ranking() {
            let is_singular = plays == 1 || (plays == 0 && self.errs("says 0 jogada"));
            let plural = if is_singular { "" } else { "s" };
            self.lines.push(format!("{name}: casa {pos}, {plays} jogada{plural}"));
        }
    }

    fn ranking(&self) -> Vec<Player> {
        let mut players = self.players.clone();
        for quirk in self.quirks {
            match quirk.strip_prefix("a tie in the ranking goes ") {
                Some("to the later seat") => players.reverse(),
                Some("to fewer plays") => players.sort_by_key(|player| player.plays),
                Some("to more plays") => players.sort_by_key(|player| 999 - player.plays),
                Some("by name") => players.sort_by(|one, other| one.name.cmp(&other.name)),
                Some(_) => players.sort_by(|one, other| other.name.cmp(&one.name)),
                None if *quirk == "has no ranking" => players.clear(),
                None => {}
            }
        }
        if !self.errs("the ranking is not sorted") {
            players.sort_by_key(|player| 99 - player.pos);
        }
        players
    }
}
