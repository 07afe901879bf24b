//! Parses TOML, with messages that point at the line and suggest the near name.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use crate::error::{Error, Result};

/// The text of a TOML file.
pub(super) struct Source {
    path: PathBuf,
    text: String,
    /// The offset of each line break.
    breaks: Vec<usize>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let text = crate::text::read(path)?;
        Ok(Self {
            path: path.to_owned(),
            breaks: text.match_indices('\n').map(|(at, _)| at).collect(),
            text,
        })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            // serde writes: unknown field `nmae`, expected one of `name`, `version`.
            let mut quoted = error.message().split('`').skip(1).step_by(2);
            let hint = match quoted.next() {
                Some(wrong) if error.message().starts_with("unknown") => suggestion(wrong, quoted),
                _ => String::new(),
            };
            Error::input(
                &self.path,
                format!("{}{hint}", error.to_string().trim_end()),
            )
        })
    }

    /// The line at a byte offset.
    pub fn location(&self, offset: usize) -> Location {
        Location {
            file: self.path.clone(),
            line: 1 + self.breaks.partition_point(|at| *at < offset),
        }
    }

    /// An error in what stands at a byte offset.
    pub fn error(&self, offset: usize, cause: &str) -> Error {
        let line = self.location(offset).line;
        Error::input(&self.path, format!("at line {line}: {cause}"))
    }
}

/// A line of a configuration. It prints as `file:line`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Location {
    file: PathBuf,
    line: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)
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
