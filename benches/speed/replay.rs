//! `replay` on files of 1 and 10 MB in each format, beside a script of the same commands.

use std::fs;
use std::io;

use crate::measure::{TABULEIRO, process};

const INPUT: &str = "init 2 10\naddTrap 4\nroll 4\nroll 9\nend\n";
const OUTPUT: &str = "$init 2 10\n$addTrap 4\n$roll 4\nplayer1 andou para 4\n\
    player1 caiu em uma armadilha\n$roll 9\nplayer2 andou para 9\n$end\n";

pub fn run() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let place = |name: &str| folder.path().join(name).display().to_string();
    let endless = |text: &str| {
        text.rsplit_once("end\n").map_or(text, |it| it.0).trim_end_matches('$').to_owned()
    };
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
        ("sol", endless(OUTPUT)),
    ] {
        for megabytes in [1, 10] {
            let (cases, file) =
                (megabytes * 1_000_000 / case.len(), place(&format!("cases.{extension}")));
            fs::write(&file, case.repeat(cases))?;
            fs::write(place("cases.in"), endless(INPUT).repeat(cases))?;
            let (replay, script) = (
                process(&[TABULEIRO, "replay", &file])?,
                process(&[TABULEIRO, "run", &place("cases.in")])?,
            );
            println!(
                ".{extension:9} {megabytes:4} {:9.3} {:8.1} {:16.3}",
                replay.seconds, replay.megabytes, script.seconds
            );
        }
    }
    Ok(())
}
