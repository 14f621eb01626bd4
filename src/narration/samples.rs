//! An example of every line that a game can print, taken from real moves.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use strum::IntoEnumIterator;

use super::{Languages, Named, Page, is_colour_or_kind};
use crate::chance::Chance;
use crate::game::race::{Colour, Kind, Race, Square, Track};
use crate::game::trap::Board;
use crate::game::{Due, Game, Move};
use crate::play::{Step, Table};
use crate::text::Lang;

/// The words of a line that are the same in every game: no numbers, colours, kinds or plurals.
pub fn shape(line: &str) -> String {
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.contains(|c| c != 'x'));
    let mut shape = Vec::new();
    for word in words.take(100) {
        let word =
            if is_colour_or_kind(word) { "_" } else { word.strip_suffix('s').unwrap_or(word) };
        if !shape.contains(&word) {
            shape.push(word);
        }
    }
    shape.join(" ")
}

/// Whether a move or `show` could print `line`, in some game and language.
pub fn is_narration(line: &str) -> bool {
    static SHAPES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let mut every_square = Track::new(40);
        Square::iter().zip(10..).for_each(|(square, number)| every_square.put(square, &[number]));
        let tracks = [Arc::new(every_square), Track::snakes()];
        let lines = Lang::VALUES.iter().flat_map(|&lang| {
            tracks.iter().flat_map(move |track| race_lines(track, lang)).chain(trap_lines(lang))
        });
        let others = ["game is over", "azul é normal", "blue is normal"].map(String::from);
        lines.chain(others).map(|line| shape(&line)).collect()
    });
    SHAPES.contains(&shape(line))
}

/// One line of each shape that a race on `track` prints.
pub fn race_lines(track: &Arc<Track>, lang: Lang) -> Vec<String> {
    let (mut page, finish) = (Page::new(Languages::all(lang)), u32::from(track.finish()));
    let goto = |square| Step::Typed(Move::Goto(square));
    let plain = track.numbers(Square::Plain).last().map_or(1, u32::from).max(1);
    for &kind in track.kinds() {
        let race =
            Race::unchecked(track.clone(), &[(Colour::Blue, kind), (Colour::Green, Kind::Normal)]);
        let start = Table::new(Game::Race(race), Chance::new(0));
        page.opening(&start, &[]);
        let rolls = track.rolls(kind).into_iter().map(|dice| Step::Typed(Move::Dice(dice)));
        let overshoots = rolls.clone().map(|roll| vec![goto(plain), goto(plain), roll]);
        let landings = (1..=finish).flat_map(|square| {
            [vec![goto(square), goto(square), goto(plain)], vec![goto(plain), goto(square)]]
        });
        for steps in rolls.map(|roll| vec![roll]).chain(landings).chain(overshoots) {
            let mut table = start.clone();
            for step in steps {
                tell(&mut table, step, &mut page);
                let other = [Colour::Green, Colour::Blue][table.game.turn()];
                let due = if table.game.due() == Due::Card {
                    Step::Draw
                } else {
                    Step::Typed(Move::Choose(other))
                };
                tell(&mut table, due, &mut page);
            }
        }
    }
    let mut seen = HashSet::new();
    page.text.lines().filter(|line| seen.insert(shape(line))).map(String::from).collect()
}

fn trap_lines(lang: Lang) -> Vec<String> {
    let (mut page, board) = (Page::new(Languages::all(lang)), Board::new(2, 30));
    let mut table = Table::new(Game::Trap(board.expect("the board is legal")), Chance::new(0));
    let typed = [Move::AddTrap(1), Move::Roll(1), Move::Roll(1), Move::Roll(1), Move::Roll(2)];
    for step in typed.map(Step::Typed).into_iter().chain([Step::AddTrap, Step::Auto]) {
        tell(&mut table, step, &mut page);
        page.status(&table);
    }
    page.show(&table, None);
    page.text.lines().map(String::from).collect()
}

/// A step that the rules refuse prints nothing.
fn tell(table: &mut Table, step: Step, page: &mut Page) {
    table.take(step, &mut |played| page.played(played)).ok();
}
