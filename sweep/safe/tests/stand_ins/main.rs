//! Sweeps stand-ins, which need no GPU and on which every method is called.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

mod library;
mod types;

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use test_support::{Tier, succeeds};

const SWEEP: &str = env!("CARGO_BIN_EXE_sweep-safe");

fn valgrind(program: impl AsRef<Path>) -> Command {
    let mut valgrind = Command::new("valgrind");
    // The standard library keeps a thread's handle through a pointer into the middle of it.
    valgrind.args([
        "--error-exitcode=1",
        "--leak-check=full",
        "--errors-for-leak-kinds=definite,indirect",
        "--show-leak-kinds=definite,indirect",
    ]);
    valgrind.arg(program.as_ref());
    valgrind
}

fn sweep(mut command: Command, library: &Path, arguments: &str) -> Command {
    command.args(arguments.split(' '));
    command.arg("--stand-ins").arg(library);
    command
}

/// What `run` saves.
fn results(library: &Path, arguments: &str) -> Value {
    let file = library.with_file_name("results.json");
    let mut command = sweep(Command::new(SWEEP), library, arguments);
    let output = command.arg("--results").arg(&file).output().unwrap();
    let saved = std::fs::read(file).unwrap_or_else(|_| panic!("{output:?}"));
    serde_json::from_slice(&saved).unwrap()
}

#[test]
fn every_method_succeeds_at_least_once_and_none_crashes() {
    let folder = tempfile::tempdir().unwrap();
    let library = library::build(folder.path());
    let results = results(&library, "run --rounds 200 --seconds 60");
    assert_eq!(results["faults"], json!([]));
    assert_eq!(results["unproven"], json!({}));
    assert!(results["methods"]["succeeded"].as_u64().unwrap() > 400);
}

#[test]
fn a_crash_is_reported_with_its_method_and_arguments() {
    let folder = tempfile::tempdir().unwrap();
    let library = library::build(folder.path());
    // This takes the place of one function, and finds the others in the stand-ins.
    let broken = "int cuMemPoolTrimTo(void) { __builtin_trap(); }";
    let broken = compile(&library, broken, &["-shared", "-fPIC"]);
    let results = results(&broken, "run --rounds 0 --sequences 0 --races 0");
    // It crashes among other methods, and then alone.
    let [_, fault] = &results["faults"].as_array().unwrap()[..] else {
        panic!("{results:#}");
    };
    let call = fault["calls"][0].as_str().unwrap();
    assert!(call.starts_with("driver::MemoryPool::trim_to(MemoryPool("));
    assert!(fault["ending"].as_str().unwrap().starts_with("signal"));
    assert_eq!(results["methods"]["in a fault"], 1);
}

#[test]
fn methods_and_sequences_are_clean_under_valgrind() {
    if !Tier::Everyday.admits() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let library = library::build(folder.path());
    for job in ["methods --rounds 8", "sequence --rounds 600"] {
        let arguments = format!("{job} --seconds 600");
        succeeds(sweep(valgrind(SWEEP), &library, &arguments));
    }
}

#[test]
fn valgrind_sees_a_use_after_destroy() {
    if !Tier::Everyday.admits() {
        return;
    }
    let source = "int nvrtcCreateProgram(void **, char *, char *, int, void *, void *);
        int nvrtcDestroyProgram(void **), nvrtcGetPTXSize(void *, long *);
        int main(void) {
            void *program;
            long size;
            while (nvrtcCreateProgram(&program, 0, 0, 0, 0, 0)) {}
            nvrtcDestroyProgram(&program);
            nvrtcGetPTXSize(program, &size);
        }";
    let folder = tempfile::tempdir().unwrap();
    let program = compile(&library::build(folder.path()), source, &[]);
    let output = valgrind(program).output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success(), "{messages}");
    for part in ["Invalid read", "nvrtcGetPTXSize", "nvrtcDestroyProgram"] {
        assert!(messages.contains(part), "{messages}");
    }
}

/// Compiles `source`, and links it with `library`.
fn compile(library: &Path, source: &str, flags: &[&str]) -> std::path::PathBuf {
    let [file, output] = ["user.c", "user"].map(|name| library.with_file_name(name));
    std::fs::write(&file, source).unwrap();
    let mut cc = Command::new("cc");
    cc.args(flags).arg("-o").arg(&output).arg(file);
    succeeds(cc.arg("-Wl,--no-as-needed").arg(library));
    output
}
