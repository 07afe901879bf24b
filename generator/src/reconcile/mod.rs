//! Joins what the pages mean with what the headers prove, into a model that can be bound.
//!
//! Afterwards every type that an item uses is in the model, and every enumerator has a value.

mod errors;
mod functions;
mod pages_only;
mod types;

pub(crate) use errors::Codes;

use crate::Inputs;
use crate::config::ApiConfig;
use crate::error::Result;
use crate::headers::Headers;
use crate::model::{Finding, FindingKind, Model};

/// The model of one API. `elsewhere` tells the names that belong to another API on the same pages.
pub(crate) fn reconcile(
    pages: &Model,
    headers: Option<&Headers>,
    api: &ApiConfig,
    inputs: &Inputs,
    elsewhere: &dyn Fn(&str) -> bool,
) -> Result<Model> {
    let mut model = Model {
        version: inputs.version.clone().or_else(|| api.version.clone()),
        abi_verified: headers.is_some(),
        groups: pages.groups.clone(),
        findings: pages
            .findings
            .iter()
            .filter(|finding| !elsewhere(&finding.item))
            .cloned()
            .collect(),
        ..Model::default()
    };
    let ours = pages
        .functions
        .iter()
        .filter(|function| !elsewhere(&function.name));
    for function in ours {
        if api.claims_function(&function.name) {
            model.functions.push(function.clone());
        } else {
            model.leave_out(&function.name, "the configuration gives it to no API");
        }
    }
    match headers {
        Some(headers) => {
            let definitions = headers.definitions();
            functions::reconcile(&mut model, headers, &definitions);
            types::reconcile(&mut model, pages, headers, &definitions, api, elsewhere);
        }
        None => pages_only::complete(&mut model, pages),
    }
    for function in &mut model.functions {
        function.since = inputs.introduced.get(&function.symbol).cloned();
        let group = model
            .groups
            .iter()
            .find(|group| Some(&group.name) == function.group.as_ref());
        if group.is_some_and(|group| group.title.to_lowercase().contains("deprecated")) {
            function.docs.deprecated.get_or_insert_default();
        }
    }
    errors::complete(&mut model, api)?;
    model.findings.extend(
        inputs
            .findings
            .get(&api.name)
            .into_iter()
            .flatten()
            .cloned(),
    );
    Ok(model)
}

/// What `pages` prove without headers or a configuration.
pub(crate) fn from_pages_alone(pages: &Model) -> Model {
    let mut model = Model {
        functions: pages.functions.clone(),
        ..Model::default()
    };
    pages_only::complete(&mut model, pages);
    model
}

impl Model {
    pub(crate) fn leave_out(&mut self, item: &str, reason: impl Into<String>) {
        self.findings
            .push(Finding::new(FindingKind::LeftOut, item, reason));
    }

    fn disagree(&mut self, item: &str, reason: String) {
        self.findings
            .push(Finding::new(FindingKind::Disagreement, item, reason));
    }
}
