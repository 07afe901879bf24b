//! What the workspace's tests share: their gates, the record of those that did not run, and helpers.

mod counting;
mod gates;
mod not_run;

use std::borrow::BorrowMut;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use counting::Counting;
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

/// Asserts that the compiler's short messages have an error for each line of `source` that ends in
/// a comment with that error's code, such as `// E0382`, and for no other line.
#[track_caller]
pub fn assert_refused(source: &str, messages: &str) {
    let lines = source.lines().zip(1..);
    let expected = lines.filter_map(|(line, number)| Some((number, line.rsplit_once("// E")?.1)));
    let found = messages.lines().filter_map(|message| {
        let (place, rest) = message.split_once(": error")?;
        let code = rest.strip_prefix("[E").and_then(|rest| rest.get(..4));
        Some((
            place.rsplit(':').nth(1)?.parse::<usize>().ok()?,
            code.unwrap_or(rest),
        ))
    });
    let (expected, found) = (BTreeSet::from_iter(expected), BTreeSet::from_iter(found));
    assert!(!expected.is_empty(), "no line is marked");
    assert_eq!(found, expected, "{messages}");
}
