//! The questions of guided play: which game, and who plays.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::console::Console;
use super::editor::InputError;
use super::interview::{Choice, Interview, find, names};
use crate::game::race::{Colour, Kind, MAX_PLAYERS, Track};
use crate::game::trap::{Player, TRAPS};
use crate::messages::{Lang, Named, Phrase, questions as words};
use crate::play::{Entrant, SetUp, Settings};
use crate::shell::{Lineup, Play, check_name};
use crate::text::fold;

/// The length of the board in the trap game's statement.
const USUAL_SQUARES: u32 = 48;

pub fn ask_for_lineup(console: &mut Console) -> Result<Lineup, InputError> {
    console.tell(words::before());
    let mut interview = Interview::new(console);
    loop {
        match lineup(&mut interview) {
            Err(InputError::Back) => interview.go_back(),
            lineup => return lineup,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
enum WhichGame {
    Trap,
    Race(Arc<Track>),
    Quick,
}

/// The people and the computer players at a table.
#[derive(Default)]
struct Seats {
    names: BTreeMap<usize, String>,
    bots: Vec<usize>,
    /// The colours of a race that have been chosen so far.
    colours: Vec<Colour>,
}

impl Seats {
    /// Whether `name` would call the player who was seated last, and nobody else.
    fn is_free(&self, name: &str) -> bool {
        let earlier_colours = self.colours.split_last().map_or(&[][..], |(_, earlier)| earlier);
        let is_a_piece = Colour::from_name(name).is_some_and(|it| earlier_colours.contains(&it));
        !is_a_piece && self.names.values().all(|other| fold(other) != fold(name))
    }

    /// Whether `colour` is neither a piece's nor a person's name.
    fn is_free_colour(&self, colour: Colour) -> bool {
        !self.colours.contains(&colour)
            && self.names.values().all(|name| Colour::from_name(name) != Some(colour))
    }
}

fn lineup(interview: &mut Interview) -> Result<Lineup, InputError> {
    let mut settings = interview.console.session.settings().clone();
    let mut seats = Seats::default();
    let set_up = match which_game(interview, &settings.track)? {
        WhichGame::Quick => return Ok(Lineup::quick(Play::USUAL_PLAYERS, &settings)),
        WhichGame::Trap => trap_game(interview, &settings, &mut seats)?,
        WhichGame::Race(track) => {
            settings.track = track;
            race(interview, &settings.track, &mut seats)?
        }
    };
    Ok(Lineup { set_up, settings, names: seats.names, bots: seats.bots })
}

/// One line of the list of games.
struct MenuItem {
    choice: Choice<WhichGame>,
    note: Phrase,
}

/// The default is the last of the list: a quick game on the track that is `loaded`.
fn which_game(interview: &mut Interview, loaded: &Arc<Track>) -> Result<WhichGame, InputError> {
    let lang = interview.console.lang();
    let mut choices = Vec::new();
    for (number, MenuItem { choice, note }) in (1..).zip(menu(loaded, lang)) {
        if !interview.has_answers() {
            interview.console.tell(format!("  {number}) {}: {}", choice.name, note.as_str(lang)));
        }
        choices.push(choice.or([number.to_string()]));
    }
    choices.rotate_right(1);
    interview.choose(words::which_game(), &choices)
}

fn menu(loaded: &Arc<Track>, lang: Lang) -> Vec<MenuItem> {
    let classic = Choice::new(WhichGame::Race(Track::classic()), words::classic().as_str(lang));
    let traps = Choice::in_both_languages(WhichGame::Trap, words::traps(), lang);
    let snakes = Choice::new(WhichGame::Race(Track::snakes()), words::snakes().as_str(lang));
    let mut menu = vec![
        MenuItem {
            choice: classic.or(["classic", "clássica", "corrida", "race"]),
            note: words::classic_note(),
        },
        MenuItem { choice: traps, note: words::traps_note() },
        MenuItem { choice: snakes.or(["snakes", "cobras", "escadas"]), note: words::snakes_note() },
    ];
    let own = WhichGame::Race(loaded.clone());
    if menu.iter().all(|item| item.choice.value != own) {
        let name = loaded.name.as_deref().unwrap_or(words::own_track().as_str(lang));
        menu.push(MenuItem { choice: Choice::new(own, name), note: words::own_track_note() });
    }
    let quick = Choice::in_both_languages(WhichGame::Quick, words::quick(), lang);
    menu.push(MenuItem { choice: quick.or(["rápido", "quick"]), note: words::quick_note() });
    menu
}

fn trap_game(
    interview: &mut Interview,
    settings: &Settings,
    seats: &mut Seats,
) -> Result<SetUp, InputError> {
    let terms = settings.edition.terms();
    let players =
        interview.number(words::how_many_players(), terms.players.least..=terms.players.most, 2)?;
    for label in 1..=players {
        who_plays(interview, label as usize - 1, &Player::new(label).to_string(), seats)?;
    }
    // The traps go on squares before the finish, and there must be room for all three.
    let fewest_squares = TRAPS as u32 + 1 - terms.finish_past_last;
    let allowed = fewest_squares..=terms.squares.most;
    let squares = interview.number(words::how_many_squares(), allowed, USUAL_SQUARES)?;
    Ok(SetUp::Trap { players, squares })
}

fn race(interview: &mut Interview, track: &Track, seats: &mut Seats) -> Result<SetUp, InputError> {
    let lang = interview.console.lang();
    let allowed = track.fewest_players() as u32..=MAX_PLAYERS as u32;
    let players = interview.number(words::how_many_players(), allowed, 2)? as usize;
    let mut entrants: Vec<Entrant> = Vec::new();
    for seat in 0..players {
        let colour = colour(interview, seats)?;
        seats.colours.push(colour);
        let mut kind = None;
        if !track.one_die {
            // On the classic track, the last player may not make all kinds the same.
            let must_differ = track.is_classic && seat + 1 == players;
            let mut kinds = Kind::ALL.to_vec();
            kinds.retain(|&kind| {
                !must_differ || entrants.iter().any(|other| other.kind != Some(kind))
            });
            kind = which_kind(interview, colour, &kinds)?;
        }
        entrants.push(Entrant { colour, kind });
        who_plays(interview, seat, colour.name_in(lang), seats)?;
    }
    Ok(SetUp::Race(entrants))
}

fn colour(interview: &mut Interview, seats: &Seats) -> Result<Colour, InputError> {
    let lang = interview.console.lang();
    let free: Vec<Choice<Colour>> = Colour::ALL
        .into_iter()
        .filter(|&colour| seats.is_free_colour(colour))
        .map(|colour| Choice::named(colour, colour, lang))
        .collect();
    interview.choose(words::which_colour(seats.colours.len() + 1), &free)
}

/// One of `kinds` or, by default, none, so that chance deals it.
fn which_kind(
    interview: &mut Interview,
    colour: Colour,
    kinds: &[Kind],
) -> Result<Option<Kind>, InputError> {
    let lang = interview.console.lang();
    let mut choices = vec![Choice::in_both_languages(None, words::random(), lang)];
    choices.extend(kinds.iter().map(|&kind| Choice::named(Some(kind), kind, lang)));
    let question = words::which_kind(colour.name_in(lang), names(&choices).join(", "));
    interview.choose(question, &choices)
}

enum WhoPlays {
    Computer,
    Person,
    Named(String),
}

/// Asks whether the seat called `who` is the computer's or a person's. A name will do as the answer.
fn who_plays(
    interview: &mut Interview,
    seat: usize,
    who: &str,
    seats: &mut Seats,
) -> Result<(), InputError> {
    let lang = interview.console.lang();
    let mut choices = [
        Choice::in_both_languages(false, words::person(), lang).or(["eu"]),
        Choice::in_both_languages(true, words::computer(), lang).or(["bot", "robô"]),
    ];
    // The first choice is the default: a person in the first seat, and the computer in the others.
    if seat > 0 {
        choices.reverse();
    }
    let question = words::who_plays(who, names(&choices).join(", "));
    let answer =
        interview.ask(question, names(&choices), |answer| match find(&choices, answer) {
            Some(choice) if choice.value => Ok(WhoPlays::Computer),
            Some(_) => Ok(WhoPlays::Person),
            None => check_name(answer, |name| seats.is_free(name)).map(WhoPlays::Named),
        })?;
    let name = match answer {
        WhoPlays::Computer => {
            seats.bots.push(seat);
            return Ok(());
        }
        WhoPlays::Named(name) => Some(name),
        WhoPlays::Person => interview.ask(words::which_name(), vec![who.into()], |answer| {
            if answer == who {
                return Ok(None);
            }
            check_name(answer, |name| seats.is_free(name)).map(Some)
        })?,
    };
    seats.names.extend(name.map(|name| (seat, name)));
    Ok(())
}
