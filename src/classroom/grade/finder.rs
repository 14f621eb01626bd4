//! From a file, a folder or a student's download to the one program that is marked.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::choice::Chosen;
use super::contents::{Contents, folder_of, project_of};
use super::download::unpack_nested;
use super::language::{Language, other_language};
use super::scratch::Scratch;
use super::search::{Attempt, Ran, Search};
use super::sources::{Source, sources};
use super::task::Task;
use super::workspace::{COPY_AROUND_MIB, COPY_MIB, SOURCE_MIB, Workspace};
use super::{Custom, SubmissionError};
use crate::classroom::check::report::Note;
use crate::classroom::sandbox::Sandbox;
use crate::files::{self, FileError};

#[derive(Clone)]
pub struct Finder<'a> {
    pub task: Task<'a>,
    pub timeout: Duration,
    /// Parts of paths, which settle a tie between programs that play.
    pub picks: &'a [String],
    /// Such a part that is meant for this submission alone.
    pub own_pick: Option<&'a str>,
    pub custom: Option<Custom>,
    pub sandbox: Option<Sandbox>,
}

/// The program that is marked, or why there is none. It can be run for as long as this lives.
pub struct Found {
    /// The file that starts the program.
    pub entry: Option<PathBuf>,
    /// The submission has other files that may start a program.
    pub is_one_of_several: bool,
    pub outcome: Result<Ran, SubmissionError>,
    /// The other programs that are about this exercise, and do not play.
    pub others: Vec<Attempt>,
    /// See [`Chosen::better`].
    pub better: Option<String>,
    _workspace: Option<Workspace>,
}

impl From<SubmissionError> for Found {
    fn from(error: SubmissionError) -> Self {
        Self::without_entry(Err(error), None)
    }
}

impl Found {
    fn without_entry(outcome: Result<Ran, SubmissionError>, workspace: Option<Workspace>) -> Self {
        Self {
            entry: None,
            is_one_of_several: false,
            outcome,
            others: Vec::new(),
            better: None,
            _workspace: workspace,
        }
    }

    fn new(Chosen { attempt, better }: Chosen, workspace: Workspace) -> Self {
        Self {
            entry: Some(attempt.entry),
            better,
            ..Self::without_entry(attempt.outcome, Some(workspace))
        }
    }
}

/// The folder whose files are read when the program at `path` is built.
pub fn sources_around(path: &Path) -> PathBuf {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    if path.is_dir() {
        return path;
    }
    project_of(&path, &files::read_regular(&path, SOURCE_MIB).unwrap_or_default()).into()
}

impl Finder<'_> {
    /// The program that a file starts, or the one solver in a folder.
    pub fn find_at(&self, path: &Path) -> Found {
        self.try_path(path).unwrap_or_else(Found::from)
    }

    pub fn find_in(&self, contents: Result<Contents, SubmissionError>) -> Found {
        contents.and_then(|contents| self.try_contents(contents)).unwrap_or_else(Found::from)
    }

    fn try_path(&self, path: &Path) -> Result<Found, SubmissionError> {
        let place = &path.canonicalize().map_err(FileError::of(path))?;
        if place.is_dir() {
            return self.try_contents(Contents::of_folder(place)?);
        }
        files::require_regular(place)?;
        if let Some(custom) = &self.custom {
            return self.try_custom(custom, &Contents::around(place, folder_of(place))?);
        }
        if Language::of(place).is_none() {
            return Err(match other_language(place) {
                Some(language) => SubmissionError::OtherLanguage { path: path.into(), language },
                None => SubmissionError::NotSourceCode,
            });
        }

        let root = project_of(place, &files::read_regular(path, SOURCE_MIB)?);
        let mut contents = Contents::around(place, root)?;
        let workspace = Workspace::new(self.sandbox.as_ref())?;
        workspace.fill(&mut contents, COPY_AROUND_MIB);
        let entry = place.strip_prefix(root).unwrap_or(place);
        if contents.files.iter().all(|file| file.path != entry) {
            return Err(SubmissionError::OverMib(COPY_AROUND_MIB));
        }
        let sources = sources(&contents, &workspace, None);
        let entry =
            Source { path: entry.into(), size: 0, is_entry: true, mentions_the_exercise: true };
        let attempts = self.search(&workspace, &sources).try_entry(&entry)?;
        Ok(Found::new(self.choose(attempts)?, workspace))
    }

    fn try_contents(&self, mut contents: Contents) -> Result<Found, SubmissionError> {
        let unpacked = Scratch::new()?;
        unpack_nested(&mut contents, &unpacked)?;
        if let Some(custom) = &self.custom {
            if contents.files.is_empty() {
                return Err(contents
                    .obstacles
                    .pop()
                    .unwrap_or(SubmissionError::NoSource(Vec::new())));
            }
            return self.try_custom(custom, &contents);
        }

        let workspace = Workspace::new(self.sandbox.as_ref())?;
        workspace.fill(&mut contents, COPY_MIB);
        let sources = sources(&contents, &workspace, Some(self.task));
        let attempts = self.search(&workspace, &sources).run()?;
        // The solver may be in the part that we could not read, so nothing else earns a zero.
        if !attempts.iter().any(Attempt::plays) {
            if let Some(obstacle) = contents.obstacles.drain(..).next() {
                return Err(obstacle);
            }
            if let Some(error) = self.in_another_language(&contents, &workspace, &sources) {
                return Err(error);
            }
        }
        let not_this_game = not_this_game(&attempts);
        let mut attempts = self.for_this_exercise(attempts)?;
        if attempts.is_empty() {
            return Err(not_this_game.unwrap_or_else(|| self.why_none(&contents, &sources)));
        }
        let has_player = attempts.iter().any(Attempt::plays);
        let mut others: Vec<Attempt> =
            attempts.extract_if(.., |attempt| has_player && !attempt.plays()).collect();
        others.retain(|attempt| !attempt.is_a_guess);
        let is_one_of_several = sources.iter().filter(|source| source.is_entry).count() > 1;
        Ok(Found { is_one_of_several, others, ..Found::new(self.choose(attempts)?, workspace) })
    }

    fn try_custom(&self, custom: &Custom, contents: &Contents) -> Result<Found, SubmissionError> {
        let workspace = Workspace::new(self.sandbox.as_ref())?;
        workspace.fill_as_it_is(contents, custom.build.is_some())?;
        let outcome = self.search(&workspace, &[]).try_ways(&custom.build(&workspace)?, None);
        Ok(Found::without_entry(outcome, Some(workspace)))
    }

    fn search<'a>(&'a self, workspace: &'a Workspace, sources: &'a [Source]) -> Search<'a> {
        Search { task: self.task, timeout: self.timeout, workspace, sources }
    }

    /// The `attempts` that may be marked. No other exercise is marked in the place of this one.
    fn for_this_exercise(
        &self,
        mut attempts: Vec<Attempt>,
    ) -> Result<Vec<Attempt>, SubmissionError> {
        if matches!(self.task, Task::Rules { .. }) || attempts.iter().any(Attempt::plays) {
            attempts.retain(|attempt| !attempt.is_a_guess || attempt.plays());
            return Ok(attempts);
        }
        // The commands of the teacher's cases may be those of other exercises too, or only numbers.
        // So a program that passes no case is known to be for this one only if it is alone.
        if attempts.iter().filter(|attempt| !attempt.is_idle()).count() > 1 {
            attempts.retain(|attempt| !attempt.is_a_guess && attempt.outcome.is_err());
            if attempts.is_empty() {
                return Err(SubmissionError::NoCasePassed);
            }
        }
        Ok(attempts)
    }

    /// A file in a language that we do not take, if it has the words of the exercise or is all
    /// there is.
    fn in_another_language(
        &self,
        contents: &Contents,
        workspace: &Workspace,
        sources: &[Source],
    ) -> Option<SubmissionError> {
        contents.files.iter().find_map(|file| {
            let language = other_language(&file.path)?;
            let may_be_solver =
                sources.is_empty() || self.task.mentions_the_exercise(&workspace.text(&file.path));
            if may_be_solver {
                Some(SubmissionError::OtherLanguage { path: file.path.clone(), language })
            } else {
                None
            }
        })
    }

    /// Why there was nothing to try.
    fn why_none(&self, contents: &Contents, sources: &[Source]) -> SubmissionError {
        if contents.files.iter().any(|file| file.path.ends_with("onlinetext.html"))
            && sources.is_empty()
        {
            SubmissionError::OnlineText
        } else if sources.is_empty() {
            SubmissionError::NoSource(
                contents.files.iter().take(5).map(|file| file.path.clone()).collect(),
            )
        } else if sources.iter().any(|source| source.mentions_the_exercise)
            && !sources.iter().any(|source| source.is_entry)
        {
            SubmissionError::NoMain
        } else {
            SubmissionError::NoSolver(self.task.words())
        }
    }
}

/// A program among `attempts` that plays the other game or, if it is the only one, shows a menu.
fn not_this_game(attempts: &[Attempt]) -> Option<SubmissionError> {
    let programs: Vec<&Attempt> = attempts.iter().filter(|attempt| !attempt.is_idle()).collect();
    let is_the_only_one = programs.len() == 1;
    for program in programs {
        if let Ok(ran) = &program.outcome
            && let Some(note) = ran.marks.what_it_does_instead()
            && (is_the_only_one || matches!(note, Note::OtherGame(_)))
        {
            return Some(SubmissionError::NotThisGame(program.entry.clone(), note.clone()));
        }
    }
    None
}
