//! Tells the lines of this shell from prose, and from the lines of other shells and languages.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::messages::names::is_colour_or_kind;
use crate::messages::narration::Line;
use crate::messages::{Lang, Message, Named, odds};
use crate::shell::{
    LONGEST_NAME, Verb, check_name, command_text, is_seat_id, split_word, track_file,
};
use crate::text::{composed, shows_nothing};

/// An expected line of only this stands for any number of lines.
pub const GAP: &str = "...";

/// The command on a line of a transcript, which follows a `$` or the shell's own prompt.
#[inline]
pub fn command(line: &str) -> Option<&str> {
    command_text(after_prompt(line)?)
}

/// Whether a line of a transcript counts: it is not blank, a prompt alone or a comment.
#[inline]
pub fn counts(line: &str) -> bool {
    command_text(after_prompt(line).unwrap_or(line)).is_some()
}

/// What follows the `$` or the `player1 $` that `line` starts with.
#[inline]
fn after_prompt(line: &str) -> Option<&str> {
    if let Some(typed) = line.strip_prefix('$') {
        return Some(typed);
    }
    // Most lines are short, and a plain loop is quickest for those.
    let dollar = line.bytes().position(|byte| byte == b'$')?;
    let label = line[..dollar].trim_start_matches(shows_nothing);
    let typed = &line[dollar + 1..];
    if label.is_empty() || is_a_players_prompt(label, typed) { Some(typed) } else { None }
}

/// Nearly any text can be a player's name, so a name makes a prompt only before one of our
/// commands.
fn is_a_players_prompt(label: &str, typed: &str) -> bool {
    let Some(name) = label.strip_suffix(' ') else { return false };
    let may_be_a_name =
        name.chars().count() <= LONGEST_NAME && !name.starts_with('#') && Verb::of(name).is_none();
    is_seat_id(name) || (may_be_a_name && is_ours(typed.trim()))
}

/// Like [`command`], where the line may as well be a sentence about a command, as "Type $ roll" is.
pub fn command_among_prose(line: &str) -> Option<&str> {
    let (label, _) = line.trim_start_matches(shows_nothing).split_once('$')?;
    let is_a_prompt = label.is_empty() || is_seat_id(label.trim_end());
    command(line).filter(|text| is_a_prompt && is_plainly_ours(text))
}

/// The name on a line that starts a case. It may be empty.
pub fn case_name(line: &str) -> Option<&str> {
    let line = line.trim_matches(shows_nothing);
    let rest = ["#TEST_CASE", "#__case"].iter().find_map(|header| after(line, header))?;
    let is_a_longer_word = rest.starts_with(char::is_alphanumeric);
    if is_a_longer_word { None } else { Some(rest.trim_start()) }
}

/// What follows `prefix` at the start of `text`, in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    if start.eq_ignore_ascii_case(prefix) { Some(rest) } else { None }
}

/// Whether `line` opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// The words of a line, once each, without numbers, colours, kinds, plurals or the marks of traps.
pub fn shape(line: &str) -> String {
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.contains(|c| c != 'x'));
    let mut shape = Vec::new();
    // No narration is this long, and the search for repeats would be slow.
    for word in words.take(100) {
        let word =
            if is_colour_or_kind(word) { "_" } else { word.strip_suffix('s').unwrap_or(word) };
        if !shape.contains(&word) {
            shape.push(word);
        }
    }
    // The colon tells `traps__: ..x.` from a mistyped `trap 2`.
    let colon = if line.contains(':') && !shape.is_empty() { ":" } else { "" };
    shape.join(" ") + colon
}

/// Whether a move, `show` or `odds` could print `line`, in some game and language.
pub fn is_narration(line: &str) -> bool {
    static SHAPES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let mut shapes = HashSet::new();
        for &lang in Lang::VALUES {
            let lines = [Line::examples("azul"), Line::examples("player1")].concat();
            shapes.extend(lines.iter().map(|line| shape(&line.text(lang))));
            shapes.insert(shape(odds::exact_heading().as_str(lang)));
        }
        shapes
    });
    let shape = shape(&composed(line));
    match &*shape {
        // The rows of the trap game's `show` have no other word than their title.
        "player:" | "trap:" => line.contains('.'),
        // One word without a number, such as `Round`, may be anything.
        word if !word.contains(' ') && !line.contains(|c: char| c.is_ascii_digit()) => false,
        _ => SHAPES.contains(&shape),
    }
}

/// Like [`is_narration`], in a game whose players may have these `names`.
pub fn is_narration_with<'a>(line: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    is_narration(line) || is_narration(&without_names(line, names))
}

/// `line` with a colour in the place of each of `names`.
fn without_names<'a>(line: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = Vec::from_iter(names);
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    let line = composed(line);
    let mut plain = String::new();
    let mut rest = &*line;
    while let Some(next) = rest.chars().next() {
        let mut after_names = names.iter().filter_map(|name| rest.strip_prefix(name));
        if !plain.ends_with(char::is_alphanumeric)
            && let Some(after) = after_names.find(|after| !after.starts_with(char::is_alphanumeric))
        {
            plain += "azul";
            rest = after;
        } else {
            plain.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    plain
}

/// The name that `line` gives to a seat, if it is such a command, with a `$` or without.
pub fn name_given(line: &str) -> Option<String> {
    let (word, values) = split_word(command(line).or(command_text(line))?);
    let (_seat, typed) = split_word(values);
    if Verb::lookup(word)? == Verb::Name { check_name(typed, |_| true).ok() } else { None }
}

pub fn is_refusal(line: &str) -> bool {
    line.trim_start().starts_with("fail:")
}

/// Whether `line` is narration that nobody would write as a title or a note, as `Rodada 1` might
/// be.
pub fn is_answer(line: &str) -> bool {
    is_narration(line) && (shape(line).split(' ').count() > 2 || line.contains("ganhou"))
}

/// Whether the command `text` is one of ours, or a typing mistake away from a move.
pub fn is_ours(text: &str) -> bool {
    let (word, values) = split_word(text);
    match Verb::lookup(word) {
        // `$ clear`, `$ tabuleiro play`, `$name = 1` and `$ export PATH=bin` are somebody else's.
        Some(Verb::Track) if track_file::is_an_assignment(values) => true,
        Some(_) => !belongs_to_system_shell(word) && !values.contains('='),
        None => is_plainly_ours(text),
    }
}

/// Whether `word`, although it is a name of one of our commands, is more likely typed at `sh`.
fn belongs_to_system_shell(word: &str) -> bool {
    word == "tabuleiro" || Verb::lookup(word) == Some(Verb::Clear)
}

/// Whether other shells have the command `text` too, so that it proves nothing beside theirs.
pub fn is_shared(text: &str) -> bool {
    let (word, _) = split_word(text);
    ["exit", "export", "help", "quit"].contains(&word)
}

/// Whether `text` is a command with nothing but its values, as no sentence about a command is.
pub fn is_plainly_ours(text: &str) -> bool {
    let (word, rest) = split_word(text);
    let before_note = rest.split('#').next().unwrap_or_default();
    let mut values = before_note.split([' ', '\t', ':', ',']).filter(|value| !value.is_empty());
    meant_verb(word).is_some()
        && values.all(|value| value.parse::<i128>().is_ok() || is_colour_or_kind(value))
}

/// Whether the command `text` may work for long. Such a command changes nothing.
pub fn is_analysis(text: &str) -> bool {
    matches!(Verb::of(text), Some(Verb::Odds | Verb::Hint | Verb::Simulate))
}

pub fn starts_game(text: &str) -> bool {
    let (word, values) = split_word(text);
    meant_verb(word) == Some(Verb::Init) && !values.is_empty() && is_plainly_ours(text)
}

/// The command that `word` is or, among those of a game, that it is a typing mistake away from.
fn meant_verb(word: &str) -> Option<Verb> {
    use Verb::*;
    match Verb::lookup(word) {
        Some(Board) if word == "board" => Some(Board),
        Some(Clear | Board) => None,
        Some(verb) => Some(verb),
        None => {
            let of_a_game =
                [Init, Roll, AddTrap, Draw, Choose, Goto, Auto, Undo, Redo, Show, Rules, Odds];
            Verb::lookup(Verb::nearest(word)?).filter(|verb| of_a_game.contains(verb))
        }
    }
}
