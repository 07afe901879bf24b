//! The public interface of a crate: a declaration for each path that a program can name.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

/// The declaration of a trait impl, method or constant that a derive or a macro gives. Only its name
/// is known here, and the released programs hold its type.
pub(crate) const PROVIDED: &str = "provided";

/// How the declaration of a further path to an item starts.
const REEXPORT: &str = "re-export of ";

/// What stands before each `cfg` condition, at the end of a declaration.
pub(crate) const CONDITION: &str = " if ";

/// A path from the crate's root, such as `driver::mem_alloc()` or `driver::InitError::NoDevice`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub struct ItemPath(pub(crate) Vec<String>);

impl ItemPath {
    pub(crate) fn join(&self, name: impl Into<String>) -> Self {
        let mut path = self.clone();
        path.0.push(name.into());
        path
    }

    pub(crate) fn name(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    pub(crate) fn parent(&self) -> Self {
        Self(self.0[..self.0.len().saturating_sub(1)].to_vec())
    }

    /// Whether this is `other`, or a member of it at any depth.
    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }
}

impl From<String> for ItemPath {
    fn from(text: String) -> Self {
        Self(text.split("::").map(str::to_owned).collect())
    }
}

impl fmt::Display for ItemPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("::"))
    }
}

/// The declaration of each public item, without names of parameters, docs or bodies.
///
/// Whatever can be added to without breaking a program, such as the variants of a non-exhaustive
/// enum, has a path for each member. Whatever cannot, such as a struct's fields, is one declaration.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interface(pub(crate) BTreeMap<ItemPath, String>);

impl Interface {
    /// Each path and its declaration, with an item before its members.
    pub fn items(&self) -> impl Iterator<Item = (&ItemPath, &str)> {
        self.0.iter().map(|(path, text)| (path, text.as_str()))
    }

    /// The declaration of what `path` names, through any re-export.
    pub fn declaration(&self, path: &ItemPath) -> Option<&str> {
        self.0.get(&self.resolve(path)).map(String::as_str)
    }

    /// The path under which the item that `path` names is declared.
    pub(crate) fn resolve(&self, path: &ItemPath) -> ItemPath {
        path.0.iter().fold(ItemPath::default(), |parent, name| {
            let path = parent.join(name);
            let target = self.0.get(&path).and_then(|text| reexported(&path, text));
            target.unwrap_or(path)
        })
    }
}

/// The declaration of `path` as another way to `target`. A name that both have is written `*`, so that
/// a record can list all the re-exports from a module together.
pub(crate) fn reexport(path: &ItemPath, target: &ItemPath) -> String {
    if path.name() == target.name() {
        format!("{REEXPORT}{}", target.parent().join("*"))
    } else {
        format!("{REEXPORT}{target}")
    }
}

/// The target, if `declaration` came from [`reexport`].
pub(crate) fn reexported(path: &ItemPath, declaration: &str) -> Option<ItemPath> {
    let target = declaration
        .strip_prefix(REEXPORT)?
        .split(CONDITION)
        .next()?;
    Some(target.replace('*', path.name()).into())
}
