//! The patterns by which a configuration names items.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer};

/// One or more C names, each of which may hold `*`, `?`, `[a-z]` and `{one,other}`.
#[derive(Clone, Debug)]
pub(crate) struct Patterns(Vec<String>);

impl Patterns {
    /// Matches `name` alone, even if it looks like a pattern.
    pub fn literal(name: &str) -> Self {
        let escaped = name
            .chars()
            .flat_map(|c| ["*?[{".contains(c).then_some('\\'), Some(c)]);
        Self(vec![escaped.flatten().collect()])
    }

    pub(super) fn one(pattern: &str) -> Self {
        Self(vec![pattern.to_owned()])
    }

    pub fn matches(&self, name: &str) -> bool {
        self.iter().any(|pattern| matches(pattern, name))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

pub(crate) fn matches(pattern: &str, name: &str) -> bool {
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
