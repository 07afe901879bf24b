//! Completes each function's error list from its notes and from observation, and checks its names.

use crate::c::Scope;
use crate::config::{ApiConfig, StatusConfig, suggestion};
use crate::error::{Error, Result};
use crate::facts::{
    Constant, Docs, Enum, ErrorEntry, ErrorList, ErrorSource, Facts, Finding, FindingKind,
    Function, Scalar, Type,
};
use crate::resolve::Definitions;

/// The status codes of an API.
pub(crate) struct Codes<'a> {
    pub config: &'a StatusConfig,
    /// The type that fallible functions return.
    pub ty: Type,
    pub repr: Scalar,
    /// The enum that names the codes, unless macros do.
    pub named_by: Option<&'a Enum>,
    pub all: Vec<Code<'a>>,
}

pub(crate) struct Code<'a> {
    pub name: &'a str,
    pub value: i128,
    pub docs: &'a Docs,
}

impl<'a> Codes<'a> {
    pub fn new(facts: &'a Facts, api: &'a ApiConfig) -> Result<Option<Self>> {
        let Some(config) = &api.status else {
            return Ok(None);
        };
        let definitions = Definitions::of(facts);
        let fail = |cause: String| Error::Binding(format!("the status of `{}`: {cause}", api.name));
        let ty = crate::c::parse_type(&config.ty).map_err(|cause| fail(cause.to_string()))?;
        let repr = definitions.integer_type(&ty).ok_or_else(|| {
            let names = facts
                .typedefs
                .iter()
                .map(|item| item.name.as_str())
                .chain(facts.enums.iter().map(|item| item.name.as_str()));
            fail(format!(
                "no input defines `{ty}` as an integer or an enum{}",
                suggestion(&config.ty, names)
            ))
        })?;
        let listed = |name: &str| {
            config
                .codes
                .as_ref()
                .is_some_and(|codes| codes.matches(name))
        };
        let named_by = definitions
            .enumeration(&ty)
            .or_else(|| facts.enums.iter().find(|item| listed(&item.name)));
        let variants = facts
            .enums
            .iter()
            .flat_map(|item| item.variants.iter().map(move |variant| (item, variant)));
        let variants = variants
            .filter(|(item, variant)| {
                named_by.is_some_and(|codes| codes.name == item.name) || listed(&variant.name)
            })
            .filter_map(|(_, variant)| {
                Some(Code {
                    name: &variant.name,
                    value: variant.value?,
                    docs: &variant.docs,
                })
            });
        let macros = facts
            .macros
            .iter()
            .filter(|item| listed(&item.name))
            .filter_map(|item| match item.constant {
                Some(Constant::Integer { value, .. }) => Some(Code {
                    name: &item.name,
                    value,
                    docs: &item.docs,
                }),
                _ => None,
            });
        let codes = Self {
            config,
            ty,
            repr,
            named_by,
            all: variants.chain(macros).collect(),
        };
        // Without headers the values may be unknown, which the report already says.
        if facts.abi_verified || !codes.all.is_empty() {
            let special = [
                &config.invalid_argument,
                &config.too_small,
                &config.not_ready,
            ];
            for name in config.success.iter().chain(special.into_iter().flatten()) {
                if codes.get(name).is_none() {
                    return Err(fail(format!(
                        "`{name}` is no known code{}",
                        codes.hint(name)
                    )));
                }
            }
        }
        if config.negative && !repr.is_signed() {
            return Err(fail(format!(
                "`negative` is set, and `{}` is unsigned",
                config.ty
            )));
        }
        Ok(Some(codes))
    }

    pub fn get(&self, name: &str) -> Option<&Code<'a>> {
        self.all.iter().find(|code| code.name == name)
    }

    pub fn is_success(&self, code: &Code<'_>) -> bool {
        let listed = |name: &String| {
            self.get(name)
                .is_some_and(|success| success.value == code.value)
        };
        match self.config.success.as_slice() {
            _ if self.config.negative => code.value >= 0,
            [] => code.value == 0,
            names => names.iter().any(listed),
        }
    }

    pub fn is_fatal(&self, name: &str) -> bool {
        self.config.fatal.iter().any(|fatal| fatal == name)
    }

    fn hint(&self, wrong: &str) -> String {
        suggestion(wrong, self.all.iter().map(|code| code.name))
    }
}

pub(super) fn complete(facts: &mut Facts, api: &ApiConfig) -> Result<()> {
    let mut functions = std::mem::take(&mut facts.functions);
    let mut findings = Vec::new();
    if let Some(codes) = Codes::new(facts, api)? {
        let definitions = Definitions::of(facts);
        for function in &mut functions {
            // A function that returns something else may name a code, or any other constant.
            let returns_status =
                definitions.resolve(&function.returns) == definitions.resolve(&codes.ty);
            keep_known_failures(
                function,
                &codes,
                returns_status.then_some(&mut findings),
                facts,
            );
            add_from_text(function, &codes);
            add_observed(function, &codes, api);
            if returns_status && function.error_list == ErrorList::Unknown {
                let reason =
                    "its error list is unknown, since its description was not read in full";
                findings.push(Finding::new(FindingKind::Cautious, &function.name, reason));
            }
        }
    }
    facts.functions = functions;
    facts.findings.extend(findings);
    Ok(())
}

fn keep_known_failures(
    function: &mut Function,
    codes: &Codes<'_>,
    mut findings: Option<&mut Vec<Finding>>,
    facts: &Facts,
) {
    let is_other_constant = |name: &str| {
        facts.macros.iter().any(|item| item.name == name)
            || facts
                .enums
                .iter()
                .flat_map(|item| &item.variants)
                .any(|variant| variant.name == name)
    };
    for mut entry in std::mem::take(&mut function.errors) {
        if let Some(meant) = codes.config.misspelt.get(&entry.name) {
            let reason = format!(
                "its error list names `{}`, which is taken for `{meant}`",
                entry.name
            );
            findings.iter_mut().for_each(|findings| {
                findings.push(Finding::new(
                    FindingKind::Disagreement,
                    &function.name,
                    &reason,
                ))
            });
            entry.name.clone_from(meant);
        }
        match (codes.get(&entry.name), &mut findings) {
            (Some(code), _) if codes.is_success(code) => function.successes.push(entry.name),
            (Some(_), _)
                if function
                    .errors
                    .iter()
                    .any(|earlier| earlier.name == entry.name) => {}
            (Some(_), _) => function.errors.push(entry),
            // What is left of `PREFIX_*`, which names no code in particular.
            (None, _) if entry.name.ends_with('_') => {}
            (None, Some(findings)) if !codes.all.is_empty() && !is_other_constant(&entry.name) => {
                let reason = format!(
                    "its error list names `{}`, which is no known code{}",
                    entry.name,
                    codes.hint(&entry.name)
                );
                findings.push(
                    Finding::new(FindingKind::Warning, &function.name, reason)
                        .on_page(&function.page.0),
                );
            }
            (None, _) => {}
        }
    }
}

/// Adds the codes that the Returns section names in any form, then those that a sentence of a
/// note or of the description says are returned.
fn add_from_text(function: &mut Function, codes: &Codes<'_>) {
    let docs = &function.docs;
    let listed = docs
        .returns
        .words()
        .map(|word| (word, ErrorSource::Documented));
    let sentences = (docs.notes.iter().chain([&docs.text]))
        .flat_map(|text| text.as_str().split_inclusive(['.', '\u{2022}']));
    let says_returned = |sentence: &&str| {
        ["return", "Return", "fail"].iter().any(|verb| sentence.contains(verb))
            // These speak of some other call.
            && !["ubsequent", "uture ", "later call"].iter().any(|other| sentence.contains(other))
    };
    let noted = sentences.filter(says_returned).flat_map(crate::words::of);
    let shortest = codes
        .all
        .iter()
        .map(|code| code.name.len())
        .min()
        .unwrap_or(0);
    for (word, source) in listed.chain(noted.map(|word| (word, ErrorSource::Note))) {
        if word.len() >= shortest
            && codes.get(word).is_some_and(|code| !codes.is_success(code))
            && !function.errors.iter().any(|entry| entry.name == word)
        {
            function.errors.push(ErrorEntry::new(word, source));
        }
    }
}

fn add_observed(function: &mut Function, codes: &Codes<'_>, api: &ApiConfig) {
    for (name, observed) in api.observed.of(&function.name) {
        if let Some(entry) = function.errors.iter_mut().find(|entry| entry.name == name) {
            entry.observed = observed;
        // A fatal code is left by earlier work, and says nothing about this function.
        } else if codes.get(name).is_some_and(|code| !codes.is_success(code))
            && !codes.is_fatal(name)
        {
            function.errors.push(ErrorEntry {
                observed,
                ..ErrorEntry::new(name, ErrorSource::Observed)
            });
        }
    }
}
