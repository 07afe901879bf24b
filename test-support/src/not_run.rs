//! The record of tests that returned early, which the harness would report as passed.

use std::fs::File;
use std::io::Write;

use crate::test_name;

/// A test that did not run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NotRun {
    /// Its program and its name, such as `read real_trees::libusb`.
    pub test: String,
    /// The variable of the gate that provides what it lacked. None if the machine is the obstacle.
    pub gate: Option<String>,
    /// Why, on one line.
    pub reason: String,
}

impl NotRun {
    /// The variable that names the file in which they are collected, one to a line.
    pub const LOG: &str = "DOXYBIND_NOT_RUN_LOG";

    /// How the message of such a test starts, where there is no such file.
    pub const PREFIX: &str = "NOT RUN:";

    /// Records that no input could make the current test run on this machine.
    pub fn on_this_machine(reason: &str) {
        Self::record(None, reason);
    }

    pub(crate) fn record(gate: Option<&str>, reason: &str) {
        let test = format!("{} {}", program_name(), test_name());
        // Each line is one write, so that tests that run at once do not mix theirs.
        let written = match std::env::var_os(Self::LOG) {
            Some(path) => {
                let line = format!("{test}\t{}\t{reason}\n", gate.unwrap_or_default());
                let log = File::options().append(true).create(true).open(path);
                log.and_then(|mut log| log.write_all(line.as_bytes()))
            }
            // The harness would hide `eprintln!`.
            None => {
                let line = format!("{} {test}: {reason}\n", Self::PREFIX);
                std::io::stderr().write_all(line.as_bytes())
            }
        };
        written.expect("a test that did not run must be recorded");
    }

    /// Reads a line of the file.
    pub fn parse(line: &str) -> Option<Self> {
        let (test, rest) = line.split_once('\t')?;
        let (gate, reason) = rest.split_once('\t')?;
        Some(Self {
            test: test.to_owned(),
            gate: (!gate.is_empty()).then(|| gate.to_owned()),
            reason: reason.to_owned(),
        })
    }
}

/// The name of the test program, without the hash that Cargo adds.
fn program_name() -> String {
    let program = std::env::current_exe().unwrap();
    let name = program.file_stem().unwrap().to_string_lossy();
    name.split('-').next().unwrap().to_owned()
}
