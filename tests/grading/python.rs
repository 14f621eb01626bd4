//! A Python that is quick to start, since the tests start it over a thousand times.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::LazyLock;

/// The interpreter itself, which `python3` may reach only through a version manager.
#[cfg(unix)]
pub static INTERPRETER: LazyLock<Option<String>> = LazyLock::new(|| {
    let mut python = std::process::Command::new("python3");
    let output = python.args(["-c", "import sys; print(sys.executable, end='')"]).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|path| !path.is_empty())
});

/// The usual `PATH`. On Unix, its `python3` is a script that starts the interpreter without the
/// packages of this machine.
pub static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let ours = Path::new(env!("CARGO_TARGET_TMPDIR")).join("quick/bin");
    #[cfg(unix)]
    if let Some(python) = &*INTERPRETER {
        write_script(&ours.join("python3"), &format!("exec {python:?} -S \"$@\""));
    }
    let usual = env::var_os("PATH").unwrap_or_default();
    env::join_paths([ours].into_iter().chain(env::split_paths(&usual))).unwrap()
});

#[cfg(unix)]
pub fn write_script(path: &Path, text: &str) {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    fs::create_dir_all(path.parent().unwrap()).unwrap();
    // Another run of the tests may be using the script, so it is replaced in one step.
    let new = path.with_extension(std::process::id().to_string());
    fs::write(&new, format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(&new, fs::Permissions::from_mode(0o755)).unwrap();
    fs::rename(new, path).unwrap();
}
