//! The statement of an exercise, which must say all that `check` demands.
//!
//! `statements/` has the text, as Markdown that a teacher can proofread: a frame, and the parts of
//! each game. So that a statement cannot drift from the rules, each line of output in it is one
//! that the rules printed.

use std::collections::BTreeMap;

use minijinja::context;

use super::{Handout, markdown, race, templates, trap};
use crate::classroom::check::Subject;
use crate::classroom::check::reading::Reading;
use crate::game::race::{Colour, Kind};
use crate::messages::{Lang, Message, Named, OneOf};
use crate::render::rules;
use crate::shell::notation::directives;

/// What the rules printed, for a statement to show.
pub struct Examples {
    /// A line of each sort, under the name by which the template asks for it.
    pub lines: BTreeMap<String, String>,
    /// A whole game, with its commands.
    pub worked_game: String,
}

impl Handout<'_> {
    /// The whole exercise, in Markdown.
    pub fn statement(&self) -> String {
        let Self { exam, scheme, starter, lang, .. } = *self;
        let settings = Reading::strictest(&exam.subject).settings;
        let (summary, examples) = match &exam.subject {
            Subject::Trap(_) => {
                (rules::trap_game(settings.edition, lang), trap::examples(&settings))
            }
            Subject::Race(track) => (rules::race(track, lang), race::examples(exam)),
        };
        let weights = scheme.weights.iter();
        let rules =
            weights.map(|(rule, weight)| context!(id => rule.id(), weight => weight.text(lang)));
        let values = context! {
            title => markdown::escaped(&summary.title),
            paragraphs => summary.paragraphs,
            points => summary.points,
            colours => names_of::<Colour>().text(lang),
            kinds => names_of::<Kind>().text(lang),
            lines => examples.lines,
            worked_game => directives(&settings, exam.subject.is_race()) + &examples.worked_game,
            starter => starter.file_name(),
            flags => self.flags(),
            rules => Vec::from_iter(rules),
            rule_count => exam.rules.len(),
            scale => scheme.scale.text(lang),
            design_weight => scheme.design.text(lang),
            design_points => scheme.share_for_design().text(lang),
            ..templates::facts_of(&exam.subject)
        };

        let [frame, trap_game, race] = texts_in(lang);
        let mut environment = templates::environment();
        let text = environment.add_template("frame", frame).and_then(|()| {
            environment.render_str(if exam.subject.is_race() { race } else { trap_game }, values)
        });
        markdown::filled(&text.expect("the tests fill in each template"))
    }
}

fn texts_in(lang: Lang) -> [&'static str; 3] {
    match lang {
        Lang::Pt => [
            include_str!("statements/frame.pt.md"),
            include_str!("statements/trap.pt.md"),
            include_str!("statements/race.pt.md"),
        ],
        Lang::En => [
            include_str!("statements/frame.en.md"),
            include_str!("statements/trap.en.md"),
            include_str!("statements/race.en.md"),
        ],
    }
}

/// The Portuguese names, which are the ones that a program reads.
fn names_of<T: Named>() -> OneOf<String> {
    OneOf(T::all_names(Lang::Pt).iter().map(|name| format!("`{name}`")).collect())
}
