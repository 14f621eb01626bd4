//! The plain prompt: its keys, its languages, and the games that it keeps.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::Signal;

use crate::pty::{Pty, program};
use crate::shell::{Shell, home};

#[test]
fn the_welcome_has_two_lines_and_ctrl_d_leaves() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    assert_eq!((shell.screen.trim().lines().count(), &*shell.prompt), (2, "$"));
    assert!(shell.shows("digite jogar").press("\x04").pty.wait_for_the_end().success());
}

#[test]
fn ctrl_c_clears_the_line_and_tab_completes() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.press("nonsense\x03").wait().enter("$inic\tazu\tso\tverde:az\t");
    shell.shows("Vez de azul (sortudo)").enter("goto 17\ncho\t\t").shows("verde voltou ao início");
}

#[test]
fn commands_that_are_silent_in_a_pipe_are_confirmed() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    fs::write(home.path().join("curta.toml"), "squares = 12").unwrap();
    shell.enter("trilha ~/curta.toml").shows("curta.toml, de 12");
    shell.enter("edição 2026").shows("seguem a edição 2026").enter("semente 4").shows("semente 4");
    shell.enter("init 2 9\nnome 1 Rosa").shows("player1 agora se chama Rosa");
    shell.enter("robô 2").shows("o computador joga por player2");
    shell.enter("board").shows("nenhuma armadilha ainda");
}

#[test]
fn leaving_says_that_an_unfinished_game_is_kept() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("init 2 9\nroll 1").press("\x04").read_until(&["volta a ele"]);
    shell.has_in_view("O jogo ficou guardado: `tabuleiro continuar`");
}

#[test]
fn leaving_says_so_if_the_latest_move_could_not_be_kept() {
    let home = home();
    let games = home.path().join("state/tabuleiro/games");
    let mut shell = Shell::start(&home, &[]);
    shell.enter("init 2 9\nroll 1");
    fs::rename(&games, home.path().join("moved")).unwrap();
    let last_words = shell.enter("roll 2").press("\x04").read_until(&["como está agora"]);
    assert!(!last_words.contains("O jogo ficou guardado"));
}

#[test]
fn on_a_narrow_screen_only_the_titles_of_help_stand_at_the_margin() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.resize(24, 40).enter("").enter("ajuda");
    let at_the_margin = shell.screen.lines().skip(1).filter(|line| !line.starts_with(' '));
    let titles = ["Começar", "Jogar", "Ver", "Prever", "Guardar", "Outros"];
    assert_eq!(Vec::from_iter(at_the_margin), titles);
}

#[test]
fn a_terminal_that_was_left_non_blocking_waits_for_a_key() {
    let home = home();
    let command = program().env("TERM", "xterm").env("HOME", home.path());
    let mut pty = Pty::start_on(command, |pts| rustix::io::ioctl_fionbio(pts, true).unwrap());
    pty.read_until(&["$ "]);
    std::thread::sleep(std::time::Duration::from_millis(100));
    pty.press("init 2 3\rroll 1\r").read_until(&["andou para 1"]);
}

#[test]
fn a_paste_and_keys_typed_ahead_run_line_by_line() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("\x1b[200~init 2 10\n\nroll 1\nroll 2\n\x1b[201~".replace('\n', "\r").as_str());
    shell.shows("$ roll 1\nplayer1 andou para 1\nplayer2 $ roll 2\nplayer2 andou para 2\n");
    shell.press("roll 3\rroll 4\r").wait().shows("andou para 4").wait().shows("andou para 6");
}

#[test]
fn sigterm_leaves_the_terminal_as_it_was() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    assert!(shell.pty.is_raw());
    shell.pty.signal(Signal::SIGTERM);
    shell.read_until(&["\x1b[?2004l"]);
    assert_eq!(shell.pty.wait_for_the_end().signal(), Some(Signal::SIGTERM as i32));
    assert!(!shell.pty.is_raw());
}

#[test]
fn a_resize_after_ctrl_v_does_not_end_the_game() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("init 2 9").press("roll\x16").read_until(&["roll"]);
    std::thread::sleep(std::time::Duration::from_millis(500));
    shell.resize(30, 90).wait().enter(" 3").shows("player1 andou para 3");
}

#[test]
fn a_player_has_one_name_on_a_screen() {
    let home = home();
    let mut shell = Shell::with_env(home.path(), &[], &[("LANG", "en_US.UTF-8")]);
    shell.enter("init blue:lucky green:normal\ngoto 39\ngoto 17");
    for command in ["hint", "odds", "odds story", "board", "log", "choose blue\nundo"] {
        let answer = shell.enter(command).screen.clone();
        assert!(answer.contains("azul") && !answer.contains("blue"), "{answer}");
    }
}

#[test]
fn the_history_outlives_the_shell() {
    let home = home();
    Shell::start(&home, &[]).enter("help goto").kill(Signal::SIGKILL);
    Shell::start(&home, &[]).enter("\x1b[A").shows("testa uma casa");
}

#[test]
fn a_home_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let home = home();
    fs::write(home.path().join("state"), "a file in the way").unwrap();
    let mut shell = Shell::start(&home, &[]);
    let screens = ["init 2 9", "roll 1", "roll 2"].map(|line| shell.enter(line).screen.clone());
    assert_eq!(screens.concat().matches("aviso").count(), 1);
    shell.shows("player2 andou para 2");
}

#[test]
fn a_terminal_gets_portuguese_numbers_and_commands() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("iniciar verde:sortudo rosa azul:normal\nir 39\nir 39\nir 17\ndica");
    shell.shows("Chance de azul ganhar (estimada, com 95% de confiança), conforme quem mandar");
    shell
        .enter("histórico")
        .shows("  azul foi sem dados: casa 17")
        .enter("desfazer")
        .shows("desfeito: ir 17");
    shell.enter("escolher verde").shows("digite `rolar`");

    let script = home.path().join("script.txt");
    fs::write(&script, "init 2 3\nroll 9\n").unwrap();
    let command = program().args(["simulate", "--lang", "pt", "--games", "10"]).arg(script);
    Pty::start(command).read_until(&["100,00%"]);
}

#[test]
fn resume_brings_back_every_move_after_a_kill_or_a_closed_window() {
    for signal in [Signal::SIGKILL, Signal::SIGHUP] {
        let home = home();
        let mut shell = Shell::start(&home, &["play", "--seed", "42"]);
        let log = shell
            .enter("2\n\n\n\npessoa\n\n500\n\n\n\nlog")
            .shows("Rodada 2\n  player1")
            .screen
            .clone();
        shell.kill(signal);
        Shell::start(&home, &[]).shows("digite continuar").kill(signal);
        let mut shell = Shell::start(&home, &["resume"]);
        assert_eq!(shell.prompt, "Rodada 2, vez de player2: aperte Enter para jogar $");
        assert_eq!(shell.enter("log").screen, log);
    }
}

#[test]
fn resume_undoes_a_mistaken_init_but_skips_games_without_a_move_or_with_a_winner() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("init 2 9\nroll 7\ninit 2 5\nroll 1\nroll 9\ninit 3 3\ninit 4 4\nresume\nshow");
    shell.shows("player1: .......1..\n").enter("resume").shows("não há outro jogo");
}

#[test]
fn two_shells_keep_their_own_games() {
    let home = home();
    let [mut first, mut second] = [(); 2].map(|()| Shell::start(&home, &[]));
    first.enter("init 2 3\nroll 1");
    second.enter("resume").shows("não há outro jogo").enter("init 2 3\nroll 2");
    first.enter("roll 3").kill(Signal::SIGKILL);
    second.enter("resume\nshow").shows(".1..\nplayer2: ...2");
    second.enter("resume\nshow").shows("..1.\nplayer2: 2...");
}

#[test]
fn ctrl_c_stops_a_simulation_and_leaves_the_shell_alive_every_time() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("init azul verde");
    for _ in 0..3 {
        shell.press("simulate 1000000000000\r").pty.read_until(&["(Ctrl-C)"]);
        shell.press("\x03").wait().shows("Interrompido após").shows("Vitórias em");
    }
    shell.enter("simulate 100000").shows("Vitórias em 100000 jogos");
}

#[test]
fn all_follows_the_locale_but_the_lines_that_a_transcript_holds() {
    let home = home();
    let mut shell = Shell::with_env(home.path(), &[], &[("LANG", "en_US.UTF-8")]);
    shell
        .shows("type play")
        .enter("init 2 9\nundo")
        .shows("nothing to undo")
        .enter("roll 1")
        .shows("andou");
    assert_eq!(shell.prompt, "player2 $");
    shell.enter("addTrap 4\nboard").shows("x traps:  4").shows("player1: square 1");
    shell.enter("rules").shows("The trap game").enter("odds").shows("(exact)");
    shell.enter("lang pt\nroll 99").shows("o D20 vai de 1 a 20");
    shell.press("desf").read_until(&["azer"]);
}

#[test]
fn resume_lists_every_game_and_reports_a_damaged_one() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    for size in [11, 12, 13] {
        shell.enter(&format!("init 2 {size}\nname 1 Bia\nroll 1"));
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    shell
        .enter("init 2 5\nresume list")
        .shows("  1) agora há pouco: ")
        .shows("Bia, player2 (11 casas, rodada 1)");
    shell.enter("resume 3").shows("Há mais 2 jogos").enter("show").shows("player1: .1..........\n");
    std::thread::sleep(std::time::Duration::from_millis(20));
    fs::write(home.path().join("state/tabuleiro/games/cut.save"), "tabuleiro save 1\n").unwrap();
    shell.enter("resume").shows("cut.save:1:").enter("resume 4").shows("só vai até 3");
    shell.enter("resume 2\nshow").shows("player1: .1............\n");
}

#[test]
fn ctrl_c_gives_up_the_questions_on_a_dumb_terminal() {
    let home = home();
    let command = program().args(["play", "--lang", "en"]).env("TERM", "dumb");
    let mut pty = Pty::start(command.env("HOME", home.path()));
    pty.read_until(&["Which game?"]);
    pty.press("\x03").read_until(&["$ "]);
    pty.press("init 2 3\nroll 1\n").read_until(&["moved to 1"]);
}
