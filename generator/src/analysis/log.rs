//! Collects what the analysis has to tell the user.

use std::cell::RefCell;
use std::fmt::Display;

use crate::config::Location;
use crate::facts::{Finding, FindingKind};

#[derive(Default)]
pub(super) struct Log {
    findings: RefCell<Vec<Finding>>,
    faults: RefCell<Vec<String>>,
    misnamed: RefCell<Vec<String>>,
}

impl Log {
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

    /// Records a fault: the override at `location` matches nothing, or cannot apply.
    pub fn fault(&self, location: &Location, cause: impl Display) {
        let message = format!("{location}: {cause}");
        self.faults.borrow_mut().push(message);
    }

    pub fn take(&self) -> (Vec<Finding>, Vec<String>) {
        (self.findings.take(), self.faults.take())
    }
}
