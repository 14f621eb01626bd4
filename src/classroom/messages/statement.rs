//! The statement of an exercise, which `handout` writes. It must say all that `check` demands.
//!
//! `rules.rs` has the sentences that it begins with. The texts are Markdown.

messages! {
    task() {
        pt: "Escreva um programa que conduza este jogo. Ele lê comandos da entrada padrão, um por \
             linha, e imprime o que acontece. Não há menu, perguntas nem sorteio: os valores dos \
             dados vêm nos comandos. Assim, a mesma entrada produz sempre a mesma saída, e o \
             programa pode ser testado.",
        en: "Write a program that runs this game. It reads commands from the standard input, one \
             to a line, and prints what happens. There is no menu, no question and no chance: the \
             values of the dice come in the commands. So one input always gives one output, and \
             the program can be tested.",
    }
    rules_heading() {
        pt: "Regras",
        en: "Rules",
    }
    details() {
        pt: "Os detalhes:",
        en: "The details:",
    }
    commands_heading() {
        pt: "Comandos",
        en: "Commands",
    }
    echo() {
        pt: "Antes de responder a um comando, repita-o em uma linha, com `$` na frente e sem \
             espaço: `show` vira `$show`. Isso vale para todos, inclusive `end`. O primeiro \
             comando é sempre `init`.",
        en: "Before you answer a command, repeat it on a line, with `$` in front and no space: \
             `show` becomes `$show`. That holds for all of them, `end` included. The first \
             command is always `init`.",
    }
    end() {
        pt: "encerra o programa, com código de saída 0. Nada do que vier depois é lido.",
        en: "ends the program, with exit code 0. Nothing that comes after it is read.",
    }
    lines_heading() {
        pt: "O que imprimir",
        en: "What to print",
    }
    example_heading() {
        pt: "Um jogo de exemplo",
        en: "A worked game",
    }
    example() {
        pt: "As linhas com `$` são os comandos, repetidos pelo programa. As que começam com `#` \
             só identificam o jogo: o seu programa não as lê nem as imprime.",
        en: "The lines with `$` are the commands, as the program repeats them. Those that begin \
             with `#` only say which game it is: your program neither reads nor prints them.",
    }
    testing_heading() {
        pt: "Como testar",
        en: "How to test",
    }
    install() {
        pt: "Instale o `tabuleiro` a partir do arquivo `.whl` que o seu professor fornece. Basta ter \
             Python e `pipx`. Na pasta em que o arquivo está, digite este comando com o nome \
             dele, que a tecla Tab completa:",
        en: "Install `tabuleiro` from the `.whl` file that your teacher gives you. All that it takes \
             is Python and `pipx`. In the folder that has the file, type this command with the \
             file's name, which the Tab key completes:",
    }
    wheel() {
        pt: "ARQUIVO.whl",
        en: "FILE.whl",
    }
    starter(file) {
        pt: "Comece por `{file}`, que acompanha este enunciado. Ele já lê e repete os comandos, e \
             traz o esqueleto das classes; falta o que está marcado com TODO. Salve-o sempre em UTF-8. Para ver quais regras o \
             seu programa cumpre, e um jogo curto para cada erro, digite na pasta do exercício:",
        en: "Start from `{file}`, which comes with this statement. It reads and repeats the \
             commands already, and has the outline of the classes; what is marked TODO is missing. Always save it in \
             UTF-8. To see which rules your program keeps, and a short game for each mistake, type \
             in the exercise's folder:",
    }
    elsewhere(file) {
        pt: "Em uma pasta sem o arquivo `{file}`, diga qual é o exercício e o programa:",
        en: "In a folder without the file `{file}`, name the exercise and the program:",
    }
    cases(file) {
        pt: "Se a sua turma usa o tko, os casos de teste estão em `{file}`. O tko é mais exigente \
             com a forma: não aceita linhas em branco, espaços no fim de uma linha nem, em C++, \
             avisos do compilador.",
        en: "If your class uses tko, the test cases are in `{file}`. tko is stricter about form: it \
             takes no blank line, no space at the end of a line and, in C++, no warning of the \
             compiler.",
    }
    design_heading() {
        pt: "Projeto das classes",
        en: "The design",
    }
    design() {
        pt: "Use herança e polimorfismo para os tipos de jogador: uma classe abstrata, com uma \
             subclasse para cada tipo. O tabuleiro pergunta ao tipo o que precisa saber, em vez de \
             comparar nomes. `tabuleiro check` só vê o que o programa imprime: quem avalia as \
             classes é o professor.",
        en: "Use inheritance and polymorphism for the kinds of player: an abstract class, with a \
             subclass for each kind. The board asks a kind what it needs to know, and does not \
             compare names. `tabuleiro check` sees only what the program prints: it is the teacher \
             who judges the classes.",
    }
    grade_heading() {
        pt: "A nota",
        en: "The grade",
    }
    with_weight(id, weight) {
        pt: "`{id}` (peso {weight})",
        en: "`{id}` (weight {weight})",
    }
    design_weight(weight, points) {
        pt: "O projeto das classes tem peso {weight} e vale {points} da nota. Quem dá essa parte é \
             o professor, lendo o código: `tabuleiro check` não a inclui.",
        en: "The design has weight {weight}, and is worth {points} of the grade. The teacher gives \
             that part, after reading the code: `tabuleiro check` leaves it out.",
    }
    grade(count, ids, scale) {
        pt: "O programa é avaliado em {count} regras: {ids}. A nota vai de 0 a {scale} e é \
             proporcional ao peso das regras cumpridas; o peso é 1 onde não há outro. Uma regra que não pôde \
             ser testada por causa de outro erro não conta ponto. Só repetir os comandos, como o \
             código inicial já faz, vale zero.",
        en: "The program is marked on {count} rules: {ids}. The grade goes from 0 to {scale}, in \
             proportion to the weight of the rules that are kept; a weight is 1 unless another is given. A rule that another mistake leaves \
             untested earns nothing. Only repeating the commands, as the starter does, earns zero.",
    }

    // The trap game: its details.

    trap_turns() {
        pt: "Os jogadores se chamam `player1`, `player2` e assim por diante. Depois de cada \
             jogada a vez passa ao seguinte, e do último volta ao primeiro. Quem continua preso \
             ou se liberta também gasta a vez.",
        en: "The players are called `player1`, `player2` and so on. After each roll the turn \
             passes to the next, and from the last back to the first. A player who stays trapped \
             or breaks free uses up the turn too.",
    }
    traps_act_on_stopping() {
        pt: "Uma armadilha só prende quem termina o movimento nela, e não quem passa por cima. \
             Ela nunca se gasta e pode prender várias peças. Uma casa pode ter várias peças, e \
             uma não afeta a outra.",
        en: "A trap holds only a piece that ends its move on it, not one that passes over. It is \
             never used up, and may hold several pieces. A square may hold several pieces, and \
             none affects another.",
    }
    winner() {
        pt: "Quem ganha fica na última casa, e é nela que `show` o desenha. Ninguém mais joga.",
        en: "The winner stays on the last square, where `show` draws it. Nobody plays after that.",
    }
    trap_on_last_square() {
        pt: "A última casa também pode ter uma armadilha. Ela prende quem para ali, mas não quem \
             passa dela e ganha.",
        en: "The last square may have a trap too. It holds a piece that stops there, but not one \
             that goes past it and wins.",
    }
    valid_input() {
        pt: "Os comandos são sempre válidos: você não precisa conferi-los.",
        en: "The commands are always valid: you need not check them.",
    }
    winning_passes_turn() {
        pt: "A jogada da vitória também passa a vez, o que muda a ordem das linhas de `show`.",
        en: "The winning roll passes the turn too, which changes the order of the rows of `show`.",
    }
    refusals() {
        pt: "Um comando inválido é recusado com uma linha `fail:` e não muda nada: a vez não \
             passa, e o jogo em andamento continua. Se houver mais de um motivo, vale o primeiro \
             da lista em “O que imprimir”.",
        en: "An invalid command is refused with a `fail:` line, and changes nothing: the turn \
             does not pass, and the game in progress goes on. If there are several reasons, the \
             first in the list under “What to print” counts.",
    }

    // The trap game: its commands.

    init_board() {
        pt: "começa um jogo com 2 jogadores, em uma trilha que vai da casa 0 à casa 10, sem \
             armadilhas. Não imprime nada. Pode vir de novo a qualquer momento, e então nada do \
             jogo anterior fica. Pode haver dez jogadores ou mais, mas `show` só é usado com até \
             nove.",
        en: "starts a game of 2 players, on a track from square 0 to square 10, with no traps. It \
             prints nothing. It may come again at any time, and then nothing of the earlier game \
             remains. There may be ten players or more, but `show` is used only with up to nine.",
    }
    add_three_traps() {
        pt: "põe uma armadilha na casa 4. Não imprime nada. As três vêm antes da primeira jogada, \
             em casas diferentes e em qualquer ordem. Pode haver um `show` antes delas.",
        en: "puts a trap on square 4. It prints nothing. All three come before the first roll, on \
             different squares and in any order. A `show` may come before them.",
    }
    add_any_traps() {
        pt: "põe uma armadilha na casa 4. Não imprime nada. As casas podem vir em qualquer ordem, \
             e repetir uma não muda nada.",
        en: "puts a trap on square 4. It prints nothing. The squares may come in any order, and \
             repeating one changes nothing.",
    }
    roll_d20() {
        pt: "quem está na vez tirou 3. O valor vai de 1 a 20.",
        en: "the player whose turn it is rolled 3. The value is from 1 to 20.",
    }
    roll_any() {
        pt: "quem está na vez tirou 3. O valor pode passar de 20: vai até 2147483647, então \
             cuidado ao somá-lo à posição.",
        en: "the player whose turn it is rolled 3. The value may be above 20: it goes up to \
             2147483647, so take care when you add it to a position.",
    }
    show_board(rows) {
        pt: "desenha o tabuleiro, como no exemplo abaixo, com um caractere para cada casa, da 0 à \
             última. Cada jogador tem uma linha, com `player1: `, o seu número na casa em que \
             está e `.` nas outras. {rows} Por fim vem `traps__: `, com `x` em cada armadilha, \
             mesmo que haja uma peça nela.",
        en: "draws the board, as in the worked game below, with a character for each square from \
             0 to the last. Each player has a row, with `player1: `, its number on the square \
             where it stands and `.` on the others. {rows} Last comes `traps__: `, with `x` on \
             each trap, even if a piece is on it.",
    }
    rows_by_label() {
        pt: "As linhas vêm na ordem dos números.",
        en: "The rows come in the order of the numbers.",
    }
    rows_next_first() {
        pt: "A primeira linha é a de quem joga em seguida, e as outras vêm na ordem em que vão \
             jogar.",
        en: "The first row is that of the player who plays next, and the others follow in the \
             order in which they will play.",
    }

    // The trap game: when each line is printed.

    about_trap_lines() {
        pt: "Imprima estas linhas exatamente assim, trocando só o jogador e a casa, e nada além \
             delas.",
        en: "Print these lines exactly so, in Portuguese, with only the player and the square \
             changed, and nothing else.",
    }
    when_moved() {
        pt: "a peça andou e não ganhou.",
        en: "the piece moved, and did not win.",
    }
    when_trapped() {
        pt: "logo depois da linha anterior, se a casa tem uma armadilha.",
        en: "right after the line above, if the square has a trap.",
    }
    when_still_trapped() {
        pt: "estava preso e tirou um número ímpar.",
        en: "the player was trapped and rolled an odd number.",
    }
    when_freed() {
        pt: "estava preso e tirou um número par. A peça não anda nesta vez.",
        en: "the player was trapped and rolled an even number. The piece does not move on this \
             turn.",
    }
    when_won() {
        pt: "a jogada deu a vitória. É a única linha: não há `andou para` antes dela.",
        en: "the roll won the game. It is the only line: no `andou para` comes before it.",
    }
    when_over() {
        pt: "a resposta a todo `roll` depois da vitória, qualquer que seja o número. Nada muda.",
        en: "the answer to every `roll` after the win, whatever its number. Nothing changes.",
    }
    when_value_is_missing() {
        pt: "falta um valor em `init`, `addTrap` ou `roll`.",
        en: "a value of `init`, `addTrap` or `roll` is missing.",
    }
    when_not_a_number() {
        pt: "um valor não é um número inteiro de 32 bits.",
        en: "a value is not an integer of 32 bits.",
    }
    when_no_players() {
        pt: "`init` com menos de 1 jogador. Dá para jogar sozinho.",
        en: "`init` with fewer than 1 player. One may play alone.",
    }
    when_no_squares() {
        pt: "`init` com menos de 1 casa.",
        en: "`init` with fewer than 1 square.",
    }
    when_trap_is_off_track() {
        pt: "`addTrap` fora do intervalo que vai da casa 1 à penúltima.",
        en: "`addTrap` anywhere but from square 1 to the last but one.",
    }
    when_roll_is_too_low() {
        pt: "`roll` com um valor menor que 1, antes da vitória.",
        en: "`roll` with a value below 1, before the win.",
    }

    // A race: its details.

    rounds() {
        pt: "Em cada rodada, todos têm a sua vez, na ordem de `init`. Uma casa pode ter várias \
             peças, e uma não afeta a outra.",
        en: "In each round everybody has a turn, in the order of `init`. A square may hold \
             several pieces, and none affects another.",
    }
    stop_at_finish() {
        pt: "Nenhuma peça vai além da última casa: se os dados a levariam mais longe, ela para na \
             última e ganha.",
        en: "No piece goes beyond the last square: one that would, stops on it and wins.",
    }
    overshooting() {
        pt: "Quando a peça não sai do lugar porque passaria da última casa, a casa em que ela \
             está não age de novo.",
        en: "When a piece stays because it would pass the last square, the square that it is on \
             does not act again.",
    }
    carried_to_finish() {
        pt: "Se uma casa leva a peça até a última, ou a levaria além dela, a peça para na última \
             e ganha.",
        en: "If a square takes a piece to the last one, or would take it beyond, the piece stops \
             on the last one and wins.",
    }
    one_square_acts() {
        pt: "Só age a casa em que os dados deixam a peça. Se ela leva uma peça para outra casa \
             especial, essa outra não age.",
        en: "Only the square where the dice leave the piece acts. If it takes a piece to another \
             special square, that one does not act.",
    }
    doubles() {
        pt: "Com dados iguais, primeiro a jogada vai até o fim, com tudo o que a casa pedir. \
             Depois o mesmo jogador joga de novo, quantas vezes tirar dados iguais. \
             Quem ganha não joga de novo.",
        en: "On doubles, the play first goes to its end, with all that the square asks for. Then \
             the same player rolls again, as often as doubles come. \
             A winner does not roll again.",
    }
    lost_round() {
        pt: "Quem perde a próxima rodada perde uma só vez de jogar, mesmo que a peça seja tirada \
             dali. Duas perdas não se somam.",
        en: "A player who sits out loses one turn, even if the piece is taken away from there. \
             Two such losses do not add up.",
    }
    doubles_onto_sit_out() {
        pt: "Quem cai com dados iguais em uma casa de perder a rodada ainda faz a jogada extra, e \
             perde a rodada seguinte.",
        en: "A player whose doubles end on a square that costs a round still makes the extra \
             roll, and sits out the next round.",
    }
    doubles_onto_roll_again() {
        pt: "Dados iguais em uma casa de jogar novamente dão uma só jogada extra. Imprima só a \
             linha da casa, sem a de `dados iguais`.",
        en: "Doubles onto a roll-again square give only one extra roll. Print only the line of \
             the square, not that of `dados iguais`.",
    }
    card_holds() {
        pt: "O tipo que a carta dá vale na hora, e até a próxima carta.",
        en: "The kind that a card gives holds at once, and until the next card.",
    }
    choice_is_always_due() {
        pt: "A escolha de quem volta ao início acontece sempre, mesmo com um só adversário, e o \
             escolhido pode já estar na casa 0.",
        en: "The choice of who goes back to the start is always made, even with one opponent, and \
             the chosen player may be on square 0 already.",
    }
    tie_for_last() {
        pt: "O último é quem está na casa mais baixa depois do movimento. Se houver empate, é \
             quem vem primeiro em `init`. Só há troca se ele estiver atrás de quem jogou, e não \
             na mesma casa.",
        en: "The last player is the one on the lowest square after the move. In a tie, it is the \
             one who comes first in `init`. There is a swap only if that player is behind the \
             mover, not on the same square.",
    }
    plays() {
        pt: "Cada `roll` conta como uma jogada de quem rolou, inclusive os extras e o da vitória. \
             Nada mais conta.",
        en: "Each `roll` counts as one play of its player, extra rolls and the winning one \
             included. Nothing else counts.",
    }

    // A race: its commands.

    init_colours(colours) {
        pt: "começa um jogo com estes jogadores, nesta ordem, e abre a rodada 1. Cada um é uma \
             cor: {colours}. Pode vir de novo a qualquer momento, e então nada do jogo anterior \
             fica.",
        en: "starts a game of these players, in this order, and opens round 1. Each is a colour: \
             {colours}. It may come again at any time, and then nothing of the earlier game \
             remains.",
    }
    init_kinds(colours, kinds) {
        pt: "começa um jogo com estes jogadores, nesta ordem, e abre a rodada 1. Cada um tem uma \
             cor ({colours}) e um tipo ({kinds}). Pode vir de novo a qualquer momento, e então \
             nada do jogo anterior fica.",
        en: "starts a game of these players, in this order, and opens round 1. Each has a colour \
             ({colours}) and a kind ({kinds}: lucky, unlucky or normal). It may come again at any \
             time, and then nothing of the earlier game remains.",
    }
    roll_one_die() {
        pt: "quem está na vez tirou 4.",
        en: "the player whose turn it is rolled 4.",
    }
    roll_two_dice() {
        pt: "quem está na vez tirou 3 e 4. Os dados sempre combinam com o tipo do jogador.",
        en: "the player whose turn it is rolled 3 and 4. The dice always fit the kind of the \
             player.",
    }
    draw() {
        pt: "a carta de quem caiu em uma casa surpresa. Ela traz o novo tipo.",
        en: "the card of the player who landed on a surprise square. It gives the new kind.",
    }
    choose() {
        pt: "o jogador escolhido para voltar à casa 0.",
        en: "the player who is chosen to go back to square 0.",
    }
    show_race(question) {
        pt: "imprime a linha das posições e a de `Vez de`, sem a de `Rodada`.{question} Depois da \
             vitória, imprime só a linha de `ganhou` e a classificação.",
        en: "prints the line of positions and the `Vez de` line, without the `Rodada` \
             line.{question} After the win it prints only the `ganhou` line and the ranking.",
    }
    show_repeats_question() {
        pt: " Se o jogo espera uma carta ou uma escolha, repete em seguida a linha que a pediu.",
        en: " If the game waits for a card or a choice, it then repeats the line that asked \
             for it.",
    }

    // A race: when each line is printed.

    about_race_lines() {
        pt: "Imprima estas linhas exatamente assim, com os acentos, trocando só as cores, os \
             tipos e os números. Elas estão na ordem em que aparecem. O número em `casa N:` é o da \
             casa em que a peça caiu. Quando uma jogada termina \
             sem vitória e sem jogada extra, a vez passa, e o mesmo comando já imprime o começo \
             da vez seguinte. Os comandos são sempre válidos: você não precisa conferi-los.",
        en: "Print these lines exactly so, in Portuguese and with their accents, with only the \
             colours, kinds and numbers changed. They are listed in the order in which they come. \
             The number in `casa N:` is the square that the piece landed on. \
             When a play ends with no win and no extra roll, the turn passes, and the same \
             command goes on to print the start of the next turn. The commands are always valid: \
             you need not check them.",
    }
    when_round() {
        pt: "começa uma rodada: em `init`, e sempre que a vez volta ao primeiro jogador, mesmo \
             que ele não vá jogar.",
        en: "a round begins: at `init`, and whenever the turn comes back to the first player, \
             even one who will not play.",
    }
    when_positions() {
        pt: "logo depois de `Rodada`. Traz todos os jogadores, na ordem de `init`. Só o primeiro \
             começa com letra maiúscula.",
        en: "right after `Rodada`. It has every player, in the order of `init`. Only the first \
             begins with a capital letter.",
    }
    when_turn() {
        pt: "começa a vez de um jogador.",
        en: "a player's turn begins.",
    }
    when_turn_with_kind() {
        pt: "começa a vez de um jogador. Entre parênteses vai o tipo que ele tem agora.",
        en: "a player's turn begins. The kind in brackets is the one that the player has now.",
    }
    when_sat_out() {
        pt: "no lugar de `Vez de`, para quem perdeu esta rodada. A vez passa logo ao seguinte, o \
             que pode abrir outra rodada.",
        en: "in place of `Vez de`, for a player who lost this round. The turn passes on at once, \
             which may open another round.",
    }
    when_rolled() {
        pt: "a primeira linha de `roll`.",
        en: "the first line of `roll`.",
    }
    when_rolled_two() {
        pt: "a primeira linha de `roll`, com os dados na ordem do comando.",
        en: "the first line of `roll`, with the dice in the order of the command.",
    }
    when_walked() {
        pt: "em seguida, a casa em que os dados deixam a peça, antes de ela agir. Aparece também \
             na jogada da vitória, com o número da última casa.",
        en: "next, the square where the dice leave the piece, before it acts. The winning roll \
             prints it too, with the number of the last square.",
    }
    when_overshot() {
        pt: "no lugar de `andou para`, se a peça passaria da última casa. O primeiro número é \
             quanto falta para chegar.",
        en: "in place of `andou para`, if the piece would pass the last square. The first number \
             is how far it is from there.",
    }
    when_must_sit_out() {
        pt: "caiu em uma casa de perder a rodada.",
        en: "the piece landed on a square that costs a round.",
    }
    when_advanced() {
        pt: "caiu em uma casa de avançar. O número é a casa aonde chega.",
        en: "the piece landed on a square that advances it. The number is where it arrives.",
    }
    when_no_luck() {
        pt: "no lugar da anterior, para o azarado.",
        en: "in place of the line above, for an unlucky player.",
    }
    when_retreated() {
        pt: "caiu em uma casa de voltar. O número é a casa aonde chega.",
        en: "the piece landed on a square that sets it back. The number is where it arrives.",
    }
    when_no_bad_luck() {
        pt: "no lugar da anterior, para o sortudo.",
        en: "in place of the line above, for a lucky player.",
    }
    when_climbed() {
        pt: "caiu em uma casa que leva a outra mais adiante.",
        en: "the piece landed on a square that leads to one further on.",
    }
    when_slid() {
        pt: "caiu em uma casa que leva a outra mais atrás.",
        en: "the piece landed on a square that leads to one further back.",
    }
    when_swapped() {
        pt: "caiu em uma casa de troca. O número é a casa em que o outro estava.",
        en: "the piece landed on a square that swaps. The number is where the other was.",
    }
    when_stayed() {
        pt: "caiu em uma casa de troca, e ninguém está atrás dele.",
        en: "the piece landed on a square that swaps, and nobody is behind it.",
    }
    when_earned_roll() {
        pt: "caiu em uma casa de jogar novamente. A vez não passa, e não há `Vez de`.",
        en: "the piece landed on a roll-again square. The turn does not pass, and no `Vez de` \
             follows.",
    }
    when_must_draw() {
        pt: "caiu em uma casa de carta. A resposta para aqui, e a jogada só termina com `draw`.",
        en: "the piece landed on a square with a card. The answer stops here, and the play ends \
             only with `draw`.",
    }
    when_became() {
        pt: "a primeira linha de `draw`. Depois dela a jogada termina, como qualquer outra.",
        en: "the first line of `draw`. After it the play ends, as any other does.",
    }
    when_must_choose() {
        pt: "caiu em uma casa de escolha. A resposta para aqui, e a jogada só termina com \
             `choose`.",
        en: "the piece landed on a square with a choice. The answer stops here, and the play ends \
             only with `choose`.",
    }
    when_sent_back() {
        pt: "a primeira linha de `choose`, com o escolhido. Depois dela a jogada termina, como \
             qualquer outra.",
        en: "the first line of `choose`, with the chosen player. After it the play ends, as any \
             other does.",
    }
    when_doubles() {
        pt: "no fim de uma jogada com dados iguais. A vez não passa, e não há `Vez de`.",
        en: "at the end of a play with doubles. The turn does not pass, and no `Vez de` follows.",
    }
    when_race_is_won() {
        pt: "a peça terminou a jogada na última casa.",
        en: "the piece ended its play on the last square.",
    }
    when_standing() {
        pt: "a classificação, logo depois de `ganhou`. É uma linha para cada jogador, da casa \
             mais alta à mais baixa; no empate, vale a ordem de `init`. Escreva `1 jogada`, mas \
             `0 jogadas` e `2 jogadas`.",
        en: "the ranking, right after `ganhou`. It has a line for each player, from the highest \
             square to the lowest, and ties in the order of `init`. Write `1 jogada`, but `0 \
             jogadas` and `2 jogadas`.",
    }
    when_race_is_over() {
        pt: "a única resposta, depois da vitória, a todo comando que não seja `init`, `show` ou \
             `end`.",
        en: "the only answer, after the win, to every command but `init`, `show` and `end`.",
    }
}
