//! What happens in a game.
//!
//! Students' programs must print the Portuguese of these lines to the letter, so it never changes.

messages! {
    // Both games.

    rolled(who, die) {
        pt: "{who} tirou {die}",
        en: "{who} rolled {die}",
    }
    walked(who, square) {
        pt: "{who} andou para {square}",
        en: "{who} moved to {square}",
    }
    won(who) {
        pt: "{who} ganhou",
        en: "{who} won",
    }

    // The trap game.

    trap_placed(square) {
        pt: "armadilha na casa {square}",
        en: "trap on square {square}",
    }
    trapped(who) {
        pt: "{who} caiu em uma armadilha",
        en: "{who} fell into a trap",
    }
    still_trapped(who) {
        pt: "{who} continua preso",
        en: "{who} is still trapped",
    }
    freed(who) {
        pt: "{who} se libertou",
        en: "{who} broke free",
    }
    turn_on_square(who, square) {
        pt: "Vez de {who}, na casa {square}",
        en: "Turn of {who}, on square {square}",
    }

    // A race.

    dealt(who, kind) {
        pt: "{who} é {kind}",
        en: "{who} is {kind}",
    }
    round(number) {
        pt: "Rodada {number}",
        en: "Round {number}",
    }
    position(who, square) {
        pt: "{who} na casa {square}",
        en: "{who} on square {square}",
    }
    turn(who) {
        pt: "Vez de {who}",
        en: "Turn of {who}",
    }
    turn_with_kind(who, kind) {
        pt: "Vez de {who} ({kind})",
        en: "Turn of {who} ({kind})",
    }
    sat_out(who) {
        pt: "{who} não joga esta rodada",
        en: "{who} sits out this round",
    }
    rolled_two(who, first, second, sum) {
        pt: "{who} tirou {first} e {second}: soma {sum}",
        en: "{who} rolled {first} and {second}: total {sum}",
    }
    overshot(who, needed, square) {
        pt: "{who} precisa de {needed} e fica na casa {square}",
        en: "{who} needs {needed} and stays on square {square}",
    }
    doubles(who) {
        pt: "dados iguais: {who} joga novamente",
        en: "doubles: {who} rolls again",
    }
    standing(plays, who, square) {
        pt: "{who}: casa {square}, {plays} jogada" | "{who}: casa {square}, {plays} jogadas",
        en: "{who}: square {square}, {plays} play" | "{who}: square {square}, {plays} plays",
    }

    // The squares of a race.

    must_sit_out(square, who) {
        pt: "casa {square}: {who} não joga a próxima rodada",
        en: "square {square}: {who} sits out the next round",
    }
    advanced(who, square) {
        pt: "casa da sorte: {who} avança para {square}",
        en: "luck square: {who} advances to {square}",
    }
    no_luck(who, kind) {
        pt: "casa da sorte: {who} é {kind} e não avança",
        en: "luck square: {who} is {kind} and does not advance",
    }
    retreated(who, square) {
        pt: "casa do azar: {who} volta para {square}",
        en: "bad-luck square: {who} goes back to {square}",
    }
    no_bad_luck(who, kind) {
        pt: "casa do azar: {who} é {kind} e não volta",
        en: "bad-luck square: {who} is {kind} and does not go back",
    }
    climbed(from, who, to) {
        pt: "casa {from}: {who} sobe para {to}",
        en: "square {from}: {who} climbs to {to}",
    }
    slid(from, who, to) {
        pt: "casa {from}: {who} desce para {to}",
        en: "square {from}: {who} slides down to {to}",
    }
    earned_roll(square, who) {
        pt: "casa {square}: {who} joga novamente",
        en: "square {square}: {who} rolls again",
    }
    swapped(who, other, square) {
        pt: "casa mágica: {who} troca de lugar com {other} e vai para {square}",
        en: "magic square: {who} swaps places with {other} and goes to {square}",
    }
    stayed(who) {
        pt: "casa mágica: {who} é o último e não sai do lugar",
        en: "magic square: {who} is last and stays put",
    }
    must_draw(who) {
        pt: "casa surpresa: {who} deve tirar uma carta",
        en: "surprise square: {who} must draw a card",
    }
    became(who, kind) {
        pt: "{who} tirou uma carta e agora é {kind}",
        en: "{who} drew a card and is now {kind}",
    }
    must_choose(square, who) {
        pt: "casa {square}: {who} escolhe quem volta ao início",
        en: "square {square}: {who} chooses who goes back to the start",
    }
    sent_back(who) {
        pt: "{who} voltou ao início",
        en: "{who} went back to the start",
    }
}
