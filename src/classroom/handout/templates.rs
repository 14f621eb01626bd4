//! Fills in the templates of the statements and the starters.

use std::collections::BTreeMap;

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior, Value, context};

use crate::classroom::check::Subject;
use crate::game::race::Square;
use crate::game::trap::Edition;

/// A line that holds only a tag, such as `{% endif %}`, leaves nothing behind.
pub fn environment() -> Environment<'static> {
    let syntax = SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build();
    let mut environment = Environment::empty();
    environment.set_syntax(syntax.expect("the delimiters are the usual ones"));
    // A template may test a name that has no value, but not print it.
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment
}

/// What a template may ask about the game. `has.luck` tells whether a track has such a square.
pub fn facts_of(subject: &Subject) -> Value {
    match subject {
        Subject::Trap(edition) => context! { is_original => *edition != Some(Edition::Of2026) },
        Subject::Race(track) => {
            let sorts = Square::special_sorts().map(|sort| (sort.key(), track.has(sort)));
            context! {
                two_dice => !track.one_die,
                exact_finish => track.exact_finish,
                has => BTreeMap::from_iter(sorts),
            }
        }
    }
}
