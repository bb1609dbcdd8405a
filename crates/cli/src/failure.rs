//! How a command ends badly: the lines on standard error, and the exit status.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;

use anstyle::AnsiColor;
use asobi_draw::PlainText;
use asobi_request::{Front, Problem, RequestError};
use clap::error::ErrorKind;

const PIPE_CLOSED: u8 = 0;
const REFUSED: u8 = 1;
const USAGE: u8 = 2;
const SEE_HELP: &str = "--help lists the flags, with examples";

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// Any error becomes one through `?`, as a request that cannot be served.
#[derive(Debug)]
pub(crate) struct Failure {
    status: u8,
    /// `None` if all is said already, or nobody listens.
    message: Option<String>,
    advice: Option<String>,
}

impl Failure {
    /// Input or a request that cannot be served: exit status 1.
    pub(crate) fn refused(message: impl Display) -> Self {
        Self { message: Some(message.to_string()), ..Self::silent(REFUSED) }
    }

    /// Flags that make no sense together: exit status 2.
    pub(crate) fn usage(message: impl Display) -> Self {
        Self { status: USAGE, ..Self::refused(message) }
    }

    /// Exit status 1, after errors that were reported as they came.
    pub(crate) fn already_told() -> Self {
        Self::silent(REFUSED)
    }

    const fn silent(status: u8) -> Self {
        Self { status, message: None, advice: None }
    }

    /// Adds the second line: which flag would help.
    pub(crate) fn with_advice(self, advice: impl Display) -> Self {
        Self { advice: Some(advice.to_string()), ..self }
    }

    /// Adds a clause to the first line.
    pub(crate) fn and(self, clause: impl Display) -> Self {
        Self { message: self.message.map(|message| format!("{message}; {clause}")), ..self }
    }

    /// Says where it happened: a file's name, a line, a seed.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self { message: self.message.map(|message| format!("{place}: {message}")), ..self }
    }

    pub(crate) fn into_message(self) -> String {
        self.message.unwrap_or_default()
    }

    fn of_request(error: &RequestError) -> Self {
        let (message, advice) = (error.message(Front::Program), error.advice(Front::Program));
        match error.problem() {
            Problem::Refused => Self { advice, ..Self::refused(message) },
            _ => Self::usage(message).with_advice(advice.as_deref().unwrap_or(SEE_HELP)),
        }
    }

    /// Folds the parser's paragraphs into two lines.
    pub(crate) fn from_arguments(error: clap::Error) -> Self {
        if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
            return error.print().map_or_else(Self::from, |()| Self::silent(USAGE));
        }
        let rendered = error.to_string();
        let mut paragraphs = rendered
            .trim_start_matches("error: ")
            .split("\n\n")
            .map(|paragraph| paragraph.lines().map(str::trim).collect::<Vec<_>>().join(" "));
        let failure = Self::usage(paragraphs.next().unwrap_or_default());
        let tip = paragraphs.find_map(|text| text.strip_prefix("tip: ").map(str::to_owned));
        failure.with_advice(tip.as_deref().unwrap_or(SEE_HELP))
    }

    pub(crate) fn report(self) -> ExitCode {
        // With standard error gone too, the exit status is all that is left.
        let _ = self.write_lines(&mut anstream::stderr());
        ExitCode::from(self.status)
    }

    fn write_lines(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(message) = &self.message else { return Ok(()) };
        let alarm = AnsiColor::Red.on_default().bold();
        writeln!(out, "{alarm}error:{alarm:#} {}", PlainText::new(message))?;
        self.advice.iter().try_for_each(|advice| writeln!(out, "  {}", PlainText::new(advice)))
    }
}

/// Tells of something that does not stop the command. A batch may meet the same thing many times.
pub(crate) fn warn(message: impl Display) {
    static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let (message, style) = (message.to_string(), AnsiColor::Yellow.on_default().bold());
    if TOLD.lock().is_ok_and(|mut told| told.insert(message.clone())) {
        // A closed stream is no reason to give up the work.
        let _ =
            writeln!(anstream::stderr(), "{style}warning:{style:#} {}", PlainText::new(&message));
    }
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let error: &dyn std::error::Error = &error;
        if let Some(error) = error.downcast_ref() {
            return Self::of_request(error);
        }
        let io_kind = error.downcast_ref().map(io::Error::kind);
        match io_kind.or_else(|| error.downcast_ref().and_then(serde_json::Error::io_error_kind)) {
            Some(io::ErrorKind::BrokenPipe) => Self::silent(PIPE_CLOSED),
            _ => Self::refused(error),
        }
    }
}
