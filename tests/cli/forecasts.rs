//! `odds`, `hint` and `simulate`.

use serde_json::Value;
use tabuleiro::Session;
use tabuleiro::game::race::Kind;
use tabuleiro::game::{Due, Game};

use crate::{Folder, assert_has, stderr, stdout};

fn session(script: &str) -> Session {
    let mut session = Session::new(0);
    script.lines().for_each(|line| drop(session.run(line).unwrap()));
    session
}

fn column(report: &Value, field: &str) -> Vec<f64> {
    report["players"].as_array().unwrap().iter().map(|row| row[field].as_f64().unwrap()).collect()
}

fn odds(script: &str) -> Value {
    serde_json::from_str(&session(script).run("odds --json").unwrap()).unwrap()
}

fn simulate(script: &str, args: &str) -> Value {
    let run = Folder::new().run(&format!("simulate - --json {args}"), script);
    serde_json::from_str(&stdout(run.success())).unwrap()
}

#[track_caller]
fn assert_exact(script: &str, expected: &[f64]) {
    let report = odds(script);
    let wins = column(&report, "win");
    assert_eq!((&report["exact"], wins.len()), (&Value::Bool(true), expected.len()));
    let close = wins.iter().zip(expected).all(|(win, expected)| (win - expected).abs() < 1e-11);
    assert!(close, "{wins:?} is not {expected:?} after:\n{script}");
}

/// Every move that may come next. They are equally likely, or else the only one.
fn moves(game: &Game) -> Vec<String> {
    let Game::Race(race) = game else { return (1..=20).map(|die| format!("roll {die}")).collect() };
    let mover = race.players().nth(race.turn()).unwrap();
    match race.due() {
        Due::Card => [Kind::Lucky, Kind::Unlucky, Kind::Normal]
            .iter()
            .filter(|&&kind| kind != mover.kind)
            .map(|kind| format!("draw {kind}"))
            .collect(),
        Due::Choice => {
            let others = race.players().filter(|player| player.colour != mover.colour);
            let leader = others.min_by_key(|player| 40 - player.square).unwrap();
            vec![format!("choose {}", leader.colour)]
        }
        _ => (mover.kind.rules().rolls().iter())
            .map(|dice| format!("roll {} {}", dice.faces().0, dice.faces().1))
            .collect(),
    }
}

/// A script for every position of a seeded game from `set_up`, until its win.
fn positions(set_up: &str, mut seed: usize) -> Vec<String> {
    let mut scripts = vec![format!("seed {seed}\n{set_up}")];
    loop {
        let script = scripts.last().unwrap();
        let game = session(script).game().unwrap().clone();
        if game.due() == Due::Nothing {
            scripts.pop();
            return scripts;
        }
        seed = (seed * 1103 + 12345) % 65521;
        let moves = moves(&game);
        scripts.push(format!("{script}\n{}", moves[seed % moves.len()]));
    }
}

fn solved_positions() -> Vec<String> {
    let traps = (0..3).flat_map(|seed| positions("init 3 30\naddTrap\naddTrap\naddTrap", seed));
    let duels: Vec<_> = (0..12).flat_map(|seed| positions("init azul verde", seed)).collect();
    for due in [Due::Card, Due::Choice] {
        assert!(duels.iter().any(|script| session(script).game().unwrap().due() == due));
    }
    traps.chain(duels).collect()
}

#[test]
fn tiny_trap_games_worked_out_by_hand() {
    // On 3 squares a piece finishes on turn 1 to 4 with these chances. The first seat wins ties.
    let turns = [17.0 / 20.0, 57.0 / 400.0, 59.0 / 8000.0, 1.0 / 8000.0];
    let tie: f64 = turns.iter().map(|chance| chance * chance).sum();
    assert_exact("init 2 3", &[(1.0 + tie) / 2.0, (1.0 - tie) / 2.0]);
    // All are trapped on the last square, so the first even roll wins.
    assert_exact("init 3 3\naddTrap 3\nroll 3\nroll 3\nroll 3", &[4.0 / 7.0, 2.0 / 7.0, 1.0 / 7.0]);
    assert_exact("init 2 3\nroll 1\nroll 4", &[0.0, 1.0]);
}

#[test]
fn race_endings_worked_out_by_hand() {
    // From 36 only a sum of 3 falls short, since 1 and 1 rolls again. The other player then wins.
    assert_exact("init azul:azarado verde:normal\ngoto 36\ngoto 39", &[13.0 / 15.0, 2.0 / 15.0]);
    // The same for verde, who moves first because azul sits out.
    assert_exact("init azul:azarado verde:normal\ngoto 38\ngoto 36", &[2.0 / 36.0, 34.0 / 36.0]);
}

#[test]
fn exact_odds_are_the_mean_of_the_odds_after_each_move() {
    for script in solved_positions() {
        let game = session(&script).game().unwrap().clone();
        let (moves, mut mean) = (moves(&game), vec![0.0; game.seats()]);
        for next in &moves {
            for (sum, win) in
                mean.iter_mut().zip(column(&odds(&format!("{script}\n{next}")), "win"))
            {
                *sum += win / moves.len() as f64;
            }
        }
        assert_exact(&script, &mean);
    }
}

#[test]
fn the_odds_on_a_long_track_add_up_to_one() {
    let wins = column(&odds("init 99 5000\naddTrap 1\naddTrap 2\naddTrap 5000"), "win");
    assert!((wins.iter().sum::<f64>() - 1.0).abs() < 1e-10);
    assert!(wins.is_sorted_by(|earlier, later| earlier > later));
}

#[test]
fn simulations_agree_with_the_exact_odds_within_four_standard_errors() {
    const GAMES: f64 = 20_000.0;
    for (seed, script) in solved_positions().iter().enumerate() {
        // Each simulation goes through the later positions too, so few need to start at a roll.
        if seed % 8 != 0 && session(script).game().unwrap().due() == Due::Roll {
            continue;
        }
        let simulated = column(&simulate(script, &format!("--games {GAMES} --seed {seed}")), "win");
        for (exact, simulated) in column(&odds(script), "win").into_iter().zip(simulated) {
            let error = (exact * (1.0 - exact) / GAMES).abs().sqrt();
            assert!(
                (exact - simulated).abs() <= 4.0 * error + 1e-9,
                "{exact} {simulated}\n{script}"
            );
        }
    }
}

#[test]
fn an_estimate_for_four_players_agrees_with_games_played_by_bots() {
    const GAMES: f64 = 10_000.0;
    let init = "init azul:azarado verde:sortudo rosa:normal roxo:azarado";
    let (mut session, mut wins) = (Session::new(5), [0.0; 4]);
    for _ in 0..GAMES as usize {
        session.run(init).and_then(|_| session.run("auto")).unwrap();
        wins[session.game().unwrap().turn()] += 1.0 / GAMES;
    }
    let report = odds(init);
    assert_eq!(report["exact"], false);
    assert!(column(&report, "margin").iter().all(|&margin| margin > 0.0 && margin <= 0.001));
    for (estimate, played) in column(&report, "win").into_iter().zip(wins) {
        assert!((estimate - played).abs() < 4.0 * (estimate * (1.0 - estimate) / GAMES).sqrt());
    }
}

#[test]
fn a_simulation_counts_every_game_roll_and_landing_once() {
    for script in ["init azul:normal verde:sortudo", "init azul:normal verde:sortudo\ngoto 13"] {
        for games in [1, 63, 64, 65, 30_001] {
            let report = simulate(script, &format!("--games {games}"));
            let landings: Vec<u64> = serde_json::from_value(report["landings"].clone()).unwrap();
            assert_eq!(report["games"], games);
            assert_eq!(report["rolls"], landings.iter().sum::<u64>());
            assert_eq!(landings[40], games);
        }
    }
    let won = simulate("init azul:normal verde:sortudo\ngoto 1\ngoto 40", "--games 9");
    assert_eq!((column(&won, "win"), &won["rolls"]), (vec![0.0, 1.0], &0.into()));
}

#[test]
fn lengths_worked_out_by_hand() {
    // From 3 a piece wins on its next roll. From 2 it does so 19 times in 20.
    let report = simulate("init 2 3\nroll 2\nroll 3", "--games 100000");
    assert!((report["mean_rolls"].as_f64().unwrap() - 1.05).abs() < 0.003);
    assert_eq!((&report["median_rolls"], &report["p99_rolls"]), (&1.into(), &2.into()));
}

#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    for script in ["init azul verde rosa", "init 4 50\naddTrap"] {
        let run = |args| simulate(script, &format!("--games 50000 {args}"));
        assert_eq!(run("--seed 1 --threads 1"), run("--seed 1 --threads 5"));
        assert_ne!(run("--seed 1"), run("--seed 2"));
    }
}

#[test]
fn hint_ranks_the_targets_and_admits_a_tie() {
    let init = "init verde:normal azul:normal rosa:normal roxo:sortudo";
    let hint = session(&format!("{init}\ngoto 39\ngoto 27")).run("hint").unwrap();
    assert!(hint.lines().nth(1).unwrap().starts_with("  verde "), "{hint}");
    assert_has(&hint, "mais adiantado");
    // To send back either of two players who are on 0 comes to the same.
    assert_has(&hint, "Não dá para distinguir rosa de roxo.");
    assert!(!hint.contains("distinguir verde"));
}

#[test]
fn looking_ahead_leaves_the_game_and_its_dice_alone() {
    let [looked, plain] = ["odds\nhint\nsimulate 100\n", ""].map(|look| {
        let near_the_end = "init azul verde rosa\ngoto 36\ngoto 36\ngoto 27";
        session(&format!("{near_the_end}\n{look}")).run("auto").unwrap()
    });
    assert_eq!(looked, plain);
}

#[test]
fn simulate_starts_where_a_save_ends_and_writes_csv() {
    let folder = Folder::new();
    folder.answer("init 2 3\nroll 3\nroll 1\nsave game");
    let csv = stdout(folder.run("simulate game --games 10 --csv", "").success());
    let starts = ["name,wins,win,margin,", "player1,10,1,", "player2,0,0,"];
    assert_eq!(csv.lines().count(), starts.len());
    assert!(csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
}

#[test]
fn simulate_refuses_a_script_that_fails_writes_or_starts_no_game() {
    let folder = Folder::new();
    for (script, cause) in [
        ("init 2 9\nroll 21", "-:2: the roll is out of range"),
        ("init 2 9\nsave game", "may not write files"),
        ("seed 1", "starts no game"),
    ] {
        assert_has(stderr(folder.run("simulate -", script).code(2)), cause);
    }
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
}

#[test]
fn only_a_certain_chance_reads_as_all_or_nothing() {
    let odds = |script| session(script).run("odds").unwrap();
    // Only by stopping on the trap again and again can the leader lose.
    let leads = format!("init 2 400\naddTrap 390\n{}", "roll 20\nroll 1\n".repeat(19));
    let race = "init azul:normal verde:sortudo\ngoto 39\ngoto 1";
    for script in [
        "init 2 3\nroll 3\nroll 1",
        "init 2 99\nroll 20\nroll 1\nroll 20\nroll 1\nroll 20\nroll 1\nroll 20\nroll 1\nroll 19\nroll 1",
        race,
    ] {
        assert!(odds(script).contains(" 100.00%") && odds(script).contains("   0.00%"), "{script}");
    }
    for script in [&*leads, "init azul:normal verde:sortudo rosa:normal\ngoto 37\ngoto 1\ngoto 1"] {
        assert!(
            odds(script).contains(">99.99%") && odds(script).contains("<0.01%"),
            "{}",
            odds(script)
        );
    }
}

#[test]
fn the_histogram_and_the_strip_show_what_the_rules_give() {
    // From 10 of 20 squares, half of the rolls win. The rest land evenly on 11 to 20, and the other
    // player, who is on 20, then wins.
    let report = session("init 2 20\nroll 10\nroll 20").run("simulate 4e6").unwrap();
    let rows: Vec<Vec<&str>> =
        report.lines().skip(4).map(|line| line.split_whitespace().collect()).collect();
    for (row, length) in rows.iter().zip(["1", "2"]) {
        let percent: f64 = row[1].trim_end_matches('%').parse().unwrap();
        assert!(
            row[0] == length && (percent - 50.0).abs() < 0.1 && row[2] == "█".repeat(30),
            "{report}"
        );
    }
    assert_eq!(rows[3..], [vec!["··········██████████"], vec!["1", "11"]], "{report}");
    // From 2 of 3 squares, one game in twenty takes a second roll.
    let report = session("init 2 3\nroll 2\nroll 3").run("simulate").unwrap();
    assert_has(&report, &format!("%  ██{}\nParadas por casa, de 1 a 3\n  ··█\n", "·".repeat(28)));
}
