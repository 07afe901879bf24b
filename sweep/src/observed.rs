//! Adds a run to the file of observed errors that the generator reads.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use doxybind::model::{ErrorSource, Function};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::api::Api;
use crate::results::{EXTREMES, Failures, MISTAKE, Run, abridge, read_json, write_json};

#[derive(Default, Serialize, Deserialize)]
struct File {
    runs: Vec<Entry>,
    #[serde(flatten)]
    other: Map<String, Value>,
}

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    library: String,
    #[serde(default)]
    gpu: String,
    functions: Failures,
    /// Every mistake that gave a code. `functions` becomes doc lines, so it names only the first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    mistakes: Failures,
    /// As `functions`, with the way that the process ended in place of a code.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    crashes: Failures,
    #[serde(flatten)]
    other: Map<String, Value>,
}

/// Replaces what the same library and GPU gave in the states that `run` finished.
pub fn update(api: &Api, run: &Run) -> Result<()> {
    let path = &api.observed_file;
    let mut file: File = if path.exists() {
        read_json(path)?
    } else {
        File::default()
    };
    let same = |entry: &Entry| entry.library == run.library && entry.gpu == run.gpu;
    let is_new = !file.runs.iter().any(same);
    let index = file.runs.iter().position(same).unwrap_or_else(|| {
        file.runs.push(Entry {
            library: run.library.clone(),
            gpu: run.gpu.clone(),
            ..Entry::default()
        });
        file.runs.len() - 1
    });
    let entry = &mut file.runs[index];
    let finished = |state: &str| run.states.get(state).is_some_and(|s| s.stopped.is_none());
    forget(&mut entry.functions, |state| {
        finished(state) || state.starts_with(MISTAKE)
    });
    forget(&mut entry.mistakes, finished);
    forget(&mut entry.crashes, finished);
    for (name, codes) in &run.failures {
        let Some(function) = api.model.function(name) else {
            continue;
        };
        for (code, states) in codes
            .iter()
            .filter(|(code, _)| is_news(api, function, code))
        {
            for state in states {
                let table = if state.starts_with(MISTAKE) {
                    &mut entry.mistakes
                } else {
                    &mut entry.functions
                };
                let all = states_of(table, name, code);
                all.insert(state.clone());
                if all.len() > 1 {
                    all.remove(EXTREMES);
                }
            }
        }
    }
    for (name, codes) in &entry.mistakes {
        for (code, mistakes) in codes {
            let abridged = abridge(mistakes.iter().map(String::as_str));
            states_of(&mut entry.functions, name, code).insert(abridged);
        }
    }
    for (name, crashes) in &run.crashes {
        for crash in crashes {
            states_of(&mut entry.crashes, name, &crash.end).insert(crash.state.clone());
        }
    }
    // Every library has a run of the mistakes, even one that none of them calls.
    if is_new && entry.functions.is_empty() && entry.crashes.is_empty() {
        file.runs.pop();
    }
    write_json(path, &file)
}

/// A code that is in the model only because it was observed must stay in the file.
fn is_news(api: &Api, function: &Function, code: &str) -> bool {
    let on_page = function.errors.iter().any(|entry| {
        entry.name == code && matches!(entry.source, ErrorSource::Documented | ErrorSource::Note)
    });
    let is_failure = api.is_failure(&function.name, code);
    !on_page && is_failure && !api.is_fatal(code) && api.code(code).is_some()
}

fn states_of<'a>(table: &'a mut Failures, function: &str, key: &str) -> &'a mut BTreeSet<String> {
    let keys = table.entry(function.to_owned()).or_default();
    keys.entry(key.to_owned()).or_default()
}

fn forget(table: &mut Failures, is_stale: impl Fn(&str) -> bool) {
    table.retain(|_, keys| {
        keys.retain(|_, states| {
            states.retain(|state| !is_stale(state));
            !states.is_empty()
        });
        !keys.is_empty()
    });
}
