//! `grade` on a mixed class, beside a shell loop that builds each program and runs `check`.
//!
//! It needs gcc, g++, Java, Python and Node.js, and takes minutes, so each figure is from one run.

use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::TABULEIRO;

const C: &str = include_str!("../../tests/programs/solver.c");
const JAVA: &str = include_str!("../../tests/programs/Shell.java");
const PROGRAMS: [(&str, &str); 5] = [
    ("solver.c", C),
    ("solver.cpp", C),
    ("Shell.java", JAVA),
    ("solver.py", include_str!("../../tests/programs/solver.py")),
    ("solver.js", include_str!("../../tests/programs/solver.js")),
];

const LOOP: &str = r#"for file in class/*/*; do case $file in
    *.c) gcc $file -o solver && "$0" check -- ./solver ;;
    *.cpp) g++ $file -o solver && "$0" check -- ./solver ;;
    *.java) javac -d classes $file && "$0" check -- java -cp classes Shell ;;
    *.py) "$0" check -- python3 $file ;;
    *.js) "$0" check -- node $file ;;
esac; done; true"#;

pub fn run() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mistakes = JAVA.replace("places[seat] = size;", "").replace("game is over", "acabou");
    let mistakes = mistakes.replace("die % 2 == 1", "false").replace("% places.length", "% 2");
    for (name, code, exit) in [("right", JAVA, 0), ("with four mistakes", &mistakes, 1)] {
        fs::write(folder.path().join("Shell.java"), code)?;
        let (seconds, _) = timed(&[TABULEIRO, "check", "Shell.java"], folder.path(), exit)?;
        println!("check Shell.java, {name}: {seconds:.1} s");
    }
    println!(
        "{:9} {:>8} {:>8} {:>14} {:>6}",
        "students", "grade, s", "own MB", "shell loop, s", "ratio"
    );
    for students in [40, 400] {
        for student in 0..students {
            let (place, (name, code)) = (
                folder.path().join(format!("class/{student}")),
                PROGRAMS[student % PROGRAMS.len()],
            );
            // Every second student makes a mistake.
            let code = code.replace("game is over", ["game is over", "acabou"][student % 2]);
            fs::create_dir_all(&place).and_then(|()| fs::write(place.join(name), code))?;
        }
        let (grade, megabytes) = timed(&[TABULEIRO, "grade", "class"], folder.path(), 0)?;
        let (by_hand, _) = timed(&["sh", "-c", LOOP, TABULEIRO], folder.path(), 0)?;
        println!("{students:9} {grade:8.1} {megabytes:8.1} {by_hand:14.1} {:6.2}", grade / by_hand);
    }
    Ok(())
}

/// The seconds that `command` takes and, on Linux, its own peak memory without its children's.
fn timed(command: &[&str], folder: &Path, exit: i32) -> io::Result<(f64, f64)> {
    let (start, mut kib) = (Instant::now(), f64::NAN);
    let mut child = Command::new(command[0])
        .args(&command[1..])
        .current_dir(folder)
        .stdout(Stdio::null())
        .spawn()?;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status
            .split_once("VmHWM:")
            .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
        kib = peak.unwrap_or(kib);
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(child.wait()?.code(), Some(exit));
    Ok((start.elapsed().as_secs_f64(), kib * 1024.0 / 1e6))
}
