//! The text that pages attach to items.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The documentation of one item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Docs {
    /// The one-line summary, where the pages give one apart from the text.
    #[serde(skip_serializing_if = "Markdown::is_empty")]
    pub brief: Markdown,
    /// The description, without the summary and the sections below.
    #[serde(skip_serializing_if = "Markdown::is_empty")]
    pub text: Markdown,
    /// The Returns and Return values sections, whole.
    #[serde(skip_serializing_if = "Markdown::is_empty")]
    pub returns: Markdown,
    /// Notes, warnings and remarks, one entry each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Markdown>,
    /// The C names under See also.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub see_also: Vec<String>,
    /// Present if the item is deprecated; empty if no reason is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deprecated: Option<Markdown>,
}

impl Docs {
    /// Whether the pages say nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Drops the publisher's sentences and keeps the facts.
    pub(crate) fn strip_prose(&mut self) {
        *self = Self {
            see_also: std::mem::take(&mut self.see_also),
            deprecated: self.deprecated.as_ref().map(|_| Markdown::default()),
            ..Self::default()
        };
    }
}

/// A set of items that the pages present together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// The name given to `\defgroup`, or the header's file name; else the title.
    pub name: String,
    /// The heading of its page.
    pub title: String,
    /// Its introduction.
    #[serde(default, skip_serializing_if = "Docs::is_empty")]
    pub docs: Docs,
}

/// The way that data moves through a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// The function reads it.
    In,
    /// The function writes it.
    Out,
    /// Both.
    InOut,
}

/// Page text as Markdown that is safe in a doc comment.
///
/// It has no raw HTML, no reference links, no indented code and no direction marks, and every
/// fence is marked `text`. A reference to a C name is a code span, which the emitter may link.
/// An underscore inside a word is not escaped, so C names can be searched for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Markdown(String);

impl Markdown {
    /// Wraps text that already keeps the rules above.
    pub(crate) fn trusted(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// The Markdown source.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every run of letters, digits and underscores.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        crate::words::of(&self.0)
    }
}

impl fmt::Display for Markdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
