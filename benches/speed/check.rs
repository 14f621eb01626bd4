//! `check` on solvers in source, with their build, and on one that hangs.

use std::fs;
use std::io;

use tempfile::TempDir;

use crate::bounds::Bounds;
use crate::measure::{TABULEIRO, before, in_turns, once};

const JAVA: &str = include_str!("../../tests/classroom/programs/Shell.java");
const PYTHON: &str = include_str!("../../tests/classroom/programs/solver.py");
const STATEMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts/statement.txt");

const TIMEOUT: f64 = 4.0;

/// It holds its output back, so nothing shows where it hangs.
const HANGS: &str = "import sys
for line in sys.stdin:
    print('$' + line.strip())
    while line.startswith('roll'): pass
    if line.startswith('end'): break";

pub fn run(bounds: &mut Bounds) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let with_mistakes = JAVA
        .replace("game is over", "acabou")
        .replace("die % 2 == 1", "false")
        .replace("% places.length", "% 2");

    let java = write(&folder, "java/Shell.java", JAVA)?;
    let peer = in_turns(&[vec![TABULEIRO, "replay", STATEMENT, "--solver", &java]])?;
    println!(
        "the peer, which builds Shell.java and replays the statement: {:.2} s",
        peer[0].seconds
    );
    time("a right solver in Java", &[&java], Some(1.1), bounds)?;
    time(
        "three mistakes in Java",
        &[&write(&folder, "wrong/Shell.java", &with_mistakes)?],
        None,
        bounds,
    )?;
    time(
        "a right solver in Python",
        &[&write(&folder, "python/solver.py", PYTHON)?],
        Some(1.1),
        bounds,
    )?;
    // The program itself is a right solver of a race, and as quick as any can be.
    time("a right race, built already", &["--game", "race", "--", TABULEIRO], Some(1.1), bounds)?;

    let hangs = write(&folder, "hangs/solver.py", HANGS)?;
    let timeout = TIMEOUT.to_string();
    for game in ["trap", "race"] {
        let command = [TABULEIRO, "check", &hangs, "--game", game, "--timeout", &timeout];
        let what = format!("{game}, timeouts until the verdict on a program that hangs");
        bounds.at_most(&what, once(&command)?.seconds / TIMEOUT, 1.5);
    }
    Ok(())
}

/// Gives the path of the file.
fn write(folder: &TempDir, name: &str, code: &str) -> io::Result<String> {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().expect("it is in the folder"))?;
    fs::write(&path, code)?;
    Ok(path.display().to_string())
}

/// `most` is the bound on its time over the release's.
fn time(name: &str, arguments: &[&str], most: Option<f64>, bounds: &mut Bounds) -> io::Result<()> {
    let release = before();
    let programs = [TABULEIRO].into_iter().chain(release.as_deref());
    let commands: Vec<Vec<&str>> =
        programs.map(|it| [&[it, "check"], arguments].concat()).collect();
    let usages = in_turns(&commands)?;
    println!("check, {name}: {:.2} s", usages[0].seconds);
    match (usages.get(1), most) {
        (Some(release), Some(most)) => {
            bounds.at_most("time over the release's", usages[0].seconds / release.seconds, most);
        }
        (Some(release), None) => println!("  the release: {:.2} s", release.seconds),
        (None, _) => {}
    }
    Ok(())
}
