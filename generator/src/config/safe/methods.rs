//! The functions that have been read, and what their arguments become in a method.

use std::collections::BTreeMap;

use serde::{Deserialize, de};

use crate::config::Patterns;
use crate::config::overrides::Short;

/// Where several entries match a function, what the later one sets wins.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MethodEntry {
    #[serde(rename = "match")]
    pub names: Patterns,
    /// The resource whose method it is.
    pub on: Option<String>,
    pub rename: Option<String>,
    /// What it does, where its function's summary would mislead.
    pub summary: Option<String>,
    #[serde(default)]
    pub params: BTreeMap<String, Role>,
    pub callback: Option<CallbackEntry>,
    /// Phrases of the stated conditions that hold for every call of the method.
    #[serde(default)]
    pub meets: Vec<String>,
    /// Whether it leaves every resource usable, though its name says that it ends something.
    #[serde(default)]
    pub ends_nothing: bool,
    /// Whether the resource that it makes from one of the same type is a new object.
    #[serde(default)]
    pub copies: bool,
    /// Whether it becomes an `unsafe` method where the types leave a condition.
    #[serde(default, rename = "unsafe")]
    pub may_be_unsafe: bool,
    /// A condition that the method has, and its function has not.
    pub requires: Option<String>,
}

impl Short for MethodEntry {
    fn from_short<E: de::Error>(pattern: &str) -> Result<Self, E> {
        Ok(Self {
            names: Patterns::one(pattern),
            on: None,
            rename: None,
            summary: None,
            params: BTreeMap::new(),
            callback: None,
            meets: Vec::new(),
            ends_nothing: false,
            copies: false,
            may_be_unsafe: false,
            requires: None,
        })
    }
}

/// What a method does about one parameter.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    /// It passes null.
    Null,
    /// It lends C a value that starts as `Default`, and returns it.
    Output,
    /// It can do no harm, whatever number, address or array it holds.
    Any,
    /// It is another resource than the one whose method this is.
    Other,
    /// It says which member of a union is in use.
    Tag,
    /// It passes the size of an attribute's value.
    Size,
    /// It always passes this.
    Value(Value),
    /// It takes a slice of at least this many elements.
    Length(String),
    /// It refuses a number that is negative, or greater than this.
    Max(u64),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(
    untagged,
    expecting = "a number, or the name of an argument that the resource remembers"
)]
pub(crate) enum Value {
    Number(i64),
    Remembered(String),
}

/// How a function uses its callback.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CallbackEntry {
    pub lasts: Lasts,
    /// The function that ends the calls.
    pub unregister: Option<String>,
    /// Whether C calls it only on the caller's thread.
    #[serde(default)]
    pub same_thread: bool,
    /// Whether C allows every function of the safe layer inside it, even one that destroys.
    #[serde(default)]
    pub reentrant: bool,
    /// Whether the closure runs on another thread, since C forbids its own API inside it.
    #[serde(default)]
    pub deferred: bool,
    /// What it returns to C if the closure has panicked, or is gone.
    pub otherwise: Option<i64>,
    #[serde(default)]
    pub args: BTreeMap<String, Given>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lasts {
    /// Until the function returns.
    Call,
    /// Until it has been called.
    Once,
    /// Until a guard drops.
    Guard,
}

/// What a closure gets for an argument of its callback.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Given {
    /// Nothing, since it is the user data.
    Data,
    Ignore,
    /// Text that ends in a NUL.
    String,
    /// Text of as many bytes as this other argument says.
    Text(String),
    /// As many elements as this other argument says.
    Length(String),
    /// A copy of the one value that it points to.
    Copy,
    /// A resource that the closure must destroy.
    Owned,
}
