use game::assets::BadInput;
use game::shell::DisplayError;
use std::process::ExitCode;

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A check or a replay failed, and has said how.
    #[error("{0}")]
    Found(String),
    #[error(transparent)]
    BadInput(#[from] BadInput),
    #[error(transparent)]
    Display(#[from] DisplayError),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        eprintln!("error: {self}");
        ExitCode::from(if matches!(self, Self::Found(_)) { 1 } else { 2 })
    }
}
