//! The faults that a configuration shows by itself, before any page or header is read.

use super::faults::{Fault, Severity};
use super::library::{FOLDERS, MAJOR, SYSTEM, major};
use super::{ApiConfig, Config, ConventionKind, Format};
use crate::identifier;

/// Names that the crate's root already has.
const TAKEN_BY_THE_CRATE: [&str; 7] = [
    "support", "shared", "testing", "default", "lib", "std", "core",
];

impl Config {
    /// The faults with which the rest of it cannot even be read.
    pub(super) fn basic_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut refuse =
            |key: &str, cause: String| faults.push(Fault::fatal(self.keys.at(key), cause));
        if let Err(cause) = check_crate_name(&self.package.name) {
            refuse("package.name", cause);
        }
        if let Some(name) = self.package.address.as_ref()
            && !identifier::is_valid(name)
        {
            refuse(
                "package.address",
                format!("`{name}` cannot be a type's name; {SPELLING}"),
            );
        }
        for (term, phrases) in &self.vocabulary {
            for cause in phrases.iter().filter_map(|phrase| term.check(phrase).err()) {
                refuse("vocabulary", cause);
            }
        }
        for (index, api) in self.apis.iter().enumerate() {
            let (name, key) = (&api.name, format!("api.{index}.name"));
            if !identifier::is_valid(name) || TAKEN_BY_THE_CRATE.contains(&name.as_str()) {
                refuse(
                    &key,
                    format!("`{name}` cannot be the name of an API's module; choose another"),
                );
            }
            if self.apis[..index].iter().any(|other| other.name == *name) {
                refuse(&key, format!("two APIs are named `{name}`; rename one"));
            }
            if self.format == Format::Two && self.apis.len() > 1 && self.is_namesake(api) {
                refuse(
                    &key,
                    format!(
                        "the API `{name}` has the crate's name, so `use {name}::*;` would not compile; \
                     with several APIs, give it or the package another name"
                    ),
                );
            }
            let systems = api.library.systems(&self.folders);
            if systems.iter().any(|(_, names, _)| !names.is_empty()) == api.library.link.is_some() {
                refuse(
                    &format!("api.{index}.library"),
                    format!(
                        "the library of `{name}` needs either `link`, or file names under `linux`, `macos` or `windows`"
                    ),
                );
            }
        }
        faults
    }

    /// The other faults. `version` is the caller's, which counts for every API.
    pub(crate) fn faults(&self, version: Option<&str>) -> Vec<Fault> {
        let mut faults = Vec::new();
        if let Err(cause) = semver::Version::parse(self.package.version.trim()) {
            let version = &self.package.version;
            faults.push(Fault::fatal(
                self.keys.at("package.version"),
                format!("Cargo refuses the version `{version}` ({cause}); write three numbers, as in 1.2.0"),
            ));
        }
        for api in &self.apis {
            let constants = api.overrides.constants.iter();
            for entry in constants.filter(|entry| entry.rename.is_none() && entry.ty.is_none()) {
                faults.push(Fault::fatal(
                    &entry.location,
                    "this entry says nothing; give it `rename` or `type`",
                ));
            }
            let of_addresses = api
                .overrides
                .conventions
                .iter()
                .filter(|it| it.kind == ConventionKind::Address);
            for entry in of_addresses.filter(|_| self.package.address.is_none()) {
                let cause = "`address` needs `package.address` to name its type";
                faults.push(Fault::fatal(&entry.location, cause));
            }
            let mut conventions = api.overrides.conventions.iter();
            if let Some(entry) =
                conventions.find(|it| it.reason.is_some() && it.kind != ConventionKind::Pointer)
            {
                faults.push(Fault::fatal(
                    &entry.location,
                    "`reason` goes with `as = \"pointer\"`",
                ));
            }
            self.check_library(api, version.or(api.version.as_deref()), &mut faults);
            if api.docs_url.is_some() && api.web_address().is_none() {
                faults.push(Fault::new(
                    Severity::newer(self.format),
                    api.keys.at("docs_url"),
                    "`docs_url` is no address of a page, so no link is made; start it with https://",
                ));
            }
        }
        faults
    }

    fn check_library(&self, api: &ApiConfig, version: Option<&str>, faults: &mut Vec<Fault>) {
        let (library, keys) = (&api.library, &api.keys);
        if (library.link.iter().flat_map(|names| names.iter())).any(|name| name.trim().is_empty()) {
            let cause = "`link` is empty; give the name that follows `cc -l`, as `z` for libz";
            faults.push(Fault::fatal(keys.at("library.link"), cause));
        }
        let of_linking = [
            ("shim", library.shim),
            ("link_dirs", !library.link_dirs.is_empty()),
        ];
        for (key, _) in of_linking
            .iter()
            .filter(|(_, is_set)| *is_set && library.link.is_none())
        {
            let cause = format!(
                "`{key}` needs a library that is linked; give `link` in place of the file names"
            );
            faults.push(Fault::fatal(keys.at(&format!("library.{key}")), cause));
        }
        let mut note = |location, cause: String| {
            faults.push(Fault::new(Severity::newer(self.format), location, cause));
        };
        let no_version =
            (major(version).is_none() && api.version_macros.is_empty()).then_some(match version {
                None => "the API has no `version`; add one, as in `version = \"1.2\"`",
                Some(_) => {
                    "the API's `version` does not start with a number; write it as in \"1.2\""
                }
            });
        if library.version_check.is_some() {
            let linked = (library.link.as_ref())
                .map(|_| "the library is linked; remove one of the two keys");
            if let Some(cause) = linked.or(no_version) {
                note(
                    keys.at("library.version_check"),
                    format!("`version_check` does nothing, since {cause}"),
                );
            }
        }
        let lists = library.systems(&self.folders).into_iter();
        for (key, names, folders) in lists.chain([("preload", &library.preload[..], &[][..])]) {
            for (index, name) in names.iter().enumerate() {
                let location = keys.element(&format!("library.{key}"), index);
                let rest = match (name.strip_prefix(FOLDERS), name.strip_prefix(SYSTEM)) {
                    (Some(rest), _) if !folders.is_empty() => folders.concat() + rest,
                    (_, Some(rest)) if key == "windows" => rest.to_owned(),
                    _ => name.clone(),
                };
                let cause = match no_version {
                    _ if rest.starts_with(FOLDERS) => {
                        format!("`[folders]` has nothing under `{key}`; list them there")
                    }
                    _ if rest.replace(MAJOR, "").contains('{') => format!(
                        "it has an unknown mark; write `{MAJOR}`, or start with `{FOLDERS}` or, on Windows, `{SYSTEM}`"
                    ),
                    Some(cause) if rest.contains(MAJOR) => cause.to_owned(),
                    _ => continue,
                };
                note(location, format!("`{name}` cannot be found, since {cause}"));
            }
        }
    }
}

impl ApiConfig {
    /// The names in overrides that Rust refuses, for when the items cannot be read.
    pub(crate) fn invalid_names(&self) -> Vec<Fault> {
        let invalid = (self.overrides.names()).filter(|(name, _)| !identifier::is_valid(name));
        let faults = invalid.map(|(name, location)| {
            Fault::fatal(
                location,
                format!("`{name}` is not a Rust identifier; {SPELLING}"),
            )
        });
        faults.collect()
    }

    /// Its `docs_url`, unless a browser would take that for something other than a page.
    pub(crate) fn web_address(&self) -> Option<&str> {
        let address = self.docs_url.as_deref()?.trim();
        let scheme = address.split('/').next()?.split_once(':');
        let is_page = |scheme: &str| ["http", "https", "file"].contains(&&*scheme.to_lowercase());
        (scheme.is_none_or(|(scheme, _)| is_page(scheme)) && !address.is_empty()).then_some(address)
    }
}

/// The next step for a name that Rust refuses.
pub(crate) const SPELLING: &str = "use letters, digits and `_`, and no keyword";

pub(super) fn check_crate_name(name: &str) -> Result<(), String> {
    // Cargo refuses a name that starts with a dash.
    if identifier::is_valid(&name.replace('-', "_")) && !name.starts_with('-') {
        return Ok(());
    }
    Err(format!(
        "`{name}` cannot be a crate's name; use letters, digits, `-` and `_`, and no keyword"
    ))
}
