use std::fs;

use super::download::Class;
use super::marker::mark_surviving_a_panic;
use crate::classroom::check::Verdict;
use crate::messages::Lang;

#[test]
fn a_panic_costs_only_the_row_of_its_student() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ana.py"), "").unwrap();
    let mut class = Class::open(folder.path(), &|_| false, false).unwrap();

    let row =
        mark_surviving_a_panic(class.submissions.remove(0), |_| panic!("no {} left", "thread"));
    assert_eq!(row.student.name, "ana");
    assert_eq!(row.assessment.verdict(), Verdict::NotMarked);
    assert!(row.note(Lang::En).unwrap().contains("no thread left"));
}

/// Root can remove such folders anyway, so the test also looks at what is done to them.
#[cfg(unix)]
#[test]
fn folders_that_a_program_has_locked_are_removed() {
    use std::os::unix::fs::PermissionsExt;

    use super::scratch::{Scratch, unlock_folders};

    let scratch = Scratch::new().unwrap();
    let top = scratch.path().to_owned();
    fs::create_dir_all(top.join("outer/inner/last")).unwrap();
    for folder in ["outer/inner", "outer"] {
        fs::set_permissions(top.join(folder), fs::Permissions::from_mode(0o000)).unwrap();
    }
    assert!(unlock_folders(&top));
    assert_eq!(top.join("outer").metadata().unwrap().permissions().mode() & 0o777, 0o700);
    drop(scratch);
    assert!(!top.exists());
}
