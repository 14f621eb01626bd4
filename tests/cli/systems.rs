//! What only one system has: the pipes and devices of Unix, and the shells of Windows.

#[cfg(unix)]
pub mod unix {
    use std::os::unix::fs::OpenOptionsExt;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    use nix::fcntl::OFlag;
    use nix::sys::signal::Signal;
    use nix::sys::stat::Mode;
    use nix::unistd::mkfifo;

    use crate::common::{finish, press_ctrl_c, restore_signals, wait_for};
    use crate::{Folder, assert_has, stderr, stdout};

    /// A folder with a named pipe at each of `names`, which nobody writes to.
    pub fn with_pipes(names: &[&str]) -> Folder {
        let folder = Folder::with("t", "$init 2 9\n");
        names.iter().for_each(|name| mkfifo(&folder.0.path().join(name), Mode::S_IRWXU).unwrap());
        folder
    }

    #[test]
    fn a_pipe_or_a_device_is_refused_where_a_file_must_be() {
        let folder = with_pipes(&["pipe"]);
        for name in ["pipe", "/dev/zero"] {
            for command in ["load", "save", "export", "track"] {
                assert_has(
                    folder.answer(&format!("init 2 9\n{command} {name}")),
                    "not a regular file",
                );
            }
            folder.write("loads.toml", format!("load = '{name}'"));
            for args in ["--track {}", "replay loads.toml"] {
                assert_has(
                    stderr(folder.run(&args.replace("{}", name), "").code(2)),
                    "not a regular file",
                );
            }
        }
        assert_has(stderr(folder.run("replay /dev/zero", "").code(2)), "256 MiB");
    }

    #[test]
    fn a_pipe_within_a_folder_is_passed_by() {
        let folder = with_pipes(&["pipe.md", "pipe.py"]);
        assert_has(stdout(folder.run("replay .", "").success()), "1 passed");
    }

    #[test]
    fn ctrl_c_ends_the_wait_for_a_pipe() {
        ["run pipe", "replay pipe", "simulate pipe"]
            .into_iter()
            .for_each(assert_ctrl_c_ends_the_wait);
    }

    pub fn assert_ctrl_c_ends_the_wait(args: &str) {
        restore_signals();
        let folder = with_pipes(&["pipe"]);
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
        command.args(args.split(' ')).current_dir(&folder.0).stdin(Stdio::null());
        let child = command.spawn().unwrap();
        // This works only once the program has opened the other end.
        let mut writing = std::fs::File::options();
        writing.write(true).custom_flags(OFlag::O_NONBLOCK.bits());
        let _writer = wait_for("a reader", || writing.open(folder.0.path().join("pipe")).ok());
        press_ctrl_c(&child);
        assert_eq!(finish(child).status.signal(), Some(Signal::SIGINT as i32), "{args}");
    }
}

#[cfg(windows)]
mod windows {
    use crate::{Folder, assert_has, stdout};

    const CASE: &str = "$init 2 9\n$roll 4\nplayer1 andou para 4\n";

    #[test]
    fn a_pattern_stands_for_its_files() {
        let folder = Folder::with("a.md", CASE);
        folder.write("b.MD", CASE);
        folder.write("c.txt", CASE.replace("para 4", "para 5"));
        assert_has(stdout(folder.run("replay *.md", "").success()), "2 passed, 0 failed");
    }

    #[test]
    fn a_cmd_launcher_is_found_on_the_path() {
        let folder = Folder::with("t", CASE);
        folder
            .write("bin/launcher.cmd", format!("@\"{}\" %*\r\n", env!("CARGO_BIN_EXE_tabuleiro")));
        let mut command = folder.command("replay t -- launcher run -");
        assert_has(
            stdout(command.env("PATH", folder.0.path().join("bin")).assert().success()),
            "1 passed",
        );
    }
}
