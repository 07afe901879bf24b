//! Runs the stages in order: read, reconcile and shape, and then emit as often as asked.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;

use crate::config::{ApiConfig, Config};
use crate::emit::{Crate, Edition, Options};
use crate::error::{Error, Result};
use crate::headers::{Headers, Lookup};
use crate::model::{Finding, FindingKind, Model};
use crate::output::Files;
use crate::shape::plan::{ApiPlan, SharedPlan};

/// What a caller knows beyond the configuration. The default adds nothing.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// The library's version, which decides the overrides that apply.
    pub version: Option<String>,
    /// Makes an override that matches nothing an error, rather than a warning.
    pub strict: bool,
    /// Folders of headers. If there are any, an API whose headers are not in them is skipped.
    pub include_dirs: Vec<PathBuf>,
    /// Folders of pages for an API, in place of those in the configuration.
    pub pages: BTreeMap<String, Vec<PathBuf>>,
    /// The APIs to bind, if not all.
    pub only: Option<Vec<String>>,
    /// The version that introduced each symbol.
    pub introduced: BTreeMap<String, String>,
    /// More lines for an API's report.
    pub findings: BTreeMap<String, Vec<Finding>>,
}

/// A crate that is planned, and ready to be written in either edition.
pub struct Bindings<'a> {
    config: &'a Config,
    apis: Vec<ApiPlan>,
    shared: SharedPlan,
    notices: Vec<String>,
}

/// An API whose inputs are at hand.
struct Found<'a> {
    index: usize,
    api: &'a ApiConfig,
    pages: &'a [PathBuf],
    headers: Option<Box<Headers>>,
}

impl<'a> Bindings<'a> {
    /// Reads the pages and headers of each API, and makes every decision.
    pub fn new(config: &'a Config, inputs: &Inputs) -> Result<Self> {
        let mut notices = Vec::new();
        let mut wanted = Vec::new();
        for (index, api) in config.apis.iter().enumerate().filter(|(_, api)| {
            inputs
                .only
                .as_ref()
                .is_none_or(|only| only.contains(&api.name))
        }) {
            match inputs.pages.get(&api.name).unwrap_or(&api.pages).as_slice() {
                [] => notices.push(format!(
                    "{}: skipped, since no pages are given for it",
                    api.name
                )),
                pages => wanted.push((index, api, pages)),
            }
        }
        let mut folders: Vec<_> = wanted.iter().map(|(_, _, pages)| *pages).collect();
        folders.sort_unstable();
        folders.dedup();
        let (headers, read) = rayon::join(
            || {
                wanted
                    .par_iter()
                    .map(|(_, api, _)| headers(api, inputs))
                    .collect::<Result<Vec<_>>>()
            },
            || {
                folders
                    .par_iter()
                    .map(|pages| Ok((*pages, crate::read_pages(pages)?)))
                    .collect::<Result<BTreeMap<_, _>>>()
            },
        );
        let read = read?;
        let mut found = Vec::new();
        for ((index, api, pages), lookup) in wanted.into_iter().zip(headers?) {
            let is_described = api.only.is_none()
                || read[pages]
                    .functions
                    .iter()
                    .any(|function| api.claims_function(&function.name));
            match lookup {
                Some(Lookup::Missing(header)) => notices.push(format!(
                    "{}: skipped, since its header {header} is absent",
                    api.name
                )),
                _ if !is_described => notices.push(format!(
                    "{}: skipped, since the pages describe none of its functions",
                    api.name
                )),
                Some(Lookup::Found(headers)) => found.push(Found {
                    index,
                    api,
                    pages,
                    headers: Some(headers),
                }),
                None => found.push(Found {
                    index,
                    api,
                    pages,
                    headers: None,
                }),
            }
        }
        if found.is_empty() {
            return Err(Error::input(
                &config.path,
                format!("there is no API to bind\n{}", notices.join("\n")),
            ));
        }

        let planned = found
            .par_iter()
            .map(|this| plan(config, inputs, this, &found, &read[this.pages]));
        let (mut apis, faults): (Vec<_>, Vec<_>) =
            planned.collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let mut faults = faults.concat();
        faults.sort();
        faults.dedup();
        if inputs.strict && !faults.is_empty() {
            return Err(Error::Binding(faults.join("\n")));
        }
        notices.extend(faults);
        let shared = crate::shape::share_types(config, &mut apis);
        Ok(Self {
            config,
            apis,
            shared,
            notices,
        })
    }

    /// Faults in the input that did not stop the run, each a complete message.
    pub fn warnings(&self) -> Vec<String> {
        let findings = self.apis.iter().flat_map(|api| &api.model.findings);
        let faults = findings
            .filter(|finding| finding.kind == FindingKind::Warning)
            .map(Finding::to_string);
        self.notices.iter().cloned().chain(faults).collect()
    }

    /// A line for each API: what was read, bound and left out.
    pub fn summary(&self) -> String {
        let lines = self
            .apis
            .iter()
            .map(|api| format!("{}: {}", self.name(api), crate::emit::summary(api)));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Each API's name and model.
    pub fn models(&self) -> impl Iterator<Item = (&str, &Model)> {
        self.apis.iter().map(|api| (self.name(api), &api.model))
    }

    /// The files of the crate. The edition with prose is a workspace of its own.
    pub fn emit(&self, edition: Edition) -> Result<Files> {
        self.emit_with(Options {
            edition,
            standalone: edition == Edition::Prose,
        })
    }

    /// The files of the crate, written as `options` say.
    pub fn emit_with(&self, options: Options) -> Result<Files> {
        Crate {
            config: self.config,
            apis: &self.apis,
            shared: &self.shared,
            options,
        }
        .files()
    }

    fn name(&self, api: &ApiPlan) -> &str {
        &self.config.apis[api.index].name
    }
}

fn headers(api: &ApiConfig, inputs: &Inputs) -> Result<Option<Lookup>> {
    let include_dirs = [&inputs.include_dirs[..], &api.include_dirs].concat();
    let read = || Headers::read(api, &include_dirs, !inputs.include_dirs.is_empty());
    (!api.headers.is_empty()).then(read).transpose()
}

fn plan(
    config: &Config,
    inputs: &Inputs,
    this: &Found<'_>,
    all: &[Found<'_>],
    pages: &Model,
) -> Result<(ApiPlan, Vec<String>)> {
    // Where APIs share pages, an item that is none of theirs is reported once, by the first.
    let sharers: Vec<_> = all
        .iter()
        .filter(|other| other.pages == this.pages)
        .collect();
    let elsewhere = |name: &str| {
        let by_pattern = sharers
            .iter()
            .find(|other| other.api.only.is_some() && other.api.claims_function(name));
        let by_header = || {
            sharers.iter().find(|other| {
                other
                    .headers
                    .as_ref()
                    .is_some_and(|headers| headers.declares(name))
            })
        };
        sharers.len() > 1
            && by_pattern.or_else(by_header).unwrap_or(&sharers[0]).index != this.index
    };
    let model =
        crate::reconcile::reconcile(pages, this.headers.as_deref(), this.api, inputs, &elsewhere)?;
    let (mut plan, faults) = crate::shape::shape(config, this.index, model)?;
    for extension in &this.api.extensions {
        if let Some(function) = extension.lacks(&plan.model) {
            let name = extension
                .file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy();
            plan.model.leave_out(
                &name,
                format!("this hand-written module needs `{function}`, which is not bound"),
            );
        }
    }
    Ok((plan, faults))
}
