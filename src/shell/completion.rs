//! What Tab offers: the words that would work at this moment.

use super::commands::{COMMANDS, Command, Needs};
use super::notation::targets;
use super::words::{expand_home, split_word};
use crate::game::race::{Colour, Kind};
use crate::game::trap::TRAPS;
use crate::game::{Due, Game};
use crate::narration::{Lang, Named, player_name};
use crate::text::printable;

/// What a command's values are.
#[derive(Clone, Copy)]
pub enum Offer {
    Nothing,
    Players,
    Cards,
    Targets,
    Seats,
    Files,
    Commands,
    Words(&'static [&'static str]),
}

/// Where the unfinished last word of `line` starts, and what it could become.
pub fn complete(line: &str, game: Option<&Game>, lang: Lang) -> (usize, Vec<String>) {
    let text = line.trim_start_matches(|c: char| c == '$' || c.is_whitespace());
    let (name, values) = split_word(text);
    let mut word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let earlier = values.strip_suffix(word).unwrap_or_default();
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();

    let mut options: Vec<String> = match (Command::lookup(name).map(|command| command.offer), game)
    {
        _ if name == text => {
            COMMANDS.iter().filter(|command| fits(command, game)).map(|c| c.name.into()).collect()
        }
        (Some(Offer::Files), _) => {
            let folder;
            (folder, word) =
                values.split_at(values.rfind(std::path::is_separator).map_or(0, |at| at + 1));
            files(folder, word.starts_with('.'))
        }
        (Some(Offer::Players), _) => match word.split_once(':') {
            Some((_, kind)) => {
                word = kind;
                owned(&Kind::names(lang))
            }
            None if earlier.starts_with(|c: char| c.is_ascii_digit()) => Vec::new(),
            None => {
                let taken: Vec<Colour> =
                    earlier.split([' ', ':']).filter_map(Colour::from_name).collect();
                Colour::ALL
                    .iter()
                    .filter(|colour| !taken.contains(colour))
                    .map(|c| c.name(lang).into())
                    .collect()
            }
        },
        (Some(Offer::Seats), Some(_)) if earlier.split_whitespace().count() == 1 => owned(&["off"]),
        _ if !earlier.is_empty() => Vec::new(),
        (Some(Offer::Seats), Some(game)) => {
            (0..game.seats()).map(|seat| player_name(game, seat, lang)).collect()
        }
        (Some(Offer::Targets), Some(game)) if game.due() == Due::Choice => targets(game, lang),
        (Some(Offer::Cards), Some(Game::Race(race))) if race.due() == Due::Card => {
            owned(&race.mover().kind.cards().map(|kind| kind.name(lang)).collect::<Vec<_>>())
        }
        (Some(Offer::Commands), _) => COMMANDS.iter().map(|command| command.name.into()).collect(),
        (Some(Offer::Words(words)), _) => owned(words),
        _ => Vec::new(),
    };
    options.retain(|option| {
        option.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    });
    (line.len() - word.len(), options)
}

fn fits(command: &Command, game: Option<&Game>) -> bool {
    match (command.needs, game) {
        (Needs::Nothing, _) | (Needs::AnyGame, Some(_)) => true,
        (Needs::Roll, Some(game)) => game.due() == Due::Roll,
        (Needs::Unfinished, Some(game)) => !game.is_over(),
        (Needs::TrapGame, Some(Game::Trap(board))) => {
            board.is_running() && board.traps().len() < TRAPS
        }
        (Needs::Race(due), Some(Game::Race(race))) => race.due() == due,
        _ => false,
    }
}

fn files(folder: &str, hidden_too: bool) -> Vec<String> {
    let entries = expand_home(if folder.is_empty() { "." } else { folder })
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let names = entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let shown = (hidden_too || !name.starts_with('.')) && printable(&name) == name;
        shown.then(|| if entry.path().is_dir() { name + "/" } else { name })
    });
    let mut names: Vec<String> = names.collect();
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Session;

    fn offered(script: &[&str], line: &str) -> Vec<String> {
        let mut session = Session::new(0);
        for command in script {
            session.run(command).unwrap();
        }
        let (start, options) = complete(line, session.game(), Lang::Pt);
        options.iter().map(|option| format!("{}{option}", &line[..start])).collect()
    }

    const RACE: &str = "init azul:normal verde:sortudo rosa:azarado";

    #[test]
    fn commands_fit_the_moment() {
        assert_eq!(offered(&[], "ro"), [""; 0]);
        assert_eq!(offered(&[RACE], "$ RO"), ["$ roll"]);
        assert_eq!(offered(&[RACE], "d"), [""; 0]);
        assert_eq!(offered(&[RACE, "goto 13"], "d"), ["draw"]);
        assert_eq!(offered(&[RACE, "goto 13"], "ro"), [""; 0]);
        assert_eq!(offered(&[RACE], "ad"), [""; 0]);
        assert_eq!(offered(&["init 2 9"], "ad"), ["addTrap"]);
    }

    #[test]
    fn values_fit_the_moment() {
        assert_eq!(offered(&[], "init azul:normal a"), ["init azul:normal amarelo"]);
        assert_eq!(offered(&[], "init azul:s"), ["init azul:sortudo"]);
        assert_eq!(offered(&[], "init 2 "), [""; 0]);
        assert_eq!(offered(&[RACE, "goto 17"], "choose "), ["choose verde", "choose rosa"]);
        assert_eq!(offered(&[RACE, "goto 13"], "draw "), ["draw sortudo", "draw azarado"]);
        assert_eq!(offered(&["init 2 9"], "bot p"), ["bot player1", "bot player2"]);
        assert_eq!(offered(&[RACE], "bot verde "), ["bot verde off"]);
    }

    #[test]
    fn paths_may_hold_spaces() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("my games")).unwrap();
        std::fs::write(folder.path().join("my games/first one"), "").unwrap();
        let load = format!("load {}", folder.path().display());
        assert_eq!(offered(&[], &format!("{load}/my g")), [format!("{load}/my games/")]);
        assert_eq!(
            offered(&[], &format!("{load}/my games/")),
            [format!("{load}/my games/first one")]
        );
    }
}
