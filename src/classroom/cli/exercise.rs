//! What a program is marked on, and how: an exercise's file, overridden by the flags.

use std::path::Path;

use super::args::{self, WhichGame};
use super::guard::OutputGuard;
use crate::classroom::check::{Exam, Grading, Scheme, Subject};
use crate::classroom::handout::exercise_file::ExerciseFile;
use crate::classroom::messages::exercise_file as words;
use crate::cli::error::CliError;
use crate::cli::options::Options;
use crate::files::{self, FileError};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message, Named};
use crate::shell::track_file;

pub struct Exercise {
    pub exam: Exam,
    pub grading: Grading,
    pub scheme: Scheme,
    /// The language of the students' reports, if the file names one.
    pub lang: Option<Lang>,
}

impl Exercise {
    /// Names the game, its edition or track, and the weights, for an exercise that has no file.
    pub fn description(&self, options: &Options, lang: Lang) -> String {
        let game = match self.exam.subject {
            Subject::Trap(None) => words::trap_game_in_either_edition().text(lang),
            Subject::Trap(Some(edition)) => words::trap_game_in(edition.name_in(lang)).text(lang),
            Subject::Race(_) => {
                let track = options.flags.track.as_deref().unwrap_or(Path::new("classic"));
                words::race_on(files::name(track)).text(lang)
            }
        };
        let weights = match self.grading.weights_as_typed() {
            Some(named) => words::weights(named).text(lang),
            None => words::equal_weights().text(lang),
        };
        words::marked_by(game, weights, self.scheme.scale).text(lang)
    }
}

/// The flags that define an exercise.
#[derive(Clone, Copy)]
pub struct Flags<'a> {
    pub options: &'a Options<'a>,
    pub game: &'a args::Game,
    pub grading: &'a args::Grading,
    pub exact: bool,
}

impl Flags<'_> {
    /// The exercise of the file at `path`, if there is one, and else of the flags alone.
    pub fn exercise(
        self,
        path: Option<&Path>,
        guard: &mut OutputGuard,
    ) -> Result<Exercise, CliError> {
        let Some(path) = path else {
            return self.graded(self.exam(self.options.subject(self.game)), &Grading::default());
        };
        let mut file = ExerciseFile::read(path)?;
        file.track.iter().for_each(|track| guard.reads(track));
        guard.reads(path);

        let exam = self.exam(self.subject_with(&file)?);
        if exam.subject.is_race() != file.is_race {
            // The flags name the other game, whose rules the file does not weigh.
            file.grading = Grading::default();
        }
        Scheme::new(&exam.rules, &file.grading).map_err(|error| FileError::new(path, error))?;
        Ok(Exercise { lang: file.lang, ..self.graded(exam, &file.grading)? })
    }

    /// The exercise of a handout. A statement describes one edition, so no other is accepted.
    pub fn exercise_to_hand_out(self) -> Result<Exercise, CliError> {
        let subject = match self.options.subject(self.game) {
            Subject::Trap(None) => Subject::Trap(Some(Edition::Original)),
            named => named,
        };
        self.graded(self.exam(subject), &Grading::default())
    }

    fn exam(self, subject: Subject) -> Exam {
        Exam::new(subject, self.options.fixed_seed(), self.exact)
    }

    /// The exercise of `exam`, with the weights and the scale of the flags, or else the `defaults`.
    fn graded(self, exam: Exam, defaults: &Grading) -> Result<Exercise, CliError> {
        let named = Grading { weights: self.grading.weights.clone(), scale: self.grading.scale };
        let grading = named.or(defaults);
        let scheme = Scheme::new(&exam.rules, &grading)
            .map_err(|error| FileError::new(Path::new("--weights"), error))?;
        Ok(Exercise { exam, grading, scheme, lang: None })
    }

    fn subject_with(self, file: &ExerciseFile) -> Result<Subject, FileError> {
        let Self { options, game, .. } = self;
        let is_race =
            if options.names_a_game(game) { options.subject(game).is_race() } else { file.is_race };
        Ok(match &file.track {
            _ if !is_race => Subject::Trap(options.flags.edition.or(file.edition)),
            Some(track) if options.flags.track.is_none() => Subject::Race(track_file::open(track)?),
            _ => Subject::Race(options.settings.track.clone()),
        })
    }
}

impl Options<'_> {
    pub fn exam(&self, game: &args::Game, exact: bool) -> Exam {
        Exam::new(self.subject(game), self.fixed_seed(), exact)
    }

    pub fn names_a_game(&self, game: &args::Game) -> bool {
        game.which.is_some() || self.flags.track.is_some() || self.flags.edition.is_some()
    }

    pub fn subject(&self, game: &args::Game) -> Subject {
        let usual = if self.flags.track.is_some() { WhichGame::Race } else { WhichGame::Trap };
        match game.which.unwrap_or(usual) {
            WhichGame::Race => Subject::Race(self.settings.track.clone()),
            WhichGame::Trap => Subject::Trap(self.flags.edition),
        }
    }
}
