//! All that a sweep saw, in the form that is saved for `update`, `gaps` and `measure`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Stands for the state of a safe function's extreme arguments, which are tried in many states.
pub const EXTREMES: &str = "extreme arguments";

/// Begins the name of each state that is a mistake.
pub const MISTAKE: &str = "mistake ";

/// For each function and code, the states that gave it.
pub type Failures = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

#[derive(Default, Serialize, Deserialize)]
pub struct Results {
    pub runs: Vec<Run>,
}

/// The sweep of one library on one machine.
#[derive(Default, Serialize, Deserialize)]
pub struct Run {
    pub api: String,
    pub library: String,
    pub gpu: String,
    pub states: BTreeMap<String, Summary>,
    pub denied: BTreeSet<String>,
    /// Functions that the library lacks.
    pub missing: BTreeSet<String>,
    pub failures: Failures,
    pub crashes: BTreeMap<String, BTreeSet<Crash>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Summary {
    /// Of a mistake, only the calls that failed are known.
    pub calls: usize,
    /// Why not every call was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub missing_handles: BTreeSet<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Crash {
    pub state: String,
    pub arguments: String,
    /// A signal, an exit status, or [`crate::supervise::HANG`].
    pub end: String,
    /// Whether safe Rust could make the call, by the model that was swept.
    pub safe: bool,
}

impl Run {
    pub fn add_failure(&mut self, function: &str, code: String, state: &str) {
        let codes = self.failures.entry(function.to_owned()).or_default();
        codes.entry(code).or_default().insert(state.to_owned());
    }

    pub fn print_summary(&self) {
        let (denied, missing, crashed) =
            (self.denied.len(), self.missing.len(), self.crashes.len());
        println!("{}, GPU {}", self.library, self.gpu);
        println!(
            "  functions: {denied} denied, {missing} not in the library, {crashed} crashed or hung"
        );
        for (state, summary) in &self.states {
            match (summary.calls, &summary.stopped) {
                (0, Some(cause)) => println!("  {state}: not swept, since {cause}"),
                (calls, Some(cause)) => {
                    println!("  {state}: stopped after {calls} calls, since {cause}")
                }
                (calls, None) => println!("  {state}: {calls} calls"),
            }
            for handle in &summary.missing_handles {
                println!("    null was passed for {handle}");
            }
        }
    }
}

/// The first state and the number of the others, as in `asleep and 2 more`.
pub fn abridge<'a>(mut states: impl Iterator<Item = &'a str>) -> String {
    let first = states.next().unwrap_or_default();
    match states.count() {
        0 => first.to_owned(),
        others => format!("{first} and {others} more"),
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || {
        anyhow::Ok(serde_json::from_str(
            std::fs::read_to_string(path)?.trim_start_matches('\u{feff}'),
        )?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file of runs, with one line for each function.
pub fn write_json(path: &Path, runs: &impl Serialize) -> Result<()> {
    let mut value = serde_json::to_value(runs)?;
    value.sort_all_objects();
    let text = layout(&value, 0) + "\n";
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn layout(value: &Value, depth: usize) -> String {
    let inner = |value| layout(value, depth + 1);
    let (open, lines, close): (_, Vec<_>, _) = match value {
        Value::Array(items) if depth < 3 && !items.is_empty() => {
            ('[', items.iter().map(inner).collect(), ']')
        }
        Value::Object(map) if depth < 4 && !map.is_empty() => {
            let mut entries: Vec<_> = map.iter().collect();
            // What names a run comes before its tables.
            entries.sort_by_key(|(_, value)| !value.is_string());
            let line = |(key, value): (&String, _)| {
                format!("{}: {}", Value::from(key.as_str()), inner(value))
            };
            ('{', entries.into_iter().map(line).collect(), '}')
        }
        _ => return value.to_string(),
    };
    let indent = " ".repeat(depth);
    let lines = lines.join(&format!(",\n {indent}"));
    format!("{open}\n {indent}{lines}\n{indent}{close}")
}
