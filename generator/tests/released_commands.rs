//! The command lines of the release still parse. Add to them at a release, and never change one.

use std::process::Command;

/// The inputs are absent, so a line that parses ends with 1. One that does not ends with 2.
fn exit_code(line: &str) -> Option<i32> {
    let empty = tempfile::tempdir().unwrap();
    let mut doxybind = Command::new(env!("CARGO_BIN_EXE_doxybind"));
    doxybind.args(line.split(' ')).current_dir(empty.path());
    doxybind.output().unwrap().status.code()
}

#[test]
fn each_released_command_line_parses() {
    for line in [
        "model pages",
        "model pages more-pages",
        "generate a.toml --out crate",
        "generate a.toml --out crate --check --no-prose --workspace-member --strict",
        "init pages",
        "diff old.json new.json",
        "diff old.json new.json --json",
    ] {
        assert_eq!(exit_code(line), Some(1), "{line}");
    }
    for line in ["--help", "-h", "help generate", "--version", "-V"] {
        assert_eq!(exit_code(line), Some(0), "{line}");
    }
    assert_eq!(exit_code("init pages --never-released"), Some(2));
}
