//! The ways to call a player: by colour, by number, or by a name that somebody gave.

use unicode_segmentation::UnicodeSegmentation;

use super::Person;
use super::error::{CommandError, LONGEST_NAME};
use super::line::without_note;
use crate::game::Game;
use crate::game::race::{self, Colour, MAX_PLAYERS};
use crate::messages::Named;
use crate::play::Table;
use crate::text::{composed, fold, printable, shows_nothing};

/// A letter can carry any number of marks, so its bytes have a limit too.
const MOST_NAME_BYTES: usize = 200;

/// The seat that `text` stands for, if any.
pub fn seat_called(table: &Table, text: &str) -> Option<usize> {
    seat_of_colour(&table.game, text)
        .or_else(|| seat_of_number(&table.game, text))
        .or_else(|| seat_of_name(table, text))
}

fn seat_of_colour(game: &Game, text: &str) -> Option<usize> {
    let Game::Race(race) = game else { return None };
    race.seat_of(Colour::from_name(text)?).ok()
}

fn seat_of_number(game: &Game, text: &str) -> Option<usize> {
    let seat = player_number(text)?.checked_sub(1)?;
    if seat < game.seats() { Some(seat) } else { None }
}

fn seat_of_name(table: &Table, text: &str) -> Option<usize> {
    let (&seat, _) = table.names.iter().find(|(_, name)| fold(name) == fold(text))?;
    Some(seat)
}

/// Whether a seat without a name could be called `word`.
pub fn is_seat_id(word: &str) -> bool {
    Colour::from_name(word).is_some()
        || (word.starts_with("player") && player_number(word).is_some())
}

/// The number in `player2`, or in `2`.
pub fn player_number(word: &str) -> Option<usize> {
    match word.split_at_checked("player".len()) {
        Some((start, number)) if start.eq_ignore_ascii_case("player") => number.parse().ok(),
        _ => word.parse().ok(),
    }
}

/// `typed` as a player's name. It must stay text in a line of output, and stand for nobody else.
pub fn check_name(typed: &str, is_free: impl Fn(&str) -> bool) -> Result<String, CommandError> {
    let unquoted = typed.trim_matches(|c: char| c == '"' || c == '\'' || c.is_whitespace());
    let name = composed(unquoted).split_whitespace().collect::<Vec<_>>().join(" ");

    // An emoji may be several characters, of which some have no width.
    let letters: Vec<&str> = name.graphemes(true).collect();
    let is_short = letters.len() <= LONGEST_NAME && name.len() <= MOST_NAME_BYTES;
    let is_visible = printable(&name) == name
        && letters.iter().all(|&letter| letter == " " || !letter.starts_with(shows_nothing));
    // A transcript would read these as a comment or a command.
    let breaks_a_transcript = name.starts_with(['#', '$']);
    if name.is_empty() || !is_short || !is_visible || breaks_a_transcript {
        return Err(CommandError::UnfitName);
    }

    // `bot Ana off` must not have two meanings.
    let ends_like_a_flag = fold(&name).ends_with(" off");
    if !is_free(&name) || player_number(&name).is_some() || ends_like_a_flag {
        return Err(CommandError::TakenName(name));
    }
    Ok(name)
}

/// `values` without a `# note`. A player's name that they start with may hold a `#` of its own.
pub fn without_note_after_a_name<'a>(values: &'a str, table: Option<&Table>) -> &'a str {
    let before_note = without_note(values);
    if before_note.len() == values.len() {
        return values;
    }
    let names = table.iter().flat_map(|table| table.names.values());
    let at_the_start = names
        .filter(|name| values.get(..name.len()).is_some_and(|start| fold(start) == fold(name)));
    match at_the_start.map(String::len).max() {
        Some(length) => &values[..length + without_note(&values[length..]).len()],
        None => before_note,
    }
}

/// The names after `play` at the prompt. Spaces keep them apart or, where there are any, commas. A
/// name in quotes may hold both. A `#` that stands alone starts a note.
pub fn split_names(text: &str) -> Vec<String> {
    let mut groups: Vec<Vec<&str>> = vec![Vec::new()];
    let mut rest = text.trim_start();
    while !rest.is_empty() && rest.split_whitespace().next() != Some("#") {
        let quotation =
            ['"', '\''].iter().find_map(|&mark| rest.strip_prefix(mark)?.split_once(mark));
        let end = rest.find(|c: char| c == ',' || c.is_whitespace()).unwrap_or(rest.len());
        let (word, after) = quotation.unwrap_or(rest.split_at(end));
        groups.last_mut().expect("there is a group from the start").push(word);
        rest = after.trim_start();
        if let Some(after_comma) = rest.strip_prefix(',') {
            groups.push(Vec::new());
            rest = after_comma.trim_start();
        }
    }
    let names: Vec<String> = match &groups[..] {
        [words] => words.iter().map(|&word| word.into()).collect(),
        _ => groups.iter().map(|words| words.join(" ")).collect(),
    };
    names.into_iter().filter(|name| !name.is_empty()).collect()
}

/// Deals a colour to each of the `typed` names. Somebody who is called Rosa gets the pink piece.
pub fn people(typed: &[impl AsRef<str>]) -> Result<Vec<Person>, CommandError> {
    if typed.len() > MAX_PLAYERS {
        return Err(race::Error::Players.into());
    }
    let mut names: Vec<String> = Vec::new();
    for name in typed {
        let is_free = |name: &str| names.iter().all(|other| !are_namesakes(name, other));
        names.push(check_name(name.as_ref(), is_free)?);
    }
    let taken: Vec<Colour> = names.iter().filter_map(|name| Colour::from_name(name)).collect();
    let mut free = Colour::ALL.into_iter().filter(|colour| !taken.contains(colour));
    let people = names.into_iter().map(|name| {
        let colour = Colour::from_name(&name).or_else(|| free.next());
        Person { name, colour: colour.expect("there are more colours than seats") }
    });
    Ok(people.collect())
}

/// Whether two names would call the same player, as `Branca` and `white` do.
fn are_namesakes(one: &str, other: &str) -> bool {
    let colour = Colour::from_name(one);
    fold(one) == fold(other) || (colour.is_some() && colour == Colour::from_name(other))
}
