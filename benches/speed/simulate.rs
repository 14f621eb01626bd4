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

use crate::measure::{RUNS, TABULEIRO, before, file_with, once, path};

const RACE: &str = "init azul:sortudo verde:azarado rosa:normal roxo:normal";
const TRAP: &str = "init 4 100\naddTrap 10\naddTrap 50\naddTrap 90";

/// What a race on one thread must reach, as a multiple of the plain way.
const MARK: f64 = 6.4;

pub fn run() -> io::Result<()> {
    println!(
        "{:24} {:>10} {:>10} {:>10}",
        "simulate, 4 players", "M rolls/s", "x plain", "of limit"
    );
    for (name, script) in [("40 squares", RACE), ("trap, 100 squares", TRAP)] {
        let mut session = Session::new(0);
        script.lines().for_each(|line| drop(session.run(line).expect("the set-up is legal")));
        let (game, file) = (session.game().expect("the set-up starts a game"), file_with(script)?);
        // The contenders take turns, so that a busy spell of the machine does not fall on one
        // alone.
        let (mut rates, mut megabytes) = ([0.0_f64; 5], 0.0_f64);
        for _ in 0..RUNS {
            let [limit, plain] = baselines(game);
            let (one, two) =
                (tabuleiro(TABULEIRO, path(&file), "1")?, tabuleiro(TABULEIRO, path(&file), "2")?);
            let earlier = before().map_or(Ok((0.0, 0.0)), |it| tabuleiro(&it, path(&file), "1"))?;
            rates
                .iter_mut()
                .zip([limit, plain, one.0, two.0, earlier.0])
                .for_each(|(best, rate)| *best = best.max(rate));
            megabytes = megabytes.max(one.1).max(two.1);
        }
        println!("{name}, in {megabytes:.1} MB");
        let names = [
            "bare loop (the limit)",
            "the plain way",
            "tabuleiro, 1 thread",
            "tabuleiro, 2 threads",
            "before, 1 thread",
        ];
        for (what, rate) in names.into_iter().zip(rates).filter(|(_, rate)| *rate > 0.0) {
            println!(
                "  {what:22} {:10.1} {:10.2} {:10.3}",
                rate / 1e6,
                rate / rates[1],
                rate / rates[0]
            );
        }
        if script == RACE {
            println!("  {:.2} times the mark of {MARK} x plain", rates[2] / rates[1] / MARK);
        }
    }
    Ok(())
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
    let (mut rolls, start) = (0, Instant::now());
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
    let (mut race, mut rolls) = (start.clone(), 0);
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
    let (mut board, mut rolls) = (start.clone(), 0);
    while board.is_running() {
        let mut events = Vec::new();
        let die = D20::new(1 + below(20, random) as u32).expect("the die is in range");
        board.roll_dice(die, |event| events.push(event)).expect("the game is running");
        black_box(events);
        rolls += 1;
    }
    rolls
}
