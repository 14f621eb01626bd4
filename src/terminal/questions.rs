//! The questions of guided play. Each has a default, and comes again after a wrong answer.

use std::ops::RangeInclusive;

use super::Terminal;
use super::editor::{NoLine, Offer};
use super::guide::Match;
use crate::game::race::{Colour, Kind, MAX_PLAYERS, Track};
use crate::game::trap::TRAPS;
use crate::narration::Named;
use crate::play::{Entrant, SetUp, Settings};
use crate::shell::{check_name, is_end};
use crate::text::{Lang, Worded, fold, tr};

impl Terminal {
    /// Asks which game and who plays, and starts it.
    pub(super) fn ask_for_game(&mut self) -> Result<(), NoLine> {
        let lang = self.lang();
        self.page().line(lang.pick(
            "Enter aceita a resposta entre colchetes; voltar repete a anterior; Ctrl-C desiste.",
            "Enter takes the answer in brackets; back asks the last again; Ctrl-C gives up.",
        ));
        let mut interview = Interview::new(self);
        let game = loop {
            match interview.game() {
                Err(NoLine::Back) => interview.go_back(),
                game => break game?,
            }
        };
        self.page().line(lang.pick(
            "Durante o jogo: regras explica, desfazer volta atrás, ajuda lista os comandos.",
            "During the game: rules explains, undo takes back, help lists the commands.",
        ));
        self.start_guided(&game);
        Ok(())
    }

    /// The default is no, so that one Enter too many does not wipe the result off the screen.
    pub(super) fn ask_for_rematch(&mut self) -> Result<bool, NoLine> {
        let lang = self.lang();
        let no = choice(false, [lang.pick("não", "no"), "nao", "no"]);
        let yes = choice(true, [lang.pick("sim", "yes"), "sim", "yes"]);
        let again = Interview::new(self)
            .choose(lang.pick("Revanche? (s/n)", "Rematch? (y/n)"), &[no, yes])?;
        if !again {
            self.page().line(lang.pick(
                "jogar começa outro jogo; sair encerra.",
                "play starts another game; end leaves.",
            ));
        }
        Ok(again)
    }
}

/// An answer, and the ways to type it. The first is the one that is shown.
type Choice<T> = (T, Vec<String>);

fn choice<'a, T>(value: T, names: impl IntoIterator<Item = &'a str>) -> Choice<T> {
    (value, names.into_iter().map(String::from).collect())
}

fn named<T: Named>(value: T, lang: Lang) -> Choice<T> {
    let (pt, en, others) = value.spellings();
    choice(value, [value.name_in(lang), pt, en].into_iter().chain(others.iter().copied()))
}

/// A run of questions. To go back, it starts over and gives all answers but the last by itself.
struct Interview<'a> {
    terminal: &'a mut Terminal,
    lang: Lang,
    answers: Vec<String>,
    asked: usize,
}

impl<'a> Interview<'a> {
    fn new(terminal: &'a mut Terminal) -> Self {
        Self { lang: terminal.lang(), terminal, answers: Vec::new(), asked: 0 }
    }

    fn go_back(&mut self) {
        self.answers.pop();
        self.asked = 0;
    }

    fn game(&mut self) -> Result<Match, NoLine> {
        let (lang, narration) = (self.lang, self.terminal.page().lang);
        let (is_race, settings) = self.which_game()?;
        let (terms, track) = (settings.edition.terms(), &settings.track);
        let allowed = if is_race {
            track.fewest_players() as u32..=MAX_PLAYERS as u32
        } else {
            terms.players.least..=terms.players.most
        };
        let seats =
            self.number(lang.pick("Quantos jogadores?", "How many players?"), allowed, 2)?;
        let (mut entrants, mut names, mut bots) = (Vec::new(), Vec::new(), Vec::new());
        for seat in 0..seats as usize {
            let mut who = format!("player{}", seat + 1);
            if is_race {
                entrants.push(self.entrant(&entrants, track, seat + 1 == seats as usize)?);
                who = entrants[seat].colour.name_in(narration).into();
            }
            if self.is_computer(&who)? {
                bots.push(seat);
            } else {
                names.extend(self.name(&who, &names)?.map(|name| (seat, name)));
            }
        }
        let set_up = if is_race {
            SetUp::Race(entrants)
        } else {
            let room_for_traps = TRAPS as u32 + 1 - terms.finish_past_last..=terms.squares.most;
            let squares =
                self.number(lang.pick("Quantas casas?", "How many squares?"), room_for_traps, 48)?;
            SetUp::Trap { players: seats, squares }
        };
        Ok(Match { set_up, settings, names, bots })
    }

    /// Whether it is a race, and under which settings.
    fn which_game(&mut self) -> Result<(bool, Settings), NoLine> {
        let (lang, present) = (self.lang, self.terminal.session.settings().clone());
        let race = |track| (true, Settings { track, ..present.clone() });
        let mut games = vec![
            choice(
                race(Track::classic()),
                [
                    lang.pick("40 casas", "40 squares"),
                    "1",
                    "classic",
                    "clássica",
                    "corrida",
                    "race",
                ],
            ),
            choice(
                (false, present.clone()),
                [lang.pick("armadilhas", "traps"), "2", "armadilhas", "traps"],
            ),
            choice(
                race(Track::snakes()),
                [
                    lang.pick("cobras e escadas", "snakes and ladders"),
                    "3",
                    "snakes",
                    "cobras",
                    "escadas",
                ],
            ),
        ];
        let mut notes = vec![
            lang.pick("dois dados, sorte e azar", "two dice, good luck and bad"),
            lang.pick("um D20 e três armadilhas", "a D20 and three traps"),
            lang.pick("um dado e 100 casas", "one die and 100 squares"),
        ];
        let default =
            games.iter().position(|game| game.0 == (true, present.clone())).unwrap_or_else(|| {
                let name =
                    present.track.name.as_deref().unwrap_or(lang.pick("sua trilha", "your track"));
                games.push(choice((true, present.clone()), [name, "4"]));
                notes.push(lang.pick("a trilha carregada", "the track that is loaded"));
                games.len() - 1
            });
        for ((_, names), note) in games.iter().zip(notes).filter(|_| self.answers.is_empty()) {
            self.terminal.page().line(format!("  {}) {}: {note}", names[1], names[0]));
        }
        games.rotate_left(default);
        self.choose(lang.pick("Qual jogo?", "Which game?"), &games)
    }

    fn entrant(
        &mut self,
        earlier: &[Entrant],
        track: &Track,
        is_last: bool,
    ) -> Result<Entrant, NoLine> {
        let (lang, narration, number) = (self.lang, self.terminal.page().lang, earlier.len() + 1);
        let free =
            Colour::ALL.into_iter().filter(|&colour| earlier.iter().all(|it| it.colour != colour));
        let question = tr!(lang, "Cor do jogador {number}?", "Colour of player {number}?");
        let colour =
            self.choose(&question, &free.map(|it| named(it, narration)).collect::<Vec<_>>())?;
        if track.one_die {
            return Ok(Entrant { colour, kind: None });
        }
        // On the classic track, the last player may not make all kinds the same.
        let is_allowed = |&kind: &Kind| {
            !(track.is_classic && is_last) || earlier.iter().any(|it| it.kind != Some(kind))
        };
        let kinds = Kind::ALL
            .into_iter()
            .filter(is_allowed)
            .map(|kind| (Some(kind), named(kind, narration).1));
        let random = choice(None, [lang.pick("sortear", "random"), "sortear", "random"]);
        let kinds: Vec<_> = [random].into_iter().chain(kinds).collect();
        let (who, options) = (colour.name_in(narration), shown(&kinds).join(", "));
        Ok(Entrant {
            colour,
            kind: self.choose(
                &tr!(lang, "Tipo de {who}? ({options})", "Kind of {who}? ({options})"),
                &kinds,
            )?,
        })
    }

    fn is_computer(&mut self, who: &str) -> Result<bool, NoLine> {
        let players = [
            choice(false, [self.lang.pick("pessoa", "person"), "pessoa", "person", "eu"]),
            choice(
                true,
                [self.lang.pick("computador", "computer"), "computador", "computer", "bot", "robô"],
            ),
        ];
        let options = shown(&players).join(", ");
        self.choose(
            &tr!(self.lang, "Quem joga com {who}? ({options})", "Who plays {who}? ({options})"),
            &players,
        )
    }

    fn name(&mut self, who: &str, taken: &[(usize, String)]) -> Result<Option<String>, NoLine> {
        let lang = self.lang;
        let is_free = |name: &str| taken.iter().all(|other| fold(&other.1) != fold(name));
        self.ask(lang.pick("Qual é o nome?", "What is the name?"), vec![who.into()], |answer| {
            match answer {
                _ if answer == who => Ok(None),
                _ => check_name(answer, is_free).map(Some).map_err(|refusal| refusal.words(lang)),
            }
        })
    }

    fn number(
        &mut self,
        question: &str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Result<u32, NoLine> {
        let (lang, options) = (self.lang, format!("{}-{}", range.start(), range.end()));
        self.ask(&format!("{question} ({options})"), vec![default.to_string()], |answer| {
            answer
                .parse()
                .ok()
                .filter(|number| range.contains(number))
                .ok_or_else(|| does_not_fit(&options, lang))
        })
    }

    /// The first of `choices` is the default. The start of a name will do, if no other starts so.
    fn choose<T: Clone>(&mut self, question: &str, choices: &[Choice<T>]) -> Result<T, NoLine> {
        let lang = self.lang;
        self.ask(question, shown(choices), |answer| {
            let answer = fold(answer);
            let fitting = |fits: fn(&str, &str) -> bool| -> Vec<&Choice<T>> {
                choices
                    .iter()
                    .filter(|(_, names)| names.iter().any(|name| fits(&fold(name), &answer)))
                    .collect()
            };
            match (
                &fitting(|name, answer| name == answer)[..],
                &fitting(|name, answer| name.starts_with(answer))[..],
            ) {
                ([(value, _), ..], _) | (_, [(value, _)]) => Ok(value.clone()),
                _ => Err(does_not_fit(&shown(choices).join(", "), lang)),
            }
        })
    }

    /// Asks until `read` accepts the answer. Tab offers the `options`, and the first is the default.
    fn ask<T>(
        &mut self,
        question: &str,
        options: Vec<String>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, NoLine> {
        loop {
            if self.asked == self.answers.len() {
                let line = self.terminal.read(
                    &format!("{question} [{}] ", options[0]),
                    Offer::Words(options.clone()),
                )?;
                self.answers.push(match line.trim() {
                    "" => options[0].clone(),
                    answer if is_end(answer) => return Err(NoLine::Leave),
                    answer if ["voltar", "back", "<"].contains(&&*fold(answer)) => {
                        return Err(NoLine::Back);
                    }
                    answer => answer.into(),
                });
            }
            match read(&self.answers[self.asked]) {
                Ok(value) => {
                    self.asked += 1;
                    return Ok(value);
                }
                Err(complaint) => {
                    self.answers.truncate(self.asked);
                    self.terminal.page().line(complaint);
                }
            }
        }
    }
}

fn shown<T>(choices: &[Choice<T>]) -> Vec<String> {
    choices.iter().map(|(_, names)| names[0].clone()).collect()
}

fn does_not_fit(options: &str, lang: Lang) -> String {
    tr!(
        lang,
        "Essa resposta não serve. Opções: {options}.",
        "That answer does not fit. Options: {options}."
    )
}
