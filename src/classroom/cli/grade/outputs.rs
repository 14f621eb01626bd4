//! What `grade` writes: the marks, the sources, the feedback, the worksheet and the sheet.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use super::feedback::Feedback;
use crate::classroom::cli::args::Grade;
use crate::classroom::cli::guard::{Destination, OutputGuard, would_lie_within};
use crate::classroom::cli::output::Output;
use crate::classroom::grade::MarksFile;
use crate::classroom::grade::sheet::moodle::{Filled, saving};
use crate::classroom::grade::sheet::{self, Closing, Sheet};
use crate::classroom::messages::cli as refusals;
use crate::classroom::messages::sheets as words;
use crate::cli::error::{CliError, warn};
use crate::files::{self, FileError};
use crate::messages::Lang;

/// The places that the guard has allowed.
pub struct Outputs<'a> {
    args: &'a Grade,
    output: Output,
    feedback: Option<Feedback>,
    sources: Option<Destination>,
    /// Every student was marked, and no Ctrl-C came between.
    is_whole_class: bool,
}

/// What a run has come to.
pub struct Results<'a> {
    pub sheet: &'a Sheet<'a>,
    pub filled: Option<&'a Filled>,
    /// The language of the feedback.
    pub students_lang: Lang,
    pub is_confined: bool,
}

impl Grade {
    pub fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.output.path, &self.out, &self.marks, &self.sources].into_iter().flatten()
    }
}

impl<'a> Outputs<'a> {
    pub fn new(args: &'a Grade, guard: &OutputGuard) -> Result<Self, FileError> {
        for (place, output) in args.outputs().enumerate() {
            let is_the_same = |other| path::absolute(other).ok() == path::absolute(output).ok();
            if args.outputs().take(place).any(is_the_same) {
                return Err(FileError::new(output, refusals::same_destination()));
            }
        }
        if let Some(sources) = args.sources.iter().find(|it| would_lie_within(it, &args.class)) {
            return Err(FileError::new(sources, refusals::in_the_class()));
        }
        let feedback = args.out.as_deref().map(|path| Feedback::new(path, guard)).transpose()?;
        let sources = args.sources.as_deref().map(|path| guard.allow_folder(path)).transpose()?;
        args.marks.iter().try_for_each(|path| guard.allow_marks(path))?;
        let output = Output::new(&args.output, guard)?;
        Ok(Self { args, output, feedback, sources, is_whole_class: true })
    }

    /// Keeps the rows of an interrupted run from passing for the whole class.
    pub fn take_only_a_part(&mut self) {
        self.is_whole_class = false;
        if let Output::File(file) = &mut self.output {
            // A worksheet under its final name would be uploaded as if it were whole.
            let is_worksheet = self.args.worksheet.is_some();
            *file = if is_worksheet { file.for_a_part() } else { file.without_replacing() };
            warn(words::rows_so_far(files::name(file.path())));
        }
    }

    /// Tells whether all was written. Each output is tried even if another fails, since the marks
    /// took long to make.
    pub fn write(&self, results: &Results) -> Result<bool, CliError> {
        let Results { sheet, filled, students_lang, is_confined } = *results;
        let mut errors = Vec::new();
        if let Some(path) = &self.args.marks {
            errors.extend(MarksFile::add_rows(path, sheet).err());
        }
        if let Some(folder) = self.sources.as_ref().filter(|_| self.is_whole_class) {
            let written = sheet.rows.iter().map(|row| sheet::sources::write(folder.path(), row));
            errors.extend(written.filter_map(Result::err));
        }
        let zip = self.feedback.as_ref().and_then(|feedback| {
            let sheet = Sheet { lang: students_lang, ..*sheet };
            let flags = self.args.program.as_arguments();
            feedback.write(&sheet, filled, &flags, self.is_whole_class, &mut errors)
        });
        // With a worksheet, `-o` names the filled worksheet, and the sheet is printed.
        let mut worksheet = None;
        let mut output = &self.output;
        if let Some(filled) = filled
            && let Output::File(file) = &self.output
        {
            match save(filled, file.path()) {
                Ok(path) => worksheet = Some(path),
                Err(error) => errors.push(error),
            }
            output = &Output::Stdout;
        }

        let closing = Closing {
            sheet,
            marks_file: self.args.marks.as_deref(),
            filled,
            worksheet_to_upload: worksheet.as_deref().filter(|_| self.is_whole_class),
            zip_to_upload: zip.as_deref(),
            is_confined,
        };
        let printed = self.write_sheet(sheet, &closing.text(), output);
        errors.iter().for_each(warn);
        printed.map(|()| errors.is_empty())
    }

    /// The `closing` text ends a table. If no table is printed, it goes to the standard error.
    fn write_sheet(&self, sheet: &Sheet, closing: &str, output: &Output) -> Result<(), CliError> {
        let is_table = !self.args.json && !self.args.csv;
        let text = if is_table {
            sheet::table(sheet) + closing
        } else if self.args.json {
            sheet::json(sheet)
        } else {
            sheet::csv(sheet)
        };
        output.write(&text)?;
        if !is_table || matches!(output, Output::File(_)) {
            io::stderr().write_all(closing.as_bytes()).ok();
        }
        Ok(())
    }
}

/// Tells where the worksheet was saved.
fn save(filled: &Filled, wanted: &Path) -> Result<PathBuf, FileError> {
    let path = saving::save(wanted, &filled.text)?;
    if path != wanted {
        warn(words::worksheet_beside(files::name(wanted), files::name(&path)));
    }
    Ok(path)
}
