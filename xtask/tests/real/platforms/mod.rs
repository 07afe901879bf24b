//! The loader and the real NVRTC on x86-64 Linux, on Arm and on Windows.
#![cfg(target_os = "linux")]

mod machine;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use test_support::{Folder, NotRun, succeeds};
use walkdir::WalkDir;
use xtask::paths;

use crate::support::{command, fails, scratch};
use crate::toolkits::pinned;
use machine::Platform::{Arm, Linux, Windows};
use machine::{ARM_ROOT, Platform, Probe, wine_prefix};

const ENTRY: &str = ".visible .entry twice(";

/// The probe on the committed crate, unless a real CUDA here would answer in place of the test's.
fn probe(platform: Platform) -> Option<Probe> {
    let probe = Probe::build(platform, "committed", &paths::generated())?;
    let answers = probe.machine().run(&["runtime", "nvrtc"]);
    let is_bare = answers
        .iter()
        .all(|line| line.contains("did not load; tried:"));
    if !is_bare {
        NotRun::on_this_machine(&format!("a toolkit is installed: {answers:?}"));
    }
    is_bare.then_some(probe)
}

/// Each variable, with where it has `site-packages`.
fn pythons(platform: Platform) -> [(&'static str, &'static str); 3] {
    match platform {
        Windows => [
            ("VIRTUAL_ENV", "Lib/site-packages"),
            ("CONDA_PREFIX", "Lib/site-packages"),
            ("APPDATA", "Python/Python312/site-packages"),
        ],
        _ => [
            ("VIRTUAL_ENV", "lib/python3.12/site-packages"),
            ("CONDA_PREFIX", "lib/python3.12/site-packages"),
            ("HOME", ".local/lib/python3.12/site-packages"),
        ],
    }
}

/// The real libraries of `release` load from where pip puts them, and NVRTC compiles.
fn finds_the_wheels(probe: &Probe, platform: Platform, release: &str) {
    let installed = platform.site_packages(release);
    let version = format!("({})", release.replace('.', ", "));
    for (index, (variable, folder)) in pythons(platform).into_iter().enumerate() {
        let machine = probe.machine();
        machine.link(&format!("my python/{folder}"), &installed);
        // Wine would replace some variables with its own, so the probe sets them.
        let set = format!("set={variable}={}", machine.spell("my python"));
        let steps = [&set, "load-runtime", "nvrtc", "compile"];
        let count = if index == 0 { 4 } else { 3 };
        let expected = ["set", "loaded", &version, ENTRY];
        assert_eq!(
            machine.run(&steps[..count]),
            expected[..count],
            "{release} in {variable}"
        );
    }
}

/// NVRTC finds its builtins when the program names its file.
fn compiles_from_a_path(probe: &Probe, platform: Platform, release: &str) {
    let installed = platform.site_packages(release);
    let files = WalkDir::new(&installed)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let is_nvrtc = |path: &Path| {
        ["/libnvrtc.so", "/nvrtc64_"]
            .iter()
            .any(|it| path.to_str().unwrap().contains(it))
    };
    let file = files.into_iter().find(|path| is_nvrtc(path)).unwrap();
    let machine = probe.machine();
    machine.link("th\u{e9}", file.parent().unwrap());
    let path = machine.spell(&format!("th\u{e9}/{}", file.file_name().unwrap().display()));
    assert_eq!(
        machine.run(&[&format!("nvrtc-from={path}"), "compile"]),
        ["loaded", ENTRY]
    );
}

fn the_loader_works(probe: &Probe, platform: Platform) {
    let (runtime, nvrtc, toolkit, conda) = match platform {
        Windows => (
            "cudart64_13.dll",
            "nvrtc64_130_0.dll",
            "bin/x64",
            "Library/bin",
        ),
        _ => ("libcudart.so.13", "libnvrtc.so.13", "lib", "lib"),
    };
    let mut machine = probe.machine();
    for name in [runtime, nvrtc] {
        machine.install(&format!("old/{toolkit}/{name}"), 12, 1);
        machine.install(&format!("conda/{conda}/{name}"), 13, 2);
    }
    machine.set("CUDA_PATH", "old");
    for refusal in machine.run(&["runtime", "nvrtc"]) {
        assert!(refusal.contains("it is version 12"), "{refusal}");
    }
    machine.set("CONDA_PREFIX", "conda");
    assert_eq!(machine.run(&["runtime", "nvrtc"]), ["13002", "(13, 2)"]);

    let system = format!("{}/drive_c/windows/system32", wine_prefix());
    let (folder, names) = match platform {
        Windows => (system.as_str(), ["nvcuda.dll", "nvml.dll"]),
        _ => ("system", ["libcuda.so.1", "libnvidia-ml.so.1"]),
    };
    for name in names {
        _ = fs::remove_file(format!("{system}/{name}"));
        machine.install(name, 13, 666);
    }
    for answer in machine.run(&["driver", "nvml"]) {
        assert_ne!(answer, "666", "it came from the current directory");
    }
    for name in names {
        machine.install(&format!("{folder}/{name}"), 13, 7);
    }
    machine.set("LD_LIBRARY_PATH", "system");
    let answers = machine.run(&["race", "nvml", "missing", "driver"]);
    assert_eq!(
        [&answers[0], &answers[1], &answers[3]],
        ["[7, 7, 7, 7, 7, 7, 7, 7]", "7", "7"]
    );
    assert!(answers[2].contains("has no symbol cuInit"), "{answers:?}");
}

fn everything_works(platform: Platform, other_releases: &[&str]) {
    let Some(committed) = probe(platform) else {
        return;
    };
    the_loader_works(&committed, platform);
    finds_the_wheels(&committed, platform, "13.5");
    compiles_from_a_path(&committed, platform, "13.5");
    for release in other_releases {
        let probe = Probe::build(platform, release, pinned()[*release].as_ref()).unwrap();
        finds_the_wheels(&probe, platform, release);
        compiles_from_a_path(&probe, platform, release);
    }
}

#[test]
fn on_linux_each_pinned_toolkit_loads_from_its_wheels_and_compiles() {
    everything_works(Linux, &["11.8", "12.9", "13.0"]);
}

#[test]
fn on_linux_the_wheels_of_a_containers_python_are_found() {
    let Some(probe) = probe(Linux) else {
        return;
    };
    let mut unshare = Command::new("unshare");
    let allowed = unshare
        .args(["--map-root-user", "--mount", "true"])
        .status();
    if !allowed.is_ok_and(|status| status.success()) {
        return NotRun::on_this_machine("cannot mount a folder over /usr/local/lib");
    }
    for packages in ["site-packages", "dist-packages"] {
        let machine = probe.machine();
        machine.link(
            &format!("lib/python3.12/{packages}"),
            &Linux.site_packages("13.5"),
        );
        let script = "mount --bind lib /usr/local/lib && exec \"$0\" \"$@\"";
        let runner = ["unshare", "--map-root-user", "--mount", "sh", "-c", script];
        assert_eq!(
            machine.run_under(&runner, &["runtime", "compile"]),
            ["13050", ENTRY]
        );
    }
}

#[test]
fn on_windows_each_pinned_toolkit_loads_from_its_wheels_and_compiles() {
    everything_works(Windows, &["11.8", "12.9", "13.0"]);
}

#[test]
fn on_arm_the_default_toolkit_loads_from_its_wheels_and_compiles() {
    everything_works(Arm, &[]);
}

#[test]
fn a_32_bit_target_is_refused() {
    let Some(rust) = Folder::OldestRust.path() else {
        return;
    };
    let mut rustc = Command::new(rust.join("bin/rustc"));
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata=-"]);
    rustc.args(["--target", "wasm32-unknown-unknown"]);
    rustc.arg(paths::generated().join("src/lib.rs"));
    fails(&mut rustc, "error: these bindings need a 64-bit target");
}

#[test]
fn the_c_compiler_for_arm_gives_the_same_crate() {
    if Folder::OldestRust.path().is_none() {
        return;
    }
    // doxybind runs the program that it has built, so that becomes a script which starts qemu.
    let script = format!(
        "#!/bin/sh\n{} \"$@\" || exit\nfor program; do :; done\ncase $program in */measure)\n\
         mv \"$program\" \"$program.arm\"\n\
         printf '#!/bin/sh\\nexec qemu-aarch64 -L {ARM_ROOT} \"$0.arm\"' > \"$program\"\n\
         chmod +x \"$program\"\nesac\n",
        Arm.c_compiler()
    );
    let compiler = scratch("platforms/cc-for-arm");
    fs::create_dir_all(scratch("platforms")).unwrap();
    fs::write(&compiler, script).unwrap();
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    succeeds(command(&["regen", "--check"]).env("CC", compiler));
}
