//! The picture that `board` draws: a winding track, a legend and the players.

use std::collections::BTreeSet;

use anstyle::{Ansi256Color, AnsiColor, Style};

use super::{Named, Page, columns, player_name};
use crate::game::Game;
use crate::game::race::{Colour, Square};

/// A trap game's track with more rows than this is drawn only around its pieces.
const WHOLE_TRACK_ROWS: u32 = 6;

/// How the squares fall into rows.
#[derive(Clone, Copy)]
struct Layout {
    /// Columns for a square: enough for six pieces and a bit of track.
    cell: usize,
    per_row: u32,
    /// The number of the winning cell, which in the trap game lies past the last square.
    finish: u32,
}

impl Page {
    /// Draws `game`. `is_bot` tells which seats the computer plays.
    pub fn board(&mut self, game: &Game, is_bot: impl Fn(usize) -> bool) {
        let finish = game.last_square() + u32::from(matches!(game, Game::Trap(_)));
        let cell = (finish.to_string().len() + 2).max(7);
        let per_row = (self.width.min(100).saturating_sub(3) / cell).max(1) as u32;
        let layout = Layout { cell, per_row, finish };

        let mut next = 0;
        for row in rows_to_draw(game, layout) {
            if row > next {
                self.line("  ...");
            }
            self.row(game, layout, row);
            next = row + 1;
        }
        self.legend(game);
        let players = (0..game.seats()).map(|seat| self.player(game, seat, is_bot(seat)));
        let players: Vec<String> = players.collect();
        if players.len() > 6 && players.iter().all(|player| columns(player) <= self.width) {
            self.flow(players, "   ");
        } else {
            players.iter().for_each(|player| self.flow(player.split(' '), " "));
        }
    }

    /// Draws a line of numbers over a line of track. Odd rows run from right to left.
    fn row(&mut self, game: &Game, Layout { cell, per_row, finish }: Layout, row: u32) {
        let backwards = row % 2 == 1;
        let goes_on = row < finish / per_row;
        let (left, right) = match (backwards, row > 0, goes_on) {
            (true, _, true) => ("╭─", "╯"),
            (true, _, false) => ("  ", "╯"),
            (false, entered, _) => {
                (if entered { "╰─" } else { "  " }, if goes_on { "╮" } else { "" })
            }
        };
        let mut numbers = String::from(if backwards || row == 0 { "  " } else { "│ " });
        let mut track = String::from(left);
        for column in 0..per_row {
            let square = row * per_row + if backwards { per_row - 1 - column } else { column };
            let (label, pieces) = if square <= finish {
                (self.label(game, square, finish), self.pieces(game, square, cell - 1))
            } else {
                Default::default()
            };
            let joined = square < finish || (square == finish && backwards);
            numbers += &pad(label, cell, ' ');
            track += &pad(pieces, cell, if joined { '─' } else { ' ' });
        }
        numbers += if backwards { "│" } else { "" };
        track += right;
        self.line(numbers.trim_end());
        self.line(track.trim_end());
    }

    fn label(&self, game: &Game, square: u32, finish: u32) -> String {
        let special = match game {
            _ if square == 0 => return tr!(self.lang, "início", "start"),
            Game::Trap(_) if square == finish => return tr!(self.lang, "fim", "end"),
            Game::Race(_) if square == finish => {
                return tr!(self.lang, "{square} fim", "{square} end");
            }
            Game::Trap(board) => board.traps().contains(&square).then_some(TRAP),
            Game::Race(race) => MARKS
                .iter()
                .find(|mark| mark.0 == race.track().square(square as u8))
                .map(|mark| mark.1),
        };
        match special {
            Some(mark) => self.paint(format_args!("{square}{}", mark.sign), mark.style()),
            None => square.to_string(),
        }
    }

    /// The pieces on a square or, if they need more than `room` columns, how many they are.
    fn pieces(&self, game: &Game, square: u32, room: usize) -> String {
        let here = (0..game.seats()).filter(|&seat| game.square(seat) == square);
        let here: Vec<String> = here.map(|seat| self.piece(game, seat)).collect();
        match here.join(if game.seats() < 10 { "" } else { "," }) {
            pieces if pieces.is_empty() => "·".into(),
            pieces if columns(&pieces) > room => format!("({})", here.len()),
            pieces => pieces,
        }
    }

    fn piece(&self, game: &Game, seat: usize) -> String {
        self.paint(seat + 1, piece_style(game, seat))
    }

    fn legend(&mut self, game: &Game) {
        let entry = |mark: Mark| {
            format!("{} {}", self.paint(mark.sign, mark.style()), self.lang.pick(mark.pt, mark.en))
        };
        let entries: Vec<String> = match game {
            Game::Race(_) => MARKS.iter().map(|mark| entry(mark.1)).collect(),
            Game::Trap(board) => {
                let traps = BTreeSet::from_iter(board.traps()).into_iter().map(u32::to_string);
                std::iter::once(entry(TRAP)).chain(traps).collect()
            }
        };
        self.flow(entries, "  ");
    }

    fn player(&self, game: &Game, seat: usize, is_bot: bool) -> String {
        let lang = self.lang;
        let (piece, who, square) =
            (self.piece(game, seat), player_name(game, seat, lang), game.square(seat));
        let (kind, held) = match game {
            Game::Trap(board) => {
                (None, (!board.players()[seat].is_free()).then_some(lang.pick("preso", "trapped")))
            }
            Game::Race(race) => (
                Some(race.player(seat).kind.name(lang)),
                race.player(seat)
                    .sits_out
                    .then_some(lang.pick("não joga a próxima vez", "sits out next turn")),
            ),
        };
        let turn = if game.is_over() {
            lang.pick("ganhou", "won")
        } else {
            lang.pick("é a vez", "to play")
        };
        let notes = [
            kind,
            is_bot.then_some(lang.pick("computador", "computer")),
            held,
            (seat == game.turn()).then_some(turn),
        ];
        let place = tr!(lang, "{piece} {who}: casa {square}", "{piece} {who}: square {square}");
        notes.into_iter().flatten().fold(place, |line, note| line + ", " + note)
    }
}

/// Every row or, on a long track, those with a piece, within the mover's reach or with the finish.
fn rows_to_draw(game: &Game, Layout { per_row, finish, .. }: Layout) -> BTreeSet<u32> {
    if matches!(game, Game::Race(_)) || finish / per_row < WHOLE_TRACK_ROWS {
        return (0..=finish / per_row).collect();
    }
    let mover = game.square(game.turn());
    let squares =
        (0..game.seats()).map(|seat| game.square(seat)).chain(mover..=finish.min(mover + 20));
    squares.chain([finish]).map(|square| square / per_row).collect()
}

fn pad(mut text: String, width: usize, fill: char) -> String {
    text.extend(std::iter::repeat_n(fill, width.saturating_sub(columns(&text))));
    text
}

/// How a special square is marked, and what the legend says of it.
#[derive(Clone, Copy)]
struct Mark {
    sign: char,
    colour: AnsiColor,
    pt: &'static str,
    en: &'static str,
}

impl Mark {
    fn style(self) -> Style {
        self.colour.on_default().bold()
    }
}

const TRAP: Mark = Mark { sign: 'x', colour: AnsiColor::Red, pt: "armadilhas:", en: "traps:" };

#[rustfmt::skip]
const MARKS: [(Square, Mark); 5] = [
    (Square::Luck,     Mark { sign: '+', colour: AnsiColor::Green,   pt: "avança 3",        en: "advance 3" }),
    (Square::SitOut,   Mark { sign: 'z', colour: AnsiColor::Red,     pt: "perde a vez",     en: "sit out" }),
    (Square::Surprise, Mark { sign: '?', colour: AnsiColor::Cyan,    pt: "carta",           en: "card" }),
    (Square::SendBack, Mark { sign: '<', colour: AnsiColor::Red,     pt: "manda ao início", en: "send one back" }),
    (Square::Magic,    Mark { sign: '*', colour: AnsiColor::Magenta, pt: "troca com o último", en: "swap with the last" }),
];

/// A piece sets both its ink and its ground, so it reads the same on light and dark terminals.
fn piece_style(game: &Game, seat: usize) -> Style {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    let colour = match game {
        Game::Trap(_) => Colour::ALL[seat % Colour::ALL.len()],
        Game::Race(race) => race.player(seat).colour,
    };
    let (ink, ground) = match colour {
        Colour::Blue => (WHITE, 26),
        Colour::Green => (WHITE, 28),
        Colour::Yellow => (BLACK, 220),
        Colour::White => (BLACK, 255),
        Colour::Red => (WHITE, 160),
        Colour::Black => (WHITE, BLACK),
        Colour::Purple => (WHITE, 91),
        Colour::Orange => (BLACK, 208),
        Colour::Pink => (BLACK, 218),
        Colour::Grey => (BLACK, 247),
    };
    Ansi256Color(ink).on(Ansi256Color(ground))
}
