//! The little that has to be read from source code: names, imports and where `main` is.

/// The words and signs of C, C++, Java or Kotlin `code`, without its comments and texts.
pub fn tokens(code: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let through = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let length = match first {
            _ if rest.starts_with("//") => through(2, "\n"),
            _ if rest.starts_with("/*") => through(2, "*/"),
            _ if rest.starts_with("\"\"\"") => through(3, "\"\"\""),
            '"' | '\'' => {
                let mut escaped = true;
                let ends = |c| {
                    !std::mem::replace(&mut escaped, false)
                        && (c == first || c == '\n' || {
                            escaped = c == '\\';
                            false
                        })
                };
                rest.find(ends).map_or(rest.len(), |at| at + 1)
            }
            _ => {
                let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
                tokens.push(&rest[..word.max(first.len_utf8())]);
                word.max(first.len_utf8())
            }
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The names in the lines of `code` that take in another file.
pub fn imported(code: &str) -> impl Iterator<Item = &str> {
    let imports = code.lines().filter(|line| {
        ["import", "include", "require(", "from "].iter().any(|it| line.contains(it))
    });
    imports
        .filter(|line| !line.contains("include <"))
        .flat_map(|line| line.split(|c| !is_in_word(c) && c != '-'))
}

pub fn package(tokens: &[&str]) -> Vec<String> {
    let Some(start) = tokens.iter().position(|&token| token == "package") else {
        return Vec::new();
    };
    let parts = tokens[start..]
        .chunks_exact(2)
        .enumerate()
        .take_while(|(at, pair)| *at == 0 || pair[0] == ".");
    parts.map(|(_, pair)| pair[1].into()).collect()
}

/// What a file declares at its top level, and which of that is its public class.
#[derive(Default)]
pub struct Outline {
    pub declared: Vec<String>,
    pub public: Option<String>,
    /// The class that has `main`, as Java names it. It is empty for a `main` outside any class.
    pub main: Option<String>,
}

pub fn outline(tokens: &[&str]) -> Outline {
    // For each brace that is open, the class that it belongs to, if any.
    let (mut outline, mut open, mut class) = (Outline::default(), Vec::new(), None);
    let mut is_public = false;
    for (at, &token) in tokens.iter().enumerate() {
        let before = at.checked_sub(1).map_or("", |at| tokens[at]);
        let next = tokens.get(at + 1).copied().unwrap_or("");
        match token {
            "public" => is_public = true,
            "class" | "interface" | "enum" | "record" | "object" | "fun"
                if before != "." && next != "class" && next.starts_with(is_in_word) =>
            {
                class = Some(next).filter(|_| token != "fun");
                if open.is_empty() && next != "main" {
                    outline.declared.push(next.into());
                    outline.public = outline.public.or(is_public.then(|| next.into()));
                }
            }
            "main"
                if next == "("
                    && (["void", "int", "fun", "auto", "signed", "int32_t"].contains(&before)
                        || open.is_empty()) =>
            {
                outline.main = outline
                    .main
                    .or_else(|| Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$")));
            }
            "{" => open.push(class.take()),
            "}" => (_, is_public) = (open.pop(), false),
            _ => {}
        }
    }
    outline
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn main_is_found_past_comments_texts_and_other_classes() {
        let code = r#"package br.ufc; // class Old { void main(
            class Board { char open = '{'; String s = "\" class Not {"; }
            public final class Shell { static class Inner { public static void main(String[] a) {} } }"#;
        let tokens = tokens(code);
        let Outline { declared, public, main } = outline(&tokens);
        assert_eq!(
            (package(&tokens), declared),
            (vec!["br".into(), "ufc".into()], vec!["Board".into(), "Shell".into()])
        );
        assert_eq!((public.as_deref(), main.as_deref()), (Some("Shell"), Some("Shell$Inner")));
    }
}
