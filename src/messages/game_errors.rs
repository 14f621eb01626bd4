//! The Portuguese of the errors of the rules, of play and of analysis.
//!
//! Those layers lie below this one, so each of their errors has its English where it is defined.

use super::{Lang, Message, OneOf};
use crate::analysis::{AnalysisError, LONG_GAME, MOST_ROLLS};
use crate::game::race::{self, Kind};
use crate::game::{self, trap};
use crate::play::{MOST_MOVES, PlayError};

fn trap_error(error: trap::Error) -> String {
    use trap::Error::*;
    match error {
        Players => "o jogo das armadilhas tem de 2 a 99 jogadores".into(),
        Size => "a trilha tem de 3 a 100000 casas".into(),
        Die => "esse valor não existe no dado: o D20 vai de 1 a 20".into(),
        OffTrack(last) => format!("a armadilha está fora da trilha: use uma casa de 1 a {last}"),
        RepeatedTrap(square) => format!("a casa {square} já tem uma armadilha; escolha outra"),
        TooManyTraps => "a trilha já tem as três armadilhas; `rolar` continua o jogo".into(),
        TooLarge => "o jogo das armadilhas tem até 99 jogadores e 100000 casas".into(),
        // These are part of the course's protocol, which is in English for everybody.
        Over | InvalidPlayerCount | InvalidBoardSize | InvalidTrapPosition | InvalidRoll => {
            error.to_string()
        }
    }
}

fn race_error(error: race::Error) -> String {
    use race::Error::*;
    match error {
        Players => "o jogo das 40 casas tem de 2 a 6 jogadores".into(),
        Seats(fewest) => format!("esta trilha tem de {fewest} a 6 jogadores"),
        RepeatedColour(colour) => {
            format!("{colour} está repetido; cada jogador precisa de uma cor só sua")
        }
        OneKind => {
            "todos são do mesmo tipo; o jogo precisa de dois entre sortudo, azarado e normal".into()
        }
        Die => "esse valor não existe no dado: cada um vai de 1 a 6".into(),
        OneDie => "esta trilha usa um dado só, e por isso todos são normais".into(),
        OwnKindWithoutRules => {
            "um tipo próprio precisa de regras; comece com um tipo pronto e use `seat_kind`".into()
        }
        ImpossibleRoll(Kind::Own) => "um jogador desse tipo não tira esses dados".into(),
        ImpossibleRoll(kind) => {
            let (least, most) = kind.rules().sums().into_inner();
            format!("um jogador {kind} só tira somas de {least} a {most}")
        }
        OffBoard => race_error(OffTrack(40)),
        OffTrack(finish) => format!("essa casa está fora do tabuleiro: use de 1 a {finish}"),
        SameKind(Kind::Own) => "nenhuma carta tem esse tipo".into(),
        SameKind(kind) => {
            let cards = OneOf(kind.cards().to_vec()).text(Lang::Pt);
            format!("o jogador já é {kind}; a carta é {cards}")
        }
        NotPlaying(colour) => format!("{colour} não está neste jogo; `mostrar` mostra quem está"),
        OwnPiece(colour) => format!("{colour} é quem escolhe; indique outro jogador"),
        RollDue => "não há carta nem escolha pendente; digite `rolar`".into(),
        CardDue => "falta tirar a carta; digite `carta`".into(),
        ChoiceDue => "falta escolher quem volta; digite `escolher` e uma cor".into(),
        // This one is part of the course's protocol.
        Over => error.to_string(),
    }
}

fn play_error(error: PlayError) -> String {
    use PlayError::*;
    match error {
        Rules(game::Error::Trap(error)) => trap_error(error),
        Rules(game::Error::Race(error)) => race_error(error),
        Rules(game::Error::OtherGame) => {
            "essa jogada é do outro jogo; `regras` explica este".into()
        }
        Endless => format!(
            "os jogos desta trilha são longos demais: ninguém ganharia em {MOST_MOVES} jogadas"
        ),
    }
}

fn analysis_error(error: AnalysisError) -> String {
    use AnalysisError::*;
    match error {
        TooLong => format!(
            "os jogos desta trilha são longos demais para calcular: passam de {LONG_GAME} jogadas"
        ),
        TooLongWithout(square) => format!(
            "com a casa {square} comum, os jogos são longos demais para calcular: passam de \
             {LONG_GAME} jogadas"
        ),
        NoRoll(colour) => {
            format!("o tipo de {colour} não tem jogada: nenhum par de dados dá uma de suas somas")
        }
        UnfitRolls(colour) => format!(
            "o tipo de {colour} lista mais de {MOST_ROLLS} jogadas, ou uma que seu `can_roll` recusa"
        ),
        CannotFinish(colour) => {
            format!("o tipo de {colour} não termina: nenhuma jogada sua leva ao fim desta trilha")
        }
        Interrupted => "interrompido antes de haver resposta".into(),
    }
}

impl Message for PlayError {
    fn text(&self, lang: Lang) -> String {
        match lang {
            Lang::Pt => play_error(*self),
            Lang::En => self.to_string(),
        }
    }
}

impl Message for AnalysisError {
    fn text(&self, lang: Lang) -> String {
        match lang {
            Lang::Pt => analysis_error(*self),
            Lang::En => self.to_string(),
        }
    }
}
