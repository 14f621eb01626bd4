//! The probes of the trap game, in the order in which they are tried.
//!
//! A row has an id, the rule that it is about, and a title in Portuguese and in English.
//! `after` gives the commands that set the game up, and `asks` those whose answers are judged, with
//! the part that is. `needs` names the probes that it rests on, and so theirs too.
//! `shows_effect_of` marks the probes that prove a rule to do more than announce itself. The
//! answers come from the rules.
//!
//! `show` mostly comes between rounds, where both editions put its rows in the same order.

use super::probe::About::{self, Everything, Silence, What, Who, Width};
use super::trap_row::{Only, ProbeRow};
use crate::classroom::check::Rule::*;
use crate::classroom::check::compare::Topic;

const PLAYER_ROWS: About = About::Only(Topic::PlayerRow);
const TRAP_ROW: About = About::Only(Topic::TrapRow);

const EVERY_FACE: &str = "roll 1; roll 2; roll 3; roll 4; roll 5; roll 6; roll 7; roll 8; roll 9; \
    roll 10; roll 11; roll 12; roll 13; roll 14; roll 15; roll 16; roll 17; roll 18; roll 19";

#[rustfmt::skip]
pub const TABLE: &[ProbeRow] = &[
    // The echo, and a new board.
    ProbeRow::new("echo/each", Echo)
        .title("repetir cada comando, com `$` na frente", "the echo of each command")
        .asks("init 2 9", About::Echo),
    ProbeRow::new("start/new-board", Start)
        .title("o tabuleiro no começo do jogo", "a new board")
        .asks("init 2 9; show", Everything),
    ProbeRow::new("start/width", Start)
        .title("a largura das linhas", "the width of the rows")
        .after("init 2 9")
        .asks("show", Width)
        .needs(&["start/new-board"]),
    ProbeRow::new("start/nine-players", Start)
        .title("nove jogadores", "nine players")
        .asks("init 9 9; show", Everything)
        .needs(&["start/new-board"]),
    ProbeRow::new("start/one-player", Start)
        .title("um jogador só", "a single player")
        .asks("init 1 5; show", Everything)
        .needs(&["start/new-board"])
        .only(Only::In2026),
    ProbeRow::new("start/one-square", Start)
        .title("uma casa só", "a single square")
        .asks("init 2 1; show", Everything)
        .needs(&["start/new-board"])
        .only(Only::In2026)
        .unshifted(),

    // Traps in `show`.
    ProbeRow::new("traps/drawn", Traps)
        .title("três armadilhas", "three traps")
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 7; show", TRAP_ROW)
        .needs(&["start/new-board"]),
    ProbeRow::new("traps/accepted", Traps)
        .title("`addTrap` não imprime nada", "`addTrap` prints nothing")
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 7", Everything),
    ProbeRow::new("traps/after-show", Traps)
        .title("armadilhas colocadas depois de um `show`", "traps added after a `show`")
        .after("init 2 9; show")
        .asks("addTrap 3; addTrap 5; addTrap 7; show", TRAP_ROW)
        .needs(&["traps/drawn"]),
    ProbeRow::new("traps/out-of-order", Traps)
        .title("armadilhas colocadas fora de ordem", "traps added out of order")
        .after("init 2 9")
        .asks("addTrap 7; addTrap 3; addTrap 5; show", TRAP_ROW)
        .needs(&["traps/drawn"]),
    ProbeRow::new("traps/first-square", Traps)
        .title("uma armadilha na casa 1", "a trap on square 1")
        .after("init 2 9")
        .asks("addTrap 1; addTrap 5; addTrap 7; show", TRAP_ROW)
        .needs(&["traps/drawn"])
        .unshifted(),
    ProbeRow::new("traps/before-last", Traps)
        .title("uma armadilha na penúltima casa", "a trap on the square before the last")
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 8; show", TRAP_ROW)
        .needs(&["traps/drawn"]),
    ProbeRow::new("traps/last-accepted", Traps)
        .title("`addTrap` aceita a última casa", "`addTrap` takes the last square")
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 9", Silence)
        .needs(&["traps/accepted"])
        .only(Only::LastTrap),
    ProbeRow::new("traps/four", Traps)
        .title("uma quarta armadilha", "a fourth trap")
        .after("init 2 9")
        .asks("addTrap 2; addTrap 3; addTrap 5; addTrap 7; show", TRAP_ROW)
        .needs(&["traps/drawn"])
        .only(Only::In2026),
    ProbeRow::new("traps/repeated", Traps)
        .title("uma armadilha repetida", "a repeated trap")
        .after("init 2 9")
        .asks("addTrap 3; addTrap 3; show", TRAP_ROW)
        .needs(&["traps/drawn"])
        .only(Only::In2026),

    // Walking, and whose turn it is.
    ProbeRow::new("walk/first", Walk)
        .title("a primeira jogada", "the first roll")
        .after("init 2 12")
        .asks("roll 3", What),
    ProbeRow::new("turns/second", Turns)
        .title("a vez passa do primeiro para o segundo", "the first player's turn and the second's")
        .after("init 2 12")
        .asks("roll 3; roll 2", Who)
        .needs(&["walk/first"]),
    ProbeRow::new("turns/new-round", Turns)
        .title("a vez volta ao primeiro jogador", "a new round")
        .after("init 2 12; roll 3; roll 2")
        .asks("roll 4", Who)
        .needs(&["turns/second"]),
    ProbeRow::new("turns/third", Turns)
        .title("três jogadores", "three players")
        .after("init 3 12; roll 3; roll 2")
        .asks("roll 1; roll 4", Who)
        .needs(&["turns/new-round"]),
    ProbeRow::new("turns/tenth", Turns)
        .title("o décimo jogador", "the tenth player")
        .after("init 10 12; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1")
        .asks("roll 1; roll 1", Who)
        .needs(&["turns/third", "start/nine-players"]),
    ProbeRow::new("turns/alone", Turns)
        .title("a vez de quem joga sozinho", "the turns of a single player")
        .after("init 1 12")
        .asks("roll 3; roll 2", Who)
        .needs(&["turns/new-round", "start/one-player"])
        .only(Only::In2026),
    ProbeRow::new("walk/adds-up", Walk)
        .title("a segunda jogada parte de onde a peça parou", "a piece's second roll")
        .after("init 2 12; roll 3; roll 2")
        .asks("roll 4", What)
        .needs(&["turns/new-round"])
        .shows_effect_of(Walk),
    ProbeRow::new("walk/twenty", Walk)
        .title("tirar 20", "a roll of 20")
        .after("init 2 30")
        .asks("roll 20", What)
        .needs(&["walk/first"])
        .unshifted(),
    ProbeRow::new("walk/above-twenty", Walk)
        .title("um valor acima de 20", "a roll above 20")
        .after("init 2 30")
        .asks("roll 21", What)
        .needs(&["walk/twenty"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("walk/shown", Walk)
        .title("`show` depois que as peças andam", "the pieces after a walk")
        .after("init 2 12; roll 3; roll 2")
        .asks("show", PLAYER_ROWS)
        .needs(&["start/new-board", "turns/second"])
        .shows_effect_of(Walk),
    ProbeRow::new("walk/shared-square", Walk)
        .title("sair de uma casa com duas peças", "a walk after two pieces shared a square")
        .after("init 2 12; roll 3; roll 3")
        .asks("roll 1", What)
        .needs(&["walk/adds-up"]),
    ProbeRow::new("walk/shared-square-shown", Walk)
        .title("duas peças na mesma casa", "two pieces on one square")
        .after("init 2 12; roll 3; roll 3")
        .asks("show", PLAYER_ROWS)
        .needs(&["walk/shown"]),
    ProbeRow::new("walk/every-face", Walk)
        .title("cada face do dado", "each face of the die")
        .after("init 2 120")
        .asks(EVERY_FACE, What)
        .needs(&["walk/adds-up"])
        .unshifted(),
    ProbeRow::new("turns/row-order", Turns)
        .title("a ordem das linhas no meio de uma rodada", "the order of the rows in mid-round")
        .after("init 3 12; roll 3")
        .asks("show", PLAYER_ROWS)
        .needs(&["walk/shown"])
        .shows_effect_of(Walk),

    // Falling into a trap.
    ProbeRow::new("caught/stops", Caught)
        .title("parar em uma armadilha", "stopping on a trap")
        .after("init 2 12; addTrap 4")
        .asks("roll 4", What)
        .needs(&["walk/first"]),
    ProbeRow::new("caught/turn-passes", Caught)
        .title("quem cai na armadilha passa a vez", "the turn passes after a fall")
        .after("init 2 12; addTrap 4; roll 4")
        .asks("roll 1", Who)
        .needs(&["caught/stops", "turns/second"]),
    ProbeRow::new("caught/passes-over", Caught)
        .title("passar por uma armadilha sem parar", "passing over a trap")
        .after("init 2 12; addTrap 2")
        .asks("roll 3; roll 1; roll 1", What)
        .needs(&["caught/stops", "walk/adds-up"]),
    ProbeRow::new("caught/before-a-trap", Caught)
        .title("parar uma casa antes de uma armadilha", "stopping one square before a trap")
        .after("init 2 12; addTrap 4")
        .asks("roll 3", What)
        .needs(&["caught/stops"]),
    ProbeRow::new("caught/first-square", Caught)
        .title("cair em uma armadilha na casa 1", "a fall on square 1")
        .after("init 2 12; addTrap 1")
        .asks("roll 1", What)
        .needs(&["caught/stops"])
        .unshifted(),
    ProbeRow::new("caught/out-of-order", Caught)
        .title(
            "parar em uma armadilha colocada fora de ordem",
            "stopping on a trap, with traps added out of order",
        )
        .after("init 2 12; addTrap 9; addTrap 4; addTrap 10")
        .asks("roll 4", What)
        .needs(&["caught/stops"]),
    ProbeRow::new("caught/later-traps", Caught)
        .title("a segunda e a terceira armadilhas", "the second trap and the third")
        .after("init 2 12; addTrap 2; addTrap 4; addTrap 7")
        .asks("roll 4; roll 7", What)
        .needs(&["caught/turn-passes"]),
    ProbeRow::new("caught/shown", Caught)
        .title("`show` com uma peça presa", "where a trapped piece is drawn")
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["caught/turn-passes", "walk/shown"]),
    ProbeRow::new("caught/together", Caught)
        .title("duas peças na mesma armadilha", "two pieces in one trap")
        .after("init 2 12; addTrap 4; roll 4")
        .asks("roll 4", What)
        .needs(&["caught/turn-passes", "walk/shared-square"]),

    // Staying in it.
    ProbeRow::new("stays/odd", Stays)
        .title("tirar um número ímpar estando preso", "an odd roll in a trap")
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 3", What)
        .needs(&["caught/turn-passes", "turns/new-round"])
        .shows_effect_of(Caught),
    ProbeRow::new("stays/turn-passes", Stays)
        .title("quem continua preso passa a vez", "the turn passes after an odd roll")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3")
        .asks("roll 1", Who)
        .needs(&["stays/odd"]),
    ProbeRow::new("stays/again", Stays)
        .title("continuar preso duas vezes seguidas", "a second odd roll in a trap")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3; roll 1")
        .asks("roll 1", What)
        .needs(&["stays/turn-passes"]),
    ProbeRow::new("stays/largest", Stays)
        .title("tirar 19 estando preso", "a roll of 19 in a trap")
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 19", What)
        .needs(&["stays/odd"]),
    ProbeRow::new("stays/shown", Stays)
        .title("a peça presa não anda", "a trapped piece does not move")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["stays/turn-passes", "caught/shown", "walk/adds-up"])
        .shows_effect_of(Stays),

    // Getting out.
    ProbeRow::new("freed/even", Freed)
        .title("tirar um número par estando preso", "an even roll in a trap")
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 2", What)
        .needs(&["caught/turn-passes", "turns/new-round"])
        .shows_effect_of(Caught),
    ProbeRow::new("freed/largest", Freed)
        .title("tirar 20 estando preso", "a roll of 20 in a trap")
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 20", What)
        .needs(&["freed/even"]),
    ProbeRow::new("freed/turn-passes", Freed)
        .title("quem se liberta passa a vez", "the turn passes after an even roll")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2")
        .asks("roll 1", Who)
        .needs(&["freed/even"]),
    ProbeRow::new("freed/moves-on", Freed)
        .title("a primeira jogada depois de se libertar", "the first roll after breaking free")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2; roll 1")
        .asks("roll 3", What)
        .needs(&["freed/turn-passes", "walk/adds-up"])
        .shows_effect_of(Freed),
    ProbeRow::new("freed/shown", Freed)
        .title("quem se liberta não anda nessa vez", "a freed piece has not moved yet")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["freed/turn-passes", "caught/shown", "walk/adds-up"])
        .shows_effect_of(Caught),
    ProbeRow::new("freed/after-waiting", Freed)
        .title("libertar-se na segunda tentativa", "an even roll after an odd one")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3; roll 1")
        .asks("roll 4", What)
        .needs(&["freed/even", "stays/turn-passes"]),
    ProbeRow::new("stays/moves-on", Stays)
        .title("quem ficou preso segue da armadilha", "a piece that stayed goes on from its trap")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3; roll 1; roll 4; roll 1")
        .asks("roll 3", What)
        .needs(&["freed/after-waiting", "freed/moves-on"])
        .shows_effect_of(Stays),
    ProbeRow::new("freed/only-one", Freed)
        .title("só se liberta quem tirou o número par", "one player's even roll does not free the other")
        .after("init 2 12; addTrap 4; roll 4; roll 4; roll 2")
        .asks("roll 2", What)
        .needs(&["freed/turn-passes", "caught/together"]),
    ProbeRow::new("caught/again", Caught)
        .title("cair em uma segunda armadilha", "a piece's second fall")
        .after("init 2 12; addTrap 4; addTrap 7; roll 4; roll 1; roll 2; roll 1")
        .asks("roll 3", What)
        .needs(&["freed/moves-on"]),
    ProbeRow::new("caught/after-another", Caught)
        .title("a armadilha continua lá depois que alguém sai", "a trap that another piece has left")
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2; roll 1; roll 3")
        .asks("roll 2", What)
        .needs(&["freed/moves-on"]),
    ProbeRow::new("traps/under-a-piece", Traps)
        .title("uma armadilha com uma peça em cima", "a trap with a piece on it")
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("show", TRAP_ROW)
        .needs(&["traps/drawn", "caught/together", "caught/after-another"]),

    // The win, and what follows it.
    ProbeRow::new("win/far", Win)
        .title("passar bastante da última casa", "going well past the last square")
        .after("init 2 7")
        .asks("roll 12", What)
        .needs(&["walk/first"]),
    ProbeRow::new("win/just-past", Win)
        .title("passar da última casa por uma só", "going one past the last square")
        .after("init 2 7")
        .asks("roll 8", What)
        .needs(&["win/far"]),
    ProbeRow::new("win/on-last", Win)
        .title("parar na última casa", "stopping on the last square")
        .after("init 2 7")
        .asks("roll 7", What)
        .needs(&["win/far"]),
    ProbeRow::new("win/before-last", Win)
        .title("parar na penúltima casa", "stopping on the square before the last")
        .after("init 2 7")
        .asks("roll 6", What)
        .needs(&["win/far"]),
    ProbeRow::new("win/second-player", Win)
        .title("a vitória do segundo jogador", "a win by the second player")
        .after("init 2 7; roll 1")
        .asks("roll 12", Who)
        .needs(&["win/far", "turns/second"]),
    ProbeRow::new("win/in-two-rolls", Win)
        .title("a vitória em duas jogadas", "a win in two rolls")
        .after("init 2 7; roll 3; roll 2")
        .asks("roll 7", What)
        .needs(&["win/far", "walk/adds-up"]),
    ProbeRow::new("win/over-a-trap", Win)
        .title("a vitória com uma armadilha na última casa", "a win with a trap on the last square")
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 7")
        .asks("roll 12", What)
        .needs(&["win/far", "traps/last-accepted"])
        .only(Only::LastTrap),
    ProbeRow::new("win/just-over-a-trap", Win)
        .title(
            "ganhar por pouco com uma armadilha na última casa",
            "a narrow win with a trap on the last square",
        )
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 7")
        .asks("roll 8", What)
        .needs(&["win/just-past", "win/over-a-trap"])
        .only(Only::LastTrap),
    ProbeRow::new("win/onto-a-trap", Win)
        .title(
            "ganhar parando em uma armadilha na última casa",
            "a win by stopping on a trap on the last square",
        )
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 7")
        .asks("roll 7", What)
        .needs(&["win/on-last", "win/over-a-trap"])
        .only(Only::LastTrapThatWins),
    ProbeRow::new("win/largest", Win)
        .title("o maior valor que o dado pode ter", "the largest 32-bit roll")
        .after("init 2 9; roll 3; roll 2")
        .asks("roll 2147483647", What)
        .needs(&["win/in-two-rolls"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("caught/before-last", Caught)
        .title("cair em uma armadilha na penúltima casa", "a fall on the square before the last")
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 6")
        .asks("roll 6", What)
        .needs(&["caught/later-traps", "win/before-last"]),
    ProbeRow::new("caught/last-square", Caught)
        .title("cair em uma armadilha na última casa", "a fall on the last square")
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 7")
        .asks("roll 7", What)
        .needs(&["caught/later-traps", "win/on-last", "traps/last-accepted"])
        .only(Only::LastTrapThatCatches),
    ProbeRow::new("traps/last-square", Traps)
        .title("uma armadilha na última casa", "a trap on the last square")
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 9; show", TRAP_ROW)
        .needs(&["traps/drawn", "start/width", "caught/last-square"])
        .only(Only::LastTrapThatCatches),
    ProbeRow::new("winner/drawn", Winner)
        .title("`show` com o vencedor na última casa", "where the winner is drawn")
        .after("init 2 7; roll 1; roll 12")
        .asks("show", PLAYER_ROWS)
        .needs(&["win/second-player", "walk/shown", "start/width"]),
    ProbeRow::new("winner/first-player", Winner)
        .title(
            "o tabuleiro depois da vitória do primeiro",
            "the board after a win by the first player",
        )
        .after("init 2 7; roll 12")
        .asks("show", PLAYER_ROWS)
        .needs(&["winner/drawn", "turns/row-order"]),
    ProbeRow::new("over/roll", Over)
        .title("jogar depois da vitória", "a roll after the win")
        .after("init 2 7; roll 12")
        .asks("roll 1; roll 1", Everything)
        .needs(&["win/far"]),
    ProbeRow::new("over/changes-nothing", Over)
        .title("nada muda depois da vitória", "nothing changes after the win")
        .after("init 2 7; roll 1; roll 12; roll 1; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["over/roll", "winner/drawn"]),
    ProbeRow::new("over/any-value", Over)
        .title("um valor inválido depois da vitória", "a bad value after the win")
        .after("init 2 7; roll 12")
        .asks("roll 0; roll -1", Everything)
        .needs(&["over/roll"])
        .only(Only::In2026)
        .unshifted(),

    // The refusals of the 2026 edition.
    ProbeRow::new("refusals/roll", Refusals)
        .title("um dado menor que 1", "a roll below 1")
        .after("init 2 9")
        .asks("roll 0; roll -1", Everything)
        .needs(&["walk/first"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/keeps-the-turn", Refusals)
        .title("um dado recusado não passa a vez", "a refused roll does not pass the turn")
        .after("init 2 9; roll 3; roll 0")
        .asks("roll 2", Who)
        .needs(&["refusals/roll", "turns/second"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/init", Refusals)
        .title("`init` sem jogadores ou sem casas", "`init` with no players or no squares")
        .after("init 2 9")
        .asks("init 0 5; init -1 5; init 2 0", Everything)
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/trap", Refusals)
        .title("uma armadilha fora da trilha", "a trap off the track")
        .after("init 2 9")
        .asks("addTrap 0; addTrap 9; addTrap -1", Everything)
        .needs(&["traps/accepted"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/no-number", Refusals)
        .title("um valor que não é um inteiro de 32 bits", "a value that is no 32-bit integer")
        .after("init 2 9")
        .asks("roll x; addTrap x; init 2 x; roll 2147483648", Everything)
        .needs(&["refusals/roll"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/no-value", Refusals)
        .title("um comando sem todos os valores", "a value that is left out")
        .after("init 2 9")
        .asks("roll; addTrap; init 2; init", Everything)
        .needs(&["refusals/roll"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/first-reason", Refusals)
        .title("dois motivos para recusar um comando", "two reasons to refuse a command")
        .after("init 2 9")
        .asks("init 0 0; init 0 x", Everything)
        .needs(&["refusals/init", "refusals/no-number"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/in-a-trap", Refusals)
        .title("um dado recusado não liberta ninguém", "a refused roll frees nobody")
        .after("init 2 9; addTrap 4; roll 4; roll 1")
        .asks("roll 0; roll 3", Everything)
        .needs(&["refusals/keeps-the-turn", "stays/odd"])
        .only(Only::In2026)
        .unshifted(),
    ProbeRow::new("refusals/change-nothing", Refusals)
        .title("uma recusa não muda o tabuleiro", "a refusal leaves the board as it was")
        .after("init 2 9; roll 3; roll 2; init 0 5; init 2 0; addTrap 9")
        .asks("show", Everything)
        .needs(&["refusals/init", "refusals/trap", "walk/shown"])
        .only(Only::In2026)
        .unshifted(),

    // Several games in one run.
    ProbeRow::new("restart/pieces", Restart)
        .title("`init` no meio de um jogo", "`init` in mid-game")
        .after("init 2 12; roll 3")
        .asks("init 2 12; roll 2; roll 1", Everything)
        .needs(&["turns/second"])
        .unshifted(),
    ProbeRow::new("restart/traps", Restart)
        .title("`init` depois de colocar armadilhas", "`init` after traps were added")
        .after("init 2 12; addTrap 4; roll 1; roll 1")
        .asks("init 2 12; roll 4; roll 1; roll 1", Everything)
        .needs(&["walk/adds-up"])
        .unshifted(),
    ProbeRow::new("restart/trapped", Restart)
        .title("`init` com uma peça presa", "`init` with a piece in a trap")
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("init 2 12; roll 3", What)
        .needs(&["caught/turn-passes"])
        .unshifted(),
    ProbeRow::new("restart/after-win", Restart)
        .title("`init` depois da vitória", "`init` after the win")
        .after("init 2 7; roll 1; roll 12")
        .asks("init 2 12; roll 3", What)
        .needs(&["win/second-player"])
        .unshifted(),
    ProbeRow::new("restart/shown", Restart)
        .title("o tabuleiro do segundo `init`", "the board of a second `init`")
        .after("init 3 12; addTrap 4")
        .asks("init 2 9; show", Everything)
        .needs(&["start/width"])
        .unshifted(),
    ProbeRow::new("restart/several", Restart)
        .title("cinco jogos seguidos", "five games in a row")
        .after("init 2 12; roll 1")
        .asks("init 3 9; roll 2; init 2 20; roll 3; init 4 12; roll 4; init 2 9; roll 1", What)
        .needs(&["walk/first"])
        .unshifted(),
];
