//! `check` on a Java solver, with its build.

use std::fs;
use std::io;

use crate::bounds::Bounds;
use crate::measure::{TABULEIRO, before, in_turns};

const JAVA: &str = include_str!("../../tests/programs/Shell.java");

pub fn run(bounds: &mut Bounds) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("Shell.java").display().to_string();
    let release = before();
    let with_mistakes = JAVA
        .replace("game is over", "acabou")
        .replace("die % 2 == 1", "false")
        .replace("% places.length", "% 2");
    for (name, code, most) in [("right", JAVA, 1.1), ("with three mistakes", &with_mistakes, 0.6)] {
        fs::write(&file, code)?;
        let mut commands = vec![vec![TABULEIRO, "check", &file]];
        commands.extend(release.iter().map(|release| vec![release, "check", &file]));
        let usages = in_turns(&commands)?;
        println!("check Shell.java, {name}: {:.1} s", usages[0].seconds);
        if let Some(release) = usages.get(1) {
            bounds.at_most(
                &format!("{name}, time over the release's"),
                usages[0].seconds / release.seconds,
                most,
            );
        }
    }
    Ok(())
}
