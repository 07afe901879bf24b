//! The policy file: what is never called, how each state is entered, and what arguments mean.
//!
//! Patterns are globs. Those under `for`, `ordinals` and `flags` match the name of a type,
//! `function.parameter` or `record.field`. Steps are described in the sweep's `script.rs`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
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
    /// Families in which a function is denied unless it is listed.
    #[serde(default)]
    pub only_call: Vec<AllowList>,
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
    pub size_tags: Vec<SizeTag>,
    #[serde(default)]
    pub texts: BTreeMap<String, String>,
    #[serde(default)]
    pub strings: Vec<Strings>,
    #[serde(default)]
    pub handles: BTreeMap<String, Handle>,
    pub apis: BTreeMap<String, ApiPolicy>,
    pub states: Vec<State>,
    pub mistakes: Option<Mistakes>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllowList {
    #[serde(rename = "for")]
    pub family: Patterns,
    pub functions: Patterns,
}

impl AllowList {
    pub fn omits(&self, function: &str) -> bool {
        self.family.matches(function) && !self.functions.matches(function)
    }
}

/// A field that must hold its record's size plus one of some numbers. The first is the usual one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SizeTag {
    #[serde(rename = "for")]
    pub places: Patterns,
    pub plus: Vec<i64>,
}

/// Where the files of mistakes are, and how they are built.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistakes {
    /// It is searched for headers too.
    pub folder: PathBuf,
    /// The toolkit's folder, unless `--toolkit` names another.
    pub toolkit: PathBuf,
    /// Folders of the toolkit, in which libraries are sought first.
    #[serde(default)]
    pub library_folders: Vec<PathBuf>,
    /// Arguments for `cc`, in which `{toolkit}` stands for that folder.
    #[serde(default)]
    pub flags: Vec<String>,
    /// The APIs whose libraries are linked, if they load.
    pub libraries: Vec<String>,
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
    /// A step or steps that write `version`, or `major` and `minor`.
    pub version: Names,
    /// What a major and a minor version count for in `version`, if not 1000 and 10.
    pub version_units: Option<(NonZeroU32, NonZeroU32)>,
    /// Whether it has no states, so that the sweep itself only asks for its version.
    #[serde(default)]
    pub mistakes_only: bool,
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
    /// The API or APIs that have this state, unless all do.
    only: Option<Names>,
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

impl State {
    pub fn is_of(&self, api: &str) -> bool {
        (self.only.as_ref()).is_none_or(|only| only.all().iter().any(|name| name == api))
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Names {
    One(String),
    Several(Vec<String>),
}

impl Names {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Several(names) => names,
        }
    }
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
pub struct Patterns(pub Vec<String>);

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
        if let Some(mistakes) = &mut policy.mistakes {
            mistakes.folder = path.with_file_name(&mistakes.folder);
            mistakes.toolkit = path.with_file_name(&mistakes.toolkit);
            for name in &mistakes.libraries {
                let exists = policy.apis.contains_key(name);
                anyhow::ensure!(exists, "`libraries` names `{name}`, which is no API");
            }
        }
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
        self.denial(function).is_some()
    }

    /// The key that keeps a function from being called, if one does.
    pub fn denial(&self, function: &str) -> Option<&'static str> {
        if self
            .never_call
            .values()
            .any(|names| names.matches(function))
        {
            Some("never_call")
        } else {
            self.only_call
                .iter()
                .any(|list| list.omits(function))
                .then_some("only_call")
        }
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
