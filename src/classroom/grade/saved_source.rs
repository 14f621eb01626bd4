//! What is changed in a source file as it is copied, so that it runs as it does for its author.

use super::language::Language;
use crate::text::{decode, fold};

/// The course's TypeScript drafts have a line that starts like one of these, but for its spaces and
/// its type. The course's runner puts a reader of the standard input in its place, and so do we.
const INPUT_STUBS: [&str; 2] = [r#"constinput=()=>"""#, r#"functioninput(){return""}"#];
const INPUT_READER: &str = concat!(
    r#"var unreadLines: string[] | undefined; function input(): string { "#,
    r#"unreadLines ??= require("fs").readFileSync(0, "utf8").split(/\r?\n/); "#,
    r#"return unreadLines!.shift() ?? ""; }"#,
);

/// Source code becomes UTF-8, however it was saved, since that is what the tools are told.
pub fn as_tools_need_it(bytes: Vec<u8>, language: Option<Language>) -> Vec<u8> {
    match language {
        Some(Language::Python) if declares_its_encoding(&bytes) => bytes,
        Some(Language::TypeScript) => with_input_reader(&decode(&bytes)).into(),
        _ => decode(&bytes).into(),
    }
}

/// Python obeys a comment such as `# coding: cp1252` in the first two lines, whatever it is told.
fn declares_its_encoding(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    comments.any(|line| {
        (line.contains("coding:") || line.contains("coding=")) && !fold(line).contains("utf")
    })
}

fn with_input_reader(text: &str) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    if let Some(stub) = lines.iter_mut().find(|line| is_input_stub(line)) {
        *stub = INPUT_READER;
    }
    lines.join("\n")
}

fn is_input_stub(line: &str) -> bool {
    let line = line.replace([' ', '\t', ';'], "").replace(":string", "").replace('\'', "\"");
    INPUT_STUBS.iter().any(|stub| line.starts_with(stub))
}
