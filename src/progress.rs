//! Long work that a person can watch and stop.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::analysis::{self, AnalysisError, Plan, Tally};
use crate::game::Game;
use crate::interrupt;

/// A run that is shorter than this shows no bar.
const QUIET: Duration = Duration::from_millis(300);

/// A bar on the standard error, if that is a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} (Ctrl-C)");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// Shows that so many of the `steps` are `done`.
pub fn advance(bar: &ProgressBar, done: usize, steps: usize) {
    bar.set_length(steps as u64);
    bar.set_position(done as u64);
}

/// Simulates until done or interrupted.
pub fn simulate(game: &Game, plan: Plan) -> Result<Tally, AnalysisError> {
    let bar = bar(plan.games);
    let start = Instant::now();
    let done = AtomicU64::new(0);
    let tally = analysis::simulate(game, plan, &|games| {
        let done = done.fetch_add(games, Ordering::Relaxed) + games;
        if start.elapsed() > QUIET {
            bar.set_position(done);
        }
        !interrupt::caught()
    });
    bar.finish_and_clear();
    tally
}
