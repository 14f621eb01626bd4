//! `tabuleiro replay`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::files::{self, Opened};
use super::program::Runnable;
use super::{Common, Failure, LANG, args, complain};
use crate::grade::Obstacle;
use crate::text::{Worded, file, plural, tr};
use crate::transcript::{self, Fault, Replay, Score};

pub fn run(args: &args::Replay, common: &Common) -> Result<ExitCode, Failure> {
    let mut out = BufWriter::new(io::stdout());
    let program = match program(args, common)? {
        Err(obstacle) if obstacle.is_a_mark() => {
            writeln!(out, "{}", obstacle.words(*LANG))?;
            return Ok(ExitCode::FAILURE);
        }
        program => program?,
    };
    let replay = Replay {
        solver: program.as_ref().map(Runnable::solver),
        ..common.replay(args.program.exact, *LANG)
    };
    let (mut score, mut passed_over, mut spoilt) = (Score::default(), 0, None);
    for path in &args.files {
        let (mut found, is_named) = (false, !path.is_dir());
        if is_named && matches!(program, Some(Runnable::Built(_))) {
            // While there is a build to clean up, Ctrl-C would not end a wait for a pipe.
            file::only_regular(path)?;
        }
        for file in files::under(path, &args.files) {
            let outcome = match file.and_then(|file| files::open(&file, is_named, args.update)) {
                Ok(Some(opened)) if !args.update => {
                    replay.run(&opened.transcript, &mut score, &mut out).map_err(Failure::from)
                }
                Ok(Some(opened)) if is_named || opened.transcript.is_rewritable() => {
                    update(&opened, common, &mut out)
                }
                Ok(_) => {
                    passed_over += 1;
                    continue;
                }
                Err(error) => Err(error.into()),
            };
            found = true;
            out.flush()?;
            match outcome {
                Err(Failure::File(error)) => spoilt = Some(complain(&error)),
                outcome => outcome?,
            }
        }
        if !found && !is_named {
            spoilt = Some(complain(&file::Error::new(path, Fault::NoTranscriptInFolder)));
        }
    }
    let mut summary = Vec::from_iter((!args.update).then(|| score.summary(*LANG)));
    if passed_over > 0 {
        let s = plural(passed_over);
        summary.push(tr!(
            *LANG,
            "{passed_over} outro{s} arquivo{s} ignorado{s}",
            "{passed_over} other file{s} passed over"
        ));
    }
    if !summary.is_empty() {
        writeln!(out, "{}", summary.join(", "))?;
    }
    out.flush()?;
    if !args.update && spoilt.is_none() && score.compared() == 0 {
        return Err(Failure::NothingCompared);
    }
    Ok(spoilt.unwrap_or(ExitCode::from(u8::from(score.failed > 0))))
}

/// The program to replay against, if the arguments name one.
fn program(
    args: &args::Replay,
    common: &Common,
) -> Result<Result<Option<Runnable>, Obstacle>, Failure> {
    let prepare =
        |is_race| args.program.prepare(args.solver.as_deref(), is_race).map(Option::transpose);
    Ok(match prepare(common.args.track.is_some())? {
        // No flag tells the game here, so a folder without the one may hold the other.
        no_trap_game @ Err(Obstacle::NoSolver { is_race: false }) => match prepare(true)? {
            Err(Obstacle::NoSolver { .. }) => no_trap_game,
            race => race,
        },
        prepared => prepared,
    })
}

fn update(
    Opened { path, text, encoding, transcript }: &Opened,
    common: &Common,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let refuse = |fault| Failure::File(file::Error::new(path, fault));
    if !transcript.is_rewritable() {
        return Err(refuse(Fault::NotRewritable));
    } else if !transcript.is_for_this_shell() {
        return Err(refuse(Fault::NotATranscript));
    }
    let update = transcript::update(path, text, transcript, common.languages, &common.settings)?;
    if !update.changes.is_empty() {
        let bytes = encoding.and_then(|encoding| encoding.encode(&update.text));
        file::write(path, &bytes.ok_or_else(|| refuse(Fault::MixedEncoding))?)?;
    }
    let (name, count, changes) = (file::name(path), update.changes.len(), update.changes.concat());
    Ok(writeln!(
        out,
        "{changes}{}",
        tr!(*LANG, "{name}: respostas atualizadas: {count}", "{name}: {count} updated")
    )?)
}
