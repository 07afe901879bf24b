//! `cargo xtask review`.

use std::io::Write;

use anyhow::Result;

use crate::generate::Sources;
use crate::system::Access;
use crate::toolkit::Toolkit;

/// Whose guesses to list, and how.
#[derive(clap::Args)]
pub struct Args {
    /// A release of CUDA, or a folder that holds include/
    #[arg(long, value_name = "VERSION|DIR")]
    toolkit: Option<String>,
    /// Print the confirmations alone, without NVIDIA's text
    #[arg(long)]
    no_prose: bool,
    #[command(flatten)]
    access: Access,
}

/// Prints the guesses that wait. No file changes.
pub fn run(args: &Args) -> Result<()> {
    let toolkit = Toolkit::get(args.toolkit.as_deref(), args.access)?;
    let sources = Sources::gather(&toolkit, &[], args.access)?.without_safe_layers();
    let bindings = sources.bind()?;
    let review = bindings.review();
    let text = if args.no_prose {
        review.to_toml()
    } else {
        review.to_string()
    };
    match std::io::stdout().write_all(text.as_bytes()) {
        // A reader that stops early, as `head` does, is no failure.
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}
