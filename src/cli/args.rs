//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand, value_parser};

use crate::analysis::MAX_GAMES;
use crate::check::{Format, Variant};
use crate::narration::Lang;

/// Two dice board games: play them, replay transcripts as tests, and ask who wins from here.
///
/// Without a command, it opens the prompt, or runs the commands that come on a pipe.
#[derive(Parser)]
#[command(version)]
pub struct Args {
    #[command(subcommand)]
    pub job: Option<Job>,
    /// Fix chance: one seed always gives one result
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    pub seed: Option<u64>,
    /// The language of the narration [default: pt]
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    pub lang: Option<Lang>,
    /// Stop a script at its first refused command, and exit with 1
    #[arg(long)]
    pub strict: bool,
}

#[derive(Subcommand)]
pub enum Job {
    /// Start a guided game
    Play,
    /// Go on with the latest unfinished game
    Resume,
    /// Run a script of commands
    Run {
        /// The script, or - for the standard input
        file: PathBuf,
        /// Stop at the first refused command, and exit with 1
        #[arg(long)]
        strict: bool,
    },
    /// Replay transcripts as tests, against the rules or against a program
    Replay(Replay),
    /// Play generated games against a program, and show its first mistake in a few lines
    Check {
        /// The game that the program plays
        #[arg(long, default_value = "trap", ignore_case = true)]
        game: Variant,
        #[command(flatten)]
        program: Program,
    },
    /// Write a short suite of cases that covers every rule
    Generate {
        /// The game to write cases for
        #[arg(long, default_value = "trap", ignore_case = true)]
        game: Variant,
        /// How to write them
        #[arg(long, default_value = "shell", ignore_case = true)]
        format: Format,
    },
    /// Play many games from where a script or a save ends
    Simulate(Simulate),
}

#[derive(clap::Args)]
pub struct Replay {
    /// Transcripts (plain, Markdown, tests.toml or .tio), or folders of them
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write the answers of the rules into plain and Markdown transcripts
    #[arg(long, conflicts_with = "command")]
    pub update: bool,
    #[command(flatten)]
    pub program: Program,
}

#[derive(clap::Args)]
pub struct Program {
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// The program to test and its arguments, as in `-- java Solver`
    #[arg(last = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

#[derive(clap::Args)]
pub struct Simulate {
    /// A script or a save, or - for the standard input
    pub script: PathBuf,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print one line of JSON
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    /// Print a CSV row for each player
    #[arg(long)]
    pub csv: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("use a number of seconds above 0, such as 2.5")
}
