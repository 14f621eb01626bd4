//! A zero needs proof. These are the signs that a failure may be this machine's, and not the
//! student's.
//!
//! No list of signs is complete, and each sign may also be part of a real mistake. So they are
//! applied only to a program that answered no command, and every zero is put up for review.

use std::path::Path;
use std::time::Duration;

use super::Build;
use super::tool::{BuildError, excerpt};
use crate::grade::SubmissionError;
use crate::grade::language::Language;
use crate::grade::workspace::Workspace;
use crate::process::{RunError, Solver};

/// How tools and programs say that a header, module, library or file is not there. Its author may
/// have it, or may have a system that does not mind letter case.
const MISSING: &[&str] = &[
    // C and C++, and the functions that only Windows has.
    "No such file or directory",
    "file not found",
    "cannot find -l",
    "scanf_s",
    "strcpy_s",
    "strtok_s",
    "stricmp",
    "strlwr",
    "strupr",
    "itoa",
    // Java and Kotlin.
    "does not exist",
    "NoClassDefFoundError",
    "UnsupportedClassVersionError",
    "FileNotFoundException",
    "NoSuchFileException",
    "HeadlessException",
    "\nimport kotlinx.",
    "\nimport org.",
    "\nimport com.",
    // Python.
    "ModuleNotFoundError",
    "ImportError",
    "FileNotFoundError",
    // JavaScript and TypeScript.
    "Cannot find module",
    "Cannot find package",
    "Could not resolve",
    "ENOENT",
];

/// What a newer version of a language has. Tools quote the line that they do not understand, so its
/// `signs` are looked for in what they print. The `sample` then tells whether this machine has it.
struct Novelty {
    language: Language,
    version: &'static str,
    signs: &'static [&'static str],
    sample: &'static str,
}

const NOVELTIES: &[Novelty] = &[
    Novelty {
        language: Language::C,
        version: "C23",
        signs: &["bool", "true", "false", "nullptr"],
        sample: "int main() { bool no = false; return no; }",
    },
    Novelty {
        language: Language::Cpp,
        version: "C++23",
        signs: &["std::print", "std::format", "ranges::"],
        sample: "#include <print>\nint main() { std::println(\"\"); }",
    },
    Novelty {
        language: Language::Java,
        version: "Java 21",
        signs: &[
            "preview feature",
            "getFirst()",
            "getLast()",
            "removeFirst()",
            "removeLast()",
            "addFirst(",
            "addLast(",
            "reversed()",
            "Math.clamp",
        ],
        sample: "class Sample { public static void main(String[] a) { java.util.List.of(1).getFirst(); } }",
    },
    Novelty {
        language: Language::Java,
        version: "Java 25",
        signs: &[
            "preview feature",
            "void main(",
            "IO.print",
            "IO.read",
            "import module",
            "Main method",
        ],
        sample: "void main() { IO.println(); }",
    },
    Novelty {
        language: Language::Python,
        version: "Python 3.12",
        signs: &["SyntaxError: f-string", "    type ", "    match ", "[T]", "[T:"],
        sample: "type Sample = int",
    },
];

pub fn lacks_a_part(output: &str) -> bool {
    MISSING.iter().any(|sign| output.contains(sign))
}

/// Why `output`, from a tool or a program that failed, may not be the student's fault. `said` is
/// the part of it to show.
pub fn doubt(
    language: Option<Language>,
    output: &str,
    said: &[String],
    like: &Workspace,
) -> Result<Option<SubmissionError>, SubmissionError> {
    if lacks_a_part(output) {
        return Ok(Some(SubmissionError::MissingPart(said.into())));
    }
    // The `main` of every Java version is no sign of the one that needs no `static`.
    let output = output.replace("static void main(", "");
    for novelty in NOVELTIES.iter().filter(|novelty| Some(novelty.language) == language) {
        let has_sign = novelty.signs.iter().any(|sign| output.contains(sign));
        if has_sign && try_sample(novelty.language, novelty.sample, like)?.is_some() {
            return Ok(Some(SubmissionError::NewerVersion {
                version: novelty.version,
                said: said.into(),
            }));
        }
    }
    Ok(None)
}

/// What is wrong if this machine fails even on a program that does nothing.
pub fn about_the_tools(
    language: Language,
    like: &Workspace,
) -> Result<Option<SubmissionError>, SubmissionError> {
    let sample = match language {
        Language::C => "#include <stdio.h>\nint main(void) { return 0; }",
        Language::Cpp => "#include <iostream>\nint main() { return 0; }",
        Language::Java => "class Sample { public static void main(String[] args) {} }",
        Language::Kotlin => "fun main() {}",
        Language::Python => "print(f'')",
        Language::JavaScript => "let sample = 0;",
        Language::TypeScript => "let sample: number = 0;",
    };
    let Some(said) = try_sample(language, sample, like)? else { return Ok(None) };
    let is_confined = like.sandbox.is_some();
    Ok(Some(SubmissionError::BrokenTool { name: language.name(), said, is_confined }))
}

/// Builds and runs a program of our own, under the limits of a workspace `like` this one. If that
/// fails, it gives what was said.
fn try_sample(
    language: Language,
    text: &str,
    like: &Workspace,
) -> Result<Option<Vec<String>>, SubmissionError> {
    let workspace = Workspace::new(like.sandbox.as_ref())?;
    let entry = &Path::new("Sample").with_extension(language.extensions()[0]);
    workspace.put(entry, text)?;
    let executables =
        match (Build { workspace: &workspace, language, entry, code: &[entry] }).run_tools() {
            Ok(executables) => executables,
            Err(BuildError::Refused(output)) => return Ok(Some(excerpt(&output))),
            Err(BuildError::Other(error)) => return Err(error),
        };
    let solver = Solver::new(executables[0].ways[0].clone(), Duration::from_secs(60));
    match solver.run(&["end"], 0) {
        Ok(_) => Ok(None),
        Err(RunError::NeverStarted(_, said)) => Ok(Some(said)),
        Err(error) => Err(error.into()),
    }
}
