//! Tells from its name whom a file or a folder of a download belongs to.

use super::archive::split_name;

const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Debug, PartialEq, Eq)]
pub struct Owner {
    /// A student or a group.
    pub name: String,
    /// Moodle's or VPL's number for the student.
    pub id: Option<u64>,
    pub origin: Origin,
    /// The name that a file had when it was handed in.
    pub file_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Moodle,
    Vpl,
    /// A folder or a file that is simply named after its student.
    Plain,
}

/// `Full Name_123_assignsubmission_file_Shell.java`, or a folder without the last part. A group has
/// its own name and number there, and the default group has no number.
pub fn moodle_owner(entry: &str) -> Option<Owner> {
    let mark = entry.to_ascii_lowercase().find(MOODLE_MARK)?;
    let mut name = &entry[..mark];
    let mut id = None;
    if let Some((start, number)) = name.rsplit_once('_')
        && let Ok(number) = number.parse()
    {
        name = start;
        id = Some(number);
    }
    let file_name = match entry[mark + MOODLE_MARK.len()..].split_once('_') {
        Some((_plugin, file_name)) if !file_name.is_empty() => file_name,
        _ => entry,
    };
    Some(Owner { name: name.into(), id, origin: Origin::Moodle, file_name: file_name.into() })
}

/// `lastname firstname 123 username`, or `group name Group 123`. A name may hold numbers, and a
/// username may be one.
pub fn vpl_owner(entry: &str) -> Option<Owner> {
    let words: Vec<&str> = entry.split(' ').collect();
    let (name, id) = match &words[..] {
        [name @ .., "Group" | "Grupo", id] if !name.is_empty() && is_number(id) => (name, id),
        [name @ .., id, _username] if !name.is_empty() && is_number(id) => (name, id),
        _ => {
            let place =
                words.iter().rposition(|word| is_number(word)).filter(|&place| place > 0)?;
            (&words[..place], &words[place])
        }
    };
    Some(Owner {
        name: name.join(" "),
        id: id.parse().ok(),
        origin: Origin::Vpl,
        file_name: entry.into(),
    })
}

pub fn named_after(entry: &str, is_folder: bool) -> Owner {
    let name = match (split_name(entry), entry.rsplit_once('.')) {
        _ if is_folder => entry,
        (Some((stem, _)), _) | (None, Some((stem, _))) => stem,
        (None, None) => entry,
    };
    Owner { name: name.into(), id: None, origin: Origin::Plain, file_name: entry.into() }
}

/// Whether `name` is like that of VPL's folder for one attempt, `2026-03-09-14-05-33`.
pub fn is_attempt(name: &str) -> bool {
    name.len() == 19 && name.split('-').filter(|part| is_number(part)).count() == 6
}

fn is_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}
