//! What Tab offers: the words that would work at this moment.

use strum::IntoEnumIterator;

use super::values::expand_home;
use super::verb::{Verb, split_word};
use crate::game::race::{Colour, Kind};
use crate::game::trap::Edition;
use crate::game::{Due, Game};
use crate::narration::{Languages, Named, seat_id, seat_name};
use crate::play::Table;
use crate::text::{Lang, fold, printable};

/// Where the unfinished last word of `line` starts, and what it could become.
pub fn complete(line: &str, table: Option<&Table>, languages: Languages) -> (usize, Vec<String>) {
    let (lang, game) = (languages.narration, table.map(|table| &table.game));
    let text = line.trim_start_matches(|c: char| c == '$' || c.is_whitespace());
    let (name, values) = split_word(text);
    let mut word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let earlier = values.strip_suffix(word).unwrap_or_default();
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    let name_of = |seat| table.map(|table| seat_name(table, seat, lang));

    let mut options: Vec<String> = match (Verb::lookup(name), game) {
        _ if name == text => {
            verbs(Verb::iter().filter(|&verb| fits(verb, game)), word, languages.messages)
        }
        (Some(verb @ (Verb::Save | Verb::Load | Verb::Export | Verb::Track)), _) => {
            let path = values.strip_prefix(['"', '\'']).unwrap_or(values);
            let quote = &values[..values.len() - path.len()];
            let folder = path.rfind(std::path::is_separator).map_or(0, |at| at + 1);
            word = &path[folder..];
            let built_in = if verb == Verb::Track && path == word {
                owned(&["classic", "snakes"])
            } else {
                Vec::new()
            };
            let names = built_in.into_iter().chain(files(&path[..folder], word.starts_with('.')));
            names.map(|name| if name.ends_with('/') { name } else { name + quote }).collect()
        }
        (Some(Verb::Init), _) => match word.split_once(':') {
            Some((_, kind)) => {
                word = kind;
                owned(&Kind::names(lang))
            }
            None if earlier.starts_with(|c: char| c.is_ascii_digit()) => Vec::new(),
            None => {
                let taken: Vec<Colour> =
                    earlier.split([' ', ':', ',']).filter_map(Colour::from_name).collect();
                let free = Colour::ALL.iter().filter(|colour| !taken.contains(colour));
                free.map(|colour| colour.name_in(lang).into()).collect()
            }
        },
        (Some(Verb::Bot), Some(_)) if earlier.split_whitespace().count() == 1 => owned(&["off"]),
        _ if !earlier.is_empty() => Vec::new(),
        (Some(Verb::Bot), Some(game)) => (0..game.seats()).filter_map(name_of).collect(),
        (Some(Verb::Name), Some(game)) => {
            (0..game.seats()).map(|seat| seat_id(game, seat, lang)).collect()
        }
        (Some(Verb::Choose), Some(game)) if game.due() == Due::Choice => {
            game.opponents().filter_map(name_of).collect()
        }
        (Some(Verb::Draw), Some(Game::Race(race))) if race.due() == Due::Card => {
            race.mover().kind.cards().iter().map(|kind| kind.name_in(lang).into()).collect()
        }
        (Some(Verb::Help), _) => verbs(Verb::iter(), word, languages.messages),
        (Some(Verb::Odds), _) => owned(&["--json"]),
        (Some(Verb::Resume), _) => owned(&[languages.messages.pick("lista", "list")]),
        (Some(Verb::Lang), _) => owned(&Lang::names(lang)),
        (Some(Verb::Edition), _) => owned(&Edition::names(lang)),
        _ => Vec::new(),
    };
    options.retain(|option| fold(option).starts_with(&fold(word)));
    (line.len() - word.len(), options)
}

/// The names that start with `word`: those of the user's language or, failing that, of the other.
fn verbs(verbs: impl Iterator<Item = Verb> + Clone, word: &str, lang: Lang) -> Vec<String> {
    let names = |name: fn(Verb) -> &'static str| -> Vec<String> {
        verbs
            .clone()
            .map(name)
            .filter(|name| fold(name).starts_with(&fold(word)))
            .map(String::from)
            .collect()
    };
    let (pt, en) = (names(Verb::portuguese), names(Verb::name));
    if en.is_empty() || (lang == Lang::Pt && !pt.is_empty()) { pt } else { en }
}

fn fits(verb: Verb, game: Option<&Game>) -> bool {
    use Verb::*;
    match (verb, game) {
        (
            Play | Init | Edition | Track | Rules | Load | Resume | Seed | Lang | Clear | Help
            | End,
            _,
        ) => true,
        (_, None) => false,
        (Name | Undo | Redo | Show | Board | Log | Odds | Simulate | Save | Export, _) => true,
        (Bot | Auto, Some(game)) => !game.is_over(),
        (Roll, Some(game)) => game.due() == Due::Roll,
        (Draw, Some(game)) => game.due() == Due::Card,
        (Choose | Hint, Some(game)) => game.due() == Due::Choice,
        (Goto, Some(game)) => matches!(game, Game::Race(race) if race.due() == Due::Roll),
        (AddTrap, Some(Game::Trap(board))) => {
            board.is_running() && board.edition().terms().most_traps != Some(board.traps().len())
        }
        (AddTrap, Some(Game::Race(_))) => false,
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
        let (start, options) =
            complete(line, session.record().map(|it| it.table()), Languages::PIPE);
        options.iter().map(|option| format!("{}{option}", &line[..start])).collect()
    }

    const RACE: &str = "init azul:normal verde:sortudo rosa:azarado";

    #[test]
    fn commands_fit_the_moment() {
        assert_eq!(offered(&[], "rol"), [""; 0]);
        assert_eq!(offered(&[RACE], "$ RO"), ["$ roll"]);
        assert_eq!(offered(&[RACE], "dr"), [""; 0]);
        assert_eq!(offered(&[RACE], "des"), ["desfazer"]);
        assert_eq!(offered(&[RACE, "goto 13"], "d"), ["draw"]);
        assert_eq!(offered(&[RACE, "goto 13"], "rol"), [""; 0]);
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
        let quoted = load.replacen(' ', " \"", 1);
        assert_eq!(
            offered(&[], &format!("{quoted}/my games/f")),
            [format!("{quoted}/my games/first one\"")]
        );
    }
}
