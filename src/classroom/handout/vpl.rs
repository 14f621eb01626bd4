//! The execution files with which a VPL activity marks each submission, and the limits of that
//! activity.
//!
//! VPL runs `vpl_evaluate.sh` among the student's files, deletes the execution files, and then runs
//! the `vpl_execution` that the script has left. Only the output of `vpl_execution` counts.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{File, Handout, TRACK_FILE, own_track_file};
use crate::classroom::check::{Grading, parse_scale};
use crate::classroom::messages::cli as words;
use crate::classroom::sandbox::Jail;
use crate::messages::{Lang, Message, Named};

pub const FOLDER: &str = "vpl";

/// The program, packed with gzip. Before version 4.4.2, VPL tells a binary file by its extension,
/// and would corrupt a `.gz`.
pub const PROGRAM_FILE: &str = "tabuleiro.bin";

/// VPL sends the execution files in one request of 8 MB, in base64, beside the submission.
pub const MOST_PACKED_BYTES: usize = 5_500_000;

/// What the script keeps for the second stage lies here. `check` does not look in hidden folders.
const KEPT: &str = ".tabuleiro";

/// Finding the command at which a program hangs takes a few timeouts.
const TIMEOUTS_IN_AN_EVALUATION: u32 = 6;

/// Enough for Java to start on a busy server.
const SHORTEST_TIMEOUT: Duration = Duration::from_secs(2);

pub fn files(handout: &Handout) -> Vec<File> {
    let mut files = vec![File { name: "vpl_evaluate.sh", text: script(handout) }];
    files.extend(own_track_file(&handout.exam.subject));
    files
}

/// The program that is running.
pub fn packed_program() -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&std::fs::read(std::env::current_exe()?)?)?;
    encoder.finish()
}

fn script(handout: &Handout) -> String {
    let flags = handout.flags().replace(TRACK_FILE, &format!("{KEPT}/{TRACK_FILE}"));
    let track = own_track_file(&handout.exam.subject);
    let keep_track = track.map_or(String::new(), |file| format!("cp {} {KEPT}/\n", file.name));
    let lang = handout.lang.name_in(Lang::En);
    let cannot_unpack = words::vpl_cannot_unpack(PROGRAM_FILE).text(handout.lang);
    format!(
        r#"#!/bin/bash
if [ -f vpl_environment.sh ]; then . ./vpl_environment.sh; fi

rm -rf {KEPT} vpl_execution
mkdir {KEPT}
{keep_track}
cat > vpl_execution <<END
#!/bin/bash
export VPL_GRADEMAX='$VPL_GRADEMAX' VPL_MAXMEMORY='$VPL_MAXMEMORY' VPL_MAXTIME='$VPL_MAXTIME'
if [ ! -x {KEPT}/tabuleiro ]; then printf '<|--\n%s\n--|>\n' '{cannot_unpack}'; exit; fi
exec {KEPT}/tabuleiro check --vpl --lang {lang} {flags}.
END
chmod +x vpl_execution
if gunzip < {PROGRAM_FILE} > {KEPT}/tabuleiro; then chmod +x {KEPT}/tabuleiro; fi
"#
    )
}

/// What VPL says of the activity in which `check --vpl` runs.
#[derive(Clone, Copy)]
pub struct Activity {
    highest_grade: Option<f64>,
    time: Option<Duration>,
    pub jail: Jail,
}

impl Activity {
    /// The jail ends an evaluation at the activity's limits, and then there is no report. So a part
    /// of the memory and of the time is left over.
    pub fn from_environment() -> Self {
        let variable = |name| std::env::var(name).ok();
        let limit = |name| variable(name)?.parse::<u64>().ok().filter(|&limit| limit > 0);
        let time = limit("VPL_MAXTIME").map(|it| Duration::from_secs(it.min(u32::MAX.into())));
        Self {
            highest_grade: variable("VPL_GRADEMAX").and_then(|text| parse_scale(&text)),
            time,
            jail: Jail {
                memory_mib: limit("VPL_MAXMEMORY").map(|bytes| (bytes >> 20) * 2 / 3),
                deadline: time.map(|time| Instant::now() + time * 4 / 5),
            },
        }
    }

    /// The scale of `grading`, or else the activity's. VPL would cut a grade above the activity's
    /// highest.
    pub fn scale_for(self, grading: &Grading) -> Option<f64> {
        grading.scale.into_iter().chain(self.highest_grade).reduce(f64::min)
    }

    /// The `usual` timeout, or less if a hang would otherwise use up the activity's time.
    pub fn timeout(self, usual: Duration) -> Duration {
        let share = |time: Duration| (time / TIMEOUTS_IN_AN_EVALUATION).max(SHORTEST_TIMEOUT);
        self.time.map_or(usual, |time| usual.min(share(time)))
    }
}
