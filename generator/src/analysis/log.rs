//! Collects what the analysis has to tell the user.

use std::cell::RefCell;
use std::fmt::Display;

use super::guesses::Guess;
use crate::config::{Fault, Format, Location, Severity};
use crate::facts::{Finding, FindingKind};

pub(super) struct Log {
    format: Format,
    findings: RefCell<Vec<Finding>>,
    faults: RefCell<Vec<Fault>>,
    guesses: RefCell<Vec<Guess>>,
}

impl Log {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            findings: RefCell::default(),
            faults: RefCell::default(),
            guesses: RefCell::default(),
        }
    }

    /// Adds a line to the report.
    pub fn report(&self, kind: FindingKind, item: &str, reason: impl Into<String>) {
        let finding = Finding::new(kind, item, reason);
        self.findings.borrow_mut().push(finding);
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.findings.borrow().clone()
    }

    pub fn guess(&self, guess: Guess) {
        self.guesses.borrow_mut().push(guess);
    }

    pub fn add(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }

    pub fn warn(&self, location: &Location, cause: impl Display) {
        self.add(Fault::new(Severity::Warning, location, cause));
    }

    /// The override at `location` matches nothing.
    pub fn stale(&self, location: &Location, cause: impl Display) {
        self.add(Fault::new(Severity::Strict, location, cause));
    }

    /// The override at `location` matches an item, and cannot apply to it.
    pub fn fault(&self, location: &Location, cause: impl Display) {
        let severity = match self.format {
            Format::One => Severity::Strict,
            Format::Two => Severity::Error,
        };
        self.add(Fault::new(severity, location, cause));
    }

    /// The same, for a check that format 1 began without.
    pub fn newer_fault(&self, location: &Location, cause: impl Display) {
        self.add(Fault::new(Severity::newer(self.format), location, cause));
    }

    /// No crate can follow from what stands at `location`.
    pub fn fatal(&self, location: &Location, cause: impl Display) {
        self.add(Fault::fatal(location, cause));
    }

    /// Runs `work`. Where `is_misled`, only its fatal faults are kept, since the others may be echoes.
    pub fn unless_misled<T>(&self, is_misled: bool, work: impl FnOnce() -> T) -> T {
        let earlier = self.faults.take();
        let outcome = work();
        let later = self.faults.replace(earlier).into_iter();
        (self.faults.borrow_mut()).extend(later.filter(|fault| !is_misled || fault.is_fatal()));
        outcome
    }

    pub fn take(&self) -> (Vec<Finding>, Vec<Fault>, Vec<Guess>) {
        (
            self.findings.take(),
            self.faults.take(),
            self.guesses.take(),
        )
    }
}
