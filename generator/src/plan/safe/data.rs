//! Safe forms of unions and records, and the keys of attributes.

use crate::plan::{Origin, RustType, TypeId};

/// A position in [`super::Safe::forms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FormId(pub usize);

/// A type that stands for one of the typed layer, and of which no value can do harm.
pub(crate) struct Form {
    pub name: String,
    pub origin: Origin,
    pub typed: TypeId,
    /// The type of the tag that its unions need from outside it.
    pub outer_tag: Option<TypeId>,
    pub kind: FormKind,
}

pub(crate) enum FormKind {
    Enum {
        tag: TypeId,
        /// The field that holds the tag, unless that is outside.
        tag_field: Option<String>,
        variants: Vec<TaggedVariant>,
        /// Whether each variant holds the same quantity, as a number of another type.
        is_number: bool,
    },
    Struct(Vec<KeptField>),
}

pub(crate) struct TaggedVariant {
    pub name: String,
    /// The name of its constant in the tag's type.
    pub constant: String,
    pub origin: Origin,
    /// The fields that lead to its value, and the type of that.
    pub value: Option<(Vec<String>, RustType)>,
}

pub(crate) struct KeptField {
    pub name: String,
    pub origin: Origin,
    pub ty: RustType,
    pub form: Option<FormId>,
    /// The field beside it that holds its tag, and that the form leaves out.
    pub tag_field: Option<String>,
}

/// A position in [`super::Safe::key_sets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeySetId(pub usize);

/// The keys of one set of attributes.
pub(crate) struct KeySet {
    pub module: String,
    /// The type by which C names them.
    pub id_type: RustType,
    pub keys: Vec<Key>,
}

pub(crate) struct Key {
    pub name: String,
    pub origin: Origin,
    pub id: KeyId,
    /// The type of its value in C.
    pub raw: RustType,
    pub is_bool: bool,
    pub is_settable: bool,
}

pub(crate) enum KeyId {
    /// A constant of the set's type.
    Member(String),
    /// A constant that belongs to no type.
    Constant(String),
}
