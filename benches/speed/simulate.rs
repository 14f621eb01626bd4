//! Rolls a second in `tabuleiro simulate`, between the limit and the plain way to write it.

use std::hint::black_box;
use std::io;
use std::time::Instant;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tabuleiro::Session;
use tabuleiro::game::race::{Dice, Kind, Lucky, Normal, PlayerKind, Race, Unlucky};
use tabuleiro::game::trap::{Board, D20};
use tabuleiro::game::{Due, Game};

use crate::bounds::Bounds;
use crate::measure::{RUNS, TABULEIRO, before, file_with, once, path};

const RACE: &str = "init azul:sortudo verde:azarado rosa:normal roxo:normal";
const TRAP: &str = "init 4 100\naddTrap 10\naddTrap 50\naddTrap 90";

/// The most rolls a second that each contender has made.
#[derive(Default)]
struct Rates {
    bare: f64,
    plain: f64,
    one_thread: f64,
    two_threads: f64,
    release: f64,
}

pub fn run(bounds: &mut Bounds) -> io::Result<()> {
    for (name, script) in [("40 squares", RACE), ("trap, 100 squares", TRAP)] {
        let (rates, megabytes) = contest(script)?;
        println!("simulate, 4 players, {name}, in {megabytes:.1} MB: million rolls a second");
        println!("  {:22} {:8.1}", "bare loop (the limit)", rates.bare / 1e6);
        println!("  {:22} {:8.1}", "the plain way", rates.plain / 1e6);
        println!("  {:22} {:8.1}", "tabuleiro, 1 thread", rates.one_thread / 1e6);
        println!("  {:22} {:8.1}", "tabuleiro, 2 threads", rates.two_threads / 1e6);
        if script == RACE {
            bounds.at_least(
                "a race on one thread, over the plain way",
                rates.one_thread / rates.plain,
                6.4,
            );
        }
        println!("  one thread, over the bare loop: {:.2}", rates.one_thread / rates.bare);
        if before().is_some() {
            bounds.at_least(
                &format!("{name}, speed over the release's"),
                rates.one_thread / rates.release,
                0.95,
            );
        }
    }
    Ok(())
}

/// The contenders take turns, so that a busy spell of the machine does not fall on one alone.
fn contest(script: &str) -> io::Result<(Rates, f64)> {
    let mut session = Session::new(0);
    for line in script.lines() {
        session.run(line).expect("the set-up is legal");
    }
    let game = session.game().expect("the set-up starts a game");
    let file = file_with(script)?;

    let mut best = Rates::default();
    let mut most_megabytes = 0.0_f64;
    for _ in 0..RUNS {
        let [bare, plain] = baselines(game);
        best.bare = best.bare.max(bare);
        best.plain = best.plain.max(plain);
        for (threads, best) in [("1", &mut best.one_thread), ("2", &mut best.two_threads)] {
            let (rate, megabytes) = tabuleiro(TABULEIRO, path(&file), threads)?;
            *best = best.max(rate);
            most_megabytes = most_megabytes.max(megabytes);
        }
        if let Some(release) = before() {
            best.release = best.release.max(tabuleiro(&release, path(&file), "1")?.0);
        }
    }
    Ok((best, most_megabytes))
}

/// Rolls a second of the whole process, and its megabytes.
fn tabuleiro(program: &str, script: &str, threads: &str) -> io::Result<(f64, f64)> {
    let usage =
        once(&[program, "simulate", script, "--games=4000000", "--json", "--threads", threads])?;
    let report: serde_json::Value = serde_json::from_reader(usage.output.reopen()?)?;
    let rolls = report["rolls"].as_f64().expect("the report counts rolls");
    Ok((rolls / usage.seconds, usage.megabytes))
}

/// Rolls a second of the bare loop and of the plain way.
fn baselines(game: &Game) -> [f64; 2] {
    match game {
        Game::Race(race) => {
            let sums: Vec<u8> = Normal.rolls().into_iter().map(Dice::sum).collect();
            [rate(|random| bare::<36>(&sums, random)), rate(|random| plain_race(race, random))]
        }
        Game::Trap(board) => {
            let faces: Vec<u8> = (1..=20).collect();
            [rate(|random| bare::<20>(&faces, random)), rate(|random| plain_trap(board, random))]
        }
        _ => unreachable!("there are two games"),
    }
}

/// Rolls a second of `play`, which tells how many it made each time.
fn rate(play: impl Fn(&mut Xoshiro256PlusPlus) -> u64) -> f64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(black_box(0));
    let mut rolls = 0;
    let start = Instant::now();
    while rolls < 10_000_000 {
        rolls += play(&mut random);
    }
    rolls as f64 / start.elapsed().as_secs_f64()
}

fn below(bound: usize, random: &mut Xoshiro256PlusPlus) -> usize {
    ((u128::from(random.next_u64()) * bound as u128) >> 64) as usize
}

/// Only draws dice from a table, one random number each, and adds them.
fn bare<const OUTCOMES: usize>(table: &[u8], random: &mut Xoshiro256PlusPlus) -> u64 {
    const ROLLS: u64 = 100_000_000;
    let table = black_box(&table[..OUTCOMES]);
    black_box(
        (0..ROLLS).map(|_| u64::from(table[..OUTCOMES][below(OUTCOMES, random)])).sum::<u64>(),
    );
    ROLLS
}

/// One game with boxed kinds, rolling again until the sum fits, and a `Vec` of events for each
/// move.
fn plain_race(start: &Race, random: &mut Xoshiro256PlusPlus) -> u64 {
    let kinds: [(Kind, Box<dyn PlayerKind>); 3] = black_box([
        (Kind::Lucky, Box::new(Lucky)),
        (Kind::Unlucky, Box::new(Unlucky)),
        (Kind::Normal, Box::new(Normal)),
    ]);
    let mut race = start.clone();
    let mut rolls = 0;
    while race.due() != Due::Nothing {
        let mover = race.players().nth(race.turn()).expect("somebody has the turn");
        let mut events = Vec::new();
        let sink = |event| events.push(event);
        let outcome = match race.due() {
            Due::Card => race.draw(kinds[(mover.kind as usize + 1 + below(2, random)) % 3].0, sink),
            Due::Choice => {
                let others = race.players().filter(|player| player.colour != mover.colour);
                let leader = others.min_by_key(|player| std::cmp::Reverse(player.square));
                race.choose(leader.expect("there is an opponent").colour, sink)
            }
            _ => loop {
                let [first, second] = [(); 2].map(|()| 1 + below(6, random) as u32);
                let dice = Dice::new(first, second).expect("the dice are in range");
                if kinds[mover.kind as usize].1.can_roll(dice) {
                    rolls += 1;
                    break race.roll(dice, sink);
                }
            },
        };
        outcome.expect("the move is legal");
        black_box(events);
    }
    rolls
}

fn plain_trap(start: &Board, random: &mut Xoshiro256PlusPlus) -> u64 {
    let mut board = start.clone();
    let mut rolls = 0;
    while board.is_running() {
        let mut events = Vec::new();
        let die = D20::new(1 + below(20, random) as u32).expect("the die is in range");
        board.roll_dice(die, |event| events.push(event)).expect("the game is running");
        black_box(events);
        rolls += 1;
    }
    rolls
}
