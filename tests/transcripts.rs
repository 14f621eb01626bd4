//! Replays each file in `tests/transcripts/`, and the examples in the manual, as one named test.

use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use libtest_mimic::{Arguments, Trial};

const MANUAL: [&str; 6] = [
    "README.md",
    "README.pt-BR.md",
    "docs/playing.md",
    "docs/analysis.md",
    "docs/tracks.md",
    "docs/transcripts.md",
];

fn main() -> std::io::Result<std::process::ExitCode> {
    let mut paths: Vec<PathBuf> = MANUAL.map(PathBuf::from).into();
    for entry in std::fs::read_dir("tests/transcripts")? {
        paths.push(entry?.path());
    }
    let replay = |path: PathBuf| {
        Trial::test(path.display().to_string(), move || {
            cargo_bin_cmd!().arg("replay").arg(path).assert().try_success()?;
            Ok(())
        })
    };
    let tests = paths.into_iter().map(replay).collect();
    Ok(libtest_mimic::run(&Arguments::from_args(), tests).exit_code())
}
