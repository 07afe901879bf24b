//! What the integration tests share: the gates of slow tests, and the way to the repository.

use std::io::Write;
use std::path::{Path, PathBuf};

/// The name of the current test.
pub fn test_name() -> String {
    std::thread::current()
        .name()
        .expect("the harness names a test's thread")
        .to_owned()
}

/// Says that the current test did not run.
pub fn not_run(reason: &str) {
    // The test harness would hide `eprintln!`.
    let line = format!("NOT RUN: {} {reason}\n", test_name());
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// The value of a variable, or a line that says that the test did not run.
pub fn gate(variable: &str) -> Option<PathBuf> {
    let value = std::env::var_os(variable).filter(|value| !value.is_empty());
    if value.is_none() {
        not_run(&format!("needs {variable}; see `cargo xtask test`"));
    }
    value.map(PathBuf::from)
}

/// Whether valgrind and slow builds are allowed.
pub fn system_tests() -> bool {
    gate("DOXYBIND_SYSTEM_TESTS").is_some()
}

/// A path from the repository's root.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .unwrap()
        .join(path)
}
