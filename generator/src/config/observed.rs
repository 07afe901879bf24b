//! The file of codes that a real library was seen to return.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::error::{Error, Result};

/// Every recorded run. Other keys of the file are for people, and are passed over.
#[derive(Debug, Default, Deserialize)]
pub(crate) struct Observations {
    runs: Vec<Run>,
}

#[derive(Debug, Deserialize)]
struct Run {
    /// The library's version, such as `driver 580.1`.
    library: String,
    /// For each function and code, the states that gave it.
    functions: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

impl Observations {
    pub fn load(path: &Path) -> Result<Self> {
        serde_json::from_str(&crate::text::read(path)?)
            .map_err(|cause| Error::input(path, format!("not a file of observed errors: {cause}")))
    }

    /// Each code seen from `function`, with a line for each run that saw it.
    pub fn of(&self, function: &str) -> BTreeMap<&str, Vec<String>> {
        let mut seen = BTreeMap::<_, Vec<_>>::new();
        for run in &self.runs {
            for (code, states) in run.functions.get(function).into_iter().flatten() {
                let line = format!("{}: {}", run.library, states.join(", "));
                seen.entry(code.as_str()).or_default().push(line);
            }
        }
        seen
    }
}
