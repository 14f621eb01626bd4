//! What keeps a transcript from being replayed, updated or added to. Each follows the file's name.

use super::Quoted;

errors! {
    /// Each text follows the file's name.
    TranscriptError:

    NoCommand {
        pt: "o arquivo não tem nenhum comando; numa transcrição, cada um começa com `$`",
        en: "the file holds no command; in a transcript, each one starts with `$`",
    }
    NoneInFolder {
        pt: "a pasta não tem nenhuma transcrição",
        en: "the folder holds no transcript to work on",
    }
    NotATranscript {
        pt: "o arquivo não começa nenhum jogo nem dá nome a um caso; não é uma transcrição",
        en: "the file starts no game and names no case, so it is not a transcript",
    }
    CaseWithoutCommand {
        pt: "este caso não tem nenhum comando; cada um começa com `$`",
        en: "this case has no command; each one starts with `$`",
    }
    AnswerWithoutCommand {
        pt: "esta resposta não está abaixo de um comando; cada um começa com `$`",
        en: "this answer stands under no command; each one starts with `$`",
    }
    BadDirective {
        pt: "depois de `#tabuleiro` vem `edition original`, `edition 2026`, `rows label`, `rows \
             turn` ou `track` e uma linha da trilha",
        en: "`#tabuleiro` takes `edition original`, `edition 2026`, `rows label`, `rows turn`, or \
             `track` and a line of the track",
    }
    EmptyInput {
        pt: "a entrada deste caso não tem nenhum comando",
        en: "this case's input has no command",
    }
    MissingMarker(marker: String) {
        pt: "falta uma linha `{marker}`; um caso tem `>>>>>>>>`, `========` e `<<<<<<<<`",
        en: "a `{marker}` line is missing; a case has `>>>>>>>>`, `========` and `<<<<<<<<`",
    }
    NotToml(cause: String) {
        pt: "não é um tests.toml válido: {cause}",
        en: "not a valid tests.toml: {cause}",
    }
    TestsIsNoList {
        pt: "`tests` tem de ser uma lista de casos, cada um sob `[[tests]]`",
        en: "`tests` must be a list of cases, each under `[[tests]]`",
    }
    LoadsTooDeep(most: usize) {
        pt: "mais de {most} arquivos carregam um ao outro em sequência",
        en: "more than {most} files load one another in a row",
    }
    StrayCase(key: Quoted) {
        pt: "o caso em {key} nunca seria executado; cada caso fica sob `[[tests]]`",
        en: "the case in {key} would never be run; each case goes under `[[tests]]`",
    }
    UnknownKey(key: Quoted) {
        pt: "chave desconhecida: {key}; as chaves são `load`, `label`, `input` e `output`",
        en: "unknown key {key}; the keys are `load`, `label`, `input` and `output`",
    }
    NotText(key: &'static str) {
        pt: "`{key}` tem de ser um texto entre aspas",
        en: "`{key}` must be text in quotes",
    }
    MissingField(key: &'static str) {
        pt: "falta `{key}` neste caso",
        en: "this case has no `{key}`",
    }
    RepeatedField(key: &'static str) {
        pt: "`{key}` aparece de novo; cada caso começa com `case=` e tem uma entrada e uma saída",
        en: "`{key}` comes again; each case starts with `case=` and has one input and one output",
    }
    HalfAPair {
        pt: "falta o arquivo .sol de mesmo nome",
        en: "the .sol file of the same name is missing",
    }
    NotRewritable {
        pt: "--update reescreve transcrições simples e em Markdown, não casos com entrada e saída \
             separadas",
        en: "--update rewrites plain and Markdown transcripts, not cases whose input and output \
             stand apart",
    }
    MayBeProse {
        pt: "esta linha não parece uma resposta antiga, e por isso o arquivo ficou como estava; \
             apague-a, ou comece-a com `#`",
        en: "this line does not look like an old answer, so the file was left alone; delete the \
             line, or start it with `#`",
    }
    UnknownCommand(command: Quoted) {
        pt: "{command} não é um comando, e por isso o arquivo ficou como estava; corrija-o, ou \
             escreva `fail:` abaixo dele",
        en: "{command} is no command, so the file was left alone; correct it, or write `fail:` \
             under it",
    }
    WouldNotReadBack {
        pt: "aqui a resposta nova não seria lida como resposta, e por isso o arquivo ficou como \
             estava",
        en: "the new answer would not be read as one here, so the file was left alone",
    }
    NoPlaceForAnExport {
        pt: "o arquivo já existe e não é uma transcrição simples; escolha outro nome",
        en: "the file exists and is not a plain transcript; pick another name",
    }
    CommandWithoutDollar(line: Quoted) {
        pt: "{line} foi tratado como comando, mas numa transcrição cada comando começa com `$`",
        en: "{line} was taken for a command, but in a transcript each one starts with `$`",
    }
    UnfitEncoding {
        pt: "a codificação do arquivo não tem um caractere da saída; salve-o em UTF-8",
        en: "its encoding lacks a character of the output; save it as UTF-8",
    }
}
