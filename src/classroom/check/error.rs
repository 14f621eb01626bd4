//! What keeps a program from being marked on the rules.

use crate::process::RunError;

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    /// The program was still answering when time ran out, which may be this machine's fault.
    #[error("the program is too slow")]
    TooSlow,
    #[error(transparent)]
    Run(#[from] RunError),
}
