//! An API's status codes, and the error enum of one function.

use std::ops::Index;

use super::{ApiId, ErrorSource, Markdown, Member, Origin, Primitive, RustType, TypeId};

pub(crate) struct Status {
    pub id: TypeId,
    pub origin: Origin,
    pub raw: Primitive,
    /// The APIs that have this very type, if there are several. It is written for the first.
    pub users: Vec<ApiId>,
    pub holder: Option<Holder>,
    pub codes: Vec<Code>,
    pub successes: Successes,
    /// The code with which a wrapper refuses a length.
    pub invalid_argument: Option<i128>,
    /// The code on which a wrapper tries again with a larger buffer.
    pub too_small: Option<i128>,
    /// The code that is `false` from a query.
    pub not_ready: Option<i128>,
    /// What the configuration adds to the message of a fatal code.
    pub fatal_hint: Option<String>,
}

/// The struct that functions return, where the code is one of its fields.
pub(crate) struct Holder {
    pub sys: RustType,
    pub typed: RustType,
    /// The field's name in `sys`.
    pub field: String,
}

/// The error enum of a function that has no status, and fails with null or -1.
pub(crate) struct SystemError {
    pub name: String,
    /// If `errno` says why, the values that the page names.
    pub errno: Option<Vec<Errno>>,
}

pub(crate) struct Errno {
    pub c_name: String,
    pub variant: String,
    pub value: i128,
}

/// The values of a status that are no failure.
#[derive(Clone, PartialEq)]
pub(crate) enum Successes {
    These(Vec<i128>),
    NotNegative,
}

impl Successes {
    pub fn contains(&self, value: i128) -> bool {
        match self {
            Self::These(values) => values.contains(&value),
            Self::NotNegative => value >= 0,
        }
    }
}

/// A position in [`Status::codes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CodeId(pub usize);

pub(crate) struct Code {
    pub constant: Member,
    /// Its C name, changed where Rust could not read it as one token.
    pub c_identifier: String,
    /// Its name in error enums.
    pub variant: String,
    pub fatal: bool,
}

pub(crate) struct ErrorEnum {
    pub name: String,
    pub variants: Vec<Variant>,
    /// Whether the pages at hand lack the function's error list.
    pub list_is_unknown: bool,
}

pub(crate) struct Variant {
    pub code: CodeId,
    pub source: ErrorSource,
    /// When the code is returned, if the page says.
    pub condition: Markdown,
    /// The states in which a real library returned it.
    pub observed: Vec<String>,
    /// When the code is returned, if the file of causes says.
    pub cause: Option<Cause>,
    /// Whether it is there only for the programs that name it.
    pub is_never_returned: bool,
}

/// What makes a function return a code.
#[derive(Clone)]
pub(crate) struct Cause {
    pub text: Markdown,
    /// Whether it is the cause of several codes, and so does not tell them apart.
    pub is_shared: bool,
}

impl Index<CodeId> for Status {
    type Output = Code;

    fn index(&self, id: CodeId) -> &Code {
        &self.codes[id.0]
    }
}
