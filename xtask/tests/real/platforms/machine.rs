//! Builds the probe for a platform, and runs it there among files that a test has put in place.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use test_support::{Folder, repository, succeeds};
use xtask::system::{self, Access};
use xtask::{cache, toolkit};

use crate::support::scratch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Linux,
    /// Linux on aarch64, under qemu.
    Arm,
    /// Under wine.
    Windows,
}

/// Where Debian has the C library for aarch64.
pub const ARM_ROOT: &str = "/usr/aarch64-linux-gnu";

impl Platform {
    fn target(self) -> &'static str {
        match self {
            Self::Linux => "x86_64-unknown-linux-gnu",
            Self::Arm => "aarch64-unknown-linux-gnu",
            Self::Windows => "x86_64-pc-windows-msvc",
        }
    }

    pub fn c_compiler(self) -> &'static str {
        match self {
            Self::Linux => "cc",
            Self::Arm => "aarch64-linux-gnu-gcc",
            Self::Windows => "x86_64-w64-mingw32-gcc",
        }
    }

    /// A release's real wheels, as pip installs them.
    pub fn site_packages(self, release: &str) -> PathBuf {
        let name = match self {
            Self::Linux => None,
            Self::Arm => Some("aarch64"),
            Self::Windows => Some("windows"),
        };
        toolkit::site_packages(name, release, Access::default()).unwrap()
    }
}

/// `tests/fixtures/platforms/probe.rs`, built by the oldest Rust that the crate supports.
pub struct Probe {
    platform: Platform,
    program: PathBuf,
}

impl Probe {
    /// `None` if that Rust is not at hand. `label` tells the crate in `dir` from others.
    pub fn build(platform: Platform, label: &str, dir: &Path) -> Option<Self> {
        let rust = Folder::OldestRust.path()?;
        let name = format!("probe-{}", label.replace('.', "-"));
        let project = PathBuf::from(scratch(&format!("platforms/{platform:?}/{name}")));
        let _lock = cache::lock(&project).unwrap();
        let quoted = |path: &Path| toml::Value::from(path.to_str().unwrap());
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n[[bin]]\nname = '{name}'\npath = {}\n\
             [dependencies]\ncuda-typed = {{ path = {}, features = ['nvrtc', 'nvml'] }}\n",
            quoted(&fixture("probe.rs")),
            quoted(dir)
        );
        fs::write(project.join("Cargo.toml"), manifest).unwrap();
        let flags = match platform {
            Platform::Windows => windows_flags(&rust, &project),
            _ => vec![format!("-Clinker={}", platform.c_compiler())],
        };
        let target = project.with_file_name("target");
        let mut cargo = system::cargo_in(&project);
        cargo.args(["build", "--quiet", "--target", platform.target()]);
        cargo
            .env("RUSTC", rust.join("bin/rustc"))
            .env("CARGO_TARGET_DIR", &target);
        succeeds(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")));
        let extension = if platform == Platform::Windows {
            "exe"
        } else {
            ""
        };
        let program = target
            .join(platform.target())
            .join("debug")
            .join(name)
            .with_extension(extension);
        Some(Self { platform, program })
    }

    /// A machine with nothing of CUDA's on it.
    pub fn machine(&self) -> Machine<'_> {
        Machine {
            probe: self,
            folder: TempDir::new().unwrap(),
            variables: BTreeMap::new(),
        }
    }
}

fn fixture(name: &str) -> PathBuf {
    repository("tests/fixtures/platforms").join(name)
}

/// Links with MinGW's import libraries and start-up code of our own, in place of Microsoft's.
fn windows_flags(rust: &Path, project: &Path) -> Vec<String> {
    let folder = project.with_file_name("lib");
    let inputs = ["start.c", "ucrt.def"].map(|name| cache::read_text(&fixture(name)).unwrap());
    let _lock = cache::lock(project.parent().unwrap()).unwrap();
    let make = || {
        for name in [
            "advapi32", "bcrypt", "dbghelp", "kernel32", "ntdll", "userenv", "ws2_32",
        ] {
            let original = format!("/usr/x86_64-w64-mingw32/lib/lib{name}.a");
            std::os::unix::fs::symlink(original, folder.join(format!("{name}.lib")))?;
        }
        let mut imports = Command::new("x86_64-w64-mingw32-dlltool");
        system::run(
            imports
                .current_dir(&folder)
                .args(["-l", "msvcrt.lib", "-d"])
                .arg(fixture("ucrt.def")),
        )?;
        let mut start = Command::new(Platform::Windows.c_compiler());
        system::run(
            start
                .current_dir(&folder)
                .args(["-O1", "-o", "start.obj", "-c"])
                .arg(fixture("start.c")),
        )
    };
    cache::fill(&folder, &inputs.concat(), make).unwrap();
    let linker = rust.join("lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld");
    vec![
        format!("-Clinker={}", linker.display()),
        format!("-Lnative={}", folder.display()),
        format!("-Clink-arg={}", folder.join("start.obj").display()),
        "-Clink-arg=/debug:none".to_owned(),
        "-Cpanic=abort".to_owned(),
    ]
}

/// The files and the environment that the probe finds. Its folder is the current directory.
pub struct Machine<'a> {
    probe: &'a Probe,
    folder: TempDir,
    variables: BTreeMap<&'static str, String>,
}

impl Machine<'_> {
    /// A path in its folder, whose parent exists.
    fn path(&self, path: &str) -> PathBuf {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// That path, as the probe would write it.
    pub fn spell(&self, path: &str) -> String {
        let path = self.path(path).to_str().unwrap().to_owned();
        match self.probe.platform {
            Platform::Windows => format!("Z:{}", path.replace('/', "\\")),
            _ => path,
        }
    }

    pub fn set(&mut self, variable: &'static str, path: &str) {
        self.variables.insert(variable, self.spell(path));
    }

    pub fn link(&self, path: &str, original: &Path) {
        std::os::unix::fs::symlink(original, self.path(path)).unwrap();
    }

    /// Builds `library.c` at `path`, which may be absolute.
    pub fn install(&self, path: &str, major: u32, mark: u32) {
        let mut cc = Command::new(self.probe.platform.c_compiler());
        cc.args([
            "-shared",
            "-fPIC",
            &format!("-DMAJOR={major}"),
            &format!("-DMARK={mark}"),
        ]);
        succeeds(cc.arg(fixture("library.c")).arg("-o").arg(self.path(path)));
    }

    /// What the probe prints for each step.
    pub fn run(&self, steps: &[&str]) -> Vec<String> {
        let runner: &[&str] = match self.probe.platform {
            Platform::Linux => &["env"],
            Platform::Arm => &["qemu-aarch64", "-L", ARM_ROOT],
            Platform::Windows => &["wine"],
        };
        self.run_under(runner, steps)
    }

    /// The same, where the command line `runner` starts the probe.
    pub fn run_under(&self, runner: &[&str], steps: &[&str]) -> Vec<String> {
        let mut command = Command::new(runner[0]);
        command
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .envs(&self.variables);
        command
            .env("WINEPREFIX", wine_prefix())
            .env("WINEDEBUG", "-all")
            .env("LC_ALL", "C.UTF-8");
        command.env("WINEDLLOVERRIDES", "mscoree=;mshtml=");
        // Wine's server outlives the program, and would keep a pipe open.
        let output = self.path("output");
        let file = fs::File::create(&output).unwrap();
        command
            .stderr(file.try_clone().unwrap())
            .stdout(file)
            .current_dir(&self.folder);
        let status = command
            .args(&runner[1..])
            .arg(&self.probe.program)
            .args(steps)
            .status()
            .unwrap();
        let output = fs::read_to_string(output).unwrap();
        let lines = Vec::from_iter(output.lines().map(str::to_owned));
        assert!(
            status.success() && lines.len() >= steps.len(),
            "{status}: {output}"
        );
        lines[lines.len() - steps.len()..].to_vec()
    }
}

/// The Windows installation that wine makes on its first run.
pub fn wine_prefix() -> String {
    scratch("platforms/wine")
}
