//! What is wrong with a command line.

messages! {
    seed_in_replay() {
        pt: "uma transcrição sempre começa da semente 0; ponha `$seed N` nela",
        en: "a replay always starts from seed 0; put `$seed N` in the transcript",
    }
    needs_terminal() {
        pt: "`jogar` e `continuar` só funcionam em um terminal",
        en: "`play` and `resume` work only at a terminal",
    }
    strict_without_script() {
        pt: "--strict só vale para um roteiro",
        en: "--strict applies only to a script",
    }
    no_game_in_script() {
        pt: "o roteiro não começa nenhum jogo; falta um `iniciar`",
        en: "the script starts no game; it needs an `init`",
    }
    nothing_compared() {
        pt: "nenhum caso tinha saída para comparar",
        en: "no case had an output to compare with",
    }

    // The value of a flag.

    use_one_of(options) {
        pt: "use {options}",
        en: "use {options}",
    }
    use_a_count(most) {
        pt: "use um número de 1 a {most}",
        en: "use a number from 1 to {most}",
    }
    use_seconds() {
        pt: "use um número de segundos acima de 0, como 2.5",
        en: "use a number of seconds above 0, such as 2.5",
    }

    // What the argument parser finds. In English, the parser's own words are printed in their
    // place.

    usage_error(cause) {
        pt: "erro: {cause}\n\n\
             Para ver as opções, use --help.",
        en: "error: {cause}\n\n\
             To see the options, use --help.",
    }
    unknown_argument(argument, suggestion) {
        pt: "argumento desconhecido: `{argument}`{suggestion}",
        en: "unknown argument `{argument}`{suggestion}",
    }
    unknown_command(command, suggestion) {
        pt: "comando desconhecido: `{command}`{suggestion}",
        en: "unknown command `{command}`{suggestion}",
    }
    suggestion(near) {
        pt: "; você quis dizer `{near}`?",
        en: "; did you mean `{near}`?",
    }
    missing_argument(argument) {
        pt: "falta {argument}",
        en: "{argument} is missing",
    }
    repeated_argument(argument) {
        pt: "{argument} só pode aparecer uma vez",
        en: "{argument} may come only once",
    }
    conflict(argument, other) {
        pt: "{argument} não combina com {other}",
        en: "{argument} does not go with {other}",
    }
    missing_value(argument) {
        pt: "falta o valor de {argument}",
        en: "the value of {argument} is missing",
    }
    bad_value(value, argument) {
        pt: "`{value}` não serve para {argument}",
        en: "`{value}` does not fit {argument}",
    }
    bad_arguments() {
        pt: "os argumentos não são válidos",
        en: "the arguments are not valid",
    }
}
