//! Lines that come as keys at the prompt, and may turn out to be a transcript.

use std::path::{Path, PathBuf};

use super::recognise::{command, is_analysis, is_answer, is_plainly_ours};
use super::referee::Referee;
use super::scout::{LinesAbove, Scout};
use super::stream::{Audience, Stream, is_bare};
use super::{Failure, Score};
use crate::files;
use crate::messages::{Languages, Message};
use crate::shell::{Session, Verb};

/// The lines since the last command without a `$`, while none of them is an answer. The user's own
/// shell carries them out.
pub struct Undecided {
    /// A referee on the game from before the first of them, who has been fed nothing.
    start: Referee,
    scout: Scout,
    lines: Vec<String>,
}

/// A transcript that is coming as keys.
pub struct Keyed {
    start: Referee,
    stream: Stream,
    name: PathBuf,
    lines: Vec<String>,
}

impl Undecided {
    pub fn new(session: &Session, languages: Languages) -> Self {
        let start = Referee::going_on_from(session, languages);
        Self { scout: Scout::new(start.understudy()), start, lines: Vec::new() }
    }

    pub fn is_below_a_header(&self) -> bool {
        self.scout.lines_above().has_a_header
    }

    pub fn has_a_command(&self) -> bool {
        self.scout.lines_above().has_a_command
    }

    /// Tells whether `line` is an answer. A line that is none is kept, unless it is only a title.
    pub fn finds_an_answer(&mut self, line: &str) -> bool {
        if self.scout.finds_an_answer(line) {
            return true;
        }
        let is_a_title = !self.has_a_command() && is_bare(line) && !is_answer(line);
        if !is_a_title {
            self.lines.push(line.into());
        }
        false
    }

    /// Starts the transcript with the lines so far. The answers to the first so many of them have
    /// been `shown` already. `name` is what messages call the transcript.
    pub fn into_transcript(self, shown: usize, name: &Path, audience: &mut impl Audience) -> Keyed {
        let mut stream = Stream::new(self.start.understudy(), name);
        let (earlier, later) = self.lines.split_at(shown);
        for line in earlier {
            stream.take(line, &mut Nobody);
        }
        stream.become_transcript(audience);
        for line in later {
            stream.take(line, audience);
        }
        Keyed { start: self.start, stream, name: name.into(), lines: self.lines }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }
}

impl Keyed {
    pub fn referee(&self) -> &Referee {
        self.stream.referee()
    }

    /// Whether `line` is a command without a `$`, which closes the transcript.
    pub fn is_closed_by(&self, line: &str) -> bool {
        let above = LinesAbove { has_a_command: true, has_a_header: true };
        is_bare_command(line, self.referee().session())
            && !above.make_an_answer_of(line, self.referee())
    }

    pub fn take(&mut self, line: &str, audience: &mut impl Audience) {
        self.lines.push(line.into());
        self.stream.take(line, audience);
    }

    /// Takes note that no line is to come.
    pub fn finish(&mut self, audience: &mut impl Audience) {
        self.stream.finish(audience);
    }

    pub fn score(&self, is_cut_short: bool) -> Score {
        self.stream.score(is_cut_short)
    }

    pub fn first_failure(&self) -> Option<Failure> {
        let number = self.stream.first_failure()?;
        let mut again = Stream::new(self.start.understudy(), &self.name);
        again.become_transcript(&mut Nobody);
        for line in
            self.lines[..number - 1].iter().filter(|line| !command(line).is_some_and(is_analysis))
        {
            again.take(line, &mut Nobody);
        }
        let referee = again.referee();
        let line = &self.lines[number - 1];
        Some(Failure {
            command: command(line).unwrap_or(line).into(),
            place: format!("{}:{number}", files::name(&self.name)),
            game: referee.session().record().filter(|_| !referee.has_ended()).cloned(),
        })
    }
}

/// Whether `line` is a command without a `$`, and does not only start like one, as `name = "snakes"`
/// does. Nobody indents a command that they type, but `help` indents its lines.
pub fn is_bare_command(line: &str, session: &Session) -> bool {
    is_bare(line)
        && Verb::of(line).is_some()
        && (session.understands(line) || is_plainly_ours(line))
}

struct Nobody;

impl Audience for Nobody {
    fn answer(&mut self, _: &str) {}

    fn complaint(&mut self, _: &dyn Message) {}
}
