//! Matches overrides with items, and notices those that match nothing.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer};

use super::overrides::Overrides;
use super::source::suggestion;

/// One or more C names, each of which may hold `*`, `?`, `[a-z]` and `{one,other}`.
#[derive(Clone, Debug)]
pub(crate) struct Patterns(Vec<String>);

impl Patterns {
    pub fn matches(&self, name: &str) -> bool {
        self.iter().any(|pattern| matches(pattern, name))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    // Comparing the literal start first spares nearly every call of the matcher.
    match pattern.bytes().position(|byte| b"*?[{".contains(&byte)) {
        Some(special) => {
            name.starts_with(&pattern[..special]) && fast_glob::glob_match(pattern, name)
        }
        None => pattern == name,
    }
}

impl<'de> Deserialize<'de> for Patterns {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct OneOrMany;
        impl<'de> Visitor<'de> for OneOrMany {
            type Value = Vec<String>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name or a list of names")
            }

            fn visit_str<E>(self, name: &str) -> Result<Self::Value, E> {
                Ok(vec![name.to_owned()])
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, names: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(names))
            }
        }
        deserializer.deserialize_any(OneOrMany).map(Self)
    }
}

/// What every kind of override has.
pub(crate) trait Entry {
    fn names(&self) -> &Patterns;
    /// `file:line`.
    fn location(&self) -> &str;
    /// Its `since` and `before`.
    fn versions(&self) -> (Option<&str>, Option<&str>);
}

/// Looks overrides up for one version of an API, and remembers which patterns were of use.
pub(crate) struct Usage<'a> {
    pub overrides: &'a Overrides,
    version: Option<Vec<u64>>,
    /// Patterns are told apart by where their text lies, since two entries can spell the same.
    used: RefCell<HashSet<*const u8>>,
    faults: RefCell<Vec<String>>,
}

impl<'a> Usage<'a> {
    pub fn new(overrides: &'a Overrides, version: Option<&str>) -> Self {
        Self {
            overrides,
            version: version.map(numbers),
            used: RefCell::default(),
            faults: RefCell::default(),
        }
    }

    pub fn applies(&self, entry: &impl Entry) -> bool {
        let (since, before) = entry.versions();
        self.version.as_ref().is_none_or(|version| {
            since.is_none_or(|since| *version >= numbers(since))
                && before.is_none_or(|before| *version < numbers(before))
        })
    }

    /// The entries for an item that has these C names.
    pub fn find<E: Entry>(&self, entries: &'a [E], names: &[&str]) -> Vec<&'a E> {
        let hits = |entry: &&E| {
            let named = |pattern: &&str| names.iter().any(|name| matches(pattern, name));
            let patterns = entry.names().iter().filter(named);
            patterns
                .filter(|_| self.applies(*entry))
                .map(|pattern| self.mark(pattern))
                .count()
                > 0
        };
        entries.iter().filter(hits).collect()
    }

    /// Whether the key of a parameter or a field stands for `name`.
    pub fn key_matches(&self, key: &'a str, name: &str) -> bool {
        matches(key, name).then(|| self.mark(key)).is_some()
    }

    fn mark(&self, pattern: &str) {
        self.used.borrow_mut().insert(pattern.as_ptr());
    }

    /// Records that an entry cannot be applied.
    pub fn fault(&self, message: String) {
        self.faults.borrow_mut().push(message);
    }

    /// A message for each fault, and for each pattern that matched nothing among `known`.
    pub fn finish(self, known: &[&str]) -> Vec<String> {
        let overrides = self.overrides;
        for entry in &overrides.functions {
            self.check(entry, entry.params.keys(), known);
        }
        for entry in &overrides.types {
            self.check(entry, entry.fields.keys(), known);
        }
        (overrides.constants.iter()).for_each(|entry| self.check(entry, [], known));
        (overrides.flags.iter()).for_each(|entry| self.check(entry, [], known));
        self.faults.into_inner()
    }

    fn check(
        &self,
        entry: &'a impl Entry,
        keys: impl IntoIterator<Item = &'a String>,
        known: &[&str],
    ) {
        let unused = |pattern: &&str| !self.used.borrow().contains(&pattern.as_ptr());
        let (since, before) = entry.versions();
        if let Some(bad) = [since, before]
            .into_iter()
            .flatten()
            .find(|version| version.split('.').any(|part| part.parse::<u64>().is_err()))
        {
            self.fault(format!(
                "{}: `{bad}` is not a version such as 1.2",
                entry.location()
            ));
        }
        if !self.applies(entry) {
            return;
        }
        let names: Vec<_> = entry.names().iter().filter(unused).collect();
        let keys = keys
            .into_iter()
            .map(String::as_str)
            .filter(unused)
            .filter(|_| names.is_empty());
        for pattern in names.iter().copied().chain(keys) {
            let others = known
                .iter()
                .copied()
                .filter(|name| *name != pattern && name.len().abs_diff(pattern.len()) < 4);
            let hint = suggestion(pattern, others);
            self.fault(format!(
                "{}: `{pattern}` matches nothing{hint}",
                entry.location()
            ));
        }
    }
}

fn numbers(version: &str) -> Vec<u64> {
    let mut parts: Vec<_> = version
        .split('.')
        .map(|part| part.parse().unwrap_or(0))
        .collect();
    parts.resize(4, 0);
    parts
}
