//! Reads the arguments, with help and complaints in the user's language.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory, FromArgMatches};

use super::args::Args;
use crate::game::trap::Edition;
use crate::narration::Named;
use crate::shell::scientific;
use crate::text::{Lang, printable, tr};

/// The language of this run's messages: that of `--lang`, or of the locale at a terminal, or English.
///
/// It is needed before the arguments can be parsed, since their help is part of the parser.
pub static LANG: LazyLock<Lang> = LazyLock::new(|| {
    let words: Vec<String> =
        arguments().map(|it| it.to_string_lossy().into()).take_while(|it| it != "--").collect();
    let after = words.iter().skip_while(|word| *word != "--lang").nth(1).map(String::as_str);
    let chosen = after.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")));
    chosen
        .and_then(Lang::from_name)
        .unwrap_or_else(|| if io::stdout().is_terminal() { Lang::of_locale() } else { Lang::En })
});

/// The shells of Windows leave `*.md` to the program.
fn arguments() -> impl Iterator<Item = OsString> {
    #[cfg(windows)]
    return wild::args_os();
    #[cfg(not(windows))]
    std::env::args_os()
}

pub fn say(pt: &'static str, en: &'static str) -> &'static str {
    LANG.pick(pt, en)
}

/// The arguments of this process. It ends here after `--help`, or with code 2 if they are wrong.
pub fn parse() -> Args {
    let mut command = titled(Args::command().bin_name("tabuleiro"));
    command.build();
    let about =
        say("Mostra esta ajuda, ou a de um comando", "Print this help, or that of a command");
    let matches =
        command.mut_subcommand("help", |help| help.about(about)).try_get_matches_from(arguments());
    matches.and_then(|matches| Args::from_arg_matches(&matches)).unwrap_or_else(|error| {
        if *LANG == Lang::En || !error.use_stderr() {
            error.exit();
        }
        eprintln!("erro: {}\n\nPara ver as opções, use --help.", printable(&in_portuguese(&error)));
        std::process::exit(2)
    })
}

/// Replaces the words that clap would add to the help in English.
fn titled(command: Command) -> Command {
    let template = say(
        "{about-with-newline}\nUso: {usage}\n\n{all-args}",
        "{about-with-newline}\nUsage: {usage}\n\n{all-args}",
    );
    let command = command
        .help_template(template)
        .subcommand_help_heading(say("Comandos", "Commands"))
        .subcommand_value_name(say("COMANDO", "COMMAND"));
    let mut command = command.mut_subcommands(titled).mut_args(|arg| {
        let heading = if arg.is_positional() {
            say("Argumentos", "Arguments")
        } else {
            say("Opções", "Options")
        };
        let takes_values = arg.get_action().takes_values();
        arg.help_heading(heading)
            .hide_possible_values(takes_values)
            .hide_default_value(takes_values)
    });
    if *LANG == Lang::Pt {
        let (is_main, name) = (command.has_subcommands(), command.get_name().to_owned());
        let usage = command
            .clone()
            .render_usage()
            .to_string()
            .replace("Usage: ", "")
            .replace("OPTIONS", "OPÇÕES");
        let usage =
            if is_main { usage } else { format!("tabuleiro {name}{}", &usage[name.len()..]) };
        command = command.override_usage(usage);
    }
    command
}

fn in_portuguese(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let near = part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand);
    let near = if near.is_empty() { near } else { format!("; você quis dizer `{near}`?") };
    match error.kind() {
        ErrorKind::UnknownArgument => format!("argumento desconhecido: `{argument}`{near}"),
        ErrorKind::InvalidSubcommand => {
            format!("comando desconhecido: `{}`{near}", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => format!("falta {argument}"),
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) == argument => {
            format!("{argument} só pode aparecer uma vez")
        }
        ErrorKind::ArgumentConflict => {
            format!("{argument} não combina com {}", part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("falta o valor de {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let cause = std::error::Error::source(error)
                .map(ToString::to_string)
                .filter(|cause| cause.starts_with("use "));
            format!(
                "`{value}` não serve para {argument}{}",
                cause.map_or(String::new(), |cause| format!(": {cause}"))
            )
        }
        _ => "os argumentos não são válidos".into(),
    }
}

pub fn lang(text: &str) -> Result<Lang, String> {
    named(text)
}

pub fn edition(text: &str) -> Result<Edition, String> {
    named(text)
}

fn named<T: Named>(text: &str) -> Result<T, String> {
    T::from_name(text).ok_or_else(|| format!("use {}", LANG.one_of(&T::names(*LANG))))
}

pub fn count<const MOST: u64>(text: &str) -> Result<u64, String> {
    let count =
        text.parse().ok().or_else(|| scientific(text)).filter(|count| (1..=MOST).contains(count));
    count.ok_or_else(|| tr!(*LANG, "use um número de 1 a {MOST}", "use a number from 1 to {MOST}"))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    // A year is as good as for ever, and leaves room to add and multiply.
    let duration =
        duration.filter(|it| !it.is_zero()).map(|it| it.min(Duration::from_secs(365 * 24 * 3600)));
    duration.ok_or(say(
        "use um número de segundos acima de 0, como 2.5",
        "use a number of seconds above 0, such as 2.5",
    ))
}
