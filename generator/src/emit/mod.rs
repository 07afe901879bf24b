//! Writes a plan down as the files of a crate.
//!
//! It reads the plan and nothing else. It chooses the wording and the syntax, and no more.

mod api;
mod body;
mod build_script;
mod core;
mod errors;
mod function_docs;
mod functions;
mod hazards;
mod literals;
mod loader;
mod manifest;
mod prose;
mod records;
mod report;
mod root;
mod safe;
mod scope;
mod shapes;
mod shared;
mod source;
mod status;
mod sys;
mod types;

use rayon::prelude::*;

pub(crate) use report::summary;

use crate::error::Result;
use crate::plan::{Extension, Layer, Plan};
use scope::Scope;
use source::Source;

/// Whether a crate carries the pages' text. Both editions have the same API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// Doc comments, the model and the report carry the pages' text.
    Prose,
    /// They hold facts only, so the crate can be shared where the pages cannot.
    Facts,
}

/// How to write a crate.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether it carries the pages' text.
    pub edition: Edition,
    /// Whether it is a workspace of its own, rather than a member of the one around it.
    pub standalone: bool,
}

/// The path and the text of each file.
pub(crate) fn files(plan: &Plan, options: Options) -> Result<Vec<(String, String)>> {
    let scope = Scope {
        plan,
        api: None,
        layer: Layer::Typed,
        edition: options.edition,
        is_safe: false,
    };
    let mut jobs = root::jobs(scope, options.standalone);
    jobs.extend(build_script::jobs(plan));
    jobs.push(Job::new("REPORT.md", move || Ok(report::write(scope))));
    jobs.extend(plan.apis.iter().flat_map(|api| api::jobs(scope, api)));
    let jobs = jobs.into_par_iter().with_max_len(1);
    jobs.map(|job| Ok((job.path, (job.write)()?))).collect()
}

/// One file to write. Tokens cannot cross threads, so each job makes its own.
struct Job<'a> {
    path: String,
    write: Box<dyn FnOnce() -> Result<String> + Send + 'a>,
}

impl<'a> Job<'a> {
    fn new(path: impl Into<String>, write: impl FnOnce() -> Result<String> + Send + 'a) -> Self {
        Self {
            path: path.into(),
            write: Box::new(write),
        }
    }

    fn source(path: impl Into<String>, write: impl FnOnce() -> Source + Send + 'a) -> Self {
        Self::new(path, || write().finish())
    }

    /// A hand-written module, which is only stamped.
    fn copy(path: String, text: &'a str) -> Self {
        Self::new(path, move || Ok(format!("// {}\n\n{text}", source::STAMP)))
    }

    fn extension(folder: &str, extension: &'a Extension) -> Self {
        Self::copy(
            format!("{folder}/{}.rs", extension.module),
            &extension.source,
        )
    }
}
