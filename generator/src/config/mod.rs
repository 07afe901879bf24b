//! The configuration: which library to bind, how it reports errors, and how to find it.
//!
//! Its TOML form is a stored format. A new key needs a default, so that older files still open.

mod causes;
mod confirmed;
mod inputs;
mod observed;
mod overrides;
mod patterns;
mod source;
mod summaries;
mod vocabulary;

use std::path::{Path, PathBuf};

use serde::Deserialize;

pub(crate) use causes::{Cause, Causes, Selector};
pub(crate) use confirmed::{Confirmation, Confirmations};
pub use inputs::Inputs;
pub(crate) use observed::Observations;
pub(crate) use overrides::{
    Entry, Failing, FlagsOverride, FunctionOverride, Overrides, ParamOverride, ReturnOverride,
    ReturnShape, ShortOrLong, TypeKind, TypeOverride,
};
pub(crate) use patterns::{Patterns, matches};
pub(crate) use source::{Location, suggestion};
pub(crate) use summaries::{ItemSummary, Summaries};
pub(crate) use vocabulary::{Phrasebook, Term};

use crate::error::{Error, Result};
use crate::identifier;

/// A configuration file, with the overrides and observations that it names.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    #[serde(default)]
    pub(crate) format: Format,
    pub(crate) package: Package,
    #[serde(default)]
    pub(crate) vocabulary: Phrasebook,
    #[serde(rename = "api")]
    pub(crate) apis: Vec<ApiConfig>,
    /// Guesses that have been read, beside those in each API's `confirmed_file`.
    #[serde(default)]
    pub(crate) confirmed: Vec<Confirmation>,
    #[serde(skip)]
    pub(crate) path: PathBuf,
    #[serde(skip)]
    pub(crate) is_lenient: bool,
}

/// The rules by which a configuration is read. Like an edition of Rust, each stays for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) enum Format {
    /// Guesses are accepted unread. A file with no `format` has this one.
    #[default]
    One,
    /// A guess never makes a function safe.
    Two,
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(format!(
                "it has format {number}, and this doxybind reads formats 1 and 2"
            )),
        }
    }
}

/// The crate to write.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Package {
    pub name: String,
    #[serde(default = "first_version")]
    pub version: String,
    pub description: Option<String>,
    pub license: Option<String>,
    /// Markdown that opens the crate's front page.
    pub front_page: Option<PathBuf>,
    /// The name of the type for addresses in another memory space.
    pub address: Option<String>,
    /// The word for that memory space, in doc comments.
    #[serde(default = "device")]
    pub address_space: String,
    /// Runs of letters that are one word, whatever their case suggests.
    #[serde(default)]
    pub words: Vec<String>,
    /// Hand-written modules, copied in and re-exported from the crate's root.
    #[serde(default)]
    pub extensions: Vec<PathBuf>,
}

/// One C API, which becomes one module.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ApiConfig {
    /// The name of the module, and of its feature.
    pub name: String,
    /// The headers, as an `#include` names them. With none, the ABI is unverified.
    #[serde(default)]
    pub headers: Vec<String>,
    /// Headers that are included where they exist.
    #[serde(default)]
    pub optional_headers: Vec<String>,
    /// Headers that the others include, and that Doxygen should read too.
    #[serde(default)]
    pub documented_headers: Vec<String>,
    /// Headers that the API's own need, and do not include.
    #[serde(default)]
    pub preincludes: Vec<String>,
    pub(crate) title: Option<String>,
    #[serde(default = "yes")]
    pub(crate) default: bool,
    pub(crate) version: Option<String>,
    #[serde(default)]
    pub(crate) pages: Vec<PathBuf>,
    /// Where the C compiler looks for headers.
    #[serde(default)]
    pub include_dirs: Vec<PathBuf>,
    /// Macros for the C compiler, as `NAME` or `NAME=VALUE`.
    #[serde(default)]
    pub defines: Vec<String>,
    #[serde(default)]
    pub(crate) prefixes: Vec<String>,
    /// The functions that are this API's, where its pages describe others too.
    pub(crate) only: Option<Patterns>,
    pub(crate) docs_url: Option<String>,
    /// Groups that have no page at `docs_url`.
    #[serde(default)]
    pub(crate) unpublished_groups: Vec<String>,
    #[serde(default)]
    pub(crate) extensions: Vec<Extension>,
    pub(crate) library: LibraryConfig,
    pub(crate) status: Option<StatusConfig>,
    #[serde(default)]
    pub(crate) overrides: Overrides,
    overrides_file: Option<PathBuf>,
    observed_file: Option<PathBuf>,
    confirmed_file: Option<PathBuf>,
    causes_file: Option<PathBuf>,
    summaries_file: Option<PathBuf>,
    #[serde(skip)]
    pub(crate) causes: Option<Causes>,
    #[serde(skip)]
    pub(crate) summaries: Summaries,
    #[serde(skip)]
    pub(crate) observed: Observations,
    #[serde(skip)]
    pub(crate) confirmed: Confirmations,
    /// That of the whole configuration.
    #[serde(skip)]
    pub(crate) format: Format,
}

/// A hand-written module, copied in and re-exported from an API's module.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Extension {
    pub file: PathBuf,
    /// The C functions that it calls. It is left out if one of them is not bound.
    #[serde(default)]
    pub needs: Vec<String>,
}

/// How the crate reaches the library.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LibraryConfig {
    /// Link with this library at build time, rather than load one on first use.
    pub link: Option<String>,
    #[serde(default)]
    pub linux: Vec<String>,
    #[serde(default)]
    pub macos: Vec<String>,
    #[serde(default)]
    pub windows: Vec<String>,
    pub version_check: Option<VersionCheck>,
}

/// A function `int f(int *version)`, by which a library of another major version is refused.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VersionCheck {
    pub function: String,
    /// What to divide the version by to get its major part.
    pub divisor: std::num::NonZeroU16,
}

/// The API's error convention.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StatusConfig {
    /// The C type that fallible functions return.
    #[serde(rename = "type")]
    pub ty: String,
    /// The macros or the enum that name the codes, unless `ty` is that enum.
    pub codes: Option<Patterns>,
    /// What the codes' Rust names lose, unless the API's prefixes and `ERROR` say it.
    #[serde(default)]
    pub prefixes: Vec<String>,
    /// The codes that mean success. With none, zero does.
    #[serde(default)]
    pub success: Vec<String>,
    /// Only negative values are failures.
    #[serde(default)]
    pub negative: bool,
    /// The failures are the negated values of `errno`, all of which are codes. It implies `negative`.
    #[serde(default)]
    pub errno: bool,
    /// The field that holds the code, where `ty` is a struct.
    pub field: Option<String>,
    pub invalid_argument: Option<String>,
    pub too_small: Option<String>,
    pub not_ready: Option<String>,
    /// Codes after which the library's state is lost. One that a version lacks is passed over.
    #[serde(default)]
    pub fatal: Vec<String>,
    pub fatal_hint: Option<String>,
    /// Names in error lists that are no code, each with the code that it means.
    #[serde(default)]
    pub misspelt: std::collections::BTreeMap<String, String>,
}

fn first_version() -> String {
    "0.1.0".to_owned()
}

fn device() -> String {
    "device".to_owned()
}

fn yes() -> bool {
    true
}

impl Config {
    /// Reads a configuration whose overrides may ask for these shapes.
    pub(crate) fn read(path: &Path, shapes: &[&str]) -> Result<Self> {
        let source = source::Source::read(path)?;
        let mut config: Self = source.parse()?;
        config.path = path.to_owned();
        config
            .validate()
            .map_err(|cause| Error::input(path, cause))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let anchor = |path: &mut PathBuf| *path = folder.join(&*path);
        let package = &mut config.package;
        (package.extensions.iter_mut().chain(&mut package.front_page)).for_each(anchor);
        confirmed::settle(&mut config.confirmed, &source, shapes)?;
        for api in &mut config.apis {
            api.format = config.format;
            if let Some(status) = &mut api.status {
                status.negative |= status.errno;
            }
            if let Some(file) = &api.confirmed_file {
                api.confirmed = Confirmations::load(&folder.join(file), shapes)?;
            }
            if let Some(file) = &api.causes_file {
                api.causes = Some(Causes::load(&folder.join(file))?);
            }
            if let Some(file) = &api.summaries_file {
                api.summaries = Summaries::load(&folder.join(file))?;
            }
            let extensions = api
                .extensions
                .iter_mut()
                .map(|extension| &mut extension.file);
            (api.pages
                .iter_mut()
                .chain(&mut api.include_dirs)
                .chain(extensions))
            .for_each(anchor);
            api.overrides.settle(&source, shapes)?;
            if let Some(file) = &api.overrides_file {
                let source = source::Source::read(&folder.join(file))?;
                let mut from_file: Overrides = source.parse()?;
                from_file.settle(&source, shapes)?;
                api.overrides.append(from_file);
            }
            if let Some(file) = &api.observed_file {
                api.observed = Observations::load(&folder.join(file))?;
            }
        }
        Ok(config)
    }

    /// Makes an override that cannot apply a warning, as it is in format 1, unless the run is strict.
    ///
    /// This suits a version of the library that the overrides were not written for.
    #[must_use]
    pub fn lenient(mut self) -> Self {
        self.is_lenient = true;
        self
    }

    /// The APIs, in the order of the file.
    pub fn apis(&self) -> impl Iterator<Item = &ApiConfig> {
        self.apis.iter()
    }

    /// Whether `api` has the crate's name. A public module of that name breaks `use name::*`.
    pub(crate) fn is_namesake(&self, api: &ApiConfig) -> bool {
        api.name == self.package.name.replace('-', "_")
    }

    fn validate(&self) -> Result<(), String> {
        if !identifier::is_valid(&self.package.name.replace('-', "_")) {
            return Err(format!("`{}` cannot be a crate's name", self.package.name));
        }
        if let Some(name) = self
            .package
            .address
            .as_ref()
            .filter(|name| !identifier::is_valid(name))
        {
            return Err(format!("`{name}` cannot be a type's name"));
        }
        for (term, phrases) in &self.vocabulary {
            phrases.iter().try_for_each(|phrase| term.check(phrase))?;
        }
        for (index, api) in self.apis.iter().enumerate() {
            let name = &api.name;
            let taken = [
                "support", "shared", "testing", "default", "lib", "std", "core",
            ];
            if !identifier::is_valid(name) || taken.contains(&name.as_str()) {
                return Err(format!("`{name}` cannot be the name of an API's module"));
            }
            if self.apis[..index]
                .iter()
                .any(|earlier| earlier.name == *name)
            {
                return Err(format!("two APIs are named `{name}`"));
            }
            if self.format == Format::Two && self.apis.len() > 1 && self.is_namesake(api) {
                return Err(format!(
                    "the API `{name}` has the crate's name, so `use {name}::*;` would not compile; \
                     with several APIs, give it or the package another name"
                ));
            }
            let library = &api.library;
            let loads = [&library.linux, &library.macos, &library.windows]
                .iter()
                .any(|names| !names.is_empty());
            if loads == library.link.is_some() {
                return Err(format!(
                    "the library of `{name}` needs either `link`, or file names under `linux`, `macos` or `windows`"
                ));
            }
        }
        Ok(())
    }
}

impl StatusConfig {
    /// Whether `codes` has a pattern for this enum or constant.
    pub fn lists(&self, name: &str) -> bool {
        self.codes.as_ref().is_some_and(|codes| codes.matches(name))
    }
}

impl ApiConfig {
    pub(crate) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }

    pub(crate) fn claims_function(&self, name: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only.matches(name))
    }
}
