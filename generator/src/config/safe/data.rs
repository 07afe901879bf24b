//! Values whose type a constant decides: attributes, tagged unions, and the records that hold those.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::config::Patterns;

/// A set of attributes, which becomes a module with a key for each.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AttributesEntry {
    /// The name of the module.
    pub name: String,
    /// The enum that names the attributes, or else the enumerators or the macros that do.
    pub keys: Patterns,
    /// What the keys' names lose: the first of these that they start with.
    pub prefix: Option<Patterns>,
    /// The functions that read one.
    pub get: Option<Patterns>,
    /// The functions that write one.
    pub set: Option<Patterns>,
    /// The keys that those may be given.
    pub settable: Option<Patterns>,
    /// For each C type, the keys whose value has it. `int as bool` is a truth value in an `int`.
    #[serde(default)]
    pub types: BTreeMap<String, Patterns>,
    /// The type of each key for which neither `types` nor a page gives one.
    pub other_keys: Option<String>,
}

/// A tagged union, which becomes an enum.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UnionEntry {
    pub name: String,
    /// The union, or a struct that holds both it and the tag.
    #[serde(rename = "type")]
    pub ty: String,
    /// The enum that says which member is in use.
    pub tag: String,
    /// For each constant of the tag, its member. An empty name means that it has no value.
    pub variants: BTreeMap<String, String>,
    /// Whether it is one number in any of several types.
    #[serde(default)]
    pub number: bool,
}

/// A struct that gets a form in which no value can do harm.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RecordEntry {
    #[serde(rename = "type")]
    pub ty: String,
    /// The fields that it leaves out, and that C gets as zero or null.
    pub zero: Option<Patterns>,
}
