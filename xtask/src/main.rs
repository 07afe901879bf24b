//! `cargo xtask`.

use std::process::ExitCode;

use clap::Parser;
use xtask::tasks::{diff, doc, regen, test, verify};

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Generate cuda-typed from a toolkit's reference
    Regen(regen::Args),
    /// Say what changed between two toolkits or models
    Diff(diff::Args),
    /// Open the documentation, with NVIDIA's text
    Doc(doc::Args),
    /// Have the C compiler check a generated crate against the headers
    Verify(verify::Args),
    /// Run every check
    Test(test::Args),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Regen(args) => regen::run(&args),
        Task::Diff(args) => diff::run(&args),
        Task::Doc(args) => doc::run(&args),
        Task::Verify(args) => verify::run(&args),
        Task::Test(args) => test::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause:#}");
            ExitCode::FAILURE
        }
    }
}
