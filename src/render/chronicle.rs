//! The moves of a game, each told in one sentence and in one form, whoever made it.

use super::{Page, Who};
use crate::game::race::{self, Race, Square};
use crate::game::{Due, Event, Game, Move, trap};
use crate::messages::narration::Line;
use crate::messages::{Message, commands, guided as words};
use crate::play::{Played, Record, Table};
use crate::text::{columns, wrap_with_indent};

pub struct Chronicle {
    pub entries: Vec<Entry>,
    round: u64,
    /// The index of the latest roll's entry.
    latest_roll: usize,
}

/// A roll with its card or its choice, a turn that was sat out, or a trap that was placed.
pub struct Entry {
    pub sentence: String,
    pub round: u64,
    /// The seat that rolled.
    pub roller: Option<usize>,
    /// Another seat, whose piece was moved or had to sit out.
    pub touched: Option<usize>,
    /// No square and no rule did anything.
    pub is_plain: bool,
}

impl Chronicle {
    pub fn new() -> Self {
        Self { entries: Vec::new(), round: 1, latest_roll: 0 }
    }

    /// Every move that stands.
    pub fn of(page: &Page, record: &Record) -> Self {
        let mut chronicle = Self::new();
        record.replay(&mut |played| _ = chronicle.add(page, played));
        chronicle
    }

    /// Tells one more move, and gives the index of its entry. A card or a choice goes into the
    /// sentence of the roll that led to it.
    pub fn add(&mut self, page: &Page, played: &Played) -> usize {
        let lang = page.lang();
        if let Move::AddTrap(square) = played.play {
            self.push(Line::<Who>::TrapPlaced(square.into()).text(lang));
            return self.entries.len() - 1;
        }
        if let Some(dice) = dice(page, played) {
            self.latest_roll = self.entries.len();
            self.push(dice).roller = Some(played.seat);
        }
        for &event in played.events {
            match event {
                Event::Race(race::Event::RoundStarted) => self.round += 1,
                Event::Race(race::Event::SatOut(seat)) => {
                    let entry =
                        self.push(Line::SatOut(Who::new(page, played.table, seat)).text(lang));
                    entry.touched = Some(seat);
                    entry.is_plain = false;
                }
                _ => self.entries[self.latest_roll].add(page, played, event),
            }
        }
        self.round = played.table.game.round();
        self.latest_roll
    }

    /// The entries of the rolls, from the first.
    pub fn rolls(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.roller.is_some())
    }

    /// What `log` prints at a terminal: each sentence, under its round.
    pub fn tell(&self, page: &mut Page) {
        if self.entries.is_empty() {
            page.narrate(commands::no_moves());
        }
        for round in self.entries.chunk_by(|one, next| one.round == next.round) {
            page.narrate(Line::<Who>::Round(round[0].round));
            for entry in round {
                page.line(wrap_with_indent("  ", &entry.sentence, page.width()));
            }
        }
    }

    fn push(&mut self, sentence: String) -> &mut Entry {
        let round = self.round;
        self.entries.push_mut(Entry {
            sentence,
            round,
            roller: None,
            touched: None,
            is_plain: true,
        })
    }
}

impl Entry {
    fn add(&mut self, page: &Page, played: &Played, event: Event) {
        use race::Event::{Rolled, SentBack, Swapped, TurnStarted, Walked};
        self.sentence += &match (event, &played.table.game) {
            (Event::Race(event), Game::Race(race)) => race_event(page, played, race, event),
            (Event::Trap(event), _) => trap_event(page, played, event),
            (Event::Race(_), Game::Trap(_)) => unreachable!("only a race has such events"),
        };
        if let Event::Race(Swapped(seat) | SentBack(seat)) = event {
            self.touched = Some(seat);
        }
        self.is_plain &= matches!(
            event,
            Event::Race(Rolled(_) | Walked(_) | TurnStarted(_))
                | Event::Trap(trap::Event::Walked(_))
        );
    }
}

/// For each seat, a sentence as long as one that ends a turn can get.
pub fn longest_sentences(page: &Page, table: &Table) -> Vec<String> {
    let lang = page.lang();
    let last = table.game.last_square();
    let everybody: Vec<Who> = Who::everybody(page, table).collect();
    let longest_name = everybody.iter().max_by_key(|who| columns(&who.text(lang)));
    let has_two_dice = matches!(&table.game, Game::Race(race) if !race.track().one_die);
    let mut sentences = Vec::new();
    for &who in &everybody {
        let parts: &[&dyn Message] = if has_two_dice {
            &[
                &words::two_dice(who, 6_u8, 5_u8, 11_u8),
                &words::square(last),
                &words::swapped(longest_name, last),
            ]
        } else {
            &[&Line::Rolled(who, 20), &words::overshot(last)]
        };
        sentences.push(parts.iter().map(|part| part.text(lang)).collect());
    }
    sentences
}

/// The start of a line: who rolled, and what. A card or a choice starts none.
fn dice(page: &Page, played: &Played) -> Option<String> {
    let who = Who::new(page, played.table, played.seat);
    let start: &dyn Message = match played.play {
        Move::Roll(die) => &Line::Rolled(who, die.into()),
        Move::Dice(dice) if dice.is_one() => &Line::Rolled(who, dice.sum().into()),
        Move::Dice(dice) => &words::two_dice(who, dice.faces().0, dice.faces().1, dice.sum()),
        Move::Goto(_) => &words::without_dice(who),
        Move::AddTrap(_) | Move::Draw(_) | Move::Choose(_) => return None,
    };
    Some(start.text(page.lang()))
}

fn trap_event(page: &Page, played: &Played, event: trap::Event) -> String {
    use trap::Event::*;
    let square = played.table.game.square(played.seat);
    let part: &dyn Message = match event {
        Walked(_) if played.events.contains(&Event::Trap(Trapped)) => &words::square(square),
        Walked(_) => &words::plain_square(square),
        Trapped => &words::trapped(),
        StillTrapped => &words::still_trapped(square),
        Freed => &words::freed(square),
        Won => &words::left_the_track(),
    };
    part.text(page.lang())
}

/// What `event` adds to the line of its move.
fn race_event(page: &Page, played: &Played, race: &Race, event: race::Event) -> String {
    use race::Event::*;
    let player = race.player(played.seat);
    let track = race.track();
    let part: &dyn Message = match event {
        Walked(square) if square < track.finish() && track.square(square) == Square::Plain => {
            &words::plain_square(square)
        }
        Walked(square) => &words::square(square),
        Overshot(square) => &words::overshot(square),
        MustSitOut(_) => &words::must_sit_out(),
        Advanced(square) => &words::advanced(square),
        NoLuck => &words::no_luck(player.kind),
        Retreated(square) => &words::retreated(square),
        NoBadLuck => &words::no_bad_luck(player.kind),
        Jumped(from, to) if to > from => &words::climbed(to),
        Jumped(_, to) => &words::slid(to),
        Swapped(seat) => &words::swapped(Who::new(page, played.table, seat), player.square),
        Stayed => &words::stayed(),
        EarnedRoll(_) => &words::earned_roll(),
        Awaits(Due::Card) => &words::must_draw(),
        Became(kind) => &words::became(kind),
        Awaits(Due::Choice) => &words::must_choose(),
        SentBack(seat) => &words::sent_back(Who::new(page, played.table, seat)),
        RollsAgain => &words::doubles(),
        Awaits(Due::Nothing) => &words::won(),
        Rolled(_) | Awaits(Due::Roll) | RoundStarted | SatOut(_) | TurnStarted(_) => &"",
    };
    part.text(page.lang())
}
