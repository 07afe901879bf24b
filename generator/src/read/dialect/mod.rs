//! The kinds of markup in which Doxygen's output is published.
//!
//! A dialect only finds things: each declaration as text, and the elements that describe it.
//! To add one, write its module and list it in [`DIALECTS`].

mod dita;
mod doxygen;
pub(super) mod ids;
mod sphinx;

use std::sync::LazyLock;

use regex::Regex;
use scraper::ElementRef;

use super::description::Description;
pub(super) use doxygen::{SourcePage, too_old};

static DIALECTS: [Dialect; 3] = [doxygen::DIALECT, dita::DIALECT, sphinx::DIALECT];

/// One kind of markup.
pub(super) struct Dialect {
    /// Matches the start of a `class` attribute that only this dialect's API pages have.
    marker: &'static str,
    /// Reads a page, given its root element.
    pub read: fn(ElementRef<'_>) -> Vec<Listing>,
}

/// The dialect of a page. Indexes, source listings and essays have none, and are never parsed.
pub(super) fn of(page: &str) -> Option<&'static Dialect> {
    static MARKERS: LazyLock<Regex> = LazyLock::new(|| {
        let markers: Vec<_> = DIALECTS
            .iter()
            .map(|dialect| format!("({})", dialect.marker))
            .collect();
        let pattern = format!(r#"(?i-u)class\s*=\s*["']?(?:{})"#, markers.join("|"));
        Regex::new(&pattern).expect("valid pattern")
    });
    let found = MARKERS.captures(page)?;
    let index = found.iter().skip(1).position(|marker| marker.is_some())?;
    DIALECTS.get(index)
}

/// A group, header or record, with the members that one page shows of it.
#[derive(Debug)]
pub(super) struct Listing {
    pub owner: Owner,
    pub description: Description,
    /// In page order.
    pub entries: Vec<Entry>,
}

/// What a listing is about.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Owner {
    Group {
        /// The name given to `\defgroup`, if the page shows it.
        name: Option<String>,
        title: String,
        /// The anchor of one member, by which links on other pages can give the name.
        member_anchor: Option<String>,
    },
    Header(String),
    Record {
        /// As the page shows it, which for a nested record includes its parents.
        name: String,
        union: bool,
        group: Option<String>,
    },
    /// A C++ class or template.
    Class(String),
    /// A C++ namespace.
    Namespace,
}

impl Owner {
    /// The owner that a heading of Doxygen's names, such as `point Struct Reference`.
    fn from_heading(heading: &str, group: Option<String>) -> Option<Self> {
        let (name, kind) = heading.strip_suffix(" Reference")?.rsplit_once(' ')?;
        let name = name.to_owned();
        match kind {
            "Struct" | "Union" => Some(Self::Record {
                name,
                union: kind == "Union",
                group,
            }),
            "File" => name
                .rsplit('/')
                .next()
                .map(|file| Self::Header(file.to_owned())),
            "Class" | "Template" => name
                .split(['<', ' '])
                .next()
                .map(|name| Self::Class(name.to_owned())),
            "Namespace" => Some(Self::Namespace),
            _ => None,
        }
    }
}

/// One member of a listing.
#[derive(Debug)]
pub(super) struct Entry {
    /// The declaration as the page shows it. A macro's begins with `#define`.
    pub declaration: String,
    pub description: Description,
    pub depth: Depth,
}

/// How much of a member a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Depth {
    /// A line that Doxygen has filed under the name of a macro in it. It never becomes a sighting.
    Misnamed,
    /// A line in a table of members.
    Summary,
    /// A line that leads nowhere, since there is no more to say.
    SoleLine,
    /// Its own section.
    Full,
}
