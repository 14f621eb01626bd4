//! `replay` on files of 1 and 10 MB in each format, beside a script of the same commands.

use std::fs;
use std::io;

use crate::bounds::Bounds;
use crate::measure::{TABULEIRO, in_turns};

const INPUT: &str = "init 2 10\naddTrap 4\nroll 4\nroll 9\nend\n";
const OUTPUT: &str = "$init 2 10\n$addTrap 4\n$roll 4\nplayer1 andou para 4\n\
    player1 caiu em uma armadilha\n$roll 9\nplayer2 andou para 9\n$end\n";

pub fn run(_: &mut Bounds) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let script = folder.path().join("cases.in").display().to_string();
    println!(
        "{:10} {:>4} {:>9} {:>8} {:>16}",
        "replay", "MB", "seconds", "peak MB", "as a script, s"
    );
    for (extension, case) in [
        ("txt", format!("#TEST_CASE a\n{OUTPUT}")),
        ("md", format!("Some *prose*.\n\n> ```\n> {}```\n\n", OUTPUT.replace('\n', "\n> "))),
        ("toml", format!("[[tests]]\ninput = '''\n{INPUT}'''\noutput = '''\n{OUTPUT}'''\n")),
        ("tio", format!(">>>>>>>>\n{INPUT}========\n{OUTPUT}<<<<<<<<\n")),
        ("vpl", format!("case=a\ninput={INPUT}output=\"{OUTPUT}\"\n")),
        ("sol", without_end(OUTPUT).into()),
    ] {
        for megabytes in [1, 10] {
            let cases = megabytes * 1_000_000 / case.len();
            let file = folder.path().join("cases").with_extension(extension).display().to_string();
            fs::write(&file, case.repeat(cases))?;
            fs::write(&script, without_end(INPUT).repeat(cases))?;
            let usages =
                in_turns(&[vec![TABULEIRO, "replay", &file], vec![TABULEIRO, "run", &script]])?;
            println!(
                ".{extension:9} {megabytes:4} {:9.3} {:8.1} {:16.3}",
                usages[0].seconds, usages[0].megabytes, usages[1].seconds
            );
        }
    }
    Ok(())
}

fn without_end(text: &str) -> &str {
    text.trim_end_matches("end\n").trim_end_matches('$')
}
