//! What Tab offers: the words that would work at this moment.

use strum::IntoEnumIterator;

use super::line::split_word;
use super::values::expand_home;
use super::{Verb, track_file};
use crate::game::race::{Colour, Kind};
use crate::game::trap::Edition;
use crate::game::{Due, Game};
use crate::messages::{Lang, Languages, Message, Named, help};
use crate::play::Table;
use crate::render::{seat_id, seat_name};
use crate::text::{fold, printable};

/// What the unfinished last word of a line could become.
pub struct Completion {
    /// The byte of the line at which that word starts.
    pub start: usize,
    pub options: Vec<String>,
}

impl Completion {
    /// The `options` that start with `word`, which is the end of `line`.
    pub fn new(
        line: &str,
        word: &str,
        options: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let typed = fold(word);
        let mut options: Vec<String> = options.into_iter().map(Into::into).collect();
        options.retain(|option| fold(option).starts_with(&typed));
        Self { start: line.len() - word.len(), options }
    }

    /// Adds a space to the only option, so that the next word can follow. A folder goes on.
    pub fn with_space(mut self) -> Self {
        if let [only] = &mut self.options[..]
            && !only.ends_with('/')
        {
            only.push(' ');
        }
        self
    }
}

pub fn complete(line: &str, table: Option<&Table>, languages: Languages) -> Completion {
    let text = line.trim_start_matches(|c: char| c == '$' || c.is_whitespace());
    let (first_word, values) = split_word(text);
    let word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let earlier_values = values.strip_suffix(word).unwrap_or_default();

    if first_word == text {
        let game = table.map(|table| &table.game);
        let verbs: Vec<Verb> = Verb::iter().filter(|&verb| fits(verb, game)).collect();
        return complete_verb(line, word, &verbs, languages.messages);
    }
    match Verb::lookup(first_word) {
        Some(Verb::Replay) if word.starts_with('-') => Completion::new(line, word, ["--case"]),
        Some(verb) if verb.takes_a_path() => complete_path(line, values, verb, languages.messages),
        Some(Verb::Init) => complete_entrant(line, word, earlier_values, languages.narration),
        Some(Verb::Help) if earlier_values.is_empty() => {
            complete_verb(line, word, &Vec::from_iter(Verb::iter()), languages.messages)
        }
        Some(Verb::Bot) if table.is_some() && earlier_values.split_whitespace().count() == 1 => {
            Completion::new(line, word, ["off"])
        }
        Some(Verb::Odds) if !earlier_values.is_empty() && !earlier_values.contains("--") => {
            Completion::new(line, word, ["--json"])
        }
        Some(verb) if earlier_values.is_empty() => {
            Completion::new(line, word, first_values(verb, table, languages))
        }
        _ => Completion::new(line, word, Vec::<String>::new()),
    }
}

/// Offers the names of the user's language or, if none of them fits, those of the other.
fn complete_verb(line: &str, word: &str, verbs: &[Verb], lang: Lang) -> Completion {
    let own = Completion::new(line, word, verbs.iter().map(|verb| verb.name_in(lang)));
    if own.options.is_empty() {
        return Completion::new(line, word, verbs.iter().map(|verb| verb.name_in(lang.other())));
    }
    own
}

/// Whether the command would be accepted now.
fn fits(verb: Verb, game: Option<&Game>) -> bool {
    use Verb::*;
    let due = game.map(Game::due);
    match verb {
        Play | Init | Edition | Track | Rules | Load | Resume | Replay | Seed | Lang | Clear
        | Help | End => true,
        Name | Undo | Redo | Show | Board | Log | Odds | Simulate | Save | Export => game.is_some(),
        Bot | Auto => game.is_some_and(|game| !game.is_over()),
        Roll => due == Some(Due::Roll),
        Draw => due == Some(Due::Card),
        Choose | Hint => due == Some(Due::Choice),
        Goto => due == Some(Due::Roll) && game.is_some_and(Game::is_race),
        AddTrap => {
            matches!(game, Some(Game::Trap(board)) if board.is_running() && !board.has_all_traps())
        }
    }
}

/// What the first value of a command may be.
fn first_values(verb: Verb, table: Option<&Table>, languages: Languages) -> Vec<String> {
    let fixed = match verb {
        Verb::Play => vec![help::quick_word().as_str(languages.messages)],
        Verb::Odds => {
            let [squares, story] = [help::squares_word(), help::story_word()];
            vec![squares.as_str(languages.messages), story.as_str(languages.messages), "--json"]
        }
        Verb::Resume => vec![help::list_word().as_str(languages.messages)],
        Verb::Lang => Lang::all_names(languages.narration),
        Verb::Edition => Edition::all_names(languages.narration),
        _ => {
            return table
                .map_or(Vec::new(), |table| players_or_cards(verb, table, languages.narration));
        }
    };
    fixed.into_iter().map(String::from).collect()
}

fn players_or_cards(verb: Verb, table: &Table, lang: Lang) -> Vec<String> {
    let game = &table.game;
    match (verb, game) {
        (Verb::Bot, _) => (0..game.seats()).map(|seat| seat_name(table, seat, lang)).collect(),
        (Verb::Name, _) => (0..game.seats()).map(|seat| seat_id(game, seat, lang)).collect(),
        (Verb::Choose, _) if game.due() == Due::Choice => {
            game.opponents().map(|seat| seat_name(table, seat, lang)).collect()
        }
        (Verb::Draw, Game::Race(race)) if game.due() == Due::Card => {
            race.cards().iter().map(|kind| kind.name_in(lang).into()).collect()
        }
        _ => Vec::new(),
    }
}

/// Completes a colour that is still free, or the kind of the colour before it.
fn complete_entrant(line: &str, word: &str, earlier: &str, lang: Lang) -> Completion {
    if let Some((_, kind)) = word.split_once(':') {
        return Completion::new(line, kind, Kind::all_names(lang));
    }
    let is_trap_game = earlier.starts_with(|c: char| c.is_ascii_digit());
    let taken: Vec<Colour> = earlier.split([' ', ':', ',']).filter_map(Colour::from_name).collect();
    let free = Colour::ALL.iter().filter(|colour| !is_trap_game && !taken.contains(colour));
    let colours = Completion::new(line, word, free.map(|colour| colour.name_in(lang)));
    let follows_a_colour = earlier.split_whitespace().last().and_then(Colour::from_name).is_some();
    if colours.options.is_empty() && follows_a_colour {
        return Completion::new(line, word, Kind::all_names(lang));
    }
    colours
}

/// Completes the last part of the path in `values`, and closes its quotes after a file.
fn complete_path(line: &str, values: &str, verb: Verb, lang: Lang) -> Completion {
    let path = values.strip_prefix(['"', '\'']).unwrap_or(values);
    let quote = &values[..values.len() - path.len()];
    let (folder, word) = path.split_at(path.rfind(std::path::is_separator).map_or(0, |at| at + 1));

    let mut names = Vec::new();
    if verb == Verb::Track && folder.is_empty() {
        names.extend([help::classic_word(), help::snakes_word()].map(|name| name.text(lang)));
        names.extend(track_file::keys().map(|key| format!("{key} =")));
    }
    names.extend(names_in(folder, word.starts_with('.')));
    let closed =
        names.into_iter().map(|name| if name.ends_with('/') { name } else { name + quote });
    Completion::new(line, word, closed)
}

/// The names in a folder, sorted, with a `/` after each folder.
fn names_in(folder: &str, hidden_too: bool) -> Vec<String> {
    let folder = expand_home(if folder.is_empty() { "." } else { folder });
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let mut names = Vec::new();
    for entry in entries.flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_hidden = name.starts_with('.') && !hidden_too;
        if !is_hidden && printable(&name) == name {
            names.push(if entry.path().is_dir() { name + "/" } else { name });
        }
    }
    names.sort();
    names
}
