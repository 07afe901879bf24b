//! The configuration: which library to bind, how it reports errors, and how to find it.
//!
//! Its TOML form is a stored format. A new key needs a default, so that older files still open.

mod causes;
mod checks;
mod confirmed;
mod faults;
mod features;
mod inputs;
mod keys;
mod library;
mod observed;
mod overrides;
mod patterns;
pub(crate) mod safe;
mod source;
mod summaries;
mod vocabulary;

use std::path::{Path, PathBuf};

use serde::Deserialize;

pub(crate) use causes::{Cause, Causes, Selector};
pub(crate) use checks::SPELLING;
pub(crate) use confirmed::{Confirmation, Confirmations};
pub use faults::Diagnostics;
pub(crate) use faults::{Fault, Severity};
pub(crate) use features::{CoreEntry, FeatureEntry};
pub use inputs::Inputs;
pub(crate) use library::{FOLDERS, Folders, MAJOR, VersionCheck, major};
pub(crate) use observed::Observations;
pub(crate) use overrides::{
    Convention, ConventionKind, Entry, Failing, FlagsOverride, FunctionOverride, Overrides,
    ParamOverride, ReturnOverride, ReturnShape, ShortOrLong, TypeKind, TypeOverride,
};
pub(crate) use patterns::{Patterns, matches};
pub(crate) use source::{Location, suggestion};
pub(crate) use summaries::{ItemSummary, Summaries};
pub(crate) use vocabulary::{Phrasebook, Term};

use crate::error::{Error, Result};
use keys::Keys;
use library::LibraryConfig;
use safe::SafeConfig;

/// A configuration file, with the overrides and observations that it names.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    #[serde(default)]
    pub(crate) format: Format,
    pub(crate) package: Package,
    #[serde(default)]
    pub(crate) vocabulary: Phrasebook,
    #[serde(default)]
    pub(crate) folders: Folders,
    #[serde(rename = "api")]
    pub(crate) apis: Vec<ApiConfig>,
    /// Guesses that have been read, beside those in each API's `confirmed_file`.
    #[serde(default)]
    pub(crate) confirmed: Vec<Confirmation>,
    #[serde(skip)]
    pub(crate) path: PathBuf,
    #[serde(skip)]
    pub(crate) is_lenient: bool,
    #[serde(skip)]
    pub(crate) keys: Keys,
    /// The crate's name in the file, where the caller has given it another.
    #[serde(skip)]
    pub(crate) former_name: Option<String>,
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
    pub repository: Option<String>,
    /// Documents to copy into the crate's folder, such as a README and licences.
    #[serde(default)]
    pub files: Vec<PathBuf>,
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
    #[serde(default)]
    pub features: Vec<FeatureEntry>,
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
    /// The macros that give the parts of its version, where it has one apart from the crate's other APIs.
    #[serde(default)]
    pub(crate) version_macros: Vec<String>,
    /// With no such key, format 2 renders the headers. An empty list means that there are no pages.
    pub(crate) pages: Option<Vec<PathBuf>>,
    /// Which of the files that the headers include are the API's own, if the usual rule is wrong.
    pub(crate) own_headers: Option<Patterns>,
    /// Types of other headers to bind as well, though nothing of the API's own mentions them.
    #[serde(default)]
    pub(crate) further_types: Vec<String>,
    /// The headers that the crate's other APIs name.
    #[serde(skip)]
    pub(crate) headers_of_others: Vec<String>,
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
    pub(crate) core: Option<CoreEntry>,
    pub(crate) library: LibraryConfig,
    pub(crate) status: Option<StatusConfig>,
    #[serde(default)]
    pub(crate) overrides: Overrides,
    pub(crate) safe: Option<SafeConfig>,
    safe_file: Option<PathBuf>,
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
    #[serde(skip)]
    pub(crate) keys: Keys,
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
        config.keys = Keys::of(&source);
        let mut faults = config.basic_faults();
        let folder = path.parent().unwrap_or(Path::new(""));
        let package = &mut config.package;
        let files = package.extensions.iter_mut().chain(&mut package.files);
        let modules = package.features.iter_mut().flat_map(|it| &mut it.module);
        for file in files.chain(modules).chain(&mut package.front_page) {
            *file = folder.join(&*file);
        }
        confirmed::settle(&mut config.confirmed, &source, shapes)?;
        let named = |api: &ApiConfig| [&api.headers[..], &api.optional_headers].concat();
        let all_headers = Vec::from_iter(config.apis.iter().flat_map(named));
        for (index, api) in config.apis.iter_mut().enumerate() {
            api.headers_of_others.clone_from(&all_headers);
            api.format = config.format;
            api.keys = config.keys.within(&format!("api.{index}"));
            api.overrides.settle(&source, shapes)?;
            api.complete(folder, shapes, &mut faults);
        }
        faults.extend(config.feature_faults());
        if faults.is_empty() {
            return Ok(config);
        }
        // These have always been errors of input.
        (faults[0].source).get_or_insert(std::panic::AssertUnwindSafe(Error::input(path, "")));
        faults.extend(config.faults(None));
        Err(Diagnostics::new(faults, |_| false).into())
    }

    /// Gives the crate another name. Paths such as `old_name::item` in its docs follow.
    ///
    /// # Errors
    /// If no crate can have that name, or one of its APIs has it.
    pub fn renamed(mut self, name: &str) -> Result<Self> {
        checks::check_crate_name(name).map_err(Error::Binding)?;
        let former = std::mem::replace(&mut self.package.name, name.to_owned());
        if former != name && self.apis().any(|api| self.is_namesake(api)) {
            let cause =
                format!("`{name}` is the name of one of the crate's modules; choose another");
            return Err(Error::Binding(cause));
        }
        self.former_name.get_or_insert(former);
        Ok(self)
    }

    /// Makes an override that cannot apply a warning, as it is in format 1, unless the run is strict.
    ///
    /// This suits a version of the library that the overrides were not written for.
    #[must_use]
    pub fn lenient(mut self) -> Self {
        self.is_lenient = true;
        self
    }

    /// Leaves out each API's safe layer.
    ///
    /// This suits a review: a method that waits for one is an error, which would stop the review too.
    #[must_use]
    pub fn without_safe_layers(mut self) -> Self {
        self.apis.iter_mut().for_each(|api| api.safe = None);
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

    /// Whether its only API is in the root alone, and has no public module.
    pub(crate) fn is_flat(&self) -> bool {
        self.format == Format::Two && self.apis().any(|api| self.is_namesake(api))
    }
}

impl StatusConfig {
    /// Whether `codes` has a pattern for this enum or constant.
    pub fn lists(&self, name: &str) -> bool {
        self.codes.as_ref().is_some_and(|codes| codes.matches(name))
    }
}

impl ApiConfig {
    /// Starts its paths from `folder`, and reads the files that it names.
    fn complete(&mut self, folder: &Path, shapes: &[&str], faults: &mut Vec<Fault>) {
        let extensions = self.extensions.iter_mut().map(|it| &mut it.file);
        let folders = (self
            .pages
            .iter_mut()
            .flatten()
            .chain(&mut self.include_dirs))
        .chain(&mut self.library.link_dirs);
        for path in folders.chain(extensions) {
            *path = folder.join(&*path);
        }
        if let Some(status) = &mut self.status {
            status.negative |= status.errno;
        }
        if let Some(safe) = &mut self.safe {
            safe.settle(self.keys.within("safe"), folder);
            faults.extend(self.safe_file.iter().map(|_| {
                let cause = "the API also has a `safe` table; move that into the file";
                Fault::fatal(self.keys.at("safe_file"), cause)
            }));
        }
        let mut read = |key, file: &Option<PathBuf>, read: &mut dyn FnMut(&Path) -> Result<()>| {
            if let Some(Err(error)) = file.as_ref().map(|file| read(&folder.join(file))) {
                faults.push(Fault::of_file(self.keys.at(key), error));
            }
        };
        read("confirmed_file", &self.confirmed_file, &mut |file| {
            Confirmations::load(file, shapes).map(|read| self.confirmed = read)
        });
        read("causes_file", &self.causes_file, &mut |file| {
            Causes::load(file).map(|read| self.causes = Some(read))
        });
        read("summaries_file", &self.summaries_file, &mut |file| {
            Summaries::load(file).map(|read| self.summaries = read)
        });
        read("overrides_file", &self.overrides_file, &mut |file| {
            Overrides::load(file, shapes).map(|read| self.overrides.append(read))
        });
        read("safe_file", &self.safe_file, &mut |file| {
            SafeConfig::load(file).map(|read| self.safe = Some(read))
        });
        read("observed_file", &self.observed_file, &mut |file| {
            Observations::load(file).map(|read| self.observed = read)
        });
    }

    pub(crate) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }

    /// The lines of C that bring in its headers.
    pub(crate) fn includes(&self, is_present: impl Fn(&String) -> bool) -> String {
        let required = self.preincludes.iter().chain(&self.headers);
        let required = required.map(|header| format!("#include <{header}>\n"));
        let optional = self.optional_headers.iter().filter(|it| is_present(it));
        let optional = optional
            .map(|header| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n"));
        required.chain(optional).collect()
    }

    pub(crate) fn claims_function(&self, name: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only.matches(name))
    }
}
