//! The names that stand in for those of types that have none in C.
//!
//! Each is a key by which other types refer to it, and the model exports it. Only this file knows
//! how they are spelt.

use super::Enum;

impl Enum {
    /// The name of an enum with no tag and no typedef.
    pub fn stand_in_name(first_enumerator: &str) -> String {
        format!("@{first_enumerator}")
    }

    pub fn is_stand_in_name(name: &str) -> bool {
        name.starts_with('@')
    }

    /// Whether it has neither a tag nor a typedef.
    pub fn is_unnamed(&self) -> bool {
        Self::is_stand_in_name(&self.name)
    }
}

/// Where an unnamed type is declared: in a field of a record, perhaps through further unnamed ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nesting {
    /// The outermost record.
    pub parent: String,
    /// The fields that lead from there to the type.
    pub fields: Vec<String>,
}

impl Nesting {
    const SEPARATOR: &str = "__";

    /// Stands for the field, where the type is that of a variable or the target of a typedef.
    pub const TARGET: &str = "target";

    /// The name of the unnamed type of `field` in `parent`.
    pub fn stand_in_name(parent: &str, field: &str) -> String {
        [parent, field].join(Self::SEPARATOR)
    }

    /// Each parent and field from which [`Self::stand_in_name`] could have made `name`.
    pub fn readings(name: &str) -> impl Iterator<Item = (&str, &str)> {
        let ends = (1..name.len()).filter_map(|end| name.split_at_checked(end));
        ends.filter_map(|(parent, rest)| Some((parent, rest.strip_prefix(Self::SEPARATOR)?)))
    }

    /// What `name` was made from, to judge by its spelling. A name of C's own can look the same.
    pub fn of(name: &str) -> Option<Self> {
        let (parent, fields) = name.split_once(Self::SEPARATOR)?;
        (!parent.is_empty()).then(|| Self {
            parent: parent.to_owned(),
            fields: fields.split(Self::SEPARATOR).map(str::to_owned).collect(),
        })
    }
}
