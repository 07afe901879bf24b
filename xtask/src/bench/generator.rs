//! What the generator costs: against bindgen, on a second run, and on ten times the pages.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use doxybind::Edition;
use walkdir::WalkDir;

use super::{medians, row, seconds};
use crate::generate::Sources;
use crate::paths;
use crate::system::{self, Access};
use crate::toolkit::Toolkit;

const BINDGEN: &str = "0.73.2";
const APIS: [&str; 2] = ["driver", "runtime"];

/// One run to be timed. It has a process of its own, built for release, and prints its time and peak memory.
#[derive(clap::Subcommand)]
pub enum Step {
    /// Pages and headers to a crate with prose
    Generate {
        /// Where to write it
        out: PathBuf,
    },
    /// Pages to a model
    Read {
        /// The pages
        pages: PathBuf,
    },
}

/// Runs a step.
pub fn step(step: &Step) -> Result<()> {
    let mut start = Instant::now();
    match step {
        Step::Generate { out } => {
            let access = Access {
                offline: true,
                install: false,
            };
            let sources = default_toolkit(access)?.1.only(&APIS);
            // So far it has only seen that the download and Doxygen's pages are cached.
            start = Instant::now();
            sources.bind()?.emit(Edition::Prose)?.write(out)?;
        }
        Step::Read { pages } => drop(doxybind::read_pages(std::slice::from_ref(pages))?),
    }
    println!("{}", start.elapsed().as_secs_f64());
    let status =
        fs::read_to_string("/proc/self/status").context("peak memory is measured only on Linux")?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    println!("{}", peak.context("the kernel gives no peak memory")?);
    Ok(())
}

/// The command for a step, once the toolkit and its pages are at hand.
fn prepare(access: Access) -> Result<(impl Fn(&str, &Path) -> Command, Toolkit, Sources)> {
    system::run(system::cargo().args([
        "build",
        "--quiet",
        "--release",
        "--package",
        "xtask",
        "--target-dir",
        "target",
    ]))?;
    let (toolkit, sources) = default_toolkit(access)?;
    let command = |step: &str, path: &Path| {
        let mut command = Command::new(paths::root("target/release/xtask"));
        command.args(["bench-step", step]).arg(path);
        command
    };
    Ok((command, toolkit, sources))
}

/// The seconds and the megabytes that a step took.
fn cost(mut step: Command) -> Result<(f64, f64)> {
    let output = system::output(&mut step)?;
    let (seconds, kilobytes) = output
        .trim()
        .split_once('\n')
        .context("a step printed no figures")?;
    Ok((seconds.parse()?, kilobytes.parse::<f64>()? / 1024.0))
}

pub fn against_bindgen(access: Access) -> Result<()> {
    let (step, toolkit, _) = prepare(access)?;
    let scratch = tempfile::tempdir()?;
    let headers = [
        "cuda.h",
        "cudaGL.h",
        "cuda_runtime_api.h",
        "cuda_gl_interop.h",
    ];
    let header = scratch.path().join("all.h");
    fs::write(
        &header,
        headers.map(|name| format!("#include <{name}>\n")).concat(),
    )?;
    let mut bindgen = Command::new(install_bindgen(access)?);
    bindgen
        .arg(&header)
        .arg("-o")
        .arg(scratch.path().join("all.rs"))
        .arg("--");
    toolkit
        .include_dirs()
        .iter()
        .for_each(|dir| _ = bindgen.arg("-I").arg(dir));
    if system::output(&mut bindgen).is_err_and(|cause| cause.to_string().contains("libclang")) {
        system::install(&["libclang-dev"], access)?;
    }

    let fresh = || tempfile::tempdir_in(scratch.path());
    let [ours, theirs] = medians(7, || {
        Ok([
            cost(step("generate", fresh()?.path()))?.0,
            seconds(&mut bindgen)?,
        ])
    })?;
    let peak = cost(step("generate", fresh()?.path()))?.1;
    row(
        &format!("Pages and headers to crate ({peak:.0} MB)"),
        ours,
        ("bindgen", theirs),
        "s",
    );
    Ok(())
}

fn install_bindgen(access: Access) -> Result<PathBuf> {
    let prefix = paths::root("target/bench/bindgen");
    let program = prefix.join("bin/bindgen");
    if !program.exists() {
        ensure!(!access.offline, "missing: bindgen-cli {BINDGEN}");
        system::run(
            system::cargo()
                .args([
                    "install",
                    "--quiet",
                    "bindgen-cli",
                    "--version",
                    BINDGEN,
                    "--root",
                ])
                .arg(prefix),
        )?;
    }
    Ok(program)
}

pub fn second_regen(access: Access) -> Result<()> {
    default_toolkit(access)?;
    let mut regen = system::cargo();
    // Cargo's variables for this process would make it build xtask again.
    for (name, _) in std::env::vars_os().filter(|(name, _)| {
        name.to_string_lossy().starts_with("CARGO_PKG_") || name == "CARGO_MANIFEST_DIR"
    }) {
        regen.env_remove(name);
    }
    system::output(regen.args(["xtask", "regen"]))?;
    let before = modification_times();
    let time = seconds(&mut regen)?;
    let touched = modification_times()
        .into_iter()
        .filter(|(path, time)| before.get(path) != Some(time))
        .count();
    println!("| A second `cargo xtask regen` ({touched} files touched) | {time:.2} s | | |");
    Ok(())
}

fn default_toolkit(access: Access) -> Result<(Toolkit, Sources)> {
    let toolkit = Toolkit::get(None, access)?;
    let sources = Sources::gather(&toolkit, &[], access)?;
    Ok((toolkit, sources))
}

fn modification_times() -> BTreeMap<PathBuf, SystemTime> {
    let files = [paths::generated(), paths::documented()]
        .into_iter()
        .flat_map(WalkDir::new)
        .flatten();
    files
        .filter_map(|file| {
            Some((
                file.path().to_owned(),
                file.metadata().ok()?.modified().ok()?,
            ))
        })
        .collect()
}

pub fn ten_times(access: Access) -> Result<()> {
    let (step, _, sources) = prepare(access)?;
    let dirs = sources.rendered.map(|pages| pages.dirs).unwrap_or_default();
    let copies = |count: usize, renamed: bool| {
        let scratch = tempfile::tempdir()?;
        let pages = APIS
            .iter()
            .flat_map(|api| dirs.get(*api))
            .flatten()
            .flat_map(WalkDir::new)
            .flatten();
        for (index, page) in pages
            .filter(|page| {
                page.path()
                    .extension()
                    .is_some_and(|ending| ending == "html")
            })
            .enumerate()
        {
            let text = fs::read_to_string(page.path())?;
            for copy in 0..count {
                // Renamed copies make the model ten times as large; others only differ in a comment.
                let text = if renamed {
                    text.replace("cu", &format!("cu{copy}"))
                        .replace("CU", &format!("CU{copy}"))
                } else {
                    format!("{text}<!-- {copy} -->")
                };
                fs::write(scratch.path().join(format!("{copy}-{index}.html")), text)?;
            }
        }
        anyhow::Ok(scratch)
    };
    let (once, renamed, repeated) = (copies(1, true)?, copies(10, true)?, copies(10, false)?);
    let read = |pages: &tempfile::TempDir| step("read", pages.path());
    let [large, small] = medians(3, || Ok([cost(read(&renamed))?.0, cost(read(&once))?.0]))?;
    row(
        "Reading ten times the pages, each copy with its own names",
        large,
        ("once", small),
        "s",
    );
    let small = cost(read(&once))?.1;
    row("Its memory", cost(read(&renamed))?.1, ("once", small), "MB");
    row(
        "The memory for ten copies of the same pages",
        cost(read(&repeated))?.1,
        ("once", small),
        "MB",
    );
    Ok(())
}
