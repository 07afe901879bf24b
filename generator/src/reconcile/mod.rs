//! Joins what the pages mean with what the headers prove, into facts that can be bound.
//!
//! Afterwards every type that an item uses is among them, and every enumerator has a value.

mod codes;
mod comparison;
mod constants;
mod errors;
mod functions;
mod outcomes;
mod pages_only;
mod types;
mod unlisted;
mod version;

pub(crate) use codes::{Code, Codes};

use crate::config::{ApiConfig, Inputs};
use crate::facts::{Facts, Finding, FindingKind};
use crate::headers::Headers;
use crate::resolve::Definitions;

/// All that is known of an API that has headers.
#[derive(Clone, Copy)]
struct Sources<'a> {
    pages: &'a Facts,
    headers: &'a Headers,
    definitions: &'a Definitions<'a>,
    api: &'a ApiConfig,
    elsewhere: &'a dyn Fn(&str) -> bool,
}

impl Sources<'_> {
    /// Whether the API's own headers have `name`, and it is this API's.
    fn owns(self, name: &str) -> bool {
        self.headers.own.contains(name) && !(self.elsewhere)(name)
    }

    /// Why the headers have no usable item called `name`, if they mention one.
    fn why_unusable(self, name: &str) -> Option<String> {
        let mut unparsed = self.headers.unparsed.iter();
        let found = unparsed.find(|it| crate::words::of(&it.text).any(|word| word == name))?;
        Some(format!(
            "its declaration in the headers cannot be used: {}",
            found.cause
        ))
    }
}

/// The facts of one API. `elsewhere` tells the names that belong to another API on the same pages.
pub(crate) fn reconcile(
    pages: &Facts,
    headers: Option<&Headers>,
    api: &ApiConfig,
    inputs: &Inputs,
    elsewhere: &dyn Fn(&str) -> bool,
) -> Facts {
    let mut facts = Facts {
        version: match api.version_macros.is_empty() {
            true => inputs.version.clone().or_else(|| api.version.clone()),
            false => version::of_macros(&api.version_macros, headers),
        },
        abi_verified: headers.is_some(),
        include_dirs: [&inputs.include_dirs[..], &api.include_dirs].concat(),
        groups: pages.groups.clone(),
        findings: pages
            .findings
            .iter()
            .filter(|finding| !elsewhere(&finding.item))
            .cloned()
            .collect(),
        ..Facts::default()
    };
    let ours = pages
        .functions
        .iter()
        .filter(|function| !elsewhere(&function.name));
    for function in ours {
        if api.claims_function(&function.name) {
            facts.functions.push(function.clone());
        } else {
            facts.leave_out(&function.name, "the configuration gives it to no API");
        }
    }
    match headers {
        Some(headers) => {
            let definitions = headers.definitions();
            let sources = Sources {
                pages,
                headers,
                definitions: &definitions,
                api,
                elsewhere,
            };
            functions::reconcile(&mut facts, sources);
            types::reconcile(&mut facts, sources);
        }
        None => pages_only::complete(&mut facts, pages),
    }
    for function in &mut facts.functions {
        function.since = inputs.introduced.get(&function.symbol).cloned();
        let group = facts
            .groups
            .iter()
            .find(|group| Some(&group.name) == function.group.as_ref());
        if group.is_some_and(|group| group.title.to_lowercase().contains("deprecated")) {
            function.docs.deprecated.get_or_insert_default();
        }
    }
    outcomes::complete(&mut facts, headers);
    errors::complete(&mut facts, api);
    let check = api.library.version_check.as_ref();
    facts.version_function = check.map(|check| version::function(check, &facts, headers));
    facts.findings.extend(
        inputs
            .findings
            .get(&api.name)
            .into_iter()
            .flatten()
            .cloned(),
    );
    facts
}

/// What `pages` prove without headers or a configuration.
pub(crate) fn from_pages_alone(pages: &Facts) -> Facts {
    let mut facts = Facts {
        functions: pages.functions.clone(),
        ..Facts::default()
    };
    pages_only::complete(&mut facts, pages);
    facts
}

impl Facts {
    pub(crate) fn leave_out(&mut self, item: &str, reason: impl Into<String>) {
        self.findings
            .push(Finding::new(FindingKind::LeftOut, item, reason));
    }

    /// Takes back what was reported of an item that has turned out to have a place after all.
    fn withdraw(&mut self, item: &str) {
        let is_about_it = |finding: &Finding| {
            matches!(finding.kind, FindingKind::LeftOut | FindingKind::Warning)
                && finding.item == item
        };
        self.findings.retain(|finding| !is_about_it(finding));
    }

    fn disagree(&mut self, item: &str, reason: String) {
        self.findings
            .push(Finding::new(FindingKind::Disagreement, item, reason));
    }
}
