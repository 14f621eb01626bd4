//! The folders that a confined program may read: the system's, and those of its toolchain.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

const SYSTEM: &[&str] = &[
    "/bin", "/sbin", "/usr", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/proc", "/sys", "/snap",
    "/nix", "/gnu",
];

/// What a toolchain needs of a prefix that it shares with private files.
const PARTS_OF_A_PREFIX: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/// Homebrew keeps each package in a folder of its own within `Cellar`. A tool there uses the others,
/// and finds them and its settings through these.
const PARTS_OF_HOMEBREW: [&str; 6] = ["Cellar", "opt", "lib", "include", "share", "etc"];

/// `tools` are the programs that build and run students' code.
pub fn folders(tools: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let mut private = private.to_vec();
    // The scratch folders of the whole class lie in the temporary one.
    private.push(env::temp_dir());
    if let Some(home) = env::home_dir() {
        private.extend([home.join(".local/share"), home]);
    }
    let private: Vec<PathBuf> = private.iter().flat_map(|path| path.canonicalize()).collect();

    let mut wanted: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).collect();
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).filter(|folder| folder.is_absolute());
    for folder in on_path.flat_map(|folder| folder.canonicalize()) {
        if !holds_any(&folder, &private) {
            wanted.push(folder);
        }
    }
    for prefix in tools.iter().flat_map(|tool| prefixes(tool)) {
        if let Some(cellar) = prefix.ancestors().find(|folder| folder.ends_with("Cellar")) {
            wanted.extend(PARTS_OF_HOMEBREW.map(|part| cellar.with_file_name(part)));
        }
        if holds_any(&prefix, &private) {
            wanted.extend(PARTS_OF_A_PREFIX.map(|part| prefix.join(part)));
        } else {
            wanted.push(prefix);
        }
    }

    let mut readable = BTreeSet::new();
    for folder in wanted.iter().flat_map(|folder| folder.canonicalize()) {
        add_all_but(&private, folder, &mut readable);
    }
    readable.into_iter().collect()
}

/// Whether one of `paths` is `folder`, or lies in it.
fn holds_any(folder: &Path, paths: &[PathBuf]) -> bool {
    paths.iter().any(|path| path.starts_with(folder))
}

/// The parent of the `bin` that `tool` is in, both before and after its links are followed.
fn prefixes(tool: &Path) -> Vec<PathBuf> {
    let places = [Some(tool.to_owned()), tool.canonicalize().ok()].into_iter().flatten();
    places.filter_map(|place| place.parent()?.parent()?.canonicalize().ok()).collect()
}

/// The kernel can allow a folder, but cannot then deny a part of it. So a folder that holds
/// something private, as `/opt` may hold the class, is allowed one entry at a time.
fn add_all_but(private: &[PathBuf], place: PathBuf, readable: &mut BTreeSet<PathBuf>) {
    if !holds_any(&place, private) {
        readable.insert(place);
    } else if !private.contains(&place) {
        for entry in place.read_dir().into_iter().flatten().flatten() {
            if !entry.path().is_symlink() {
                add_all_but(private, entry.path(), readable);
            }
        }
    }
}
