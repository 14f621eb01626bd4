//! What `rules` prints: each game on one screen.

use super::Page;
use crate::game::Game;

const TRAP_PT: &str = "\
Jogo das armadilhas
Todos começam na casa 0 e jogam em ordem. Na sua vez, role o D20 (roll) e ande o que sair.
- A trilha tem três armadilhas (addTrap). Quem para em uma delas fica preso.
- Preso, tire um número par para se libertar. A peça só volta a andar na vez seguinte.
- Ganha quem passar primeiro da última casa. Parar nela não basta.";

const TRAP_EN: &str = "\
The trap game
Everybody starts on square 0 and plays in order. On your turn, roll the D20 (roll) and move that far.
- The track has three traps (addTrap). Whoever stops on one is trapped.
- When trapped, roll an even number to break free. The piece moves again only on its next turn.
- The first to go past the last square wins. Stopping on it is not enough.";

const RACE_PT: &str = "\
Jogo das 40 casas
Na sua vez, role dois dados (roll) e ande a soma. Ganha quem chegar primeiro à casa 40 ou passar dela.
O sortudo sempre tira 7 ou mais; o azarado, 6 ou menos; o normal, qualquer soma.
Só age a casa em que os dados deixam a peça:
- 5, 15, 30: avance 3 casas, a não ser que você seja azarado.
- 10, 25, 38: você não joga a próxima rodada.
- 13: tire uma carta (draw) e vire um dos outros dois tipos.
- 17, 27: escolha (choose) outro jogador para voltar ao início.
- 20, 35: troque de lugar com o último. Se for você, fique onde está.
Com dados iguais, a casa age e você joga novamente.";

const RACE_EN: &str = "\
The 40-square game
On your turn, roll two dice (roll) and move their sum. The first to reach or pass square 40 wins.
A lucky player always rolls 7 or more, an unlucky one 6 or less, a normal one any sum.
Only the square where the dice leave the piece acts:
- 5, 15, 30: advance 3 squares, unless you are unlucky.
- 10, 25, 38: you sit out the next round.
- 13: draw a card (draw) and become one of the other two kinds.
- 17, 27: choose (choose) another player to go back to the start.
- 20, 35: swap places with the last player. If that is you, stay put.
On doubles, the square acts and you roll again.";

impl Page {
    /// Explains `game`, or both games if none has begun.
    pub fn rules(&mut self, game: Option<&Game>) {
        let (trap, race) = (self.lang.pick(TRAP_PT, TRAP_EN), self.lang.pick(RACE_PT, RACE_EN));
        let text = match game {
            Some(Game::Trap(_)) => trap.into(),
            Some(Game::Race(_)) => race.into(),
            None => format!("{race}\n\n{trap}"),
        };
        text.lines().for_each(|line| self.flow(line.split(' '), " "));
    }
}
