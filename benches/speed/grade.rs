//! `grade` on a mixed class, beside a shell loop that builds each program and runs `check`.
//!
//! It needs gcc, g++, Java, Python and Node.js, and takes minutes, so each figure is from one run.

use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::bounds::Bounds;
use crate::measure::{TABULEIRO, before, in_turns};

const C: &str = include_str!("../../tests/classroom/programs/solver.c");
const JAVA: &str = include_str!("../../tests/classroom/programs/Shell.java");
const PROGRAMS: [(&str, &str); 5] = [
    ("solver.c", C),
    ("solver.cpp", C),
    ("Shell.java", JAVA),
    ("solver.py", include_str!("../../tests/classroom/programs/solver.py")),
    ("solver.js", include_str!("../../tests/classroom/programs/solver.js")),
];

const LOOP: &str = r#"for file in class/*/*; do case $file in
    *.c) gcc $file -o solver && "$0" check -- ./solver ;;
    *.cpp) g++ $file -o solver && "$0" check -- ./solver ;;
    *.java) javac -d classes $file && "$0" check -- java -cp classes Shell ;;
    *.py) "$0" check -- python3 $file ;;
    *.js) "$0" check -- node $file ;;
esac; done; true"#;

pub fn run(bounds: &mut Bounds) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    write_class(folder, 40)?;
    let release = before();
    let mut commands =
        vec![vec![TABULEIRO, "grade", "class"], vec![TABULEIRO, "grade", "class", "--no-sandbox"]];
    commands.extend(release.as_deref().map(|release| vec![release, "grade", "class"]));
    let best = best_of_three(&commands, folder)?;
    let (forty, loose) = (&best[0], &best[1]);
    let by_hand = timed(&["sh", "-c", LOOP, TABULEIRO], folder)?;
    println!(
        "grade, 40 students: {:.1} s and {:.1} MB; the shell loop: {:.1} s",
        forty.seconds, forty.megabytes, by_hand.seconds
    );
    println!("grade, 40 students, not confined: {:.1} s", loose.seconds);
    bounds.at_most("40 students, time confined over not", forty.seconds / loose.seconds, 1.1);
    if let Some(earlier) = best.get(2) {
        println!("  the release: {:.1} s", earlier.seconds);
        bounds.at_most(
            "40 students, time over the release's",
            forty.seconds / earlier.seconds,
            1.1,
        );
    }

    write_class(folder, 400)?;
    let many = timed(&[TABULEIRO, "grade", "class"], folder)?;
    println!("grade, 400 students: {:.1} s", many.seconds);
    // Ten times as long is the aim. The rest allows for the noise of a single run.
    bounds.at_most("400 students, time over that of 40", many.seconds / forty.seconds, 12.0);
    bounds.at_most("400 students, its own MB", many.megabytes, 100.0);

    for (name, code) in PROGRAMS {
        let ratio = cost_of_a_repository(&folder.join(name), name, code)?;
        bounds.at_most(
            &format!("{name} among 50 other exercises, time over that alone"),
            ratio,
            3.0,
        );
    }
    Ok(())
}

/// Every second student makes a mistake.
fn write_class(folder: &Path, students: usize) -> io::Result<()> {
    for student in 0..students {
        let (name, code) = PROGRAMS[student % PROGRAMS.len()];
        let code = code.replace("game is over", ["game is over", "acabou"][student % 2]);
        write(&folder.join(format!("class/{student}")), name, &code)?;
    }
    Ok(())
}

/// The other exercises are as large as the solver, and have the same names for their files and
/// classes.
fn cost_of_a_repository(folder: &Path, name: &str, code: &str) -> io::Result<f64> {
    write(&folder.join("alone/ana"), name, code)?;
    write(&folder.join("repository/ana/poo/tabuleiro"), name, code)?;
    for number in 0..50 {
        let other = code.replace("addTrap", &format!("enter{number}"));
        write(&folder.join(format!("repository/ana/poo/{number}")), name, &other)?;
    }
    let classes = ["alone", "repository"].map(|class| folder.join(class).display().to_string());
    let usages = in_turns(&classes.each_ref().map(|class| vec![TABULEIRO, "grade", class]))?;
    Ok(usages[1].seconds / usages[0].seconds)
}

fn write(folder: &Path, name: &str, code: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join(name), code)
}

struct Timed {
    seconds: f64,
    /// On Linux, the peak of the process itself, without its children.
    megabytes: f64,
}

/// The commands take turns, since the machine's speed drifts by more than the bounds allow.
fn best_of_three(commands: &[Vec<&str>], folder: &Path) -> io::Result<Vec<Timed>> {
    let round = || commands.iter().map(|it| timed(it, folder)).collect::<io::Result<Vec<_>>>();
    let mut best = round()?;
    for _ in 1..3 {
        for (best, next) in best.iter_mut().zip(round()?) {
            best.seconds = best.seconds.min(next.seconds);
            best.megabytes = best.megabytes.max(next.megabytes);
        }
    }
    Ok(best)
}

fn timed(command: &[&str], folder: &Path) -> io::Result<Timed> {
    let start = Instant::now();
    let mut child = Command::new(command[0])
        .args(&command[1..])
        .current_dir(folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut kib = 0.0;
    while child.try_wait()?.is_none() {
        kib = peak_kib(child.id()).unwrap_or(kib);
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(child.wait()?.success());
    Ok(Timed { seconds: start.elapsed().as_secs_f64(), megabytes: kib * 1024.0 / 1e6 })
}

fn peak_kib(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    rest.split_whitespace().next()?.parse().ok()
}
