//! What the statement says of a race. A sentence is left out if the track has no use for it.

use std::collections::BTreeSet;

use super::{Parts, explained, race_lines};
use crate::classroom::check::reading::Reading;
use crate::classroom::check::script::Script;
use crate::classroom::check::{Exam, random};
use crate::classroom::messages::statement as words;
use crate::game::race::{Colour, Kind, Square, Track};
use crate::messages::{Lang, Message, Named, OneOf};
use crate::render::rules;

/// To show one more sort of line, the worked game may be this many lines longer.
const LINES_PER_SORT: i64 = 12;

pub fn parts(exam: &Exam, track: &Track, lang: Lang) -> Parts {
    let games = random::games(&exam.subject, &Reading::strictest(&exam.subject), exam.seed);
    let worked_game = games.iter().max_by_key(|game| merit(game)).expect("there are games");

    // An example is easier to follow if the reader meets it again in the worked game.
    let mut sources = vec![worked_game];
    sources.extend(exam.strictest_probes.iter().map(|probe| &probe.script));
    sources.extend(&games);

    Parts {
        summary: rules::race(track, lang),
        details: details(track, lang),
        commands: commands(track, lang),
        about_lines: words::about_race_lines().text(lang),
        lines: race_lines::explain(sources.into_iter().flat_map(Script::lines), lang),
        worked_game: worked_game.output(),
    }
}

/// How good an example `game` is: it should show many sorts of line, and be short.
fn merit(game: &Script) -> i64 {
    let sorts: BTreeSet<_> = game.lines().map(race_lines::item_for).collect();
    sorts.len() as i64 * LINES_PER_SORT - game.lines().count() as i64
}

fn details(track: &Track, lang: Lang) -> Vec<String> {
    let has_doubles = !track.one_die;
    let carries_ahead = track.has(Square::Luck) || track.has(Square::Jump(0));
    let moves_pieces = carries_ahead || track.has(Square::BadLuck) || track.has(Square::Magic);
    let notes = [
        (true, words::rounds()),
        (!track.exact_finish, words::stop_at_finish()),
        (track.exact_finish, words::overshooting()),
        (carries_ahead, words::carried_to_finish()),
        (moves_pieces, words::one_square_acts()),
        (has_doubles, words::doubles()),
        (track.has(Square::SitOut), words::lost_round()),
        (track.has(Square::SitOut) && has_doubles, words::doubles_onto_sit_out()),
        (track.has(Square::RollAgain) && has_doubles, words::doubles_onto_roll_again()),
        (track.has(Square::Surprise), words::card_holds()),
        (track.has(Square::SendBack), words::choice_is_always_due()),
        (track.has(Square::Magic), words::tie_for_last()),
        (true, words::plays()),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.text(lang)).collect()
}

fn commands(track: &Track, lang: Lang) -> Vec<String> {
    let colours = quoted(Colour::all_names(Lang::Pt));
    let mut commands = Vec::new();
    if track.one_die {
        commands.push(explained("init azul verde", words::init_colours(colours), lang));
        commands.push(explained("roll 4", words::roll_one_die(), lang));
    } else {
        let init = words::init_kinds(colours, quoted(Kind::all_names(Lang::Pt)));
        commands.push(explained("init azul:normal verde:sortudo", init, lang));
        commands.push(explained("roll 3 4", words::roll_two_dice(), lang));
    }
    if track.has(Square::Surprise) {
        commands.push(explained("draw azarado", words::draw(), lang));
    }
    if track.has(Square::SendBack) {
        commands.push(explained("choose verde", words::choose(), lang));
    }
    let asks = track.has(Square::Surprise) || track.has(Square::SendBack);
    let question = if asks { Some(words::show_repeats_question()) } else { None };
    commands.push(explained("show", words::show_race(question), lang));
    commands.push(explained("end", words::end(), lang));
    commands
}

fn quoted(names: Vec<&str>) -> OneOf<String> {
    OneOf(names.iter().map(|name| format!("`{name}`")).collect())
}
