//! What can go wrong when another program is run.

messages! {
    // What counts against the program.

    hangs(wait) {
        pt: "o programa travou: ficou {wait} sem responder e foi interrompido (--timeout muda \
             esse limite)",
        en: "the program hangs: it was still running after {wait} without an answer, and was \
             stopped (--timeout sets that limit)",
    }
    hangs_unread(wait) {
        pt: "o programa travou antes de ler a entrada e foi interrompido depois de {wait} \
             (--timeout muda esse limite)",
        en: "the program hangs, and never read its input: it was stopped after {wait} (--timeout \
             sets that limit)",
    }
    too_slow() {
        pt: "o programa é lento, mas não travou: ainda respondia quando o tempo acabou; aumente \
             --timeout",
        en: "the program is slow, not stuck: it was still answering when time ran out; raise \
             --timeout",
    }
    crashed(status) {
        pt: "o programa terminou com erro ({status})",
        en: "the program crashed ({status})",
    }
    floods(mib) {
        pt: "o programa imprime sem parar, e foi interrompido depois de {mib} MiB de saída",
        en: "the program floods its output: it was stopped {mib} MiB past what was expected",
    }
    out_of_memory(mib) {
        pt: "o programa usou mais de {mib} MiB de memória e foi interrompido",
        en: "the program took more than {mib} MiB of memory, and was stopped",
    }
    never_reads() {
        pt: "o programa não leu a entrada; os comandos chegam pela entrada padrão",
        en: "the program never read its input; the commands come on its standard input",
    }
    no_echo(echo, first_line) {
        pt: "o programa não repete o comando: antes de cada resposta, ele deve imprimir `$` e o \
             comando, como em {echo}{first_line}",
        en: "the program does not echo: before each answer it must print `$` and the command, as \
             in {echo}{first_line}",
    }
    first_line(line) {
        pt: "; a primeira linha foi `{line}`",
        en: "; its first line was `{line}`",
    }
    out_of_bounds(flags) {
        pt: "A causa mais provável é um acesso fora dos limites de um vetor, ou uma variável sem valor \
             inicial. Para achá-la, compile com `{flags}`.",
        en: "The likely cause is a read or write out of bounds, or a variable that was never set. \
             To find it, compile with `{flags}`.",
    }

    // How it ended.

    exit_code(code) {
        pt: "código: {code}",
        en: "exit status: {code}",
    }
    signal(signal) {
        pt: "sinal: {signal}",
        en: "signal: {signal}",
    }

    // What keeps it from being judged.

    cannot_start(name, cause) {
        pt: "não foi possível iniciar o programa {name}: {cause}",
        en: "the program {name} cannot be started: {cause}",
    }
    never_started(status) {
        pt: "o programa nem chegou a começar: terminou ({status}) sem ler nenhum comando, e por \
             isso nenhuma regra foi testada",
        en: "the program never got going: it ended ({status}) before it read a command, so no \
             rule was tested",
    }
    interrupted() {
        pt: "interrompido",
        en: "interrupted",
    }
}
