//! Matches the overrides with the items, once. The rest of the analysis sees only the result.

mod conventions;
mod functions;
mod matcher;

use std::collections::HashMap;

pub(super) use functions::{Listing, StatedFunction, StatedParam};
use matcher::Matcher;
pub(super) use matcher::is_written_for;

use super::guesses::page_digest;
use super::log::Log;
use super::returned::has_own_status_type;
use crate::config::{ApiConfig, Config, Confirmation, FlagsOverride, Location, TypeOverride};
use crate::facts::{Facts, Macro, Type};
use crate::reconcile::Codes;
use crate::resolve::Definitions;

/// What the configuration states about one version of an API.
pub(super) struct Stated<'a> {
    /// One for each function of the facts.
    pub functions: Vec<StatedFunction<'a>>,
    /// Each flags type, with its macros.
    pub flags: Vec<(&'a FlagsOverride, Vec<&'a Macro>)>,
    /// The entries for each C name of a type, with their places in the configuration's list.
    types: HashMap<&'a str, Vec<(usize, &'a TypeOverride)>>,
    constants: HashMap<&'a str, Located<'a, &'a str>>,
    confirmed: HashMap<&'a str, Vec<&'a Confirmation>>,
}

/// A stated fact, and the entry that states it.
pub(super) type Located<'a, T> = (T, &'a Location);

impl<'a> Stated<'a> {
    /// Each entry or key that matches nothing goes into `log`.
    pub fn resolve(
        config: &'a Config,
        api: &'a ApiConfig,
        facts: &'a Facts,
        definitions: &Definitions<'_>,
        codes: Option<&Codes<'_>>,
        log: &Log,
    ) -> Self {
        let overrides = &api.overrides;
        let mut matcher = Matcher::new(facts.version.as_deref());
        let mut confirmed = HashMap::<_, Vec<_>>::new();
        for entry in api.confirmed.confirmed.iter().chain(&config.confirmed) {
            confirmed
                .entry(entry.item.get_ref().as_str())
                .or_default()
                .push(entry);
        }
        let functions = facts.functions.iter().map(|function| {
            let confirmations = confirmed
                .get(function.name.as_str())
                .map_or(&[][..], Vec::as_slice);
            let page = || page_digest(function, has_own_status_type(codes, definitions, function));
            StatedFunction::resolve(
                overrides,
                confirmations,
                function,
                definitions,
                page,
                &mut matcher,
            )
        });
        let functions = functions.collect();

        let named_enums = facts.enums.iter().filter(|item| !item.is_unnamed());
        let type_names = (named_enums.map(|item| &item.name))
            .chain(facts.records.iter().map(|item| &item.name))
            .chain(facts.typedefs.iter().map(|item| &item.name));
        let types: HashMap<_, _> = type_names
            .map(|name| (name.as_str(), matcher.find(&overrides.types, name)))
            .collect();

        for (name, entries) in &types {
            let record = definitions.record(&Type::Named((*name).to_owned()));
            let keys = entries.iter().flat_map(|(_, entry)| entry.fields.keys());
            for key in keys {
                for field in record.iter().flat_map(|record| &record.fields) {
                    matcher.key_matches(key, &field.name);
                }
            }
        }

        let variants = facts.enums.iter().flat_map(|item| &item.variants);
        let constants = (variants.map(|variant| &variant.name))
            .chain(facts.macros.iter().map(|item| &item.name))
            .filter_map(|name| {
                let mut entries = matcher.find(&overrides.constants, name).into_iter().rev();
                entries.find_map(|(_, entry)| {
                    Some((name.as_str(), (entry.rename.as_deref()?, &entry.location)))
                })
            })
            .collect();

        let is_code = |item: &Macro| codes.is_some_and(|codes| codes.get(&item.name).is_some());
        let mut macros: Vec<_> = facts.macros.iter().filter(|item| !is_code(item)).collect();
        let flags = overrides.flags.iter().map(|entry| {
            let belongs = |item: &mut &Macro| matcher.matches(entry, &item.name);
            (entry, macros.extract_if(.., belongs).collect())
        });
        let flags = flags.collect();

        matcher.report_unused(api, facts, log);
        Self {
            functions,
            flags,
            types,
            constants,
            confirmed,
        }
    }

    /// The entries for a type that has these C names, in the order of the configuration.
    pub fn of_type(&self, c_names: &[&str]) -> Vec<&'a TypeOverride> {
        let entries = c_names.iter().filter_map(|name| self.types.get(name));
        let mut entries: Vec<_> = entries.flatten().copied().collect();
        entries.sort_by_key(|(index, _)| *index);
        entries.dedup_by_key(|(index, _)| *index);
        entries.into_iter().map(|(_, entry)| entry).collect()
    }

    /// The Rust name of a macro or an enumerator.
    pub fn constant_name(&self, c_name: &str) -> Option<&'a str> {
        self.constants.get(c_name).map(|(name, _)| *name)
    }

    /// The entry that renames a macro or an enumerator.
    pub fn constant_entry(&self, c_name: &str) -> Option<&'a Location> {
        self.constants.get(c_name).map(|(_, location)| *location)
    }

    /// What each function that takes a type with these C names must see to.
    pub fn conditions_of_type(&self, c_names: &[&str]) -> Vec<&'a str> {
        let overridden = self
            .of_type(c_names)
            .into_iter()
            .map(|entry| &entry.condition);
        let confirmed = c_names.iter().flat_map(|name| self.confirmations(name));
        (overridden.chain(confirmed.map(|entry| &entry.condition)))
            .filter_map(Option::as_deref)
            .collect()
    }

    pub fn confirmations(&self, item: &str) -> impl Iterator<Item = &'a Confirmation> {
        self.confirmed.get(item).into_iter().flatten().copied()
    }

    /// The digests of the item's sentences on undefined behaviour that its conditions cover.
    pub fn covered(&self, item: &str) -> impl Iterator<Item = &'a str> {
        self.confirmations(item)
            .flat_map(|entry| &entry.covered)
            .map(String::as_str)
    }
}
