//! The `#tabuleiro` lines, with which a transcript gives its edition or its track.

use std::sync::Arc;

use super::Fault;
use super::recognise::after;
use crate::game::race::Track;
use crate::game::trap::{Edition, RowOrder};
use crate::narration::Named;
use crate::play::Settings;
use crate::shell::notation::DIRECTIVE;
use crate::shell::{split_word, track_file};
use crate::text::nearest;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Directives {
    pub edition: Option<Edition>,
    rows: Option<RowOrder>,
    track: Option<Arc<Track>>,
}

impl Directives {
    pub fn apply(&self, settings: &mut Settings) {
        settings.edition = self.edition.unwrap_or(settings.edition);
        settings.row_order = self.rows;
        settings.track = self.track.as_ref().unwrap_or(&settings.track).clone();
    }

    /// What holds from each line of `text` on at which it changes. `self` holds before the first.
    pub fn read(mut self, text: &str) -> Result<Vec<(usize, Self)>, (usize, Fault)> {
        let mut changes = vec![(0, self.clone())];
        let lines =
            text.lines().zip(1..).filter_map(|(line, number)| Some((number, directive(line)?)));
        let mut lines = lines.peekable();
        while let Some((number, (key, value))) = lines.next() {
            match (key, &*value.to_lowercase()) {
                ("edition", name) => {
                    self.edition =
                        Some(Edition::from_name(name).ok_or((number, Fault::BadDirective))?);
                    self.rows = None;
                }
                ("rows", "label") => self.rows = Some(RowOrder::ByLabel),
                ("rows", "turn") => self.rows = Some(RowOrder::NextFirst),
                ("track", _) => {
                    let (mut track, mut numbers) = (value.to_owned(), vec![number]);
                    // A blank line may come between two lines of a track, but no more.
                    while let Some((next, (_, line))) = lines
                        .next_if(|it| it.1.0 == "track" && it.0 <= numbers[numbers.len() - 1] + 2)
                    {
                        track.extend(["\n", line]);
                        numbers.push(next);
                    }
                    let placed = |(line, fault)| {
                        (numbers[usize::min(line, numbers.len()) - 1], Fault::Track(fault))
                    };
                    self.track = Some(track_file::embedded(&track).map_err(placed)?);
                }
                _ => return Err((number, Fault::BadDirective)),
            }
            changes.push((number, self.clone()));
        }
        Ok(changes)
    }
}

/// The key and the value of a directive. A slip in the key gives an empty one.
fn directive(line: &str) -> Option<(&'static str, &str)> {
    const KEYS: [&str; 3] = ["edition", "rows", "track"];
    let rest =
        after(line.trim_start_matches(['>', ' ', '\t']), DIRECTIVE)?.strip_prefix([' ', '\t'])?;
    let (word, value) = split_word(rest.trim());
    nearest(word, KEYS).map(|key| (if key.eq_ignore_ascii_case(word) { key } else { "" }, value))
}
