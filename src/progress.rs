//! Long work that a person can watch and stop.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::analysis::{self, AnalysisError, Plan, Tally, Watcher};
use crate::game::Game;

/// A run that is shorter than this shows no bar.
const QUIET: Duration = Duration::from_millis(300);

/// A bar on the standard error, if that is a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} (Ctrl-C)");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// Shows how far an analysis is, once it has taken a while. The bar goes when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    start: Instant,
    done: AtomicU64,
}

impl Progress {
    /// Unless it `is_shown`, it only listens for Ctrl-C.
    pub fn new(is_shown: bool) -> Self {
        let bar = if is_shown { bar(0) } else { ProgressBar::hidden() };
        Self { bar, start: Instant::now(), done: AtomicU64::new(0) }
    }

    /// Simulates until done or interrupted.
    pub fn simulate(&self, game: &Game, plan: Plan) -> Result<Tally, AnalysisError> {
        analysis::simulate(game, plan, &|games| {
            self.add(games, plan.games);
            !self.says_stop()
        })
    }

    fn add(&self, more: u64, all: u64) {
        let done = self.done.fetch_add(more, Ordering::Relaxed) + more;
        if self.start.elapsed() > QUIET {
            self.bar.set_length(all);
            self.bar.set_position(done);
        }
    }
}

impl Watcher for Progress {
    fn part_done(&self, parts: usize) {
        self.add(1, parts as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
