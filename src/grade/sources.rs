//! Finds the programs among the files of a submission.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::SubmissionError;
use super::code::{self, Outline};
use super::languages::{LANGUAGES, Language, Linking};
use crate::files::{self, FileError};
use crate::text::composed;

/// A source file may have this size, and those of a submission together that.
const FILE_MIB: u64 = 1;
const TOTAL_MIB: u64 = 16;
const MOST_FILES: usize = 20_000;

/// Folders of other people's code, or of what was built or set aside.
const NOT_THE_STUDENTS: [&str; 7] =
    ["node_modules", "__MACOSX", "__pycache__", "venv", "target", "dist", "site-packages"];

/// Enough for a solver four folders down that has packages of its own.
pub const DEPTH: usize = 16;

/// Each file of a submission: its path within it, and where it really is.
pub type Files = Vec<(PathBuf, PathBuf)>;

pub struct Source {
    /// Within the submission.
    pub path: PathBuf,
    pub text: String,
    pub package: Vec<String>,
    pub outline: Outline,
}

/// A program: the file that starts it, and then all that it needs.
#[derive(Clone)]
pub struct Candidate<'a> {
    pub language: &'static Language,
    pub files: Vec<&'a Source>,
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// The regular files under `root` that are the student's own work, down to `depth`.
pub fn listed(root: &Path, depth: usize) -> Result<Files, SubmissionError> {
    let is_own = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(name.starts_with('.')
                || name.ends_with(".ceg")
                || NOT_THE_STUDENTS.contains(&&*name))
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(root)
        .max_depth(depth)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_own)
    {
        let entry = entry.map_err(|error| FileError::of(root)(error.into()))?;
        if entry.file_type().is_file() {
            let place = entry.into_path();
            files.push((place.strip_prefix(root).unwrap_or(&place).to_owned(), place));
        }
        if files.len() > MOST_FILES {
            return Err(SubmissionError::OverFiles(MOST_FILES));
        }
    }
    Ok(files)
}

/// Reads the source files among `files`.
pub fn read(
    files: impl IntoIterator<Item = (PathBuf, PathBuf)>,
) -> Result<Vec<Source>, SubmissionError> {
    let (mut sources, mut size) = (Vec::new(), 0);
    for (path, place) in files {
        let is_header = LANGUAGES.iter().any(|language| language.has_header(&path));
        let is_small = place.metadata().map_err(FileError::of(&place))?.len() <= FILE_MIB << 20;
        if is_small && (is_source(&path) || is_header || path.ends_with("package.json")) {
            let text = files::read_regular(&place, FILE_MIB)?;
            size += text.len() as u64;
            let tokens = code::tokens(&text);
            sources.push(Source {
                path,
                package: code::package(&tokens),
                outline: code::outline(&tokens),
                text,
            });
        }
        if size > TOTAL_MIB << 20 {
            return Err(SubmissionError::OverMib(TOTAL_MIB));
        }
    }
    Ok(sources)
}

/// The one program that plays the game. `picks` are parts of paths, which settle a doubt.
pub fn solver<'a>(
    sources: &'a [Source],
    is_race: bool,
    picks: &[String],
) -> Result<Candidate<'a>, SubmissionError> {
    let plays = |files: &[&Source]| {
        let mentions = |word| files.iter().any(|source| source.text.to_lowercase().contains(word));
        mentions("roll")
            && if is_race { mentions("init") && mentions("rodada") } else { mentions("addtrap") }
    };
    let programs: Vec<Candidate> = sources
        .iter()
        .filter(|it| !it.is_test() && !it.is_built(sources))
        .filter_map(|it| it.program(sources))
        .collect();
    let is_imported = |program: &Candidate| {
        let entry = program.files[0];
        let imports = |a: &Candidate, b: &Source| a.files[1..].iter().any(|it| it.path == b.path);
        programs.iter().any(|other| imports(other, entry) && !imports(program, other.files[0]))
    };
    let starts = |program: &Candidate| match program.language.linking {
        Linking::Imports => !is_imported(program),
        Linking::Includes | Linking::Packages => program.files[0].outline.main.is_some(),
    };
    let lacks_main = programs.iter().any(|program| plays(&program.files));
    let mut programs: Vec<Candidate> =
        programs.iter().filter(|it| starts(it) && plays(&it.files)).cloned().collect();

    let mut seen = BTreeSet::new();
    programs.retain(|program| {
        seen.insert(BTreeSet::from_iter(program.files.iter().map(|it| it.text.replace('\r', ""))))
    });
    for pick in picks.iter().map(|pick| composed(pick).replace('\\', "/")) {
        let is_picked = |program: &Candidate| {
            program.files[0].path.to_string_lossy().replace('\\', "/").contains(&pick)
        };
        if programs.iter().any(is_picked) {
            programs.retain(is_picked);
        }
    }
    match programs.len() {
        0 if lacks_main => Err(SubmissionError::NoMain),
        0 => Err(SubmissionError::NoSolver { is_race }),
        1 => Ok(programs.remove(0)),
        _ => Err(SubmissionError::Ambiguous(
            programs.iter().map(|program| program.files[0].path.clone()).collect(),
        )),
    }
}

impl Source {
    /// The program that this file would start, with every file that it leads to.
    pub fn program<'a>(&'a self, sources: &'a [Source]) -> Option<Candidate<'a>> {
        let language = Language::of(&self.path)?;
        let by_name = self.neighbours(language, sources);
        let (mut files, mut next) = (vec![self], 0);
        while let Some(&source) = files.get(next) {
            let names: BTreeSet<&str> = match language.linking {
                Linking::Packages => code::tokens(&source.text).into_iter().collect(),
                Linking::Includes | Linking::Imports => code::imported(&source.text).collect(),
            };
            for (name, found) in names.into_iter().filter_map(|name| by_name.get_key_value(name)) {
                let is_declared = language.linking == Linking::Packages
                    && files.iter().any(|it| it.outline.declared.contains(name));
                // Of files of one name and extension, the nearest is meant.
                let nearness = |it: &Source| {
                    (
                        it.path.iter().zip(&source.path).take_while(|(a, b)| a == b).count(),
                        std::cmp::Reverse(it.path.iter().count()),
                    )
                };
                let is_nearest = |it: &&&Source| {
                    found.iter().all(|other| {
                        other.path.extension() != it.path.extension()
                            || nearness(other) <= nearness(it)
                    })
                };
                let new: Vec<&Source> = found
                    .iter()
                    .filter(is_nearest)
                    .filter(|it| !is_declared && files.iter().all(|known| known.path != it.path))
                    .copied()
                    .collect();
                files.extend(new);
            }
            next += 1;
        }
        // A header's functions may be in files of other names.
        if language.linking == Linking::Includes && files.len() > 1 {
            let beside = || {
                sources.iter().filter(|it| {
                    it.path.parent() == self.path.parent() && language.has_source(&it.path)
                })
            };
            if beside().filter(|it| it.outline.main.is_some()).count() == 1 {
                files.extend(
                    beside()
                        .filter(|it| files.iter().all(|known| known.path != it.path))
                        .collect::<Vec<_>>(),
                );
            }
        }
        Some(Candidate { language, files })
    }

    /// The files that a program from this one could use, under each name that would lead to them.
    fn neighbours<'a>(
        &self,
        language: &Language,
        sources: &'a [Source],
    ) -> BTreeMap<String, Vec<&'a Source>> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        let is_in_language =
            |it: &&Source| language.has_source(&it.path) || language.has_header(&it.path);
        for source in sources.iter().filter(is_in_language) {
            let names = match language.linking {
                Linking::Packages
                    if source.package_root(&source.path) == self.package_root(&self.path) =>
                {
                    source.outline.declared.clone()
                }
                Linking::Includes if source.outline.main.is_none() => vec![source.module()],
                Linking::Imports => vec![source.module()],
                Linking::Packages | Linking::Includes => continue,
            };
            names.into_iter().for_each(|name| by_name.entry(name).or_default().push(source));
        }
        by_name
    }

    /// The folder that its package starts from, if the file lies at `place`.
    pub fn package_root<'a>(&self, place: &'a Path) -> Option<&'a Path> {
        let is_in_place = place.parent()?.ends_with(PathBuf::from_iter(&self.package));
        place.ancestors().nth(1 + if is_in_place { self.package.len() } else { 0 })
    }

    /// The name that it is imported by.
    fn module(&self) -> String {
        let stem = self.path.file_stem().filter(|stem| *stem != "__init__" && *stem != "index");
        stem.or_else(|| self.path.parent()?.file_name())
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    fn is_test(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        stem.starts_with("test_")
            || ["_test", ".test", ".spec", "Test", ".d"].iter().any(|end| stem.ends_with(end))
    }

    /// Whether it is JavaScript that was made from TypeScript of the same name.
    fn is_built(&self, sources: &[Source]) -> bool {
        let is_origin = |other: &Source| {
            files::extension(&other.path) == "ts" && other.path.file_stem() == self.path.file_stem()
        };
        files::extension(&self.path).ends_with("js") && sources.iter().any(is_origin)
    }
}
