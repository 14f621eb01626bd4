//! What guided play puts on the screen.

use nix::sys::signal::Signal;

use crate::pty::{Pty, program};
use crate::shell::{Shell, home};

const FAMILY: [&str; 6] = ["Mãe", "João", "Bia", "Rosa", "Vovô", "Maria Aparecida N. S"];

/// The rows that the board takes, which must start at the top of the screen.
#[track_caller]
pub fn board(shell: &Shell) -> Vec<String> {
    let rows = shell.rows();
    let is_of_the_board = |row: &String| row.contains(['│', '┃', '─']);
    let height = rows.iter().take_while(|row| is_of_the_board(row)).count();
    assert!(height > 0 && !rows[height..].iter().any(is_of_the_board), "{}", shell.grid());
    rows[..height].to_vec()
}

/// Makes the first move on offer until the game ends, and lets `look` at the screen before each.
pub fn play_out(shell: &mut Shell, mut look: impl FnMut(&mut Shell)) {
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
fn six_players_get_a_lower_picture_than_two_and_see_who_sent_them_back() {
    let home = home();
    assert_eq!(board(&Shell::start(&home, &["play", "--quick", "--seed", "1"])).len(), 13);
    let mut six = Shell::start(&home, &["play", "--quick", "6", "--seed", "2"]);
    six.enter("\n").has_in_view("azul: casa 0").has_in_view("escolhe quem volta ao início: azul");
    play_out(&mut six, |shell| assert_eq!(board(shell).len(), 8));
    six.has_in_view("Classificação:").has_in_view("6. [").has_in_view(" jogadas");
}

#[test]
fn the_winner_of_a_trap_game_has_a_line_a_turning_point_and_stands_at_the_end() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--seed", "1", "--lang", "en"]);
    shell.enter("traps\n2\nAna\nBia\n\nundo").has_in_view("nothing to undo");
    shell.enter("roll 1\nroll 20\nroll 1\nroll 20\nroll 20\nroll 1\nroll 20\nroll 1\nroll 20");
    shell.has_in_view("\n★ Ana won! ★\nThe turning point: Ana had ").has_in_view("% in round 2.");
    shell.has_in_view("1. [1] Ana: end, 5 plays");
    shell.enter("y").has_in_view("[1] Bia: square 0");
}

#[test]
fn the_log_has_the_sentences_of_the_screen_under_their_rounds() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "Ana", "Bia"]);
    shell.enter("goto 10\ngoto 35\ngoto 1\nlog").has_in_view(
        "Rodada 1\n  Ana foi sem dados: casa 10, não joga a próxima rodada\n  Bia foi sem dados: \
         casa 35, mágica, troca com Ana e vai para 10\nRodada 2\n  Ana não joga esta rodada\n",
    );
}

#[test]
fn a_name_is_taken_as_it_was_typed() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "Ana #1", "Silva, Ana", "Bia❤️,Ana👩‍🚀"]);
    shell.has_in_view("[1] Ana #1: ").has_in_view("[2] Silva, Ana: ").has_in_view("[4] Ana👩");
    shell.enter("goto 1\ngoto 17\nchoose Ana #1 # a note").has_in_view("início: Ana #1");
    shell.enter("jogar \"Silva, Ana\" Bia # a note").has_in_view("[1] Silva, Ana: ");
    assert!(!shell.has_in_view("[2] Bia: ").grid().contains("[3]"));
    shell.enter("jogar Ana #1").has_in_view("não começa com #");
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
    assert!(board(&shell)[1].starts_with("│[3456]│"), "{}", shell.grid());
    std::thread::sleep(std::time::Duration::from_millis(200));
    shell.press("\r").wait().has_in_view("preto tirou ");
    assert_eq!(shell.enter("log").screen.matches("azul tirou").count(), 1, "{}", shell.screen);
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
fn a_rematch_passes_the_seats_and_their_kinds_on_and_keeps_a_score() {
    let home = home();
    let mut shell = Shell::start(&home, &["play"]);
    shell.enter("1\n2\n\nsortudo\nAna\n\nazarado\nBia");
    shell.enter("goto 40\n\n").has_in_view("Ana: casa 40, 1 jogada");
    assert_eq!(shell.prompt, "Revanche? (s/n) $");
    shell
        .enter("s")
        .has_in_view("►[1] Bia: casa 0, sortudo")
        .has_in_view("[2] Ana: casa 0, azarado");
    shell.enter("goto 40").has_in_view("Placar: Bia 1, Ana 1");
    // A win that is taken back does not count.
    shell.enter("desfazer\ngoto 2\ngoto 40").has_in_view("Placar: Bia 0, Ana 2");
    assert_eq!(shell.enter("n").prompt, "$");
    assert!(!shell.enter("play --quick\ngoto 40").grid().contains("Placar"));

    shell.press("sair\r").read_until(&["\n"]);
    assert!(shell.pty.wait_for_the_end().success());
    shell.has_in_view("★ azul ganhou! ★");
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
        let ground = shell.terminal.screen().cell(1, 2).unwrap().bgcolor();
        assert_eq!(ground != vt100::Color::Default, is_coloured);
    }
}

#[test]
fn a_change_of_size_brings_the_screen_back_with_no_key_and_keeps_what_was_typed() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--quick", "--seed", "3"]);
    shell.press("rol").read_until(&["rol"]);
    shell.resize(6, 80).wait().has_in_view("O tabuleiro precisa de uma tela de 80×9.");
    shell.enter("ar").shows("azul tirou ").has_in_view("[2] verde: casa ");

    let beside = board(shell.resize(15, 120).wait());
    assert!(beside.iter().any(|row| row.contains("verde tirou ")), "{}", shell.grid());
    assert!(board(shell.resize(20, 80).wait()).concat().contains("40 fim"));
}

#[test]
fn ctrl_l_and_fg_bring_the_screen_back_and_what_came_between_scrolls_away() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--quick", "--seed", "3"]);
    let frame = shell.enter("").grid();
    shell.terminal.process(b"\x1b[2J");
    assert_eq!(shell.press("\x0c").wait().grid(), frame);

    shell.pty.signal(Signal::SIGSTOP);
    shell.terminal.process(b"\r\nwhat my own shell said\r\n");
    shell.pty.signal(Signal::SIGCONT);
    assert_eq!(shell.wait().grid(), frame);
    assert!(shell.scrollback().contains("what my own shell said"));
}

#[test]
fn no_answer_is_wiped_in_a_paste_or_by_keys_that_were_typed_ahead() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "Ana", "Bia", "--seed", "3"]);
    shell.paste("rol\nroll\nredo\n").has_in_view("`rol`").has_in_view("nada para refazer");
    shell.has_in_view("Ana tirou ").press("banana\rgoto 1\r").wait().wait();
    assert!(!shell.grid().contains("banana") && shell.scrollback().contains("`banana`"));
}

#[test]
fn a_dumb_terminal_gets_plain_lines() {
    let home = home();
    let command = program().args(["play", "--quick", "--seed", "3", "--no-pause"]);
    let mut pty = Pty::start(command.env("TERM", "dumb").env("HOME", home.path()));
    let mut text = pty.read_until(&["$ "]);
    text += &pty.press("\n").read_until(&["$ "]);
    text += &pty.press("clear\n").read_until(&["$ "]);
    assert!(text.contains("green rolled ") && text.contains("[1] blue: square "), "{text}");
    assert!(!text.contains('\x1b'), "{text:?}");
}
