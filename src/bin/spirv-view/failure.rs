//! Why a command stopped, and how the user is told.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use spirv_view::edit::EditError;

use crate::text::printable;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Bad input, or a file that cannot be read.
    Input(String),
    /// Bad input, about which there is more to say than one line.
    Explained(Box<Explanation>),
    /// Arguments that make no sense together.
    Usage(String),
    /// The output cannot be written, so there is no use in going on.
    Output(io::Error),
    /// Bad input that the user has already been told about.
    Reported,
}

#[derive(Debug)]
pub struct Explanation {
    pub cause: String,
    /// The lines to show below the cause.
    pub notes: Vec<String>,
    /// All of it, for `--json`.
    pub json: serde_json::Value,
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    /// Says which file the bad input is in.
    pub fn in_file(self, name: impl Display) -> Self {
        match self {
            Self::Input(cause) => Self::Input(format!("{name}: {cause}")),
            Self::Explained(mut explanation) => {
                explanation.cause = format!("{name}: {}", explanation.cause);
                Self::Explained(explanation)
            }
            other => other,
        }
    }

    /// Whether the reader of the output has left, as `head` does.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Prints the message, and gives the exit status.
    pub fn report(self) -> ExitCode {
        match &self {
            _ if self.is_closed_pipe() => return ExitCode::SUCCESS,
            Self::Input(message) | Self::Usage(message) => tell(format_args!("error: {message}")),
            Self::Explained(explanation) => {
                tell(format_args!("error: {}", explanation.cause));
                explanation.notes.iter().for_each(|note| tell(format_args!("  {note}")));
            }
            Self::Output(error) => tell(format_args!("error: cannot write the output: {error}")),
            Self::Reported => {}
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

impl From<spirv_view::Error> for Failure {
    fn from(error: spirv_view::Error) -> Self {
        Self::input(error)
    }
}

impl From<EditError> for Failure {
    fn from(error: EditError) -> Self {
        match error {
            EditError::SlotMappedTwice { .. } | EditError::MovedTwice { .. } => {
                Self::Usage(error.to_string())
            }
            _ => Self::input(error),
        }
    }
}

/// Reading goes through `input`, which names the file. Any other I/O is output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        if error.is_io() { Self::Output(error.into()) } else { Self::input(error) }
    }
}

/// Writes one line to standard error, with control characters escaped.
pub fn tell(message: impl Display) {
    let line = format!("{}\n", printable(&message.to_string()));
    // If standard error is closed, there is nowhere left to say so.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Prints warnings about a file, for a command in which they never fail.
pub fn tell_warnings(name: &str, warnings: impl IntoIterator<Item: Display>) -> Result {
    warnings.into_iter().for_each(|warning| tell(format_args!("warning: {name}: {warning}")));
    Ok(())
}
