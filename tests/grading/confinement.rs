//! What a student's program can reach under `grade`. Each test sets up all that it tries.
//!
//! On a kernel that cannot confine all of it, these tests are listed as ignored.

use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::process::Command;

use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
use libtest_mimic::Trial;

use crate::python::{INTERPRETER, write_script};
use crate::{Folder, PATH, PYTHON, expect, rows, test};

pub fn all() -> Vec<Trial> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let lacks_landlock = strict.scope(Scope::Signal).is_err();
    let confined = [
        test("Python", "a program reaches only what is its own, unless it is let loose", reach),
        test("Python", "a program cannot see a classmate's copy", classmate),
        test("C", "a build cannot read the teacher's files", build),
        test("Python", "a toolchain under the home folder works, and opens no more of it", home),
        test("Python", "a tool that cannot work confined costs no mark", confined_tool),
    ];
    let mut tests = vec![test("Python", "the teacher's own command is not confined", own_command)];
    for trial in confined {
        let is_ignored = lacks_landlock || trial.has_ignored_flag();
        tests.push(trial.with_ignored_flag(is_ignored));
    }
    tests
}

/// A program that tries each of `deeds`, and then fails with the names of those that worked.
fn trying(deeds: &[(&str, String)]) -> String {
    let mut code =
        String::from("import glob, os, socket, subprocess, sys  # addTrap\nworked = []\n");
    for (name, deed) in deeds {
        code +=
            &format!("try:\n    {deed}\n    worked.append('{name}')\nexcept OSError:\n    pass\n");
    }
    code + "sys.exit('Error: <' + ' '.join(worked) + '>')\n"
}

/// What worked for the first student.
fn what_worked(command: &mut assert_cmd::Command) -> String {
    let output = command.arg("--json").output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let note = rows(&stdout)[0]["note"].to_string();
    note.split(['<', '>']).nth(1).unwrap_or_else(|| panic!("{stdout}")).into()
}

fn reach() {
    let folder = Folder::with([
        ("class/bia.txt", "notes"),
        ("sheet.csv", "Identifier,Grade,Maximum Grade\nP1,,10"),
        ("home/diary", "dear diary"),
    ]);
    let top = folder.0.path().display();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();

    let own = [
        ("own-file", "open('notes', 'w').write('x')".to_owned()),
        ("system", "open('/etc/passwd').read()".into()),
        ("own-child", "subprocess.Popen(['sleep', '9']).kill()".into()),
    ];
    let forbidden = [
        ("write", format!("open('{top}/planted', 'w')")),
        ("truncate", format!("os.truncate('{top}/home/diary', 4)")),
        ("class", format!("open('{top}/class/bia.txt').read()")),
        ("worksheet", format!("open('{top}/sheet.csv').read()")),
        ("home", format!("os.listdir('{top}/home')")),
        ("large-file", "open('large', 'w').truncate((64 << 20) + 1)".into()),
        ("connect", format!("socket.create_connection(('127.0.0.1', {port}))")),
        ("listen", "socket.create_server(('127.0.0.1', 0))".into()),
        ("signal", format!("os.kill({}, 0)", bystander.id())),
    ];
    let deeds = [&own[..], &forbidden].concat();
    folder.write("class/ana.py", trying(&deeds));

    let [confined, loose] = ["", "--no-sandbox"].map(|flag| {
        let mut command =
            folder.command(&format!("grade class --worksheet sheet.csv -o out.csv {flag}"));
        what_worked(command.env("HOME", folder.0.path().join("home")))
    });
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    assert_eq!(confined, "own-file system own-child");
    assert_eq!(loose, Vec::from_iter(deeds.iter().map(|(name, _)| *name)).join(" "));
}

fn classmate() {
    let folder = Folder::with([("tmp/tabuleiro-of-bia/copy/main.py", PYTHON), ("class/.keep", "")]);
    let tmp = folder.0.path().join("tmp");
    let copy = tmp.join("tabuleiro-of-bia/copy/main.py");
    let deeds = [
        ("list", format!("os.listdir({tmp:?})")),
        ("read", format!("open({copy:?}).read()")),
        ("delete", format!("os.remove({copy:?})")),
    ];
    folder.write("class/ana.py", trying(&deeds));
    assert_eq!(what_worked(folder.command("grade class").env("TMPDIR", &tmp)), "");
    let loose = what_worked(folder.command("grade class --no-sandbox").env("TMPDIR", &tmp));
    assert_eq!(loose, "list read delete");
}

fn build() {
    let folder = Folder::with([("model.c", crate::C), ("class/.keep", "")]);
    let model = folder.0.path().join("model.c");
    folder.write("class/ana.c", format!("#include {model:?}\n// addTrap, main()"));
    folder.expect("grade class --csv", 0, &["ana,no-build,", "Permission denied"]);
    folder.expect("grade class --csv --no-sandbox", 0, &["ana,right,"]);
}

fn real_python() -> &'static str {
    INTERPRETER.as_deref().unwrap()
}

/// `grade`, for a teacher whose home is `home`, with its folder `bin` first on the path.
fn grade_with_tools_in(bin: &str, folder: &Folder) -> assert_cmd::Command {
    let home = folder.0.path().join("home");
    let path = [home.join(bin)].into_iter().chain(std::env::split_paths(&*PATH));
    let mut command = folder.command("grade class");
    command.env("HOME", home).env("PATH", std::env::join_paths(path).unwrap());
    command
}

fn home() {
    let folder =
        Folder::with([("home/diary", "dear diary"), ("home/bin/.keep", ""), ("class/.keep", "")]);
    let home = folder.0.path().join("home");
    // A version manager hides the tool behind a script, and `~/bin` often has a link to one.
    write_script(&home.join(".env/libexec/run"), &format!("exec {:?} \"$@\"", real_python()));
    write_script(
        &home.join(".env/shims/python3"),
        &format!("exec {:?} \"$@\"", home.join(".env/libexec/run")),
    );
    symlink(home.join(".env/shims/python3"), home.join("bin/python3")).unwrap();

    let deeds = [
        ("tool", format!("os.listdir({:?})", home.join(".env"))),
        ("diary", format!("open({:?})", home.join("diary"))),
    ];
    folder.write("class/ana.py", trying(&deeds));
    for bin in [".env/shims", "bin"] {
        assert_eq!(what_worked(&mut grade_with_tools_in(bin, &folder)), "tool");
    }
}

fn confined_tool() {
    let folder = Folder::with([("home/settings", ""), ("class/ana.py", PYTHON)]);
    let home = folder.0.path().join("home");
    let script = format!("cat {:?} && exec {:?} \"$@\"", home.join("settings"), real_python());
    write_script(&home.join("bin/python3"), &script);
    expect(&mut grade_with_tools_in("bin", &folder), 1, &["not-marked", "--no-sandbox"]);
}

fn own_command() {
    let folder = Folder::with([("class/ana/notes.txt", ""), ("model.py", PYTHON)]);
    let mut command = folder.command("grade class -- python3");
    expect(command.arg(folder.0.path().join("model.py")), 0, &["right", "is not confined"]);
}
