//! Collects what the analysis has to tell the user.

use std::cell::RefCell;
use std::fmt::Display;

use super::guesses::Guess;
use crate::config::{Format, Location};
use crate::facts::{Finding, FindingKind};

/// Something wrong with the configuration.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fault {
    pub message: String,
    pub severity: Severity,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    Warning,
    /// An error in a strict run, and otherwise a warning.
    Strict,
    Error,
}

pub(super) struct Log {
    format: Format,
    findings: RefCell<Vec<Finding>>,
    faults: RefCell<Vec<Fault>>,
    guesses: RefCell<Vec<Guess>>,
    misnamed: RefCell<Vec<String>>,
}

impl Log {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            findings: RefCell::default(),
            faults: RefCell::default(),
            guesses: RefCell::default(),
            misnamed: RefCell::default(),
        }
    }

    /// Records a name that cannot be given, which stops the run once all are known.
    pub fn misnamed(&self, message: String) {
        self.misnamed.borrow_mut().push(message);
    }

    pub fn take_misnamed(&self) -> Vec<String> {
        self.misnamed.take()
    }

    /// Adds a line to the report.
    pub fn report(&self, kind: FindingKind, item: &str, reason: impl Into<String>) {
        let finding = Finding::new(kind, item, reason);
        self.findings.borrow_mut().push(finding);
    }

    pub fn guess(&self, guess: Guess) {
        self.guesses.borrow_mut().push(guess);
    }

    pub fn warn(&self, location: &Location, cause: impl Display) {
        self.add(Severity::Warning, location, cause);
    }

    /// The override at `location` matches nothing.
    pub fn stale(&self, location: &Location, cause: impl Display) {
        self.add(Severity::Strict, location, cause);
    }

    /// The override at `location` matches an item, and cannot apply to it.
    pub fn fault(&self, location: &Location, cause: impl Display) {
        self.by_format(Severity::Strict, location, cause);
    }

    /// The same, for a check that format 1 began without. Its files must go on working, even strictly.
    pub fn newer_fault(&self, location: &Location, cause: impl Display) {
        self.by_format(Severity::Warning, location, cause);
    }

    fn by_format(&self, in_format_1: Severity, location: &Location, cause: impl Display) {
        let severity = match self.format {
            Format::One => in_format_1,
            Format::Two => Severity::Error,
        };
        self.add(severity, location, cause);
    }

    fn add(&self, severity: Severity, location: &Location, cause: impl Display) {
        let message = format!("{location}: {cause}");
        self.faults.borrow_mut().push(Fault { message, severity });
    }

    pub fn take(&self) -> (Vec<Finding>, Vec<Fault>, Vec<Guess>) {
        (
            self.findings.take(),
            self.faults.take(),
            self.guesses.take(),
        )
    }
}
