//! Writes a plan down as the files of a crate. No other stage sees tokens, and this one decides nothing.

mod api;
mod body;
mod function_docs;
mod functions;
mod model;
mod prose;
mod report;
mod root;
mod source;
mod status;
mod sys;
mod types;

use std::path::Path;

use rayon::prelude::*;

pub(crate) use report::summary;

use crate::config::{ApiConfig, Config};
use crate::error::Result;
use crate::output::Files;
use crate::shape::plan::{ApiPlan, SharedPlan};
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

/// Everything that goes into one crate.
pub(crate) struct Crate<'a> {
    pub config: &'a Config,
    pub apis: &'a [ApiPlan],
    pub shared: &'a SharedPlan,
    pub options: Options,
}

impl Crate<'_> {
    pub fn files(&self) -> Result<Files> {
        let mut jobs = root::jobs(self);
        jobs.push(Job::new("REPORT.md", || Ok(report::write(self))));
        for api in self.apis {
            jobs.extend(api::jobs(self, api));
            let path = format!("model/{}.json", self.config_of(api).name);
            jobs.push(Job::new(path, || {
                Ok(model::json(&api.model, self.options.edition))
            }));
        }
        let written: Vec<_> = jobs
            .into_par_iter()
            .with_max_len(1)
            .map(|job| (job.path, (job.write)()))
            .collect();
        let mut files = Files::default();
        for (path, text) in written {
            files.insert(path, text?)?;
        }
        Ok(files)
    }

    fn config_of(&self, api: &ApiPlan) -> &ApiConfig {
        &self.config.apis[api.index]
    }

    /// Whether any library is loaded on first use.
    fn loads(&self) -> bool {
        self.apis
            .iter()
            .any(|api| self.config_of(api).library.link.is_none())
    }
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

    /// A hand-written module.
    fn copy(path: String, from: &'a Path) -> Self {
        Self::new(path, move || {
            Ok(format!(
                "// {}\n\n{}",
                source::STAMP,
                crate::text::read(from)?.replace("\r\n", "\n")
            ))
        })
    }
}

fn module_name(file: &Path) -> String {
    crate::shape::names::identifier(&file.file_stem().unwrap_or_default().to_string_lossy())
}
