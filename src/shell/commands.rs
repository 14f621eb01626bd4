//! The command table, from which come parsing, help, completion and "did you mean".

use super::completion::Offer;
use super::words::{Values, split_word};
use super::{Next, Refusal, Session, actions, forecasts, notation};
use crate::game::{Due, Game};
use crate::play::Step;
use crate::text::quote;

pub struct Command {
    pub name: &'static str,
    aliases: &'static [&'static str],
    /// The forms of the command, each in backquotes.
    pub usage: &'static str,
    pub summary: &'static str,
    /// What `help COMMAND` adds.
    pub detail: &'static str,
    /// `help` lists it on the line of the command before, so that the list fits a screen.
    pub shares_line: bool,
    pub needs: Needs,
    pub offer: Offer,
    pub action: Action,
}

/// When a command is of use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    AnyGame,
    /// Either game, waiting for a roll.
    Roll,
    /// Either game, not yet won.
    Unfinished,
    TrapGame,
    /// The 40-square game, waiting for this.
    Race(Due),
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Reads a step of the game. A save may hold these commands and no others.
    Step(fn(&Game, &mut Values) -> Result<Step, Refusal>),
    /// Does anything else. It must refuse before it changes or prints anything.
    Shell(fn(&mut Session, &mut Values) -> Result<Next, Refusal>),
}

impl Command {
    pub fn lookup(word: &str) -> Option<&'static Self> {
        let is_word = |name: &&str| name.eq_ignore_ascii_case(word);
        COMMANDS
            .iter()
            .find(|command| is_word(&command.name) || command.aliases.iter().any(is_word))
    }

    pub fn find(word: &str) -> Result<&'static Self, Refusal> {
        Self::lookup(word)
            .ok_or_else(|| Refusal::UnknownCommand { word: quote(word), nearest: nearest(word) })
    }

    /// The command that `text` starts with, and its values.
    pub fn parse(text: &str) -> Result<(&'static Self, Values<'_>), Refusal> {
        let (word, rest) = split_word(text);
        let command = Self::find(word)?;
        Ok((command, Values::new(rest, command.usage)))
    }

    /// Refuses a command of the other game.
    pub fn check_game(&self, game: &Game) -> Result<(), Refusal> {
        match (self.needs, game) {
            (Needs::TrapGame, Game::Race(_)) => {
                Err(Refusal::OtherGame { command: self.name, game: "trap" })
            }
            (Needs::Race(_), Game::Trap(_)) => {
                Err(Refusal::OtherGame { command: self.name, game: "40-square" })
            }
            _ => Ok(()),
        }
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

fn nearest(word: &str) -> &'static str {
    let word = word.chars().take(20).collect::<String>().to_lowercase();
    let likeness = |name: &str| (strsim::jaro_winkler(&word, &name.to_lowercase()) * 1000.0) as u32;
    // The last of equals wins, so a word that is like no command gets `help`.
    let names = COMMANDS.iter().flat_map(Command::names).chain(["help"]);
    names.max_by_key(|name| likeness(name)).unwrap_or_default()
}

const fn command(
    name: &'static str,
    usage: &'static str,
    summary: &'static str,
    action: Action,
) -> Command {
    Command {
        name,
        aliases: &[],
        usage,
        summary,
        detail: "",
        shares_line: false,
        needs: Needs::AnyGame,
        offer: Offer::Nothing,
        action,
    }
}

pub static COMMANDS: &[Command] = &[
    Command {
        detail: "`init 2 10` starts the trap game: 2 to 99 players, 3 to 100000 squares.\n\
            `init azul:sortudo verde` starts the 40-square game: 2 to 6 colours, of at\n\
            least two kinds. Chance deals the kinds that you leave out.\n\
            Colours: azul verde amarelo branco vermelho preto roxo laranja rosa cinza.\n\
            Kinds: sortudo (lucky), azarado (unlucky), normal. English names work too.",
        needs: Needs::Nothing,
        offer: Offer::Players,
        ..command(
            "init",
            "`init P S` or `init COLOUR[:KIND]...`",
            "start a game",
            Action::Shell(actions::init),
        )
    },
    Command {
        detail: "Type the dice (`roll 7` in the trap game, `roll 3 4` in the 40-square game)\n\
            or leave them to chance.",
        needs: Needs::Roll,
        ..command(
            "roll",
            "`roll [DIE [DIE]]`",
            "roll for the player whose turn it is",
            Action::Step(notation::roll),
        )
    },
    Command {
        detail: "A track takes three traps. Without a square, chance picks one.",
        needs: Needs::TrapGame,
        ..command(
            "addTrap",
            "`addTrap [SQUARE]`",
            "put a trap on the track",
            Action::Step(notation::add_trap),
        )
    },
    Command {
        detail: "Due on square 13. Without a kind, chance picks one of the other two.",
        needs: Needs::Race(Due::Card),
        offer: Offer::Cards,
        ..command("draw", "`draw [KIND]`", "take the surprise card", Action::Step(notation::draw))
    },
    Command {
        detail: "Due on squares 17 and 27.",
        needs: Needs::Race(Due::Choice),
        offer: Offer::Targets,
        ..command(
            "choose",
            "`choose COLOUR`",
            "send a player back to the start",
            Action::Step(notation::choose),
        )
    },
    Command {
        detail: "40-square game: plays as if the dice had ended on a square from 1 to 40.",
        needs: Needs::Race(Due::Roll),
        ..command("goto", "`goto SQUARE`", "try a square", Action::Step(notation::goto))
    },
    command("show", "`show`", "print the positions", Action::Shell(actions::show)),
    Command {
        shares_line: true,
        ..command("board", "`board`", "draw the board", Action::Shell(actions::board))
    },
    Command {
        needs: Needs::Nothing,
        ..command("rules", "`rules`", "explain the game", Action::Shell(actions::rules))
    },
    Command {
        detail: "It asks which game and who plays. From then on Enter does what is due.",
        needs: Needs::Nothing,
        ..command("play", "`play`", "start a guided game", Action::Shell(actions::play))
    },
    Command {
        detail: "`bot verde` or `bot player2`; `bot verde off` takes the seat back.\n\
            The computer sends back the opponent who is furthest ahead.",
        needs: Needs::Unfinished,
        offer: Offer::Seats,
        ..command(
            "bot",
            "`bot PLAYER [off]`",
            "hand a seat to the computer",
            Action::Step(notation::bot),
        )
    },
    Command {
        shares_line: true,
        needs: Needs::Unfinished,
        ..command("auto", "`auto`", "play the game out", Action::Step(|_, _| Ok(Step::Auto)))
    },
    Command {
        detail: "The computer's replies go with your move. Rolling again gives the same dice.",
        ..command("undo", "`undo [N]`", "take moves back", Action::Shell(actions::undo))
    },
    Command {
        shares_line: true,
        ..command("redo", "`redo [N]`", "make undone moves again", Action::Shell(actions::redo))
    },
    command("log", "`log`", "list the moves that stand", Action::Shell(actions::log)),
    Command {
        detail: "Exact for the trap game and for two players; otherwise within 0.1 of a point.",
        offer: Offer::Words(&["--json"]),
        ..command(
            "odds",
            "`odds [--json]`",
            "tell who wins from here",
            Action::Shell(forecasts::odds),
        )
    },
    Command {
        needs: Needs::Race(Due::Choice),
        ..command("hint", "`hint`", "rank whom to send back", Action::Shell(forecasts::hint))
    },
    Command {
        detail: "At a terminal, Ctrl-C stops with the results so far. The game does not change.",
        ..command(
            "simulate",
            "`simulate GAMES`",
            "play many games from here",
            Action::Shell(forecasts::simulate),
        )
    },
    Command {
        detail: "It replaces an earlier save, but no other file.",
        offer: Offer::Files,
        ..command("save", "`save FILE`", "keep the game in a file", Action::Shell(actions::save))
    },
    Command {
        shares_line: true,
        needs: Needs::Nothing,
        offer: Offer::Files,
        ..command("load", "`load FILE`", "bring a save back", Action::Shell(actions::load))
    },
    Command {
        detail: "At a terminal every move is kept as it is made.",
        needs: Needs::Nothing,
        ..command(
            "resume",
            "`resume`",
            "bring back an unfinished game",
            Action::Shell(actions::resume),
        )
    },
    Command {
        detail: "It replaces an earlier export, but no other file.",
        offer: Offer::Files,
        ..command(
            "export",
            "`export FILE`",
            "write the game as a transcript",
            Action::Shell(actions::export),
        )
    },
    Command {
        detail: "Any number from 0 to 18446744073709551615. One seed always gives one game.",
        needs: Needs::Nothing,
        ..command("seed", "`seed N`", "fix chance from here on", Action::Shell(actions::seed))
    },
    Command {
        needs: Needs::Nothing,
        offer: Offer::Words(&["en", "pt"]),
        ..command(
            "lang",
            "`lang en` or `lang pt`",
            "narrate in English or Portuguese",
            Action::Shell(actions::lang),
        )
    },
    Command {
        needs: Needs::Nothing,
        offer: Offer::Commands,
        ..command(
            "help",
            "`help [COMMAND]`",
            "list the commands, or explain one",
            Action::Shell(actions::help),
        )
    },
    Command {
        aliases: &["quit", "exit"],
        needs: Needs::Nothing,
        ..command("end", "`end`", "leave; so do quit, exit and Ctrl-D", Action::Shell(actions::end))
    },
];
