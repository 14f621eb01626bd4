//! The tool that runs is the one that the user runs, and a message names what this machine lacks.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::{C, Folder, JAVA, JS, ONE_CASE, PYTHON, QUICKLY, expect, test};

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("Python", "a virtual environment's packages are found", virtual_environment),
        test("any", "a tsc that is too old is named, and costs no mark", old_tsc),
        test("any", "a tool of Homebrew's finds the packages that it needs", homebrew),
        test("any", "a missing temporary folder is named", missing_temporary_folder),
    ];
    for (language, tools, file, code) in [
        ("Python", &["python3"][..], "a.py", PYTHON),
        ("JavaScript", &["node"], "a.js", JS),
        #[cfg(target_os = "linux")]
        ("TypeScript", &["node", "esbuild", "tsc"], "a.ts", JS),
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
    answer_of("python3", &["-c", "import sys; print(sys.executable)"])
}

fn answer_of(tool: &str, question: &[&str]) -> PathBuf {
    let output = Command::new(tool).args(question).output().unwrap();
    str::from_utf8(&output.stdout).unwrap().trim_end().into()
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
        let real = match tool {
            "python3" => real_python(),
            "node" => answer_of("node", &["-p", "process.execPath"]),
            _ if let Ok(real) = which::which(tool) => real,
            _ => continue,
        };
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
    // The tools beside the real Node are not on the path, and so are not the user's.
    let node = folder.0.path().join("node/bin/node");
    write_script(&node, &format!("echo {node:?}"));
    write_script(&node.with_file_name("tsc"), "echo Version 5.9.0");
    write_script(&node.with_file_name("esbuild"), "echo 0.25.0");
    symlink(node, bin.join("node")).unwrap();
    let parts = ["ana,not-marked,", "tsc 5.4.5, and 5.7 or newer is needed"];
    expect(folder.command("grade class --csv").env("PATH", bin), 1, &parts);
}

/// This Node only echoes, once it has read a library and its settings.
fn homebrew() {
    let folder = Folder::with([
        ("class/ana.js", ""),
        ("case", "$end"),
        ("home/brew/Cellar/libuv/1.0/lib/libuv.so", ""),
        ("home/brew/etc/openssl.cnf", ""),
    ]);
    let brew = folder.0.path().join("home/brew");
    let node = brew.join("Cellar/node/22.0/bin/node");
    let script = format!(
        "cat {brew:?}/opt/libuv/lib/libuv.so {brew:?}/etc/openssl.cnf || exit\n\
         case $1 in -p) echo {node:?};; --check) ;; *) read line; echo \"\\$$line\";; esac"
    );
    write_script(&node, &script);
    for (link, target) in [("bin/node", node), ("opt/libuv", brew.join("Cellar/libuv/1.0"))] {
        fs::create_dir_all(brew.join(link).parent().unwrap()).unwrap();
        symlink(target, brew.join(link)).unwrap();
    }
    let mut grade = grade_with_tools_in("brew/bin", &folder, &format!("{QUICKLY} --csv"));
    expect(&mut grade, 0, &["ana,right,"]);
}

fn missing_temporary_folder() {
    let folder = Folder::with([("class/ana.py", PYTHON)]);
    for args in ["grade class", "check class/ana.py"] {
        let mut command = folder.command(args);
        let parts = ["tabuleiro: cannot use the temporary folder gone: ", "TMPDIR"];
        expect(command.env("TMPDIR", "gone"), 2, &parts);
    }
}
