//! Findings: the lines of the report.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Something that a user should know about one item or page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The section of the report that it belongs to.
    pub kind: FindingKind,
    /// The C name of the item, or the file name of the page.
    pub item: String,
    /// The cause, in our own words. It may quote a declaration, never a sentence.
    pub reason: String,
    /// The page concerned. It shows in warnings, and is never stored.
    #[serde(skip)]
    pub page: Page,
}

/// The sections of the report, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FindingKind {
    /// A fault in the input. It is also printed as a warning.
    Warning,
    /// A documented item that is not bound.
    LeftOut,
    /// A function that the headers declare and the pages lack.
    Undocumented,
    /// The pages and the headers disagree, and the headers won.
    Disagreement,
    /// Bound with a careful default, for want of evidence.
    Cautious,
}

/// The path of a page. It takes no part in equality: a renamed page says the same.
#[derive(Clone, Debug, Default)]
pub struct Page(pub PathBuf);

impl PartialEq for Page {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Finding {
    /// A finding that belongs to no page.
    pub fn new(kind: FindingKind, item: impl Into<String>, reason: impl Into<String>) -> Self {
        Self {
            kind,
            item: item.into(),
            reason: reason.into(),
            page: Page::default(),
        }
    }

    /// Names the page concerned.
    #[must_use]
    pub fn on_page(mut self, page: impl Into<PathBuf>) -> Self {
        self.page = Page(page.into());
        self
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.page.0.as_os_str().is_empty() {
            write!(f, "{}: ", self.page.0.display())?;
        }
        write!(f, "{}: {}", self.item, self.reason)
    }
}
