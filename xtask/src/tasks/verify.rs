//! `cargo xtask verify`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use doxybind::{Config, Verifier};

use crate::paths;
use crate::system::Access;
use crate::toolkit::Toolkit;

/// The crate to check, and its headers.
#[derive(Default, clap::Args)]
pub struct Args {
    /// The crate, if not generated/
    #[arg(long = "crate", visible_alias = "out", value_name = "DIR")]
    crate_dir: Option<PathBuf>,
    /// The release or folder that it was made from, if not the default
    #[arg(long, value_name = "VERSION|DIR")]
    toolkit: Option<String>,
    /// The configuration that it was made from, if it binds another library
    #[arg(long, value_name = "FILE", requires = "crate_dir")]
    config: Option<PathBuf>,
    /// One more folder of headers; may be repeated
    #[arg(long, short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// A macro to define; may be repeated
    #[arg(long, short = 'D', value_name = "NAME[=VALUE]")]
    define: Vec<String>,
    /// Download nothing
    #[arg(long)]
    offline: bool,
}

/// Prints what was checked and each difference, and fails if there is one.
pub fn run(args: &Args) -> Result<()> {
    let config = Config::load(&args.config.clone().unwrap_or_else(paths::config))?;
    let mut include_dirs = args.include.clone();
    if args.toolkit.is_some() || args.config.is_none() {
        let access = Access {
            install: false,
            offline: args.offline,
        };
        include_dirs.extend(Toolkit::get(args.toolkit.as_deref(), access)?.include_dirs());
    }
    let verifier = (Verifier::new(&config).include_dirs(include_dirs)).defines(args.define.clone());

    let dir = args.crate_dir.clone().unwrap_or_else(paths::generated);
    let mut differences = 0;
    for outcome in verifier.check(&dir)? {
        tell!("{outcome}");
        outcome
            .differences()
            .iter()
            .for_each(|line| tell!("  {line}"));
        differences += outcome.differences().len();
    }
    ensure!(
        differences == 0,
        "{} differs from the headers; differences: {differences}",
        dir.display()
    );
    Ok(())
}
