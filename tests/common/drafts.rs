//! Random transcripts of both games, right or spoilt, for the property that each way in gives the
//! verdict of `replay`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tabuleiro::Session;

use crate::seeded::for_all;

/// Each directive, and the command that has the same effect.
const SETTINGS: &[(&str, &str)] = &[
    ("#tabuleiro edition original", "edition original"),
    ("#tabuleiro edition 2026", "edition 2026"),
];
const INITS: &[&str] =
    &["init 2 12", "init 3 30", "init azul verde", "init azul:normal rosa:sortudo"];
const OPENINGS: &[&str] = &["seed 1", "lang en", "track snakes", "edition 2026"];
const COMMANDS: &[&str] = &[
    "roll",
    "roll",
    "roll 4",
    "roll 3 4",
    "addTrap 4",
    "draw",
    "choose 2",
    "goto 17",
    "goto 13",
    "show",
    "board",
    "log",
    "undo",
    "name 1 Bia",
    "name 2 Ana Clara",
    "bot 2",
    "roll 99",
    "banana",
    "save game",
    "help roll",
    "track",
    "#TEST_CASE next",
    "",
];
const ADDED_LINES: &[&str] =
    &["player1 andou para 9", "fail:", "banana", "...", "$show", "$end", "#TEST_CASE added"];

/// A transcript as it would be before it is spoilt.
#[derive(Clone, Debug)]
struct Draft {
    setting: (&'static str, &'static str),
    has_headers: bool,
    games: Vec<Vec<&'static str>>,
}

#[derive(Clone, Debug)]
enum Spoiler {
    None,
    Change(Index),
    Add(Index, &'static str),
    Drop(Index),
}

/// Runs `test` on so many `cases` for each seed. It gets the text, and whether that is unspoilt.
#[track_caller]
pub fn for_all_transcripts(cases: u32, test: impl Fn(&str, bool)) {
    for_all(cases, (drafts(), spoilers()), |(draft, spoiler)| {
        let mut lines = draft.lines();
        spoiler.spoil(&mut lines);
        test(&(lines.join("\n") + "\n"), matches!(spoiler, Spoiler::None));
    });
}

fn drafts() -> impl Strategy<Value = Draft> {
    let game = (select(OPENINGS), select(INITS), vec(select(COMMANDS), 0..8));
    let game =
        game.prop_map(|(opening, init, moves)| [vec!["seed 7", opening, init], moves].concat());
    (select(SETTINGS), any::<bool>(), vec(game, 1..4))
        .prop_map(|(setting, has_headers, games)| Draft { setting, has_headers, games })
}

fn spoilers() -> impl Strategy<Value = Spoiler> {
    prop_oneof![
        Just(Spoiler::None),
        any::<Index>().prop_map(Spoiler::Change),
        (any::<Index>(), select(ADDED_LINES)).prop_map(|(place, line)| Spoiler::Add(place, line)),
        any::<Index>().prop_map(Spoiler::Drop),
    ]
}

impl Draft {
    /// The last game has answers to spare, so that no spoiler makes a script of the transcript.
    fn lines(&self) -> Vec<String> {
        let (directive, setting) = self.setting;
        let mut lines = vec![directive.to_owned()];
        let last_game = vec!["init 2 9", "roll 1", "roll 2"];
        for commands in self.games.iter().chain([&last_game]) {
            let mut session = Session::new(0);
            session.run(setting).unwrap();
            lines.extend(self.has_headers.then(|| "#TEST_CASE game".into()));
            for command in commands.iter().chain(&["end"]) {
                if command.is_empty() || command.starts_with('#') {
                    let is_repeated =
                        lines.iter().rfind(|it| !it.is_empty()).unwrap().starts_with('#');
                    lines.extend((!is_repeated).then(|| command.to_string()));
                    continue;
                }
                let answer = session.run(command).unwrap_or_else(|cause| format!("fail: {cause}"));
                lines.push(format!("${command}"));
                lines.extend(answer.lines().map(String::from));
            }
        }
        lines
    }
}

impl Spoiler {
    /// The first line stays, since a title is refused where lines come one by one. So does the
    /// first `$seed`, without which such lines leave their dice to chance, and the last `$end`.
    fn spoil(&self, lines: &mut Vec<String>) {
        let first = lines.iter().position(|line| line == "$seed 7").unwrap() + 1;
        let count = lines.len() - first - 1;
        match self {
            Self::None => {}
            Self::Change(place) => lines[first + place.index(count)] += "1",
            Self::Add(place, line) => lines.insert(first + place.index(count), line.to_string()),
            Self::Drop(place) => _ = lines.remove(first + place.index(count)),
        }
    }
}
