//! The signatures of the typed layer in parts, so that no tool has to parse them from text.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Model, is_false, migrate};
use crate::error::Result;

/// The key `typed` of a stored model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TypedLayer {
    /// Each function that has a typed form, by its C name.
    pub functions: BTreeMap<String, TypedFunction>,
}

impl TypedLayer {
    /// Opens a stored model. The first release wrote no such key, so for its files this is worked
    /// out from the signatures, and has no grades.
    pub fn load(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Stored {
            typed: Option<TypedLayer>,
        }
        match super::read_stored(path)? {
            Stored { typed: Some(typed) } => Ok(typed),
            Stored { typed: None } => Model::load(path).map(|model| migrate::typed_layer(&model)),
        }
    }
}

/// A function of the typed layer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TypedFunction {
    /// Its name in Rust.
    pub name: String,
    /// Whether it is `unsafe`.
    #[serde(rename = "unsafe")]
    pub is_unsafe: bool,
    /// Its parameters, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inputs: Vec<TypedValue>,
    /// What a successful call gives back, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outputs: Vec<TypedValue>,
    /// The name of its own error enum, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Those of its errors that it never returns, whose variants stay for the programs that name them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub never_returned: Vec<String>,
}

/// An input or an output of a typed function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TypedValue {
    /// Its type in Rust, as the API's module spells it.
    #[serde(rename = "type")]
    pub ty: String,
    /// Whether that type is an `Option`, whose `None` is null in C.
    #[serde(default, skip_serializing_if = "is_false")]
    pub optional: bool,
    /// Its position among the C function's parameters. The C return value has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub param: Option<usize>,
    /// How its shape is known, unless it follows from the C type alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
}

/// How a shape is known, where the C type does not prove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// The configuration states it.
    Stated,
    /// A page says it in so many words.
    StrongGuess,
    /// A name or a single word suggests it.
    WeakGuess,
}
