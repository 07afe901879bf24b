//! Runs the stages in order: read, reconcile and analysis, and then emit as often as asked.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::analysis::{self, Unread, Vocabulary};
use crate::config::{Config, Diagnostics, Fault, Format, Inputs, Severity};
use crate::emit::{self, Edition, Options};
use crate::error::{Error, Result};
use crate::export::{self, Export};
use crate::facts::{Facts, FindingKind};
use crate::gather::{Found, gather};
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
    warnings: Diagnostics,
    /// One for each API of the plan.
    unread: Vec<Unread>,
    config: &'a Config,
}

impl<'a> Bindings<'a> {
    /// Reads the pages and headers of each API, and makes every decision.
    ///
    /// # Errors
    /// A line for each fault in the configuration or its inputs.
    pub fn new(config: &'a Config, inputs: &Inputs) -> Result<Self> {
        Ok(Self::with_diagnostics(config, inputs)?)
    }

    /// The same, with errors that show their lines of the configuration, and the warnings beside them.
    pub fn with_diagnostics(config: &'a Config, inputs: &Inputs) -> Result<Self, Diagnostics> {
        let mut faults = Vec::new();
        let (found, pages) = gather(config, inputs, &mut faults);
        if found.is_empty() && !faults.iter().any(Fault::is_fatal) {
            let notices = faults.drain(..).map(|notice| format!("\n{notice}"));
            let cause = format!("there is no API to bind{}", String::from_iter(notices));
            faults.push(Error::input(&config.path, cause).into());
        }
        faults.extend(config.faults(inputs.version.as_deref()));

        let vocabulary = Vocabulary::new(config.format, &config.vocabulary);
        let analysed = found.par_iter().enumerate().map(|(index, this)| {
            let facts = reconciled(
                inputs,
                this,
                &found,
                pages.get(this.pages).unwrap_or(&this.rendered),
            );
            (
                analysis::api(config, this.api, ApiId(index), &facts, &vocabulary),
                facts,
            )
        });
        let (mut analyses, facts): (Vec<_>, Vec<_>) = analysed.unzip();
        let mut unread = Vec::new();
        for analysis in &mut analyses {
            faults.append(&mut analysis.faults);
            unread.push(std::mem::take(&mut analysis.unread));
        }
        let (plan, faults_of_crate) = analysis::whole(config, analyses);
        faults.extend(faults_of_crate);
        let warnings = Diagnostics::new(faults, |severity| match severity {
            Severity::Strict => inputs.strict,
            Severity::Error => inputs.strict || !config.is_lenient,
            _ => false,
        });
        if warnings.has_errors() {
            return Err(warnings);
        }

        let exports = facts.into_par_iter().zip(&plan.apis);
        let mut bindings = Self {
            exports: exports
                .map(|(facts, api)| Export::new(facts, &plan, api))
                .collect(),
            plan,
            warnings,
            unread,
            config,
        };
        bindings.warn_of_pages();
        Ok(bindings)
    }

    fn warn_of_pages(&mut self) {
        let findings = self.plan.apis.iter().flat_map(|api| &api.coverage.findings);
        for finding in findings.filter(|finding| finding.kind == FindingKind::Warning) {
            self.warnings.push(Fault::notice(finding));
        }
        let (path, count) = (self.config.path.display(), self.review().guesses());
        if self.config.format == Format::One && count > 0 {
            self.warnings.push(Fault::notice(format!(
                "{path}: format 1 accepts guesses unread, and here there are {count}; `doxybind review` lists them"
            )));
        }
    }

    /// Faults in the input that did not stop the run, each a complete message.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.messages()
    }

    /// The same, in the form that shows their lines of the configuration.
    pub fn diagnostics(&self) -> &Diagnostics {
        &self.warnings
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

fn reconciled(inputs: &Inputs, this: &Found<'_>, all: &[Found<'_>], pages: &Facts) -> Facts {
    // Where APIs share pages, an item that is none of theirs is reported once, by the first.
    let sharers: Vec<_> = all
        .iter()
        .filter(|other| other.pages == this.pages && !this.pages.is_empty())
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
