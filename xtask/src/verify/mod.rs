//! Holds a generated crate's `sys` layer against the C headers.
//!
//! This shares nothing with the generator. It reads the crate's sources, and turns each item into
//! questions for the C compiler. Sizes, offsets and values are asked of rustc too, and compared.

mod c;
mod questions;
mod rust;
mod source;
mod spelling;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use questions::{Expected, Topic};
use source::Sys;

/// What the C compiler needs to see one API.
#[derive(Clone, Debug, Default)]
pub struct Headers {
    /// The name of the API's module.
    pub api: String,
    /// The headers to include.
    pub required: Vec<String>,
    /// Those to include where they exist.
    pub optional: Vec<String>,
    /// Where to look for them.
    pub include_dirs: Vec<PathBuf>,
    /// Macros to define, as `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
}

/// What was checked in one API, and what is wrong. It prints as one line of counts.
#[derive(Debug)]
pub struct Outcome {
    api: String,
    asked: Vec<Topic>,
    /// One line for each difference, which starts with the item and what was asked about it.
    pub differences: Vec<String>,
}

/// Checks each of these APIs that the crate has.
pub fn verify(crate_dir: &Path, apis: &[Headers]) -> Result<Vec<Outcome>> {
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
        let headers = apis
            .iter()
            .find(|headers| headers.api == module && !headers.required.is_empty());
        let headers = headers
            .with_context(|| format!("the configuration gives no headers for `{module}`"))?;
        let sys = Sys::read(&src, &module)?;
        unchecked.retain(|name| !sys.visible.contains(name));
        outcomes
            .push(verify_api(&sys, headers).with_context(|| format!("cannot verify `{module}`"))?);
    }
    ensure!(
        unchecked.is_empty(),
        "no API uses these shared items, so nothing checks them: {unchecked:?}"
    );
    Ok(outcomes)
}

fn verify_api(sys: &Sys, headers: &Headers) -> Result<Outcome> {
    let compiler = c::Compiler::new(headers)?;
    let names = spelling::Names::find(sys, &compiler)?;
    let questions = questions::about(sys, &names)?;
    ensure!(!questions.is_empty(), "it has no items");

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
    Ok(Outcome {
        api: headers.api.clone(),
        asked,
        differences,
    })
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.api)?;
        for topic in BTreeSet::from_iter(&self.asked) {
            let count = self.asked.iter().filter(|asked| *asked == topic).count();
            write!(f, " {}s {count},", topic.name())?;
        }
        write!(f, " differences {}", self.differences.len())
    }
}
