//! The probes of a syllabus as a file of cases, so that one mistake costs few of them.

use std::collections::BTreeMap;

use super::lesson::Lesson;
use super::{Subject, Syllabus};
use crate::game::trap::Edition;
use crate::messages::{Lang, tr};
use crate::play::Settings;
use crate::shell::notation::directives;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Format {
    Shell,
    Toml,
    Vpl,
}

pub fn suite(syllabus: &Syllabus, format: Format, lang: Lang) -> String {
    let course = syllabus.course(syllabus.edition());
    let is_settled = |lesson: &Lesson| {
        let of_2026 = Settings { edition: Edition::Of2026, ..Settings::default() };
        match syllabus.subject {
            Subject::Trap(None) => {
                Lesson::new(&lesson.script(), &of_2026).transcript() == lesson.transcript()
            }
            Subject::Trap(Some(Edition::Original)) => {
                lesson.questions.iter().all(|it| it.other_order.is_none())
            }
            Subject::Trap(Some(Edition::Of2026)) | Subject::Race(_) => true,
        }
    };
    let restarts = course.restarts.iter().map(|games| course.joined(games));
    let mut lessons: Vec<Lesson> =
        course.probes.iter().cloned().chain(restarts).filter(is_settled).collect();
    lessons.insert(0, Lesson::default());
    lessons.sort_by_key(|lesson| lesson.topic().rule());

    let mut text = match (format, &syllabus.subject) {
        (Format::Vpl, _) => String::new(),
        (_, Subject::Trap(None)) => tr!(
            lang,
            "# Estes casos valem nas duas edições.\n\n",
            "# These cases hold in both editions.\n\n"
        ),
        _ => directives(&course.settings, syllabus.subject.is_race()) + "\n",
    };
    let mut times_named = BTreeMap::new();
    for lesson in lessons {
        let (mut name, output) = (name(&lesson, lang), lesson.transcript());
        let times = times_named.entry(name.clone()).and_modify(|times| *times += 1).or_insert(1);
        if *times > 1 {
            name += &format!(", {times}");
        }
        let input: String =
            lesson.commands().chain(["end"]).flat_map(|line| [line, "\n"]).collect();
        text += &match format {
            Format::Shell => format!(
                "#TEST_CASE {name}\n# {}\n{output}\n",
                lesson.topic().rule().sentence(&course.settings, syllabus.subject.is_race(), lang)
            ),
            Format::Toml => format!(
                "[[tests]]\nlabel = '{name}'\ninput = '''\n{input}'''\noutput = '''\n{output}'''\n\n"
            ),
            Format::Vpl => format!("case={name}\ninput={input}output=\"{output}\"\n\n"),
        };
    }
    text.trim_end().to_owned() + "\n"
}

/// What `lesson` tests, in words that need no quoting.
fn name(lesson: &Lesson, lang: Lang) -> String {
    let mut name = lesson.topic().title(lang).replace('`', "");
    let Some(last) = lesson.questions.last() else { return name };
    name.extend(last.square.map(|square| format!(" ({square})")));
    if lesson.ends_in_show() && !last.situations.contains(&lesson.topic()) {
        name += lang.pick(", depois show", ", then show");
    }
    name
}
