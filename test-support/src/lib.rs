//! What the workspace's tests share: their gates, the record of those that did not run, and two helpers.

mod gates;
mod not_run;

use std::borrow::BorrowMut;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use gates::{Folder, Tier};
pub use not_run::NotRun;

/// A path from the repository's root.
pub fn repository(path: &str) -> PathBuf {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.parent().unwrap().join(path)
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn succeeds(mut command: impl BorrowMut<Command>) -> String {
    let command = command.borrow_mut();
    let output = match command.output() {
        Ok(output) => output,
        Err(cause) => panic!("{command:?}: {cause}"),
    };
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}{}",
        output.status,
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The name of the current test.
pub fn test_name() -> String {
    let thread = std::thread::current();
    let name = thread.name().expect("the harness names a test's thread");
    name.to_owned()
}
