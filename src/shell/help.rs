//! What `help` prints, and the forms of the commands that errors quote.

use super::Verb;
use crate::game::race::{Colour, Kind};
use crate::messages::{Lang, Message, Named, Phrase, help as words};
use crate::render::{Page, rules};
use crate::text::{pad, wrap, wrap_with_indent};

pub struct Group {
    title: Phrase,
    /// Some commands share a line, so that the list fits one screen.
    pub lines: &'static [&'static [Verb]],
}

pub const GROUPS: [Group; 6] = {
    use Verb::*;
    [
        Group {
            title: words::start_group(),
            lines: &[&[Play], &[Init], &[Edition, Track], &[Name], &[Bot]],
        },
        Group {
            title: words::move_group(),
            lines: &[&[Roll], &[AddTrap], &[Draw], &[Choose], &[Goto, Auto], &[Undo, Redo]],
        },
        Group { title: words::look_group(), lines: &[&[Show, Board], &[Rules, Log]] },
        Group { title: words::predict_group(), lines: &[&[Odds, Hint], &[Simulate]] },
        Group {
            title: words::keep_group(),
            lines: &[&[Save, Load], &[Resume], &[Export], &[Replay]],
        },
        Group { title: words::other_group(), lines: &[&[Seed, Lang], &[Help, Clear, End]] },
    ]
};

/// The columns of the list: a group's title, the commands, and what they do.
const TITLE_COLUMNS: usize = 8;
const FORM_COLUMNS: usize = 35;
const LIST_COLUMNS: usize = 80;

/// Lists every command. On a narrow screen, the three columns stand under one another.
pub fn list(page: &mut Page) {
    let lang = page.languages.messages;
    let width = page.width();
    for group in GROUPS {
        let mut title = group.title.as_str(lang);
        if width < LIST_COLUMNS {
            page.line(title);
        }
        for verbs in group.lines {
            let forms: Vec<String> =
                verbs.iter().map(|&verb| form(verb, verb.name_in(lang), lang)).collect();
            let summaries: Vec<&str> =
                verbs.iter().map(|&verb| summary(verb).as_str(lang)).collect();
            if width < LIST_COLUMNS {
                page.line(wrap_with_indent("  ", &forms.join(", "), width));
                page.line(wrap_with_indent("      ", &summaries.join("; "), width));
            } else {
                let title = pad(std::mem::take(&mut title), TITLE_COLUMNS, ' ');
                let forms = pad(&forms.join(", "), FORM_COLUMNS, ' ');
                page.line(format!("{title}{forms} {}", summaries.join("; ")));
            }
        }
    }
}

/// Explains one command.
pub fn explain(page: &mut Page, verb: Verb) {
    let lang = page.languages.messages;
    let form = form(verb, verb.name_in(lang), lang);
    let heading = words::heading(form, verb.name(), summary(verb));
    page.line(wrap(&heading.text(lang), page.width()));
    if let Some(details) = details(verb, lang) {
        page.line(wrap(&details, page.width()));
    }
}

/// How to type a command: `name`, and then its values.
pub fn form(verb: Verb, name: &str, lang: Lang) -> String {
    match values(verb) {
        Some(values) => format!("{name} {}", values.as_str(lang)),
        None => name.into(),
    }
}

fn values(verb: Verb) -> Option<Phrase> {
    use Verb::*;
    let values = match verb {
        Play => words::play_values(),
        Init => words::init_values(),
        Edition => words::edition_values(),
        Track => words::track_values(),
        Name => words::name_values(),
        Bot => words::bot_values(),
        Roll => words::roll_values(),
        AddTrap => words::add_trap_values(),
        Draw => words::draw_values(),
        Choose => words::choose_values(),
        Goto => words::goto_values(),
        Undo | Redo => words::count_values(),
        Odds => words::odds_values(),
        Simulate => words::simulate_values(),
        Save | Load | Export => words::file_values(),
        Replay => words::replay_values(),
        Resume => words::resume_values(),
        Seed => words::seed_values(),
        Lang => words::lang_values(),
        Help => words::help_values(),
        Auto | Show | Board | Rules | Log | Hint | Clear | End => return None,
    };
    Some(values)
}

fn summary(verb: Verb) -> Phrase {
    match verb {
        Verb::Play => words::play(),
        Verb::Init => words::init(),
        Verb::Edition => words::edition(),
        Verb::Track => words::track(),
        Verb::Name => words::name(),
        Verb::Bot => words::bot(),
        Verb::Roll => words::roll(),
        Verb::AddTrap => words::add_trap(),
        Verb::Draw => words::draw(),
        Verb::Choose => words::choose(),
        Verb::Goto => words::goto(),
        Verb::Auto => words::auto(),
        Verb::Undo => words::undo(),
        Verb::Redo => words::redo(),
        Verb::Show => words::show(),
        Verb::Board => words::board(),
        Verb::Rules => words::rules(),
        Verb::Log => words::log(),
        Verb::Odds => words::odds(),
        Verb::Hint => words::hint(),
        Verb::Simulate => words::simulate(),
        Verb::Save => words::save(),
        Verb::Load => words::load(),
        Verb::Resume => words::resume(),
        Verb::Export => words::export(),
        Verb::Replay => words::replay(),
        Verb::Seed => words::seed(),
        Verb::Lang => words::lang(),
        Verb::Help => words::help(),
        Verb::Clear => words::clear(),
        Verb::End => words::end(),
    }
}

/// What `help COMMAND` adds to the summary.
fn details(verb: Verb, lang: Lang) -> Option<String> {
    use Verb::*;
    let details = match verb {
        Init => init_details().text(lang),
        Seed => words::seed_details(u64::MAX).text(lang),
        Play => words::play_details().text(lang),
        Edition => words::edition_details().text(lang),
        Track => words::track_details().text(lang),
        Name => words::name_details().text(lang),
        Bot => words::bot_details().text(lang),
        Roll => words::roll_details().text(lang),
        AddTrap => words::add_trap_details().text(lang),
        Draw => words::draw_details().text(lang),
        Choose => words::choose_details().text(lang),
        Goto => words::goto_details().text(lang),
        Undo => words::undo_details().text(lang),
        Odds => words::odds_details().text(lang),
        Simulate => words::simulate_details().text(lang),
        Save => words::save_details().text(lang),
        Resume => words::resume_details().text(lang),
        Export => words::export_details().text(lang),
        Replay => words::replay_details().text(lang),
        End => words::end_details().text(lang),
        Auto | Redo | Show | Board | Rules | Log | Hint | Load | Lang | Clear | Help => {
            return None;
        }
    };
    Some(details)
}

fn init_details() -> impl Message {
    let colours = Colour::all_names(Lang::Pt).join(" ");
    let kinds = Kind::all_names(Lang::Pt).join(", ");
    words::init_details(colours, kinds, rules::kinds())
}
