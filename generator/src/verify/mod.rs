//! Holds a generated crate's `sys` layer against the C headers.
//!
//! Of the generator it uses only the configuration. It reads the crate's sources, and turns each item into
//! questions for the C compiler. Sizes, offsets and values are asked of rustc too, and compared.

mod c;
mod constants;
mod questions;
mod rust;
mod source;
mod spelling;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::config::{ApiConfig, Config};
use crate::error::Error;
use questions::{Expected, Topic};
use source::Sys;

/// Has the C compiler check a crate that was generated from a configuration.
///
/// ```no_run
/// # fn main() -> doxybind::Result<()> {
/// let config = doxybind::Config::load("bindings.toml".as_ref())?;
/// for api in doxybind::Verifier::new(&config).check("bindings")? {
///     assert!(api.differences().is_empty(), "{:?}", api.differences());
/// }
/// # Ok(())
/// # }
/// ```
#[derive(Debug)]
pub struct Verifier<'a> {
    config: &'a Config,
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
}

/// What was checked in one API, and what is wrong. It prints as one line of counts.
#[derive(Debug)]
pub struct Verification {
    api: String,
    asked: Vec<Topic>,
    differences: Vec<String>,
}

impl<'a> Verifier<'a> {
    /// One that uses the headers, folders and macros of `config`.
    pub fn new(config: &'a Config) -> Self {
        Self {
            config,
            include_dirs: Vec::new(),
            defines: Vec::new(),
        }
    }

    /// Looks for headers in these folders first.
    #[must_use]
    pub fn include_dirs(mut self, folders: impl IntoIterator<Item = PathBuf>) -> Self {
        self.include_dirs.extend(folders);
        self
    }

    /// Defines these macros too, each given as `NAME` or `NAME=VALUE`.
    #[must_use]
    pub fn defines(mut self, macros: impl IntoIterator<Item = String>) -> Self {
        self.defines.extend(macros);
        self
    }

    /// Checks each API of the crate in this folder.
    ///
    /// # Errors
    /// If the crate or the headers cannot be read, or `rustc` or the C compiler cannot be run.
    /// A difference is no error.
    pub fn check(&self, crate_dir: impl AsRef<Path>) -> crate::error::Result<Vec<Verification>> {
        verify(crate_dir.as_ref(), self).map_err(|cause| Error::Binding(format!("{cause:#}")))
    }
}

impl Verification {
    /// One line for each difference, which starts with the item and what was asked about it.
    pub fn differences(&self) -> &[String] {
        &self.differences
    }
}

fn verify(crate_dir: &Path, verifier: &Verifier<'_>) -> Result<Vec<Verification>> {
    let src = crate_dir.join("src");
    let modules = src
        .read_dir()
        .with_context(|| format!("{} is not a crate", crate_dir.display()))?;
    let modules = modules
        .flatten()
        .filter(|entry| entry.path().join("sys").is_dir());
    let modules: BTreeSet<_> = modules
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect();
    ensure!(
        !modules.is_empty(),
        "{} has no <api>/sys folder",
        src.display()
    );

    let mut unchecked = Sys::shared_names(&src)?;
    let mut outcomes = Vec::new();
    for module in modules {
        let mut apis = verifier.config.apis();
        let api = (apis.find(|api| api.name == module && !api.headers.is_empty()))
            .with_context(|| format!("the configuration gives no headers for `{module}`"))?;
        let sys = Sys::read(&src, &module)?;
        unchecked.retain(|name| !sys.visible.contains(name));
        outcomes.push(
            verify_api(&sys, api, verifier).with_context(|| format!("cannot verify `{module}`"))?,
        );
    }
    ensure!(
        unchecked.is_empty(),
        "no API uses these shared items, so nothing checks them: {unchecked:?}"
    );
    Ok(outcomes)
}

fn verify_api(sys: &Sys, api: &ApiConfig, verifier: &Verifier<'_>) -> Result<Verification> {
    let compiler = c::Compiler::new(sys, api, verifier)?;
    let names = spelling::Names::find(sys, &compiler)?;
    let questions = questions::about(sys, &names)?;

    let in_rust = questions
        .iter()
        .filter_map(|question| match &question.expected {
            Expected::Rustc(fact) => Some(fact.as_str()),
            Expected::Text(_) => None,
        });
    let mut rust_answers = rust::answer(sys, in_rust)?.into_iter();
    let c_answers = compiler.answer(&Vec::from_iter(
        questions.iter().map(|question| &question.probe),
    ))?;

    let mut differences = Vec::new();
    for (question, in_c) in questions.iter().zip(c_answers) {
        let in_rust = match &question.expected {
            Expected::Rustc(_) => rust_answers
                .next()
                .context("the Rust probe stopped early")?,
            Expected::Text(text) => text.clone(),
        };
        let cause = match in_c {
            Ok(in_c) if in_c == in_rust => continue,
            Ok(_) if matches!(question.probe, c::Probe::Holds(_)) => {
                "differs from the header's".to_owned()
            }
            Ok(in_c) => format!("is {in_rust} in Rust and {in_c} in C"),
            Err(message) => format!("is rejected by the C compiler: {message}"),
        };
        differences.push(format!(
            "{}: {} {cause}",
            question.item,
            question.topic.name()
        ));
    }
    let asked = questions.iter().map(|question| question.topic).collect();
    Ok(Verification {
        api: api.name.clone(),
        asked,
        differences,
    })
}

/// What a command prints. If it fails, its messages are the error.
fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot run `{program}`"))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{program}` failed:\n{messages}");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn read(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| path.display().to_string())
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.api)?;
        for topic in BTreeSet::from_iter(&self.asked) {
            let count = self.asked.iter().filter(|asked| *asked == topic).count();
            write!(f, " {}s {count},", topic.name())?;
        }
        write!(f, " differences {}", self.differences.len())
    }
}
