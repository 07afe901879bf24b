//! Runs the stages in order: read, reconcile and analysis, and then emit as often as asked.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::analysis::{self, Fault, Severity, Unread, Vocabulary};
use crate::config::{ApiConfig, Config, Format, Inputs};
use crate::emit::{self, Edition, Options};
use crate::error::{Error, Result};
use crate::export::{self, Export};
use crate::facts::{Facts, Finding, FindingKind};
use crate::headers::{Headers, Lookup};
use crate::model::Model;
use crate::output::Files;
use crate::plan::{ApiId, Plan};
use crate::review::Review;

/// Reads every API page in `paths`, which are folders or single files.
///
/// Pages are known by their content, and other files are skipped. Faults that cost only a page or
/// an item are in [`Model::findings`].
///
/// # Errors
///
/// A path is missing or unreadable, a folder has no API page, or a page breaks a limit.
pub fn read_pages(paths: &[PathBuf]) -> Result<Model> {
    crate::read::pages(paths).map(export::model)
}

impl Config {
    /// Reads a configuration. Its relative paths start from its own folder.
    pub fn load(path: &Path) -> Result<Self> {
        Self::read(path, &analysis::shape_names())
    }
}

/// A crate that is planned, and ready to be written in either edition.
pub struct Bindings<'a> {
    plan: Plan,
    /// One for each API of the plan.
    exports: Vec<Export>,
    notices: Vec<String>,
    /// One for each API of the plan.
    unread: Vec<Unread>,
    config: &'a Config,
}

/// An API whose inputs are at hand.
struct Found<'a> {
    api: &'a ApiConfig,
    pages: &'a [PathBuf],
    headers: Option<Box<Headers>>,
}

/// What each list of folders says. Several APIs may have the same.
type Pages<'a> = BTreeMap<&'a [PathBuf], Facts>;

impl<'a> Bindings<'a> {
    /// Reads the pages and headers of each API, and makes every decision.
    pub fn new(config: &'a Config, inputs: &Inputs) -> Result<Self> {
        let mut notices = Vec::new();
        let (found, pages) = gather(config, inputs, &mut notices)?;
        if found.is_empty() {
            let cause = format!("there is no API to bind\n{}", notices.join("\n"));
            return Err(Error::input(&config.path, cause));
        }

        let vocabulary = Vocabulary::new(config.format, &config.vocabulary);
        let analysed = found.par_iter().enumerate().map(|(index, this)| {
            let facts = reconciled(inputs, this, &found, &pages[this.pages])?;
            Ok((
                analysis::api(config, this.api, ApiId(index), &facts, &vocabulary)?,
                facts,
            ))
        });
        let (mut analyses, facts): (Vec<_>, Vec<_>) =
            analysed.collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let faults = analyses.iter().flat_map(|each| &each.faults);
        notices.extend(tolerated(faults, config, inputs)?);
        let unread = Vec::from_iter(
            analyses
                .iter_mut()
                .map(|each| std::mem::take(&mut each.unread)),
        );

        let plan = analysis::whole(config, analyses)?;
        let exports = facts.into_par_iter().zip(&plan.apis);
        Ok(Self {
            exports: exports
                .map(|(facts, api)| Export::new(facts, &plan, api))
                .collect(),
            plan,
            notices,
            unread,
            config,
        })
    }

    /// Faults in the input that did not stop the run, each a complete message.
    pub fn warnings(&self) -> Vec<String> {
        let findings = self.plan.apis.iter().flat_map(|api| &api.coverage.findings);
        let faults = findings
            .filter(|finding| finding.kind == FindingKind::Warning)
            .map(Finding::to_string);
        let unread = (self.config.format == Format::One).then(|| self.review().guesses());
        let unread = unread.filter(|count| *count > 0).map(|count| {
            let path = self.config.path.display();
            format!("{path}: format 1 accepts guesses unread, and here there are {count}; `doxybind review` lists them")
        });
        self.notices
            .iter()
            .cloned()
            .chain(faults)
            .chain(unread)
            .collect()
    }

    /// The guesses that no confirmation states yet, and the summaries whose pages have changed.
    pub fn review(&self) -> Review<'_> {
        let apis = self.plan.apis.iter().zip(&self.unread);
        Review::new(apis.map(|(api, unread)| (api.name.as_str(), unread)))
    }

    /// A line for each API: what was read, bound and left out.
    pub fn summary(&self) -> String {
        let lines = self
            .plan
            .apis
            .iter()
            .map(|api| format!("{}: {}", api.name, emit::summary(api)));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Each API's name and model.
    pub fn models(&self) -> impl Iterator<Item = (&str, &Model)> {
        let apis = self.plan.apis.iter().zip(&self.exports);
        apis.map(|(api, export)| (api.name.as_str(), &export.model))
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
        let models = self
            .plan
            .apis
            .par_iter()
            .zip(&self.exports)
            .map(|(api, export)| {
                let json = match options.edition {
                    Edition::Prose => export.to_json(),
                    Edition::Facts => export.without_prose().to_json(),
                };
                (format!("model/{}.json", api.name), json)
            });
        let (sources, models) = rayon::join(
            || emit::files(&self.plan, options),
            || models.collect::<Vec<_>>(),
        );
        let mut files = Files::default();
        for (path, text) in sources?.into_iter().chain(models) {
            files.insert(path, text)?;
        }
        Ok(files)
    }
}

/// The message of each fault, if none of them stops this run.
fn tolerated<'f>(
    faults: impl Iterator<Item = &'f Fault>,
    config: &Config,
    inputs: &Inputs,
) -> Result<Vec<String>> {
    let stops = |fault: &&Fault| match fault.severity {
        Severity::Warning => false,
        Severity::Strict => inputs.strict,
        Severity::Error => inputs.strict || !config.is_lenient,
    };
    let (errors, warnings): (Vec<_>, Vec<_>) =
        BTreeSet::from_iter(faults).into_iter().partition(stops);
    let messages =
        |faults: Vec<&Fault>| Vec::from_iter(faults.into_iter().map(|fault| fault.message.clone()));
    if errors.is_empty() {
        Ok(messages(warnings))
    } else {
        Err(Error::Binding(messages(errors).join("\n")))
    }
}

/// Reads the pages and headers. Each API that has to be skipped gets a notice.
fn gather<'a>(
    config: &'a Config,
    inputs: &'a Inputs,
    notices: &mut Vec<String>,
) -> Result<(Vec<Found<'a>>, Pages<'a>)> {
    let mut skip = |api: &ApiConfig, cause: &str| {
        notices.push(format!("{}: skipped, since {cause}", api.name))
    };
    let is_wanted =
        |api: &&ApiConfig| (inputs.only.as_ref()).is_none_or(|only| only.contains(&api.name));
    let mut wanted = Vec::new();
    for api in config.apis.iter().filter(is_wanted) {
        match inputs.pages.get(&api.name).unwrap_or(&api.pages).as_slice() {
            [] => skip(api, "no pages are given for it"),
            folders => wanted.push((api, folders)),
        }
    }
    let folders: BTreeSet<_> = wanted.iter().map(|(_, folders)| *folders).collect();
    let headers = wanted.par_iter().map(|(api, _)| headers(api, inputs));
    let pages =
        (folders.into_par_iter()).map(|folders| Ok((folders, crate::read::pages(folders)?)));
    let (headers, pages) = rayon::join(
        || headers.collect::<Result<Vec<_>>>(),
        || pages.collect::<Result<Pages<'_>>>(),
    );
    let all_pages = pages?;

    let mut found = Vec::new();
    for ((api, pages), lookup) in wanted.into_iter().zip(headers?) {
        let headers = match lookup {
            Some(Lookup::Missing(header)) => {
                skip(api, &format!("its header {header} is absent"));
                continue;
            }
            Some(Lookup::Found(headers)) => Some(headers),
            None => None,
        };
        let mut functions = all_pages[pages].functions.iter();
        if api.only.is_none() || functions.any(|function| api.claims_function(&function.name)) {
            found.push(Found {
                api,
                pages,
                headers,
            });
        } else {
            skip(api, "the pages describe none of its functions");
        }
    }
    Ok((found, all_pages))
}

fn headers(api: &ApiConfig, inputs: &Inputs) -> Result<Option<Lookup>> {
    let include_dirs = [&inputs.include_dirs[..], &api.include_dirs].concat();
    let read = || Headers::read(api, &include_dirs, !inputs.include_dirs.is_empty());
    (!api.headers.is_empty()).then(read).transpose()
}

fn reconciled(
    inputs: &Inputs,
    this: &Found<'_>,
    all: &[Found<'_>],
    pages: &Facts,
) -> Result<Facts> {
    // Where APIs share pages, an item that is none of theirs is reported once, by the first.
    let sharers: Vec<_> = all
        .iter()
        .filter(|other| other.pages == this.pages)
        .collect();
    let elsewhere = |name: &str| {
        let by_pattern = (sharers.iter())
            .find(|other| other.api.only.is_some() && other.api.claims_function(name));
        let by_header = || {
            (sharers.iter()).find(|other| {
                other
                    .headers
                    .as_ref()
                    .is_some_and(|headers| headers.declares(name))
            })
        };
        sharers.len() > 1
            && by_pattern
                .or_else(by_header)
                .unwrap_or(&sharers[0])
                .api
                .name
                != this.api.name
    };
    crate::reconcile::reconcile(pages, this.headers.as_deref(), this.api, inputs, &elsewhere)
}
