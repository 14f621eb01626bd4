//! The `#tabuleiro` lines, with which a transcript gives its edition or its track.

use std::path::Path;
use std::sync::Arc;

use super::TranscriptError;
use super::recognise::{after, command};
use crate::files::FileError;
use crate::game::race::Track;
use crate::game::trap::{Edition, RowOrder};
use crate::messages::Named;
use crate::play::Settings;
use crate::shell::notation::DIRECTIVE;
use crate::shell::{Session, split_word, track_file};
use crate::text::{nearest, shows_nothing};

/// What the directives so far have asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Directives {
    edition: Option<Edition>,
    row_order: Option<RowOrder>,
    track: Option<Arc<Track>>,
}

impl Directives {
    pub fn apply(&self, session: &mut Session) {
        let present = session.settings();
        session.set_settings(Settings {
            edition: self.edition.unwrap_or(present.edition),
            row_order: self.row_order,
            track: self.track.as_ref().unwrap_or(&present.track).clone(),
        });
    }

    /// Takes in one directive or, for a track, all of its `lines`.
    fn obey(&mut self, path: &Path, lines: &[DirectiveLine]) -> Result<(), FileError> {
        let DirectiveLine { number, ref key, ref value } = lines[0];
        match (key.as_str(), value.to_lowercase().as_str()) {
            ("edition", name) if let Some(edition) = Edition::from_name(name) => {
                self.edition = Some(edition);
                self.row_order = None;
            }
            ("rows", "label") => self.row_order = Some(RowOrder::ByLabel),
            ("rows", "turn") => self.row_order = Some(RowOrder::NextFirst),
            ("track", _) => self.track = Some(track(path, lines)?),
            _ => return Err(FileError::at(path, number, TranscriptError::BadDirective)),
        }
        Ok(())
    }
}

/// The directives that hold on each line of a file.
#[derive(Default)]
pub struct DirectivesByLine {
    /// Each line from which others hold, in order. The first is line 0.
    changes: Vec<(usize, Directives)>,
}

impl DirectivesByLine {
    /// `inherited` holds before the first directive of `text`, which is the content of `path`.
    pub fn read(path: &Path, text: &str, inherited: Directives) -> Result<Self, FileError> {
        let mut present = inherited;
        let mut changes = vec![(0, present.clone())];
        let mut waiting = WaitingDirectives::default();
        // Like the end of the file, a command ends the lines of a track.
        for (line, number) in text.lines().chain(["$end"]).zip(1..) {
            waiting.note(line, number);
            if waiting.are_waiting() && command(line).is_some() {
                for directive in std::mem::take(&mut waiting.0).chunk_by(are_of_one_track) {
                    present.obey(path, directive)?;
                    changes.push((directive[0].number, present.clone()));
                }
            }
        }
        Ok(Self { changes })
    }

    pub fn at(&self, line: usize) -> &Directives {
        let later = self.changes.partition_point(|&(from, _)| from <= line);
        let (_, directives) = &self.changes[later - 1];
        directives
    }
}

/// Directives that come a line at a time. They wait for a command, as a track has several lines.
#[derive(Clone, Default)]
pub struct WaitingDirectives(Vec<DirectiveLine>);

impl WaitingDirectives {
    /// Keeps the `line` with this `number` if it is a directive.
    pub fn note(&mut self, line: &str, number: usize) {
        self.0.extend(DirectiveLine::read(line, number));
    }

    pub fn are_waiting(&self) -> bool {
        !self.0.is_empty()
    }

    /// Adds what they ask for to the `present` directives. `path` is for messages.
    pub fn settle(&mut self, path: &Path, present: &mut Directives) -> Result<(), FileError> {
        let lines = std::mem::take(&mut self.0);
        lines.chunk_by(are_of_one_track).try_for_each(|directive| present.obey(path, directive))
    }
}

#[derive(Clone)]
struct DirectiveLine {
    number: usize,
    /// In lower case.
    key: String,
    value: String,
}

impl DirectiveLine {
    /// A mistyped key counts too, so that it is refused and not passed over as a comment.
    fn read(line: &str, number: usize) -> Option<Self> {
        let unquoted = line.trim_start_matches(|c| c == '>' || shows_nothing(c));
        let rest = after(unquoted, DIRECTIVE)?.strip_prefix([' ', '\t'])?;
        let (key, value) = split_word(rest.trim());
        nearest(key, ["edition", "rows", "track"])?;
        Some(Self { number, key: key.to_ascii_lowercase(), value: value.into() })
    }
}

/// One blank line may come between two lines of a track, but no more.
fn are_of_one_track(line: &DirectiveLine, next: &DirectiveLine) -> bool {
    line.key == "track" && next.key == "track" && next.number <= line.number + 2
}

fn track(path: &Path, lines: &[DirectiveLine]) -> Result<Arc<Track>, FileError> {
    let text = lines.iter().map(|line| line.value.as_str()).collect::<Vec<_>>().join("\n");
    track_file::embedded(&text).map_err(|located| {
        let index = located.line(&text).min(lines.len()) - 1;
        FileError::at(path, lines[index].number, located.error)
    })
}
