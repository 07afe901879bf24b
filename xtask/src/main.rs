//! `cargo xtask`.

use std::process::ExitCode;

use clap::Parser;
use xtask::system::Access;
use xtask::tasks::{diff, doc, regen, review, test, verify};
use xtask::{bench, tell, toolkit};

/// The allocator of the `doxybind` command, so that regenerating is as fast here.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Generate cuda-typed from a toolkit's reference
    Regen(regen::Args),
    /// List the guesses that are not confirmed, with the TOML that confirms each
    Review(review::Args),
    /// Say what changed between two toolkits or models
    Diff(diff::Args),
    /// Record the first release that declares each symbol
    Introduced,
    /// Open the documentation, with NVIDIA's text
    Doc(doc::Args),
    /// Have the C compiler check a generated crate against the headers
    Verify(verify::Args),
    /// Run the everyday checks, or all of them
    Test(test::Args),
    /// Measure the crate and the generator beside their peers
    Bench(bench::Args),
    #[command(hide = true, subcommand)]
    BenchStep(bench::Step),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Regen(args) => regen::run(&args),
        Task::Review(args) => review::run(&args),
        Task::Diff(args) => diff::run(&args),
        Task::Introduced => toolkit::record_introduced(Access::default()),
        Task::Doc(args) => doc::run(&args),
        Task::Verify(args) => verify::run(&args),
        Task::Test(args) => test::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::BenchStep(step) => bench::step(&step),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            match cause.downcast_ref::<doxybind::Diagnostics>() {
                Some(diagnostics) => tell!("{}", diagnostics.to_string().trim_end()),
                None => tell!("error: {cause:#}"),
            }
            ExitCode::FAILURE
        }
    }
}
