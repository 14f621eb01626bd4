//! The table of folders in `docs/design.md` is true: each uses only those below it.

use std::fs;

/// The paths in the first column of that table, from the top.
fn layers() -> Vec<String> {
    let guide = fs::read_to_string("docs/design.md").unwrap();
    let rows = guide.lines().skip_while(|line| !line.starts_with("| Folder")).skip(2);
    rows.map_while(|row| row.split('`').nth(1)).map(String::from).collect()
}

/// What `code` names after `crate::`, with `/` in the place of `::`.
fn paths_used(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for path in code.split("crate::").skip(1) {
        match path.strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some((list, _)) => paths.extend(list.split(',').map(str::trim)),
            None => {
                paths.extend(path.split(|c: char| !c.is_alphanumeric() && !":_".contains(c)).next())
            }
        }
    }
    paths.iter().map(|path| path.replace("::", "/")).collect()
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let layers = layers();
    let place = |path: &str| {
        let is_in = |layer: &String| format!("{path}/").starts_with(&format!("{layer}/"));
        layers.iter().position(is_in).expect(path)
    };
    for entry in walkdir::WalkDir::new("src") {
        let file = entry.unwrap().into_path();
        let path = file.with_extension("").to_str().unwrap().replace('\\', "/").split_off(3);
        let path = path.trim_start_matches('/');
        let is_a_root = ["lib", "main", "app", "classroom/mod"].contains(&path);
        if file.extension().is_none_or(|it| it != "rs") || path.contains("/tests") || is_a_root {
            continue;
        }
        for used in paths_used(&fs::read_to_string(&file).unwrap()) {
            assert!(place(&used) >= place(path), "{path} uses {used}");
        }
    }
    assert_eq!(layers.last().unwrap(), "game");
}
