//! The prompt, driven through a real pseudo-terminal.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod pty;

use std::fs;
use std::path::Path;

use nix::sys::signal::Signal;
use tempfile::TempDir;

use pty::{Pty, program};

/// The editor turns bracketed paste on whenever it starts to read a line.
const READING: &str = "\x1b[?2004h";

struct Shell {
    pty: Pty,
    /// All that came after the last keys, up to the next prompt.
    screen: String,
    /// The same, with its colours.
    raw: String,
    prompt: String,
}

impl Shell {
    fn start(home: impl AsRef<Path>, args: &[&str]) -> Self {
        Self::with_env(home.as_ref(), args, &[])
    }

    fn with_env(home: &Path, args: &[&str], env: &[(&str, &str)]) -> Self {
        let command = program()
            .args(args)
            .args((!args.contains(&"jogar")).then_some("--no-pause"))
            .env("TERM", "xterm")
            .env("LANG", "pt_BR.UTF-8")
            .env("HOME", home)
            .env("XDG_STATE_HOME", home.join("state"))
            .envs(env.to_vec());
        let pty = Pty::start(command);
        let mut shell =
            Self { pty, screen: String::new(), raw: String::new(), prompt: String::new() };
        shell.wait();
        shell
    }

    fn wait(&mut self) -> &mut Self {
        self.raw = self.pty.read_until(&[READING]).replace(READING, "").replace('\r', "");
        self.screen = anstream::adapter::strip_str(&self.raw).to_string();
        let prompt = self.pty.read_until(&["$ ", "] "]);
        self.prompt = anstream::adapter::strip_str(&prompt).to_string().trim().into();
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.press(keys);
        self
    }

    /// Enters each of `lines` at a prompt of its own.
    fn enter(&mut self, lines: &str) -> &mut Self {
        lines.split('\n').fold(self, |shell, line| shell.press(line).press("\r").wait())
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen.contains(text), "no {text:?} in:\n{}", self.screen);
        self
    }

    /// Makes the first move on offer until the game ends, and gives every prompt that came.
    fn play_out(&mut self) -> String {
        let mut prompts = String::new();
        while self.prompt.ends_with('$') {
            prompts += &self.prompt;
            assert!(prompts.len() < 10_000 && !self.screen.contains("fail:"), "{}", self.screen);
            let first = self
                .prompt
                .split_once('(')
                .map_or(String::new(), |(_, numbers)| numbers[..1].into());
            self.enter(&first);
        }
        prompts
    }

    fn kill(&mut self, signal: Signal) {
        self.pty.kill(signal);
    }
}

fn home() -> TempDir {
    TempDir::new().unwrap()
}

#[test]
fn the_welcome_has_two_lines_and_ctrl_d_leaves() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    assert_eq!((shell.screen.lines().count(), &*shell.prompt), (2, "$"));
    assert!(shell.shows("digite jogar").press("\x04").pty.wait_for_the_end().success());
}

#[test]
fn ctrl_c_clears_the_line_and_tab_completes() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.press("nonsense\x03").wait().enter("inic\t azu\t:so\t verd\t:az\t");
    shell.shows("Vez de azul (sortudo)").enter("goto 17\ncho\t \t").shows("verde voltou ao início");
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
fn a_whole_guided_race() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--seed", "3"]);
    shell.enter("1\n7").shows("Opções: 2-6").enter("3\n\n\n\n\nazul").shows("não serve");
    shell.enter("roxo\nvoltar\nros\t\ncom sorte\ncomputador\n\n\npessoa\n").shows("40 fim");
    assert_eq!(shell.prompt, "Rodada 1, vez de azul: aperte Enter para jogar $");
    shell.enter("goto 17").shows("2  rosa: casa 0").shows("3  verde: casa 0");
    assert_eq!(shell.prompt, "azul, quem volta ao início? (2 ou 3) $");
    shell.enter("3").shows("verde voltou ao início").shows("rosa tirou");
    shell.enter("goto 13");
    assert_eq!(shell.prompt, "Rodada 1, vez de verde: aperte Enter para tirar a carta $");
    assert!(!shell.play_out().contains("rosa"));
    shell.shows(" ganhou\n").shows("Classificação: ").shows("\n1. ").enter("s").shows("Rodada 1\n");
    assert_eq!(shell.prompt, "Rodada 1, vez de azul: aperte Enter para jogar $");
}

#[test]
fn a_quick_game_asks_nothing_and_shows_the_board_before_the_first_roll() {
    let home = home();
    let mut by_flag = Shell::start(&home, &["play", "--quick", "--seed", "3"]);
    let mut by_default = Shell::start(&home, &["play", "--seed", "3"]);
    let mut by_command = Shell::start(&home, &["--seed", "3"]);
    for shell in [&mut by_flag, by_default.enter(""), by_command.enter("jogar rápido")] {
        shell.shows("40 fim").shows("azul: casa 0").shows("verde: casa 0");
        assert_eq!(shell.screen.matches("robô").count(), 1);
        assert_eq!(shell.prompt, "Rodada 1, vez de azul: aperte Enter para jogar $");
    }
    by_command.enter("jogar rápido 7").shows("de 2 a 6");
    assert_eq!(by_command.enter("play --quick 6").screen.matches("robô").count(), 5);
}

#[test]
fn the_board_comes_before_the_roll_of_a_computer_in_the_first_seat() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--seed", "3"]);
    shell.enter("cobras\n\n\ncomputador\n\npessoa\n").shows("azul tirou");
    assert!(shell.screen.find("80↑100").unwrap() < shell.screen.find("azul tirou").unwrap());
}

#[test]
fn the_ranking_comes_once_and_rematches_keep_a_score() {
    let home = home();
    let mut shell = Shell::start(&home, &["play", "--quick", "--seed", "3"]);
    assert_eq!(shell.enter("goto 40").screen.matches("azul: casa 40, 1 jogada").count(), 1);
    shell.enter("s\nrobô verde off\ngoto 1\ngoto 40").shows("Placar: azul 1, verde 1");
    shell.enter("s\ngoto 40").shows("Placar: azul 2, verde 1");
    // A win that is taken back does not count twice.
    shell.enter("n\nundo\ngoto 40").shows("Placar: azul 2, verde 1");
    assert!(!shell.enter("n\nplay --quick\ngoto 40").screen.contains("Placar"));
}

#[test]
fn a_terminal_gets_portuguese_numbers_and_commands() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("iniciar verde:sortudo rosa azul:normal\nir 39\nir 39\nir 17\ndica");
    shell.shows("Chance de azul ganhar (estimada, com 95% de confiança), conforme quem mandar");
    shell.enter("histórico").shows("3. azul: ir 17").enter("desfazer").shows("desfeito: ir 17");
    shell.enter("escolher verde").shows("digite `rolar`");

    let script = home.path().join("script.txt");
    fs::write(&script, "init 2 3\nroll 9\n").unwrap();
    let command = program().args(["simulate", "--lang", "pt", "--games", "10"]).arg(script);
    Pty::start(command).read_until(&["100,00%"]);
}

#[test]
fn a_whole_guided_trap_game_in_english() {
    let home = home();
    let mut shell = Shell::start(&home, &["--seed", "1", "--lang", "en"]);
    shell.enter("play\ntraps\n\n\n\ncomputer\n");
    assert_eq!(shell.screen.matches("trap on square").count(), 3);
    shell.enter("undo").shows("nothing to undo").enter("rules").shows("The trap game");
    assert!(shell.play_out().starts_with("Round 1, player1: press Enter to roll $"));
    shell.shows(" won\n").shows("Standings").enter("");
    assert_eq!(shell.prompt, "$");
}

#[test]
fn the_board_has_colour_unless_no_color_is_set() {
    let home = home();
    for (env, coloured) in [(&[][..], true), (&[("NO_COLOR", "1")], false)] {
        let mut shell = Shell::with_env(home.path(), &[], env);
        assert_eq!(shell.enter("init azul verde\nboard").raw.contains("\x1b[48;5;"), coloured);
    }
}

#[test]
fn resume_brings_back_every_move_after_a_kill_or_a_closed_window() {
    for signal in [Signal::SIGKILL, Signal::SIGHUP] {
        let home = home();
        let mut shell = Shell::start(&home, &["play", "--seed", "42"]);
        let log =
            shell.enter("2\n\n\n\npessoa\n\n500\n\n\n\nlog").shows("6. player1").screen.clone();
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
fn messages_follow_the_locale_and_narration_does_not() {
    let home = home();
    let mut shell = Shell::with_env(home.path(), &[], &[("LANG", "en_US.UTF-8")]);
    shell
        .shows("type play")
        .enter("init 2 9\nundo")
        .shows("nothing to undo")
        .enter("roll 1")
        .shows("andou");
    assert_eq!(shell.prompt, "player2 $");
    shell.enter("lang pt\nroll 99").shows("o D20 vai de 1 a 20");
    shell.press("desf").pty.read_until(&["azer"]);
}

#[test]
fn a_key_skips_the_pauses_and_does_not_roll() {
    let home = home();
    let mut shell = Shell::start(&home, &["jogar", "--seed", "1"]);
    shell.enter(&format!("2\n99\n\nBia\n{}1000", "c\n".repeat(98)));
    assert_eq!(shell.prompt, "Rodada 1, vez de Bia: aperte Enter para jogar $");
    // Without the key, the other 96 moves would pause for 57 seconds.
    shell.press("\r").pty.read_until(&["player3"]);
    std::thread::sleep(std::time::Duration::from_millis(250));
    let start = std::time::Instant::now();
    shell.press("\r").wait().shows("player99 tirou");
    assert!(start.elapsed().as_secs() < 45);
    assert_eq!(shell.enter("log").screen.matches("Bia: rolar").count(), 1, "{}", shell.screen);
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
