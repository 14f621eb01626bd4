//! How a program reads the points that the trap game's statements leave open. It is held to its own
//! reading from then on.

use super::CheckError;
use super::compare::{Comparer, Topic};
use super::run::Runner;
use super::script::Script;
use super::{Exam, Subject};
use crate::game::trap::{Edition, RowOrder};
use crate::play::Settings;

#[derive(Clone, Debug)]
pub struct Reading {
    /// The edition whose win the program has, and the program's order of the rows.
    pub settings: Settings,
    /// Every game has three traps before its first roll, as the original statement says.
    pub needs_three_traps: bool,
    /// The teacher named the 2026 edition, so all that it adds is asked for.
    pub is_held_to_2026: bool,
    /// The program is sent traps on the last square. With no edition named, it may refuse those.
    pub takes_last_trap: bool,
}

impl Reading {
    /// The reading of a program that follows the statement to the letter. Without an edition, the
    /// original statement counts.
    pub fn strictest(subject: &Subject) -> Self {
        let mut reading = Self {
            settings: Settings::default(),
            needs_three_traps: false,
            is_held_to_2026: false,
            takes_last_trap: false,
        };
        match subject {
            Subject::Trap(None | Some(Edition::Original)) => {
                reading.needs_three_traps = true;
                reading.takes_last_trap = true;
            }
            Subject::Trap(Some(Edition::Of2026)) => {
                reading.settings.edition = Edition::Of2026;
                reading.is_held_to_2026 = true;
            }
            Subject::Race(track) => reading.settings.track = track.clone(),
        }
        reading
    }

    /// Finds out the program's own, where it may choose.
    pub fn of_program(
        exam: &Exam,
        runner: &mut Runner,
        comparer: &Comparer,
    ) -> Result<Self, CheckError> {
        let subject = &exam.subject;
        let mut reading = Self::strictest(subject);
        if let Subject::Trap(None) = subject {
            // A game without traps is the plainer one, so it is preferred if the program plays it.
            let mut options = Vec::new();
            for needs_three_traps in [false, true] {
                for edition in [Edition::Original, Edition::Of2026] {
                    let settings = Settings { edition, ..Settings::default() };
                    options.push(Self { settings, needs_three_traps, ..reading.clone() });
                }
            }
            reading = best_fit(options, &["roll 7", "roll 1"], runner, comparer)?;
            reading.takes_last_trap = runner.has_hung() || !refuses_last_trap(runner, comparer)?;
        }
        if let Subject::Trap(None | Some(Edition::Original)) = subject {
            let mut options = vec![reading.clone(), reading];
            options[0].settings.row_order = Some(RowOrder::ByLabel);
            options[1].settings.row_order = Some(RowOrder::NextFirst);
            reading = best_fit(options, &["roll 1", "show"], runner, comparer)?;
        }
        Ok(reading)
    }

    /// A game of two on seven squares.
    fn small_game(&self, moves: &[&str]) -> Script {
        let traps: &[&str] =
            if self.needs_three_traps { &["addTrap 2", "addTrap 3", "addTrap 4"] } else { &[] };
        Script::new([&["init 2 7"], traps, moves].concat(), &self.settings)
            .expect("both editions accept it")
    }
}

fn refuses_last_trap(runner: &mut Runner, comparer: &Comparer) -> Result<bool, CheckError> {
    let game = Script::new(["init 2 7", "addTrap 7"], &Settings::default());
    let run = runner.alone(&game.expect("the original edition accepts it"))?;
    Ok(run.stdout.lines().any(|line| comparer.read(line).topic() == Some(Topic::Refusal)))
}

/// The first of the `options` under which the program gets the fewest lines of a small game wrong.
fn best_fit(
    mut options: Vec<Reading>,
    moves: &[&str],
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<Reading, CheckError> {
    let mut best = 0;
    let mut fewest_wrong = usize::MAX;
    for (index, option) in options.iter().enumerate() {
        // Nothing more can be learnt from a program that hangs, and each try would take the
        // timeout.
        if fewest_wrong == 0 || runner.has_hung() {
            break;
        }
        let game = option.small_game(moves);
        let differences = comparer.compare(&game, &runner.alone(&game)?).differences;
        let wrong = differences.iter().filter(|it| it.lacks_meaning() || it.is_of_order()).count();
        if wrong < fewest_wrong {
            best = index;
            fewest_wrong = wrong;
        }
    }
    Ok(options.swap_remove(best))
}
