//! `cargo xtask bench`: measures the crate and the generator, each beside its peer.

mod consumer;
mod generator;

use std::process::Command;
use std::time::Instant;

use anyhow::Result;

pub use generator::{Step, step};

use crate::system::{self, Access};

/// What to measure.
#[derive(clap::Args)]
pub struct Args {
    /// Only these measures
    #[arg(value_enum)]
    only: Vec<Measure>,
    #[command(flatten)]
    access: Access,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Measure {
    Call,
    Method,
    Gpu,
    Build,
    Size,
    Generate,
    Regen,
    Scale,
}

/// Prints a Markdown table, a row at a time.
pub fn run(args: &Args) -> Result<()> {
    println!("| Measure | Ours | Peer | Ratio |\n|---|---|---|---|");
    let measures = <Measure as clap::ValueEnum>::value_variants();
    for measure in measures
        .iter()
        .filter(|measure| args.only.is_empty() || args.only.contains(measure))
    {
        match measure {
            Measure::Call => consumer::call(),
            Measure::Method => consumer::method(),
            Measure::Gpu => consumer::gpu(),
            Measure::Build => consumer::build_time(),
            Measure::Size => consumer::size(),
            Measure::Generate => generator::against_bindgen(args.access),
            Measure::Regen => generator::second_regen(args.access),
            Measure::Scale => generator::ten_times(args.access),
        }?;
    }
    Ok(())
}

fn row(measure: &str, ours: f64, (peer, theirs): (&str, f64), unit: &str) {
    let digits = if ours < 100.0 { 2 } else { 0 };
    println!(
        "| {measure} | {ours:.digits$} {unit} | {peer}: {theirs:.digits$} {unit} | {:.2}× |",
        ours / theirs
    );
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    system::output(command)?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median of each of two measures. They take turns, so that a slow spell hits both.
fn medians(rounds: usize, mut measure: impl FnMut() -> Result<[f64; 2]>) -> Result<[f64; 2]> {
    let mut results = (0..rounds).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    Ok([0, 1].map(|side| {
        results.sort_by(|a, b| a[side].total_cmp(&b[side]));
        results[rounds / 2][side]
    }))
}
