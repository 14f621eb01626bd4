//! When each line of a race is printed.

use std::collections::BTreeMap;

use super::explained;
use crate::classroom::check::compare::Line;
use crate::classroom::messages::statement as words;
use crate::messages::narration::Sort;
use crate::messages::{Lang, Phrase};
use crate::render::Form;

/// An item for each sort of line that is among those `printed`, with the first as its example. They
/// come in the order in which a game prints them.
pub fn explain<'a>(printed: impl Iterator<Item = &'a Line>, lang: Lang) -> Vec<String> {
    let mut examples: BTreeMap<Sort, &str> = BTreeMap::new();
    for line in printed {
        if let Some(sort) = item_for(line) {
            examples.entry(sort).or_insert(&line.text);
        }
    }
    let items = examples.into_iter();
    items.filter_map(|(sort, example)| Some(explained(example, when(sort)?, lang))).collect()
}

/// The sort of line under which the statement lists `line`.
pub fn item_for(line: &Line) -> Option<Sort> {
    match line.form? {
        Form::Sentence(Sort::RankedWithOnePlay) => Some(Sort::Ranked),
        Form::Sentence(sort) => Some(sort),
        Form::PlayerRow | Form::TrapRow | Form::Refusal => None,
    }
}

fn when(sort: Sort) -> Option<Phrase> {
    Some(match sort {
        Sort::Round => words::when_round(),
        Sort::Position => words::when_positions(),
        Sort::Turn => words::when_turn(),
        Sort::TurnWithKind => words::when_turn_with_kind(),
        Sort::SatOut => words::when_sat_out(),
        Sort::Rolled => words::when_rolled(),
        Sort::RolledTwo => words::when_rolled_two(),
        Sort::Walked => words::when_walked(),
        Sort::Overshot => words::when_overshot(),
        Sort::MustSitOut => words::when_must_sit_out(),
        Sort::Advanced => words::when_advanced(),
        Sort::NoLuck => words::when_no_luck(),
        Sort::Retreated => words::when_retreated(),
        Sort::NoBadLuck => words::when_no_bad_luck(),
        Sort::Climbed => words::when_climbed(),
        Sort::Slid => words::when_slid(),
        Sort::Swapped => words::when_swapped(),
        Sort::Stayed => words::when_stayed(),
        Sort::EarnedRoll => words::when_earned_roll(),
        Sort::MustDraw => words::when_must_draw(),
        Sort::Became => words::when_became(),
        Sort::MustChoose => words::when_must_choose(),
        Sort::SentBack => words::when_sent_back(),
        Sort::Doubles => words::when_doubles(),
        Sort::Won => words::when_race_is_won(),
        Sort::Ranked | Sort::RankedWithOnePlay => words::when_standing(),
        Sort::Over => words::when_race_is_over(),
        // No race of an exercise prints these.
        Sort::Dealt | Sort::TrapPlaced | Sort::TurnOnSquare => return None,
        Sort::Trapped | Sort::StillTrapped | Sort::Freed => return None,
    })
}
