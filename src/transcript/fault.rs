//! What keeps a file from being replayed or updated.

use crate::shell::track_file;
use crate::text::{Lang, Worded, quote, tr};

#[derive(Debug)]
pub enum Fault {
    NoCommand,
    NoTranscriptInFolder,
    NotATranscript,
    CaseWithoutCommand,
    AnswerWithoutCommand,
    EmptyInput,
    /// With the sign that the marker is made of.
    MissingMarker(char),
    NotToml(String),
    NotTests,
    LoadsTooDeep(usize),
    /// A case under another key than `tests`.
    StrayCase(String),
    UnknownKey(String),
    NotText(&'static str),
    MissingField(&'static str),
    RepeatedField(&'static str),
    HalfAPair,
    BadDirective,
    Track(track_file::TrackFault),
    NotRewritable,
    MayBeProse,
    UnknownCommand(String),
    WouldNotReadBack,
    MixedEncoding,
}

impl Worded for Fault {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NoCommand => tr!(
                lang,
                "o arquivo não tem nenhum comando; numa transcrição, cada um começa com `$`",
                "the file holds no command; in a transcript, each one starts with `$`"
            ),
            Self::NoTranscriptInFolder => tr!(
                lang,
                "a pasta não tem nenhuma transcrição",
                "the folder holds no transcript to work on"
            ),
            Self::NotATranscript => tr!(
                lang,
                "o arquivo não começa nenhum jogo nem dá nome a um caso; não é uma transcrição",
                "the file starts no game and names no case, so it is not a transcript"
            ),
            Self::CaseWithoutCommand => tr!(
                lang,
                "este caso não tem nenhum comando; cada um começa com `$`",
                "this case has no command; each one starts with `$`"
            ),
            Self::AnswerWithoutCommand => tr!(
                lang,
                "esta resposta não está abaixo de um comando; cada um começa com `$`",
                "this answer stands under no command; each one starts with `$`"
            ),
            Self::EmptyInput => tr!(
                lang,
                "a entrada deste caso não tem nenhum comando",
                "this case's input has no command"
            ),
            Self::MissingMarker(sign) => tr!(
                lang,
                "falta uma linha `{marker}`; um caso tem `>>>>>>>>`, `========` e `<<<<<<<<`",
                "a `{marker}` line is missing; a case has `>>>>>>>>`, `========` and `<<<<<<<<`",
                marker = sign.to_string().repeat(8)
            ),
            Self::NotToml(cause) => {
                tr!(lang, "não é um tests.toml válido: {cause}", "not a valid tests.toml: {cause}")
            }
            Self::NotTests => tr!(
                lang,
                "`tests` tem de ser uma lista de casos, cada um sob `[[tests]]`",
                "`tests` must be a list of cases, each under `[[tests]]`"
            ),
            Self::LoadsTooDeep(most) => tr!(
                lang,
                "mais de {most} arquivos carregam um ao outro em sequência",
                "more than {most} files load one another in a row"
            ),
            Self::StrayCase(key) => tr!(
                lang,
                "o caso em {key} nunca seria executado; cada caso fica sob `[[tests]]`",
                "the case in {key} would never be run; each case goes under `[[tests]]`",
                key = quote(key)
            ),
            Self::UnknownKey(key) => tr!(
                lang,
                "chave desconhecida: {key}; as chaves são `load`, `label`, `input` e `output`",
                "unknown key {key}; the keys are `load`, `label`, `input` and `output`",
                key = quote(key)
            ),
            Self::NotText(key) => tr!(
                lang,
                "`{key}` tem de ser um texto entre aspas",
                "`{key}` must be text in quotes"
            ),
            Self::MissingField(key) => {
                tr!(lang, "falta `{key}` neste caso", "this case has no `{key}`")
            }
            Self::RepeatedField(key) => tr!(
                lang,
                "`{key}` aparece de novo; cada caso começa com `case=` e tem uma entrada e uma saída",
                "`{key}` comes again; each case starts with `case=` and has one input and one output"
            ),
            Self::HalfAPair => tr!(
                lang,
                "falta o arquivo .sol de mesmo nome",
                "the .sol file of the same name is missing"
            ),
            Self::BadDirective => tr!(
                lang,
                "depois de `#tabuleiro` vem `edition original`, `edition 2026`, `rows label`, `rows turn` ou `track` e uma linha da trilha",
                "`#tabuleiro` takes `edition original`, `edition 2026`, `rows label`, `rows turn`, or `track` and a line of the track"
            ),
            Self::Track(fault) => fault.words(lang),
            Self::NotRewritable => tr!(
                lang,
                "--update reescreve transcrições simples e em Markdown, não casos com entrada e saída separadas",
                "--update rewrites plain and Markdown transcripts, not cases whose input and output stand apart"
            ),
            Self::MayBeProse => tr!(
                lang,
                "esta linha não parece uma resposta antiga, e por isso o arquivo ficou como estava; apague-a, ou comece-a com `#`",
                "this line does not look like an old answer, so the file was left alone; delete the line, or start it with `#`"
            ),
            Self::UnknownCommand(command) => tr!(
                lang,
                "{command} não é um comando, e por isso o arquivo ficou como estava; corrija-o, ou escreva `fail:` abaixo dele",
                "{command} is no command, so the file was left alone; correct it, or write `fail:` under it",
                command = quote(command)
            ),
            Self::WouldNotReadBack => tr!(
                lang,
                "aqui a resposta nova não seria lida como resposta, e por isso o arquivo ficou como estava",
                "the new answer would not be read as one here, so the file was left alone"
            ),
            Self::MixedEncoding => tr!(
                lang,
                "a codificação é mista, ou não tem um caractere da saída; salve-o em UTF-8",
                "its encoding is mixed, or lacks a character of the output; save it as UTF-8"
            ),
        }
    }
}
