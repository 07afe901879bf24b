//! What changed between two models, and which of it breaks Rust callers.

mod compare;
mod render;
#[cfg(test)]
mod tests;
mod types;

use serde::Serialize;

use crate::model::Model;

/// The differences between two releases. Its JSON form is its `Serialize`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// The version of the older model, where it has one.
    pub old_version: Option<String>,
    /// The version of the newer model.
    pub new_version: Option<String>,
    /// One entry for each item that differs, those that break callers first.
    pub changes: Vec<Change>,
}

/// An item that was added, removed or changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Whether Rust code that compiled before may no longer.
    pub breaking: bool,
    /// What happened to it.
    pub action: Action,
    /// What it is.
    pub kind: ItemKind,
    /// Its C name, in the older model if it is there.
    pub name: String,
    /// Its Rust name, likewise.
    pub rust: Option<String>,
    /// What differs, for a changed item.
    pub details: Vec<Detail>,
}

/// What happened to an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Both models have it.
    Changed,
    /// Only the older model has it.
    Removed,
    /// Only the newer model has it.
    Added,
}

/// The lists of a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// A function.
    Function,
    /// A struct or union.
    Record,
    /// An enum.
    Enum,
    /// A typedef.
    Typedef,
    /// A macro.
    Macro,
}

/// One difference within an item. What was added has no `old`, and what was removed no `new`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Detail {
    /// Whether this is a reason why the change breaks callers.
    pub breaking: bool,
    /// What differs.
    pub aspect: Aspect,
    /// The field or enumerator concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<String>,
    /// What it was.
    pub old: Option<String>,
    /// What it is.
    pub new: Option<String>,
}

/// The part of an item that differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aspect {
    /// Its name in C.
    CName,
    /// Its name in Rust.
    RustName,
    /// A function's Rust signature, with its safety.
    RustSignature,
    /// The symbol that a function reaches.
    Symbol,
    /// A function's C parameters or return type.
    Prototype,
    /// A code in a function's error list.
    Error,
    /// An enumerator.
    Enumerator,
    /// The value of an enumerator or macro.
    Value,
    /// A field of a record.
    Field,
    /// The type of a field, typedef, enum or macro.
    Type,
    /// A field's offset, in bytes.
    Offset,
    /// A record's size, in bytes.
    Size,
    /// A record's alignment, in bytes.
    Alignment,
    /// Whether the item is deprecated.
    Deprecation,
}

impl Diff {
    /// Compares two models of one API. Prose takes no part.
    pub fn between(old: &Model, new: &Model) -> Self {
        Self {
            old_version: old.version.clone(),
            new_version: new.version.clone(),
            changes: compare::models(old, new),
        }
        .sorted()
    }

    /// Compares several APIs, each given with the name of its module, which Rust names then start with.
    pub fn between_apis<'a>(
        apis: impl IntoIterator<Item = (&'a str, &'a Model, &'a Model)>,
    ) -> Self {
        let mut all = Self::default();
        for (module, old, new) in apis {
            let mut diff = Self::between(old, new);
            for rust in diff.changes.iter_mut().flat_map(|change| &mut change.rust) {
                *rust = format!("{module}::{rust}");
            }
            all.old_version = all.old_version.or(diff.old_version);
            all.new_version = all.new_version.or(diff.new_version);
            all.changes.append(&mut diff.changes);
        }
        all.sorted()
    }

    /// Whether the models describe the same API.
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    fn sorted(mut self) -> Self {
        (self.changes).sort_by_key(|change| (!change.breaking, change.action, change.kind));
        self
    }
}
