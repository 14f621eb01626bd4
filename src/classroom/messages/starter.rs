//! The comments in the starter of a handout. Each must fit on one line of code.

use crate::messages::Phrase;

/// Each with the name by which a template asks for it.
pub const COMMENTS: &[(&str, Phrase)] = &[
    (
        "top",
        Phrase::new(
            "Complete o que está marcado com TODO. O enunciado está em README.md.",
            "Complete what is marked TODO. The statement is in README.md.",
        ),
    ),
    (
        "shell",
        Phrase::new(
            "Daqui para baixo já está pronto: lê cada comando, repete-o e chama Board.",
            "From here on all is done: it reads each command, echoes it and calls Board.",
        ),
    ),
    (
        "utf8",
        Phrase::new(
            "Assim os acentos saem certos em qualquer sistema.",
            "This makes the accents right on any system.",
        ),
    ),
    (
        "get",
        Phrase::new("TODO: devolva o valor do atributo.", "TODO: give the value of the field."),
    ),
    ("set", Phrase::new("TODO: guarde o novo valor.", "TODO: keep the new value.")),
    (
        "new_player",
        Phrase::new("TODO: o jogador começa na casa 0.", "TODO: a player starts on square 0."),
    ),
    (
        "player_name",
        Phrase::new(
            "TODO: devolva o nome do jogador, como player1.",
            "TODO: give the player's name, such as player1.",
        ),
    ),
    (
        "queue",
        Phrase::new(
            "Uma fila: quem está na frente joga, e depois vai para o fim.",
            "A queue: the player in front rolls, and then goes to the back.",
        ),
    ),
    (
        "new_board",
        Phrase::new(
            "TODO: prepare um jogo novo, com os jogadores na ordem em que jogam.",
            "TODO: set up a new game, with the players in the order in which they play.",
        ),
    ),
    (
        "refuse",
        Phrase::new(
            "Para recusar um comando, lance esta exceção com o motivo:",
            "To refuse a command, throw this with the reason:",
        ),
    ),
    (
        "picture",
        Phrase::new(
            "TODO: devolva o desenho do tabuleiro, com uma quebra ao fim de cada linha.",
            "TODO: give the picture of the board, with a break at the end of each row.",
        ),
    ),
    (
        "add_trap",
        Phrase::new("TODO: coloque uma armadilha nesta casa.", "TODO: put a trap on this square."),
    ),
    (
        "roll",
        Phrase::new(
            "TODO: faça a jogada de quem está na vez e imprima o que aconteceu.",
            "TODO: play for the player whose turn it is, and print what happened.",
        ),
    ),
    (
        "kind",
        Phrase::new(
            "O tipo de um jogador. O tabuleiro pergunta ao tipo, e não compara nomes.",
            "A kind of player. The board asks the kind, and does not compare names.",
        ),
    ),
    (
        "kind_methods",
        Phrase::new(
            "TODO: declare os métodos abstratos para aquilo em que os tipos diferem.",
            "TODO: declare the abstract methods for what the kinds do differently.",
        ),
    ),
    (
        "subclasses",
        Phrase::new(
            "TODO: escreva uma subclasse de PlayerKind para cada tipo de jogador.",
            "TODO: write a subclass of PlayerKind for each kind of player.",
        ),
    ),
    (
        "kind_named",
        Phrase::new(
            "TODO: crie o tipo que tem este nome: normal, sortudo ou azarado.",
            "TODO: make the kind that has this name: normal, sortudo or azarado.",
        ),
    ),
    (
        "unused_fields",
        Phrase::new(
            "Até os métodos serem escritos, o Clang acusaria atributos sem uso.",
            "Until the methods are written, Clang would complain of unused fields.",
        ),
    ),
    ("count_play", Phrase::new("TODO: conte mais uma jogada.", "TODO: count one more play.")),
    (
        "extra_roll",
        Phrase::new(
            "Se a jogada em andamento dá direito a uma jogada extra.",
            "Whether the play in progress earns an extra roll.",
        ),
    ),
    (
        "question",
        Phrase::new(
            "A linha que pediu a carta ou a escolha, ou nada se o jogo não espera por elas.",
            "The line that asked for the card or the choice, or nothing if none is due.",
        ),
    ),
    (
        "start",
        Phrase::new(
            "TODO: abra a rodada 1 e anuncie a vez do primeiro jogador.",
            "TODO: open round 1, and announce the first player's turn.",
        ),
    ),
    (
        "walk",
        Phrase::new(
            "TODO: mova quem está na vez, aplique o efeito da casa e termine a jogada.",
            "TODO: move the player whose turn it is, apply the square, and end the play.",
        ),
    ),
    (
        "draw",
        Phrase::new(
            "TODO: troque o tipo de quem está na vez e termine a jogada.",
            "TODO: replace the kind of the player whose turn it is, and end the play.",
        ),
    ),
    (
        "choose",
        Phrase::new(
            "TODO: mande o jogador desta cor para o início e termine a jogada.",
            "TODO: send the player of this colour back to the start, and end the play.",
        ),
    ),
    ("show", Phrase::new("TODO: mostre como está o jogo.", "TODO: show how the game stands.")),
    (
        "square",
        Phrase::new(
            "TODO: faça o que a casa deste jogador manda, se ela for especial.",
            "TODO: do what this player's square says, if it is a special one.",
        ),
    ),
    (
        "end_play",
        Phrase::new(
            "TODO: anuncie a vitória, dê a jogada extra ou passe a vez.",
            "TODO: announce the win, give the extra roll or pass the turn.",
        ),
    ),
    (
        "pass_turn",
        Phrase::new(
            "TODO: passe a vez, abrindo outra rodada quando ela volta ao primeiro.",
            "TODO: pass the turn, and open a new round when it comes back to the first.",
        ),
    ),
    (
        "positions",
        Phrase::new(
            "TODO: imprima a linha com as posições de todos.",
            "TODO: print the line with everybody's position.",
        ),
    ),
    ("turn", Phrase::new("TODO: imprima de quem é a vez.", "TODO: print whose turn it is.")),
    (
        "result",
        Phrase::new(
            "TODO: imprima quem ganhou e a classificação.",
            "TODO: print who has won, and the ranking.",
        ),
    ),
];
