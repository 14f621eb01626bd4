//! Nothing stated goes untried: each sentence of a statement is listed here, with its probes.

use std::collections::BTreeSet;

use super::exams;
use super::statement;
use crate::messages::Lang;

/// Some words of a sentence in English, and the ids of the probes that try it.
const IN_EITHER_GAME: &[[&str; 2]] = &[
    ["Before you answer a command", "echo/each"],
    ["That holds for all of them", "echo/each"],
    ["the player whose turn it is rolled", "walk/first"],
    ["Print these lines exactly so", "walk/first"],
];

const IN_THE_TRAP_GAME: &[[&str; 2]] = &[
    ["Everybody starts on square 0", "start/new-board turns/second"],
    ["roll the 20-sided die", "walk/every-face walk/twenty"],
    ["The track has three traps", "caught/later-traps"],
    ["The track has any number", "traps/four"],
    ["Whoever stops on one", "caught/stops"],
    ["To break free", "freed/even stays/odd"],
    ["The piece moves again", "freed/moves-on"],
    ["The first to go past", "win/just-past"],
    ["The first to reach or pass the last", "win/on-last win/far"],
    ["Stopping on it is not enough", "win/on-last"],
    ["The players are called", "turns/second turns/tenth"],
    ["After each roll the turn passes", "turns/new-round turns/third"],
    ["A player who stays trapped", "stays/turn-passes freed/turn-passes"],
    ["A trap holds only", "caught/passes-over"],
    ["It is never used up", "caught/after-another caught/together"],
    ["A square may hold several", "walk/shared-square"],
    ["The winner stays on", "winner/drawn"],
    ["Nobody plays after that", "over/changes-nothing"],
    ["The last square may have a trap", "traps/last-square"],
    ["It holds a piece that stops there", "caught/last-square win/over-a-trap"],
    ["The winning roll passes the turn", "winner/first-player"],
    ["An invalid command is refused", "refusals/keeps-the-turn refusals/change-nothing"],
    ["If there are several reasons", "refusals/first-reason"],
    ["starts a game of 2 players", "start/width"],
    ["It prints nothing", "start/new-board traps/accepted"],
    ["There may be ten players", "turns/tenth start/nine-players"],
    ["puts a trap on square", "traps/drawn"],
    ["All three come before", "traps/out-of-order caught/out-of-order"],
    ["may come before them", "traps/after-show"],
    ["The squares may come in any order", "traps/out-of-order traps/repeated"],
    ["The value is from 1 to 20", "walk/every-face walk/twenty"],
    ["The value may be above 20", "walk/above-twenty win/largest"],
    ["draws the board", "start/width"],
    ["Each player has a row", "walk/shown"],
    ["The rows come in the order", "turns/row-order"],
    ["The first row is that of", "turns/row-order"],
    ["Last comes `traps__", "traps/under-a-piece"],
    ["the piece moved, and did not win", "walk/first"],
    ["if the square has a trap", "caught/stops"],
    ["rolled an odd number", "stays/odd"],
    ["rolled an even number", "freed/even"],
    ["The piece does not move on this turn", "freed/shown"],
    ["the roll won the game", "win/far"],
    ["It is the only line", "win/far"],
    ["the answer to every `roll` after", "over/roll"],
    ["Nothing changes", "over/changes-nothing"],
    ["is not an integer", "refusals/no-number"],
    ["is missing", "refusals/no-value"],
    ["with fewer than 1", "refusals/init"],
    ["One may play alone", "turns/alone"],
    ["anywhere but from square 1", "refusals/trap"],
    ["with a value below 1", "refusals/roll over/any-value"],
    [
        "It may come again at any time",
        "restart/pieces restart/traps restart/trapped restart/after-win",
    ],
];

const IN_A_RACE: &[[&str; 2]] = &[
    ["players start on square 0", "start/opening start/six-players turns/sixth"],
    ["roll two dice and move", "walk/first doubles/next-roll"],
    ["roll one die and move", "walk/first"],
    ["The first to reach or pass square", "win/reaches win/passes"],
    ["The first to reach square", "win/reaches"],
    ["If the roll would pass it", "win/too-far"],
    ["If the dice leave your piece on one", "square/stops"],
    ["advance 3 squares", "square/stops square/shown"],
    ["you sit out the next round", "sit_out/skipped"],
    ["draw a card and become", "surprise/now-lucky surprise/now-unlucky surprise/now-normal"],
    ["choose another player", "send_back/choice-shown send_back/among-two"],
    ["swap places with the last", "magic/among-two magic/first-of-two"],
    ["If that is you, stay put", "magic/last"],
    [": roll again", "roll_again/next-roll"],
    ["go back 3 squares", "bad_luck/to-the-start"],
    ["go up or down", "square/stops square/shown"],
    ["In each round everybody", "turns/new-round turns/new-round-of-three"],
    ["A square may hold several", "walk/shared-square walk/shared-among-three"],
    ["No piece goes beyond", "win/passes"],
    ["When a piece stays because", "win/too-far"],
    ["If a square takes a piece to the last", "win/by-a-square"],
    ["Only the square where the dice leave", "square/onto-another"],
    ["If it takes a piece to another special", "square/onto-another"],
    ["On doubles, the play first", "doubles/onto-a-square"],
    ["Then the same player rolls again", "doubles/twice doubles/three-times"],
    ["A winner does not roll again", "win/on-doubles"],
    [
        "A player who sits out loses one turn",
        "sit_out/comes-back sit_out/sent-back sit_out/swapped-away",
    ],
    ["Two such losses", "sit_out/losses-do-not-add"],
    ["A player whose doubles end on", "sit_out/after-doubles"],
    ["Doubles onto a roll-again", "roll_again/with-doubles"],
    ["Print only the line of the square", "roll_again/with-doubles"],
    [
        "The kind that a card gives",
        "surprise/at-once surprise/new-kind-counts surprise/second-card",
    ],
    ["The choice of who goes back", "send_back/choice send_back/at-the-start"],
    ["The last player is the one", "magic/was-last"],
    ["In a tie, it is the one", "magic/tie-for-last"],
    ["There is a swap only if", "magic/level magic/level-second"],
    ["counts as one play", "win/ranking"],
    ["Nothing else counts", "win/plays-of-a-square"],
    ["starts a game of these players", "start/opening"],
    ["It may come again at any time", "restart/mid-game restart/round restart/after-win"],
    ["the card of the player who landed", "surprise/card"],
    ["It gives the new kind", "surprise/now-lucky"],
    ["the player who is chosen", "send_back/choice-shown"],
    ["prints the line of positions", "walk/shown"],
    ["it then repeats the line", "square/due-shown"],
    ["After the win it prints only", "win/shown"],
    ["They are listed in the order", "walk/dice turns/announced"],
    ["The number in `casa N:`", "square/stops"],
    ["When a play ends with no win", "turns/announced"],
    ["a round begins", "turns/round-number turns/third-round"],
    ["right after `Rodada`", "turns/round-positions"],
    ["It has every player", "start/six-players"],
    ["Only the first begins with a capital", "start/opening"],
    ["a player's turn begins", "turns/announced"],
    ["The kind in brackets", "surprise/now-lucky"],
    ["in place of `Vez de`", "sit_out/skipped sit_out/round-begins"],
    ["The turn passes on at once", "sit_out/two sit_out/round-ends"],
    ["with the dice in the order", "walk/dice walk/dice-order"],
    ["the first line of `roll`", "walk/dice"],
    ["before it acts", "square/stops"],
    ["The winning roll prints it too", "win/reaches"],
    ["if the piece would pass the last square", "win/too-far"],
    ["The first number is how far", "win/too-far"],
    ["the piece landed on a", "square/stops"],
    ["The number is where", "square/stops"],
    ["in place of the line above", "square/spared"],
    ["The turn does not pass", "doubles/announced"],
    ["The answer stops here", "square/stops"],
    ["the first line of `draw`", "surprise/card"],
    ["the first line of `choose`", "send_back/choice"],
    ["After it the play ends", "square/passes-the-turn doubles/onto-a-square"],
    ["at the end of a play with doubles", "doubles/announced"],
    ["ended its play on the last square", "win/reaches win/second-player"],
    ["the ranking, right after", "win/ranking"],
    ["It has a line for each player", "win/ranking-order win/ranking-tie win/tie-more-plays"],
    ["Write `1 jogada`", "win/ranking"],
    ["the only answer, after the win", "over/roll over/changes-nothing"],
];

/// These ask for nothing that a probe could see.
const WITHOUT_A_PROBE: &[&str] = &[
    "The details:",
    // They promise something about the input.
    "The commands are always valid",
    "The first command is always",
    "A lucky player always rolls",
    "The dice always fit",
    "Each has a colour",
    "Each is a colour",
    // No transcript can ask these, so `ending.rs` tries them.
    "ends the program, with exit code 0",
    "Nothing that comes after it is read",
];

/// The sentences from the rules to the last line to print.
fn sentences(statement: &str) -> Vec<String> {
    let (_, rules) = statement.split_once("## Rules").unwrap();
    let (demands, _) = rules.split_once("## A worked game").unwrap();
    let blocks = demands.split("\n\n").flat_map(|block| block.split("\n- "));
    let mut sentences = Vec::new();
    for block in blocks.filter(|block| !block.starts_with('#')) {
        let text = Vec::from_iter(block.split_whitespace()).join(" ");
        sentences.extend(text.split(". ").filter(|it| !it.is_empty()).map(String::from));
    }
    sentences
}

/// A track may have no game in which a sentence matters, as when no square leads to the finish. So
/// each probe of a sentence must be there on some track, and on the classic one those of every
/// sentence but the one about such a square.
#[test]
fn each_sentence_of_a_statement_has_its_probes() {
    let mut untried = BTreeSet::new();
    let mut tried = BTreeSet::new();
    for exam in exams() {
        let is_race = exam.subject.is_race();
        let rows = [IN_EITHER_GAME, if is_race { IN_A_RACE } else { IN_THE_TRAP_GAME }].concat();
        for sentence in sentences(&statement(exam, Lang::En)) {
            if WITHOUT_A_PROBE.iter().any(|words| sentence.contains(words)) {
                continue;
            }
            let row = rows.iter().find(|[words, _]| sentence.contains(words));
            let [words, ids] = row.unwrap_or_else(|| panic!("no probe is listed for: {sentence}"));
            for id in ids.split(' ') {
                let is_there = exam.strictest_probes.iter().any(|probe| probe.id == id);
                let is_required = !is_race || std::ptr::eq(exam, &*super::CLASSIC);
                if is_there {
                    tried.insert((*words, id));
                } else {
                    untried.insert((*words, id, is_required && id != "win/by-a-square"));
                }
            }
        }
    }
    untried.retain(|&(words, id, is_required)| is_required || !tried.contains(&(words, id)));
    assert!(untried.is_empty(), "{untried:#?}");
}
