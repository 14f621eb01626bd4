//! The aims of a race's probes. A track has a probe for each aim that some game on it can meet.
//!
//! An aim has an id, a role, a title, and a test, `when`, of whether a move meets it. One without a
//! `rule` is about the special square that the move ended on, and one without an `about` judges
//! that square's lines. Where one move meets several aims, the earlier in this list is tried first.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::conditions::*;
use super::probe::About::{self, Everything, Only, What, WhatOf, Who};
use super::race_aim::Role::{Acts, Shows};
use super::race_aim::{Aim, Each, Then};
use crate::classroom::check::Rule::{self, Doubles, Over, Start, Turns, Walk, Win};
use crate::classroom::check::compare::Topic;
use crate::game::Due;
use crate::game::race::Square::{BadLuck, Magic, RollAgain, SendBack, SitOut, Surprise};
use crate::game::race::{Event, Kind};

const SIT_OUT: Rule = Rule::Square(SitOut);
const SURPRISE: Rule = Rule::Square(Surprise);
const SEND_BACK: Rule = Rule::Square(SendBack);
const MAGIC: Rule = Rule::Square(Magic);
const BAD_LUCK: Rule = Rule::Square(BadLuck);
const ROLL_AGAIN: Rule = Rule::Square(RollAgain);

const POSITIONS: About = Only(Topic::Positions);
const WALKS: About = Only(Topic::Walked);
const TURN: About = Only(Topic::Turn);
const DOUBLES: About = Only(Topic::Doubles);
const WON: About = Only(Topic::Won);
const RANKING: About = Only(Topic::Ranking);
const GAME_OVER: About = Only(Topic::GameOver);

#[rustfmt::skip]
pub const AIMS: &[Aim] = &[
    // The start.
    Aim::new("start/opening", Shows)
        .title("o começo do jogo", "the start of a race")
        .when(|moment| moment.is_start())
        .rule(Start).about(Everything),
    Aim::new("start/shown", Shows)
        .title("`show` antes da primeira jogada", "`show` before the first roll")
        .when(|moment| moment.is_start())
        .rule(Start).about(Everything).followed_by(Then::Show),
    Aim::new("start/six-players", Acts)
        .title("seis jogadores", "six players")
        .when(|moment| moment.is_start() && moment.seats() == 6)
        .rule(Start).about(Everything),

    // Walking, and whose turn it is.
    Aim::new("walk/first", Acts)
        .title("a primeira jogada", "the first roll")
        .when(|moment| moment.has_walked())
        .rule(Walk).about(WhatOf(Topic::Walked)),
    Aim::new("walk/dice", Shows)
        .title("a linha que mostra os dados", "the line of the dice")
        .when(|moment| moment.has_walked() && !has_the_larger_die_first(moment))
        .rule(Walk).about(WhatOf(Topic::Dice)),
    Aim::new("walk/dice-order", Shows)
        .title("o primeiro dado maior que o segundo", "the larger die first")
        .when(has_the_larger_die_first)
        .rule(Walk).about(WhatOf(Topic::Dice)),
    Aim::new("turns/second", Acts)
        .title("a vez do segundo jogador", "the second player's turn")
        .when(|moment| moment.has_walked() && moment.seat() == 1)
        .rule(Turns).about(Who).shows_the_effect(),
    Aim::new("turns/new-round", Acts)
        .title("a vez volta ao primeiro jogador", "a new round")
        .when(|moment| starts_a_later_round(moment) && moment.seats() == 2)
        .rule(Turns).about(Who),
    Aim::new("turns/third", Acts)
        .title("a vez do terceiro jogador", "the third player's turn")
        .when(|moment| moment.has_walked() && moment.seat() == 2)
        .rule(Turns).about(Who),
    Aim::new("turns/new-round-of-three", Acts)
        .title("a segunda rodada, com três jogadores", "a new round of three")
        .when(|moment| starts_a_later_round(moment) && moment.seats() == 3)
        .rule(Turns).about(Who),
    Aim::new("turns/sixth", Acts)
        .title("a vez do sexto jogador", "the sixth player's turn")
        .when(|moment| moment.has_walked() && moment.seat() == 5)
        .rule(Turns).about(Who),
    Aim::new("turns/alone", Acts)
        .title("a vez de quem joga sozinho", "the turns of a single player")
        .when(|moment| moment.seats() == 1 && moment.has(starts_turn))
        .rule(Turns).about(TURN),
    Aim::new("walk/adds-up", Acts)
        .title("a segunda jogada parte de onde a peça parou", "a piece's second roll")
        .when(|moment| moment.has_walked() && moment.before.mover().square > 0)
        .rule(Walk).about(WhatOf(Topic::Walked)).shows_the_effect(),
    Aim::new("walk/position", Shows)
        .title("a posição depois de uma jogada", "the position after a roll")
        .when(|moment| moment.has_walked() && moment.after.due() == Due::Roll)
        .rule(Walk).about(POSITIONS).followed_by(Then::Show).shows_the_effect(),
    Aim::new("walk/shared-square", Acts)
        .title("duas peças na mesma casa", "two pieces on one square")
        .when(|moment| shares_a_plain_square(moment) && moment.seats() == 2)
        .rule(Walk).about(POSITIONS).followed_by(Then::Show),
    Aim::new("walk/shared-among-three", Acts)
        .title("duas de três peças na mesma casa", "two of three pieces on one square")
        .when(|moment| shares_a_plain_square(moment) && moment.seats() == 3)
        .rule(Walk).about(POSITIONS).followed_by(Then::Show),

    // Any special square.
    Aim::new("square/stops", Acts)
        .title("cair na casa", "stopping on the square")
        .when(square_acts)
        .each(Each::Square),
    Aim::new("square/spared", Acts)
        .title(
            "o tipo de jogador para quem a casa não vale",
            "the kind of player that the square does not move",
        )
        .when(|moment| moment.is_spared())
        .each(Each::Square),
    Aim::new("square/lucky", Acts)
        .title("o sortudo cai na casa", "a lucky player stops on the square")
        .when(|moment| moves_by_kind(moment, Kind::Lucky))
        .each(Each::Sort),
    Aim::new("square/unlucky", Acts)
        .title("o azarado cai na casa", "an unlucky player stops on the square")
        .when(|moment| moves_by_kind(moment, Kind::Unlucky))
        .each(Each::Sort),
    Aim::new("square/normal", Acts)
        .title("o jogador normal cai na casa", "a normal player stops on the square")
        .when(|moment| moves_by_kind(moment, Kind::Normal))
        .each(Each::Sort),
    Aim::new("square/shown", Acts)
        .title("onde ficam as peças depois do efeito da casa", "the positions after the square")
        .when(|moment| square_acts(moment) && !moment.is_carried() && !moment.is_won())
        .about(POSITIONS).each(Each::Sort).followed_by(Then::Show),
    Aim::new("square/carried-shown", Acts)
        .title("a peça fica onde a casa a deixou", "the piece is where the square took it")
        .when(|moment| moment.is_carried() && !moment.is_won())
        .about(POSITIONS).each(Each::Sort).followed_by(Then::Show).shows_the_effect(),
    Aim::new("square/moves-on", Acts)
        .title("a peça segue de onde a casa a deixou", "the piece goes on from where it was taken")
        .when(|moment| moment.is_carried() && !moment.is_won())
        .about(WALKS).each(Each::Sort).followed_by(Then::Rounds).shows_the_effect(),
    Aim::new("square/spared-shown", Acts)
        .title(
            "a peça fica onde está se a casa não vale para ela",
            "the piece stays if the square does not move its kind",
        )
        .when(|moment| moment.is_spared())
        .about(POSITIONS).each(Each::Sort).followed_by(Then::Show),
    Aim::new("square/due-shown", Shows)
        .title(
            "`show` enquanto o jogo espera a carta ou a escolha",
            "`show` while a card or a choice is due",
        )
        .when(|moment| matches!(moment.after.due(), Due::Card | Due::Choice))
        .each(Each::Sort).followed_by(Then::Show),
    Aim::new("square/passes-the-turn", Acts)
        .title("a vez passa depois do efeito da casa", "the turn passes after the square")
        .when(|moment| moment.special_square().is_some() && moment.has(starts_turn))
        .about(TURN).each(Each::Sort),
    Aim::new("square/taken", Acts)
        .title(
            "cair na casa quando já há uma peça nela",
            "stopping on the square while another piece is on it",
        )
        .when(|moment| square_acts(moment) && is_level_with_an_opponent(moment))
        .each(Each::Sort),
    Aim::new("square/onto-another", Acts)
        .title(
            "ser levado a outra casa especial, que não age",
            "being moved onto another special square, which does not act",
        )
        .when(|moment| moment.carried_onto().is_some())
        .about(POSITIONS).each(Each::Pair).followed_by(Then::Show),

    // Each sort of square.
    Aim::new("sit_out/skipped", Acts)
        .title("a rodada perdida", "the turn that is lost")
        .when(|moment| moment.has(sits_out))
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),
    Aim::new("sit_out/round-begins", Acts)
        .title(
            "a rodada começa mesmo que o primeiro não jogue",
            "a round begins although its first player sits out",
        )
        .when(|moment| moment.events.contains(&Event::SatOut(0)))
        .rule(SIT_OUT).about(Only(Topic::Round)),
    Aim::new("sit_out/round-ends", Acts)
        .title(
            "a rodada termina quando o último não joga",
            "a round ends when its last player sits out",
        )
        .when(|moment| moment.events.contains(&Event::SatOut(moment.seats() - 1)))
        .rule(SIT_OUT).about(Only(Topic::Round)),
    Aim::new("sit_out/two", Acts)
        .title("dois jogadores perdem a mesma rodada", "two players sit out one round")
        .when(|moment| moment.events.iter().filter(|event| sits_out(event)).count() > 1)
        .rule(SIT_OUT).about(Only(Topic::Square(SitOut))),
    Aim::new("sit_out/comes-back", Acts)
        .title("voltar a jogar depois da rodada perdida", "playing again after a lost turn")
        .when(|moment| moment.has(loses_a_turn))
        .rule(SIT_OUT).about(TURN).followed_by(Then::Rounds).shows_the_effect(),
    Aim::new("sit_out/others-roll", Acts)
        .title("quem rola durante a rodada perdida", "who rolls while a turn is lost")
        .when(|moment| moment.has(loses_a_turn))
        .rule(SIT_OUT).about(Who).followed_by(Then::Rounds).shows_the_effect(),
    Aim::new("sit_out/after-doubles", Acts)
        .title("perder a rodada depois da jogada extra", "the turn that is lost after doubles")
        .when(|moment| moment.has(loses_a_turn) && moment.is_doubles)
        .rule(SIT_OUT).about(TURN).followed_by(Then::Rounds),
    Aim::new("sit_out/losses-do-not-add", Acts)
        .title("duas perdas na mesma rodada não se somam", "two losses in one round do not add up")
        .when(|moment| moment.has(loses_a_turn) && moment.before.mover().sits_out)
        .rule(SIT_OUT).about(TURN).followed_by(Then::Rounds),
    Aim::new("sit_out/again", Acts)
        .title("perder a rodada pela segunda vez", "losing a turn for the second time")
        .when(|moment| moment.has(loses_a_turn) && moment.mover_is_among(moment.past.have_sat_out))
        .rule(SIT_OUT).about(TURN).followed_by(Then::Rounds),
    Aim::new("sit_out/sent-back", Acts)
        .title(
            "quem volta ao início ainda perde a rodada",
            "a player who is sent back still sits out",
        )
        .when(|moment| moment.has(sends_back) && moves_one_who_sits_out(moment))
        .rule(SIT_OUT).about(TURN).followed_by(Then::Rounds),
    Aim::new("sit_out/swapped-away", Acts)
        .title(
            "quem sai da casa por uma troca ainda perde a rodada",
            "a player who is swapped away still sits out",
        )
        .when(|moment| moment.has(swaps) && moves_one_who_sits_out(moment))
        .rule(SIT_OUT).about(TURN).followed_by(Then::Rounds),
    Aim::new("sit_out/moved-onto", Acts)
        .title(
            "quem é levado à casa por outra não perde a rodada",
            "a piece that another square moves there loses no turn",
        )
        .when(|moment| moment.carried_onto() == Some(SitOut))
        .rule(SIT_OUT).about(TURN).each(Each::Sort).followed_by(Then::Rounds),
    Aim::new("surprise/card", Acts)
        .title("tirar a carta", "drawing the card")
        .when(|moment| moment.has(draws))
        .rule(SURPRISE).about(Only(Topic::Square(Surprise))),
    Aim::new("surprise/now-lucky", Acts)
        .title("virar sortudo e continuar assim", "becoming lucky, and staying so")
        .when(|moment| moment.events.contains(&Event::Became(Kind::Lucky)))
        .rule(SURPRISE).about(TURN).followed_by(Then::Rounds).shows_the_effect(),
    Aim::new("surprise/now-unlucky", Acts)
        .title("virar azarado e continuar assim", "becoming unlucky, and staying so")
        .when(|moment| moment.events.contains(&Event::Became(Kind::Unlucky)))
        .rule(SURPRISE).about(TURN).followed_by(Then::Rounds),
    Aim::new("surprise/now-normal", Acts)
        .title("virar normal e continuar assim", "becoming normal, and staying so")
        .when(|moment| moment.events.contains(&Event::Became(Kind::Normal)))
        .rule(SURPRISE).about(TURN).followed_by(Then::Rounds),
    Aim::new("surprise/at-once", Acts)
        .title(
            "o novo tipo já vale na jogada extra",
            "the new kind holds for the extra roll already",
        )
        .when(|moment| moment.has(draws) && moment.is_doubles)
        .rule(SURPRISE).about(TURN).followed_by(Then::Show),
    Aim::new("surprise/second-card", Acts)
        .title("a segunda carta de um jogador", "a player's second card")
        .when(|moment| moment.has(draws) && moment.mover_is_among(moment.past.have_drawn))
        .rule(SURPRISE).about(TURN).followed_by(Then::Rounds),
    Aim::new("surprise/new-kind-counts", Acts)
        .title("o novo tipo vale nas outras casas", "the new kind counts on other squares")
        .when(|moment| moment.is_spared() && moment.mover_is_among(moment.past.have_drawn))
        .rule(SURPRISE).each(Each::Sort).shows_the_effect(),
    Aim::new("surprise/old-kind-is-gone", Acts)
        .title(
            "o tipo antigo deixa de valer nas outras casas",
            "the old kind no longer counts on other squares",
        )
        .when(moves_one_whom_it_once_spared)
        .rule(SURPRISE).each(Each::Sort),
    Aim::new("send_back/choice", Acts)
        .title("escolher quem volta ao início", "the choice")
        .when(|moment| moment.has(sends_back))
        .rule(SEND_BACK).about(Only(Topic::Square(SendBack))),
    Aim::new("send_back/choice-shown", Acts)
        .title("o escolhido volta à casa 0", "the chosen player goes back to square 0")
        .when(|moment| sent_back_from(moment).is_some_and(|square| square > 0))
        .rule(SEND_BACK).about(POSITIONS).followed_by(Then::Show).shows_the_effect(),
    Aim::new("send_back/starts-again", Acts)
        .title("o escolhido recomeça da casa 0", "the chosen player starts again from square 0")
        .when(|moment| sent_back_from(moment).is_some_and(|square| square > 0))
        .rule(SEND_BACK).about(WALKS).followed_by(Then::Rounds).shows_the_effect(),
    Aim::new("send_back/at-the-start", Acts)
        .title("escolher quem já está na casa 0", "choosing a player who is on square 0 already")
        .when(|moment| sent_back_from(moment) == Some(0))
        .rule(SEND_BACK).about(Only(Topic::Square(SendBack))),
    Aim::new("send_back/among-two", Acts)
        .title("escolher o segundo de dois adversários", "choosing the second of two opponents")
        .when(|moment| moment.events.contains(&Event::SentBack(2)))
        .rule(SEND_BACK).about(POSITIONS).followed_by(Then::Show),
    Aim::new("send_back/first-of-two", Acts)
        .title("escolher o primeiro de dois adversários", "choosing the first of two opponents")
        .when(|moment| moment.events.contains(&Event::SentBack(1)) && moment.seats() == 3)
        .rule(SEND_BACK).about(POSITIONS).followed_by(Then::Show),
    Aim::new("magic/last", Acts)
        .title("o último cai na casa mágica", "the last player stops on the square")
        .when(|moment| moment.has(stays_put) && !is_level_with_an_opponent(moment))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/was-last", Acts)
        .title(
            "quem era o último passa à frente e troca de lugar",
            "the last player moves ahead of another, and swaps",
        )
        .when(|moment| moment.has(swaps) && moment.is_behind_everybody())
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/level", Acts)
        .title(
            "cair na casa mágica em que já está o último",
            "stopping where the last player stands",
        )
        .when(|moment| stays_level_with_the_last(moment) && moment.seat() == 0)
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/level-second", Acts)
        .title(
            "o segundo jogador cai na casa em que está o último",
            "the second player stops where the last one stands",
        )
        .when(|moment| stays_level_with_the_last(moment) && moment.seat() == 1)
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/among-two", Acts)
        .title(
            "trocar com o último, que é o segundo adversário",
            "a swap with the second of two opponents",
        )
        .when(|moment| moment.has(swaps) && moment.opponents_by_square() == Some(Greater))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/first-of-two", Acts)
        .title(
            "trocar com o último, que é o primeiro adversário",
            "a swap with the first of two opponents",
        )
        .when(|moment| moment.has(swaps) && moment.opponents_by_square() == Some(Less))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("magic/tie-for-last", Acts)
        .title("a troca com dois empatados em último", "a swap with a tie for last")
        .when(|moment| moment.has(swaps) && moment.opponents_by_square() == Some(Equal))
        .rule(MAGIC).about(Only(Topic::Square(Magic))),
    Aim::new("roll_again/next-roll", Acts)
        .title("a jogada extra", "the extra roll")
        .when(|moment| moment.has_walked() && moment.past.earned_by_square)
        .rule(ROLL_AGAIN).about(Who).shows_the_effect(),
    Aim::new("roll_again/only-one-more", Acts)
        .title("a vez passa depois da jogada extra", "the turn passes after the extra roll")
        .when(|moment| moment.has(earns_a_roll))
        .rule(ROLL_AGAIN).about(TURN).followed_by(Then::Rounds),
    Aim::new("roll_again/with-doubles", Acts)
        .title(
            "cair na casa com dados iguais dá uma só jogada extra",
            "doubles onto the square give only one extra roll",
        )
        .when(|moment| moment.has(earns_a_roll) && moment.is_doubles)
        .rule(ROLL_AGAIN).about(TURN).followed_by(Then::Rounds),
    Aim::new("bad_luck/to-the-start", Acts)
        .title("voltar sem passar da casa 0", "going back no further than square 0")
        .when(|moment| moment.events.contains(&Event::Retreated(0)))
        .rule(BAD_LUCK).about(Only(Topic::Square(BadLuck))),

    // Doubles.
    Aim::new("doubles/announced", Acts)
        .title("tirar dados iguais", "doubles")
        .when(|moment| moment.has(rolls_again))
        .rule(Doubles).about(DOUBLES),
    Aim::new("doubles/next-roll", Acts)
        .title("a jogada extra", "the extra roll of doubles")
        .when(|moment| moment.has_walked() && moment.past.doubles_in_a_row > 0)
        .rule(Doubles).about(Who).shows_the_effect(),
    Aim::new("doubles/shown", Shows)
        .title("`show` antes da jogada extra", "`show` before the extra roll")
        .when(|moment| moment.has(rolls_again))
        .rule(Doubles).about(TURN).followed_by(Then::Show),
    Aim::new("doubles/only-one-more", Acts)
        .title("a vez passa depois da jogada extra", "the turn passes after the extra roll")
        .when(|moment| moment.past.doubles_in_a_row > 0 && moment.has(starts_turn))
        .rule(Doubles).about(TURN),
    Aim::new("doubles/twice", Acts)
        .title("dados iguais duas vezes seguidas", "doubles twice in a row")
        .when(|moment| moment.past.doubles_in_a_row == 1 && moment.has(rolls_again))
        .rule(Doubles).about(DOUBLES),
    Aim::new("doubles/three-times", Acts)
        .title("dados iguais três vezes seguidas", "doubles three times in a row")
        .when(|moment| moment.past.doubles_in_a_row == 2 && moment.has(rolls_again))
        .rule(Doubles).about(DOUBLES),
    Aim::new("doubles/onto-a-square", Acts)
        .title("cair em uma casa especial com dados iguais", "doubles onto a special square")
        .when(ends_doubles_on_a_special_square)
        .rule(Doubles).about(DOUBLES).each(Each::Sort),

    // The lines between two moves.
    Aim::new("turns/announced", Shows)
        .title("a linha que anuncia de quem é a vez", "the line that announces a turn")
        .when(|moment| moment.has(starts_turn))
        .rule(Turns).about(TURN),
    Aim::new("turns/round-number", Shows)
        .title("o número da rodada", "the number of the round")
        .when(|moment| moment.has(starts_round))
        .rule(Turns).about(Only(Topic::Round)),
    Aim::new("turns/third-round", Shows)
        .title("o número da terceira rodada", "the number of the third round")
        .when(|moment| moment.has(starts_round) && moment.after.round() == 3)
        .rule(Turns).about(Only(Topic::Round)),
    Aim::new("turns/round-positions", Shows)
        .title("as posições no começo de uma rodada", "the positions at the start of a round")
        .when(|moment| moment.has(starts_round))
        .rule(Turns).about(POSITIONS),
    Aim::new("walk/shown", Shows)
        .title("`show` depois de uma jogada", "`show` after a roll")
        .when(|moment| moment.has_walked() && moment.after.due() == Due::Roll)
        .rule(Walk).about(Everything).followed_by(Then::Show),

    // The win.
    Aim::new("win/reaches", Acts)
        .title("chegar à última casa", "reaching the last square")
        .when(|moment| moment.is_won() && !moment.dice_pass_the_finish())
        .rule(Win).about(WON),
    Aim::new("win/passes", Acts)
        .title("passar da última casa", "going past the last square")
        .when(|moment| moment.is_won() && moment.dice_pass_the_finish())
        .rule(Win).about(What),
    Aim::new("win/second-player", Shows)
        .title("a vitória do segundo jogador", "a win by the second player")
        .when(|moment| moment.is_won() && moment.seat() == 1)
        .rule(Win).about(Everything),
    Aim::new("win/one-short", Acts)
        .title("parar na penúltima casa", "stopping on the square before the last")
        .when(stops_one_short)
        .rule(Win).about(Everything),
    Aim::new("win/too-far", Acts)
        .title("uma jogada que passaria da última casa", "a roll that would pass the finish")
        .when(|moment| moment.has(overshoots))
        .rule(Win).about(Only(Topic::Overshot)),
    Aim::new("win/too-far-from-a-square", Acts)
        .title(
            "a casa não age de novo se a peça não sai do lugar",
            "a square does not act again on a piece that stays",
        )
        .when(overshoots_from_a_special_square)
        .rule(Win).about(Everything),
    Aim::new("win/by-a-square", Acts)
        .title("ganhar pelo efeito de uma casa", "being moved to the finish by a square")
        .when(|moment| moment.is_won() && moment.is_carried())
        .rule(Win).about(WON).each(Each::Sort),
    Aim::new("win/past-by-a-square", Acts)
        .title(
            "uma casa que levaria a peça além da última",
            "a square that would take the piece past the finish",
        )
        .when(is_carried_less_far_than_usual)
        .rule(Win).about(What),
    Aim::new("win/on-doubles", Acts)
        .title("ganhar com dados iguais", "a win on doubles")
        .when(|moment| moment.is_won() && moment.is_doubles)
        .rule(Win).about(WON),

    // The ranking.
    Aim::new("win/ranking", Shows)
        .title(
            "a classificação, com a casa e as jogadas de cada um",
            "each player's square and plays",
        )
        .when(|moment| moment.is_won())
        .rule(Win).about(RANKING),
    Aim::new("win/ranking-order", Shows)
        .title("a ordem da classificação", "the order of the ranking")
        .when(|moment| moment.is_won() && moment.opponents_by_square() == Some(Less))
        .rule(Win).about(RANKING),
    Aim::new("win/ranking-tie", Shows)
        .title("um empate na classificação", "a tie in the ranking")
        .when(|moment| ends_in_a_tie(moment, Equal))
        .rule(Win).about(RANKING),
    Aim::new("win/tie-more-plays", Shows)
        .title(
            "um empate em que o primeiro fez mais jogadas",
            "a tie in which the earlier player has more plays",
        )
        .when(|moment| ends_in_a_tie(moment, Greater))
        .rule(Win).about(RANKING),
    Aim::new("win/tie-fewer-plays", Shows)
        .title(
            "um empate em que o primeiro fez menos jogadas",
            "a tie in which the earlier player has fewer plays",
        )
        .when(|moment| ends_in_a_tie(moment, Less))
        .rule(Win).about(RANKING),
    Aim::new("win/one-play", Shows)
        .title("na classificação, alguém com `1 jogada`", "a ranking with a single play")
        .when(|moment| moment.is_won() && moment.after.players().any(|player| player.plays == 1))
        .rule(Win).about(RANKING),
    Aim::new("win/no-play", Shows)
        .title(
            "na classificação, alguém com `0 jogadas`",
            "a ranking with a player who never rolled",
        )
        .when(|moment| moment.is_won() && moment.after.players().any(|player| player.plays == 0))
        .rule(Win).about(RANKING),
    Aim::new("win/plays-of-doubles", Shows)
        .title(
            "a jogada extra dos dados iguais entra na conta",
            "the extra roll of doubles counts as a play",
        )
        .when(|moment| moment.has(rolls_again))
        .rule(Win).about(RANKING).followed_by(Then::Finish),
    Aim::new("win/plays-of-a-square", Shows)
        .title(
            "a conta das jogadas de quem caiu na casa",
            "the plays of a player who stopped on the square",
        )
        .when(|moment| square_acts(moment) && !moment.is_won())
        .rule(Win).about(RANKING).each(Each::Sort).followed_by(Then::Finish),
    Aim::new("win/plays-of-the-chosen", Shows)
        .title(
            "quem volta ao início não perde as jogadas feitas",
            "a player who is sent back keeps the count of plays",
        )
        .when(|moment| sent_back_from(moment).is_some_and(|square| square > 0))
        .rule(Win).about(RANKING).followed_by(Then::Finish),
    Aim::new("win/plays-without-a-move", Shows)
        .title(
            "a jogada que não move a peça entra na conta",
            "a roll that moves nothing counts as a play",
        )
        .when(|moment| moment.has(overshoots))
        .rule(Win).about(RANKING).followed_by(Then::Finish),
    Aim::new("win/shown", Shows)
        .title("`show` depois da vitória", "`show` after the win")
        .when(|moment| moment.is_won())
        .rule(Win).about(Everything).followed_by(Then::Show),

    // What follows the win.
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
