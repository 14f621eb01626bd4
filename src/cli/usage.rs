//! Parses the arguments, with help and complaints in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser};

use super::language::{self, arguments, lang, say};
use super::values::ValueError;
use crate::messages::{Lang, Message, arguments as help, cli as words};
use crate::text::printable;

/// The arguments of this process. It ends here after `--help`, or with code 2 if they are wrong.
pub fn parse<T: Parser>() -> T {
    language::obey_the_flag();
    let mut command = translated(T::command().bin_name("tabuleiro"));
    // Building adds the `help` subcommand, whose description is then ours to replace.
    command.build();
    // It also hands the global flags to each subcommand, where we can hide them.
    let command = without_idle_flags(command)
        .mut_subcommands(without_idle_flags)
        .mut_subcommand("help", |command| command.about(say(help::help_command())));
    let matches = command.try_get_matches_from(arguments());
    match matches.and_then(|matches| T::from_arg_matches(&matches)) {
        Ok(args) => args,
        Err(error) if lang() == Lang::En || !error.use_stderr() => error.exit(),
        Err(error) => {
            eprintln!("{}", words::usage_error(printable(&cause(&error, lang()))).text(lang()));
            std::process::exit(2)
        }
    }
}

/// Leaves out of the help of `command` the global flags that do nothing for it.
fn without_idle_flags(command: Command) -> Command {
    let idle: &[&str] = match command.get_name() {
        "play" => &[],
        "completions" => &["no_pause", "seed", "edition", "track"],
        "replay" | "resume" => &["no_pause", "seed"],
        _ => &["no_pause"],
    };
    command.mut_args(|flag| {
        let is_idle = idle.contains(&flag.get_id().as_str());
        flag.hide(is_idle)
    })
}

/// Replaces the words that clap would add to the help in English.
fn translated(command: Command) -> Command {
    let usage = say(help::usage_heading());
    let command = command
        .help_template(format!("{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(say(help::commands_heading()))
        .subcommand_value_name(say(help::command_value()))
        .mut_subcommands(translated)
        .mut_args(translated_argument);
    if lang() == Lang::En {
        return command;
    }
    let usage = usage_line(command.clone());
    command.override_usage(usage)
}

/// clap would list the values and the default in English, so the help text itself has them.
fn translated_argument(argument: Arg) -> Arg {
    let heading =
        if argument.is_positional() { help::arguments_heading() } else { help::options_heading() };
    let takes_values = argument.get_action().takes_values();
    argument
        .help_heading(say(heading))
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values)
}

/// clap has no setting for the word `OPTIONS`, so its line is rendered and then changed.
fn usage_line(mut command: Command) -> String {
    let rendered = command.render_usage().to_string();
    let line = rendered.replace("Usage: ", "").replace("OPTIONS", say(help::options_value()));
    if command.has_subcommands() { line } else { format!("tabuleiro {line}") }
}

/// What `error` says, in `lang`.
fn cause(error: &clap::Error, lang: Lang) -> String {
    let argument = part(error, ContextKind::InvalidArg);
    let value = part(error, ContextKind::InvalidValue);
    let other = part(error, ContextKind::PriorArg);
    let near =
        part(error, ContextKind::SuggestedArg) + &part(error, ContextKind::SuggestedSubcommand);
    let suggestion = if near.is_empty() { None } else { Some(words::suggestion(near)) };
    match error.kind() {
        ErrorKind::UnknownArgument => words::unknown_argument(argument, suggestion).text(lang),
        ErrorKind::InvalidSubcommand => {
            words::unknown_command(part(error, ContextKind::InvalidSubcommand), suggestion)
                .text(lang)
        }
        ErrorKind::MissingRequiredArgument => words::missing_argument(argument).text(lang),
        ErrorKind::ArgumentConflict if other == argument => {
            words::repeated_argument(argument).text(lang)
        }
        ErrorKind::ArgumentConflict => words::conflict(argument, other).text(lang),
        ErrorKind::InvalidValue if value.is_empty() => words::missing_value(argument).text(lang),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let complaint = words::bad_value(value, argument).text(lang);
            // Only our own parsers give their advice in this language.
            match error.source().filter(|source| source.is::<ValueError>()) {
                Some(advice) => format!("{complaint}: {advice}"),
                None => complaint,
            }
        }
        _ => words::bad_arguments().text(lang),
    }
}

fn part(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}
