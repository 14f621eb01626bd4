//! Habits of a program that were blamed once, and are overlooked from then on.
//!
//! A wrong word, an extra line or a wrong picture leaves the game itself as it should be. Reading
//! past it lets every other rule be tried.

use std::collections::{BTreeMap, BTreeSet};

use crate::messages::names::is_colour_or_kind;
use crate::render::{is_narration, shape};
use crate::text::fold;
use crate::transcript::printed_lines;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tolerance {
    /// Spaces and blank lines count, as in `tko`.
    exact: bool,
    /// `show` may list the players in the order of either edition.
    pub any_order: bool,
    /// The rows of `show` have a wrong length, so only the places of their marks count.
    any_length: bool,
    /// The shapes of lines that the program words in its own way, with the right shape of each.
    reworded: BTreeMap<String, String>,
    /// The words among those whose letter case or accents are wrong, in any line.
    respelt: BTreeMap<String, String>,
    /// The shapes of lines that are not compared.
    ignored: BTreeSet<String>,
}

impl Tolerance {
    pub fn new(exact: bool, any_order: bool) -> Self {
        Self { exact, any_order, ..Self::default() }
    }

    pub fn agrees(&self, expected: &str, actual: &str) -> bool {
        self.difference(expected, actual) == (Vec::new(), Vec::new())
    }

    /// What is left of two blocks without the lines that agree at their start and at their end.
    pub fn difference<'a>(
        &self,
        expected: &'a str,
        actual: &'a str,
    ) -> (Vec<&'a str>, Vec<&'a str>) {
        let lines = |block| -> Vec<&str> {
            let is_compared =
                |line: &&str| self.ignored.is_empty() || !self.ignored.contains(&self.meant(line));
            printed_lines(block, self.exact).filter(is_compared).collect()
        };
        let (mut expected, mut actual) = (lines(expected), lines(actual));
        let same =
            expected.iter().zip(&actual).take_while(|(a, b)| self.is_same_line(a, b)).count();
        (expected, actual) = (expected.split_off(same), actual.split_off(same));
        while expected.last().zip(actual.last()).is_some_and(|(a, b)| self.is_same_line(a, b)) {
            expected.pop();
            actual.pop();
        }
        (expected, actual)
    }

    /// Whether a row is too short to hold one of the marks that it should have.
    pub fn hides_a_mark(&self, expected: &[&str], actual: &[&str]) -> bool {
        let hides = |(expected, actual): (&&str, &&str)| {
            row(expected)
                .zip(row(actual))
                .is_some_and(|(right, short)| right.trim_end_matches('.').len() > short.len())
        };
        self.any_length && expected.iter().zip(actual).any(hides)
    }

    /// Learns to overlook a difference, and tells whether it is of a sort that can be.
    ///
    /// A wrong list of positions or plays is only a habit if it `is_plain`: nothing special led to it.
    pub fn learn(&mut self, expected: &[&str], actual: &[&str], is_plain: bool) -> bool {
        let before = self.clone();
        let pairs: Vec<_> =
            expected.iter().zip(actual).filter(|(a, b)| !self.is_same_line(a, b)).collect();
        let (is_paired, all) = (expected.len() == actual.len(), || expected.iter().chain(actual));
        let is_reworded = |(a, b): &(&&str, &&str)| {
            self.values(a) == self.values(b) && (!self.narrates(b) || words(a) == words(b))
        };
        let has_other_length = |(a, b): &(&&str, &&str)| {
            row(a)
                .zip(row(b))
                .is_some_and(|(a, b)| a.trim_end_matches('.') == b.trim_end_matches('.'))
        };
        let extra: Vec<&&str> = actual.iter().filter(|line| !expected.contains(line)).collect();
        if all().any(|line| line.starts_with('$') && !extra.contains(&line)) {
            return false;
        } else if is_paired && pairs.iter().all(is_reworded) {
            pairs.iter().for_each(|(expected, actual)| self.learn_wording(expected, actual));
        } else if is_paired && is_plain && pairs.len() > 1 && pairs.iter().all(has_other_length) {
            self.any_length = true;
        } else if expected.iter().all(|line| actual.contains(line))
            && !extra.iter().any(|line| is_narration(line))
        {
            self.ignored.extend(extra.iter().map(|line| words(line)));
        } else if all().all(|line| line.starts_with("traps") || (is_plain && only_informs(line))) {
            self.ignored.extend(all().map(|line| words(line)));
        }
        *self != before
    }

    fn learn_wording(&mut self, expected: &str, actual: &str) {
        let (right, wrong) = (words(expected), words(actual));
        for (right, wrong) in right.split(' ').zip(wrong.split(' ')) {
            if right != wrong && fold(right) == fold(wrong) {
                self.respelt.insert(wrong.into(), right.into());
            }
        }
        self.reworded.insert(wrong, right);
    }

    fn is_same_line(&self, expected: &str, actual: &str) -> bool {
        let is_loose = || {
            (self.any_length && row(expected).is_some())
                || self.reworded.contains_key(&words(actual))
                || (!self.respelt.is_empty() && self.meant(actual) != words(actual))
        };
        expected == actual
            || (is_loose()
                && self.meant(actual) == words(expected)
                && self.values(expected) == self.values(actual))
    }

    /// Whether `line`, once it is spelt right, is one that the game prints.
    fn narrates(&self, line: &str) -> bool {
        is_narration(
            &self
                .respelt
                .iter()
                .fold(line.to_owned(), |line, (wrong, right)| line.replace(wrong, right)),
        )
    }

    /// The shape that the program means by `line`.
    fn meant(&self, line: &str) -> String {
        let words = words(line);
        let respelt = |word| self.respelt.get(word).map_or(word, String::as_str);
        self.reworded
            .get(&words)
            .cloned()
            .unwrap_or_else(|| words.split(' ').map(respelt).collect::<Vec<_>>().join(" "))
    }

    /// The numbers, colours and kinds in a line, and the squares of a row.
    fn values<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let row = row(line.trim_end());
        let label = &line[..line.trim_end().len() - row.map_or(0, str::len)];
        let numbers =
            label.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
        let row = row.map(|row| if self.any_length { row.trim_end_matches('.') } else { row });
        numbers
            .chain(label.split(|c: char| !c.is_alphabetic()).filter(|word| is_colour_or_kind(word)))
            .chain(row)
            .collect()
    }
}

/// The shape of a line. That of the traps' row is one, whatever they are drawn with.
fn words(line: &str) -> String {
    if line.starts_with("traps") { "traps".into() } else { shape(line) }
}

/// The squares of a row of `show`.
fn row(line: &str) -> Option<&str> {
    let row = line.rsplit_once(':')?.1.trim_start();
    (!row.is_empty() && row.bytes().all(|byte| matches!(byte, b'.' | b'x' | b'0'..=b'9')))
        .then_some(row)
}

/// Whether a line of a race only repeats what other lines tell.
fn only_informs(line: &str) -> bool {
    matches!(&*words(line), "Rodada" | "_ na casa" | "_ tirou" | "_ tirou e soma")
}

/// Whether a line of a race tells of the turn or the round.
pub fn is_about_turns(line: &str) -> bool {
    line.starts_with("Vez de") || line.starts_with("Rodada") || words(line) == "_ na casa"
}
