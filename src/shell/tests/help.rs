use strum::IntoEnumIterator;

use crate::messages::Lang;
use crate::shell::Verb;
use crate::shell::help::GROUPS;
use crate::text::fold;

#[test]
fn help_lists_every_command_once_and_each_name_finds_it() {
    let listed: Vec<Verb> = GROUPS.iter().flat_map(|group| group.lines.concat()).collect();
    assert_eq!(listed, Verb::iter().collect::<Vec<_>>());
    for verb in listed {
        let portuguese = verb.name_in(Lang::Pt);
        for name in [verb.name(), &portuguese.to_uppercase(), &fold(portuguese)] {
            assert_eq!(Verb::lookup(name), Some(verb));
        }
    }
}
