//! `cargo xtask doc`.

use std::process::Command;

use anyhow::Result;

use super::regen;
use crate::paths;
use crate::system::{self, Access};

/// Which documentation to build.
#[derive(clap::Args)]
pub struct Args {
    /// A release of CUDA, or a folder that holds include/
    #[arg(long, value_name = "VERSION|DIR")]
    toolkit: Option<String>,
    /// Build it without opening a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    access: Access,
}

/// Builds and opens the prose edition's documentation. No tracked file changes.
pub fn run(args: &Args) -> Result<()> {
    let mut rustdoc = prepare(args.toolkit.clone(), args.access)?;
    system::run(rustdoc.args((!args.no_open).then_some("--open")))
}

/// Writes the prose edition, and gives the command that documents it.
pub(super) fn prepare(toolkit: Option<String>, access: Access) -> Result<Command> {
    let out = Some(paths::documented());
    regen::run(&regen::Args {
        toolkit,
        out,
        access,
        ..Default::default()
    })?;
    let mut command = system::cargo_in(&paths::documented());
    command
        .args(["doc", "--no-deps", "--all-features"])
        .args(access.offline.then_some("--offline"));
    Ok(command)
}
