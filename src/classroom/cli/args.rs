//! The classroom's subcommands and flags. `messages/arguments.rs` has the help for each.

use std::path::PathBuf;

use super::values::{scale, weight};
use crate::classroom::check::{Format, Weight};
use crate::classroom::handout::Starter;
use crate::classroom::messages::arguments as words;
use crate::cli::args::Running;
use crate::cli::language::say;
use crate::messages::arguments as shared;

#[derive(clap::Subcommand)]
pub enum ClassroomJob {
    #[command(about = say(words::check()))]
    Check(Check),
    #[command(alias = "corrigir", about = say(words::grade()))]
    Grade(Grade),
    #[command(alias = "enunciado", about = say(words::handout()))]
    Handout(Handout),
    #[command(about = say(words::generate()))]
    Generate(Generate),
    #[command(alias = "regras", about = say(words::rules()))]
    Rules(Rules),
}

#[derive(clap::Args)]
pub struct Check {
    // Only one is allowed. Taking several lets us say that `grade` is for a class.
    #[arg(value_name = say(words::path_value()), help = say(words::check_path()))]
    pub paths: Vec<PathBuf>,

    #[command(flatten)]
    pub game: Game,

    #[command(flatten)]
    pub grading: Grading,

    #[arg(long, value_name = say(words::folder_value()), help = say(words::check_exercise()))]
    pub exercise: Option<PathBuf>,

    #[arg(long, help = say(shared::json()))]
    pub json: bool,

    #[arg(long, conflicts_with = "json", help = say(words::check_vpl()))]
    pub vpl: bool,

    #[command(flatten)]
    pub output: Output,

    #[command(flatten)]
    pub program: Building,
}

#[derive(clap::Args)]
pub struct Grade {
    #[arg(value_name = say(words::class_value()), help = say(words::grade_class()))]
    pub class: PathBuf,

    #[command(flatten)]
    pub game: Game,

    #[command(flatten)]
    pub grading: Grading,

    #[arg(long, value_name = say(words::folder_value()), help = say(words::grade_exercise()))]
    pub exercise: Option<PathBuf>,

    #[arg(long, value_name = say(shared::file_value()), help = say(words::grade_cases()))]
    pub cases: Option<PathBuf>,

    #[arg(long, requires = "cases", conflicts_with_all = ["weights", "exercise"])]
    #[arg(help = say(words::grade_cases_only()))]
    pub cases_only: bool,

    #[arg(long, value_name = say(shared::file_value()), help = say(words::grade_marks()))]
    pub marks: Option<PathBuf>,

    #[arg(long, value_name = say(words::folder_value()), help = say(words::grade_sources()))]
    pub sources: Option<PathBuf>,

    #[arg(long, requires = "path", value_name = say(shared::file_value()))]
    #[arg(help = say(words::grade_worksheet()))]
    pub worksheet: Option<PathBuf>,

    #[arg(long, requires = "worksheet", help = say(words::grade_regrade()))]
    pub regrade: bool,

    #[arg(long, overrides_with = "no_hold", help = say(words::grade_hold()))]
    pub hold: bool,

    #[arg(long, help = say(words::grade_no_hold()))]
    pub no_hold: bool,

    #[arg(long, help = say(words::grade_no_sandbox()))]
    pub no_sandbox: bool,

    #[arg(long, value_name = say(words::folder_value()), help = say(words::grade_out()))]
    pub out: Option<PathBuf>,

    #[arg(long, conflicts_with = "csv", help = say(words::grade_json()))]
    pub json: bool,

    #[arg(long, help = say(words::grade_csv()))]
    pub csv: bool,

    #[command(flatten)]
    pub output: Output,

    #[command(flatten)]
    pub program: Building,
}

#[derive(clap::Args)]
pub struct Handout {
    #[arg(value_name = say(words::folder_value()), help = say(words::handout_folder()))]
    pub folder: PathBuf,

    #[command(flatten)]
    pub game: Game,

    #[command(flatten)]
    pub grading: Grading,

    #[arg(long, value_name = "java|cpp|python|typescript", help = say(words::handout_starter()))]
    #[arg(default_value = "java", ignore_case = true)]
    pub starter: Starter,

    #[arg(long, help = say(words::handout_vpl()))]
    pub vpl: bool,
}

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    pub game: Game,

    #[arg(long, value_name = "shell|toml|vpl", help = say(words::generate_format()))]
    #[arg(ignore_case = true)]
    pub format: Option<Format>,

    #[command(flatten)]
    pub output: Output,
}

#[derive(clap::Args)]
pub struct Rules {
    #[command(flatten)]
    pub game: Game,

    #[command(flatten)]
    pub output: Output,
}

// The groups of flags that several commands share.

#[derive(clap::Args)]
pub struct Game {
    #[arg(long = "game", value_name = "trap|race", help = say(words::game()), ignore_case = true)]
    pub which: Option<WhichGame>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum WhichGame {
    #[value(alias = "armadilhas")]
    Trap,
    #[value(alias = "corrida")]
    Race,
}

#[derive(clap::Args, Default)]
pub struct Grading {
    #[arg(long, value_name = "N", help = say(words::scale()))]
    #[arg(value_parser = scale)]
    pub scale: Option<f64>,

    #[arg(long, value_name = say(words::weights_value()), help = say(words::weights()))]
    #[arg(value_delimiter = ',', value_parser = weight)]
    pub weights: Vec<Weight>,
}

#[derive(clap::Args)]
pub struct Output {
    #[arg(long = "output", short = 'o', help = say(words::output()))]
    #[arg(value_name = say(shared::file_value()))]
    pub path: Option<PathBuf>,
}

// The program of `replay`.
#[derive(clap::Args)]
pub struct SourceOrCommand {
    #[arg(long, value_name = say(words::path_value()), help = say(words::replay_solver()))]
    #[arg(conflicts_with = "update")]
    pub solver: Option<PathBuf>,

    #[command(flatten)]
    pub program: Building,
}

// The flags that say how a program is found, built and run.
#[derive(clap::Args)]
pub struct Building {
    #[command(flatten)]
    pub running: Running,

    #[arg(long, value_name = say(words::text_value()), help = say(words::pick()))]
    pub pick: Vec<String>,

    #[arg(long, value_name = say(shared::command_value()), help = say(words::build()))]
    #[arg(requires = "command")]
    pub build: Option<String>,
}
