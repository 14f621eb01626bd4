//! The titles of the trap game's probes. Each follows the name of its rule.

messages! {
    // The echo, and a new board.

    echo_each() {
        pt: "o eco de cada comando",
        en: "the echo of each command",
    }
    start_new_board() {
        pt: "um tabuleiro novo",
        en: "a new board",
    }
    start_width() {
        pt: "a largura das linhas",
        en: "the width of the rows",
    }
    start_nine_players() {
        pt: "nove jogadores",
        en: "nine players",
    }
    start_one_player() {
        pt: "um jogador só",
        en: "a single player",
    }
    start_one_square() {
        pt: "uma casa só",
        en: "a single square",
    }

    // Traps in `show`.

    traps_drawn() {
        pt: "três armadilhas",
        en: "three traps",
    }
    traps_accepted() {
        pt: "`addTrap` não imprime nada",
        en: "`addTrap` prints nothing",
    }
    traps_out_of_order() {
        pt: "armadilhas postas fora de ordem",
        en: "traps added out of order",
    }
    traps_first_square() {
        pt: "uma armadilha na casa 1",
        en: "a trap on square 1",
    }
    traps_before_last() {
        pt: "uma armadilha na penúltima casa",
        en: "a trap on the square before the last",
    }
    traps_last_square() {
        pt: "uma armadilha na última casa",
        en: "a trap on the last square",
    }
    traps_four() {
        pt: "uma quarta armadilha",
        en: "a fourth trap",
    }
    traps_repeated() {
        pt: "uma armadilha repetida",
        en: "a repeated trap",
    }

    // Walking, and whose turn it is.

    walk_first() {
        pt: "a primeira jogada",
        en: "the first roll",
    }
    turns_second() {
        pt: "a vez do primeiro e a do segundo",
        en: "the first player's turn and the second's",
    }
    turns_new_round() {
        pt: "uma nova rodada",
        en: "a new round",
    }
    turns_third() {
        pt: "três jogadores",
        en: "three players",
    }
    turns_tenth() {
        pt: "o décimo jogador",
        en: "the tenth player",
    }
    turns_alone() {
        pt: "a vez de quem joga sozinho",
        en: "the turns of a single player",
    }
    walk_adds_up() {
        pt: "a segunda jogada de uma peça",
        en: "a piece's second roll",
    }
    walk_twenty() {
        pt: "tirar 20",
        en: "a roll of 20",
    }
    walk_above_twenty() {
        pt: "um valor acima de 20",
        en: "a roll above 20",
    }
    walk_shown() {
        pt: "as peças depois de andar",
        en: "the pieces after a walk",
    }
    walk_shared_square() {
        pt: "andar depois de dividir uma casa",
        en: "a walk after two pieces shared a square",
    }
    walk_shared_square_shown() {
        pt: "duas peças na mesma casa",
        en: "two pieces on one square",
    }
    walk_every_face() {
        pt: "cada face do dado",
        en: "each face of the die",
    }
    turns_row_order() {
        pt: "a ordem das linhas no meio de uma rodada",
        en: "the order of the rows in mid-round",
    }

    // Falling into a trap.

    caught_stops() {
        pt: "parar em uma armadilha",
        en: "stopping on a trap",
    }
    caught_turn_passes() {
        pt: "a vez passa depois da queda",
        en: "the turn passes after a fall",
    }
    caught_passes_over() {
        pt: "passar por uma armadilha sem parar",
        en: "passing over a trap",
    }
    caught_first_square() {
        pt: "cair na casa 1",
        en: "a fall on square 1",
    }
    caught_out_of_order() {
        pt: "parar em uma armadilha posta fora de ordem",
        en: "stopping on a trap, with traps added out of order",
    }
    caught_later_traps() {
        pt: "a segunda e a terceira armadilhas",
        en: "the second trap and the third",
    }
    caught_shown() {
        pt: "onde fica a peça que caiu",
        en: "where a trapped piece is drawn",
    }
    caught_together() {
        pt: "duas peças na mesma armadilha",
        en: "two pieces in one trap",
    }

    // Staying in it.

    stays_odd() {
        pt: "um número ímpar na armadilha",
        en: "an odd roll in a trap",
    }
    stays_turn_passes() {
        pt: "a vez passa depois de um ímpar",
        en: "the turn passes after an odd roll",
    }
    stays_again() {
        pt: "outro ímpar na armadilha",
        en: "a second odd roll in a trap",
    }
    stays_largest() {
        pt: "tirar 19 na armadilha",
        en: "a roll of 19 in a trap",
    }
    stays_shown() {
        pt: "a peça presa não anda",
        en: "a trapped piece does not move",
    }

    // Getting out.

    freed_even() {
        pt: "um número par na armadilha",
        en: "an even roll in a trap",
    }
    freed_largest() {
        pt: "tirar 20 na armadilha",
        en: "a roll of 20 in a trap",
    }
    freed_turn_passes() {
        pt: "a vez passa depois de um par",
        en: "the turn passes after an even roll",
    }
    freed_moves_on() {
        pt: "a primeira jogada depois de se libertar",
        en: "the first roll after breaking free",
    }
    freed_shown() {
        pt: "a peça libertada ainda não andou",
        en: "a freed piece has not moved yet",
    }
    freed_after_waiting() {
        pt: "um par depois de um ímpar",
        en: "an even roll after an odd one",
    }
    freed_only_one() {
        pt: "o par de um não liberta o outro",
        en: "one player's even roll does not free the other",
    }
    caught_again() {
        pt: "cair pela segunda vez",
        en: "a piece's second fall",
    }
    caught_after_another() {
        pt: "cair em uma armadilha de que outro já saiu",
        en: "a trap that another piece has left",
    }
    traps_under_a_piece() {
        pt: "uma armadilha com uma peça em cima",
        en: "a trap with a piece on it",
    }

    // The win, and what follows it.

    win_far() {
        pt: "passar muito da última casa",
        en: "going well past the last square",
    }
    win_just_past() {
        pt: "passar uma casa da última",
        en: "going one past the last square",
    }
    win_on_last() {
        pt: "parar na última casa",
        en: "stopping on the last square",
    }
    win_before_last() {
        pt: "parar na penúltima casa",
        en: "stopping on the square before the last",
    }
    win_second_player() {
        pt: "a vitória do segundo jogador",
        en: "a win by the second player",
    }
    win_in_two_rolls() {
        pt: "a vitória em duas jogadas",
        en: "a win in two rolls",
    }
    win_over_a_trap() {
        pt: "a vitória com uma armadilha na última casa",
        en: "a win with a trap on the last square",
    }
    win_largest() {
        pt: "o maior valor de 32 bits",
        en: "the largest 32-bit roll",
    }
    caught_before_last() {
        pt: "cair na penúltima casa",
        en: "a fall on the square before the last",
    }
    caught_last_square() {
        pt: "cair na última casa",
        en: "a fall on the last square",
    }
    winner_drawn() {
        pt: "onde fica quem ganhou",
        en: "where the winner is drawn",
    }
    winner_first_player() {
        pt: "o tabuleiro depois da vitória do primeiro",
        en: "the board after a win by the first player",
    }
    over_roll() {
        pt: "jogar depois da vitória",
        en: "a roll after the win",
    }
    over_changes_nothing() {
        pt: "nada muda depois da vitória",
        en: "nothing changes after the win",
    }
    over_any_value() {
        pt: "um valor inválido depois da vitória",
        en: "a bad value after the win",
    }

    // The refusals of the 2026 edition.

    refusals_roll() {
        pt: "um dado menor que 1",
        en: "a roll below 1",
    }
    refusals_keeps_the_turn() {
        pt: "um dado recusado não passa a vez",
        en: "a refused roll does not pass the turn",
    }
    refusals_init() {
        pt: "`init` sem jogadores ou sem casas",
        en: "`init` with no players or no squares",
    }
    refusals_trap() {
        pt: "uma armadilha fora da trilha",
        en: "a trap off the track",
    }
    refusals_no_number() {
        pt: "um valor que não é um inteiro de 32 bits",
        en: "a value that is no 32-bit integer",
    }
    refusals_no_value() {
        pt: "um valor que falta",
        en: "a value that is left out",
    }
    refusals_change_nothing() {
        pt: "uma recusa não muda o tabuleiro",
        en: "a refusal leaves the board as it was",
    }

    // Several games in one run.

    restart_pieces() {
        pt: "`init` no meio de um jogo",
        en: "`init` in mid-game",
    }
    restart_traps() {
        pt: "`init` depois de pôr armadilhas",
        en: "`init` after traps were added",
    }
    restart_trapped() {
        pt: "`init` com uma peça presa",
        en: "`init` with a piece in a trap",
    }
    restart_after_win() {
        pt: "`init` depois da vitória",
        en: "`init` after the win",
    }
    restart_shown() {
        pt: "o tabuleiro do segundo `init`",
        en: "the board of a second `init`",
    }
    restart_several() {
        pt: "cinco jogos seguidos",
        en: "five games in a row",
    }
    traps_last_accepted() {
        pt: "`addTrap` aceita a última casa",
        en: "`addTrap` takes the last square",
    }
}
