//! Calls each function of a model in wrong states, and records the codes that it returns.
//!
//! [`plan`] makes jobs from the [`policy`] and the models, [`supervise`] runs each in [`child`]
//! processes, and [`mistakes`] runs short C programs. The [`results`] of both go to [`observed`],
//! [`gaps`] and [`measure`]. See `docs/sweep.md`.

mod api;
mod arguments;
mod child;
mod gaps;
mod job;
mod machine;
mod measure;
mod mistakes;
mod observed;
mod parameters;
mod plan;
#[cfg(test)]
mod policy_tests;
mod results;
mod script;
mod supervise;
mod thunks;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use sweep_policy as policy;

use api::Api;
use policy::Policy;
use results::{Results, Run, read_json, write_json};

#[derive(Parser)]
#[command(about)]
struct Options {
    /// What is never called, and how each state is entered.
    #[arg(long, global = true, default_value = "sweep/cuda.toml")]
    policy: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Sweep the installed libraries, save the results, and refresh the observed files.
    Run {
        /// Where to save the results.
        #[arg(long, default_value = "target/sweep.json")]
        results: PathBuf,
        /// The library to load for an API. May be repeated.
        #[arg(long, value_name = "API=FILE")]
        library: Vec<String>,
        #[command(flatten)]
        limits: plan::Limits,
    },
    /// Build and run files of mistakes, save the results, and refresh the observed files.
    Mistakes {
        /// Where to save the results.
        #[arg(long, default_value = "target/mistakes.json")]
        results: PathBuf,
        #[command(flatten)]
        options: mistakes::Options,
    },
    /// Refresh the observed files from saved results.
    Update {
        #[arg(required = true)]
        results: Vec<PathBuf>,
    },
    /// From saved results, count the distinct failures and list those that have no variant.
    Gaps {
        #[arg(required = true)]
        results: Vec<PathBuf>,
    },
    /// From saved results, say how often a state that is held back gives an unknown code.
    Measure {
        #[arg(required = true)]
        results: Vec<PathBuf>,
    },
    #[command(hide = true)]
    Child { job: PathBuf, first: usize },
}

fn main() -> Result<()> {
    let options = Options::parse();
    let load = || {
        let policy = Policy::load(&options.policy)?;
        anyhow::Ok((Api::load_all(&policy)?, policy))
    };
    match options.command {
        Command::Child { job, first } => child::run(&job, first),
        Command::Run {
            results,
            library,
            limits,
        } => {
            let mut policy = Policy::load(&options.policy)?;
            policy.apis.retain(|_, api| !api.mistakes_only);
            let mut apis = Api::load_all(&policy)?;
            for choice in &library {
                choose_library(&mut apis, choice)
                    .with_context(|| format!("in `--library {choice}`"))?;
            }
            std::fs::create_dir_all(results.with_file_name(""))?;
            let saved = Results {
                runs: plan::sweep(&policy, &apis, &limits)?,
            };
            saved.runs.iter().for_each(Run::print_summary);
            let mut states = saved.runs.iter().flat_map(|run| run.states.values());
            ensure!(
                states.any(|state| state.calls > 0),
                "nothing could be swept on this machine"
            );
            write_json(&results, &saved)?;
            update(&apis, &saved.runs)
        }
        Command::Mistakes { results, options } => {
            let (apis, policy) = load()?;
            std::fs::create_dir_all(results.with_file_name(""))?;
            let mistakes::Made { runs, unbuilt } = mistakes::make(&policy, &apis, &options)?;
            let saved = Results { runs };
            write_json(&results, &saved)?;
            update(&apis, &saved.runs)?;
            ensure!(unbuilt.is_empty(), "not built: {}", unbuilt.join(", "));
            Ok(())
        }
        Command::Gaps { results } => gaps::print(&load()?.0, &read_runs(&results)?),
        Command::Update { results } => update(&load()?.0, &read_runs(&results)?),
        Command::Measure { results } => {
            let ((apis, policy), runs) = (load()?, read_runs(&results)?);
            apis.iter()
                .for_each(|api| measure::print(api, &runs, &policy.held_back));
            Ok(())
        }
    }
}

fn choose_library(apis: &mut [Api], choice: &str) -> Result<()> {
    let (name, file) = choice.split_once('=').context("expected API=FILE")?;
    let api = apis.iter_mut().find(|api| api.name == name);
    let file = std::fs::canonicalize(file)?.display().to_string();
    api.context("the policy has no such API")?.libraries = vec![file];
    Ok(())
}

fn read_runs(files: &[PathBuf]) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    for file in files {
        runs.extend(read_json::<Results>(file)?.runs);
    }
    Ok(runs)
}

/// Records the runs, then fails if a function that is still safe crashed on safe arguments.
fn update(apis: &[Api], runs: &[Run]) -> Result<()> {
    let mut unsound = Vec::new();
    for run in runs {
        let api = Api::find(apis, &run.api)?;
        observed::update(api, run)?;
        for (name, crashes) in &run.crashes {
            let is_safe = api.is_safe(name);
            // A hang is recorded, but is not undefined behaviour.
            let reached = crashes
                .iter()
                .filter(|c| is_safe && c.safe && c.end != supervise::HANG);
            unsound.extend(
                reached.map(|c| format!("{name} ({}; {}): {}", c.state, c.arguments, c.end)),
            );
        }
    }
    ensure!(
        unsound.is_empty(),
        "safe functions crashed:\n{}",
        unsound.join("\n")
    );
    Ok(())
}
