//! The shell's flags, and the arguments of its subcommands. `messages/arguments.rs` has the help.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::ArgAction;

use super::language::say;
use super::values::{count, named, seconds};
use crate::analysis::MAX_GAMES;
use crate::game::trap::Edition;
use crate::messages::{Lang, arguments as words};

// The flags that hold for every command. Each has a `display_order`, so that help lists a command's
// own flags first.
#[derive(clap::Args)]
pub struct CommonFlags {
    #[arg(long, help = say(words::strict()))]
    pub strict: bool,

    #[arg(long, global = true, display_order = 100, help = say(words::edition()))]
    #[arg(value_name = "original|2026", value_parser = named::<Edition>)]
    pub edition: Option<Edition>,

    #[arg(long, global = true, display_order = 101, help = say(words::track()))]
    #[arg(value_name = say(words::track_value()))]
    pub track: Option<PathBuf>,

    #[arg(long, global = true, display_order = 102, help = say(words::seed()), value_name = "N")]
    pub seed: Option<u64>,

    #[arg(long, global = true, display_order = 103, help = say(words::lang()))]
    #[arg(value_name = "pt|en", value_parser = named::<Lang>)]
    pub lang: Option<Lang>,

    #[arg(long, global = true, display_order = 104, help = say(words::no_pause()))]
    pub no_pause: bool,

    #[arg(short, long, global = true, display_order = 105, help = say(words::help()))]
    #[arg(action = ArgAction::Help)]
    help: (),

    #[arg(short = 'V', long, display_order = 106, help = say(words::version()))]
    #[arg(action = ArgAction::Version)]
    version: (),
}

#[derive(clap::Args)]
pub struct Play {
    #[arg(value_name = say(words::name_value()), help = say(words::play_names()))]
    #[arg(conflicts_with = "quick")]
    pub names: Vec<String>,

    #[arg(long, aliases = ["rápido", "rapido"], help = say(words::play_quick()))]
    #[arg(value_name = say(words::players_value()))]
    pub quick: Option<Option<String>>,
}

#[derive(clap::Args)]
pub struct Resume {
    #[arg(value_name = "list|N", help = say(words::resume_which()))]
    pub which: Option<String>,
}

#[derive(clap::Args)]
pub struct Run {
    #[arg(value_name = say(words::file_value()), help = say(words::run_file()))]
    pub file: PathBuf,

    #[arg(long, help = say(words::run_strict()))]
    pub strict: bool,
}

#[derive(clap::Args)]
pub struct Transcripts {
    #[arg(required = true, value_name = say(words::file_value()))]
    #[arg(help = say(words::replay_files()))]
    pub files: Vec<PathBuf>,

    #[arg(long, help = say(words::replay_update()))]
    #[arg(conflicts_with_all = ["command", "exact", "case"])]
    pub update: bool,

    #[arg(long, alias = "caso", value_name = say(words::text_value()))]
    #[arg(help = say(words::replay_case()))]
    pub case: Option<String>,
}

#[derive(clap::Args)]
pub struct Simulate {
    #[arg(value_name = say(words::script_value()), help = say(words::simulate_script()))]
    pub script: PathBuf,

    #[arg(long, value_name = "N", help = say(words::simulate_games()))]
    #[arg(default_value = "1e6", value_parser = count::<MAX_GAMES>)]
    pub games: u64,

    #[arg(long, value_name = "T", help = say(words::simulate_threads()))]
    #[arg(value_parser = count::<1024>)]
    pub threads: Option<u64>,

    #[arg(long, conflicts_with = "csv", help = say(words::json()))]
    pub json: bool,

    #[arg(long, help = say(words::simulate_csv()))]
    pub csv: bool,
}

#[derive(clap::Args)]
pub struct Completions {
    #[arg(value_name = "SHELL", ignore_case = true, help = say(words::completions_shell()))]
    pub shell: clap_complete::Shell,
}

// The flags that say how another program is run.
#[derive(clap::Args)]
pub struct Running {
    #[arg(long, help = say(words::exact()))]
    pub exact: bool,

    #[arg(long, value_name = say(words::seconds_value()), help = say(words::timeout()))]
    #[arg(default_value = "10", value_parser = seconds)]
    pub timeout: Duration,

    #[arg(last = true, value_name = say(words::program_value()), help = say(words::program()))]
    #[arg(display_order = 1000)]
    pub command: Vec<OsString>,
}
