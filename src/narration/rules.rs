//! What `rules` prints. Every number of a race comes from its track.

use std::sync::Arc;

use super::Page;
use super::samples::race_lines;
use crate::game::Game;
use crate::game::race::{Lucky, MAX_PLAYERS, Normal, PlayerKind, Square, Track, Unlucky};
use crate::game::trap::Edition;
use crate::play::Settings;
use crate::text::{Lang, tr};

impl Page {
    /// Explains `game` or, if none has begun, the games that `settings` would start.
    pub fn rules(&mut self, game: Option<&Game>, settings: &Settings) {
        let lang = self.lang;
        let text = match game {
            Some(Game::Trap(board)) => trap(board.edition(), lang),
            Some(Game::Race(game)) => race(game.track(), lang),
            None if !settings.track.is_classic => race(&settings.track, lang),
            None => format!("{}\n\n{}", race(&settings.track, lang), trap(settings.edition, lang)),
        };
        self.paragraphs(&text);
        let settings = game.map_or(settings.clone(), Settings::of);
        if !settings.track.is_classic && self.screen.is_none() {
            self.handout(&settings.track);
        }
    }

    fn paragraphs(&mut self, text: &str) {
        text.lines().for_each(|line| self.flow(line.split(' '), " "));
    }

    /// What a program for this track must read and print. It is for a file, not for a screen.
    fn handout(&mut self, track: &Arc<Track>) {
        let (init, roll) = if track.one_die {
            ("init azul verde", "roll 4")
        } else {
            ("init azul:normal verde:sortudo", "roll 3 4")
        };
        let extra = track.sorts().filter_map(|sort| match sort {
            Square::Surprise => Some("draw azarado"),
            Square::SendBack => Some("choose verde"),
            _ => None,
        });
        let commands = [init, roll].into_iter().chain(extra).chain(["show", "end"]);
        self.line(self.lang.pick(
            "\nO programa lê um comando por linha, como estes:",
            "\nThe program reads one command a line, such as these:",
        ));
        commands.for_each(|command| self.line(format!("    {command}")));
        let text = tr!(
            self.lang,
            "Ele repete cada um depois de `$` e responde com linhas como as de baixo. `show` mostra as posições, a vez e o que estiver pendente; no fim, repete o resultado, que vai do mais adiantado ao mais atrasado. Depois da vitória, `roll` responde `game is over`.",
            "It echoes each after `$`, and answers with lines like those below. `show` prints the positions, the turn and whatever is due; at the end it repeats the result, which goes from the furthest to the last. After the win, `roll` answers `game is over`."
        );
        self.paragraphs(&text);
        race_lines(track, Lang::Pt).iter().for_each(|line| self.line(format!("    {line}")));
    }
}

fn trap(edition: Edition, lang: Lang) -> String {
    let (title, traps, win) = match edition {
        Edition::Original => (
            "",
            lang.pick("três armadilhas", "three traps"),
            lang.pick(
                "passar primeiro da última casa. Parar nela não basta",
                "go past the last square wins. Stopping on it is not enough",
            ),
        ),
        Edition::Of2026 => (
            lang.pick(" (edição 2026)", " (2026 edition)"),
            lang.pick("quantas armadilhas você quiser", "any number of traps"),
            lang.pick(
                "chegar primeiro à última casa ou passar dela",
                "reach or pass the last square wins",
            ),
        ),
    };
    tr!(
        lang,
        "Jogo das armadilhas{title}\n\
         Todos começam na casa 0 e jogam em ordem. Na sua vez, role o D20 (roll) e ande o que sair.\n\
         - A trilha tem {traps} (addTrap). Quem para em uma delas fica preso.\n\
         - Preso, tire um número par para se libertar. A peça só volta a andar na vez seguinte.\n\
         - Ganha quem {win}.",
        "The trap game{title}\n\
         Everybody starts on square 0 and plays in order. On your turn, roll the D20 (roll) and move that far.\n\
         - The track has {traps} (addTrap). Whoever stops on one is trapped.\n\
         - When trapped, roll an even number to break free. The piece moves again only on its next turn.\n\
         - The first to {win}."
    )
}

fn race(track: &Track, lang: Lang) -> String {
    let (finish, fewest) = (track.finish(), track.fewest_players());
    let mut lines = vec![tr!(lang, "Jogo das {finish} casas", "The {finish}-square game")];
    if !track.is_classic {
        lines[0].extend(track.name.iter().map(|name| format!(": {name}")));
        lines.push(tr!(
            lang,
            "De {fewest} a {MAX_PLAYERS} jogadores começam na casa 0 e jogam em ordem.",
            "{fewest} to {MAX_PLAYERS} players start on square 0 and play in order."
        ));
    }
    let walk = match track.one_die {
        true => lang.pick("um dado (roll) e ande o que sair", "one die (roll) and move that far"),
        false => lang.pick("dois dados (roll) e ande a soma", "two dice (roll) and move their sum"),
    };
    let win = match track.exact_finish {
        true => tr!(
            lang,
            "Ganha quem chegar primeiro à casa {finish}. Se o dado passar dela, a peça fica onde está, e a casa não age de novo.",
            "The first to reach square {finish} wins. If the die would pass it, the piece stays, and its square does not act again."
        ),
        false => tr!(
            lang,
            "Ganha quem chegar primeiro à casa {finish} ou passar dela.",
            "The first to reach or pass square {finish} wins."
        ),
    };
    lines.push(tr!(lang, "Na sua vez, role {walk}. {win}", "On your turn, roll {walk}. {win}"));
    if !track.one_die {
        let (least, most) = (*Lucky.sums().start(), *Unlucky.sums().end());
        lines.push(tr!(lang, "O sortudo sempre tira {least} ou mais; o azarado, {most} ou menos; o normal, qualquer soma.", "A lucky player always rolls {least} or more, an unlucky one {most} or less, a normal one any sum."));
    }
    if track.sorts().next().is_some() {
        lines.push(tr!(
            lang,
            "Só age a casa em que os dados deixam a peça:",
            "Only the square where the dice leave the piece acts:"
        ));
    }
    for sort in track.sorts() {
        let number = |number| match track.square(number) {
            Square::Jump(to) => format!("{number}→{to}"),
            _ => number.to_string(),
        };
        let numbers: Vec<String> = track.numbers(sort).map(number).collect();
        lines.push(format!("- {}: {}", numbers.join(", "), sort.effect(track, lang)));
    }
    if !track.one_die {
        lines.push(tr!(
            lang,
            "Com dados iguais, a casa age e você joga novamente.",
            "On doubles, the square acts and you roll again."
        ));
    }
    if !track.is_classic {
        lines.extend(fine_print(track, lang));
    }
    lines.join("\n")
}

/// What a student who writes this game must know, and a player need not.
fn fine_print(track: &Track, lang: Lang) -> impl Iterator<Item = String> {
    track.sorts().filter_map(move |sort| {
        Some(match sort {
            Square::Luck | Square::Jump(_) if track.sorts().find(|it| matches!(it, Square::Luck | Square::Jump(_))) == Some(sort) => {
                tr!(lang, "Quem é levado ao fim por uma casa para ali e ganha.", "Whoever a square takes to the finish stops there and wins.")
            }
            Square::SitOut => tr!(lang, "A rodada perdida é do jogador, aonde quer que a peça vá, e duas não se somam.", "A lost round belongs to the player, wherever the piece goes, and two do not add up."),
            Square::Magic => tr!(lang, "Se há empate em último, a troca é com quem joga antes na ordem; só há troca com quem está atrás.", "Among players tied for last, the earliest seat is swapped, and only if it is behind."),
            Square::RollAgain if !track.one_die => tr!(lang, "Dados iguais numa casa de jogar de novo dão uma só jogada a mais.", "Doubles onto a roll-again square give only one more roll."),
            _ => return None,
        })
    })
}

impl Square {
    /// What a square of this sort does on `track`, as the end of a sentence.
    pub fn effect(self, track: &Track, lang: Lang) -> String {
        let (bonus, penalty) = (Normal.luck_bonus(), Normal.bad_luck_penalty());
        let unless = |pt, en| match track.one_die {
            true => String::new(),
            false => tr!(
                lang,
                ", a não ser que você seja {kind}",
                ", unless you are {kind}",
                kind = lang.pick(pt, en)
            ),
        };
        match self {
            Self::Plain => tr!(lang, "nada acontece.", "nothing happens."),
            Self::Luck => tr!(
                lang,
                "avance {bonus} casas{unless}.",
                "advance {bonus} squares{unless}.",
                unless = unless("azarado", "unlucky")
            ),
            Self::SitOut => {
                tr!(lang, "você não joga a próxima rodada.", "you sit out the next round.")
            }
            Self::Surprise => tr!(
                lang,
                "tire uma carta (draw) e vire um dos outros dois tipos.",
                "draw a card (draw) and become one of the other two kinds."
            ),
            Self::SendBack => tr!(
                lang,
                "escolha (choose) outro jogador para voltar ao início.",
                "choose (choose) another player to go back to the start."
            ),
            Self::Magic => tr!(
                lang,
                "troque de lugar com o último. Se for você, fique onde está.",
                "swap places with the last player. If that is you, stay put."
            ),
            Self::RollAgain => tr!(lang, "jogue novamente.", "roll again."),
            Self::BadLuck => tr!(
                lang,
                "volte {penalty} casas, no máximo até a 0{unless}.",
                "go back {penalty} squares, to 0 at most{unless}.",
                unless = unless("sortudo", "lucky")
            ),
            Self::Jump(_) => tr!(
                lang,
                "suba ou desça para a casa indicada.",
                "go up or down to the square shown."
            ),
        }
    }
}
