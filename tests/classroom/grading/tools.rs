//! The tool that runs is the one that the user runs, and a message names what this machine lacks.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::{C, Folder, JAVA, JS, ONE_CASE, PYTHON, QUICKLY, expect, test};

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("Python", "a virtual environment's packages are found", virtual_environment),
        test("JavaScript", "a tsc that is too old is named, and costs no mark", old_tsc),
        test("any", "a missing temporary folder is named", missing_temporary_folder),
    ];
    for (language, tools, file, code) in [
        ("Python", &["python3"][..], "a.py", PYTHON),
        ("JavaScript", &["node"], "a.js", JS),
        ("Java", &["javac", "java"], "Shell.java", JAVA),
        ("C", &["gcc"], "a.c", C),
    ] {
        let name = "a shim picks its tool in the user's own home and folder";
        tests.push(test(language, name, move || behind_shims(tools, file, code)));
    }
    tests
}

pub fn write_script(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// `grade`, for a teacher whose home is `home`, with its folder `bin` first on the path.
pub fn grade_with_tools_in(bin: &str, folder: &Folder, flags: &str) -> assert_cmd::Command {
    let home = folder.0.path().join("home");
    let usual = env::var_os("PATH").unwrap();
    let path = [home.join(bin)].into_iter().chain(env::split_paths(&usual));
    let mut command = folder.command(&format!("grade class {flags}"));
    command.env("HOME", home).env("PATH", env::join_paths(path).unwrap());
    command
}

/// The interpreter itself, which `python3` may reach only through a version manager.
fn real_python() -> PathBuf {
    let question = ["-c", "import sys; print(sys.executable, end='')"];
    let output = Command::new("python3").args(question).output().unwrap();
    String::from_utf8(output.stdout).unwrap().into()
}

/// Each shim works only with the teacher's settings, and obeys a `.version` in the present folder.
fn behind_shims(tools: &[&str], file: &str, code: &str) {
    let folder = Folder::with([
        (format!("class/ana/{file}"), code),
        ("class/ana/.version".into(), "one that is not installed"),
        ("home/.settings".into(), ""),
        ("case".into(), "$init 2 5\n$roll 9\nplayer1 ganhou\n$end\n"),
    ]);
    for &tool in tools {
        let real = if tool == "python3" { Ok(real_python()) } else { which::which(tool) };
        let Ok(real) = real else { return };
        let shim = format!("[ -f ~/.settings ] && [ ! -f .version ] && exec {real:?} \"$@\"");
        write_script(&folder.0.path().join("home/shims").join(tool), &shim);
    }
    let mut grade = grade_with_tools_in("shims", &folder, &format!("{QUICKLY} --csv"));
    expect(&mut grade, 0, &["ana,right,"]);
}

fn virtual_environment() {
    let code = format!("import textos\n{}", PYTHON.replace("\"game is over\"", "textos.FIM"));
    let folder = Folder::with([("class/ana.py", &*code), ONE_CASE]);
    let venv = folder.0.path().join("home/venv");
    let made =
        Command::new(real_python()).args(["-m", "venv", "--without-pip"]).arg(&venv).status();
    assert!(made.unwrap().success());
    let version = venv.join("lib").read_dir().unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("site-packages/textos.py"), "FIM = 'game is over'").unwrap();
    let mut grade = grade_with_tools_in("venv/bin", &folder, &format!("{QUICKLY} --csv"));
    expect(&mut grade, 0, &["ana,right,"]);
}

fn old_tsc() {
    let folder = Folder::with([("class/ana.ts", JS)]);
    let bin = folder.0.path().join("bin");
    write_script(&bin.join("tsc"), "[ $1 = --version ] && echo Version 5.4.5");
    std::os::unix::fs::symlink(which::which("node").unwrap(), bin.join("node")).unwrap();
    let parts = ["ana,not-marked,", "tsc 5.4.5, and 5.7 or newer is needed"];
    expect(folder.command("grade class --csv").env("PATH", bin), 1, &parts);
}

fn missing_temporary_folder() {
    let folder = Folder::with([("class/ana.py", PYTHON)]);
    for args in ["grade class", "check class/ana.py"] {
        let mut command = folder.command(args);
        let parts = ["tabuleiro: cannot use the temporary folder gone: ", "TMPDIR"];
        expect(command.env("TMPDIR", "gone"), 2, &parts);
    }
}
