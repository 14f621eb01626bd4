//! Each sort of line that a race prints, in the order in which they come, and when it is printed.

use super::explained;
use crate::game::race::{Kind, Track};
use crate::game::trap;
use crate::messages::{Lang, Message, Phrase, narration, statement as words};
use crate::render::shape;

/// A player and a square, for lines of which only the shape matters.
const WHO: &str = "azul";
const SQUARE: u8 = 1;

struct Sort {
    shape: String,
    when: Phrase,
}

/// An item for each sort of line that is among those `printed`, with the first as its example.
pub fn explain(printed: &str, track: &Track, lang: Lang) -> Vec<String> {
    let mut items = Vec::new();
    let answers = printed.lines().filter(|line| !line.starts_with('$'));
    let shapes: Vec<String> = answers.clone().map(shape).collect();
    for sort in sorts(track) {
        if let Some((example, _)) = answers.clone().zip(&shapes).find(|(_, it)| **it == sort.shape)
        {
            items.push(explained(example, sort.when, lang));
        }
    }
    items
}

fn sorts(track: &Track) -> Vec<Sort> {
    let positions = narration::position(WHO, SQUARE);
    let turn = if track.one_die {
        sort(narration::turn(WHO), words::when_turn())
    } else {
        sort(narration::turn_with_kind(WHO, Kind::Normal), words::when_turn_with_kind())
    };
    vec![
        sort(narration::round(SQUARE), words::when_round()),
        sort(positions, words::when_positions()),
        turn,
        sort(narration::sat_out(WHO), words::when_sat_out()),
        sort(narration::rolled(WHO, SQUARE), words::when_rolled()),
        sort(narration::rolled_two(WHO, SQUARE, SQUARE, SQUARE), words::when_rolled_two()),
        sort(narration::walked(WHO, SQUARE), words::when_walked()),
        sort(narration::overshot(WHO, SQUARE, SQUARE), words::when_overshot()),
        sort(narration::must_sit_out(SQUARE, WHO), words::when_must_sit_out()),
        sort(narration::advanced(WHO, SQUARE), words::when_advanced()),
        sort(narration::no_luck(WHO, Kind::Unlucky), words::when_no_luck()),
        sort(narration::retreated(WHO, SQUARE), words::when_retreated()),
        sort(narration::no_bad_luck(WHO, Kind::Lucky), words::when_no_bad_luck()),
        sort(narration::climbed(SQUARE, WHO, SQUARE), words::when_climbed()),
        sort(narration::slid(SQUARE, WHO, SQUARE), words::when_slid()),
        sort(narration::swapped(WHO, WHO, SQUARE), words::when_swapped()),
        sort(narration::stayed(WHO), words::when_stayed()),
        sort(narration::earned_roll(SQUARE, WHO), words::when_earned_roll()),
        sort(narration::must_draw(WHO), words::when_must_draw()),
        sort(narration::became(WHO, Kind::Normal), words::when_became()),
        sort(narration::must_choose(SQUARE, WHO), words::when_must_choose()),
        sort(narration::sent_back(WHO), words::when_sent_back()),
        sort(narration::doubles(WHO), words::when_doubles()),
        sort(narration::won(WHO), words::when_race_is_won()),
        sort(narration::standing(SQUARE, WHO, SQUARE), words::when_standing()),
        sort(trap::Error::Over.to_string(), words::when_race_is_over()),
    ]
}

fn sort(line: impl Message, when: Phrase) -> Sort {
    Sort { shape: shape(&line.text(Lang::Pt)), when }
}
