//! The table of folders in `docs/design.md` is true: each uses only those below it.

use std::fs;

/// The names in the first column of that table, from the top.
fn layers() -> Vec<String> {
    let guide = fs::read_to_string("docs/design.md").unwrap();
    let rows = guide.lines().skip_while(|line| !line.starts_with("| Folder")).skip(2);
    rows.map_while(|row| row.split('`').nth(1)).map(String::from).collect()
}

/// The folders that `code` names after `crate::`.
fn folders_used(code: &str) -> Vec<&str> {
    let mut folders = Vec::new();
    for path in code.split("crate::").skip(1) {
        match path.strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some((list, _)) => folders.extend(list.split(',').map(str::trim)),
            None => folders.extend(path.split(|c: char| !c.is_alphanumeric()).next()),
        }
    }
    folders
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let layers = layers();
    for entry in walkdir::WalkDir::new("src") {
        let path = entry.unwrap().into_path();
        let parts: Vec<&str> =
            path.iter().map(|part| part.to_str().unwrap().trim_end_matches(".rs")).collect();
        if path.is_dir() || parts.contains(&"tests") || ["lib", "main"].contains(&parts[1]) {
            continue;
        }
        let own = layers.iter().position(|layer| layer == parts[1]).expect(parts[1]);
        for folder in folders_used(&fs::read_to_string(&path).unwrap()) {
            assert!(layers[own..].iter().any(|layer| layer == folder), "{path:?} uses {folder}");
        }
    }
    assert_eq!(layers.last().unwrap(), "game");
}
