//! The track format, which `docs/tracks.md` describes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::game::race::{Distances, Kind, Square, Track};
use crate::narration::Named;
use crate::text::{Lang, LineNumbers, SystemError, Worded, clip, file, nearest, quote, tr};

const FORMAT: i64 = 1;
const MAX_MIB: u64 = 1;
const LENGTHS: RangeInclusive<i64> = 5..=200;
const LONGEST_NAME: usize = 60;
const KEYS: [&str; 5] = ["format", "name", "squares", "dice", "finish"];

#[derive(Debug)]
pub enum TrackFault {
    NotFound(SystemError),
    TooLarge,
    NotToml(String),
    Newer(i64),
    UnknownKey(String),
    RepeatedKey(String),
    NoLength,
    /// With the number, if it was one.
    OutOfRange(Option<i64>, RangeInclusive<i64>),
    NotAList,
    NotJumps,
    BadName,
    BadFinish,
    UsedTwice(u8),
    JumpsNowhere(u8),
    ExactWithTwoDice,
    SurpriseWithOneDie,
    /// With the kind, if the track has kinds.
    DeadEnd(u8, Option<Kind>),
}

impl Worded for TrackFault {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotFound(cause) => tr!(
                lang,
                "{cause}; as trilhas prontas são classic e snakes",
                "{cause}; the built-in tracks are classic and snakes",
                cause = cause.words(lang)
            ),
            Self::TooLarge => tr!(
                lang,
                "a trilha passa do limite de {MAX_MIB} MiB",
                "the track is over the limit of {MAX_MIB} MiB"
            ),
            Self::NotToml(cause) => tr!(
                lang,
                "não é TOML válido, com `chave = valor` em cada linha ({cause})",
                "not valid TOML, with `key = value` on each line ({cause})"
            ),
            Self::Newer(format) => tr!(
                lang,
                "a trilha está no formato {format}, e esta versão lê até o {FORMAT}; atualize o tabuleiro",
                "the track has format {format}, and this release reads up to {FORMAT}; update tabuleiro"
            ),
            Self::UnknownKey(key) => {
                let likeness =
                    |known: &&str| (strsim::jaro_winkler(&clip(key, 40), known) * 1000.0) as u32;
                let near = nearest(key, keys())
                    .or_else(|| keys().max_by_key(likeness))
                    .unwrap_or_default();
                tr!(
                    lang,
                    "chave desconhecida: {key}; a mais parecida é `{near}`",
                    "unknown key {key}; the nearest is `{near}`",
                    key = quote(key)
                )
            }
            Self::RepeatedKey(key) => tr!(
                lang,
                "a chave {key} aparece duas vezes",
                "the key {key} is given twice",
                key = quote(key)
            ),
            Self::NoLength => tr!(
                lang,
                "falta o número de casas, como em `squares = 30`",
                "the number of squares is missing, as in `squares = 30`"
            ),
            Self::OutOfRange(number, range) => {
                let (least, most) = range.clone().into_inner();
                match number {
                    Some(number) => tr!(
                        lang,
                        "{number} está fora do intervalo: use um número inteiro de {least} a {most}",
                        "{number} is out of range: use a whole number from {least} to {most}"
                    ),
                    None => tr!(
                        lang,
                        "aqui vai um número inteiro, sem aspas",
                        "expected a whole number, without quotes"
                    ),
                }
            }
            Self::NotAList => tr!(
                lang,
                "aqui vai uma lista de casas, como [5, 15]",
                "expected a list of squares, such as [5, 15]"
            ),
            Self::NotJumps => tr!(
                lang,
                "aqui vão pares de casas, como {{ 3 = 11, 28 = 9 }}",
                "expected pairs of squares, such as {{ 3 = 11, 28 = 9 }}"
            ),
            Self::BadName => tr!(
                lang,
                "o nome é um texto entre aspas, de até {LONGEST_NAME} caracteres visíveis",
                "the name is text in quotes, of up to {LONGEST_NAME} visible characters"
            ),
            Self::BadFinish => {
                tr!(lang, "`finish` é \"reach\" ou \"exact\"", "`finish` is \"reach\" or \"exact\"")
            }
            Self::UsedTwice(square) => tr!(
                lang,
                "a casa {square} aparece duas vezes; cada casa tem no máximo um efeito",
                "square {square} is used twice; a square has one effect at most"
            ),
            Self::JumpsNowhere(square) => {
                tr!(lang, "a casa {square} salta para ela mesma", "square {square} jumps to itself")
            }
            Self::ExactWithTwoDice => {
                tr!(lang, "a chegada exata pede `dice = 1`", "an exact finish needs `dice = 1`")
            }
            Self::SurpriseWithOneDie => tr!(
                lang,
                "com um dado não há tipos, e por isso não há `surprise`",
                "with one die there are no kinds, so no `surprise`"
            ),
            Self::DeadEnd(square, kind) => {
                let kind = kind.map_or(String::new(), |kind| format!(" {}", kind.name_in(lang)));
                tr!(
                    lang,
                    "a partir da casa {square}, nenhum jogador{kind} consegue chegar ao fim",
                    "from square {square}, no{kind} player could ever finish"
                )
            }
        }
    }
}

fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().chain(Square::iter().skip(1).map(Square::key))
}

pub fn built_in(name: &Path) -> Option<Arc<Track>> {
    let is_named = |track: &Arc<Track>| {
        track.name.as_ref().is_some_and(|it| name.as_os_str().eq_ignore_ascii_case(it))
    };
    [Track::classic(), Track::snakes()].into_iter().find(is_named)
}

/// The built-in track of this name, or else the one in this file.
pub fn open(path: &Path) -> Result<Arc<Track>, file::Error> {
    if let Some(track) = built_in(path) {
        return Ok(track);
    }
    path.metadata().map_err(|error| file::Error::new(path, TrackFault::NotFound(error.into())))?;
    parse(&file::read_regular(path, MAX_MIB)?)
        .map_err(|(line, fault)| file::Error::at(path, line, fault))
}

/// A track that a save or a transcript holds: the name of a built-in one, or the lines of a file.
pub fn embedded(text: &str) -> Result<Arc<Track>, (usize, TrackFault)> {
    built_in(Path::new(text.trim())).map_or_else(|| parse(text), Ok)
}

pub fn text(track: &Track) -> String {
    let mut lines = vec![format!("format = {FORMAT}")];
    lines.extend(
        track.name.iter().map(|name| format!("name = {}", serde_json::Value::from(name.as_str()))),
    );
    lines.push(format!("squares = {}", track.finish()));
    lines.push(format!("dice = {}", if track.one_die { 1 } else { 2 }));
    lines.push(format!("finish = \"{}\"", if track.exact_finish { "exact" } else { "reach" }));
    for sort in track.sorts() {
        let entry = |number| match track.square(number) {
            Square::Jump(to) => format!("{number} = {to}"),
            _ => number.to_string(),
        };
        let key = sort.key();
        let entries = track.numbers(sort).map(entry).collect::<Vec<_>>().join(", ");
        let is_table = matches!(sort, Square::Jump(_));
        lines.push(if is_table {
            format!("{key} = {{ {entries} }}")
        } else {
            format!("{key} = [{entries}]")
        });
    }
    lines.join("\n") + "\n"
}

/// The track in `text`, or the line of its first fault.
pub fn parse(text: &str) -> Result<Arc<Track>, (usize, TrackFault)> {
    read(text).map_err(|(offset, fault)| (LineNumbers::new(text).at(offset), fault))
}

/// A result whose fault comes with the byte at which it is.
type Placed<T> = Result<T, (usize, TrackFault)>;

fn read(text: &str) -> Placed<Arc<Track>> {
    if text.len() as u64 > MAX_MIB << 20 {
        return Err((0, TrackFault::TooLarge));
    }
    let table = DeTable::parse(text).map_err(|error| {
        (error.span().map_or(0, |span| span.start), TrackFault::NotToml(clip(error.message(), 200)))
    })?;
    let mut values = BTreeMap::new();
    for (key, value) in table.get_ref() {
        if values.insert(key.get_ref().to_lowercase(), value).is_some() {
            return Err((key.span().start, TrackFault::RepeatedKey(key.get_ref().to_string())));
        }
    }
    if let Some(value) = values.get("format") {
        match number(value, 1..=i64::from(i32::MAX))? {
            FORMAT => {}
            newer => return Err((value.span().start, TrackFault::Newer(newer))),
        }
    }
    if let Some((key, value)) = values.iter().find(|(key, _)| !keys().any(|known| known == *key)) {
        return Err((value.span().start, TrackFault::UnknownKey(key.clone())));
    }
    let mut track = outline(&values)?;
    let mut squares = Vec::new();
    for sort in Square::iter() {
        squares.extend(
            values
                .get(sort.key())
                .map_or(Ok(Vec::new()), |value| squares_of(sort, value, &track))?,
        );
    }
    squares.sort();
    for &(offset, number, square) in &squares {
        if track.square(number) != Square::Plain {
            return Err((offset, TrackFault::UsedTwice(number)));
        }
        track.put(square, &[number]);
    }
    let track = Arc::new(track);
    let distances = Distances::on(&track);
    for number in (0..usize::from(track.finish())).rev() {
        if let Some(kind) = track
            .kinds()
            .iter()
            .position(|&kind| distances.rolls_from(number as u8, kind).is_none())
        {
            let ahead =
                squares.iter().filter(|it| usize::from(it.1) > number).min_by_key(|it| it.1);
            let kind = (!track.one_die).then_some(track.kinds()[kind]);
            return Err((ahead.map_or(0, |it| it.0), TrackFault::DeadEnd(number as u8, kind)));
        }
    }
    Ok(track)
}

/// The track without its special squares.
fn outline(values: &BTreeMap<String, &Spanned<DeValue>>) -> Placed<Track> {
    let mut track =
        Track::new(number(values.get("squares").ok_or((0, TrackFault::NoLength))?, LENGTHS)? as u8);
    if let Some(value) = values.get("name") {
        let name = value.get_ref().as_str().filter(|name| clip(name, LONGEST_NAME) == *name);
        track.name = Some(name.ok_or((value.span().start, TrackFault::BadName))?.into());
    }
    track.one_die = values.get("dice").map_or(Ok(2), |value| number(value, 1..=2))? == 1;
    if let Some(value) = values.get("finish") {
        track.exact_finish = match value.get_ref().as_str().map(str::to_lowercase).as_deref() {
            Some("reach") => false,
            Some("exact") if track.one_die => true,
            Some("exact") => return Err((value.span().start, TrackFault::ExactWithTwoDice)),
            _ => return Err((value.span().start, TrackFault::BadFinish)),
        };
    }
    Ok(track)
}

/// The squares of one `sort`, each with the byte at which the file names it.
fn squares_of(
    sort: Square,
    value: &Spanned<DeValue>,
    track: &Track,
) -> Placed<Vec<(usize, u8, Square)>> {
    let (finish, at) = (i64::from(track.finish()), value.span().start);
    let inner = 1..=finish - 1;
    match (sort, value.get_ref()) {
        (Square::Jump(_), DeValue::Table(jumps)) => (jumps.iter().map(|(from, to)| {
            let at = from.span().start;
            let from = within(from.get_ref().parse().ok(), inner.clone(), at)? as u8;
            match number(to, 0..=finish)? as u8 {
                to if to == from => Err((at, TrackFault::JumpsNowhere(from))),
                to => Ok((at, from, Square::Jump(to))),
            }
        }))
        .collect(),
        (Square::Jump(_), _) => Err((at, TrackFault::NotJumps)),
        (Square::Surprise, DeValue::Array(list)) if track.one_die && !list.is_empty() => {
            Err((at, TrackFault::SurpriseWithOneDie))
        }
        (_, DeValue::Array(list)) => list
            .iter()
            .map(|it| Ok((it.span().start, number(it, inner.clone())? as u8, sort)))
            .collect(),
        _ => Err((at, TrackFault::NotAList)),
    }
}

fn number(value: &Spanned<DeValue>, range: RangeInclusive<i64>) -> Placed<i64> {
    let number = value
        .get_ref()
        .as_integer()
        .and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
    within(number, range, value.span().start)
}

fn within(number: Option<i64>, range: RangeInclusive<i64>, offset: usize) -> Placed<i64> {
    number
        .filter(|number| range.contains(number))
        .ok_or((offset, TrackFault::OutOfRange(number, range)))
}
