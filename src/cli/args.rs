//! The command line, with its help in both languages.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, Parser, Subcommand};

use super::usage::{count, edition, lang, say, seconds};
use crate::analysis::MAX_GAMES;
use crate::check::Format;
use crate::game::trap::Edition;
use crate::text::Lang;

#[derive(Parser)]
#[command(version, disable_help_flag = true, disable_version_flag = true, about = say(
    "Dois jogos de tabuleiro com dados: jogue, corrija os programas de uma turma e veja quem ganha.\n\nSem um comando, abre o prompt ou executa as linhas que chegam por um pipe.",
    "Two dice board games: play them, mark a class's programs, and ask who wins from here.\n\nWithout a command, it opens the prompt, or runs the commands that come on a pipe.",
))]
pub struct Args {
    #[command(subcommand)]
    pub job: Option<Job>,
    #[arg(long, help = say("Para o roteiro no primeiro comando recusado, com código 1", "Stop a script at its first refused command, and exit with 1"))]
    pub strict: bool,
    #[arg(long, global = true, display_order = 100, value_name = "original|2026", value_parser = edition, help = say("A edição do jogo das armadilhas", "The edition of the trap game"))]
    pub edition: Option<Edition>,
    #[arg(long, global = true, display_order = 101, value_name = say("TRILHA", "TRACK"), help = say("A trilha das corridas: classic, snakes ou um arquivo", "The track of races: classic, snakes or a file"))]
    pub track: Option<PathBuf>,
    #[arg(long, global = true, display_order = 102, value_name = "N", help = say("Fixa a sorte: a mesma semente dá sempre o mesmo resultado", "Fix chance: one seed always gives one result"))]
    pub seed: Option<u64>,
    #[arg(long, global = true, display_order = 103, value_name = "pt|en", value_parser = lang, help = say("O idioma da narração e das mensagens", "The language of narration and messages"))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, display_order = 104, help = say("No jogo guiado, não pausa antes das jogadas do computador", "In guided play, do not pause before the computer's moves"))]
    pub no_pause: bool,
    #[arg(short, long, global = true, display_order = 105, action = ArgAction::Help, help = say("Mostra esta ajuda", "Print help"))]
    help: (),
    #[arg(short = 'V', long, display_order = 106, action = ArgAction::Version, help = say("Mostra a versão", "Print the version"))]
    version: (),
}

#[derive(Subcommand)]
pub enum Job {
    #[command(alias = "jogar", about = say("Começa um jogo guiado", "Start a guided game"))]
    Play,
    #[command(alias = "continuar", about = say("Volta a um jogo por terminar", "Go on with an unfinished game"))]
    Resume {
        #[arg(value_name = "list|N", help = say("Lista os jogos, ou escolhe um da lista", "List the games, or take one from the list"))]
        which: Option<String>,
    },
    #[command(about = say("Executa um roteiro de comandos", "Run a script of commands"))]
    Run {
        #[arg(value_name = say("ARQUIVO", "FILE"), help = say("O roteiro, ou - para a entrada padrão", "The script, or - for the standard input"))]
        file: PathBuf,
        #[arg(long, help = say("Para no primeiro comando recusado, com código 1", "Stop at the first refused command, and exit with 1"))]
        strict: bool,
    },
    #[command(about = say("Executa transcrições como testes, contra as regras ou contra um programa", "Replay transcripts as tests, against the rules or against a program"))]
    Replay(Replay),
    #[command(about = say("Avalia um programa regra por regra e mostra cada erro em poucas linhas", "Try a program on each rule, and show each mistake in a few lines"))]
    Check(Check),
    #[command(alias = "corrigir", about = say("Corrige os programas de uma turma", "Mark the programs of a whole class"))]
    Grade(Grade),
    #[command(about = say("Escreve casos de teste para todas as regras", "Write a suite of cases that covers every rule"))]
    Generate(Generate),
    #[command(alias = "regras", about = say("Mostra as regras; com --track, um enunciado para a turma", "Print the rules; with --track, a statement to hand out"))]
    Rules {
        #[command(flatten)]
        output: Output,
    },
    #[command(alias = "simular", about = say("Joga muitos jogos a partir do fim de um roteiro ou de um jogo salvo", "Play many games from where a script or a save ends"))]
    Simulate(Simulate),
}

#[derive(clap::Args)]
pub struct Replay {
    #[arg(required = true, value_name = say("ARQUIVO", "FILE"), help = say("Transcrições (simples, Markdown, .toml, .tio, .vpl, .in com .sol) ou pastas", "Transcripts (plain, Markdown, .toml, .tio, .vpl, .in with .sol), or folders"))]
    pub files: Vec<PathBuf>,
    #[arg(long, conflicts_with_all = ["command", "solver", "build", "exact"], help = say("Escreve as respostas das regras nas transcrições simples e em Markdown", "Write the answers of the rules into plain and Markdown transcripts"))]
    pub update: bool,
    #[arg(long, value_name = say("CAMINHO", "PATH"), help = say("O código-fonte, ou a pasta, do programa a testar", "The source file, or the folder, of the program to test"))]
    pub solver: Option<PathBuf>,
    #[command(flatten)]
    pub program: Program,
}

#[derive(clap::Args)]
pub struct Check {
    #[arg(value_name = say("CAMINHO", "PATH"), help = say("O código-fonte, ou a pasta, do programa", "The source file, or the folder, of the program"))]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub game: Game,
    #[arg(long, help = say("Imprime uma linha de JSON", "Print one line of JSON"))]
    pub json: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub program: Program,
}

#[derive(clap::Args)]
pub struct Grade {
    #[arg(value_name = say("PASTA_OU_ZIP", "FOLDER_OR_ZIP"), help = say("As entregas, como vêm do Moodle, do VPL ou do GitHub Classroom", "The submissions, as they come from Moodle, VPL or GitHub Classroom"))]
    pub class: PathBuf,
    #[command(flatten)]
    pub game: Game,
    #[arg(long, value_name = say("ARQUIVO", "FILE"), help = say("Acrescenta a nota nestes casos", "Add the score on these cases"))]
    pub cases: Option<PathBuf>,
    #[arg(long, value_name = say("PASTA", "FOLDER"), help = say("Grava aqui o retorno de cada aluno", "Write each student's feedback here"))]
    pub out: Option<PathBuf>,
    #[arg(long, conflicts_with = "csv", help = say("Imprime uma linha de JSON por aluno", "Print a line of JSON for each student"))]
    pub json: bool,
    #[arg(long, help = say("Imprime a planilha em CSV", "Print the sheet as CSV"))]
    pub csv: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub program: Program,
}

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    pub game: Game,
    #[arg(long, default_value = "shell", ignore_case = true, value_name = "shell|toml|vpl", help = say("O formato dos casos; o padrão é shell", "How to write the cases; the default is shell"))]
    pub format: Format,
    #[command(flatten)]
    pub output: Output,
}

#[derive(clap::Args)]
pub struct Game {
    #[arg(long = "game", ignore_case = true, value_name = "trap|race", help = say("O jogo: armadilhas ou corrida. O padrão é trap; com --track, race", "The game. The default is trap, or race with --track"))]
    pub which: Option<Which>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Which {
    #[value(alias = "armadilhas")]
    Trap,
    #[value(alias = "corrida")]
    Race,
}

#[derive(clap::Args)]
pub struct Output {
    #[arg(long = "output", short = 'o', value_name = say("ARQUIVO", "FILE"), help = say("Grava em um arquivo, em UTF-8, em vez de imprimir", "Write to a file, in UTF-8, instead of printing"))]
    pub path: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Program {
    #[arg(long, help = say("Compara como o tko: espaços e linhas em branco contam", "Compare as tko does: spaces and blank lines count"))]
    pub exact: bool,
    #[arg(long, value_name = say("SEGUNDOS", "SECONDS"), default_value = "10", value_parser = seconds, help = say("Quanto o programa pode ficar sem responder; o padrão é 10", "How long the program may go without answering; the default is 10"))]
    pub timeout: Duration,
    #[arg(long, value_name = say("TEXTO", "TEXT"), help = say("Entre vários programas, escolhe o que tem isto no caminho", "Among several programs, take the one with this in its path"))]
    pub pick: Vec<String>,
    #[arg(long, value_name = say("COMANDO", "COMMAND"), requires = "command", help = say("Compila uma cópia da pasta com este comando", "Build a copy of the folder with this command"))]
    pub build: Option<String>,
    #[arg(last = true, value_name = say("PROGRAMA", "PROGRAM"), help = say("O programa a testar e seus argumentos, como em `-- java Solver`", "The program to test and its arguments, as in `-- java Solver`"))]
    pub command: Vec<OsString>,
}

#[derive(clap::Args)]
pub struct Simulate {
    #[arg(value_name = say("ROTEIRO", "SCRIPT"), help = say("Um roteiro ou um jogo salvo, ou - para a entrada padrão", "A script or a save, or - for the standard input"))]
    pub script: PathBuf,
    #[arg(long, value_name = "N", default_value = "1e6", value_parser = count::<MAX_GAMES>, help = say("Quantos jogos; o padrão é um milhão", "How many games to play; the default is a million"))]
    pub games: u64,
    #[arg(long, value_name = "T", value_parser = count::<1024>, help = say("Quantas threads; o padrão é uma por núcleo", "How many threads to use; the default is one for each core"))]
    pub threads: Option<u64>,
    #[arg(long, conflicts_with = "csv", help = say("Imprime uma linha de JSON", "Print one line of JSON"))]
    pub json: bool,
    #[arg(long, help = say("Imprime uma linha de CSV por jogador", "Print a CSV row for each player"))]
    pub csv: bool,
}
