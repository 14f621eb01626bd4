//! Track files, and all that a teacher gets from one.

use serde_json::Value;

use crate::{Folder, assert_has, saved_forms, stderr, stdout};

/// A track in the first format, which every release must open.
pub const TRACK: &str = include_str!("../tracks/format-1.toml");

fn json(folder: &Folder, script: &str) -> Value {
    serde_json::from_str(&folder.answer(script)).unwrap()
}

#[test]
fn a_track_prints_as_it_was_written_however_it_was_saved() {
    let text = TRACK.replace("Turma", "Lição");
    for form in saved_forms(&text.replace("squares", "SQUARES").replace("reach", "Reach")) {
        assert_eq!(Folder::with("t.toml", form).answer("track t.toml\ntrack"), text);
    }
}

#[test]
fn the_built_in_tracks_have_portuguese_names_that_give_way_to_a_file() {
    let folder = Folder::new();
    assert_eq!(folder.answer("trilha Cobras\ntrilha"), folder.answer("track snakes\ntrack"));
    assert_eq!(folder.answer("track snakes\ntrilha clássica\ntrilha"), folder.answer("track"));
    folder.write("cobras", TRACK);
    folder.write("snakes", TRACK);
    assert_eq!(folder.answer("trilha cobras\ntrilha"), TRACK);
    assert_has(folder.answer("track snakes\ntrack"), "squares = 100");
}

#[test]
fn a_faulty_track_is_refused_with_its_line_and_the_cause() {
    let wall = "dice = 1\njumps = { 3 = 1, 4 = 1, 5 = 1, 6 = 1, 7 = 1, 8 = 1 }";
    let unlucky_wall = "jumps = { 3 = 0, 4 = 0, 5 = 0, 6 = 0, 7 = 0, 8 = 0 }";
    for (rest, cause) in [
        ("bad_luk = [3]", "t:2: unknown key `bad_luk`; the nearest is `bad_luck`"),
        ("luck = [\n3,\n30]", "t:4: 30 is out of range: use a whole number from 1 to 29"),
        ("luck = [0]", "t:2: 0 is out of range"),
        ("luck = 3", "t:2: expected a list"),
        ("magic = [3]\nluck = [3]", "t:3: square 3 is used twice"),
        ("jumps = { 3 = 31 }", "t:2: 31 is out of range"),
        ("jumps = { 3 = 3 }", "t:2: square 3 jumps to itself"),
        ("format = 2\nwarp = 1", "t:2: the track has format 2"),
        ("finish = 'exact'", "t:2: an exact finish needs `dice = 1`"),
        ("dice = 1\nsurprise = [3]", "t:3: with one die there are no kinds"),
        ("name = \"\\u001b[2J\"", "t:2: the name is text"),
        ("Turma B", "t:2: not valid TOML"),
        (wall, "t:3: from square 2, no player could ever finish"),
        (unlucky_wall, "t:2: from square 2, no unlucky player could ever finish"),
        (&"#".repeat(1 << 20), "over the limit of 1 MiB"),
    ] {
        let folder = Folder::with("t", format!("squares = 30\n{rest}"));
        assert_has(stderr(folder.run("--track t", "").code(2)), cause);
        assert_has(folder.answer("track t\ntrack"), "name = \"classic\"");
    }
    assert_has(Folder::with("t", "squares = 201").answer("track t"), "from 5 to 200");
    assert_has(Folder::new().answer("track snake"), "classic and snakes");
}

/// Althoen, King and Schilling (1993) give 39.2251 rolls on average, and 7 at least.
#[test]
fn snakes_has_the_published_length() {
    let (folder, script) = (Folder::new(), "track snakes\ninit azul");
    assert_has(folder.answer(&format!("{script}\nodds")), "em média: 39.2251\n");
    let report: Value = serde_json::from_str(&stdout(
        folder.run("simulate - --json --games 2e5", script).success(),
    ))
    .unwrap();
    assert_eq!(report["lengths"][0][0], 7);
    assert!((report["mean_rolls"].as_f64().unwrap() - 39.2251).abs() < 0.25);
}

/// Every face but the 6 leads back to the start of its stretch, so the game takes three sixes.
const SLOW: &str = "squares = 18\ndice = 1\njumps = { 1=0, 2=0, 3=0, 4=0, 5=0, 7=0, 8=0, 9=0, 10=0, 11=0, 13=0, 14=0, 15=0, 16=0, 17=0 }";

#[test]
fn odds_on_a_slow_track_are_exact() {
    // Three sixes in a row take 6 + 36 + 216 rolls on average.
    let folder = Folder::with("t", SLOW);
    assert!(
        (json(&folder, "track t\ninit azul\nodds --json")["mean_rolls"].as_f64().unwrap() - 258.0)
            .abs()
            < 1e-9
    );
    // The first of two like players wins all ties, and half of the rest.
    let (mut runs, mut tie) = ([1.0, 0.0, 0.0], 0.0);
    for _ in 0..20_000 {
        tie += f64::powi(runs[2] / 6.0, 2);
        runs = [runs.iter().sum::<f64>() * 5.0 / 6.0, runs[0] / 6.0, runs[1] / 6.0];
    }
    let odds = json(&folder, "track t\ninit azul verde\nodds --json");
    assert_eq!(odds["exact"], true);
    assert!((odds["players"][0]["win"].as_f64().unwrap() - (1.0 + tie) / 2.0).abs() < 1e-9);
}

#[test]
fn absurdly_long_games_are_given_up_with_one_line() {
    let jumps: Vec<String> =
        (1..120).filter(|square| square % 6 != 0).map(|square| format!("{square} = 0")).collect();
    let folder =
        Folder::with("t", format!("squares = 120\ndice = 1\njumps = {{ {} }}", jumps.join(", ")));
    for lines in [
        "auto",
        "bot 1\nbot 2\nbot 3",
        "odds",
        "simulate 1",
        "simulate 1e12",
        "init azul\nodds",
        "init azul verde\nodds",
    ] {
        let answer = folder.answer(&format!("track t\ninit azul verde rosa\n{lines}"));
        assert!(
            answer.starts_with("fail: games on this track are too long")
                && answer.lines().count() == 1,
            "{answer}"
        );
    }
}

#[test]
fn a_replayed_file_may_name_a_built_in_track_but_no_file() {
    let folder = Folder::with("t", TRACK);
    folder.write(
        "cases",
        "$track t\nfail:\n$track snakes\n$init azul\nRodada 1\nAzul na casa 0\nVez de azul\n",
    );
    folder.run("replay cases", "").success();
}
