//! What `help` prints, and the forms of the commands that refusals quote.

use super::Verb;
use crate::game::race::{Colour, Kind};
use crate::narration::{Named, Page, flow};
use crate::text::{Lang, pad, tr};

/// Each group's title, and its lines. The commands of a line share it, so that all fit a screen.
#[rustfmt::skip]
const GROUPS: [(&str, &str, &[&[Verb]]); 6] = {
    use Verb::*;
    [
        ("Começar", "Start", &[&[Play], &[Init], &[Edition, Track], &[Name], &[Bot]]),
        ("Jogar", "Move", &[&[Roll], &[AddTrap], &[Draw], &[Choose], &[Goto, Auto], &[Undo, Redo]]),
        ("Ver", "Look", &[&[Show, Board], &[Rules, Log]]),
        ("Prever", "Predict", &[&[Odds, Hint], &[Simulate]]),
        ("Guardar", "Keep", &[&[Save, Load], &[Resume], &[Export]]),
        ("Outros", "Other", &[&[Seed, Verb::Lang], &[Help], &[Clear, End]]),
    ]
};

impl Verb {
    /// Its values and what it does, in Portuguese and then in English.
    #[rustfmt::skip]
    fn entry(self) -> [(&'static str, &'static str); 2] {
        match self {
            Self::Play => [("", "jogo guiado por perguntas"), ("", "start a guided game")],
            Self::Init => [("N CASAS|COR[:TIPO]...", "começa um jogo"), ("P S|COLOUR[:KIND]...", "start a game")],
            Self::Edition => [("original|2026", "escolhe as regras"), ("original|2026", "pick the rules")],
            Self::Track => [("[NOME]", "escolhe a trilha"), ("[NAME]", "pick a track")],
            Self::Name => [("JOGADOR NOME", "dá nome a um jogador"), ("PLAYER NAME", "name a seat")],
            Self::Bot => [("JOGADOR [off]", "o computador assume o lugar"), ("PLAYER [off]", "hand a seat to the computer")],
            Self::Roll => [("[DADO [DADO]]", "rola por quem tem a vez"), ("[DIE [DIE]]", "roll for the player to move")],
            Self::AddTrap => [("[CASA]", "põe uma armadilha"), ("[SQUARE]", "put a trap on the track")],
            Self::Draw => [("[TIPO]", "tira a carta surpresa"), ("[KIND]", "take the surprise card")],
            Self::Choose => [("COR", "manda alguém ao início"), ("COLOUR", "send a player back to the start")],
            Self::Goto => [("CASA", "testa uma casa"), ("SQUARE", "try a square")],
            Self::Auto => [("", "joga até o fim"), ("", "play the game out")],
            Self::Undo => [("[N]", "desfaz jogadas"), ("[N]", "take moves back")],
            Self::Redo => [("[N]", "refaz"), ("[N]", "make them again")],
            Self::Show => [("", "posições"), ("", "positions")],
            Self::Board => [("", "desenha o tabuleiro"), ("", "draw the board")],
            Self::Rules => [("", "explica o jogo"), ("", "explain the game")],
            Self::Log => [("", "lista as jogadas"), ("", "list the moves")],
            Self::Odds => [("[--json]", "quem ganha"), ("[--json]", "who wins")],
            Self::Hint => [("", "quem mandar de volta"), ("", "whom to send back")],
            Self::Simulate => [("[JOGOS]", "joga muitos jogos a partir daqui"), ("[GAMES]", "play many games from here")],
            Self::Save => [("ARQUIVO", "salva o jogo"), ("FILE", "keep the game")],
            Self::Load => [("ARQUIVO", "carrega"), ("FILE", "bring it back")],
            Self::Resume => [("[lista|N]", "volta a um jogo por terminar"), ("[list|N]", "bring back an unfinished game")],
            Self::Export => [("ARQUIVO", "grava o jogo como transcrição"), ("FILE", "write the game as a transcript")],
            Self::Seed => [("N", "fixa a sorte"), ("N", "fix chance")],
            Self::Lang => [("pt|en", "muda o idioma"), ("en|pt", "set the language")],
            Self::Clear => [("", "limpa a tela"), ("", "clear the screen")],
            Self::Help => [("[COMANDO]", "explica um comando"), ("[COMMAND]", "list commands, or explain one")],
            Self::End => [("", "sai"), ("", "leave")],
        }
    }

    fn summary(self, lang: Lang) -> &'static str {
        self.entry()[lang.pick(0, 1)].1
    }

    fn form(self, name: &str, lang: Lang) -> String {
        format!("{name} {}", self.entry()[lang.pick(0, 1)].0).trim_end().into()
    }

    /// How to type the command, in backquotes.
    pub fn usage(self, lang: Lang) -> String {
        format!("`{}`", self.form(self.name(), lang))
    }

    /// What `help COMMAND` adds.
    fn detail(self, lang: Lang) -> String {
        let colours = Colour::names(Lang::Pt).join(" ");
        let kinds = Kind::names(Lang::Pt).join(", ");
        match self {
            Self::Init => tr!(
                lang,
                "`init 2 10` começa o jogo das armadilhas, com 2 jogadores e 10 casas.\n`init azul:sortudo verde` começa uma corrida, com até 6 cores. Na trilha clássica, são precisos dois tipos diferentes. O tipo que faltar é sorteado.\nCores: {colours}.\nTipos: {kinds}.",
                "`init 2 10` starts the trap game, with 2 players and 10 squares.\n`init azul:sortudo verde` starts a race, with up to 6 colours. The classic track needs two different kinds. Chance deals the kinds that you leave out.\nColours: {colours}.\nKinds: {kinds}. English names work too."
            ),
            Self::Edition => tr!(
                lang,
                "Vale para os próximos jogos das armadilhas. Na edição 2026, parar na última casa já ganha.",
                "It holds for later trap games. In the 2026 edition, stopping on the last square wins."
            ),
            Self::Track => tr!(
                lang,
                "`track classic`, `track snakes` ou `track ARQUIVO` vale para as próximas corridas. `track` mostra a trilha atual como um arquivo para editar.",
                "`track classic`, `track snakes` or `track FILE` holds for later races. `track` prints the present one as a file to start from."
            ),
            Self::Name => tr!(
                lang,
                "`name azul Bia` ou `name player1 Bia`. Sem o nome, ele é apagado.",
                "`name azul Bia` or `name player1 Bia`. Without a name, the seat loses it."
            ),
            Self::Bot => tr!(
                lang,
                "`bot verde` ou `bot 2`; `bot verde off` devolve o lugar. O computador manda de volta o adversário mais adiantado.",
                "`bot verde` or `bot 2`; `bot verde off` takes the seat back. The computer sends back the opponent who is furthest ahead."
            ),
            Self::Roll => tr!(
                lang,
                "Digite os dados (`roll 7` com um, `roll 3 4` com dois) ou deixe por conta da sorte.",
                "Type the dice (`roll 7` for one, `roll 3 4` for two) or leave them to chance."
            ),
            Self::AddTrap => tr!(
                lang,
                "Na edição original são três. Sem a casa, ela é sorteada.",
                "The original edition takes three. Without a square, chance picks one."
            ),
            Self::Draw => tr!(
                lang,
                "Pedido na casa surpresa. Sem o tipo, um dos outros é sorteado.",
                "Due on a surprise square. Without a kind, chance picks one of the others."
            ),
            Self::Choose => tr!(
                lang,
                "Pedido nas casas que mandam ao início. Aceita também o nome ou o número da peça.",
                "Due on the squares that send somebody back. A name or a piece's number works too."
            ),
            Self::Goto => tr!(
                lang,
                "Numa corrida: joga como se os dados tivessem levado a essa casa.",
                "In a race: plays as if the dice had ended on that square."
            ),
            Self::Undo => tr!(
                lang,
                "As respostas do computador voltam junto. Rolar de novo dá os mesmos dados.",
                "The computer's replies go with your move. Rolling again gives the same dice."
            ),
            Self::Odds => tr!(
                lang,
                "Exatas nas armadilhas e com até dois jogadores; nos outros casos, estimadas.",
                "Exact for the trap game and for up to two players; otherwise an estimate."
            ),
            Self::Simulate => tr!(
                lang,
                "O padrão é um milhão. No terminal, Ctrl-C para e mostra o que já saiu.",
                "The default is a million. At a terminal, Ctrl-C stops with the results so far."
            ),
            Self::Save => tr!(
                lang,
                "Substitui um jogo salvo, mas nenhum outro arquivo.",
                "It replaces an earlier save, but no other file."
            ),
            Self::Export => tr!(
                lang,
                "Substitui uma exportação que ninguém editou, mas nenhum outro arquivo.",
                "It replaces an export that nobody has edited, but no other file."
            ),
            Self::Resume => tr!(
                lang,
                "No terminal, cada jogada é guardada na hora. `resume list` mostra os jogos, e `resume 3` volta ao terceiro.",
                "At a terminal every move is kept as it is made. `resume list` shows the games, and `resume 3` takes the third."
            ),
            Self::Seed => tr!(
                lang,
                "Um número de 0 a {most}. A mesma semente dá sempre o mesmo jogo.",
                "Any number from 0 to {most}. One seed always gives one game.",
                most = u64::MAX
            ),
            Self::Play => tr!(
                lang,
                "Pergunta qual é o jogo e quem joga. Daí em diante, basta Enter.",
                "It asks which game and who plays. From then on Enter does what is due."
            ),
            Self::End => {
                tr!(lang, "quit, exit e Ctrl-D também saem.", "So do quit, exit and Ctrl-D.")
            }
            Self::Auto
            | Self::Redo
            | Self::Show
            | Self::Board
            | Self::Rules
            | Self::Log
            | Self::Hint
            | Self::Load
            | Self::Lang
            | Self::Clear
            | Self::Help => String::new(),
        }
    }
}

/// Explains one command, or lists them all.
pub fn help(topic: Option<Verb>, page: &mut Page) {
    let lang = page.messages;
    let form = |verb: Verb| verb.form(lang.pick(verb.portuguese(), verb.name()), lang);
    if let Some(verb) = topic {
        let forms = if lang == Lang::Pt {
            format!("`{}` ou `{}`", form(verb), verb.name())
        } else {
            verb.usage(lang)
        };
        let text = format!("{forms}: {}\n{}", verb.summary(lang), verb.detail(lang));
        return text.lines().for_each(|line| page.line(flow(line.split(' '), " ", page.width())));
    }
    for (pt, en, lines) in GROUPS {
        for (verbs, title) in
            lines.iter().zip([lang.pick(pt, en)].into_iter().chain(std::iter::repeat("")))
        {
            let (forms, summaries): (Vec<_>, Vec<_>) =
                verbs.iter().map(|&verb| (form(verb), verb.summary(lang))).unzip();
            page.line(format!(
                "{}{} {}",
                pad(title, 8, ' '),
                pad(&forms.join(", "), 35, ' '),
                summaries.join("; ")
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn help_lists_every_command_once_and_each_name_finds_it() {
        let listed: Vec<Verb> = GROUPS.iter().flat_map(|group| group.2.concat()).collect();
        assert_eq!(listed, Verb::iter().collect::<Vec<_>>());
        for verb in listed {
            for name in [
                verb.name(),
                &verb.portuguese().to_uppercase(),
                &crate::text::fold(verb.portuguese()),
            ] {
                assert_eq!(Verb::lookup(name), Some(verb));
            }
        }
    }
}
