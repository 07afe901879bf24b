//! Finds the entries for a name, and notices the patterns that never match.

use std::collections::HashSet;

use crate::analysis::log::Log;
use crate::config::{ApiConfig, Entry, Format, matches, suggestion};
use crate::facts::Facts;

pub(super) struct Matcher {
    version: Option<Vec<u64>>,
    /// Patterns are told apart by where their text lies, since two entries can spell the same.
    used: HashSet<*const u8>,
}

impl Matcher {
    pub fn new(version: Option<&str>) -> Self {
        Self {
            version: version.map(numbers),
            used: HashSet::new(),
        }
    }

    /// The entries that match `name`, each with its position.
    pub fn find<'e, E: Entry>(&mut self, entries: &'e [E], name: &str) -> Vec<(usize, &'e E)> {
        let entries = entries.iter().enumerate();
        entries
            .filter(|(_, entry)| self.matches(*entry, name))
            .collect()
    }

    pub fn matches(&mut self, entry: &impl Entry, name: &str) -> bool {
        let mut found = false;
        for pattern in entry.names().iter() {
            if matches(pattern, name) && self.applies(entry) {
                self.used.insert(pattern.as_ptr());
                found = true;
            }
        }
        found
    }

    /// Whether the key of a parameter or a field stands for `name`.
    pub fn key_matches(&mut self, key: &str, name: &str) -> bool {
        let found = matches(key, name);
        self.used.extend(found.then_some(key.as_ptr()));
        found
    }

    fn applies(&self, entry: &impl Entry) -> bool {
        let (since, before) = entry.versions();
        self.version.as_ref().is_none_or(|version| {
            since.is_none_or(|since| *version >= numbers(since))
                && before.is_none_or(|before| *version < numbers(before))
        })
    }

    pub fn report_unused(&self, api: &ApiConfig, facts: &Facts, log: &Log) {
        let overrides = &api.overrides;
        for entry in overrides.safe().into_iter().flatten() {
            // Format 1 began with no way to bound a name, so this one may be another version's.
            if api.format == Format::One && self.version.is_some() {
                let unused = entry
                    .names()
                    .iter()
                    .filter(|name| self.applies(entry) && !self.used.contains(&name.as_ptr()));
                unused.for_each(|name| log.warn(entry.location(), matches_nothing(name, facts)));
            } else {
                self.check(entry, [], facts, log);
            }
        }
        for entry in &overrides.conventions {
            let keys = [&entry.except, &entry.params, &entry.to]
                .into_iter()
                .flatten();
            self.check(entry, keys.flat_map(|it| it.iter()), facts, log);
        }
        for entry in &overrides.functions {
            let keys = entry.params.keys().map(|key| key.get_ref().as_str());
            self.check(entry, keys, facts, log);
        }
        for entry in &overrides.types {
            self.check(entry, entry.fields.keys().map(String::as_str), facts, log);
        }
        (overrides.constants.iter()).for_each(|entry| self.check(entry, [], facts, log));
        (overrides.flags.iter()).for_each(|entry| self.check(entry, [], facts, log));
    }

    fn check<'e>(
        &self,
        entry: &'e impl Entry,
        keys: impl IntoIterator<Item = &'e str>,
        facts: &Facts,
        log: &Log,
    ) {
        let (since, before) = entry.versions();
        let is_malformed =
            |version: &&str| version.split('.').any(|part| part.parse::<u64>().is_err());
        if let Some(bad) = [since, before].into_iter().flatten().find(is_malformed) {
            log.fault(
                entry.location(),
                format!("`{bad}` is not a version such as 1.2"),
            );
        }
        if !self.applies(entry) {
            return;
        }
        let is_unused = |pattern: &&str| !self.used.contains(&pattern.as_ptr());
        let mut unused: Vec<_> = entry.names().iter().filter(is_unused).collect();
        if unused.is_empty() {
            unused.extend(keys.into_iter().filter(is_unused));
        }
        for pattern in unused {
            log.stale(entry.location(), matches_nothing(pattern, facts));
        }
    }
}

/// The message for a stale pattern, with the nearest name that it could have meant.
fn matches_nothing(pattern: &str, facts: &Facts) -> String {
    let functions = (facts.functions.iter()).flat_map(|item| {
        item.params
            .iter()
            .map(|param| &param.name)
            .chain([&item.name])
    });
    let records = (facts.records.iter()).flat_map(|item| {
        item.fields
            .iter()
            .map(|field| &field.name)
            .chain([&item.name])
    });
    let enums = (facts.enums.iter()).flat_map(|item| {
        item.variants
            .iter()
            .map(|variant| &variant.name)
            .chain([&item.name])
    });
    let names = (functions.chain(records).chain(enums))
        .chain(facts.typedefs.iter().map(|item| &item.name))
        .chain(facts.macros.iter().map(|item| &item.name));
    let near = (names.map(String::as_str))
        .filter(|name| *name != pattern && name.len().abs_diff(pattern.len()) < 4);
    format!("`{pattern}` matches nothing{}", suggestion(pattern, near))
}

/// Whether a file that was written for `version` is about these very facts.
pub(in crate::analysis) fn is_written_for(version: Option<&str>, facts: &Facts) -> bool {
    version.is_none_or(|version| facts.version.as_deref().map(numbers) == Some(numbers(version)))
}

fn numbers(version: &str) -> Vec<u64> {
    let parts = version.split('.').map(|part| part.parse().unwrap_or(0));
    let mut parts: Vec<_> = parts.collect();
    parts.resize(4, 0);
    parts
}
