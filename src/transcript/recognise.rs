//! Tells the lines of this shell from prose, and from the lines of other shells and languages.

use crate::narration::{is_colour_or_kind, is_narration, shape};
use crate::shell::{Verb, command_text, split_word};

/// The command on a line of a transcript, which starts with `$`.
pub fn command(line: &str) -> Option<&str> {
    command_text(line).filter(|_| line.trim_start().starts_with('$'))
}

/// The name on a line that starts a case. It may be empty.
pub fn case_name(line: &str) -> Option<&str> {
    let rest = ["#TEST_CASE", "#__case"].iter().find_map(|header| after(line.trim(), header))?;
    (!rest.starts_with(char::is_alphanumeric)).then_some(rest.trim_start())
}

/// What follows `prefix` at the start of `text`, in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// Whether `line` is narration that nobody would write as a title or a note.
pub fn is_answer(line: &str) -> bool {
    is_narration(line) && (shape(line).split(' ').count() > 2 || line.contains("ganhou"))
}

/// Whether the command `text` is one of ours, or a slip away from a move.
pub fn is_ours(text: &str) -> bool {
    let (word, values) = split_word(text);
    match Verb::lookup(word) {
        // `$name = 1`, `$ export PATH=bin`, `$ clear` and `$ tabuleiro play` are somebody else's.
        Some(Verb::Clear) => false,
        Some(verb) => !values.contains('=') && (verb, word) != (Verb::Board, "tabuleiro"),
        None => is_plainly_ours(text),
    }
}

/// Whether other shells have the command `text` too, so that it proves nothing beside theirs.
pub fn is_shared(text: &str) -> bool {
    let word = split_word(text).0;
    ["exit", "export", "help", "quit"].contains(&word)
}

/// Whether `text` is a command with nothing but its values, as no sentence about a command is.
pub fn is_plainly_ours(text: &str) -> bool {
    let is_value = |word: &str| word.parse::<i128>().is_ok() || is_colour_or_kind(word);
    let values = split_word(text).1.split('#').next().unwrap_or_default();
    meant(text).is_some()
        && values.split([' ', '\t', ':', ',']).all(|it| it.is_empty() || is_value(it))
}

pub fn starts_game(text: &str) -> bool {
    meant(text) == Some(Verb::Init) && is_plainly_ours(text) && !split_word(text).1.is_empty()
}

/// The command that `text` starts with or, among those of a game, that it is a slip away from.
fn meant(text: &str) -> Option<Verb> {
    use Verb::*;
    let word = split_word(text).0;
    let is_of_a_game = |verb: &Verb| {
        matches!(
            verb,
            Init | Roll | AddTrap | Draw | Choose | Goto | Auto | Undo | Redo | Show | Rules | Odds
        )
    };
    Verb::lookup(word)
        .filter(|verb| !matches!(verb, Clear | Board) || word == "board")
        .or_else(|| Verb::lookup(Verb::nearest(word)?).filter(is_of_a_game))
}
