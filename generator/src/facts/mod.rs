//! What is known about a C API: what its pages say, and then what its headers prove.
//!
//! [`Facts`] and its items are private, so they can gain whatever a later stage needs. The `pub`
//! types here are also part of the released model, and must stay as they are.

pub(crate) mod builtin;
mod docs;
mod errors;
mod finding;
mod items;
mod types;
mod unnamed;
mod value;

pub use docs::{Direction, Docs, Group, Markdown};
pub use errors::{ErrorEntry, ErrorList, ErrorSource};
pub use finding::{Finding, FindingKind, Page};
pub(crate) use items::{
    Bits, Enum, Field, Function, Loose, Macro, Outcome, Param, Record, Typedef, Variable, Variant,
};
use serde::{Deserialize, Serialize};
pub use types::{ArrayLength, Constant, Layout, Scalar, Signature, Tag, Type};
pub(crate) use unnamed::Nesting;
pub(crate) use value::{Datum, Value};

/// One C API. Each list is sorted by name, so the order of the pages never shows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// The version of the library, where it is known.
    pub version: Option<String>,
    /// Whether a C compiler supplied the symbols, layouts and values.
    pub abi_verified: bool,
    /// Where that compiler looked for the headers.
    pub include_dirs: Vec<std::path::PathBuf>,
    /// Documentation groups, or files where the pages have no groups.
    pub groups: Vec<Group>,
    /// C functions. C++ overloads and templates are findings instead.
    pub functions: Vec<Function>,
    pub enums: Vec<Enum>,
    pub typedefs: Vec<Typedef>,
    pub records: Vec<Record>,
    /// Macros, and variables that are `static const`.
    pub macros: Vec<Macro>,
    pub variables: Vec<Variable>,
    /// What the pages describe, and only the headers can make sense of.
    pub loose: Vec<Loose>,
    /// The items that only the headers brought in. They take no Rust name from one that a page has.
    pub unlisted: std::collections::HashSet<String>,
    /// Each function of the API's own headers, bound or not, and whether it is inline.
    pub declared: Vec<(String, bool)>,
    /// The values of `errno`, in order, where the headers bring them in.
    pub errno: Vec<(String, i128)>,
    /// The function that the configuration names for checking the version.
    pub version_function: Option<VersionFunction>,
    /// What was left out, is in doubt, or differs between the sources.
    pub findings: Vec<Finding>,
}

/// What is declared of the function that should give a library's version.
#[derive(Clone, Debug)]
pub(crate) enum VersionFunction {
    Fit {
        symbol: String,
        form: VersionForm,
    },
    Unfit {
        prototype: String,
    },
    /// With the suggestion of a near name, if there is one.
    Unknown {
        hint: String,
    },
}

impl Facts {
    /// The function with this C name.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    pub fn errno_value(&self, name: &str) -> Option<i128> {
        self.errno
            .iter()
            .find(|(own, _)| own == name)
            .map(|(_, value)| *value)
    }
}

/// What a pointer is for, where Rust has no better type for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PointerReason {
    /// The library uses the memory after the call returns.
    Asynchronous,
    /// The library only hands it back to a callback.
    UserData,
    /// Its type depends on another argument.
    Attribute,
    /// It is the address of code or of a variable, used as a name.
    Symbol,
    /// It points to data that gives its own length.
    Image,
    /// It belongs to the system or to another library.
    OsHandle,
    /// It points to the arguments of a call.
    Arguments,
    /// It is memory that one side allocates and the other keeps, frees or looks up.
    Memory,
    /// It may be an address in the host's memory or in another.
    EitherSpace,
    /// It points to one value on the host, whose type other arguments decide.
    Scalar,
    /// Its length is not simply the value of a parameter.
    Length,
    /// C expects more alignment of it than its type has.
    #[serde(skip)]
    Alignment,
    /// Nothing says what it points to.
    NoEvidence,
}

/// How a function gives its library's version.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum VersionForm {
    /// `f(int *version)`.
    Whole,
    /// `f(int *major, int *minor)`.
    MajorAndMinor,
    /// `f(int property, int *value)`, with this property.
    Property(i32),
}
