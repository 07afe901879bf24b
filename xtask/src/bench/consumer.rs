//! What the crate costs a program: the time of a call, of a build, and the size of the binary.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use super::{medians, row, seconds};
use crate::{paths, system};

/// Functions that do no more than give a handle, for the driver and for NVML.
const EMPTY_LIBRARY: &str = "int cuInit(unsigned flags) { return 0; }
int cuCtxGetCurrent(long *context) { *context = 1; return 0; }
int cuDeviceGet(int *device, int ordinal) { return 0; }
int cuDevicePrimaryCtxRetain(long *context, int device) { *context = 1; return 0; }
int cuStreamCreate(long *stream, unsigned flags) { *stream = 1; return 0; }
int cuStreamGetPriority(long stream, int *priority) { return 0; }
int cuDeviceGetDefaultMemPool(long *pool, int device) { *pool = 1; return 0; }
int cuMemPoolGetAttribute(long pool, int attribute, void *value) { return 0; }
int nvmlInit_v2(void) { return 0; }
int nvmlDeviceGetHandleByIndex_v2(unsigned index, long *device) { *device = 1; return 0; }
int nvmlDeviceGetMinorNumber(long device, unsigned *number) { return 0; }
";

/// A project of its own for a file under tests/, so that no feature leaks in from the workspace.
struct Project {
    dir: PathBuf,
    name: &'static str,
}

impl Project {
    fn new(file: &'static str, dependencies: &[String]) -> Result<Self> {
        let name = file.rsplit('/').next().unwrap_or(file);
        let dir = paths::root("target/bench").join(name);
        let source = quoted(paths::root(&format!("tests/{file}.rs")));
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n[profile.release]\nstrip = true\n\
             [[bin]]\nname = '{name}'\npath = {source}\n[dependencies]\n{}\n",
            dependencies.join("\n")
        );
        fs::create_dir_all(&dir)?;
        fs::write(dir.join("Cargo.toml"), manifest)?;
        let project = Self { dir, name };
        system::output(&mut project.cargo("fetch"))?;
        Ok(project)
    }

    fn pair() -> Result<[Self; 2]> {
        Ok([
            Self::new("benches/consumer_typed", &[cuda_typed(&["default"])])?,
            Self::new("benches/consumer_cudarc", &[cudarc(&["runtime"])])?,
        ])
    }

    fn cargo(&self, arguments: &str) -> Command {
        let mut command = system::cargo();
        // A dependency from a registry or from git is never built incrementally; one by path would be.
        command
            .current_dir(&self.dir)
            .env("CARGO_TARGET_DIR", "target")
            .env("CARGO_INCREMENTAL", "0");
        command.args(arguments.split(' '));
        command
    }

    fn release(&self) -> Result<PathBuf> {
        system::output(&mut self.cargo("build --release"))?;
        Ok(self.dir.join("target/release").join(self.name))
    }
}

fn quoted(path: PathBuf) -> toml::Value {
    path.to_string_lossy().as_ref().into()
}

fn cuda_typed(features: &[&str]) -> String {
    let path = quoted(paths::generated());
    format!("cuda-typed = {{ path = {path}, default-features = false, features = {features:?} }}")
}

/// cudarc's fewest features that load the driver dynamically, and some more.
fn cudarc(more: &[&str]) -> String {
    let features = [&["std", "driver", "dynamic-loading", "cuda-13000"], more].concat();
    format!(
        "cudarc = {{ version = '=0.19.10', default-features = false, features = {features:?} }}"
    )
}

/// Runs a project's program on empty C functions, and on the real libraries if there is a GPU.
fn time_calls(project: &Project, what: &str, rows: fn(&str, &str) -> Result<()>) -> Result<()> {
    let program = project.release()?;
    fs::write(project.dir.join("empty.c"), EMPTY_LIBRARY)?;
    for name in ["libcuda.so.1", "libcuda.so", "libnvidia-ml.so.1"] {
        let mut cc = doxybind::c_compiler();
        system::output(
            cc.current_dir(&project.dir)
                .args(["-O2", "-shared", "-fPIC", "empty.c", "-o", name]),
        )?;
    }
    rows(
        "an empty C function",
        &system::output(Command::new(&program).env("LD_LIBRARY_PATH", &project.dir))?,
    )?;
    match system::output(&mut Command::new(&program)) {
        Ok(output) => rows("the real driver", &output),
        Err(_) => {
            println!("| {what} of the real driver | not run: there is no GPU | | |");
            Ok(())
        }
    }
}

pub fn call() -> Result<()> {
    let dependencies = [
        cuda_typed(&["default"]),
        cudarc(&["runtime"]),
        format!(
            "test-support.path = {}",
            quoted(paths::root("test-support"))
        ),
    ];
    let project = Project::new("benches/call", &dependencies)?;
    time_calls(&project, "A typed call", call_rows)
}

pub fn method() -> Result<()> {
    let project = Project::new("benches/method", &[cuda_typed(&["driver", "nvml", "safe"])])?;
    time_calls(&project, "A method", method_rows)
}

pub fn gpu() -> Result<()> {
    let dependencies = [
        cuda_typed(&["cublas", "gpu", "half"]),
        cudarc(&["cublas", "f16", "nvrtc"]),
        "half = '2.4'".to_owned(),
    ];
    let project = Project::new("benches/gpu", &dependencies)?;
    let Ok(output) = system::output(&mut Command::new(project.release()?)) else {
        println!("| The `gpu` module | not run: there is no GPU | | |");
        return Ok(());
    };
    for line in output.lines() {
        let [measure, peer, ours, theirs] = Vec::from_iter(line.split('\t'))[..] else {
            bail!("the benchmark of `gpu` printed: {output}")
        };
        row(measure, ours.parse()?, (peer, theirs.parse()?), "µs");
    }
    Ok(())
}

fn method_rows(callee: &str, output: &str) -> Result<()> {
    for line in output.lines() {
        let [name, method, typed] = Vec::from_iter(line.split('\t'))[..] else {
            bail!("the method benchmark printed: {output}")
        };
        let measure = format!("{name}, on {callee}");
        row(
            &measure,
            method.parse()?,
            ("typed calls", typed.parse()?),
            "ns",
        );
    }
    Ok(())
}

fn call_rows(callee: &str, output: &str) -> Result<()> {
    let numbers = output
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<Vec<f64>, _>>()?;
    let [typed, bare, cudarc, allocations] = numbers[..] else {
        bail!("the call benchmark printed: {output}")
    };
    let measure = format!("A typed call of {callee} ({allocations} allocations)");
    row(&measure, typed, ("a bare pointer", bare), "ns");
    row("The same", typed, ("cudarc", cudarc), "ns");
    Ok(())
}

pub fn build_time() -> Result<()> {
    compare_builds("A consumer's clean debug build", Project::pair()?)?;
    let pair = [
        Project::new("examples/scale", &[cuda_typed(&["gpu", "nvrtc"])])?,
        Project::new("benches/scale_cudarc", &[cudarc(&["nvrtc"])])?,
    ];
    compare_builds("That of a program on `gpu` and `nvrtc`", pair)
}

fn compare_builds(measure: &str, [ours, theirs]: [Project; 2]) -> Result<()> {
    let clean_build = |project: &Project| {
        system::output(&mut project.cargo("clean --profile dev"))?;
        seconds(&mut project.cargo("build --offline"))
    };
    let [ours, theirs] = medians(5, || Ok([clean_build(&ours)?, clean_build(&theirs)?]))?;
    row(measure, ours, ("cudarc", theirs), "s");
    Ok(())
}

pub fn size() -> Result<()> {
    let kibibytes =
        |project: &Project| anyhow::Ok(project.release()?.metadata()?.len() as f64 / 1024.0);
    let [ours, theirs] = Project::pair()?;
    row(
        "Its stripped release binary",
        kibibytes(&ours)?,
        ("cudarc", kibibytes(&theirs)?),
        "KiB",
    );
    Ok(())
}
