use std::collections::BTreeSet;
use std::sync::Arc;

use super::{SNAKES, comparer, exam, exams, statement};
use crate::chance::samples::{for_all, tracks};
use crate::classroom::check::compare::Comparer;
use crate::classroom::check::reading::Reading;
use crate::classroom::check::script::Script;
use crate::classroom::check::{Exam, Subject, random};
use crate::game::race::Track;
use crate::messages::Lang;
use crate::render::Form;

fn text(exam: &Exam) -> String {
    statement(exam, Lang::Pt)
}

/// What the items of `statement` begin with, between backquotes.
fn examples(statement: &str) -> Vec<&str> {
    let items = statement.lines().filter_map(|line| line.strip_prefix("- `"));
    items.map(|item| item.split('`').next().unwrap()).collect()
}

/// The probes, and the random games of another seed than the handout's, as a teacher may mark with.
fn games(exam: &Exam) -> Vec<Script> {
    let mut games = random::games(&exam.subject, &Reading::strictest(&exam.subject), 1);
    games.extend(exam.strictest_probes.iter().map(|probe| probe.script.clone()));
    games
}

/// What two lines share if one item of a statement explains both.
fn without_values(comparer: &Comparer, line: &str) -> String {
    match comparer.read(line).form {
        Some(Form::Refusal) => line.into(),
        form => format!("{form:?}").replace("WithOnePlay", ""),
    }
}

fn assert_all_is_explained(exam: &Exam) {
    let subject = &exam.subject;
    let statement = text(exam);
    let examples = examples(&statement);
    let comparer = comparer(subject.is_race(), false);
    let explained: Vec<String> = examples.iter().map(|it| without_values(&comparer, it)).collect();
    let verbs: BTreeSet<&str> = examples.iter().filter_map(|it| it.split(' ').next()).collect();

    let games = games(exam);
    let questions = games.iter().flat_map(|game| &game.questions);
    let mut lines = BTreeSet::new();
    for question in questions {
        let verb = question.command.split(' ').next().unwrap();
        assert!(verbs.contains(verb), "{verb} is not in\n{statement}");
        // The picture of a trap game is explained with its command.
        if subject.is_race() || verb != "show" {
            lines.extend(question.answer_texts());
        }
    }
    for line in lines {
        assert!(
            explained.contains(&without_values(&comparer, line)),
            "{line} is not in\n{statement}"
        );
    }
}

#[test]
fn a_statement_explains_each_command_and_each_sort_of_line_that_check_demands() {
    exams().into_iter().for_each(assert_all_is_explained);
}

#[test]
fn the_statement_of_any_track_explains_all_that_check_demands() {
    for_all(2, tracks(), |track| assert_all_is_explained(&exam(Subject::Race(Arc::new(track)))));
}

#[test]
fn a_statement_leaves_out_what_its_track_does_not_have() {
    let statement = text(&SNAKES);
    for word in ["dados iguais", "sortudo", "draw", "choose", "carta", "troca de lugar"] {
        assert!(!statement.contains(word), "{word} is in\n{statement}");
    }
}

#[test]
fn the_name_of_a_track_is_not_taken_as_markup() {
    let mut track = Track::new(10);
    track.name = Some("<b>*A*</b> [x](y)".into());
    let statement = text(&exam(Subject::Race(Arc::new(track))));
    let title = r"# Jogo das 10 casas: \<b\>\*A\*\</b\> \[x\](y)";
    assert_eq!(statement.lines().next(), Some(title));
}
