use super::marker::surviving_a_panic;
use crate::classroom::check::Verdict;
use crate::messages::Lang;

#[test]
fn a_panic_costs_no_mark_and_is_named() {
    let fault = surviving_a_panic(|| panic!("no {} left", "thread")).unwrap_err();
    assert_eq!(fault.verdict(), Verdict::NotMarked);
    assert!(fault.summary(Lang::En).contains("no thread left"));
}

/// Root can remove such folders anyway, so the test also looks at what is done to them.
#[cfg(unix)]
#[test]
fn folders_that_a_program_has_locked_are_removed() {
    use std::fs;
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
