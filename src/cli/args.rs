//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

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
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The language of the narration [default: pt]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Lang>,
    /// Stop a script at its first refused command, and exit with 1
    #[arg(long, global = true)]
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
    },
}
