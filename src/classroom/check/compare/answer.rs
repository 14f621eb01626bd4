//! Compares a program's answer to one command with that of the rules.

use super::align::partners;
use super::reader::LineReader;
use super::{Difference, Fault, PrintedLine, Slip};

/// The differences in the answer to `command`, in the order in which the program shows them.
pub fn differences(
    command: usize,
    expected: &[PrintedLine],
    actual: &[PrintedLine],
    reader: &LineReader,
) -> Vec<Difference> {
    let partners = partners(&Vec::from_iter(expected), actual, reader);
    let mut extra = (0..actual.len()).filter(|&place| !partners.contains(&Some(place))).peekable();

    let mut found = Vec::new();
    for (line, &partner) in expected.iter().zip(&partners) {
        while let Some(place) = extra.next_if(|&place| Some(place) < partner) {
            found.push(Difference::new(command, None, Some(&actual[place])));
        }
        let partner = partner.map(|place| &actual[place]);
        if partner.is_none_or(|partner| partner.text != line.text) {
            found.push(Difference::new(command, Some(line), partner));
        }
    }
    found.extend(extra.map(|place| Difference::new(command, None, Some(&actual[place]))));

    // The order is worth judging only when the game's lines are the right ones, and no others.
    if !found.iter().any(|it| it.lacks_meaning() || it.is_extra_game_line()) {
        let places: Vec<usize> = partners.into_iter().flatten().collect();
        found.extend(wrong_order(command, expected, actual, &places));
    }
    found
}

/// `places` says where the program printed each of the `expected` lines.
fn wrong_order(
    command: usize,
    expected: &[PrintedLine],
    actual: &[PrintedLine],
    places: &[usize],
) -> Option<Difference> {
    let mut slips = Vec::new();
    for (index, line) in expected.iter().enumerate() {
        for later in (index + 1..expected.len()).filter(|&later| places[later] < places[index]) {
            let is_of_one_topic = line.topic() == expected[later].topic();
            slips.push(Slip::Order(line.topic().filter(|_| is_of_one_topic)));
        }
    }
    let mut in_order = places.to_vec();
    in_order.sort_unstable();
    let first = (0..places.len()).find(|&index| places[index] != in_order[index])?;
    Some(Difference {
        command,
        expected: Some(expected[first].clone()),
        actual: Some(actual[in_order[first]].clone()),
        fault: Fault::Order(slips),
    })
}
