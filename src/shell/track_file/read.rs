//! Reads a track from the text of a file, and checks that it can be played.
//!
//! The TOML is walked by hand, here and for `tests.toml` and `tabuleiro.toml`. With `serde` we would
//! lose keys in any letter case, the hint of the nearest key, and the messages in Portuguese.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{LocatedError, TrackError};
use super::format::{LENGTHS, LONGEST_NAME, MAX_MIB, VERSION, keys};
use crate::game::race::{Distances, Square, Track};
use crate::text::{clip, most_similar};

/// A value that knows its place in the text.
type Value<'a> = Spanned<DeValue<'a>>;

/// The values of a file, by their key in lower case.
type Values<'a> = BTreeMap<String, &'a Value<'a>>;

/// A special square, and the byte at which the file names it.
struct Entry {
    offset: usize,
    number: u8,
    square: Square,
}

pub fn parse(text: &str) -> Result<Arc<Track>, LocatedError> {
    if text.len() as u64 > MAX_MIB << 20 {
        return Err(TrackError::TooLarge(MAX_MIB).at(0));
    }
    let table = DeTable::parse(text).map_err(|error| {
        TrackError::NotToml(clip(error.message(), 200))
            .at(error.span().map_or(0, |span| span.start))
    })?;
    let values = by_key(table.get_ref())?;
    // A newer format may have keys that this one lacks, so its number is looked at first.
    check_version(&values)?;
    check_keys(&values)?;

    let mut track = plain_track(&values)?;
    let entries = entries(&values, &track)?;
    for &Entry { offset, number, square } in &entries {
        if track.square(number) != Square::Plain {
            return Err(TrackError::UsedTwice(number).at(offset));
        }
        track.put(square, &[number]);
    }
    let track = Arc::new(track);
    check_for_dead_ends(&track, &entries)?;
    Ok(track)
}

fn by_key<'a>(table: &'a DeTable<'a>) -> Result<Values<'a>, LocatedError> {
    let mut values = Values::new();
    for (key, value) in table {
        if values.insert(key.get_ref().to_lowercase(), value).is_some() {
            return Err(TrackError::RepeatedKey(key.get_ref().as_ref().into()).at(key.span().start));
        }
    }
    Ok(values)
}

fn check_version(values: &Values) -> Result<(), LocatedError> {
    let Some(value) = values.get("format") else { return Ok(()) };
    match number(value, 1..=i32::MAX.into())? {
        VERSION => Ok(()),
        newer => Err(TrackError::NewerVersion(newer, VERSION).at(value.span().start)),
    }
}

fn check_keys(values: &Values) -> Result<(), LocatedError> {
    for (key, value) in values {
        if !keys().any(|known| known == key) {
            let nearest = most_similar(key, &Vec::from_iter(keys()));
            return Err(TrackError::UnknownKey(key.into(), nearest).at(value.span().start));
        }
    }
    Ok(())
}

/// The track without its special squares.
fn plain_track(values: &Values) -> Result<Track, LocatedError> {
    let length = values.get("squares").ok_or(TrackError::NoLength.at(0))?;
    let mut track = Track::new(number(length, LENGTHS)? as u8);
    if let Some(value) = values.get("name") {
        track.name = Some(name(value)?);
    }
    if let Some(value) = values.get("dice") {
        track.one_die = number(value, 1..=2)? == 1;
    }
    if let Some(value) = values.get("finish") {
        track.exact_finish = is_exact(value, track.one_die)?;
    }
    Ok(track)
}

fn name(value: &Value) -> Result<String, LocatedError> {
    match value.get_ref().as_str() {
        Some(name) if clip(name, LONGEST_NAME) == name => Ok(name.into()),
        _ => Err(TrackError::BadName(LONGEST_NAME).at(value.span().start)),
    }
}

fn is_exact(finish: &Value, one_die: bool) -> Result<bool, LocatedError> {
    match finish.get_ref().as_str().map(str::to_lowercase).as_deref() {
        Some("reach") => Ok(false),
        Some("exact") if one_die => Ok(true),
        Some("exact") => Err(TrackError::ExactWithTwoDice.at(finish.span().start)),
        _ => Err(TrackError::BadFinish.at(finish.span().start)),
    }
}

/// Every special square, in the order of the file.
fn entries(values: &Values, track: &Track) -> Result<Vec<Entry>, LocatedError> {
    let mut entries = Vec::new();
    for sort in Square::special_sorts() {
        let Some(value) = values.get(sort.key()) else { continue };
        entries.extend(match sort {
            Square::Jump(_) => jumps(value, track)?,
            _ => listed(sort, value, track)?,
        });
    }
    entries.sort_by_key(|entry| entry.offset);
    Ok(entries)
}

/// The squares that may have an effect: all but the start and the finish.
fn inner_squares(track: &Track) -> RangeInclusive<i64> {
    1..=i64::from(track.finish()) - 1
}

fn listed(square: Square, value: &Value, track: &Track) -> Result<Vec<Entry>, LocatedError> {
    let offset = value.span().start;
    let list = value.get_ref().as_array().ok_or(TrackError::NotAList.at(offset))?;
    if square == Square::Surprise && track.one_die && !list.is_empty() {
        return Err(TrackError::SurpriseWithOneDie.at(offset));
    }
    let mut entries = Vec::new();
    for item in list {
        let number = number(item, inner_squares(track))? as u8;
        entries.push(Entry { offset: item.span().start, number, square });
    }
    Ok(entries)
}

fn jumps(value: &Value, track: &Track) -> Result<Vec<Entry>, LocatedError> {
    let table = value.get_ref().as_table().ok_or(TrackError::NotJumps.at(value.span().start))?;
    let mut entries = Vec::new();
    for (from, to) in table {
        let offset = from.span().start;
        let from = within(from.get_ref().parse().ok(), inner_squares(track), offset)? as u8;
        let to = number(to, 0..=track.finish().into())? as u8;
        if to == from {
            return Err(TrackError::JumpsToItself(from).at(offset));
        }
        entries.push(Entry { offset, number: from, square: Square::Jump(to) });
    }
    Ok(entries)
}

/// Refuses a track with a square from which some kind of player could never finish.
fn check_for_dead_ends(track: &Arc<Track>, entries: &[Entry]) -> Result<(), LocatedError> {
    let distances = Distances::on(track);
    for number in (0..track.finish()).rev() {
        for &kind in track.kinds() {
            if distances.rolls_from(number, kind).is_some() {
                continue;
            }
            // The squares that block the way begin with the next special one, so point at that.
            let ahead = entries.iter().filter(|entry| entry.number > number);
            let offset = ahead.min_by_key(|entry| entry.number).map_or(0, |entry| entry.offset);
            let error = if track.one_die {
                TrackError::DeadEnd(number)
            } else {
                TrackError::DeadEndFor(number, kind)
            };
            return Err(error.at(offset));
        }
    }
    Ok(())
}

fn number(value: &Value, range: RangeInclusive<i64>) -> Result<i64, LocatedError> {
    let integer = value.get_ref().as_integer();
    let number =
        integer.and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok());
    within(number, range, value.span().start)
}

fn within(
    number: Option<i64>,
    range: RangeInclusive<i64>,
    offset: usize,
) -> Result<i64, LocatedError> {
    match number {
        Some(number) if range.contains(&number) => Ok(number),
        Some(number) => {
            Err(TrackError::OutOfRange(number, *range.start(), *range.end()).at(offset))
        }
        None => Err(TrackError::NotANumber.at(offset)),
    }
}
