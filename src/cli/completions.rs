//! `tabuleiro completions`.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::game::trap::Edition;
use crate::messages::{Lang, Named};

pub fn print(shell: Shell, command: Command) -> io::Result<()> {
    // The library panics if it cannot write, so it gets a buffer and not a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(command), "tabuleiro", &mut script);
    let script = String::from_utf8_lossy(&script);
    io::stdout().write_all(with_track_files(&script, shell).as_bytes())
}

/// Tells the library what `--help` leaves out: the other names of a command, and the values of
/// its flags.
fn described(command: Command) -> Command {
    let aliases: Vec<String> = command.get_all_aliases().map(String::from).collect();
    command.alias(None).visible_aliases(aliases).mut_args(with_values).mut_subcommands(described)
}

fn with_values(flag: Arg) -> Arg {
    let words = match flag.get_id().as_str() {
        "track" => vec!["classic", "snakes"],
        "edition" => Edition::all_names(Lang::En),
        "lang" => Lang::all_names(Lang::En),
        // With any other hint, bash would break a path at its spaces.
        _ if flag.get_value_hint() == ValueHint::AnyPath => {
            return flag.value_hint(ValueHint::FilePath);
        }
        _ => return flag,
    };
    flag.value_parser(PossibleValuesParser::new(words))
}

/// A track is a word or a file, and the library can offer only one of the two.
fn with_track_files(script: &str, shell: Shell) -> String {
    let (only_words, words_and_files) = match shell {
        Shell::Zsh => (":(classic snakes)'", ":{compadd classic snakes; _files}'"),
        Shell::Fish => (r#"-f -a "classic"#, r#"-F -a "classic"#),
        // Bash turns to files by itself when no word fits.
        _ => return script.into(),
    };
    script.replace(only_words, words_and_files)
}
