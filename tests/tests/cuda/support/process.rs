//! Runs a test in a process of its own, since a library loads only once in each.

use std::path::{Path, PathBuf};
use std::process::Command;

use test_support::{NotRun, test_name};

use super::stand_in;

/// Set in the child, to the folder of its machine.
const CHILD: &str = "CUDA_TYPED_TEST_MACHINE";

/// The files and the environment that a child process finds. Its `lib/` is searched before the system.
pub struct Machine {
    folder: tempfile::TempDir,
    variables: Vec<(&'static str, PathBuf)>,
}

impl Machine {
    pub fn new() -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let variables = vec![("LD_LIBRARY_PATH", folder.path().join("lib"))];
        Self { folder, variables }
    }

    /// A path in the machine's folder, whose parent exists.
    pub fn path(&self, path: &str) -> PathBuf {
        let path = self.folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// Builds a stand-in at `path`.
    pub fn install(&self, path: &str, stand_in: &str, flags: &[&str]) {
        stand_in::compile(stand_in, flags, &self.path(path));
    }

    /// Keeps real libraries of these names from loading: the system's search ends at an empty file.
    pub fn hide(&self, names: &[&str]) {
        for name in names {
            std::fs::write(self.path(&format!("lib/{name}")), "").unwrap();
        }
    }

    /// Points a variable at a path in the machine's folder.
    pub fn set(&mut self, variable: &'static str, path: &str) {
        self.variables.push((variable, self.path(path)));
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables.iter().cloned());
        command
    }
}

/// Prepares a machine, then runs the current test again on it, where `test` gets the machine's folder.
pub fn on_machine(prepare: impl FnOnce(&mut Machine), test: impl FnOnce(&Path)) {
    if let Some(folder) = std::env::var_os(CHILD) {
        return test(Path::new(&folder));
    }
    let mut machine = Machine::new();
    prepare(&mut machine);
    let mut command = machine.command(&std::env::current_exe().unwrap());
    command
        .env(CHILD, machine.folder.path())
        .args(["--exact", &test_name()]);
    let (passed, output) = run(&mut command);
    assert!(passed && output.contains(" 1 passed"), "{output}");
    // The child has no log in which to record that it did not run.
    assert!(!output.contains(NotRun::PREFIX), "{output}");
}

/// Runs `test` where no driver loads, whether or not one is installed.
pub fn without_driver(test: impl FnOnce()) {
    if can_hide_driver() {
        on_machine(|machine| machine.hide(DRIVER_NAMES), |_| test());
    }
}

pub const DRIVER_NAMES: &[&str] = &["libcuda.so.1", "libcuda.so"];

/// WSL's driver is opened by its full path, which nothing can shadow.
pub fn can_hide_driver() -> bool {
    let is_wsl = Path::new("/usr/lib/wsl/lib/libcuda.so.1").exists();
    if is_wsl {
        NotRun::on_this_machine("cannot hide the driver of WSL");
    }
    !is_wsl
}

/// Whether a command succeeded, and all that it printed.
pub fn run(command: &mut Command) -> (bool, String) {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let printed = [output.stdout, output.stderr].concat();
    (
        output.status.success(),
        String::from_utf8_lossy(&printed).into_owned(),
    )
}

/// Cargo, offline, on a package in `folder` that has the workspace's versions of its dependencies.
pub fn cargo(folder: &Path) -> Command {
    std::fs::copy(super::repository("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder).env("CARGO_NET_OFFLINE", "true");
    command
        .env("CARGO_TARGET_DIR", folder.join("target"))
        .env("CARGO_TERM_COLOR", "never");
    command
}
