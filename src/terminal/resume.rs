//! `resume`: brings back an unfinished game, or lists them.

use super::Terminal;
use super::autosave::Unfinished;
use crate::narration::seat_name;
use crate::shell::Resume;
use crate::text::{Lang, Worded, clip, file, plural, tr};

#[derive(Debug)]
enum NotResumed {
    NoGame,
    OnlySoMany(usize),
    Damaged(file::Error),
}

impl Worded for NotResumed {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NoGame => tr!(
                lang,
                "não há outro jogo por terminar; `jogar` começa um",
                "there is no other unfinished game; `play` starts one"
            ),
            Self::OnlySoMany(count) => tr!(
                lang,
                "a lista só vai até {count}; `continuar lista` mostra os jogos",
                "the list only goes up to {count}; `resume list` shows the games"
            ),
            Self::Damaged(error) => tr!(
                lang,
                "esse jogo não pôde ser lido: {error}. `continuar lista` mostra os outros",
                "that game cannot be read: {error}. `resume list` shows the others",
                error = error.words(lang)
            ),
        }
    }
}

impl Terminal {
    /// Tells whether another game is now in progress.
    pub(super) fn resume(&mut self, which: Resume) -> bool {
        let lang = self.lang();
        let outcome = match which {
            Resume::List => self.list().map(|()| false),
            Resume::Game(number) => self.take_over(number).map(|()| true),
        };
        if matches!(outcome, Ok(true))
            && let others @ 1.. = self.autosave.unfinished().count()
        {
            let s = plural(others);
            self.page().line(tr!(
                lang,
                "Há mais {others} jogo{s} por terminar: veja em `continuar lista`.",
                "{others} more unfinished game{s}: see `resume list`."
            ));
        }
        outcome.map_err(|cause| self.session.fail(&cause)).unwrap_or(false)
    }

    fn take_over(&mut self, number: usize) -> Result<(), NotResumed> {
        let found = self.autosave.unfinished().nth(number - 1);
        let found = found.ok_or_else(|| match self.autosave.unfinished().count() {
            0 => NotResumed::NoGame,
            count => NotResumed::OnlySoMany(count),
        })?;
        let (slot, record) = found.game.map_err(NotResumed::Damaged)?;
        self.autosave.take_over(slot);
        self.session.restore(record);
        Ok(())
    }

    fn list(&mut self) -> Result<(), NotResumed> {
        let (lang, narration) = (self.lang(), self.page().lang);
        let line = |(number, Unfinished { time, game }): (usize, Unfinished)| {
            let time = jiff::ZonedDateTime::try_from(time).ok();
            let date = time.map(|time| {
                time.strftime(lang.pick("%d/%m/%Y %H:%M", "%Y-%m-%d %H:%M")).to_string()
            });
            let what = game.map_or_else(
                |error| {
                    tr!(lang, "ilegível: {error}", "unreadable: {error}", error = error.words(lang))
                },
                |(_, record)| {
                    let game = record.game();
                    let players: Vec<_> = (0..game.seats())
                        .map(|seat| seat_name(record.table(), seat, narration))
                        .collect();
                    let players = clip(&players.join(", "), 140);
                    let squares = game.last_square();
                    let round = game.round();
                    tr!(
                        lang,
                        "{players} ({squares} casas, rodada {round})",
                        "{players} ({squares} squares, round {round})"
                    )
                },
            );
            format!("{number:3}) {}  {what}", date.unwrap_or_default())
        };
        let lines: Vec<String> = (1..).zip(self.autosave.unfinished()).map(line).collect();
        if lines.is_empty() {
            return Err(NotResumed::NoGame);
        }
        self.page().line(lines.join("\n"));
        self.page().line(lang.pick(
            "`continuar N` volta ao jogo de número N.",
            "`resume N` brings back game number N.",
        ));
        Ok(())
    }
}
