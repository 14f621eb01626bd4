//! The titles of a race's probes. Each follows the name of its rule.

messages! {
    // The start.

    start_opening() {
        pt: "o começo de uma corrida",
        en: "the start of a race",
    }
    start_shown() {
        pt: "`show` antes da primeira jogada",
        en: "`show` before the first roll",
    }
    start_six_players() {
        pt: "seis jogadores",
        en: "six players",
    }

    // Walking, and whose turn it is.

    walk_first() {
        pt: "a primeira jogada",
        en: "the first roll",
    }
    walk_dice() {
        pt: "a linha dos dados",
        en: "the line of the dice",
    }
    turns_second() {
        pt: "a vez do segundo jogador",
        en: "the second player's turn",
    }
    turns_new_round() {
        pt: "uma nova rodada",
        en: "a new round",
    }
    turns_third() {
        pt: "a vez do terceiro jogador",
        en: "the third player's turn",
    }
    turns_new_round_of_three() {
        pt: "uma nova rodada de três",
        en: "a new round of three",
    }
    turns_sixth() {
        pt: "a vez do sexto jogador",
        en: "the sixth player's turn",
    }
    turns_alone() {
        pt: "a vez de quem joga sozinho",
        en: "the turns of a single player",
    }
    walk_adds_up() {
        pt: "a segunda jogada de uma peça",
        en: "a piece's second roll",
    }
    walk_shared_square() {
        pt: "duas peças na mesma casa",
        en: "two pieces on one square",
    }

    // Any special square.

    square_stops() {
        pt: "parar na casa",
        en: "stopping on the square",
    }
    square_spared() {
        pt: "o tipo de jogador em que a casa não age",
        en: "the kind of player that the square does not move",
    }
    square_shown() {
        pt: "as posições depois da casa",
        en: "the positions after the square",
    }
    square_due_shown() {
        pt: "`show` com uma carta ou uma escolha pendente",
        en: "`show` while a card or a choice is due",
    }
    square_passes_the_turn() {
        pt: "a vez passa depois da casa",
        en: "the turn passes after the square",
    }
    square_onto_another() {
        pt: "ser levado a outra casa especial, que não age",
        en: "being moved onto another special square, which does not act",
    }

    // Each sort of square.

    sit_out_skipped() {
        pt: "a vez perdida",
        en: "the turn that is lost",
    }
    sit_out_two() {
        pt: "dois jogadores perdem a mesma rodada",
        en: "two players sit out one round",
    }
    sit_out_comes_back() {
        pt: "voltar a jogar depois da vez perdida",
        en: "playing again after a lost turn",
    }
    surprise_card() {
        pt: "tirar a carta",
        en: "drawing the card",
    }
    surprise_new_kind() {
        pt: "o novo tipo na vez seguinte",
        en: "the new kind on the player's next turn",
    }
    surprise_new_kind_counts() {
        pt: "o novo tipo vale nas outras casas",
        en: "the new kind counts on other squares",
    }
    send_back_choice() {
        pt: "a escolha",
        en: "the choice",
    }
    send_back_choice_shown() {
        pt: "o escolhido volta à casa 0",
        en: "the chosen player goes back to square 0",
    }
    send_back_among_two() {
        pt: "a escolha entre dois adversários",
        en: "a choice between two opponents",
    }
    magic_last() {
        pt: "o último para na casa",
        en: "the last player stops on the square",
    }
    magic_level() {
        pt: "parar na casa em que está o último",
        en: "stopping where the last player stands",
    }
    magic_among_two() {
        pt: "a troca com o último de dois adversários",
        en: "a swap with the last of two opponents",
    }
    magic_tie_for_last() {
        pt: "a troca com empate em último",
        en: "a swap with a tie for last",
    }
    roll_again_next_roll() {
        pt: "a jogada a mais",
        en: "the extra roll",
    }

    // Doubles.

    doubles_announced() {
        pt: "dados iguais",
        en: "doubles",
    }
    doubles_next_roll() {
        pt: "a jogada a mais dos dados iguais",
        en: "the extra roll of doubles",
    }
    doubles_only_one_more() {
        pt: "a vez passa depois da jogada a mais",
        en: "the turn passes after the extra roll",
    }
    doubles_twice() {
        pt: "dados iguais duas vezes seguidas",
        en: "doubles twice in a row",
    }
    doubles_onto_a_square() {
        pt: "dados iguais até uma casa especial",
        en: "doubles onto a special square",
    }
    sit_out_after_doubles() {
        pt: "a vez perdida depois de dados iguais",
        en: "the turn that is lost after doubles",
    }

    // The lines between two moves.

    turns_announced() {
        pt: "o anúncio da vez",
        en: "the line that announces a turn",
    }
    turns_round_number() {
        pt: "o número da rodada",
        en: "the number of the round",
    }
    turns_round_positions() {
        pt: "as posições no começo de uma rodada",
        en: "the positions at the start of a round",
    }
    walk_shown() {
        pt: "`show` depois de uma jogada",
        en: "`show` after a roll",
    }

    // The win, and what follows it.

    win_reaches() {
        pt: "chegar à última casa",
        en: "reaching the last square",
    }
    win_passes() {
        pt: "passar da última casa",
        en: "going past the last square",
    }
    win_one_short() {
        pt: "parar na penúltima casa",
        en: "stopping on the square before the last",
    }
    win_too_far() {
        pt: "um dado que passaria da última casa",
        en: "a roll that would pass the finish",
    }
    win_by_a_square() {
        pt: "ser levado à última casa por outra",
        en: "being moved to the finish by a square",
    }
    win_on_doubles() {
        pt: "ganhar com dados iguais",
        en: "a win on doubles",
    }
    win_ranking() {
        pt: "a casa e as jogadas de cada um",
        en: "each player's square and plays",
    }
    win_ranking_order() {
        pt: "a ordem da classificação",
        en: "the order of the ranking",
    }
    win_ranking_tie() {
        pt: "um empate na classificação",
        en: "a tie in the ranking",
    }
    win_shown() {
        pt: "`show` depois da vitória",
        en: "`show` after the win",
    }
    doubles_plays() {
        pt: "a jogada a mais entra na conta",
        en: "an extra roll counts as a play",
    }
    sit_out_plays() {
        pt: "a vez perdida não entra na conta",
        en: "a lost turn does not count as a play",
    }
    surprise_plays() {
        pt: "a carta não muda a conta das jogadas",
        en: "a card does not change the count of plays",
    }
    over_roll() {
        pt: "jogar depois da vitória",
        en: "a roll after the win",
    }
    over_draw() {
        pt: "`draw` depois da vitória",
        en: "`draw` after the win",
    }
    over_choose() {
        pt: "`choose` depois da vitória",
        en: "`choose` after the win",
    }
    over_changes_nothing() {
        pt: "nada muda depois da vitória",
        en: "nothing changes after the win",
    }

    // The probes that need no search.

    echo() {
        pt: "o eco de cada comando",
        en: "the echo of each command",
    }
    restart_mid_game() {
        pt: "`init` no meio de um jogo",
        en: "`init` in mid-game",
    }
    restart_lost_turn() {
        pt: "`init` com uma vez perdida",
        en: "`init` while a turn is to be lost",
    }
    restart_card() {
        pt: "`init` com uma carta pendente",
        en: "`init` while a card is due",
    }
    restart_choice() {
        pt: "`init` com uma escolha pendente",
        en: "`init` while a choice is due",
    }
    restart_doubles() {
        pt: "`init` depois de dados iguais",
        en: "`init` after doubles",
    }
    restart_after_win() {
        pt: "`init` depois da vitória",
        en: "`init` after the win",
    }
    restart_several() {
        pt: "cinco jogos seguidos",
        en: "five games in a row",
    }
    win_one_play() {
        pt: "uma classificação com uma só jogada",
        en: "a ranking with a single play",
    }
}
