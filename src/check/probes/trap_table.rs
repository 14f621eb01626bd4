//! The probes of the trap game, in the order in which they are tried.
//!
//! A row has an id, the rule that it is about, and a title. `after` gives the commands that set the
//! game up, and `asks` those whose answers are judged, with the part that is. `needs` names the
//! probes that it rests on, and so theirs too. The answers come from the rules.
//!
//! `show` mostly comes between rounds, where both editions put its rows in the same order.

use super::probe::About::{self, Everything, Silence, What, Who, Width};
use super::trap_row::{Only, Row};
use crate::check::Rule::*;
use crate::check::compare::Topic;
use crate::messages::trap_probes as titles;

const PLAYER_ROWS: About = About::Only(Topic::PlayerRow);
const TRAP_ROW: About = About::Only(Topic::TrapRow);

const EVERY_FACE: &str = "roll 1; roll 2; roll 3; roll 4; roll 5; roll 6; roll 7; roll 8; roll 9; \
    roll 10; roll 11; roll 12; roll 13; roll 14; roll 15; roll 16; roll 17; roll 18; roll 19";

#[rustfmt::skip]
pub const TABLE: &[Row] = &[
    // The echo, and a new board.
    Row::new("echo/each", Echo, titles::echo_each())
        .asks("init 2 9", About::Echo),
    Row::new("start/new-board", Start, titles::start_new_board())
        .asks("init 2 9; show", Everything),
    Row::new("start/width", Start, titles::start_width())
        .after("init 2 9")
        .asks("show", Width)
        .needs(&["start/new-board"]),
    Row::new("start/nine-players", Start, titles::start_nine_players())
        .asks("init 9 9; show", Everything)
        .needs(&["start/new-board"]),
    Row::new("start/one-player", Start, titles::start_one_player())
        .asks("init 1 5; show", Everything)
        .needs(&["start/new-board"])
        .only(Only::In2026),
    Row::new("start/one-square", Start, titles::start_one_square())
        .asks("init 2 1; show", Everything)
        .needs(&["start/new-board"])
        .only(Only::In2026)
        .unshifted(),

    // Traps in `show`.
    Row::new("traps/drawn", Traps, titles::traps_drawn())
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 7; show", TRAP_ROW)
        .needs(&["start/new-board"]),
    Row::new("traps/accepted", Traps, titles::traps_accepted())
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 7", Everything),
    Row::new("traps/out-of-order", Traps, titles::traps_out_of_order())
        .after("init 2 9")
        .asks("addTrap 7; addTrap 3; addTrap 5; show", TRAP_ROW)
        .needs(&["traps/drawn"]),
    Row::new("traps/first-square", Traps, titles::traps_first_square())
        .after("init 2 9")
        .asks("addTrap 1; addTrap 5; addTrap 7; show", TRAP_ROW)
        .needs(&["traps/drawn"])
        .unshifted(),
    Row::new("traps/before-last", Traps, titles::traps_before_last())
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 8; show", TRAP_ROW)
        .needs(&["traps/drawn"]),
    Row::new("traps/last-accepted", Traps, titles::traps_last_accepted())
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 9", Silence)
        .needs(&["traps/accepted"])
        .only(Only::WinPastLast),
    Row::new("traps/four", Traps, titles::traps_four())
        .after("init 2 9")
        .asks("addTrap 2; addTrap 3; addTrap 5; addTrap 7; show", TRAP_ROW)
        .needs(&["traps/drawn"])
        .only(Only::In2026),
    Row::new("traps/repeated", Traps, titles::traps_repeated())
        .after("init 2 9")
        .asks("addTrap 3; addTrap 3; show", TRAP_ROW)
        .needs(&["traps/drawn"])
        .only(Only::In2026),

    // Walking, and whose turn it is.
    Row::new("walk/first", Walk, titles::walk_first())
        .after("init 2 12")
        .asks("roll 3", What),
    Row::new("turns/second", Turns, titles::turns_second())
        .after("init 2 12")
        .asks("roll 3; roll 2", Who)
        .needs(&["walk/first"]),
    Row::new("turns/new-round", Turns, titles::turns_new_round())
        .after("init 2 12; roll 3; roll 2")
        .asks("roll 4", Who)
        .needs(&["turns/second"]),
    Row::new("turns/third", Turns, titles::turns_third())
        .after("init 3 12; roll 3; roll 2")
        .asks("roll 1; roll 4", Who)
        .needs(&["turns/new-round"]),
    Row::new("turns/tenth", Turns, titles::turns_tenth())
        .after("init 10 12; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1; roll 1")
        .asks("roll 1; roll 1", Who)
        .needs(&["turns/third", "start/nine-players"]),
    Row::new("turns/alone", Turns, titles::turns_alone())
        .after("init 1 12")
        .asks("roll 3; roll 2", Who)
        .needs(&["turns/new-round", "start/one-player"])
        .only(Only::In2026),
    Row::new("walk/adds-up", Walk, titles::walk_adds_up())
        .after("init 2 12; roll 3; roll 2")
        .asks("roll 4", What)
        .needs(&["turns/new-round"]),
    Row::new("walk/twenty", Walk, titles::walk_twenty())
        .after("init 2 30")
        .asks("roll 20", What)
        .needs(&["walk/first"])
        .unshifted(),
    Row::new("walk/above-twenty", Walk, titles::walk_above_twenty())
        .after("init 2 30")
        .asks("roll 21", What)
        .needs(&["walk/twenty"])
        .only(Only::In2026)
        .unshifted(),
    Row::new("walk/shown", Walk, titles::walk_shown())
        .after("init 2 12; roll 3; roll 2")
        .asks("show", PLAYER_ROWS)
        .needs(&["start/new-board", "turns/second"]),
    Row::new("walk/shared-square", Walk, titles::walk_shared_square())
        .after("init 2 12; roll 3; roll 3")
        .asks("roll 1", What)
        .needs(&["walk/adds-up"]),
    Row::new("walk/shared-square-shown", Walk, titles::walk_shared_square_shown())
        .after("init 2 12; roll 3; roll 3")
        .asks("show", PLAYER_ROWS)
        .needs(&["walk/shown"]),
    Row::new("walk/every-face", Walk, titles::walk_every_face())
        .after("init 2 120")
        .asks(EVERY_FACE, What)
        .needs(&["walk/adds-up"])
        .unshifted(),
    Row::new("turns/row-order", Turns, titles::turns_row_order())
        .after("init 3 12; roll 3")
        .asks("show", PLAYER_ROWS)
        .needs(&["walk/shown"]),

    // Falling into a trap.
    Row::new("caught/stops", Caught, titles::caught_stops())
        .after("init 2 12; addTrap 4")
        .asks("roll 4", What)
        .needs(&["walk/first"]),
    Row::new("caught/turn-passes", Caught, titles::caught_turn_passes())
        .after("init 2 12; addTrap 4; roll 4")
        .asks("roll 1", Who)
        .needs(&["caught/stops", "turns/second"]),
    Row::new("caught/passes-over", Caught, titles::caught_passes_over())
        .after("init 2 12; addTrap 2")
        .asks("roll 3; roll 1; roll 1", What)
        .needs(&["caught/stops", "walk/adds-up"]),
    Row::new("caught/first-square", Caught, titles::caught_first_square())
        .after("init 2 12; addTrap 1")
        .asks("roll 1", What)
        .needs(&["caught/stops"])
        .unshifted(),
    Row::new("caught/out-of-order", Caught, titles::caught_out_of_order())
        .after("init 2 12; addTrap 9; addTrap 4; addTrap 10")
        .asks("roll 4", What)
        .needs(&["caught/stops"]),
    Row::new("caught/later-traps", Caught, titles::caught_later_traps())
        .after("init 2 12; addTrap 2; addTrap 4; addTrap 7")
        .asks("roll 4; roll 7", What)
        .needs(&["caught/turn-passes"]),
    Row::new("caught/shown", Caught, titles::caught_shown())
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["caught/turn-passes", "walk/shown"]),
    Row::new("caught/together", Caught, titles::caught_together())
        .after("init 2 12; addTrap 4; roll 4")
        .asks("roll 4", What)
        .needs(&["caught/turn-passes", "walk/shared-square"]),

    // Staying in it.
    Row::new("stays/odd", Stays, titles::stays_odd())
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 3", What)
        .needs(&["caught/turn-passes", "turns/new-round"]),
    Row::new("stays/turn-passes", Stays, titles::stays_turn_passes())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3")
        .asks("roll 1", Who)
        .needs(&["stays/odd"]),
    Row::new("stays/again", Stays, titles::stays_again())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3; roll 1")
        .asks("roll 1", What)
        .needs(&["stays/turn-passes"]),
    Row::new("stays/largest", Stays, titles::stays_largest())
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 19", What)
        .needs(&["stays/odd"]),
    Row::new("stays/shown", Stays, titles::stays_shown())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["stays/turn-passes", "caught/shown", "walk/adds-up"]),

    // Getting out.
    Row::new("freed/even", Freed, titles::freed_even())
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 2", What)
        .needs(&["caught/turn-passes", "turns/new-round"]),
    Row::new("freed/largest", Freed, titles::freed_largest())
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("roll 20", What)
        .needs(&["freed/even"]),
    Row::new("freed/turn-passes", Freed, titles::freed_turn_passes())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2")
        .asks("roll 1", Who)
        .needs(&["freed/even"]),
    Row::new("freed/moves-on", Freed, titles::freed_moves_on())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2; roll 1")
        .asks("roll 3", What)
        .needs(&["freed/turn-passes", "walk/adds-up"]),
    Row::new("freed/shown", Freed, titles::freed_shown())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["freed/turn-passes", "caught/shown", "walk/adds-up"]),
    Row::new("freed/after-waiting", Freed, titles::freed_after_waiting())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 3; roll 1")
        .asks("roll 4", What)
        .needs(&["freed/even", "stays/turn-passes"]),
    Row::new("freed/only-one", Freed, titles::freed_only_one())
        .after("init 2 12; addTrap 4; roll 4; roll 4; roll 2")
        .asks("roll 2", What)
        .needs(&["freed/turn-passes", "caught/together"]),
    Row::new("caught/again", Caught, titles::caught_again())
        .after("init 2 12; addTrap 4; addTrap 7; roll 4; roll 1; roll 2; roll 1")
        .asks("roll 3", What)
        .needs(&["freed/moves-on"]),
    Row::new("caught/after-another", Caught, titles::caught_after_another())
        .after("init 2 12; addTrap 4; roll 4; roll 1; roll 2; roll 1; roll 3")
        .asks("roll 2", What)
        .needs(&["freed/moves-on"]),
    Row::new("traps/under-a-piece", Traps, titles::traps_under_a_piece())
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("show", TRAP_ROW)
        .needs(&["traps/drawn", "caught/together", "caught/after-another"]),

    // The win, and what follows it.
    Row::new("win/far", Win, titles::win_far())
        .after("init 2 7")
        .asks("roll 12", What)
        .needs(&["walk/first"]),
    Row::new("win/just-past", Win, titles::win_just_past())
        .after("init 2 7")
        .asks("roll 8", What)
        .needs(&["win/far"]),
    Row::new("win/on-last", Win, titles::win_on_last())
        .after("init 2 7")
        .asks("roll 7", What)
        .needs(&["win/far"]),
    Row::new("win/before-last", Win, titles::win_before_last())
        .after("init 2 7")
        .asks("roll 6", What)
        .needs(&["win/far"]),
    Row::new("win/second-player", Win, titles::win_second_player())
        .after("init 2 7; roll 1")
        .asks("roll 12", Who)
        .needs(&["win/far", "turns/second"]),
    Row::new("win/in-two-rolls", Win, titles::win_in_two_rolls())
        .after("init 2 7; roll 3; roll 2")
        .asks("roll 7", What)
        .needs(&["win/far", "walk/adds-up"]),
    Row::new("win/over-a-trap", Win, titles::win_over_a_trap())
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 7")
        .asks("roll 12", What)
        .needs(&["win/far", "traps/last-accepted"])
        .only(Only::WinPastLast),
    Row::new("win/largest", Win, titles::win_largest())
        .after("init 2 9; roll 3; roll 2")
        .asks("roll 2147483647", What)
        .needs(&["win/in-two-rolls"])
        .only(Only::In2026)
        .unshifted(),
    Row::new("caught/before-last", Caught, titles::caught_before_last())
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 6")
        .asks("roll 6", What)
        .needs(&["caught/later-traps", "win/before-last"]),
    Row::new("caught/last-square", Caught, titles::caught_last_square())
        .after("init 2 7; addTrap 2; addTrap 3; addTrap 7")
        .asks("roll 7", What)
        .needs(&["caught/later-traps", "win/on-last", "traps/last-accepted"])
        .only(Only::WinPastLast),
    Row::new("traps/last-square", Traps, titles::traps_last_square())
        .after("init 2 9")
        .asks("addTrap 3; addTrap 5; addTrap 9; show", TRAP_ROW)
        .needs(&["traps/drawn", "start/width", "caught/last-square"])
        .only(Only::WinPastLast),
    Row::new("winner/drawn", Winner, titles::winner_drawn())
        .after("init 2 7; roll 1; roll 12")
        .asks("show", PLAYER_ROWS)
        .needs(&["win/second-player", "walk/shown", "start/width"]),
    Row::new("winner/first-player", Winner, titles::winner_first_player())
        .after("init 2 7; roll 12")
        .asks("show", PLAYER_ROWS)
        .needs(&["winner/drawn", "turns/row-order"]),
    Row::new("over/roll", Over, titles::over_roll())
        .after("init 2 7; roll 12")
        .asks("roll 1; roll 1", Everything)
        .needs(&["win/far"]),
    Row::new("over/changes-nothing", Over, titles::over_changes_nothing())
        .after("init 2 7; roll 1; roll 12; roll 1; roll 1")
        .asks("show", PLAYER_ROWS)
        .needs(&["over/roll", "winner/drawn"]),
    Row::new("over/any-value", Over, titles::over_any_value())
        .after("init 2 7; roll 12")
        .asks("roll 0; roll -1", Everything)
        .needs(&["over/roll"])
        .only(Only::In2026)
        .unshifted(),

    // The refusals of the 2026 edition.
    Row::new("refusals/roll", Refusals, titles::refusals_roll())
        .after("init 2 9")
        .asks("roll 0; roll -1", Everything)
        .needs(&["walk/first"])
        .only(Only::In2026)
        .unshifted(),
    Row::new("refusals/keeps-the-turn", Refusals, titles::refusals_keeps_the_turn())
        .after("init 2 9; roll 3; roll 0")
        .asks("roll 2", Who)
        .needs(&["refusals/roll", "turns/second"])
        .only(Only::In2026)
        .unshifted(),
    Row::new("refusals/init", Refusals, titles::refusals_init())
        .after("init 2 9")
        .asks("init 0 5; init -1 5; init 2 0", Everything)
        .only(Only::In2026)
        .unshifted(),
    Row::new("refusals/trap", Refusals, titles::refusals_trap())
        .after("init 2 9")
        .asks("addTrap 0; addTrap 9; addTrap -1", Everything)
        .needs(&["traps/accepted"])
        .only(Only::In2026)
        .unshifted(),
    Row::new("refusals/no-number", Refusals, titles::refusals_no_number())
        .after("init 2 9")
        .asks("roll x; addTrap x; init 2 x; roll 2147483648", Everything)
        .needs(&["refusals/roll"])
        .only(Only::In2026)
        .unshifted(),
    Row::new("refusals/no-value", Refusals, titles::refusals_no_value())
        .after("init 2 9")
        .asks("roll; addTrap; init 2; init", Everything)
        .needs(&["refusals/roll"])
        .only(Only::In2026)
        .unshifted(),
    Row::new("refusals/change-nothing", Refusals, titles::refusals_change_nothing())
        .after("init 2 9; roll 3; roll 2; init 0 5; init 2 0; addTrap 9")
        .asks("show", Everything)
        .needs(&["refusals/init", "refusals/trap", "walk/shown"])
        .only(Only::In2026)
        .unshifted(),

    // Several games in one run.
    Row::new("restart/pieces", Restart, titles::restart_pieces())
        .after("init 2 12; roll 3")
        .asks("init 2 12; roll 2; roll 1", Everything)
        .needs(&["turns/second"])
        .unshifted(),
    Row::new("restart/traps", Restart, titles::restart_traps())
        .after("init 2 12; addTrap 4; roll 1; roll 1")
        .asks("init 2 12; roll 4; roll 1; roll 1", Everything)
        .needs(&["walk/adds-up"])
        .unshifted(),
    Row::new("restart/trapped", Restart, titles::restart_trapped())
        .after("init 2 12; addTrap 4; roll 4; roll 1")
        .asks("init 2 12; roll 3", What)
        .needs(&["caught/turn-passes"])
        .unshifted(),
    Row::new("restart/after-win", Restart, titles::restart_after_win())
        .after("init 2 7; roll 1; roll 12")
        .asks("init 2 12; roll 3", What)
        .needs(&["win/second-player"])
        .unshifted(),
    Row::new("restart/shown", Restart, titles::restart_shown())
        .after("init 3 12; addTrap 4")
        .asks("init 2 9; show", Everything)
        .needs(&["start/width"])
        .unshifted(),
    Row::new("restart/several", Restart, titles::restart_several())
        .after("init 2 12; roll 1")
        .asks("init 3 9; roll 2; init 2 20; roll 3; init 4 12; roll 4; init 2 9; roll 1", What)
        .needs(&["walk/first"])
        .unshifted(),
];
