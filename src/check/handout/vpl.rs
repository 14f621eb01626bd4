//! The execution files with which a VPL activity marks each submission.
//!
//! VPL runs `vpl_evaluate.sh` among the student's files, deletes the execution files, and then runs
//! the `vpl_execution` that the script has left. Only that one's output counts.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{File, TRACK_FILE, own_track_file, track_argument};
use crate::check::Subject;
use crate::messages::{Lang, Named};

pub const FOLDER: &str = "vpl";
pub const PROGRAM_FILE: &str = "tabuleiro.gz";

/// VPL sends the execution files in one request of 8 MB, in base64, beside the submission.
pub const MOST_PACKED_BYTES: usize = 5_500_000;

/// What the script keeps for the second stage lies here. `check` does not look in hidden folders.
const KEPT: &str = ".tabuleiro";

pub fn files(subject: &Subject, lang: Lang) -> Vec<File> {
    let mut files = vec![File { name: "vpl_evaluate.sh", text: script(subject, lang) }];
    files.extend(own_track_file(subject));
    files
}

/// The program that is running.
pub fn packed_program() -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&std::fs::read(std::env::current_exe()?)?)?;
    encoder.finish()
}

fn script(subject: &Subject, lang: Lang) -> String {
    let mut keep_track = String::new();
    let flags = match subject {
        Subject::Trap(None) => "--game trap".into(),
        Subject::Trap(Some(edition)) => format!("--edition {}", edition.name_in(Lang::En)),
        Subject::Race(track) if track_argument(track) == TRACK_FILE => {
            keep_track = format!("cp {TRACK_FILE} {KEPT}/\n");
            format!("--track {KEPT}/{TRACK_FILE}")
        }
        Subject::Race(track) => format!("--track {}", track_argument(track)),
    };
    let lang = lang.name_in(Lang::En);
    format!(
        r#"#!/bin/bash
if [ -f vpl_environment.sh ]; then . ./vpl_environment.sh; fi

rm -rf {KEPT} vpl_execution
mkdir {KEPT}
gunzip -c {PROGRAM_FILE} > {KEPT}/tabuleiro
chmod +x {KEPT}/tabuleiro
{keep_track}
cat > vpl_execution <<END
#!/bin/bash
export VPL_GRADEMAX='$VPL_GRADEMAX'
exec {KEPT}/tabuleiro check --vpl --lang {lang} {flags} .
END
chmod +x vpl_execution
"#
    )
}
