//! Decides whether a transcript passes, whichever way the transcript comes.
//!
//! The referee is fed a command or an expected line at a time. It has the rules answer, compares,
//! counts the cases, and knows what `$end` and a directive mean. A way in only gathers the lines,
//! and shows what comes back.

use super::Transcript;
use super::answer::Answer;
use super::cases::Exchange;
use super::compare::Strictness;
use super::directives::Directives;
use super::matching::{Matching, Mismatch};
use super::recognise::is_analysis;
use super::score::{Outcome, Score};
use crate::interrupt;
use crate::messages::Languages;
use crate::play::{Record, Settings};
use crate::shell::{Access, CommandError, Next, Session};

pub struct Referee {
    session: Session,
    /// What each game after an `$end` starts with.
    languages: Languages,
    settings: Settings,
    /// What the transcript has asked for so far.
    directives: Directives,
    has_ended: bool,
    /// The last game from before an `$end`.
    earlier_game: Option<Record>,
    /// The shell from before the latest command, if that command was let reach a file.
    without_files: Option<Session>,
    strictness: Strictness,
    /// To the latest command.
    answer: Answer,
    /// That answer is being compared. It is not, from its first difference on.
    is_comparing: bool,
    /// How the present case stands, once it has a command.
    case: Option<Outcome>,
    score: Score,
}

/// What became of a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Obeyed,
    Refused,
    /// Its answer could be another if it might reach a file.
    NeedsFiles,
    End,
}

/// What was printed for one exchange of a transcript, and whether that passes.
pub struct Ruling {
    /// The echo and the answer.
    pub printed: String,
    pub mismatch: Option<Mismatch>,
}

impl Referee {
    /// A fresh start of the shell, with seed 0.
    pub fn new(languages: Languages, settings: &Settings) -> Self {
        Self::going_on_from(&Session::sealed(languages, settings), languages)
    }

    /// Starts from a copy of the game and the dice of `session`.
    pub fn going_on_from(session: &Session, languages: Languages) -> Self {
        Self {
            session: session.sealed_copy(languages),
            languages,
            settings: session.settings().clone(),
            directives: Directives::default(),
            has_ended: false,
            earlier_game: None,
            without_files: None,
            strictness: Strictness::Lenient,
            answer: Answer::none(),
            is_comparing: false,
            case: None,
            score: Score::default(),
        }
    }

    /// A referee who would give the same answers from here on, and has counted nothing.
    pub fn understudy(&self) -> Self {
        let mut understudy = Self::new(self.languages, &self.settings);
        if !self.has_ended {
            understudy.session = self.session.copy();
            understudy.directives = self.directives.clone();
        }
        understudy
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the latest command was `$end`.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The game in progress or, if there is none, the one before it.
    pub fn last_game(&self) -> Option<&Record> {
        self.session.record().or(self.earlier_game.as_ref())
    }

    /// The echo of the latest command, and its answer.
    pub fn printed(&self) -> &str {
        self.answer.printed()
    }

    /// The latest answer in each language that a transcript may hold it in.
    pub fn forms_of_the_answer(&self) -> Vec<String> {
        self.answer.forms()
    }

    pub fn has_failed_case(&self) -> bool {
        self.case == Some(Outcome::Failed)
    }

    /// Has the next command start a case.
    pub fn begin_case(&mut self) {
        if let Some(outcome) = self.case.take() {
            self.score.count(outcome);
        }
    }

    /// Carries out a command under these `directives`. The answer before it must be finished.
    pub fn command(&mut self, text: &str, directives: &Directives) -> Fate {
        if self.has_ended {
            self.start_afresh();
        }
        // An `edition` command holds until the directives change.
        if *directives != self.directives {
            directives.apply(&mut self.session);
            self.directives = directives.clone();
        }
        self.case.get_or_insert(Outcome::Unchecked);
        self.without_files = None;

        let next = self.answer.ask(&mut self.session, text);
        self.is_comparing = true;
        self.has_ended = next == Some(Next::End);
        match self.answer.refusal() {
            Some(CommandError::MayNotUseFiles) => Fate::NeedsFiles,
            Some(_) => Fate::Refused,
            None if self.has_ended => Fate::End,
            // A file may have the Portuguese name of a built-in track.
            None if next == Some(Next::NewTrack) => Fate::NeedsFiles,
            None => Fate::Obeyed,
        }
    }

    /// Takes the next line that the latest command should have printed. The first is the
    /// command's own. An answer gives only its first difference.
    pub fn expect(&mut self, line: &str) -> Option<Mismatch> {
        self.compare(|matching| matching.expect(line))
    }

    /// Takes note that the latest command has no more expected lines.
    pub fn finish_answer(&mut self) -> Option<Mismatch> {
        let mismatch = self.compare(Matching::finish);
        self.is_comparing = false;
        mismatch
    }

    /// Leaves the latest answer out of the verdict, as that of a set-up is.
    pub fn pass_over_answer(&mut self) {
        self.is_comparing = false;
    }

    /// Fails the present case for a line that a transcript may not hold.
    pub fn fail_case(&mut self) {
        self.case = Some(Outcome::Failed);
    }

    /// The totals so far. The present case is among them if it `is_whole`, or has failed.
    pub fn score(&self, is_whole: bool) -> Score {
        let mut score = self.score.clone();
        if let Some(outcome) = self.case.filter(|&case| is_whole || case == Outcome::Failed) {
            score.count(outcome);
        }
        score
    }

    /// Feeds itself one exchange of a `transcript` that was read whole.
    pub fn rule_on(
        &mut self,
        transcript: &Transcript,
        exchange: &Exchange,
        strictness: Strictness,
    ) -> Ruling {
        self.strictness = strictness;
        let is_first = self.case.is_none();
        if exchange.starts_afresh && !is_first {
            self.start_afresh();
        }
        if exchange.starts_case {
            self.begin_case();
        }
        if self.has_ended {
            // An input that stands apart from its output goes on after `end`, where nobody reads it.
            self.answer = Answer::none();
            self.is_comparing = true;
        } else {
            self.command(&exchange.command, &transcript.case_of(exchange).directives);
        }
        if !exchange.is_compared {
            self.pass_over_answer();
        }
        let mut mismatch = None;
        for line in exchange.expected.lines() {
            mismatch = mismatch.or(self.expect(line));
        }
        mismatch = mismatch.or(self.finish_answer());
        Ruling { printed: self.answer.best_form().into(), mismatch }
    }

    /// The game as it stands before the exchange of `transcript` with this `index`, if one has
    /// begun. The referee must have been fed nothing yet.
    pub fn game_before(mut self, transcript: &Transcript, index: usize) -> Option<Record> {
        let start = transcript.exchanges[..=index].iter().rposition(|it| it.starts_afresh)?;
        if start > 0 {
            self.start_afresh();
        }
        let exchanges = transcript.exchanges[start..index].iter();
        for exchange in exchanges.filter(|exchange| !is_analysis(&exchange.command)) {
            self.rule_on(transcript, exchange, Strictness::Lenient);
        }
        self.session.into_record()
    }

    /// Carries out the latest command once more, with the files that a script may reach, and gives
    /// what that prints. As a line of a transcript, the command is still judged by its refusal.
    pub fn repeat_with_files(&mut self, text: &str) -> (String, Fate) {
        self.without_files = Some(self.session.copy());
        self.session.set_access(Access::WriteFiles);
        let mut answer = Answer::none();
        let next = answer.ask(&mut self.session, text);
        self.session.set_access(Access::Nothing);
        (answer.printed().into(), if next.is_some() { Fate::Obeyed } else { Fate::Refused })
    }

    /// Forgets what the latest command has read from a file, since a transcript may read none.
    pub fn forget_files(&mut self) {
        if let Some(session) = self.without_files.take() {
            self.session = session;
        }
    }

    fn start_afresh(&mut self) {
        let fresh = Session::sealed(self.languages, &self.settings);
        let ended = std::mem::replace(&mut self.session, fresh);
        self.earlier_game = ended.into_record().or(self.earlier_game.take());
        self.directives = Directives::default();
        self.has_ended = false;
    }

    fn compare(&mut self, step: impl Fn(&mut Matching)) -> Option<Mismatch> {
        // Ctrl-C may have cut the answer short, so nothing is made of it then.
        if !self.is_comparing || interrupt::caught() {
            return None;
        }
        let mismatch = self.answer.compare(self.strictness, step);
        self.is_comparing = mismatch.is_none();
        let outcome = if mismatch.is_none() { Outcome::Passed } else { Outcome::Failed };
        self.case = self.case.max(Some(outcome));
        mismatch
    }
}

/// Each exchange of `transcript`, with the ruling on it from a fresh start of the shell.
pub fn rulings<'a>(
    transcript: &'a Transcript,
    languages: Languages,
    settings: &Settings,
) -> impl Iterator<Item = (&'a Exchange, Ruling)> + use<'a> {
    let mut referee = Referee::new(languages, settings);
    let exchanges = transcript.exchanges.iter();
    exchanges.map(move |it| (it, referee.rule_on(transcript, it, Strictness::Lenient)))
}
