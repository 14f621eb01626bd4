//! Arguments in, exit code out.

mod args;
mod failure;
mod files;
mod marks;
mod program;
mod replay;
mod script;
mod simulate;
mod usage;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::check::{self, Subject, Syllabus};
use crate::game::trap::Edition;
use crate::narration::{Languages, Page};
use crate::play::Settings;
use crate::shell::{Access, Command, Context, Session, track_file};
use crate::text::{Lang, Worded, file};
use crate::transcript::{Replay, Stop};
use crate::{interrupt, terminal};
use args::{Args, Job, Output, Which};
use failure::Failure;
use usage::LANG;

/// Runs the `tabuleiro` program with the arguments of this process.
pub fn main() -> ExitCode {
    let args = usage::parse();
    match check_flags(&args).and_then(|()| run(&args)) {
        Ok(code) => code,
        // A closed pipe ends the program quietly, but tests that were cut short have not passed.
        Err(Failure::Run(Stop::BrokenPipe)) => ExitCode::from(u8::from(matches!(
            args.job,
            Some(Job::Replay(_) | Job::Check(_) | Job::Grade(_))
        ))),
        Err(Failure::Run(Stop::Interrupted)) => ExitCode::from(interrupt::EXIT_CODE),
        Err(failure) => complain(&failure),
    }
}

fn complain(failure: &dyn Worded) -> ExitCode {
    writeln!(io::stderr(), "tabuleiro: {}", failure.words(*LANG)).ok();
    ExitCode::from(2)
}

/// Refuses what would otherwise be ignored.
fn check_flags(args: &Args) -> Result<(), Failure> {
    match args.job {
        Some(Job::Replay(_)) if args.seed.is_some() => Err(Failure::SeedInReplay),
        Some(Job::Play | Job::Resume { .. }) if !terminal::is_interactive() => {
            Err(Failure::NeedsTerminal)
        }
        None | Some(Job::Run { .. }) => Ok(()),
        _ if args.strict => Err(Failure::StrictWithoutScript),
        _ => Ok(()),
    }
}

/// The flags that hold for every subcommand.
struct Common<'a> {
    args: &'a Args,
    settings: Settings,
    /// Those of a script or a transcript, which never depend on the machine.
    languages: Languages,
}

impl Common<'_> {
    fn session(&self, languages: Languages, access: Access) -> io::Result<Session> {
        let seed = self
            .args
            .seed
            .map_or_else(getrandom::u64, Ok)
            .map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Session::with(seed, languages, self.settings.clone(), access))
    }

    fn syllabus(&self, game: &args::Game, exact: bool) -> Syllabus {
        let is_race = game.which.map_or(self.args.track.is_some(), |which| which == Which::Race);
        let subject = if is_race {
            Subject::Race(self.settings.track.clone())
        } else {
            Subject::Trap(self.args.edition)
        };
        Syllabus::new(subject, self.args.seed.unwrap_or(0), exact)
    }

    /// A replay against the rules, with its report in `lang`.
    fn replay(&self, exact: bool, lang: Lang) -> Replay<'_> {
        Replay { solver: None, languages: self.languages, settings: &self.settings, exact, lang }
    }

    /// Opens the prompt, and has it start with the command `first`.
    fn prompt(&self, first: Option<&str>) -> Result<ExitCode, Failure> {
        let context = Context { record: None, edition: self.settings.edition, is_piped: false };
        let first = first
            .map(|line| Command::parse(line, context))
            .transpose()
            .map_err(Failure::Refused)?;
        let session = self.session(
            Languages { messages: *LANG, ..self.languages },
            Access::Terminal(terminal::simulate),
        )?;
        Ok(terminal::run(session, first, !self.args.no_pause).map(|()| ExitCode::SUCCESS)?)
    }

    fn script(&self, path: &Path, strict: bool) -> Result<ExitCode, Failure> {
        script::run(self.session(self.languages, Access::Write)?, path, strict || self.args.strict)
    }
}

fn run(args: &Args) -> Result<ExitCode, Failure> {
    let mut settings =
        Settings { edition: args.edition.unwrap_or(Edition::Original), ..Settings::default() };
    if let Some(track) = &args.track {
        settings.track = track_file::open(track)?;
    }
    let common =
        Common { args, settings, languages: args.lang.map_or(Languages::PIPE, Languages::all) };
    match &args.job {
        None if terminal::is_interactive() => common.prompt(None),
        None => common.script(Path::new("-"), false),
        Some(Job::Run { file, strict }) => common.script(file, *strict),
        Some(Job::Play) => common.prompt(Some("play")),
        Some(Job::Resume { which }) => {
            common.prompt(Some(&format!("resume {}", which.as_deref().unwrap_or("1"))))
        }
        Some(Job::Replay(replay)) => replay::run(replay, &common),
        Some(Job::Check(check)) => marks::check(check, &common),
        Some(Job::Grade(grade)) => marks::grade(grade, &common),
        Some(Job::Generate(generate)) => {
            let suite = check::suite(
                &common.syllabus(&generate.game, false),
                generate.format,
                generate.output.lang(&common),
            );
            generate.output.write(&suite).map(|()| ExitCode::SUCCESS)
        }
        Some(Job::Rules { output }) => {
            let mut page = Page::new(common.languages);
            page.rules(None, &common.settings);
            output.write(&page.text).map(|()| ExitCode::SUCCESS)
        }
        Some(Job::Simulate(simulate)) => simulate::run(simulate, &common),
    }
}

impl Output {
    /// A file's language does not depend on the machine, even if it is written from a terminal.
    fn lang(&self, common: &Common) -> Lang {
        if self.path.is_some() { common.languages.messages } else { *LANG }
    }

    fn write(&self, text: &str) -> Result<(), Failure> {
        match &self.path {
            Some(path) => Ok(file::write(path, text.as_bytes())?),
            None => Ok(io::stdout().write_all(text.as_bytes())?),
        }
    }
}
