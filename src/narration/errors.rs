//! Why the rules refuse something. Each error displays as its English words.

use super::Named;
use crate::analysis::{AnalysisError, LONG_GAME};
use crate::game::race::{self, Kind};
use crate::game::{self, trap};
use crate::play::{MOST_MOVES, PlayError};
use crate::text::{Lang, Worded, tr};

/// Part of the course's protocol, like the refusals of the 2026 edition: the same in every language.
const OVER: &str = "game is over";

impl Worded for trap::Error {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Players => tr!(
                lang,
                "o jogo das armadilhas tem de 2 a 99 jogadores",
                "the trap game takes 2 to 99 players"
            ),
            Self::Size => {
                tr!(lang, "a trilha tem de 3 a 100000 casas", "the track takes 3 to 100000 squares")
            }
            Self::Die => tr!(
                lang,
                "esse valor não existe no dado: o D20 vai de 1 a 20",
                "the roll is out of range: a D20 shows 1 to 20"
            ),
            Self::OffTrack(last) => tr!(
                lang,
                "a armadilha está fora da trilha: use uma casa de 1 a {last}",
                "the trap is off the track: use a square from 1 to {last}"
            ),
            Self::RepeatedTrap(square) => tr!(
                lang,
                "a casa {square} já tem uma armadilha; escolha outra",
                "square {square} already has a trap; pick another square"
            ),
            Self::TooManyTraps => tr!(
                lang,
                "a trilha já tem as três armadilhas; `roll` continua o jogo",
                "the track already has its three traps; `roll` plays on"
            ),
            Self::TooLarge => tr!(
                lang,
                "o jogo das armadilhas tem até 99 jogadores e 100000 casas",
                "the trap game takes up to 99 players and 100000 squares"
            ),
            Self::Over => OVER.into(),
            Self::InvalidPlayerCount => "invalid player count".into(),
            Self::InvalidBoardSize => "invalid board size".into(),
            Self::InvalidTrapPosition => "invalid trap position".into(),
            Self::InvalidRoll => "invalid roll".into(),
        }
    }
}

impl Worded for race::Error {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::Players => tr!(
                lang,
                "o jogo das 40 casas tem de 2 a 6 jogadores",
                "the 40-square game takes 2 to 6 players"
            ),
            Self::Seats(fewest) => tr!(
                lang,
                "esta trilha tem de {fewest} a 6 jogadores",
                "this track takes {fewest} to 6 players"
            ),
            Self::RepeatedColour(colour) => tr!(
                lang,
                "{colour} está repetido; cada jogador precisa de uma cor só sua",
                "{colour} is repeated; each player needs a colour of their own"
            ),
            Self::OneKind => tr!(
                lang,
                "todos são do mesmo tipo; o jogo precisa de dois entre sortudo, azarado e normal",
                "all players are of one kind; the game needs two of sortudo, azarado and normal"
            ),
            Self::Die => tr!(
                lang,
                "esse valor não existe no dado: cada um vai de 1 a 6",
                "the roll is out of range: each die shows 1 to 6"
            ),
            Self::OneDie => tr!(
                lang,
                "esta trilha usa um dado só, e por isso todos são normais",
                "this track is played with one die, so every player is normal"
            ),
            Self::ImpossibleRoll(Kind::Own) => tr!(
                lang,
                "um jogador desse tipo não tira esses dados",
                "a player of that kind cannot roll those dice"
            ),
            Self::ImpossibleRoll(kind) => {
                let (least, most) = kind.rules().sums().into_inner();
                tr!(
                    lang,
                    "um jogador {kind} só tira somas de {least} a {most}",
                    "a player who is {kind} only rolls sums from {least} to {most}"
                )
            }
            Self::OffBoard => Self::OffTrack(race::Track::classic().finish()).words(lang),
            Self::OffTrack(finish) => tr!(
                lang,
                "essa casa está fora do tabuleiro: use de 1 a {finish}",
                "the square is off the board: use 1 to {finish}"
            ),
            Self::SameKind(Kind::Own) => {
                tr!(lang, "nenhuma carta tem esse tipo", "no card shows that kind")
            }
            Self::SameKind(kind) => {
                let cards = lang.one_of(
                    &kind.cards().iter().map(|it| it.name_in(Lang::Pt)).collect::<Vec<_>>(),
                );
                tr!(
                    lang,
                    "o jogador já é {kind}; a carta é {cards}",
                    "the player is already {kind}; the card is {cards}"
                )
            }
            Self::NotPlaying(colour) => tr!(
                lang,
                "{colour} não está neste jogo; `show` mostra quem está",
                "{colour} is not in this game; `show` lists who is"
            ),
            Self::OwnPiece(colour) => tr!(
                lang,
                "{colour} é quem escolhe; indique outro jogador",
                "{colour} is the one who chooses; name another player"
            ),
            Self::RollDue => tr!(
                lang,
                "não há carta nem escolha pendente; digite `roll`",
                "no card or choice is due; type `roll`"
            ),
            Self::CardDue => {
                tr!(lang, "falta tirar a carta; digite `draw`", "a card is due; type `draw`")
            }
            Self::ChoiceDue => tr!(
                lang,
                "falta escolher quem volta; digite `choose` e uma cor",
                "a choice is due; type `choose` and a colour"
            ),
            Self::Over => OVER.into(),
        }
    }
}

impl Worded for game::Error {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Trap(error) => error.words(lang),
            Self::Race(error) => error.words(lang),
            Self::OtherGame => tr!(
                lang,
                "essa jogada é do outro jogo; `rules` explica este",
                "that move belongs to the other game; `rules` explains this one"
            ),
        }
    }
}

impl Worded for PlayError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Rules(error) => error.words(lang),
            Self::Endless => tr!(
                lang,
                "os jogos desta trilha são longos demais: ninguém ganharia em {MOST_MOVES} jogadas",
                "games on this track are too long: nobody would win within {MOST_MOVES} moves"
            ),
        }
    }
}

impl Worded for AnalysisError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => tr!(
                lang,
                "os jogos desta trilha são longos demais para calcular: passam de {LONG_GAME} jogadas",
                "games on this track are too long to work out: they run past {LONG_GAME} rolls"
            ),
            Self::Interrupted => tr!(
                lang,
                "interrompido antes de haver resposta",
                "stopped before there was an answer"
            ),
        }
    }
}
