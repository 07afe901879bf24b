//! Resources: the handles, and the libraries, that become types which own them.

use serde::Deserialize;

use crate::config::Patterns;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResourceEntry {
    /// The name of its Rust type.
    pub name: String,
    /// Its C type. With none, it is the library itself.
    pub handle: Option<String>,
    /// The resource that must outlive it. With none, that is the library, if there is one.
    pub parent: Option<String>,
    /// The number by which an integer handle says that there is none.
    pub invalid: Option<i64>,
    /// The functions that give one which the caller must destroy. Unless it is `shared`, each must
    /// give a new object, and not another reference to an old one.
    pub create: Option<Patterns>,
    /// The functions that give one which lives as long as the resource that they are called on.
    pub borrow: Option<Patterns>,
    pub destroy: Option<String>,
    /// Whether destroying it also destroys the children that are left.
    #[serde(default)]
    pub destroys_children: bool,
    #[serde(default)]
    pub threads: Threads,
    /// Whether it is `Clone` even if nothing else needs to share it.
    #[serde(default)]
    pub clone: bool,
    /// Whether a library counts its initialisations, so that each needs a shutdown of its own.
    #[serde(default)]
    pub counted: bool,
    /// The arguments of its creation that lengths depend on.
    #[serde(default)]
    pub remembers: Vec<String>,
    pub step: Option<StepEntry>,
    /// Phrases of the stated conditions that the type meets, in each function that takes it.
    #[serde(default)]
    pub meets: Vec<String>,
}

/// What the library allows threads to do with a resource.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Threads {
    /// Only the thread that made it uses it.
    #[default]
    Local,
    /// Any thread, but one at a time.
    Exclusive,
    /// Any number at once.
    Shared,
}

/// The calls around each call on a resource, and on its children.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StepEntry {
    pub before: String,
    pub after: Option<String>,
    /// A function that gives the current handle. If that is the resource's, no step is needed.
    pub unless_current: Option<String>,
    /// Whether creating the resource does what `before` does, so that `after` must follow.
    #[serde(default)]
    pub after_create: bool,
}
