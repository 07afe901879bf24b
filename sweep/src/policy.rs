//! The policy file: what is never called, how each state is entered, and what arguments mean.
//!
//! Patterns are globs. Those under `for`, `ordinals` and `flags` match the name of a type,
//! `function.parameter` or `record.field`. Steps are described in [`crate::script`].

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    /// The generator's configuration, for libraries, status codes and observed files.
    pub config: PathBuf,
    /// The folder that holds `<api>.json`.
    pub models: PathBuf,
    /// Steps that write the GPU's name to `name`.
    pub gpu: Vec<String>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
    /// The states on which `measure` measures. It collects on the others.
    pub held_back: Vec<String>,
    /// Functions that not even a step can call, by reason.
    pub never_call: BTreeMap<String, Patterns>,
    /// Enumerators that are never chosen.
    #[serde(default)]
    pub never_pass: Patterns,
    /// Functions that get zeroed arguments and no others.
    #[serde(default)]
    pub zeroed_only: Patterns,
    /// Functions that get no huge number, although they take no host pointer.
    #[serde(default)]
    pub allocates_host_memory: Patterns,
    /// Functions after which the handles that they took are gone.
    #[serde(default)]
    pub releases: Patterns,
    #[serde(default)]
    pub ordinals: Patterns,
    #[serde(default)]
    pub flags: Patterns,
    /// Likely values, where 1 or the first enumerator that is not 0 would be none.
    #[serde(default)]
    pub usual: Vec<Usual>,
    #[serde(default)]
    pub texts: BTreeMap<String, String>,
    #[serde(default)]
    pub strings: Vec<Strings>,
    #[serde(default)]
    pub handles: BTreeMap<String, Handle>,
    pub apis: BTreeMap<String, ApiPolicy>,
    pub states: Vec<State>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Usual {
    #[serde(rename = "for")]
    pub places: Patterns,
    pub value: i64,
}

/// The keys of [`Policy::texts`] to pass for a parameter. The first is the usual one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strings {
    #[serde(rename = "for")]
    pub places: Patterns,
    pub texts: Vec<String>,
}

/// A live handle, made when a call first needs it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handle {
    #[serde(rename = "for")]
    pub places: Patterns,
    pub make: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ApiPolicy {
    /// A step that writes `1000 * major + 10 * minor` to `version`.
    pub version: String,
    /// The API beneath it, whose version also names a run.
    pub on: Option<String>,
    /// Steps that make the library ready for use.
    #[serde(default)]
    pub start: Vec<String>,
    /// Steps after each call, in every state.
    #[serde(default)]
    pub after: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub name: String,
    /// The one API that has this state.
    pub only: Option<String>,
    pub arguments: Vec<ArgumentSet>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
    /// Whether [`ApiPolicy::start`] comes first.
    #[serde(default)]
    pub started: bool,
    /// Whether handles are made. If not, those that `enter` does not set are null.
    #[serde(default)]
    pub live: bool,
    /// Whether safe functions also get the worst that their signatures can pass.
    #[serde(default = "yes")]
    pub extremes: bool,
    /// The most calls in one job.
    #[serde(default = "usual_batch")]
    pub batch: std::num::NonZeroUsize,
    /// Steps at the start of each process.
    #[serde(default)]
    pub enter: Vec<String>,
    /// Steps before and after each call.
    #[serde(default)]
    pub before: Vec<String>,
    #[serde(default)]
    pub after: Vec<String>,
    /// Steps that pass for as long as the process is in this state.
    #[serde(default)]
    pub holds: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ArgumentSet {
    /// Every number and handle 0, and every pointer aimed at zeroed memory.
    Zeroed,
    /// Likely values. The sets below change one of them at a time.
    Usual,
    /// Each enumerator and text, a null handle, and low flags.
    Choices,
    Ordinals,
    /// Zero and huge numbers, unknown enum values, and all flags.
    Sizes,
}

#[derive(Default, Deserialize)]
pub struct Patterns(Vec<String>);

impl Patterns {
    pub fn matches(&self, name: &str) -> bool {
        (self.0.iter()).any(|pattern| fast_glob::glob_match(pattern, name))
    }

    pub fn matches_any(&self, names: &[String]) -> bool {
        names.iter().any(|name| self.matches(name))
    }
}

impl Policy {
    pub fn load(path: &Path) -> Result<Self> {
        let mut policy: Self = read_toml(path)?;
        policy.config = path.with_file_name(&policy.config);
        policy.models = path.with_file_name(&policy.models);
        let texts = policy.strings.iter().flat_map(|strings| &strings.texts);
        for name in texts {
            policy.text(name)?;
        }
        for name in &policy.held_back {
            let exists = policy.states.iter().any(|state| state.name == *name);
            anyhow::ensure!(exists, "`held_back` names `{name}`, which is no state");
        }
        Ok(policy)
    }

    pub fn denies(&self, function: &str) -> bool {
        self.never_call
            .values()
            .any(|names| names.matches(function))
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        let text = self.texts.get(name);
        Ok(text.with_context(|| format!("`texts` has no `{name}`"))?)
    }
}

pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(toml::from_str(&std::fs::read_to_string(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn yes() -> bool {
    true
}

fn usual_batch() -> std::num::NonZeroUsize {
    const { std::num::NonZeroUsize::new(1500).unwrap() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::Api;
    use crate::script;

    fn cuda() -> Policy {
        Policy::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cuda.toml")).unwrap()
    }

    #[test]
    fn whole_families_are_denied() {
        let policy = cuda();
        let denied = "cudaDeviceReset cuDevicePrimaryCtxReset cuDevicePrimaryCtxSetFlags \
            cudaSetDeviceFlags cuCtxSetLimit cuDeviceSetGraphMemAttribute cuStreamSetAttribute \
            cuCheckpointProcessLock cuCoredumpSetAttribute cudaMallocManaged cuMemAdvise \
            cuMemPrefetchAsync cuMemDiscardBatchAsync cuProfilerStart cuIpcGetMemHandle \
            cuMulticastCreate cuLogicalEndpointCreate cuLogsDumpToFile cudaGraphDebugDotPrint \
            nvmlInit cuDeviceSetTomorrow cuFabricTomorrow cuMpsTomorrow";
        for name in denied.split_whitespace() {
            assert!(policy.denies(name), "{name}");
        }
        assert!(!policy.denies("cuMemAlloc") && !policy.denies("cudaSetDevice"));
    }

    #[test]
    fn every_step_fits_the_committed_models() {
        let policy = cuda();
        let apis = Api::load_all(&policy).unwrap();
        let states = policy.states.iter();
        let lists = (states.flat_map(|s| [&s.enter, &s.before, &s.after, &s.holds]))
            .chain(
                policy
                    .apis
                    .values()
                    .flat_map(|api| [&api.start, &api.after]),
            )
            .chain(policy.handles.values().map(|handle| &handle.make));
        let versions = policy.apis.values().map(|api| &api.version);
        let lines = lists.flatten().chain(versions).chain(&policy.gpu);
        script::steps(lines, &policy, &apis).unwrap();
    }
}
