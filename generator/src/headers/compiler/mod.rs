//! Runs the C compiler: `cc`, or the program that `CC` names.

mod probes;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Error, Result};

/// The C compiler that doxybind runs: `cc`, or what `CC` names, with any arguments that it gives.
pub fn c_compiler() -> Command {
    let named = std::env::var_os("CC").unwrap_or_default();
    // A path may hold spaces and backslashes.
    let words = (named.to_str().filter(|_| !Path::new(&named).is_file())).and_then(shlex::split);
    let Some(words) = words else {
        return Command::new(named);
    };
    let mut command = Command::new(words.first().map_or("cc", String::as_str));
    command.args(words.iter().skip(1));
    command
}

pub(crate) struct Compiler {
    options: Vec<OsString>,
}

impl Compiler {
    pub fn new(include_dirs: &[PathBuf], defines: &[String]) -> Self {
        let includes = include_dirs
            .iter()
            .flat_map(|dir| ["-I".into(), dir.into()]);
        let defines = defines.iter().map(|define| format!("-D{define}").into());
        Self {
            options: includes.chain(defines).collect(),
        }
    }

    /// The preprocessor's output for `source`.
    pub fn preprocess(&self, source: &str, option: &str) -> Result<String> {
        self.with_file("headers.c", source, |command, _| {
            output(command.args(["-E", option]).args(&self.options))
        })
    }

    /// What a program prints, given its preprocessed source.
    pub fn build_and_run(&self, source: &str) -> Result<String> {
        self.with_file("measure.i", source, |command, folder| {
            let program = folder
                .join("measure")
                .with_extension(std::env::consts::EXE_EXTENSION);
            // A header may define things that use the library, which is not linked here.
            let drop_unused = if cfg!(target_os = "macos") {
                "-Wl,-dead_strip"
            } else {
                "-Wl,--gc-sections"
            };
            output(
                command
                    .args([
                        "-pipe",
                        "-ffunction-sections",
                        "-fdata-sections",
                        drop_unused,
                        "-o",
                    ])
                    .arg(&program),
            )?;
            output(&mut Command::new(program))
        })
    }

    fn with_file(
        &self,
        name: &str,
        source: &str,
        run: impl FnOnce(&mut Command, &Path) -> Result<String>,
    ) -> Result<String> {
        let folder = tempfile::tempdir().map_err(Error::io(&std::env::temp_dir()))?;
        let file = folder.path().join(name);
        std::fs::write(&file, source).map_err(Error::io(&file))?;
        run(c_compiler().arg("-w").arg(&file), folder.path())
    }
}

fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|cause| {
        Error::Compiler(format!("cannot run `{program}`: {cause}; reading headers needs a C compiler, which `CC` can name"))
    })?;
    if !output.status.success() {
        let messages = String::from_utf8_lossy(&output.stderr);
        let messages: Vec<_> = messages.lines().take(20).collect();
        return Err(Error::Compiler(format!(
            "`{program}` rejected the headers:\n{}",
            messages.join("\n")
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
