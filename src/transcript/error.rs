//! What keeps a file from being replayed or updated.

use crate::messages::{Lang, Message, transcripts as words};
use crate::text::quote;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum TranscriptError {
    NoCommand,
    NoneInFolder,
    NotATranscript,
    CaseWithoutCommand,
    AnswerWithoutCommand,
    BadDirective,
    EmptyInput,
    /// With the sign that the marker is made of.
    MissingMarker(char),
    NotToml(String),
    TestsIsNoList,
    LoadsTooDeep {
        most: usize,
    },
    /// A case under this key, in place of `tests`.
    StrayCase(String),
    UnknownKey(String),
    NotText(&'static str),
    MissingField(&'static str),
    RepeatedField(&'static str),
    HalfAPair,
    NotRewritable,
    MayBeProse,
    UnknownCommand(String),
    WouldNotReadBack,
    MixedEncoding,
}

impl Message for TranscriptError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoCommand => words::no_command().text(lang),
            Self::NoneInFolder => words::none_in_folder().text(lang),
            Self::NotATranscript => words::not_a_transcript().text(lang),
            Self::CaseWithoutCommand => words::case_without_command().text(lang),
            Self::AnswerWithoutCommand => words::answer_without_command().text(lang),
            Self::BadDirective => words::bad_directive().text(lang),
            Self::EmptyInput => words::empty_input().text(lang),
            Self::MissingMarker(sign) => {
                words::missing_marker(sign.to_string().repeat(8)).text(lang)
            }
            Self::NotToml(cause) => words::not_toml(cause).text(lang),
            Self::TestsIsNoList => words::tests_is_no_list().text(lang),
            Self::LoadsTooDeep { most } => words::loads_too_deep(most).text(lang),
            Self::StrayCase(key) => words::stray_case(quote(key)).text(lang),
            Self::UnknownKey(key) => words::unknown_key(quote(key)).text(lang),
            Self::NotText(key) => words::not_text(key).text(lang),
            Self::MissingField(key) => words::missing_field(key).text(lang),
            Self::RepeatedField(key) => words::repeated_field(key).text(lang),
            Self::HalfAPair => words::half_a_pair().text(lang),
            Self::NotRewritable => words::not_rewritable().text(lang),
            Self::MayBeProse => words::may_be_prose().text(lang),
            Self::UnknownCommand(command) => words::unknown_command(quote(command)).text(lang),
            Self::WouldNotReadBack => words::would_not_read_back().text(lang),
            Self::MixedEncoding => words::mixed_encoding().text(lang),
        }
    }
}
