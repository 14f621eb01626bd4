//! Tells the lines of this shell from prose, and from the lines of other shells and languages.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::messages::names::is_colour_or_kind;
use crate::messages::narration::Line;
use crate::messages::{Lang, Message, Named};
use crate::shell::{Verb, command_text, split_word};

/// The command on a line of a transcript, which starts with `$`.
pub fn command(line: &str) -> Option<&str> {
    if line.trim_start().starts_with('$') { command_text(line) } else { None }
}

/// The name on a line that starts a case. It may be empty.
pub fn case_name(line: &str) -> Option<&str> {
    let rest = ["#TEST_CASE", "#__case"].iter().find_map(|header| after(line.trim(), header))?;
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

/// Whether a move or `show` could print `line`, in some game and language.
pub fn is_narration(line: &str) -> bool {
    static SHAPES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        // The rows of the trap game's `show` have no other word than their title.
        let mut shapes = HashSet::from([shape("player1:"), shape("traps:")]);
        for line in [Line::examples("azul"), Line::examples("player1")].concat() {
            shapes.extend(Lang::VALUES.iter().map(|&lang| shape(&line.text(lang))));
        }
        shapes
    });
    SHAPES.contains(&shape(line))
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
