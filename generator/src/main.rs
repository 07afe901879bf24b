//! The `doxybind` command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use doxybind::model::{FindingKind, Model};
use doxybind::{Bindings, Config, Diagnostics, Diff, Edition, Inputs, Options, Verifier};

/// Parsing and formatting spend a sixth of their time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Failure = Box<dyn std::error::Error>;

/// Generates typed Rust bindings from a C library's Doxygen HTML.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the API model of some pages as JSON
    Model {
        /// Folders or files of HTML
        #[arg(required = true)]
        pages: Vec<PathBuf>,
    },
    /// Write a crate
    Generate {
        /// The configuration
        config: PathBuf,
        /// The folder of the crate
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Write nothing, and fail if the folder is not up to date
        #[arg(long)]
        check: bool,
        /// Leave the pages' text out, and write doc comments from facts alone
        #[arg(long)]
        no_prose: bool,
        /// Make the crate a member of the workspace around it
        #[arg(long)]
        workspace_member: bool,
        /// Fail on an override that matches nothing
        #[arg(long)]
        strict: bool,
    },
    /// List the guesses that are not confirmed, riskiest first, with the TOML that confirms each
    Review {
        /// The configuration
        config: PathBuf,
        /// Print the confirmations alone, without the pages' text
        #[arg(long)]
        no_prose: bool,
    },
    /// Print a first configuration for some pages, or for an installed library
    Init {
        /// A folder of HTML
        #[arg(required_unless_present = "pkg_config")]
        pages: Option<PathBuf>,
        /// An installed library, as pkg-config names it. Its headers stand in for the pages
        #[arg(long, value_name = "NAME")]
        pkg_config: Option<String>,
    },
    /// Have the C compiler check a crate's symbols, types, layouts and values
    Verify {
        /// The configuration that it was generated from
        config: PathBuf,
        /// The folder of the crate
        #[arg(long, visible_alias = "crate", value_name = "DIR")]
        out: PathBuf,
    },
    /// Say what changed between two models
    Diff {
        /// The older model
        old: PathBuf,
        /// The newer model
        new: PathBuf,
        /// Print JSON rather than Markdown
        #[arg(long)]
        json: bool,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            match failure.downcast_ref::<Diagnostics>() {
                Some(diagnostics) => tell(diagnostics),
                None => tell(format_args!("error: {failure}\n")),
            }
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Model { pages } => {
            let model = doxybind::read_pages(&pages)?;
            for finding in model
                .findings
                .iter()
                .filter(|finding| finding.kind == FindingKind::Warning)
            {
                tell(format_args!("warning: {finding}\n"));
            }
            print(&model.to_json())
        }
        Command::Generate {
            config,
            out,
            check,
            no_prose,
            workspace_member,
            strict,
        } => {
            let edition = if no_prose {
                Edition::Facts
            } else {
                Edition::Prose
            };
            generate(
                &config,
                &out,
                check,
                strict,
                Options {
                    edition,
                    standalone: !workspace_member,
                },
            )
        }
        Command::Review { config, no_prose } => {
            let config = Config::load(&config)?.without_safe_layers();
            let bindings = Bindings::with_diagnostics(&config, &Inputs::default())?;
            let review = bindings.review();
            print(&if no_prose {
                review.to_toml()
            } else {
                review.to_string()
            })
        }
        Command::Init { pages, pkg_config } => print(&match pkg_config {
            Some(name) => doxybind::propose_config_for_package(&name, pages.as_deref())?,
            None => doxybind::propose_config(&pages.unwrap_or_default())?,
        }),
        Command::Verify { config, out } => verify(&config, &out),
        Command::Diff { old, new, json } => {
            let diff = Diff::between(&Model::load(&old)?, &Model::load(&new)?);
            print(&if json {
                serde_json::to_string_pretty(&diff)? + "\n"
            } else {
                diff.to_markdown()
            })
        }
    }
}

fn generate(
    config: &Path,
    out: &Path,
    check: bool,
    strict: bool,
    options: Options,
) -> Result<(), Failure> {
    let config = Config::load(config)?;
    let bindings = Bindings::with_diagnostics(
        &config,
        &Inputs {
            strict,
            ..Inputs::default()
        },
    )?;
    tell(bindings.diagnostics());
    let files = bindings.emit_with(options)?;
    if check {
        let changes = files.check(out)?;
        if !changes.is_empty() {
            return Err(format!("{} is not up to date:\n{changes}", out.display()).into());
        }
    } else {
        files.write(out)?;
    }
    let (summary, report) = (bindings.summary(), out.join("REPORT.md"));
    tell(format_args!(
        "{summary}\nThe reasons are in {}.\n",
        report.display()
    ));
    let review = bindings.review();
    if !review.is_empty() {
        tell(review.summary() + " Run `doxybind review`.\n");
    }
    Ok(())
}

fn verify(config: &Path, out: &Path) -> Result<(), Failure> {
    let config = Config::load(config)?;
    let mut count = 0;
    for api in Verifier::new(&config).check(out)? {
        let differences = api.differences().iter().map(|line| format!("  {line}\n"));
        print(&format!("{api}\n{}", String::from_iter(differences)))?;
        count += api.differences().len();
    }
    match count {
        0 => Ok(()),
        _ => Err(format!(
            "{} differs from the headers; differences: {count}",
            out.display()
        )
        .into()),
    }
}

/// Writes to the standard error. If that is closed or full, the work still goes on.
fn tell(message: impl std::fmt::Display) {
    _ = write!(std::io::stderr(), "{message}");
}

/// A reader that stops early, as `head` does, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}
