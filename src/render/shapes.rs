//! Recognises the lines that a game can print, by their *shape*: the words that are the same in
//! every game. The shapes are collected from real moves, so they cannot drift from the narration.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use strum::IntoEnumIterator;

use super::{Page, narrate};
use crate::chance::Chance;
use crate::game::race::{Colour, Kind, Race, Square, Track};
use crate::game::trap::{self, Board};
use crate::game::{Due, Game, Move};
use crate::messages::names::is_colour_or_kind;
use crate::messages::{Lang, Languages, Message, Named, narration};
use crate::play::{Step, Table};

/// The words of a line, once each, without numbers, colours, kinds, plurals or the marks of traps.
pub fn shape(line: &str) -> String {
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.contains(|c| c != 'x'));
    let mut shape = Vec::new();
    // No narration is this long, and the search for repeats would be slow.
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
    static SHAPES: LazyLock<HashSet<String>> = LazyLock::new(all_shapes);
    SHAPES.contains(&shape(line))
}

fn all_shapes() -> HashSet<String> {
    let mut every_square = Track::new(40);
    for (square, number) in Square::iter().zip(10..) {
        every_square.put(square, &[number]);
    }
    let every_square = Arc::new(every_square);

    let mut lines = vec![trap::Error::Over.to_string()];
    for &lang in Lang::VALUES {
        lines.extend(race_lines(&every_square, lang));
        lines.extend(race_lines(&Track::snakes(), lang));
        lines.extend(trap_lines(lang));
        lines.push(narration::dealt(Colour::Blue.names(), Kind::Normal).text(lang));
    }
    lines.iter().map(|line| shape(line)).collect()
}

/// The lines that races on `track` print.
fn race_lines(track: &Arc<Track>, lang: Lang) -> Vec<String> {
    let mut page = Page::new(Languages::all(lang));
    for &kind in track.kinds() {
        let players = [(Colour::Blue, kind), (Colour::Green, Kind::Normal)];
        let start =
            Table::new(Game::Race(Race::unchecked(track.clone(), &players)), Chance::new(0));
        narrate::opening(&mut page, &start, &[]);
        for moves in short_games(track, kind) {
            let mut table = start.clone();
            for play in moves {
                tell(&mut page, &mut table, Step::Typed(play));
                let step = card_or_choice(&table.game);
                tell(&mut page, &mut table, step);
            }
        }
    }
    page.text.lines().map(String::from).collect()
}

/// Games of two that between them meet every event. The first seat is of this `kind`.
fn short_games(track: &Track, kind: Kind) -> Vec<Vec<Move>> {
    let last_plain = track.numbers(Square::Plain).last().map_or(1, u32::from).max(1);
    let near_the_finish = Move::Goto(last_plain);
    let mut games = Vec::new();
    for dice in track.rolls(kind) {
        games.push(vec![Move::Dice(dice)]);
    }
    for square in 1..=track.finish().into() {
        // First with nobody ahead, and then as the last player.
        games.push(vec![Move::Goto(square), Move::Goto(square), near_the_finish]);
        games.push(vec![near_the_finish, Move::Goto(square)]);
    }
    for dice in track.rolls(kind) {
        games.push(vec![near_the_finish, near_the_finish, Move::Dice(dice)]);
    }
    games
}

/// The card or the choice of a race of blue and green. The rules refuse it if none is due.
fn card_or_choice(game: &Game) -> Step {
    if game.due() == Due::Card {
        return Step::Draw;
    }
    let opponent = if game.turn() == 0 { Colour::Green } else { Colour::Blue };
    Step::Typed(Move::Choose(opponent))
}

fn trap_lines(lang: Lang) -> Vec<String> {
    let mut page = Page::new(Languages::all(lang));
    let board = Board::new(2, 30).expect("the board is legal");
    let mut table = Table::new(Game::Trap(board), Chance::new(0));
    let typed = [Move::AddTrap(1), Move::Roll(1), Move::Roll(1), Move::Roll(1), Move::Roll(2)];
    for step in typed.map(Step::Typed).into_iter().chain([Step::AddTrap, Step::Auto]) {
        tell(&mut page, &mut table, step);
        narrate::status(&mut page, &table);
    }
    narrate::show(&mut page, &table, None);
    page.text.lines().map(String::from).collect()
}

/// Takes a step and narrates it. One that the rules refuse prints nothing.
fn tell(page: &mut Page, table: &mut Table, step: Step) {
    table.take(step, &mut |played| narrate::played(page, played)).ok();
}
