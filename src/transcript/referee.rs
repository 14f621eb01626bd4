//! The rules' own answers to a transcript's commands.

use super::Transcript;
use super::cases::Exchange;
use super::compare::Strictness::Lenient;
use super::directives::Directives;
use crate::messages::Languages;
use crate::play::{Record, Settings};
use crate::shell::{Next, Session, Verb};

/// Each exchange with the rules' echo and answer. The file's directives outrank `settings`.
pub fn answers<'a>(
    transcript: &'a Transcript,
    languages: Languages,
    settings: &Settings,
) -> impl Iterator<Item = (&'a Exchange, String)> {
    transcript.runs().flat_map(move |run| {
        let mut referee = Referee::new(languages, settings);
        run.iter().map(move |exchange| (exchange, referee.answer_in(transcript, exchange)))
    })
}

/// The game as it stands before the exchange with this `index`, if one has begun.
pub fn game_before(
    index: usize,
    transcript: &Transcript,
    languages: Languages,
    settings: &Settings,
) -> Option<Record> {
    let start = transcript.exchanges[..=index].iter().rposition(|it| it.starts_afresh)?;
    let mut referee = Referee::new(languages, settings);
    for exchange in &transcript.exchanges[start..index] {
        referee.answer_in(transcript, exchange);
    }
    referee.session.record().cloned()
}

/// A fresh start of the shell.
pub struct Referee {
    session: Session,
    has_ended: bool,
    /// What the transcript has asked for so far.
    directives: Directives,
}

impl Referee {
    pub fn new(languages: Languages, settings: &Settings) -> Self {
        let session = Session::sealed(languages, settings);
        Self { session, has_ended: false, directives: Directives::default() }
    }

    /// The echo of `command`, and its output. After `end` there is neither.
    pub fn answer(&mut self, command: &str) -> String {
        let mut answer = String::new();
        if !self.has_ended {
            let next = self.session.echo_and_answer(command, &mut answer);
            self.has_ended = matches!(next, Ok(Next::End));
        }
        answer
    }

    /// Like [`Self::answer`], under the directives of `transcript` and in the language it expects.
    fn answer_in(&mut self, transcript: &Transcript, exchange: &Exchange) -> String {
        if self.has_ended {
            return String::new();
        }
        obey(&transcript.case_of(exchange).directives, &mut self.directives, &mut self.session);
        let (answer, next) = answer_as_expected(&mut self.session, exchange);
        self.has_ended = next == Some(Next::End);
        answer
    }
}

/// Applies `directives` only if they are not those `obeyed` last, so that an `edition` command
/// holds until they change.
pub fn obey(directives: &Directives, obeyed: &mut Directives, session: &mut Session) {
    if directives != obeyed {
        directives.apply(session);
        obeyed.clone_from(directives);
    }
}

/// The echo and the answer, and what follows unless the command is refused. A refusal or help
/// comes in the language that `exchange` expects.
pub fn answer_as_expected(session: &mut Session, exchange: &Exchange) -> (String, Option<Next>) {
    let mut answer = String::new();
    let next = session.echo_and_answer(&exchange.command, &mut answer).ok();
    let is_message = next.is_none() || Verb::of(&exchange.command) == Some(Verb::Help);
    if !is_message || Lenient.matches(&exchange.expected, &answer) {
        return (answer, next);
    }
    // Neither a refusal nor help changes the game, so asking again does no harm.
    let echo = answer.split_inclusive('\n').next().unwrap_or_default();
    let other_lang = session.page().languages.messages.other();
    let translated = echo.to_owned() + &session.transcript_answer(&exchange.command, other_lang);
    (if Lenient.matches(&exchange.expected, &translated) { translated } else { answer }, next)
}
