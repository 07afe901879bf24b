//! The record that shaping leaves in the model: what each item became in Rust, and why.

use serde::{Deserialize, Serialize};

/// An item of the typed layer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RustItem {
    /// Its path inside the API's module, such as `open` or `Mode::READ`.
    pub name: String,
    /// A function's signature, without parameter names: `unsafe fn(Handle) -> Result<(), OpenError>`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<String>,
}

impl RustItem {
    /// An item that is not a function.
    pub fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            signature: None,
        }
    }
}

/// What a parameter became.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// The shape, under the name that an override gives it.
    pub shape: String,
    /// The rule that chose it, or `override`. Never a quotation.
    pub evidence: String,
}
