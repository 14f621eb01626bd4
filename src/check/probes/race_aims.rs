//! The aims of a race's probes. A track has a probe for each aim that some game on it can meet.
//!
//! An aim has an id, a role, a title, and a test, `when`, of whether a move meets it. One without a
//! `rule` is about the special square that the move ended on, and one without an `about` judges
//! that square's lines. Where one move meets several aims, the earlier in this list is tried first.

use std::cmp::Ordering;

use super::moment::Moment;
use super::probe::About::{self, Everything, Only, What, WhatOf, Who};
use super::race_aim::Role::{Basic, Shows, Special};
use super::race_aim::{Aim, Each, Then};
use crate::check::Rule::{self, Doubles, Over, Start, Turns, Walk, Win};
use crate::check::compare::Topic;
use crate::game::Due;
use crate::game::race::Event;
use crate::game::race::Square::{Magic, Plain, RollAgain, SendBack, SitOut, Surprise};

const SIT_OUT: Rule = Rule::Square(SitOut);
const SURPRISE: Rule = Rule::Square(Surprise);
const SEND_BACK: Rule = Rule::Square(SendBack);
const MAGIC: Rule = Rule::Square(Magic);
const ROLL_AGAIN: Rule = Rule::Square(RollAgain);

const POSITIONS: About = Only(Topic::Positions);
const TURN: About = Only(Topic::Turn);
const DOUBLES: About = Only(Topic::Doubles);
const WON: About = Only(Topic::Won);
const RANKING: About = Only(Topic::Ranking);
const GAME_OVER: About = Only(Topic::GameOver);

#[rustfmt::skip]
pub const AIMS: &[Aim] = &[
    // The start.
    Aim::new("start/opening", Shows)
        .title("o começo de uma corrida", "the start of a race")
        .when(|moment| moment.is_start())
        .rule(Start).about(Everything),
    Aim::new("start/shown", Shows)
        .title("`show` antes da primeira jogada", "`show` before the first roll")
        .when(|moment| moment.is_start())
        .rule(Start).about(Everything).followed_by(Then::Show),
    Aim::new("start/six-players", Basic)
        .title("seis jogadores", "six players")
        .when(|moment| moment.is_start() && moment.seats() == 6)
        .rule(Start).about(Everything),

    // Walking, and whose turn it is.
    Aim::new("walk/first", Basic)
        .title("a primeira jogada", "the first roll")
        .when(|moment| moment.has_walked())
        .rule(Walk).about(WhatOf(Topic::Walked)),
    Aim::new("walk/dice", Shows)
        .title("a linha dos dados", "the line of the dice")
        .when(|moment| moment.has_walked())
        .rule(Walk).about(WhatOf(Topic::Dice)),
    Aim::new("turns/second", Basic)
        .title("a vez do segundo jogador", "the second player's turn")
        .when(|moment| moment.has_walked() && moment.seat() == 1)
        .rule(Turns).about(Who),
    Aim::new("turns/new-round", Basic)
        .title("uma nova rodada", "a new round")
        .when(|moment| starts_a_later_round(moment) && moment.seats() == 2)
        .rule(Turns).about(Who),
    Aim::new("turns/third", Basic)
        .title("a vez do terceiro jogador", "the third player's turn")
        .when(|moment| moment.has_walked() && moment.seat() == 2)
        .rule(Turns).about(Who),
    Aim::new("turns/new-round-of-three", Basic)
        .title("uma nova rodada de três", "a new round of three")
        .when(|moment| starts_a_later_round(moment) && moment.seats() == 3)
        .rule(Turns).about(Who),
    Aim::new("turns/sixth", Basic)
        .title("a vez do sexto jogador", "the sixth player's turn")
        .when(|moment| moment.has_walked() && moment.seat() == 5)
        .rule(Turns).about(Who),
    Aim::new("turns/alone", Basic)
        .title("a vez de quem joga sozinho", "the turns of a single player")
        .when(|moment| moment.seats() == 1 && moment.has(starts_turn))
        .rule(Turns).about(TURN),
    Aim::new("walk/adds-up", Basic)
        .title("a segunda jogada de uma peça", "a piece's second roll")
        .when(|moment| moment.has_walked() && moment.before.mover().square > 0)
        .rule(Walk).about(WhatOf(Topic::Walked)),
    Aim::new("walk/shared-square", Special)
        .title("duas peças na mesma casa", "two pieces on one square")
        .when(shares_a_plain_square)
        .rule(Walk).about(POSITIONS).followed_by(Then::Show),

    // Any special square.
    Aim::new("square/stops", Special)
        .title("parar na casa", "stopping on the square")
        .when(square_acts)
        .each(Each::Square),
    Aim::new("square/spared", Special)
        .title(
            "o tipo de jogador em que a casa não age",
            "the kind of player that the square does not move",
        )
        .when(|moment| moment.is_spared())
        .each(Each::Square),
    Aim::new("square/shown", Special)
        .title("as posições depois da casa", "the positions after the square")
        .when(|moment| square_acts(moment) && !moment.is_won())
        .about(POSITIONS).each(Each::Sort).followed_by(Then::Show),
    Aim::new("square/due-shown", Shows)
        .title(
            "`show` com uma carta ou uma escolha pendente",
            "`show` while a card or a choice is due",
        )
        .when(|moment| matches!(moment.after.due(), Due::Card | Due::Choice))
        .each(Each::Sort).followed_by(Then::Show),
    Aim::new("square/passes-the-turn", Special)
        .title("a vez passa depois da casa", "the turn passes after the square")
        .when(|moment| moment.special_square().is_some() && moment.has(starts_turn))
        .about(TURN).each(Each::Sort),
    Aim::new("square/onto-another", Special)
        .title(
            "ser levado a outra casa especial, que não age",
            "being moved onto another special square, which does not act",
        )
        .when(is_carried_onto_a_special_square)
        .about(POSITIONS).each(Each::Sort).followed_by(Then::Show),

    // Each sort of square.
    Aim::new("sit_out/skipped", Special)
        .title("a vez perdida", "the turn that is lost")
        .when(|moment| moment.has(sits_out))
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),
    Aim::new("sit_out/two", Special)
        .title("dois jogadores perdem a mesma rodada", "two players sit out one round")
        .when(|moment| moment.events.iter().filter(|event| sits_out(event)).count() > 1)
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),
    Aim::new("sit_out/comes-back", Special)
        .title("voltar a jogar depois da vez perdida", "playing again after a lost turn")
        .when(|moment| moment.has_walked() && moment.mover_is_among(moment.past.have_sat_out))
        .rule(SIT_OUT).about(Who),
    Aim::new("surprise/card", Special)
        .title("tirar a carta", "drawing the card")
        .when(|moment| moment.has(|event| matches!(event, Event::Became(_))))
        .rule(SURPRISE).about(Only(Topic::Square(Surprise))),
    Aim::new("surprise/new-kind", Shows)
        .title("o novo tipo na vez seguinte", "the new kind on the player's next turn")
        .when(gives_the_turn_to_a_new_kind)
        .rule(SURPRISE).about(TURN),
    Aim::new("surprise/new-kind-counts", Special)
        .title("o novo tipo vale nas outras casas", "the new kind counts on other squares")
        .when(|moment| moment.is_spared() && moment.mover_is_among(moment.past.have_drawn))
        .rule(SURPRISE).each(Each::Sort),
    Aim::new("send_back/choice", Special)
        .title("a escolha", "the choice")
        .when(|moment| moment.has(sends_back))
        .rule(SEND_BACK).about(Only(Topic::Square(SendBack))),
    Aim::new("send_back/choice-shown", Special)
        .title("o escolhido volta à casa 0", "the chosen player goes back to square 0")
        .when(|moment| moment.has(sends_back))
        .rule(SEND_BACK).about(POSITIONS).followed_by(Then::Show),
    Aim::new("send_back/among-two", Special)
        .title("a escolha entre dois adversários", "a choice between two opponents")
        .when(sends_back_the_third_seat)
        .rule(SEND_BACK).about(POSITIONS).followed_by(Then::Show),
    Aim::new("magic/last", Special)
        .title("o último para na casa", "the last player stops on the square")
        .when(|moment| moment.has(stays_put) && !is_level_with_an_opponent(moment))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/level", Special)
        .title("parar na casa em que está o último", "stopping where the last player stands")
        .when(|moment| moment.has(stays_put) && is_level_with_an_opponent(moment))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/among-two", Special)
        .title("a troca com o último de dois adversários", "a swap with the last of two opponents")
        .when(|moment| moment.has(swaps) && moment.opponents_order() == Some(Ordering::Greater))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/tie-for-last", Special)
        .title("a troca com empate em último", "a swap with a tie for last")
        .when(|moment| moment.has(swaps) && moment.opponents_order() == Some(Ordering::Equal))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("roll_again/next-roll", Special)
        .title("a jogada a mais", "the extra roll")
        .when(|moment| moment.has_walked() && moment.past.earned_by_square)
        .rule(ROLL_AGAIN).about(Who),

    // Doubles.
    Aim::new("doubles/announced", Special)
        .title("dados iguais", "doubles")
        .when(|moment| moment.has(rolls_again))
        .rule(Doubles).about(DOUBLES),
    Aim::new("doubles/next-roll", Special)
        .title("a jogada a mais dos dados iguais", "the extra roll of doubles")
        .when(|moment| moment.has_walked() && moment.past.earned_by_doubles)
        .rule(Doubles).about(Who),
    Aim::new("doubles/only-one-more", Special)
        .title("a vez passa depois da jogada a mais", "the turn passes after the extra roll")
        .when(|moment| moment.past.earned_by_doubles && moment.has(starts_turn))
        .rule(Doubles).about(TURN),
    Aim::new("doubles/twice", Special)
        .title("dados iguais duas vezes seguidas", "doubles twice in a row")
        .when(|moment| moment.past.earned_by_doubles && moment.has(rolls_again))
        .rule(Doubles).about(DOUBLES),
    Aim::new("doubles/onto-a-square", Special)
        .title("dados iguais até uma casa especial", "doubles onto a special square")
        .when(ends_doubles_on_a_special_square)
        .rule(Doubles).about(DOUBLES).each(Each::Sort),
    Aim::new("sit_out/after-doubles", Special)
        .title("a vez perdida depois de dados iguais", "the turn that is lost after doubles")
        .when(sits_out_after_doubles)
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),

    // The lines between two moves.
    Aim::new("turns/announced", Shows)
        .title("o anúncio da vez", "the line that announces a turn")
        .when(|moment| moment.has(starts_turn))
        .rule(Turns).about(TURN),
    Aim::new("turns/round-number", Shows)
        .title("o número da rodada", "the number of the round")
        .when(|moment| moment.has(starts_round))
        .rule(Turns).about(Only(Topic::Round)),
    Aim::new("turns/round-positions", Shows)
        .title("as posições no começo de uma rodada", "the positions at the start of a round")
        .when(|moment| moment.has(starts_round))
        .rule(Turns).about(POSITIONS),
    Aim::new("walk/shown", Shows)
        .title("`show` depois de uma jogada", "`show` after a roll")
        .when(|moment| moment.has_walked() && moment.after.due() == Due::Roll)
        .rule(Walk).about(Everything).followed_by(Then::Show),

    // The win, and what follows it.
    Aim::new("win/reaches", Basic)
        .title("chegar à última casa", "reaching the last square")
        .when(|moment| moment.is_won() && !moment.dice_pass_the_finish())
        .rule(Win).about(WON),
    Aim::new("win/passes", Basic)
        .title("passar da última casa", "going past the last square")
        .when(|moment| moment.is_won() && moment.dice_pass_the_finish())
        .rule(Win).about(What),
    Aim::new("win/one-short", Special)
        .title("parar na penúltima casa", "stopping on the square before the last")
        .when(stops_one_short)
        .rule(Win).about(Everything),
    Aim::new("win/too-far", Special)
        .title("um dado que passaria da última casa", "a roll that would pass the finish")
        .when(|moment| moment.has(|event| matches!(event, Event::Overshot(_))))
        .rule(Win).about(Only(Topic::Overshot)),
    Aim::new("win/by-a-square", Special)
        .title("ser levado à última casa por outra", "being moved to the finish by a square")
        .when(|moment| moment.is_won() && moment.is_carried())
        .rule(Win).about(WON).each(Each::Sort),
    Aim::new("win/on-doubles", Special)
        .title("ganhar com dados iguais", "a win on doubles")
        .when(|moment| moment.is_won() && moment.is_doubles)
        .rule(Win).about(WON),
    Aim::new("win/ranking", Shows)
        .title("a casa e as jogadas de cada um", "each player's square and plays")
        .when(|moment| moment.is_won())
        .rule(Win).about(RANKING),
    Aim::new("win/ranking-order", Shows)
        .title("a ordem da classificação", "the order of the ranking")
        .when(|moment| moment.is_won() && moment.opponents_order() == Some(Ordering::Less))
        .rule(Win).about(RANKING),
    Aim::new("win/ranking-tie", Shows)
        .title("um empate na classificação", "a tie in the ranking")
        .when(|moment| moment.is_won() && moment.opponents_order() == Some(Ordering::Equal))
        .rule(Win).about(RANKING),
    Aim::new("win/one-play", Shows)
        .title("uma classificação com uma só jogada", "a ranking with a single play")
        .when(|moment| moment.is_won() && moment.after.players().any(|player| player.plays == 1))
        .rule(Win).about(RANKING),
    Aim::new("win/shown", Shows)
        .title("`show` depois da vitória", "`show` after the win")
        .when(|moment| moment.is_won())
        .rule(Win).about(Everything).followed_by(Then::Show),
    Aim::new("doubles/plays", Shows)
        .title("a jogada a mais entra na conta", "an extra roll counts as a play")
        .when(|moment| moment.is_won() && moment.past.have_doubled != 0)
        .rule(Doubles).about(RANKING),
    Aim::new("sit_out/plays", Shows)
        .title("a vez perdida não entra na conta", "a lost turn does not count as a play")
        .when(|moment| moment.is_won() && moment.past.have_sat_out != 0)
        .rule(SIT_OUT).about(RANKING),
    Aim::new("surprise/plays", Shows)
        .title("a carta não muda a conta das jogadas", "a card does not change the count of plays")
        .when(|moment| moment.is_won() && moment.past.have_drawn != 0)
        .rule(SURPRISE).about(RANKING),
    Aim::new("over/roll", Shows)
        .title("jogar depois da vitória", "a roll after the win")
        .when(|moment| moment.is_won())
        .rule(Over).about(GAME_OVER).followed_by(Then::RollTwice),
    Aim::new("over/draw", Shows)
        .title("`draw` depois da vitória", "`draw` after the win")
        .when(|moment| moment.is_won() && moment.after.track().has(Surprise))
        .rule(Over).about(GAME_OVER).followed_by(Then::Draw),
    Aim::new("over/choose", Shows)
        .title("`choose` depois da vitória", "`choose` after the win")
        .when(|moment| moment.is_won() && moment.after.track().has(SendBack))
        .rule(Over).about(GAME_OVER).followed_by(Then::Choose),
    Aim::new("over/changes-nothing", Shows)
        .title("nada muda depois da vitória", "nothing changes after the win")
        .when(|moment| moment.is_won())
        .rule(Over).about(Everything).followed_by(Then::RollAndShow),
];

fn starts_turn(event: &Event) -> bool {
    matches!(event, Event::TurnStarted(_))
}

fn starts_round(event: &Event) -> bool {
    *event == Event::RoundStarted
}

fn rolls_again(event: &Event) -> bool {
    *event == Event::RollsAgain
}

fn sits_out(event: &Event) -> bool {
    matches!(event, Event::SatOut(_))
}

fn sends_back(event: &Event) -> bool {
    matches!(event, Event::SentBack(_))
}

fn swaps(event: &Event) -> bool {
    matches!(event, Event::Swapped(_))
}

fn stays_put(event: &Event) -> bool {
    *event == Event::Stayed
}

fn starts_a_later_round(moment: &Moment) -> bool {
    moment.has_walked() && moment.seat() == 0 && moment.before.round() > 1
}

fn is_level_with_an_opponent(moment: &Moment) -> bool {
    moment.landing.is_some_and(|square| moment.opponents_squares().contains(&square))
}

/// Ties among three are what some other aims are about, so only a game of two counts here.
fn shares_a_plain_square(moment: &Moment) -> bool {
    moment.has_walked()
        && moment.special_square().is_none()
        && moment.seats() == 2
        && is_level_with_an_opponent(moment)
}

fn is_carried_onto_a_special_square(moment: &Moment) -> bool {
    let square = moment.after.player(moment.seat()).square;
    moment.is_carried() && moment.after.track().square(square) != Plain
}

fn gives_the_turn_to_a_new_kind(moment: &Moment) -> bool {
    moment.has(starts_turn) && moment.as_past().have_drawn & 1 << moment.after.turn() != 0
}

fn sends_back_the_third_seat(moment: &Moment) -> bool {
    moment.events.contains(&Event::SentBack(2))
}

fn sits_out_after_doubles(moment: &Moment) -> bool {
    let mut seats = 0..moment.seats();
    seats.any(|seat| {
        moment.events.contains(&Event::SatOut(seat)) && moment.past.have_doubled & 1 << seat != 0
    })
}

fn stops_one_short(moment: &Moment) -> bool {
    let before_last = moment.after.track().finish() - 1;
    moment.has_walked() && moment.landing == Some(before_last) && moment.special_square().is_none()
}

fn square_acts(moment: &Moment) -> bool {
    moment.stops_on_special() && !moment.is_spared() && !moment.has(stays_put)
}

fn ends_doubles_on_a_special_square(moment: &Moment) -> bool {
    moment.is_doubles && moment.special_square().is_some() && moment.after.due() == Due::Roll
}
