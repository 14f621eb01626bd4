//! What a student's program can reach under `grade`. Each test sets up all that it tries.
//!
//! On a kernel that cannot confine all of it, these tests are listed as ignored.

use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;
use std::path::Path;
use std::process::Command;

use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
use libtest_mimic::Trial;

use crate::tools::{grade_with_tools_in, write_script};
use crate::{Folder, PYTHON, expect, rows, test};

pub fn all() -> Vec<Trial> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let lacks_landlock = strict.scope(Scope::Signal).is_err();
    let confined = [
        test("Python", "a program reaches only what is its own, unless it is let loose", reach),
        test("Python", "a program cannot see a classmate's copy", classmate),
        test("C", "a build cannot read the teacher's files", build),
        test("C", "a toolchain under the home folder works, and opens no more of it", home),
        test("C", "a tool that cannot work confined costs no mark", confined_tool),
        test("Java", "Java's home is not the teacher's", java_home),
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
    let _inbox = UnixDatagram::bind(folder.0.path().join("inbox")).unwrap();
    let send =
        |kind| format!("socket.socketpair(type=socket.{kind})[0].sendto(b'hello', '{top}/inbox')");
    let mut bystander = Command::new("sleep").arg("600").env_clear().spawn().unwrap();

    let own = [
        ("own-file", "open('notes', 'w').write('x')".to_owned()),
        ("system", "open('/etc/passwd').read()".into()),
        ("own-child", "subprocess.Popen(['sleep', '9']).kill()".into()),
        ("own-pair", "socket.socketpair()".into()),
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
        ("datagram", send("SOCK_DGRAM")),
        ("raw-datagram", send("SOCK_RAW")),
        ("environment", format!("open('/proc/{}/environ').read()", bystander.id())),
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
    assert_eq!(confined, "own-file system own-child own-pair");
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

/// A compiler under the teacher's home, in `prefix`, that runs `first` before the real one.
fn write_compiler(prefix: &Path, first: &str) {
    let real = which::which("gcc").or(which::which("clang")).unwrap();
    write_script(&prefix.join("bin/gcc"), &format!("{first} && exec {real:?} \"$@\""));
}

fn home() {
    let folder = Folder::with([
        ("home/diary.h", ""),
        ("home/.tools/settings", ""),
        ("class/ana.c", crate::C),
    ]);
    let home = folder.0.path().join("home");
    write_compiler(&home.join(".tools"), &format!("cat {:?}", home.join(".tools/settings")));
    folder.write("class/bia.c", format!("#include {:?}\n{}", home.join("diary.h"), crate::C));
    let parts = ["ana,right,", "bia,no-build,", "Permission denied"];
    expect(&mut grade_with_tools_in(".tools/bin", &folder, "--csv"), 0, &parts);
}

fn confined_tool() {
    let folder = Folder::with([("home/settings", ""), ("class/ana.c", crate::C)]);
    let home = folder.0.path().join("home");
    write_compiler(&home, &format!("cat {:?}", home.join("settings")));
    expect(&mut grade_with_tools_in("bin", &folder, ""), 1, &["not-marked", "--no-sandbox"]);
}

fn java_home() {
    let keeps_a_score = "public static void main(String[] args) { try { \
        new java.io.FileWriter(System.getProperty(\"user.home\") + \"/tabuleiro-score\").close(); \
        } catch (Exception error) { throw new Error(error); }";
    let code = crate::JAVA.replace("public static void main(String[] args) {", keeps_a_score);
    assert_ne!(code, crate::JAVA);
    let folder = Folder::with([("class/ana/Shell.java", &*code), crate::ONE_CASE]);
    folder.expect(&format!("grade class --csv {}", crate::QUICKLY), 0, &["ana,right,"]);
}

fn own_command() {
    let folder = Folder::with([("class/ana/notes.txt", ""), ("model.py", PYTHON)]);
    let mut command = folder.command("grade class -- python3");
    expect(command.arg(folder.0.path().join("model.py")), 0, &["right", "is not confined"]);
}
