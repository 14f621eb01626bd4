//! `track KEY = VALUE`, `odds squares` and `odds story`.

use serde_json::Value;

use crate::{Folder, assert_has};

const LUCKY_FIRST: &str = "init azul:sortudo verde:azarado";
const SIX: &str =
    "init azul:normal verde:sorte amarelo:azar branco:azar vermelho:normal preto:sorte";

fn data(script: &str) -> Value {
    serde_json::from_str(&Folder::new().answer(script)).unwrap()
}

#[track_caller]
fn assert_first_seat_wins(entry: &Value, chance: f64) {
    let win = entry["players"][0]["win"].as_f64().unwrap();
    assert!((win - chance).abs() < 1e-9, "{win} is not {chance}");
}

#[test]
fn the_squares_have_the_worth_that_an_independent_solver_gives_them() {
    let answer = data(&format!("{LUCKY_FIRST}\nchances casas --json"));
    assert_first_seat_wins(&answer, 0.781_708_522_8);
    let squares = answer["squares"].as_array().unwrap();
    assert_eq!((squares.len(), &squares[0]["square"]), (11, &35.into()));
    assert_first_seat_wins(&squares[0], 0.876_352_006_4);
    assert_first_seat_wins(squares.iter().find(|it| it["square"] == 30).unwrap(), 0.775_666_637_2);
    let without_magic = data(&format!("track magic = []\n{LUCKY_FIRST}\nodds --json"));
    assert_first_seat_wins(&without_magic, 0.902_799_435_1);
}

#[test]
fn a_change_that_makes_the_track_faulty_is_refused_and_changes_nothing() {
    let folder = Folder::with("a=b", "squares = 9");
    for (line, cause) in [
        ("luck = [10]", "square 10 is used twice"),
        ("squares = 30", "out of range"),
        ("luk = [3]", "the nearest is `luck`"),
        ("magic = [", "not valid TOML"),
        ("dice = 1", "one die"),
    ] {
        assert_has(folder.answer(&format!("track {line}")), cause);
        assert_eq!(folder.answer(&format!("track {line}\ntrack")), folder.answer("track"));
    }
    assert_has(folder.answer("trilha LUCK=[3] # a note\ntrack"), "\nluck = [3]\nsit_out");
    assert_has(folder.answer("track a=b\ntrack"), "squares = 9\n");
    assert_has(folder.answer(&format!("{LUCKY_FIRST}\ntrack magic = []\nrules")), "20, 35");
}

#[test]
fn the_bars_stand_on_both_sides_of_zero() {
    let drawing = Folder::new().answer(&format!("{LUCKY_FIRST}\nodds squares"));
    let row = |label: &str| drawing.lines().find(|row| row.starts_with(label)).unwrap();
    assert_eq!(drawing.lines().nth(3), Some(row("35*")));
    assert!(
        row("35*").contains("87.64%  12.36%  azul   +9.46")
            && row("35*").ends_with("│███████████████")
    );
    assert!(row("30+").contains("-0.60") && row("30+").ends_with(" █│"));
}

#[test]
fn a_trap_that_is_made_plain_holds_nobody() {
    // Whoever rolls first on this board needs 3 or more, and the other 4 or more.
    let answer = data("init 2 3\naddTrap 1\nroll 1\nroll 1\nodds squares --json");
    assert_eq!(
        answer["squares"][0]["players"],
        data("init 2 3\nroll 1\nroll 1\nodds --json")["players"]
    );
}

#[test]
fn an_estimate_has_its_margins_and_ranks_no_square_that_everybody_has_passed() {
    let script = "track surprise = []\ntrack send_back = []\ntrack magic = []\ntrack sit_out = [38]\n\
                  track luck = [5]\ninit azul:azar verde:azar rosa:azar\ngoto 31\ngoto 32\ngoto 33\nodds squares";
    let drawing = Folder::new().answer(script);
    let rows: Vec<&str> = drawing.lines().collect();
    assert!(rows[3].starts_with("38z") && rows[3].contains('█'), "{drawing}");
    assert!(rows[4].starts_with("5+") && rows[4].contains('≈'), "{drawing}");
    assert_has(rows[5], "±0.");
}

#[test]
fn the_story_has_a_moment_for_each_roll_and_names_the_move_that_changed_most() {
    let game = format!("{LUCKY_FIRST}\ngoto 13\ndraw normal\ngoto 2\ngoto 35\ngoto 40");
    let answer = data(&format!("{game}\nodds --json história"));
    let story = answer["story"].as_array().unwrap();
    assert_eq!(Vec::from_iter(story.iter().map(|moment| &moment["round"])), [1, 1, 1, 2, 2]);
    assert_first_seat_wins(&story[0], 0.781_708_522_8);
    assert_eq!(story[4]["players"], answer["players"]);
    let drawing = Folder::new().answer(&format!("{game}\nodds story"));
    assert_has(&drawing, "veio na rodada 2, e levou azul de ");
    assert_has(&drawing, "\n  azul foi sem dados: casa 35, mágica, troca com verde e vai para 2\n");
}

#[test]
fn both_drawings_fit_80_by_24_for_six_in_either_language() {
    let near_the_end = "goto 31\ngoto 32\ngoto 33\ngoto 34\ngoto 36\ngoto 37";
    for lang in ["pt", "en"] {
        let start =
            format!("lang {lang}\nseed 1\n{SIX}\nname 2 Maria Aparecida N. S\n{near_the_end}");
        for question in ["odds squares", "auto\nodds story"] {
            let drawing = Folder::new().answer(&format!("{start}\n{question}"));
            assert!((8..23).contains(&drawing.lines().count()), "{drawing}");
            assert!(drawing.lines().all(|line| line.chars().count() <= 80), "{drawing}");
        }
    }
}

#[test]
fn the_strip_of_landings_leaves_the_finish_out_and_marks_the_special_squares() {
    let report = Folder::new().answer("track squares = 40\ninit azul verde\nsimulate 10000");
    let mut lines = report.lines().skip_while(|line| !line.ends_with("de 1 a 39")).skip(1);
    let strip: Vec<char> = lines.next().unwrap().trim().chars().collect();
    // Two dice never end on square 1.
    assert!(strip.len() == 39 && strip[0] == '·' && strip.contains(&'█'), "{report}");
    assert_eq!(lines.next(), Some("      +    z  ? + <  *    z <  +    *  z"));
}
