//! Matches the overrides with the items, once. The rest of the analysis sees only the result.

mod matcher;

use std::collections::HashMap;

use matcher::Matcher;

use super::log::Log;
use crate::config::{
    Entry, FlagsOverride, FunctionOverride, Location, Overrides, ParamOverride, Patterns,
    ReturnShape, TypeOverride,
};
use crate::facts::{Facts, Function, Macro, Type};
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
    constants: HashMap<&'a str, &'a str>,
}

/// A stated fact, and the entry that states it.
pub(super) type Located<'a, T> = (T, &'a Location);

/// All the entries for one function, of which later ones win.
pub(super) struct StatedFunction<'a> {
    pub rename: Option<&'a str>,
    pub skip: Option<&'a str>,
    pub conditions: Vec<&'a str>,
    pub errors: Vec<Located<'a, &'a Patterns>>,
    pub returns: Option<Located<'a, ReturnShape>>,
    /// One for each C parameter, if any entry speaks of parameters.
    pub params: Option<Located<'a, Vec<ParamOverride>>>,
    pub listing: Listing<'a>,
}

/// What the list of safe functions says of one.
#[derive(Clone, Copy)]
pub(super) enum Listing<'a> {
    /// The configuration has no such list.
    NoList,
    Unlisted,
    Safe(&'a Location),
}

impl<'a> Stated<'a> {
    /// Each entry or key that matches nothing goes into `log`.
    pub fn resolve(
        overrides: &'a Overrides,
        facts: &'a Facts,
        definitions: &Definitions<'_>,
        codes: Option<&Codes<'_>>,
        log: &Log,
    ) -> Self {
        let mut matcher = Matcher::new(facts.version.as_deref());
        let functions = (facts.functions.iter())
            .map(|function| StatedFunction::resolve(overrides, function, &mut matcher))
            .collect();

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
                let (_, entry) = matcher.find(&overrides.constants, name).pop()?;
                Some((name.as_str(), entry.rename.as_str()))
            })
            .collect();

        let is_code = |item: &Macro| codes.is_some_and(|codes| codes.get(&item.name).is_some());
        let mut macros: Vec<_> = facts.macros.iter().filter(|item| !is_code(item)).collect();
        let flags = overrides.flags.iter().map(|entry| {
            let belongs = |item: &mut &Macro| matcher.matches(entry, &item.name);
            (entry, macros.extract_if(.., belongs).collect())
        });
        let flags = flags.collect();

        matcher.report_unused(overrides, facts, log);
        Self {
            functions,
            flags,
            types,
            constants,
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
        self.constants.get(c_name).copied()
    }
}

impl<'a> StatedFunction<'a> {
    fn resolve(overrides: &'a Overrides, function: &Function, matcher: &mut Matcher) -> Self {
        let found = matcher.find(&overrides.functions, &function.name);
        let entries = || found.iter().map(|(_, entry)| *entry);
        let param = |name: &str, matcher: &mut Matcher| {
            let keys = entries().flat_map(|entry: &FunctionOverride| &entry.params);
            keys.filter(|(key, _)| matcher.key_matches(key.get_ref(), name))
                .fold(ParamOverride::default(), |earlier, (_, later)| {
                    merged(earlier, &later.0)
                })
        };
        let params = entries()
            .rfind(|entry| !entry.params.is_empty())
            .map(|entry| {
                let params = function
                    .params
                    .iter()
                    .map(|each| param(&each.name, matcher));
                (params.collect(), &entry.location)
            });
        let listed = overrides.safe().map(|list| {
            list.filter(|entry| matcher.matches(*entry, &function.name))
                .last()
        });
        Self {
            rename: entries().rev().find_map(|entry| entry.rename.as_deref()),
            skip: entries().find_map(|entry| entry.skip.as_deref()),
            conditions: entries()
                .filter_map(|entry| entry.condition.as_deref())
                .collect(),
            errors: entries()
                .filter_map(|entry| Some((entry.errors.as_ref()?, &entry.location)))
                .collect(),
            returns: (entries().rev())
                .find_map(|entry| Some((entry.returns.as_ref()?.0.shape, &entry.location))),
            params,
            listing: match listed {
                None => Listing::NoList,
                Some(None) => Listing::Unlisted,
                Some(Some(safe)) => Listing::Safe(safe.location()),
            },
        }
    }
}

/// Takes from `later` whatever it sets. A new shape starts afresh, but for the type.
fn merged(mut earlier: ParamOverride, later: &ParamOverride) -> ParamOverride {
    let later = later.clone();
    if later.shape.is_some() || later.reason.is_some() {
        earlier = ParamOverride {
            ty: earlier.ty.filter(|_| later.reason.is_none()),
            ..ParamOverride::default()
        };
    }
    ParamOverride {
        shape: later.shape.or(earlier.shape),
        ty: later.ty.or(earlier.ty),
        count: later.count.or(earlier.count),
        capacity: later.capacity.or(earlier.capacity),
        size_from: later.size_from.or(earlier.size_from),
        length: later.length.or(earlier.length),
        value: later.value.or(earlier.value),
        exact: later.exact.or(earlier.exact),
        optional: later.optional.or(earlier.optional),
        constant: later.constant.or(earlier.constant),
        reason: later.reason.or(earlier.reason),
    }
}
