//! Parses TOML, with messages that point at the line and suggest the near name.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::error::{Error, Result};

/// The text of a TOML file.
pub(super) struct Source(Arc<Text>);

#[derive(Default)]
struct Text {
    path: PathBuf,
    text: String,
    /// The offset of each line break.
    breaks: Vec<usize>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let text = crate::text::read(path)?;
        Ok(Self(Arc::new(Text {
            path: path.to_owned(),
            breaks: text.match_indices('\n').map(|(at, _)| at).collect(),
            text,
        })))
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.text()).map_err(|error| {
            // serde writes: unknown field `nmae`, expected one of `name`, `version`.
            let mut quoted = error.message().split('`').skip(1).step_by(2);
            let hint = match quoted.next() {
                Some(wrong) if error.message().starts_with("unknown") => suggestion(wrong, quoted),
                _ => String::new(),
            };
            Error::input(
                &self.0.path,
                format!("{}{hint}", error.to_string().trim_end()),
            )
        })
    }

    pub fn location(&self, span: Range<usize>) -> Location {
        let source = Arc::clone(&self.0);
        Location { source, span }
    }

    /// An error in what stands at a byte offset.
    pub fn error(&self, offset: usize, cause: &str) -> Error {
        let line = self.location(offset..offset).line();
        Error::input(&self.0.path, format!("at line {line}: {cause}"))
    }
}

/// A place in a configuration. It prints as `file:line`.
#[derive(Clone, Default)]
pub(crate) struct Location {
    source: Arc<Text>,
    span: Range<usize>,
}

impl Location {
    pub fn file(&self) -> &Path {
        &self.source.path
    }

    pub fn line(&self) -> usize {
        1 + (self.source.breaks).partition_point(|at| *at < self.span.start)
    }

    /// Its first line, and the part of that which it covers.
    pub(super) fn excerpt(&self) -> (&str, Range<usize>) {
        let text = &self.source.text;
        let start = text[..self.span.start].rfind('\n').map_or(0, |at| at + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let within = |offset: usize| line.len().min(offset - start);
        (line, within(self.span.start)..within(self.span.end))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file().display(), self.line())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `; did you mean …?` with the nearest of `known`, or nothing if none is near.
pub(crate) fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let scored = known
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(wrong, name), name));
    match scored.min() {
        Some((distance, name)) if distance <= 1 + wrong.len() / 3 => {
            format!("; did you mean `{name}`?")
        }
        _ => String::new(),
    }
}
