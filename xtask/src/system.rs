//! Runs other programs, and installs those that are missing when allowed to.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::paths;

/// What a command may do to get what it needs.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Access {
    /// Install missing system packages
    #[arg(long)]
    pub install: bool,
    /// Download and install nothing
    #[arg(long)]
    pub offline: bool,
}

/// Each package manager: its program, the arguments that install, and whether it needs root.
const MANAGERS: [(&str, &[&str], bool); 7] = [
    (
        "apt-get",
        &["install", "-y", "--no-install-recommends"],
        true,
    ),
    ("dnf", &["install", "-y"], true),
    ("zypper", &["install", "-y"], true),
    ("pacman", &["-S", "--noconfirm"], true),
    ("brew", &["install"], false),
    ("micromamba", &["install", "-y", "-c", "conda-forge"], false),
    ("conda", &["install", "-y", "-c", "conda-forge"], false),
];

/// How long to wait for a lock that another process holds.
const PATIENCE: Duration = Duration::from_secs(600);

/// Runs a command whose output the user should see.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot run `{program}`"))?;
    ensure!(status.success(), "`{program}` failed ({status})");
    Ok(())
}

/// What a command prints. If it fails, the error holds its diagnostics.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot run `{program}`"))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "`{program}` failed ({}):\n{}",
        output.status,
        messages.trim_end()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The program that an environment variable names, or the usual one.
pub fn program(variable: &str, usual: &str) -> OsString {
    let chosen = std::env::var_os(variable).filter(|name| !name.is_empty());
    chosen.unwrap_or_else(|| usual.into())
}

/// Cargo, in the workspace.
pub fn cargo() -> Command {
    let mut command = Command::new(program("CARGO", "cargo"));
    command.current_dir(paths::root(""));
    command
}

/// Cargo, in a generated crate outside the workspace. All such crates share one target folder.
pub fn cargo_in(dir: &Path) -> Command {
    let mut command = cargo();
    command
        .current_dir(dir)
        .env("CARGO_TARGET_DIR", paths::root("target/crates"));
    command
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    command
}

/// Whether a program is installed.
pub fn has(program: &str) -> bool {
    Command::new(program)
        .arg("--version")
        .output()
        .is_ok_and(|output| output.status.success())
}

/// Installs system packages, or says how to.
pub fn install(packages: &[&str], access: Access) -> Result<()> {
    let list = packages.join(", ");
    let Some((manager, arguments, needs_root)) = MANAGERS.into_iter().find(|(name, ..)| has(name))
    else {
        bail!("missing: {list}; no known package manager is here, so install that yourself");
    };
    let is_root = output(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0");
    let sudo = (needs_root && !is_root).then_some("sudo");
    let words: Vec<_> = sudo.into_iter().chain([manager]).collect();
    if !access.install || access.offline {
        let command = [&words, arguments, packages].concat().join(" ");
        let other_way = if access.offline {
            ""
        } else {
            ", or pass --install"
        };
        bail!("missing: {list}; run `{command}`{other_way}");
    }

    tell!("Installing {list} with {manager}");
    let command = || {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).env("LC_ALL", "C");
        command.env("DEBIAN_FRONTEND", "noninteractive");
        command.env("ZYPP_LOCK_TIMEOUT", PATIENCE.as_secs().to_string());
        command
    };
    let mut install = command();
    if manager == "apt-get" {
        // One unreachable source need not stop the install.
        if let Err(cause) = in_turn(command().arg("update")) {
            tell!("warning: {cause}");
        }
        // Container images often tell dpkg to drop documentation, which is our input.
        install.args(["-o", "Dpkg::Options::=--path-include=/usr/share/doc/*"]);
        install.args(["-o", &format!("DPkg::Lock::Timeout={}", PATIENCE.as_secs())]);
    }
    in_turn(install.args(arguments).args(packages))
        .with_context(|| format!("cannot install {list}"))
}

/// Runs a package manager again for as long as another process holds one of its locks.
///
/// apt has three, and its own setting for waiting covers only one.
fn in_turn(command: &mut Command) -> Result<()> {
    let start = Instant::now();
    let is_locked = |cause: &anyhow::Error| {
        let message = cause.to_string();
        message.contains("Could not get lock") || message.contains("unable to lock database")
    };
    let mut outcome = output(command);
    if outcome.as_ref().is_err_and(is_locked) {
        tell!("Waiting for another process that holds the package manager's lock");
    }
    while outcome.as_ref().is_err_and(is_locked) && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_secs(1));
        outcome = output(command);
    }
    outcome.map(drop)
}
