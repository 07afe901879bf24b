//! Sweeps the safe layer of `cuda-typed`. See `docs/sweep.md`.
//!
//! `build/` writes the table of `methods`. A `call` draws its arguments from `values`, and its
//! resources from a `pool`. The `jobs` make calls and write a `journal`, which `supervise` reads
//! from child processes into a `report`.

#![deny(unsafe_code)]

mod call;
mod constructors;
mod jobs;
mod journal;
mod methods;
mod pool;
mod report;
mod supervise;
mod values;

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};
use sweep_policy::Policy;

/// What the stand-ins give as the driver's version, as they do for any number.
const STAND_IN_VERSION: i32 = 3;

/// The APIs to sweep. Valgrind would report a leaked list.
static SWEPT: OnceLock<Vec<&str>> = OnceLock::new();

/// Sweeps the safe layer of cuda-typed.
#[derive(Parser)]
pub struct Options {
    /// What is never called or passed on a real GPU.
    #[arg(long, global = true, default_value = "sweep/cuda.toml")]
    policy: PathBuf,
    /// Sweep only these APIs, with commas between them.
    #[arg(long, global = true, value_delimiter = ',', value_parser = PossibleValuesParser::new(methods::APIS))]
    api: Vec<String>,
    /// A library that stands in for the driver, NVML and NVRTC. The policy does not apply to it.
    #[arg(long, global = true, value_name = "FILE")]
    pub stand_ins: Option<PathBuf>,
    /// Decides every argument and order.
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    /// The most calls of one method, and the most steps of one thread in a sequence.
    #[arg(long, global = true, default_value_t = 2000)]
    rounds: usize,
    /// The time after which no further round starts, for each method or for a whole other job.
    #[arg(long, global = true, default_value_t = 0.4)]
    seconds: f64,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run each of the jobs below in a child process, and save the results.
    Run(supervise::Plan),
    /// Call these methods, such as `driver::Stream::query`, or all.
    Methods { names: Vec<String> },
    /// Create, use, clone and drop resources in a random order.
    Sequence {
        #[arg(long, default_value_t = 4)]
        threads: u64,
    },
    /// Drop the last `Nvml` again and again while other threads call the typed layer.
    Shutdown,
}

/// Does as `options` say. Any stand-ins must be loaded first.
pub fn run(options: &Options) -> Result<()> {
    let policy = if options.stand_ins.is_some() {
        let version = cuda_typed::driver::driver_get_version();
        ensure!(version == Ok(STAND_IN_VERSION), "that is no stand-in");
        None
    } else {
        Some(&*Box::leak(Box::new(Policy::load(&options.policy)?)))
    };
    let present = policy.map_or(&["driver", "nvml", "nvrtc"][..], |_| methods::APIS);
    let is_wanted = |name: &&str| options.api.is_empty() || options.api.iter().any(|it| it == name);
    let apis = SWEPT.get_or_init(|| present.iter().copied().filter(is_wanted).collect());
    let rules = methods::Rules { policy, apis };
    // The safe layer would contain a panic in a closure. Those that are meant skip this hook.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        std::process::abort();
    }));
    match &options.command {
        Command::Run(plan) => supervise::run(options, plan, rules)?,
        Command::Methods { names } => jobs::methods(options, rules, names)?,
        Command::Sequence { threads } => jobs::sequence(options, rules, *threads),
        Command::Shutdown => jobs::shutdown(options),
    }
    Ok(())
}
