//! Whole programs that depend on the crate with few features, built by Cargo.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use test_support::{Tier, assert_refused};

use crate::support::process::{DRIVER_NAMES, Machine, can_hide_driver, cargo, run};
use crate::support::{items, model, repository, string};

/// Builds `fixtures/stand-in/programs/<name>.rs`. Gives the program, or what the compiler said.
fn build(name: &str) -> Result<PathBuf, String> {
    // The programs share one package, so that the crate is compiled once.
    static PACKAGE: Mutex<()> = Mutex::new(());
    let _alone = PACKAGE.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cuda-programs");
    let source = repository(&format!("tests/fixtures/stand-in/programs/{name}.rs"));
    let manifest = format!(
        r#"
        package = {{ name = "programs", edition = "2024" }}
        bin = [{{ name = {name:?}, path = {source:?} }}]
        dependencies.cuda-typed = {{ path = {generated:?}, features = ["gpu", "nvml", "safe"] }}
        profile.dev = {{ panic = "abort", debug = false, incremental = false }}
        workspace = {{}}
        "#,
        generated = repository("generated"),
    );
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    let (built, output) = run(cargo(&folder).args(["build", "--message-format=short"]));
    built
        .then(|| folder.join("target/debug").join(name))
        .ok_or(output)
}

#[test]
fn a_program_that_aborts_on_panic_gets_an_error_and_prints_nothing_without_a_driver() {
    if !Tier::Everyday.admits() || !can_hide_driver() {
        return;
    }
    let program = build("no_driver").unwrap_or_else(|output| panic!("{output}"));
    let machine = Machine::new();
    let file = machine.path("error.txt");
    let error = || {
        assert_eq!(
            run(machine.command(&program).arg(&file)),
            (true, String::new())
        );
        std::fs::read_to_string(&file)
    };
    // The driver is hidden only where there is one, so that true absence is tested too.
    let error = error().unwrap_or_else(|_| {
        machine.hide(DRIVER_NAMES);
        error().unwrap()
    });
    for tried in [
        "libcuda.so.1",
        "/usr/lib/wsl/lib/libcuda.so.1",
        "libcuda.so",
    ] {
        assert!(error.contains(&format!("\n  {tried}: ")), "{error}");
    }
}

#[test]
fn an_asynchronous_copy_does_not_compile_in_safe_code() {
    if Tier::Everyday.admits() {
        let output = build("async_copy").unwrap_err();
        let errors = Vec::from_iter(output.lines().filter(|line| line.contains("error[")));
        let functions = ["memcpy_htod_async", "memcpy_dtoh_async", "memcpy_async"];
        assert_eq!(errors.len(), functions.len(), "{output}");
        for (error, function) in errors.iter().zip(functions) {
            assert!(
                error.contains("error[E0133]") && error.contains(function),
                "{output}"
            );
        }
    }
}

#[test]
fn what_could_do_harm_through_the_safe_layers_does_not_compile() {
    for name in ["refused", "refused_gpu"]
        .into_iter()
        .filter(|_| Tier::Everyday.admits())
    {
        let source = repository(&format!("tests/fixtures/stand-in/programs/{name}.rs"));
        let source = std::fs::read_to_string(source).unwrap();
        assert_refused(&source, &build(name).unwrap_err());
    }
}

#[test]
fn every_asynchronous_copy_is_unsafe_and_borrows_no_host_memory() {
    for api in ["driver", "runtime"] {
        let model = model(api);
        let is_copy = |name: &str| name.contains("Memcpy") && name.contains("Async");
        let copies = Vec::from_iter(
            items(&model["functions"])
                .iter()
                .filter(|function| is_copy(string(&function["name"]))),
        );
        assert!(
            copies.len() >= 10,
            "{api} has {} asynchronous copies",
            copies.len()
        );
        for copy in copies {
            let signature = string(&copy["rust"]["signature"]);
            assert!(
                signature.starts_with("unsafe fn") && !signature.contains("Pod"),
                "{}: {signature}",
                copy["name"]
            );
        }
    }
}
