//! The first word of a line: the names of the commands, in English and Portuguese.

use strum::IntoEnumIterator;

use super::line::{split_word, without_note};
use crate::messages::Lang;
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
    Replay,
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
            Self::Replay => &["replay", "conferir", "reproduzir"],
            Self::Seed => &["seed", "semente"],
            Self::Lang => &["lang", "idioma"],
            Self::Clear => &["clear", "limpar", "cls"],
            Self::Help => &["help", "ajuda", "?"],
            Self::End => &["end", "sair", "quit", "exit", "fim"],
        }
    }

    /// The English name, which solvers read and saves hold.
    pub fn name(self) -> &'static str {
        self.name_in(Lang::En)
    }

    pub fn name_in(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.names()[0],
            Lang::Pt => self.names()[1],
        }
    }

    /// The verb that `word` is a spelling of, whatever its letter case and accents.
    #[inline]
    pub fn lookup(word: &str) -> Option<Self> {
        // A long script is nearly all rolls, so those are found without a search.
        if word == Self::Roll.name() { Some(Self::Roll) } else { Self::search(word) }
    }

    /// Tries the English names first, since they need no folding.
    fn search(word: &str) -> Option<Self> {
        if let Some(verb) = Self::iter().find(|verb| verb.name().eq_ignore_ascii_case(word)) {
            return Some(verb);
        }
        // No name is this long, and folding a whole line would be slow.
        let word = fold(&word[..word.floor_char_boundary(20)]);
        Self::iter().find(|verb| verb.names().iter().any(|name| folds_to(name, &word)))
    }

    /// The verb that the command `text` starts with.
    pub fn of(text: &str) -> Option<Self> {
        Self::lookup(split_word(text).0)
    }

    /// The name that `word` is a typing mistake away from, if there is one.
    pub fn nearest(word: &str) -> Option<&'static str> {
        nearest(word, Self::iter().flat_map(Self::names).copied())
    }

    /// Whether its last value is a path or a name, in which `#` starts no note.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Name | Self::Play) || self.takes_a_path()
    }

    /// Whether it may put another game in the place of the present one.
    pub fn replaces_the_game(self) -> bool {
        matches!(self, Self::Init | Self::Play | Self::Load | Self::Resume | Self::Replay)
    }

    pub fn takes_a_path(self) -> bool {
        matches!(self, Self::Save | Self::Load | Self::Export | Self::Replay | Self::Track)
    }
}

fn folds_to(name: &str, folded: &str) -> bool {
    if name.is_ascii() { name == folded } else { fold(name) == folded }
}

/// Whether `text` is a command that ends a session.
pub fn is_end(text: &str) -> bool {
    let (word, rest) = split_word(text);
    without_note(rest).is_empty() && Verb::lookup(word) == Some(Verb::End)
}
