//! The command lines of the release still parse. Add to them at a release, and never change one.

use std::process::Command;

/// A last `--help` keeps the task from running, and is reached only if all before it is accepted.
fn parses(line: &str) -> bool {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask.args(line.split(' ')).arg("--help");
    xtask.output().unwrap().status.success()
}

#[test]
fn each_released_command_line_parses() {
    for line in [
        "regen --check --toolkit 12.9 --pages a --pages b --out crate --install --offline",
        "diff 12.9 13.5 --json --install --offline",
        "doc --toolkit 12.9 --no-open --install --offline",
        "verify --crate crate --toolkit 12.9 --offline",
        "verify --out crate --config a.toml --include a -I b --define A=1 -D B",
        "test --install",
        "bench call build size generate regen scale --install --offline",
    ] {
        assert!(parses(line), "{line}");
    }
    for line in ["never-released", "regen --never-released", "bench never"] {
        assert!(!parses(line), "{line}");
    }
}
