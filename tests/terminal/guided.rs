//! What guided play puts on the screen.

use crate::pty::{Pty, program};
use crate::shell::{Shell, home};

const FAMILY: [&str; 6] = ["Mãe", "João", "Bia", "Rosa", "Vovô", "Maria Aparecida N. S"];

/// The rows that the board takes, which must start at the top of the screen.
#[track_caller]
fn board(shell: &Shell) -> Vec<String> {
    let rows = shell.rows();
    assert!(rows[0].starts_with('┌'), "{}", shell.grid());
    let height = rows.iter().rposition(|row| row.ends_with('┘')).unwrap() + 1;
    assert!(!rows[height..].concat().contains(['│', '┃', '─']), "{}", shell.grid());
    rows[..height].to_vec()
}

/// The label of each tile, and the numbers of the pieces under that label.
fn tiles(shell: &Shell) -> Vec<(String, String)> {
    let mut tiles = Vec::new();
    for row in board(shell)[1..].chunks(3) {
        let [labels, pieces] = [&row[0], &row[1]].map(|line| line.split(['│', '┃']).skip(1));
        for (label, pieces) in labels.zip(pieces).filter(|(label, _)| label.chars().count() == 6) {
            tiles.push((label.trim().into(), pieces.replace(|c: char| !c.is_ascii_digit(), "")));
        }
    }
    tiles
}

fn labels(shell: &Shell) -> Vec<String> {
    tiles(shell).into_iter().map(|(label, _)| label).collect()
}

/// Makes the first move on offer until the game ends, and lets `look` at the screen before each.
fn play_out(shell: &mut Shell, mut look: impl FnMut(&mut Shell)) {
    for _ in 0..1000 {
        look(shell);
        if shell.prompt.starts_with("Revanche?") || shell.prompt.starts_with("Rematch?") {
            return;
        }
        let numbers = shell.prompt.split_once('(').map(|(_, numbers)| numbers[..1].to_owned());
        shell.enter(&numbers.unwrap_or_default());
    }
    panic!("the game does not end:\n{}", shell.grid());
}

/// The screen as one line, in which no wrapped sentence is broken.
fn words(shell: &Shell) -> String {
    shell.grid().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn two_players_and_six_get_the_same_tiles_and_every_piece_is_on_one() {
    let home = home();
    let two = Shell::start(&home, &["play", "--quick", "--seed", "1"]);
    assert_eq!(labels(&two).len(), 41);
    for seed in ["1", "2", "3"] {
        let mut six = Shell::start(&home, &["play", "--quick", "6", "--seed", seed]);
        play_out(&mut six, |shell| {
            assert_eq!(labels(shell), labels(&two));
            let mut pieces: Vec<char> = tiles(shell).iter().flat_map(|it| it.1.chars()).collect();
            pieces.sort_unstable();
            assert_eq!(String::from_iter(pieces), "123456", "{}", shell.grid());
            let has_moved = !shell.grid().contains("Durante o jogo");
            assert_eq!(words(shell).contains("azul tirou "), has_moved, "{}", shell.grid());
        });
        six.has_in_view("Classificação: ").has_in_view("6. [").has_in_view(" jogadas");
    }
}

#[test]
fn the_trap_game_has_the_same_tiles_for_six() {
    let home = home();
    let mut six = Shell::start(&home, &["play", "--seed", "1", "--lang", "en"]);
    six.enter("traps\n6\n\n\n\n\n\n\n\n");
    let first = labels(&six);
    assert_eq!((first.len(), first.iter().filter(|label| label.ends_with('x')).count()), (50, 3));
    six.enter("undo").has_in_view("nothing to undo").enter("");
    play_out(&mut six, |shell| {
        assert_eq!(labels(shell), first);
        shell.has_in_view("player1 rolled ");
    });
    six.has_in_view("reaches the finish and wins").has_in_view("Standings");
}

#[test]
fn a_family_starts_in_one_line_and_sees_each_last_move() {
    let home = home();
    let mut shell = Shell::start(&home, &[&["play", "--seed", "5"], &FAMILY[..]].concat());
    assert_eq!(shell.prompt, "Rodada 1, vez de Mãe: aperte Enter para jogar $");
    play_out(&mut shell, |shell| {
        board(shell);
        if shell.prompt.starts_with("Rodada") && !shell.prompt.starts_with("Rodada 1,") {
            for name in FAMILY {
                assert!(words(shell).contains(&format!("{name} tirou ")), "{}", shell.grid());
            }
        }
    });
    shell.enter("jogar Ana Clara, Verde").has_in_view("Ana Clara: casa 0").has_in_view("Verde: ");
    shell.enter("jogar Bia").has_in_view("verde: casa 0").has_in_view("robô");
    shell.enter("jogar Bia bia").has_in_view("`bia` é um número ou já indica outro jogador");
}

#[test]
fn a_move_has_its_sum_and_what_its_square_did() {
    let home = home();
    let mut shell = Shell::start(&home, &["play"]);
    shell.enter("1\n3\n\nazarado\n\n\n\nnormal\npessoa\n\n\nsortudo\npessoa\n");
    for (line, told) in [
        ("roll 2 3", "azul tirou 2 e 3, soma 5: casa 5, da sorte, mas é azarado e não avança"),
        ("roll 1 4", "verde tirou 1 e 4, soma 5: casa 5, da sorte, avança para 8"),
        ("roll 5 5", "soma 10: casa 10, não joga a próxima rodada; dados iguais,\n  joga de novo"),
        ("roll 4 6", "amarelo tirou 4 e 6, soma 10: casa 20, mágica, troca com azul e vai para 5"),
        ("roll 1 2", "azul tirou 1 e 2, soma 3: casa 23, comum"),
        ("roll 2 3", "verde tirou 2 e 3, soma 5: casa 13, surpresa, tira uma carta"),
        ("draw sortudo", "tira uma carta e vira sortudo\namarelo não joga esta rodada"),
        ("roll 1 3", "azul tirou 1 e 3, soma 4: casa 27, escolhe quem volta ao início"),
        ("", "Digite o número de quem volta: 2 (verde) ou 3 (amarelo)."),
        ("2", "casa 27, escolhe quem volta ao início: verde"),
    ] {
        shell.enter(line).has_in_view(told);
    }
    assert_eq!(shell.prompt, "Rodada 3, vez de verde: aperte Enter para jogar $");
}

#[test]
fn each_move_of_the_computer_is_drawn_and_a_key_skips_the_pauses() {
    let home = home();
    let mut shell = Shell::start(&home, &["jogar", "--quick", "6", "--seed", "2"]);
    shell.press("\r").read_until(&["Rodada 1, vez de amarelo"]);
    shell.has_in_view("verde tirou ");
    let start = tiles(&shell).remove(0);
    assert_eq!((&*start.0, &*start.1), ("início", "3456"));
    std::thread::sleep(std::time::Duration::from_millis(200));
    shell.press("\r").wait().has_in_view("preto tirou ");
    assert_eq!(shell.enter("log").screen.matches("azul: rolar").count(), 1, "{}", shell.screen);
}

#[test]
fn the_questions_take_a_wrong_answer_going_back_and_a_person_called_rosa() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--seed", "3"]);
    shell.enter("1\n7").shows("Opções: 2-6").enter("2\n\n\n\nRosa\nazul").shows("não serve");
    shell.enter("rosa").shows("não serve").enter("roxo\nvoltar\ncin\t\ncom sorte\ncomputador");
    shell.has_in_view("Rosa: casa 0").has_in_view("cinza: casa 0, sortudo, robô");
    let mut by_default = Shell::start(&home, &["play"]);
    by_default.enter("").has_in_view("verde: casa 0").enter("jogar rápido 7").shows("de 2 a 6");
}

#[test]
fn a_long_answer_takes_the_place_of_the_board_and_a_short_one_stands_under_it() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--quick", "--seed", "3"]);
    shell.enter("chances").has_in_view("Chances de vitória");
    board(&shell);
    shell.enter("ajuda").has_in_view("Começar").has_in_view("limpa a tela");
    assert!(!shell.grid().contains('│'));
    board(shell.enter(""));
    assert!(!shell.enter("init 2 9").grid().contains('│'));
}

#[test]
fn the_rematch_takes_commands_and_no_stray_enter_and_keeps_a_score() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--quick", "--seed", "3"]);
    shell.enter("goto 40\n\n").has_in_view("azul: casa 40, 1 jogada");
    assert_eq!(shell.prompt, "Revanche? (s/n) $");
    shell.enter("s\nrobô verde off\ngoto 1\ngoto 40").has_in_view("Placar: azul 1, verde 1");
    // A win that is taken back does not count.
    shell.enter("desfazer\ngoto 2\ngoto 40").has_in_view("Placar: azul 2, verde 0");
    assert_eq!(shell.enter("n").prompt, "$");
    assert!(!shell.enter("play --quick\ngoto 40").grid().contains("Placar"));

    shell.press("sair\r").read_until(&["\n"]);
    assert!(shell.pty.wait_for_the_end().success());
    shell.has_in_view("Classificação: azul ganhou");
}

#[test]
fn a_screen_has_the_language_of_the_locale() {
    let home = home();
    let args = ["play", "--quick", "--seed", "3"];
    let mut shell = Shell::with_env(home.path(), &args, &[("LANG", "en_US.UTF-8")]);
    shell.enter("").has_in_view("+ advance 3").has_in_view("blue rolled ");
    assert!(shell.prompt.ends_with(", blue: press Enter to roll $"));
    shell.enter("show").has_in_view("Blue on square ");
}

#[test]
fn the_board_stays_in_place_without_colour_too() {
    let home = home();
    for (env, is_coloured) in [(&[][..], true), (&[("NO_COLOR", "1")], false)] {
        let mut shell = Shell::with_env(home.path(), &["play", "--quick"], env);
        board(shell.enter("goto 1"));
        let ground = shell.terminal.screen().cell(1, 1).unwrap().bgcolor();
        assert_eq!(ground != vt100::Color::Default, is_coloured);
    }
}

#[test]
fn a_board_that_is_too_long_follows_the_player() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--quick", "--track", "snakes", "--seed", "1"]);
    assert_eq!(labels(&shell)[30..33], ["1↑38", "2", "3"]);
    shell.enter("goto 99");
    assert_eq!(tiles(&shell)[1], ("99".into(), "1".into()));
}

#[test]
fn a_small_screen_gets_scrolling_lines_and_a_larger_one_its_board_again() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--quick", "--seed", "3"]);
    shell.resize(10, 80).enter("").has_in_view("azul tirou ").has_in_view("verde tirou ");
    assert!(!shell.has_in_view("[2] verde: casa ").grid().contains('│'), "{}", shell.grid());
    assert_eq!(labels(shell.resize(40, 60).enter("")).len(), 41);
}

#[test]
fn a_dumb_terminal_gets_plain_lines() {
    let home = home();
    let command = program().args(["play", "--quick", "--seed", "3", "--no-pause"]);
    let mut pty = Pty::start(command.env("TERM", "dumb").env("HOME", home.path()));
    let mut text = pty.read_until(&["$ "]);
    text += &pty.press("\n").read_until(&["$ "]);
    assert!(text.contains("green rolled ") && text.contains("[1] blue: square "), "{text}");
    assert!(!text.contains('\x1b'), "{text:?}");
}
