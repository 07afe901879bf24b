//! The API model: what the pages say, corrected by the headers, with the decisions made about it.
//!
//! It is an export: no stage of the generator reads it. Programs match its structs exhaustively, so
//! they never gain a field. The JSON form may gain keys, which types of their own then read, as
//! [`TypedLayer`] does.

mod binding;
mod lookup;
mod migrate;
mod typed;

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use binding::{Decision, RustItem};
pub use typed::{Grade, TypedFunction, TypedLayer, TypedValue};

use crate::error::{Error, Result};
pub use crate::facts::{
    ArrayLength, Constant, Direction, Docs, ErrorEntry, ErrorList, ErrorSource, Finding,
    FindingKind, Group, Layout, Markdown, Page, Scalar, Signature, Tag, Type,
};

/// The version of the JSON form that this release writes.
pub const FORMAT: u32 = 1;

/// One C API. Each list is sorted by name, so the order of the pages never shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// The version of the JSON form.
    pub format: u32,
    /// The version of the library, where it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// Whether a C compiler supplied the symbols, layouts and values.
    #[serde(default)]
    pub abi_verified: bool,
    /// Documentation groups, or files where the pages have no groups.
    #[serde(default)]
    pub groups: Vec<Group>,
    /// C functions. C++ overloads and templates are findings instead.
    #[serde(default)]
    pub functions: Vec<Function>,
    /// Enums.
    #[serde(default)]
    pub enums: Vec<Enum>,
    /// Typedefs, callbacks among them.
    #[serde(default)]
    pub typedefs: Vec<Typedef>,
    /// Structs and unions.
    #[serde(default)]
    pub records: Vec<Record>,
    /// Preprocessor macros.
    #[serde(default)]
    pub macros: Vec<Macro>,
    /// What was left out, is in doubt, or differs between the sources.
    #[serde(default)]
    pub findings: Vec<Finding>,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            format: FORMAT,
            version: None,
            abi_verified: false,
            groups: Vec::new(),
            functions: Vec::new(),
            enums: Vec::new(),
            typedefs: Vec::new(),
            records: Vec::new(),
            macros: Vec::new(),
            findings: Vec::new(),
        }
    }
}

impl Model {
    /// Opens a stored model.
    pub fn load(path: &Path) -> Result<Self> {
        read_stored(path)
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// The function with this C name.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }
}

/// A C function.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// The name that C programs write.
    pub name: String,
    /// The name that the library exports, after renaming macros.
    pub symbol: String,
    /// The [`Group::name`] of its group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// The type that it returns.
    #[serde(default)]
    pub returns: Type,
    /// Its parameters.
    #[serde(default)]
    pub params: Vec<Param>,
    /// Whether the parameters end in `...`.
    #[serde(default, skip_serializing_if = "is_false")]
    pub variadic: bool,
    /// The codes with which it is known to fail.
    #[serde(default)]
    pub errors: Vec<ErrorEntry>,
    /// How much of the page's error list was read.
    #[serde(default)]
    pub error_list: ErrorList,
    /// Codes in its list that mean success.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub successes: Vec<String>,
    /// The library version that introduced the symbol.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub since: Option<String>,
    /// Its documentation.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
    /// What it is in the typed layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rust: Option<RustItem>,
    /// The page that describes it, for messages.
    #[serde(skip)]
    pub page: Page,
}

impl Function {
    /// Its C type.
    pub fn signature(&self) -> Signature {
        let params = self.params.iter();
        Signature {
            returns: self.returns.clone(),
            params: params.map(|p| (p.name.clone(), p.ty.clone())).collect(),
            variadic: self.variadic,
        }
    }

    /// Its C prototype, without the semicolon.
    pub fn prototype(&self) -> String {
        Type::Function(Box::new(self.signature())).declare(&self.name)
    }
}

/// A parameter of a function.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Param {
    /// Its name; empty where the prototype gives none.
    pub name: String,
    /// Its type.
    #[serde(default, rename = "type")]
    pub ty: Type,
    /// The direction that the page marks, as in `\param[out]`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    /// Its description.
    #[serde(default, skip_serializing_if = "Markdown::is_empty")]
    pub text: Markdown,
    /// What it became, unless it is passed as it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decision: Option<Decision>,
}

/// A C enum.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Enum {
    /// Its tag; else its typedef's name; else `@` and its first enumerator.
    pub name: String,
    /// The [`Group::name`] of its group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// The integer type that holds it, where a compiler has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repr: Option<Scalar>,
    /// Its enumerators, in order.
    #[serde(default)]
    pub variants: Vec<Variant>,
    /// Its documentation.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
    /// What it is in the typed layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rust: Option<RustItem>,
}

/// An enumerator.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    /// Its C name.
    pub name: String,
    /// Its value, where an input proves it.
    pub value: Option<i128>,
    /// Its documentation.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
    /// The name of its constant in the typed layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rust: Option<String>,
}

/// A C typedef.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Typedef {
    /// The name that it declares.
    pub name: String,
    /// The [`Group::name`] of its group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// The type that it names.
    #[serde(rename = "type")]
    pub ty: Type,
    /// Its documentation.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
    /// What it is in the typed layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rust: Option<RustItem>,
}

/// A C struct or union.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Its tag; else its typedef's name; else its parent's name, `__` and its field's name.
    pub name: String,
    /// Whether it is a union.
    #[serde(default, skip_serializing_if = "is_false")]
    pub union: bool,
    /// The [`Group::name`] of its group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// Its size and alignment. Without them the order of `fields` means nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// Its fields.
    #[serde(default)]
    pub fields: Vec<Field>,
    /// Its documentation.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
    /// What it is in the typed layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rust: Option<RustItem>,
}

/// A member of a record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// Its name. An anonymous struct or union is `__anon1`, `__anon2` and so on.
    pub name: String,
    /// Its type.
    #[serde(rename = "type")]
    pub ty: Type,
    /// Its offset in bytes, where a compiler has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<u64>,
    /// Whether it is a bit-field.
    #[serde(default, skip_serializing_if = "is_false")]
    pub bit_field: bool,
    /// Its documentation.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
    /// Its name in the typed layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rust: Option<String>,
}

impl Field {
    /// The start of the name given to an anonymous member.
    pub const ANONYMOUS: &str = crate::facts::Field::ANONYMOUS;

    /// Whether C reaches this member's own members without naming it.
    pub fn is_anonymous(&self) -> bool {
        self.name.starts_with(Self::ANONYMOUS)
    }
}

/// A preprocessor macro.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Macro {
    /// Its name.
    pub name: String,
    /// The [`Group::name`] of its group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// Whether it takes arguments.
    #[serde(default, skip_serializing_if = "is_false")]
    pub function_like: bool,
    /// Its replacement text as the page shows it. Dropped once a header gives the value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<String>,
    /// Its value, where it is a constant that an input proves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub constant: Option<Constant>,
    /// Its documentation.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
    /// What it is in the typed layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rust: Option<RustItem>,
}

pub(crate) fn to_json(stored: &impl Serialize) -> String {
    serde_json::to_string_pretty(stored).expect("a model has only text for keys") + "\n"
}

/// The keys of a stored model that `T` has.
fn read_stored<T: DeserializeOwned>(path: &Path) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let text = crate::text::read(path)?;
    let invalid = |cause| Error::input(path, format!("not a doxybind model: {cause}"));
    let Header { format } = serde_json::from_str(&text).map_err(invalid)?;
    if format != FORMAT {
        let cause = format!("the model has format {format}, and this doxybind reads {FORMAT}");
        return Err(Error::input(path, cause));
    }
    serde_json::from_str(&text).map_err(invalid)
}

fn is_false(flag: &bool) -> bool {
    !flag
}
