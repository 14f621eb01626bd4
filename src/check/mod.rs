//! Tests another program against the rules, on games made up for the purpose.

mod edits;
mod games;
mod rule;
mod shrink;
mod stake;
mod suite;
mod trial;

use std::io;

pub use games::Variant;
pub use suite::{Format, suite};

use crate::narration::Lang;
use crate::text::clip;
use crate::transcript::{Solver, answers};
use rule::Rule;
use trial::{Mismatch, Trial};

/// Commands, without `$` and without the last `end`. Each `init` starts a game.
type Script = Vec<String>;

pub enum Verdict {
    /// A line that says what was tried.
    Passed(String),
    /// A transcript of the mistake, with the explanation in comments.
    Failed(String),
}

pub fn check(solver: &Solver, variant: Variant, seed: u64) -> io::Result<Verdict> {
    let mut trial = Trial::new(solver);
    if let Some(mismatch) = trial.warm_up()? {
        return Ok(Verdict::Failed(explain(&[], &mismatch, None)));
    }
    let games = games::generate(variant, seed);
    let all = games.concat();
    let Some(mismatch) = trial.run(&all)? else {
        return Ok(Verdict::Passed(format!(
            "ok: {} games and {} commands agree with the rules (seed {seed})",
            games.len(),
            all.len()
        )));
    };
    let (script, mismatch, caveat) = shrink::shrink(&mut trial, all, mismatch)?;
    Ok(Verdict::Failed(explain(&script, &mismatch, caveat)))
}

fn is_init(line: &str) -> bool {
    line.starts_with("init")
}

fn game_count(script: &[String]) -> usize {
    script.iter().filter(|line| is_init(line)).count()
}

/// `script` and its `end` as a transcript, with the answers of the rules.
fn transcript(script: &[String]) -> String {
    answers(with_end(script), Lang::Pt).collect()
}

fn with_end(script: &[String]) -> impl Iterator<Item = &str> {
    script.iter().map(String::as_str).chain(["end"])
}

fn explain(script: &[String], mismatch: &Mismatch, caveat: Option<&str>) -> String {
    let Mismatch { at, expected, actual, trouble, stderr } = mismatch;
    let rules = Rule::at_stake(script, *at, expected, actual);
    let command = with_end(script).nth(*at).unwrap_or_default();
    let mut notes = vec![format!("The program goes wrong at command {}, `{command}`.", at + 1)];
    let echo = format!("${command}");
    let both_echo = actual.lines().next().map(str::trim_end) == Some(&echo);
    for (side, block) in [("expected", expected), ("actual  ", actual)] {
        let mut lines: Vec<&str> = block.lines().skip(both_echo.into()).take(15).collect();
        lines.extend(lines.is_empty().then_some("(nothing)"));
        notes.extend(lines.into_iter().map(|line| format!("{side}: {}", clip(line, 300))));
    }
    notes.extend(trouble.iter().map(|trouble| format!("Verdict: {trouble}.")));
    notes.extend(stderr.iter().map(|line| format!("stderr: {line}")));
    notes.extend(rules.iter().map(|rule| format!("Rule: {}", rule.sentence())));
    if caveat.is_none() && game_count(script) > 1 {
        notes.push("State leaked across `init`: the last game goes right on its own.".into());
    }
    notes.extend(caveat.map(String::from));
    let notes: String = notes.iter().map(|note| format!("# {note}\n")).collect();
    format!("#TEST_CASE {}\n{}\n{notes}", rules[0].name(), transcript(script))
}
