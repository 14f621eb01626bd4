//! A short suite with a named case for every rule.

use std::collections::BTreeMap;

use super::games::{self, Variant};
use super::rule::Rule;
use super::{Script, transcript, with_end};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Format {
    /// A plain transcript
    Shell,
    /// The course's tests.toml
    Toml,
}

pub fn suite(variant: Variant, seed: u64, format: Format) -> String {
    let case = |(rule, script): (Rule, Script)| {
        let (name, output) = (rule.name(), transcript(&script));
        match format {
            Format::Shell => format!("#TEST_CASE {name}\n# {}\n{output}", rule.sentence()),
            Format::Toml => {
                let input: String = with_end(&script).flat_map(|line| [line, "\n"]).collect();
                format!(
                    "[[tests]]\nlabel = '{name}'\ninput = '''\n{input}'''\noutput = '''\n{output}'''\n"
                )
            }
        }
    };
    cases(variant, seed).into_iter().map(case).collect::<Vec<_>>().join("\n")
}

/// For each rule, the shortest start of a generated game that tests it.
fn cases(variant: Variant, seed: u64) -> BTreeMap<Rule, Script> {
    let mut cases = BTreeMap::<Rule, Script>::new();
    for mut game in games::generate(variant, seed) {
        game.retain(|line| line != "show");
        let set_up = game.iter().rposition(|line| line.starts_with("addTrap")).unwrap_or(0);
        for (at, rule) in Rule::of_each(&game).into_iter().enumerate() {
            let script = &game[..=at.max(set_up)];
            let shortest = cases.get(&rule).is_none_or(|known| script.len() < known.len());
            // `tko` drops a case whose input is the same as another's.
            if shortest && cases.values().all(|known| known != script) {
                cases.insert(rule, script.to_vec());
            }
        }
    }
    // One game left with a win, and one in the middle of a round, each followed by another.
    let games =
        [Rule::GameOver, Rule::StaysTrapped, Rule::MustSitOut, Rule::SharedSquare, Rule::NewRound];
    let second_init = games.iter().filter_map(|rule| cases.get(rule)).flatten().cloned().collect();
    cases.insert(Rule::SecondInit, second_init);
    cases.values_mut().for_each(|script| script.push("show".into()));
    cases
}
