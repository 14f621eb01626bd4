//! What Tab offers.

use crate::Session;
use crate::messages::Languages;
use crate::shell::{Completion, complete};

fn offered(script: &[&str], line: &str) -> Vec<String> {
    let mut session = Session::new(0);
    for command in script {
        session.run(command).unwrap();
    }
    let Completion { start, options } =
        complete(line, session.record().map(|record| record.table()), Languages::PIPE);
    options.iter().map(|option| format!("{}{option}", &line[..start])).collect()
}

const RACE: &str = "init azul:normal verde:sortudo rosa:azarado";

#[test]
fn commands_fit_the_moment() {
    assert_eq!(offered(&[], "rol"), [""; 0]);
    assert_eq!(offered(&[RACE], "$ RO"), ["$ roll"]);
    assert_eq!(offered(&[RACE], "dr"), [""; 0]);
    assert_eq!(offered(&[RACE], "des"), ["desfazer"]);
    assert_eq!(offered(&[RACE, "goto 13"], "d"), ["draw"]);
    assert_eq!(offered(&[RACE, "goto 13"], "rol"), [""; 0]);
    assert_eq!(offered(&[RACE], "ad"), [""; 0]);
    assert_eq!(offered(&["init 2 9"], "ad"), ["addTrap"]);
}

#[test]
fn values_fit_the_moment() {
    assert_eq!(offered(&[], "init azul:normal a"), ["init azul:normal amarelo"]);
    assert_eq!(offered(&[], "init azul:s"), ["init azul:sortudo"]);
    assert_eq!(offered(&[], "init 2 "), [""; 0]);
    assert_eq!(offered(&[RACE, "goto 17"], "choose "), ["choose verde", "choose rosa"]);
    assert_eq!(offered(&[RACE, "goto 13"], "draw "), ["draw sortudo", "draw azarado"]);
    assert_eq!(offered(&["init 2 9"], "bot p"), ["bot player1", "bot player2"]);
    assert_eq!(offered(&[RACE], "bot verde "), ["bot verde off"]);
}

#[test]
fn paths_may_hold_spaces() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("my games")).unwrap();
    std::fs::write(folder.path().join("my games/first one"), "").unwrap();
    let load = format!("load {}", folder.path().display());
    assert_eq!(offered(&[], &format!("{load}/my g")), [format!("{load}/my games/")]);
    assert_eq!(offered(&[], &format!("{load}/my games/")), [format!("{load}/my games/first one")]);
    let quoted = load.replacen(' ', " \"", 1);
    assert_eq!(
        offered(&[], &format!("{quoted}/my games/f")),
        [format!("{quoted}/my games/first one\"")]
    );
}
