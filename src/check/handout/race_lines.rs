//! Each sort of line that a race prints, in the order in which they come, and when it is printed.

use std::collections::HashMap;

use super::explained;
use crate::game::race::{Kind, Track};
use crate::game::trap;
use crate::messages::{Lang, Message, Phrase, narration, statement as words};
use crate::render::shape;

/// A player and a square, for lines of which only the shape matters.
const WHO: &str = "azul";
const SQUARE: u8 = 1;

/// A sort of line, and the sentence that says when it is printed.
struct Line {
    shape: String,
    when: Phrase,
}

/// An item for each sort of line that is among those `printed`, with the first as its example.
pub fn explain(printed: &str, track: &Track, lang: Lang) -> Vec<String> {
    let mut examples: HashMap<String, &str> = HashMap::new();
    for answer in printed.lines().filter(|line| !line.starts_with('$')) {
        examples.entry(shape(answer)).or_insert(answer);
    }
    let mut items = Vec::new();
    for line in lines(track) {
        if let Some(example) = examples.get(&line.shape) {
            items.push(explained(example, line.when, lang));
        }
    }
    items
}

fn lines(track: &Track) -> Vec<Line> {
    let turn = if track.one_die {
        line(narration::turn(WHO), words::when_turn())
    } else {
        line(narration::turn_with_kind(WHO, Kind::Normal), words::when_turn_with_kind())
    };
    vec![
        line(narration::round(SQUARE), words::when_round()),
        line(narration::position(WHO, SQUARE), words::when_positions()),
        turn,
        line(narration::sat_out(WHO), words::when_sat_out()),
        line(narration::rolled(WHO, SQUARE), words::when_rolled()),
        line(narration::rolled_two(WHO, SQUARE, SQUARE, SQUARE), words::when_rolled_two()),
        line(narration::walked(WHO, SQUARE), words::when_walked()),
        line(narration::overshot(WHO, SQUARE, SQUARE), words::when_overshot()),
        line(narration::must_sit_out(SQUARE, WHO), words::when_must_sit_out()),
        line(narration::advanced(WHO, SQUARE), words::when_advanced()),
        line(narration::no_luck(WHO, Kind::Unlucky), words::when_no_luck()),
        line(narration::retreated(WHO, SQUARE), words::when_retreated()),
        line(narration::no_bad_luck(WHO, Kind::Lucky), words::when_no_bad_luck()),
        line(narration::climbed(SQUARE, WHO, SQUARE), words::when_climbed()),
        line(narration::slid(SQUARE, WHO, SQUARE), words::when_slid()),
        line(narration::swapped(WHO, WHO, SQUARE), words::when_swapped()),
        line(narration::stayed(WHO), words::when_stayed()),
        line(narration::earned_roll(SQUARE, WHO), words::when_earned_roll()),
        line(narration::must_draw(WHO), words::when_must_draw()),
        line(narration::became(WHO, Kind::Normal), words::when_became()),
        line(narration::must_choose(SQUARE, WHO), words::when_must_choose()),
        line(narration::sent_back(WHO), words::when_sent_back()),
        line(narration::doubles(WHO), words::when_doubles()),
        line(narration::won(WHO), words::when_race_is_won()),
        line(narration::standing(SQUARE, WHO, SQUARE), words::when_standing()),
        line(trap::Error::Over.to_string(), words::when_race_is_over()),
    ]
}

fn line(sentence: impl Message, when: Phrase) -> Line {
    Line { shape: shape(&sentence.text(Lang::Pt)), when }
}
