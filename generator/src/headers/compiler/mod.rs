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

/// A header may define things that use the library, which is not linked to a program that measures it.
pub(crate) const DROP_UNUSED: &str = if cfg!(target_os = "macos") {
    "-Wl,-dead_strip"
} else {
    "-Wl,--gc-sections"
};

/// What opens the `main` of such a program. The headers may declare one of another type.
pub(crate) fn main_function() -> String {
    let prefix = if cfg!(target_os = "macos") { "_" } else { "" };
    format!("int __doxybind_main(void) __asm__(\"{prefix}main\");\nint __doxybind_main(void) {{")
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
    pub fn preprocess(&self, source: &str, options: &[&str]) -> Result<String> {
        self.with_file("headers.c", source, |command, _| {
            Ok(output(
                command.arg("-E").args(options).args(&self.options),
            )??)
        })
    }

    /// What a program prints, given its preprocessed source.
    pub(super) fn build_and_run(&self, source: &str) -> Result<Result<String, Refusal>> {
        self.with_file("measure.i", source, |command, folder| {
            let program = folder
                .join("measure")
                .with_extension(std::env::consts::EXE_EXTENSION);
            let built = output(
                command
                    .args([
                        "-pipe",
                        "-ffunction-sections",
                        "-fdata-sections",
                        DROP_UNUSED,
                        "-o",
                    ])
                    .arg(&program),
            )?;
            match built {
                Ok(_) => output(&mut Command::new(program)),
                refused => Ok(refused),
            }
        })
    }

    fn with_file<T>(
        &self,
        name: &str,
        source: &str,
        run: impl FnOnce(&mut Command, &Path) -> Result<T>,
    ) -> Result<T> {
        let folder = tempfile::tempdir().map_err(Error::io(&std::env::temp_dir()))?;
        let file = folder.path().join(name);
        std::fs::write(&file, source).map_err(Error::io(&file))?;
        run(
            c_compiler().env("LC_ALL", "C").arg("-w").arg(&file),
            folder.path(),
        )
    }
}

/// What a program that failed has said.
pub(super) struct Refusal {
    program: String,
    pub messages: String,
}

impl From<Refusal> for Error {
    fn from(Refusal { program, messages }: Refusal) -> Self {
        let first = Vec::from_iter(messages.lines().take(20)).join("\n");
        Self::Compiler(format!("`{program}` rejected the headers:\n{first}"))
    }
}

fn output(command: &mut Command) -> Result<Result<String, Refusal>> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|cause| {
        Error::Compiler(format!("cannot run `{program}`: {cause}; reading headers needs a C compiler, which `CC` can name"))
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        let messages = text(&output.stderr);
        Err(Refusal { program, messages })
    })
}
