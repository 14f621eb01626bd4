use super::owner::{Owner, moodle_owner, named_after, vpl_owner};

#[track_caller]
fn assert_owner(owner: Option<Owner>, name: &str, id: Option<u64>) {
    let owner = owner.unwrap();
    assert_eq!((&*owner.name, owner.id), (name, id));
}

#[test]
fn moodle_names_a_student_or_a_group() {
    assert_owner(moodle_owner("Ana Lima_12_assignsubmission_file_"), "Ana Lima", Some(12));
    assert_owner(
        moodle_owner("Grupo 1-Ana_12_assignsubmission_onlinetext"),
        "Grupo 1-Ana",
        Some(12),
    );
    assert_owner(moodle_owner("Default group_assignsubmission_file"), "Default group", None);
    let loose = moodle_owner("Ana_12_assignsubmission_file_my_board.py").unwrap();
    assert_eq!(loose.file_name, "my_board.py");
    assert_eq!(moodle_owner("Ana_12"), None);
}

#[test]
fn the_id_of_vpl_is_the_last_number_that_fits() {
    assert_owner(vpl_owner("Lima Ana 12 ana"), "Lima Ana", Some(12));
    assert_owner(vpl_owner("Lima 2 Ana 12 498765"), "Lima 2 Ana", Some(12));
    assert_owner(vpl_owner("Turma 1 A Group 11"), "Turma 1 A", Some(11));
    assert_owner(vpl_owner("Group 3 Group 14"), "Group 3", Some(14));
    assert_owner(vpl_owner("Lima Ana 12"), "Lima Ana", Some(12));
    assert_eq!(vpl_owner("Lima Ana"), None);
}

#[test]
fn a_file_loses_its_whole_extension_and_a_folder_nothing() {
    assert_eq!(named_after("ana.lima.TAR.GZ", false).name, "ana.lima");
    assert_eq!(named_after("ana.lima.py", false).name, "ana.lima");
    assert_eq!(named_after("ana.lima", true).name, "ana.lima");
}
