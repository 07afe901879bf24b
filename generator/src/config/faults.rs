//! What is wrong with a configuration, and how that is told.

use std::panic::AssertUnwindSafe;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::Format;
use super::source::Location;
use crate::error::Error;

/// One thing that is wrong.
#[derive(Debug)]
pub(crate) struct Fault {
    pub location: Option<Location>,
    /// The cause, and the next step.
    pub message: String,
    pub severity: Severity,
    /// The error that it came from, whose kind callers can match.
    ///
    /// It is never changed, and `Bindings` must stay safe to hold across a panic.
    pub(super) source: Option<AssertUnwindSafe<Error>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Warning,
    /// An error in a strict run, and otherwise a warning.
    Strict,
    /// An error, unless the configuration is lenient.
    Error,
    /// No crate can follow.
    Fatal,
}

impl Severity {
    /// For a check that format 1 began without. Its files must go on working, even strictly.
    pub fn newer(format: Format) -> Self {
        match format {
            Format::One => Self::Warning,
            Format::Two => Self::Error,
        }
    }
}

impl Fault {
    pub fn new(severity: Severity, location: &Location, message: impl fmt::Display) -> Self {
        Self {
            location: Some(location.clone()),
            severity,
            ..Self::notice(message)
        }
    }

    pub fn fatal(location: &Location, message: impl fmt::Display) -> Self {
        Self::new(Severity::Fatal, location, message)
    }

    /// A warning about no line in particular.
    pub fn notice(message: impl fmt::Display) -> Self {
        Self {
            location: None,
            message: message.to_string(),
            severity: Severity::Warning,
            source: None,
        }
    }

    /// An error with what the configuration names at `location`, and what to do about it.
    pub fn of_input(location: &Location, error: Error, next_step: &str) -> Self {
        let fault = Self::fatal(location, format!("{error}; {next_step}"));
        fault.caused_by(error)
    }

    /// An error in reading a file that the configuration names at `location`.
    pub fn of_file(location: &Location, error: Error) -> Self {
        match error {
            Error::Io { .. } => {
                Self::of_input(location, error, "give its path from this file's folder")
            }
            _ => error.into(),
        }
    }

    pub fn caused_by(self, error: Error) -> Self {
        let source = Some(AssertUnwindSafe(error));
        Self { source, ..self }
    }

    pub fn is_fatal(&self) -> bool {
        self.severity == Severity::Fatal
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let severity = Severity::Fatal;
        let fault = Self::notice(&error).caused_by(error);
        Self { severity, ..fault }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "{location}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// The errors and warnings of a run.
///
/// They print as a compiler's do, each with its line of the configuration.
#[derive(Debug)]
#[non_exhaustive]
pub struct Diagnostics(Vec<Fault>);

impl Diagnostics {
    /// Orders the faults by their lines. Those for which `stops` holds become errors.
    pub(crate) fn new(mut faults: Vec<Fault>, stops: impl Fn(Severity) -> bool) -> Self {
        for fault in &mut faults {
            fault.severity = if fault.is_fatal() || stops(fault.severity) {
                Severity::Fatal
            } else {
                Severity::Warning
            };
        }
        faults.sort_by_cached_key(|fault| {
            let place = fault.location.as_ref();
            place.map(|place| (place.file().to_owned(), place.line(), fault.message.clone()))
        });
        faults.dedup_by_key(|fault| fault.to_string());
        Self(faults)
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.0.iter().any(Fault::is_fatal)
    }

    pub(crate) fn push(&mut self, fault: Fault) {
        self.0.push(fault);
    }

    /// Each as a complete message.
    pub(crate) fn messages(&self) -> Vec<String> {
        self.0.iter().map(Fault::to_string).collect()
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.0 {
            let level = if fault.is_fatal() {
                Level::ERROR
            } else {
                Level::WARNING
            };
            let snippet = fault.location.as_ref().map(|location| {
                let (text, span) = location.excerpt();
                Snippet::source(text)
                    .line_start(location.line())
                    .annotation(AnnotationKind::Primary.span(span))
            });
            let group = level.primary_title(fault.to_string()).elements(snippet);
            writeln!(f, "{}", Renderer::plain().render(&[group]))?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostics {}

impl From<Error> for Diagnostics {
    fn from(error: Error) -> Self {
        Self(vec![error.into()])
    }
}

impl From<Diagnostics> for Error {
    /// A line for each error, in the kind of error that the first came from.
    fn from(Diagnostics(mut faults): Diagnostics) -> Self {
        faults.retain(Fault::is_fatal);
        let text = Vec::from_iter(faults.iter().map(Fault::to_string)).join("\n");
        let is_bare = matches!(&faults[..], [only] if only.location.is_none());
        match faults.into_iter().find_map(|fault| Some(fault.source?.0)) {
            Some(error) if is_bare => error,
            Some(Self::Io { path, cause }) => Self::Io {
                path,
                cause: io::Error::new(cause.kind(), text),
            },
            Some(Self::Input { path, .. }) => Self::Input { path, cause: text },
            Some(Self::Compiler(_)) => Self::Compiler(text),
            Some(Self::Binding(_)) | None => Self::Binding(text),
        }
    }
}
