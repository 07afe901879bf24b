//! A program can enable any one API.

use std::path::Path;
use std::process::Command;

use test_support::{Tier, succeeds};

use crate::support::{APIS, repository};

#[test]
fn each_api_builds_alone_and_each_with_operations_builds_with_gpu() {
    if !Tier::All.admits() {
        return;
    }
    let source = std::fs::read_to_string(repository("generated/src/gpu/mod.rs")).unwrap();
    let has_operations = |api: &&str| source.contains(&format!("feature = {api:?}"));
    let with_gpu = APIS
        .into_iter()
        .filter(has_operations)
        .map(|api| format!("{api},gpu"));
    for features in APIS.map(str::to_owned).into_iter().chain(with_gpu) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "check",
            "--offline",
            "--no-default-features",
            "--features",
            &features,
        ]);
        cargo.env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("features"),
        );
        cargo.envs([("RUSTFLAGS", "-Dwarnings"), ("CARGO_INCREMENTAL", "0")]);
        succeeds(cargo.current_dir(repository("generated")));
    }
}
