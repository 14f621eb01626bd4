//! The first word of a line: the names of the commands, in English and Portuguese.

use strum::IntoEnumIterator;

use crate::text::{fold, nearest};

/// A command without its values, in the order of `help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Verb {
    Play,
    Init,
    Edition,
    Track,
    Name,
    Bot,
    Roll,
    AddTrap,
    Draw,
    Choose,
    Goto,
    Auto,
    Undo,
    Redo,
    Show,
    Board,
    Rules,
    Log,
    Odds,
    Hint,
    Simulate,
    Save,
    Load,
    Resume,
    Export,
    Seed,
    Lang,
    Help,
    Clear,
    End,
}

impl Verb {
    /// The English name, the Portuguese name, and the other spellings.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Play => &["play", "jogar"],
            Self::Init => &["init", "iniciar"],
            Self::Edition => &["edition", "edição"],
            Self::Track => &["track", "trilha", "pista"],
            Self::Name => &["name", "nome"],
            Self::Bot => &["bot", "robô"],
            Self::Roll => &["roll", "rolar"],
            Self::AddTrap => &["addTrap", "armadilha"],
            Self::Draw => &["draw", "carta", "tirar"],
            Self::Choose => &["choose", "escolher"],
            Self::Goto => &["goto", "ir"],
            Self::Auto => &["auto", "automático"],
            Self::Undo => &["undo", "desfazer"],
            Self::Redo => &["redo", "refazer"],
            Self::Show => &["show", "mostrar"],
            Self::Board => &["board", "tabuleiro"],
            Self::Rules => &["rules", "regras"],
            Self::Log => &["log", "histórico"],
            Self::Odds => &["odds", "chances"],
            Self::Hint => &["hint", "dica"],
            Self::Simulate => &["simulate", "simular"],
            Self::Save => &["save", "salvar"],
            Self::Load => &["load", "carregar"],
            Self::Resume => &["resume", "continuar", "retomar"],
            Self::Export => &["export", "exportar"],
            Self::Seed => &["seed", "semente"],
            Self::Lang => &["lang", "idioma"],
            Self::Clear => &["clear", "limpar", "cls"],
            Self::Help => &["help", "ajuda", "?"],
            Self::End => &["end", "sair", "quit", "exit", "fim"],
        }
    }

    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    pub fn portuguese(self) -> &'static str {
        self.names()[1]
    }

    pub fn lookup(word: &str) -> Option<Self> {
        // Most lines of a long script are rolls.
        let mut verbs = std::iter::once(Self::Roll).chain(Self::iter());
        verbs.find(|verb| verb.name().eq_ignore_ascii_case(word)).or_else(|| {
            let word = fold(word.get(..word.floor_char_boundary(20))?);
            let is_word = |name: &&str| **name == word || (!name.is_ascii() && fold(name) == word);
            Self::iter().find(|verb| verb.names().iter().any(is_word))
        })
    }

    /// The verb that the command `text` starts with.
    pub fn of(text: &str) -> Option<Self> {
        Self::lookup(split_word(text).0)
    }

    /// The name that `word` is a slip away from, if there is one.
    pub fn nearest(word: &str) -> Option<&'static str> {
        nearest(word, Self::iter().flat_map(Self::names).copied())
    }

    /// Whether its last value is a path or a name, in which `#` starts no note.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Save | Self::Load | Self::Export | Self::Track | Self::Name)
    }
}

/// The command on a line, without its `$` and the space around it. Blank and `#` lines have none.
pub fn command_text(line: &str) -> Option<&str> {
    let text = line
        .trim_start_matches(|c: char| c == '$' || c == '\u{feff}' || c.is_whitespace())
        .trim_end();
    (!text.is_empty() && !text.starts_with('#')).then_some(text)
}

/// The first word of `text`, and the rest. `text` must not start with a space.
pub fn split_word(text: &str) -> (&str, &str) {
    let plain = text.bytes().take_while(u8::is_ascii_graphic).count();
    let (word, rest) =
        text.split_at(text[plain..].find(char::is_whitespace).map_or(text.len(), |at| plain + at));
    (word, rest.trim_start())
}

/// `values` without a `# note` at their end.
pub fn without_note(values: &str) -> &str {
    let starts_word =
        |&at: &usize| values[..at].chars().next_back().is_none_or(char::is_whitespace);
    let note = (0..values.len()).filter(|&at| values.as_bytes()[at] == b'#').find(starts_word);
    note.map_or(values, |at| values[..at].trim_end())
}

/// Whether `text` is a command that ends a session.
pub fn is_end(text: &str) -> bool {
    let (word, rest) = split_word(text);
    without_note(rest).is_empty() && Verb::lookup(word) == Some(Verb::End)
}
