//! The rules that a program is marked on.

use crate::game::race::{Square, Track};
use crate::game::trap::Edition;
use crate::messages::{Lang, tr};
use crate::play::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Echo,
    Start,
    Traps,
    Walk,
    Turns,
    Caught,
    Stays,
    Freed,
    Doubles,
    /// One sort of square of a race.
    Square(Square),
    Win,
    Winner,
    Over,
    Restart,
    Refusals,
}

impl Rule {
    /// Its name in reports and data, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Echo => "echo",
            Self::Start => "start",
            Self::Traps => "traps",
            Self::Walk => "walk",
            Self::Turns => "turns",
            Self::Caught => "caught",
            Self::Stays => "stays",
            Self::Freed => "freed",
            Self::Doubles => "doubles",
            Self::Square(sort) => sort.key(),
            Self::Win => "win",
            Self::Winner => "winner",
            Self::Over => "over",
            Self::Restart => "restart",
            Self::Refusals => "refusals",
        }
    }

    /// The rule in words, for a race or else for the trap game under `settings`.
    pub fn sentence(self, settings: &Settings, is_race: bool, lang: Lang) -> String {
        let track = &settings.track;
        match self {
            Self::Echo => tr!(
                lang,
                "Cada comando é repetido depois de `$`, e `end` encerra o programa.",
                "Each command is echoed after `$`, and `end` stops the program."
            ),
            Self::Start if is_race => tr!(
                lang,
                "`init` anuncia a rodada 1, com todos na casa 0, e a vez do primeiro.",
                "`init` announces round 1, with everybody on square 0, and the first turn."
            ),
            Self::Start => tr!(
                lang,
                "`show` desenha o tabuleiro novo, da casa 0 à última.",
                "`show` draws a new board, from square 0 to the last."
            ),
            Self::Traps => tr!(
                lang,
                "`show` desenha as armadilhas, postas em qualquer ordem.",
                "`show` draws the traps, added in any order."
            ),
            Self::Walk => tr!(
                lang,
                "A peça anda o que o dado manda, e `show` a mostra lá.",
                "A roll moves the piece, and `show` has it there."
            ),
            Self::Turns => tr!(
                lang,
                "A vez passa por todos os jogadores, em ordem.",
                "Turns go round all the players, in order."
            ),
            Self::Caught => tr!(
                lang,
                "A armadilha prende toda peça que termina o movimento nela, sempre.",
                "A trap catches each piece that ends its move there, every time."
            ),
            Self::Stays => tr!(
                lang,
                "Um número ímpar deixa a peça presa onde está.",
                "An odd roll leaves a trapped piece where it is."
            ),
            Self::Freed => tr!(
                lang,
                "Um número par liberta a peça que o tirou, sem movê-la.",
                "An even roll frees the piece that rolled it, without a move."
            ),
            Self::Doubles => tr!(
                lang,
                "Dados iguais dão outra jogada, depois que a casa age.",
                "Doubles give another roll, after the square has acted."
            ),
            Self::Square(sort) => squares(sort, track, lang),
            Self::Win if is_race && track.exact_finish => tr!(
                lang,
                "Ganha quem chega exatamente à casa {finish}; depois vêm todos, com casa e jogadas.",
                "Landing exactly on {finish} wins; then come all players, with square and plays.",
                finish = track.finish()
            ),
            Self::Win if is_race => tr!(
                lang,
                "Ganha quem chega à casa {finish} ou passa dela; depois vêm todos, com casa e jogadas.",
                "Reaching or passing {finish} wins; then come all players, with square and plays.",
                finish = track.finish()
            ),
            Self::Win if settings.edition == Edition::Original => tr!(
                lang,
                "Ganha quem passa da última casa, e só `ganhou` é impresso.",
                "A piece wins by going past the last square, and only `ganhou` is printed."
            ),
            Self::Win => tr!(
                lang,
                "Ganha quem chega à última casa ou passa dela, e só `ganhou` é impresso.",
                "A piece wins on or past the last square, and only `ganhou` is printed."
            ),
            Self::Winner => tr!(
                lang,
                "`show` desenha quem ganhou na última casa.",
                "`show` draws the winner on the last square."
            ),
            Self::Over => tr!(
                lang,
                "Depois da vitória, `roll` não muda nada e imprime `game is over`.",
                "After the win, a roll changes nothing and prints `game is over`."
            ),
            Self::Restart => {
                tr!(lang, "`init` esquece tudo do jogo anterior.", "`init` forgets the last game.")
            }
            Self::Refusals => tr!(
                lang,
                "Um valor inválido recebe a sua linha `fail:` e não muda nada.",
                "A bad value gets its `fail:` line, and changes nothing."
            ),
        }
    }
}

fn squares(sort: Square, track: &Track, lang: Lang) -> String {
    let numbers: Vec<String> = track.numbers(sort).map(|number| number.to_string()).collect();
    let (numbers, effect) = (
        crate::text::clip(&numbers.join(", "), 40),
        crate::render::rules::effect(sort, track, lang),
    );
    tr!(lang, "Casa {numbers}: {effect}", "Square {numbers}: {effect}")
}
