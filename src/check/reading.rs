//! Finds out how a program reads the points on which the trap game's editions differ.

use super::{Subject, Syllabus};
use crate::game::trap::{Edition, RowOrder};
use crate::play::Settings;
use crate::process::{RunError, Solver};
use crate::transcript::blocks;

/// Which edition's win the program follows, where it may choose, and which order of rows.
pub fn reading(syllabus: &Syllabus, solver: &Solver) -> Result<Settings, RunError> {
    let mut settings = Settings { edition: syllabus.edition(), ..Settings::default() };
    let output = |moves: [&str; 2]| -> Result<[String; 2], RunError> {
        let commands =
            [&["init 2 7", "addTrap 2", "addTrap 3", "addTrap 4"][..], &moves, &["end"]].concat();
        let run = solver.run(&commands, 0)?;
        let blocks = blocks(&run.stdout, &commands);
        Ok([blocks[4].into(), blocks[5].into()])
    };
    if let Subject::Trap(None) = syllabus.subject {
        let [on_last, next] = output(["roll 7", "roll 1"])?;
        // However the program words it, a game that is over names no player and no square.
        let is_over = next.lines().nth(1).is_some_and(|line| {
            line.contains(char::is_alphabetic) && !line.contains(char::is_numeric)
        });
        if on_last.contains("ganhou") || is_over {
            settings.edition = Edition::Of2026;
        }
    }
    if let Subject::Trap(None | Some(Edition::Original)) = syllabus.subject {
        let [_, rows] = output(["roll 1", "show"])?;
        settings.row_order = Some(if rows.find("player2") < rows.find("player1") {
            RowOrder::NextFirst
        } else {
            RowOrder::ByLabel
        });
    }
    Ok(settings)
}
