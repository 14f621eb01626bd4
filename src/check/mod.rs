//! Tests another program against the rules, one rule at a time.
//!
//! A [`Syllabus`] gives short probes and random games. Each becomes a `Lesson`: the rules' answers,
//! and the `Situation` that each command tests. The examiner runs them, and blames each new mistake
//! on one situation, and so on one [`Rule`]. What a known mistake explains is not blamed again.

mod edits;
mod examiner;
mod games;
mod leaks;
mod lesson;
mod marking;
mod past;
mod probes;
mod reading;
mod report;
mod rule;
mod runner;
mod shrink;
mod situation;
mod suite;
mod syllabus;
#[cfg(test)]
mod tests;
mod tolerance;

pub use examiner::check;
pub use report::{Report, Standing, Verdict};
pub use rule::Rule;
pub use suite::{Format, suite};
pub use syllabus::{Subject, Syllabus};

/// Commands, without `$` and without the last `end`.
type Script = Vec<String>;
