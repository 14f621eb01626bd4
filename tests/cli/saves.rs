//! `save`, `load` and `export`.

use crate::{Folder, assert_has, saved_forms, stdout};

/// Saves in the first format, which every release must open. Their chance is that of seed 42.
const RACE: &str = include_str!("../saves/version-1.save");
const TRAP: &str = include_str!("../saves/version-1-trap.save");

#[test]
fn a_version_1_save_restores_the_card_that_is_due_the_bot_and_the_dice_to_come() {
    for form in saved_forms(RACE) {
        let folder = Folder::with("game", form);
        assert_eq!(
            folder.answer("load game"),
            "jogo carregado\nAzul na casa 13, verde na casa 7, rosa na casa 3\n\
             Vez de azul (normal)\ncasa surpresa: azul deve tirar uma carta\n"
        );
        let next = "agora é azarado\nVez de verde (sortudo)\nverde tirou 5 e 6: soma 11\n";
        assert_has(folder.answer("load game\ndraw"), next);
    }
}

#[test]
fn a_version_1_save_restores_a_trap_game() {
    assert_eq!(
        Folder::with("game", TRAP).answer("load game\nroll\nlog"),
        "1. addTrap 82\n2. addTrap 7\n3. player1: roll 7 (casa 7)\n4. player2: roll 3 (casa 3)\n\
         5. player1: roll 7 (casa 7)\n"
    );
}

#[test]
fn a_save_is_written_in_the_documented_format() {
    let folder = Folder::new();
    let moves: Vec<&str> = TRAP.lines().skip(2).take_while(|&line| line != "end").collect();
    folder.answer(&format!("seed 42\n{}\nsave ~/my game", moves.join("\n")));
    assert_eq!(folder.read("my game"), TRAP.replace("save 1", "save 2").as_bytes());
}

#[test]
fn a_spoilt_save_is_refused_with_its_line_and_the_game_stays() {
    for (old, new, message) in [
        ("goto 13\nend\n", "goto 1", "game:8: the save is cut short"),
        ("end\n", "end\nroll\n", "game:10: the save goes on after `end`"),
        ("save 1", "save 3", "game:1: the save has format 3"),
        ("tabuleiro save 1", "shopping list", "game:1: not a save"),
        ("chance 95", "chance 9", "game:2: expected `chance`"),
        ("rosa:azarado", "azul", "game:3: azul is repeated"),
        ("roll 1 2", "roll 6 6", "game:7: a player who is azarado"),
        ("roll 1 2", "save stolen", "game:7: `save stolen` is not a move"),
    ] {
        let folder = Folder::with("game", RACE.replace(old, new));
        let output = stdout(folder.run("", "init 2 9\nroll 4\nload game\nroll 1"));
        assert_has(&output, &format!("fail: {message}"));
        assert!(output.ends_with("player2 andou para 1\n"));
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_generator_of_all_zeros_does_not_hang() {
    let save = format!("tabuleiro save 1\nchance {}\ninit 2 9\nauto\nend", "0".repeat(64));
    assert_has(Folder::with("game", save).answer("load game"), "ganhou");
}

#[test]
fn save_and_export_change_only_their_own_kind_of_file() {
    let folder = Folder::with("notes", "my essay");
    for (command, own, other) in [("save", "a", "b"), ("export", "b", "a")] {
        folder.answer("init 2 9\nsave a\nexport b");
        let before = folder.read(own);
        assert_has(folder.answer(&format!("init 3 9\n{command} notes")), "the file exists");
        assert_has(folder.answer(&format!("init 3 9\n{command} {other}")), "the file exists");
        assert_has(folder.answer(&format!("init 3 9\n{command} absent/a")), "cannot write");
        folder.answer(&format!("init 3 9\n{command} {own}"));
        assert_ne!(folder.read(own), before);
    }
    assert_eq!(folder.read("notes"), b"my essay");
}

#[test]
fn an_export_writes_chance_out_and_has_no_bots() {
    let folder = Folder::new();
    folder.answer("seed 42\ninit 2 100\nbot player2\naddTrap\nroll 1\nexport game");
    let moves = "#TEST_CASE exported game\n#tabuleiro edition original\n$init 2 100\n$addTrap 82\n\
$roll 1\nplayer1 andou para 1\n$roll 7\nplayer2 andou para 7\n$end\n";
    assert_eq!(folder.read("game"), moves.as_bytes());
}

#[test]
fn an_export_replays_alone_under_its_edition_or_track() {
    for set_up in ["edition 2026\ninit 3 9", "track snakes\ninit azul verde\nname azul Bia"] {
        let folder = Folder::new();
        folder.answer(&format!("{set_up}\nauto\nexport game"));
        folder.run("replay game --edition original --track classic", "").success();
    }
}

#[test]
fn typing_the_statements_commands_and_exporting_gives_its_transcript() {
    let counted = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(String::from).collect()
    };
    let statement = counted(include_str!("../transcripts/statement.txt"));
    let commands = statement.iter().filter_map(|line| line.strip_prefix('$'));
    let folder = Folder::new();
    folder.answer(&Vec::from_iter(commands).join("\n").replace("\nend", "\nexport game"));
    assert_eq!(counted(&String::from_utf8(folder.read("game")).unwrap()), statement);
}

#[test]
fn an_export_has_refused_moves_but_no_typing_mistake_and_nothing_that_was_undone() {
    let folder = Folder::new();
    let moves = "rolar 7 7\nrol 3\nroll x\ngoto 1\nshow\nundo\ngoto 17\nchoose Bia\nchoose 2\nshow\nundo\nredo";
    folder.answer(&format!("init azul:normal verde:sortudo\nname 1 Bia\n{moves}\nexport game"));
    let text = String::from_utf8(folder.read("game")).unwrap();
    let commands = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix('$')));
    assert_eq!(
        commands[1..],
        ["roll 7 7", "goto 17", "choose azul", "choose verde", "show", "end"]
    );
    assert_eq!(text.matches("\nfail: ").count(), 2);
    folder.run("replay game", "").success();
}

#[test]
fn an_export_is_added_to_a_plain_transcript_and_keeps_every_byte_of_it() {
    let yesterday = "# não\n$lang en\n$init 2 9\n$roll 1\nplayer1 moved to 1";
    for form in saved_forms(yesterday) {
        let folder = Folder::with("idea", &form);
        folder
            .answer("init azul:normal verde:sortudo\nroll 4 6\nexport idea\ninit 2 5\nexport idea");
        assert!(folder.read("idea").starts_with(&form));
        let report = stdout(folder.run("replay idea", "").success());
        assert!(report.ends_with("exported game 3\n3 passed, 0 failed\n"), "{report}");
    }
    for other in ["```\n$init 2 9\n```\n", "[[tests]]\ninput = 'init 2 9'\noutput = '$init 2 9'"] {
        let folder = Folder::with("idea", other);
        assert_has(folder.answer("init 2 5\nexport idea"), "is not a plain transcript");
        assert_eq!(folder.read("idea"), other.as_bytes());
    }
}

#[test]
fn version_2_saves_hold_their_edition_track_and_names() {
    for (save, next, answer) in [
        (
            include_str!("../saves/version-2.save"),
            "goto 8",
            "Ana Clara andou para 8\ncasa 8: Ana Clara joga novamente\n",
        ),
        (include_str!("../saves/version-2-trap.save"), "roll 22\nroll 1", "player1 ganhou\n"),
    ] {
        for form in saved_forms(save) {
            let folder = Folder::with("game", form);
            assert_eq!(folder.answer(&format!("load game\nsave again\n{next}")), answer);
            assert_eq!(folder.read("again"), save.as_bytes());
        }
    }
}
