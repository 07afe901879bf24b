//! Downloads wheels with pip.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::wheels::{Request, Source};
use crate::system;

const WAYS_TO_RUN: [&[&str]; 4] = [
    &["python3", "-m", "pip"],
    &["python", "-m", "pip"],
    &["pip3"],
    &["pip"],
];

pub(super) struct Pip;

impl Source for Pip {
    fn settings(&self) -> Result<String> {
        system::output(find()?.args(["config", "list"]))
    }

    fn download(&self, request: &Request, into: &Path, use_cache: bool) -> Result<bool> {
        let mut pip = find()?;
        pip.args([
            "download",
            "--quiet",
            "--disable-pip-version-check",
            "--no-deps",
            "--only-binary=:all:",
        ]);
        pip.args(
            request
                .platforms
                .iter()
                .map(|platform| format!("--platform={platform}")),
        );
        pip.args((!use_cache).then_some("--no-cache-dir"));
        match system::output(pip.arg("--dest").arg(into).arg(&request.requirement)) {
            Ok(_) => Ok(true),
            Err(cause) if lists_other_versions(&cause.to_string()) => Ok(false),
            Err(cause) => Err(cause),
        }
    }
}

/// With no network pip also finds no matching version, but then it lists none.
fn lists_other_versions(message: &str) -> bool {
    message.contains("(from versions: ") && !message.contains("(from versions: none)")
}

fn find() -> Result<Command> {
    let command = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]);
        command
    };
    let works = |words: &&[&str]| system::output(command(words).arg("--version")).is_ok();
    let found = WAYS_TO_RUN.into_iter().find(works).map(command);
    found.context("missing: pip; install it, on Debian with `apt-get install python3-pip`")
}
