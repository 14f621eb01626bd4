//! Why a line was refused, and what would work.

use super::Verb;
use crate::analysis::AnalysisError;
use crate::game::race::{Colour, Kind, Player};
use crate::game::trap::Edition;
use crate::game::{self, trap};
use crate::narration::Named;
use crate::play::PlayError;
use crate::text::{Lang, MAX_LINE, Worded, file, quote, tr};

/// The most characters in a player's name, so that six fit under the board.
pub const LONGEST_NAME: usize = 20;

#[derive(Debug)]
pub enum Refusal {
    Overlong,
    UnknownCommand(String),
    NoGame,
    BareInit,
    MissingValue(Usage),
    ExtraValue(String, Usage),
    NotANumber(String, Usage),
    OutOfRange {
        word: String,
        least: u64,
        most: u64,
    },
    UnknownName(String, Names),
    /// With the players who may be chosen.
    BareChoose(Vec<Player>),
    TrapGameOnly(Verb),
    RaceOnly(Verb),
    NothingToUndo,
    NothingToRedo,
    NeedsTerminal(Verb),
    MayNotUseFiles,
    MayNotWrite,
    NoChoice,
    UnfitName,
    TakenName(String),
    /// Two refusals of the 2026 edition's protocol. The rules have the other four.
    InvalidConversion,
    InsufficientParameters,
    Halted(AnalysisError),
    Game(game::Error),
    Endless,
    File(file::Error),
}

/// The way to type a command that a refusal points to.
#[derive(Clone, Copy, Debug)]
pub enum Usage {
    Of(Verb),
    TrapInit,
    ColourAndKind,
    D20,
    OneDie,
    TwoDice,
}

/// The sort of name that was wanted.
#[derive(Clone, Copy, Debug)]
pub enum Names {
    Colours,
    Kinds,
    Languages,
    Editions,
    /// The players of a game with so many.
    Seats(usize),
}

impl Refusal {
    /// Whether it is one of the six that the 2026 edition asks of a solver.
    pub fn is_the_courses(&self) -> bool {
        use trap::Error::*;
        matches!(
            self,
            Self::InvalidConversion
                | Self::InsufficientParameters
                | Self::Game(game::Error::Trap(
                    InvalidPlayerCount | InvalidBoardSize | InvalidTrapPosition | InvalidRoll
                ))
        )
    }
}

impl Worded for Refusal {
    fn words(&self, lang: Lang) -> String {
        let examples = lang.pick(
            "tente `init 2 10` para o jogo das armadilhas (jogadores, casas) ou `init azul verde` para o das 40 casas",
            "try `init 2 10` for the trap game (players, squares) or `init azul verde` for the 40-square game",
        );
        match self {
            Self::Overlong => tr!(
                lang,
                "a linha passa do limite de {most} KiB",
                "the line is over the limit of {most} KiB",
                most = MAX_LINE / 1024
            ),
            Self::UnknownCommand(word) => match (quote(word), Verb::nearest(word)) {
                (word, Some(near)) => tr!(
                    lang,
                    "comando desconhecido: {word}; você quis dizer `{near}`? `ajuda` lista todos",
                    "unknown command {word}; did you mean `{near}`? `help` lists them all"
                ),
                (word, None) => tr!(
                    lang,
                    "comando desconhecido: {word}; `ajuda` lista todos",
                    "unknown command {word}; `help` lists them all"
                ),
            },
            Self::NoGame => {
                tr!(lang, "nenhum jogo começou; {examples}", "no game has begun; {examples}")
            }
            Self::BareInit => tr!(
                lang,
                "`init` precisa saber qual é o jogo; {examples}",
                "`init` needs to know the game; {examples}"
            ),
            Self::MissingValue(usage) => tr!(
                lang,
                "falta um valor; use {usage}",
                "a value is missing; use {usage}",
                usage = usage.words(lang)
            ),
            Self::ExtraValue(word, usage) => tr!(
                lang,
                "{word} está sobrando; use {usage}",
                "{word} is one value too many; use {usage}",
                word = quote(word),
                usage = usage.words(lang)
            ),
            Self::NotANumber(word, usage) => tr!(
                lang,
                "{word} não é um número inteiro; use {usage}",
                "{word} is not a whole number; use {usage}",
                word = quote(word),
                usage = usage.words(lang)
            ),
            Self::OutOfRange { word, least, most } => tr!(
                lang,
                "{word} está fora do intervalo; use um número de {least} a {most}",
                "{word} is out of range; use a number from {least} to {most}",
                word = quote(word)
            ),
            Self::UnknownName(word, names) => tr!(
                lang,
                "{word} não é {names}",
                "{word} is not {names}",
                word = quote(word),
                names = names.words(lang)
            ),
            Self::BareChoose(players) => {
                let colours = lang
                    .one_of(&players.iter().map(|it| it.colour.to_string()).collect::<Vec<_>>());
                tr!(
                    lang,
                    "`choose` precisa de uma cor: {colours}",
                    "`choose` needs a colour: {colours}"
                )
            }
            Self::TrapGameOnly(verb) => tr!(
                lang,
                "`{verb}` é do jogo das armadilhas, não deste; `rules` explica este",
                "`{verb}` belongs to the trap game, not to this one; `rules` explains this one",
                verb = verb.name()
            ),
            Self::RaceOnly(verb) => tr!(
                lang,
                "`{verb}` é do jogo das 40 casas, não deste; `rules` explica este",
                "`{verb}` belongs to the 40-square game, not to this one; `rules` explains this one",
                verb = verb.name()
            ),
            Self::NothingToUndo => {
                tr!(lang, "não há nada para desfazer", "there is nothing to undo")
            }
            Self::NothingToRedo => {
                tr!(lang, "não há nada para refazer", "there is nothing to redo")
            }
            Self::NeedsTerminal(verb) => tr!(
                lang,
                "`{verb}` só funciona em um terminal",
                "`{verb}` works only at a terminal",
                verb = verb.name()
            ),
            Self::MayNotUseFiles => tr!(
                lang,
                "uma transcrição não pode ler nem gravar arquivos",
                "a replayed transcript may not read or write files"
            ),
            Self::MayNotWrite => tr!(
                lang,
                "um roteiro dado a `simulate` não pode gravar arquivos",
                "a script given to `simulate` may not write files"
            ),
            Self::NoChoice => tr!(
                lang,
                "`hint` compara as opções de uma escolha, e não há nenhuma pendente; `odds` diz quem ganha a partir daqui",
                "`hint` ranks the targets of a choice, and none is due; `odds` tells who wins from here"
            ),
            Self::UnfitName => tr!(
                lang,
                "um nome tem até {LONGEST_NAME} caracteres, todos visíveis, não tem # e não começa com $",
                "a name has up to {LONGEST_NAME} characters, all of them visible, has no # and does not start with $"
            ),
            Self::TakenName(name) => tr!(
                lang,
                "{name} já indica uma cor, um número ou outro jogador; escolha outro nome",
                "{name} already stands for a colour, a number or another player; pick another name",
                name = quote(name)
            ),
            Self::InvalidConversion => "invalid conversion".into(),
            Self::InsufficientParameters => "insufficient parameters".into(),
            Self::Halted(halt) => halt.words(lang),
            Self::Game(error) => error.words(lang),
            Self::Endless => PlayError::Endless.words(lang),
            Self::File(error) => error.words(lang),
        }
    }
}

impl Worded for Usage {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Of(verb) => verb.usage(lang),
            Self::TrapInit => tr!(lang, "`init JOGADORES CASAS`", "`init PLAYERS SQUARES`"),
            Self::ColourAndKind => tr!(
                lang,
                "COR:TIPO sem espaço, como em `azul:sortudo`",
                "COLOUR:KIND without a space, as in `azul:sortudo`"
            ),
            Self::D20 => tr!(
                lang,
                "`roll` ou um dado, como em `roll 7`",
                "`roll` or one die, as in `roll 7`"
            ),
            Self::OneDie => tr!(
                lang,
                "`roll` ou um dado, como em `roll 5`",
                "`roll` or one die, as in `roll 5`"
            ),
            Self::TwoDice => tr!(
                lang,
                "`roll` ou dois dados, como em `roll 3 4`",
                "`roll` or two dice, as in `roll 3 4`"
            ),
        }
    }
}

impl Worded for Names {
    fn words(&self, lang: Lang) -> String {
        let (what, options) = match self {
            Self::Colours => (lang.pick("uma cor", "a colour"), Colour::names(Lang::Pt)),
            Self::Kinds => (lang.pick("um tipo", "a kind"), Kind::names(Lang::Pt)),
            Self::Languages => (lang.pick("um idioma", "a language"), Lang::names(lang)),
            Self::Editions => (lang.pick("uma edição", "an edition"), Edition::names(lang)),
            Self::Seats(seats) => {
                return tr!(
                    lang,
                    "um jogador daqui; use de player1 a player{seats}",
                    "a player here; use player1 to player{seats}"
                );
            }
        };
        format!("{what}; use {}", lang.one_of(&options))
    }
}

impl<E: Into<game::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Game(error.into())
    }
}

impl From<file::Error> for Refusal {
    fn from(error: file::Error) -> Self {
        Self::File(error)
    }
}

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Rules(error) => Self::Game(error),
            PlayError::Endless => Self::Endless,
        }
    }
}
