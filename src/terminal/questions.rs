//! The questions of guided play. Each has a default, and comes again after a wrong answer.

use std::ops::RangeInclusive;

use super::Terminal;
use super::editor::Stop;
use crate::game::race::{Colour, Kind, MAX_PLAYERS};
use crate::game::trap;
use crate::narration::{Named, say, tr};
use crate::shell::is_end;

impl Terminal {
    /// Asks which game and who plays, and starts it.
    pub(super) fn ask_for_game(&mut self) -> Result<(), Stop> {
        let (lang, page) = (self.session.page.lang, &mut self.session.page);
        say!(
            page,
            "Enter aceita a resposta entre colchetes; Ctrl-C desiste.",
            "Enter takes the answer in brackets; Ctrl-C gives up."
        );
        say!(
            page,
            "  1) 40 casas: dois dados, sorte e azar",
            "  1) 40 squares: two dice, good luck and bad"
        );
        say!(
            page,
            "  2) armadilhas: um D20 e três armadilhas",
            "  2) traps: a D20 and three traps"
        );
        let is_race = self.ask_number(lang.pick("Qual jogo?", "Which game?"), 1..=2, 1)? == 1;
        let allowed = if is_race { 2..=MAX_PLAYERS as u32 } else { trap::PLAYERS };
        let seats =
            self.ask_number(lang.pick("Quantos jogadores?", "How many players?"), allowed, 2)?
                as usize;

        let (mut players, mut bots) = (Vec::new(), Vec::new());
        for seat in 0..seats {
            let who = if is_race {
                let colour = self.ask_colour(&players)?;
                players.push((colour, self.ask_kind(colour, &players, seats)?));
                colour.name(lang).to_owned()
            } else {
                format!("player{}", seat + 1)
            };
            if self.ask_if_computer(&who)? {
                bots.push(seat);
            }
        }
        let init = if is_race {
            let player = |&(colour, kind): &Seat| {
                kind.map_or(format!(" {colour}"), |kind| format!(" {colour}:{kind}"))
            };
            format!("init{}", players.iter().map(player).collect::<String>())
        } else {
            format!(
                "init {seats} {}",
                self.ask_number(lang.pick("Quantas casas?", "How many squares?"), trap::SIZES, 48)?
            )
        };
        say!(
            self.session.page,
            "Durante o jogo: rules explica, undo desfaz, help lista os comandos.",
            "During the game: rules explains, undo takes back, help lists the commands."
        );
        self.start_guided(&init, &bots);
        Ok(())
    }

    /// The default is no, so that one Enter too many does not wipe the result off the screen.
    pub(super) fn ask_for_rematch(&mut self) -> Result<bool, Stop> {
        let lang = self.session.page.lang;
        let (question, no) = lang.pick(("Revanche? (s/n)", "n"), ("Rematch? (y/n)", "n"));
        let again = self.ask(question, no, lang.pick("s, n", "y, n"), |answer| match answer {
            "s" | "sim" | "y" | "yes" => Some(true),
            "n" | "não" | "nao" | "no" => Some(false),
            _ => None,
        })?;
        if !again {
            say!(
                self.session.page,
                "play começa outro jogo; end sai.",
                "play starts another game; end leaves."
            );
        }
        Ok(again)
    }

    fn ask_colour(&mut self, earlier: &[Seat]) -> Result<Colour, Stop> {
        let (lang, number) = (self.session.page.lang, earlier.len() + 1);
        let is_free = |colour: &Colour| earlier.iter().all(|seat| seat.0 != *colour);
        let free: Vec<&str> =
            Colour::ALL.into_iter().filter(is_free).map(|colour| colour.name(lang)).collect();
        let question = tr!(lang, "Cor do jogador {number}?", "Colour of player {number}?");
        self.ask(&question, free[0], &free.join(", "), |answer| {
            Colour::from_name(answer).filter(is_free)
        })
    }

    /// `None` leaves the kind to chance. The last player may not make all kinds the same.
    fn ask_kind(
        &mut self,
        colour: Colour,
        earlier: &[Seat],
        seats: usize,
    ) -> Result<Option<Kind>, Stop> {
        let lang = self.session.page.lang;
        let allowed = |kind: &Kind| {
            earlier.len() + 1 < seats || earlier.iter().any(|seat| seat.1 != Some(*kind))
        };
        let (who, random) = (colour.name(lang), lang.pick("sortear", "random"));
        let kinds = Kind::ALL.into_iter().filter(allowed).map(|kind| kind.name(lang));
        let options = kinds.chain([random]).collect::<Vec<_>>().join(", ");
        let question = tr!(lang, "Tipo de {who}? ({options})", "Kind of {who}? ({options})");
        self.ask(&question, random, &options, |answer| match answer {
            "sortear" | "random" => Some(None),
            _ => Kind::from_name(answer).filter(allowed).map(Some),
        })
    }

    fn ask_if_computer(&mut self, who: &str) -> Result<bool, Stop> {
        let lang = self.session.page.lang;
        let (person, options) =
            lang.pick(("pessoa", "pessoa, computador"), ("person", "person, computer"));
        let question =
            tr!(lang, "Quem joga com {who}? ({options})", "Who plays {who}? ({options})");
        self.ask(&question, person, options, |answer| {
            let starts = |words: &[&str]| words.iter().any(|word| word.starts_with(answer));
            let computer = starts(&["computador", "computer", "bot"]);
            (computer || starts(&["pessoa", "person"])).then_some(computer)
        })
    }

    fn ask_number(
        &mut self,
        question: &str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Result<u32, Stop> {
        let options = format!("{}-{}", range.start(), range.end());
        let read = |answer: &str| answer.parse().ok().filter(|number| range.contains(number));
        self.ask(&format!("{question} ({options})"), &default.to_string(), &options, read)
    }

    /// Asks until `read` accepts the answer, which it gets in lower case.
    fn ask<T>(
        &mut self,
        question: &str,
        default: &str,
        options: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Stop> {
        self.editor.completes_nothing();
        loop {
            let answer = self.read(&format!("{question} [{default}] "))?.trim().to_lowercase();
            if is_end(&answer) {
                return Err(Stop::Leave);
            }
            match read(if answer.is_empty() { default } else { &answer }) {
                Some(value) => return Ok(value),
                None => say!(
                    self.session.page,
                    "Essa resposta não serve. Opções: {options}.",
                    "That answer does not fit. Options: {options}."
                ),
            }
        }
    }
}

/// A player of the 40-square game, with the kind if it was chosen.
type Seat = (Colour, Option<Kind>);
