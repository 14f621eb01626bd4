//! The flags that hold for every command, and what follows from them.

use std::io;

use super::args::CommonFlags;
use super::language::lang;
use crate::files::FileError;
use crate::game::trap::Edition;
use crate::messages::{Lang, Languages};
use crate::play::Settings;
use crate::render::Page;
use crate::shell::{Access, Session, track_file};
use crate::terminal::screen;
use crate::transcript::Replay;

pub struct Options<'a> {
    pub flags: &'a CommonFlags,
    pub settings: Settings,
    /// The languages of a script or a transcript, which never depend on the machine.
    pub languages: Languages,
}

impl<'a> Options<'a> {
    pub fn new(flags: &'a CommonFlags) -> Result<Self, FileError> {
        let edition = flags.edition.unwrap_or(Edition::Original);
        let mut settings = Settings { edition, ..Settings::default() };
        if let Some(track) = &flags.track {
            settings.track = track_file::open(track)?;
        }
        let languages = flags.lang.map_or(Languages::PIPE, Languages::all);
        Ok(Self { flags, settings, languages })
    }

    /// The languages of whoever reads the standard output. A terminal's messages follow its locale.
    pub fn languages_of_reader(&self) -> Languages {
        Languages { messages: lang(), ..self.languages }
    }

    /// An empty page for the standard output.
    pub fn page(&self) -> Page {
        Page::new(self.languages_of_reader(), screen::of_stdout())
    }

    /// A shell for play. Without `--seed`, its dice are new each time.
    pub fn session(&self, languages: Languages, access: Access) -> io::Result<Session> {
        let seed = match self.flags.seed {
            Some(seed) => seed,
            None => getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?,
        };
        Ok(Session::with(seed, languages, self.settings.clone(), access))
    }

    /// The seed for work whose result should be the same each time.
    pub fn fixed_seed(&self) -> u64 {
        self.flags.seed.unwrap_or(0)
    }

    /// A replay against the rules, with its report in `lang`.
    pub fn replay(&self, exact: bool, lang: Lang) -> Replay<'_> {
        Replay { exact, ..Replay::against_the_rules(self.languages, &self.settings, lang) }
    }
}
