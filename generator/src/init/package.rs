//! Asks pkg-config about an installed library, and reads which symbols that library exports.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};

use super::library::{bare_name, resembles};
use super::toml_text::TomlText;
use crate::error::{Error, Result};
use crate::headers::Compiler;

pub(super) struct Package {
    pub name: String,
    pub version: String,
    pub include_dirs: Vec<PathBuf>,
    pub defines: Vec<String>,
    libraries: Vec<String>,
    link_dirs: Vec<PathBuf>,
    /// What its own library exports, apart from the others that it needs.
    pub symbols: BTreeSet<String>,
}

impl Package {
    pub fn find(name: &str) -> Result<Self> {
        if name.starts_with('-') || name.trim().is_empty() {
            return Err(Error::Binding(format!(
                "`{name}` cannot be the name of a package"
            )));
        }
        let mut query = pkg_config::Config::new();
        query.cargo_metadata(false).env_metadata(false);
        let found = query
            .print_system_cflags(false)
            .print_system_libs(false)
            .probe(name);
        let found = found.map_err(|cause| Error::Binding(explanation(name, &cause)))?;
        let defines = found.defines.into_iter().map(|(name, value)| match value {
            Some(value) => format!("{name}={value}"),
            None => name,
        });
        let system = Compiler::new(&[], &[]).library_folders();
        let folders = [&found.link_paths[..], &system].concat();
        let mut libraries = Vec::new();
        for library in found.libs {
            libraries.extend((!libraries.contains(&library)).then_some(library));
        }
        let is_its_own = |library: &&String| resembles(&bare_name(library), &bare_name(name));
        let own = libraries.iter().find(is_its_own).or(libraries.first());
        let is_elsewhere =
            |folder: &PathBuf| folder.canonicalize().is_ok_and(|it| !system.contains(&it));
        Ok(Self {
            name: name.to_owned(),
            version: found.version,
            include_dirs: found.include_paths,
            defines: BTreeSet::from_iter(defines).into_iter().collect(),
            symbols: own
                .and_then(|library| symbols(library, &folders))
                .unwrap_or_default(),
            link_dirs: found.link_paths.into_iter().filter(is_elsewhere).collect(),
            libraries,
        })
    }

    /// The package's name and those of its libraries.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()]
            .into_iter()
            .chain(self.libraries.first().map(String::as_str))
    }

    pub fn write_library(&self, text: &mut TomlText, has_inline_functions: bool) {
        text.table("[api.library]");
        text.comment("As for `cc -l`, from pkg-config.");
        text.list("link", &self.libraries);
        if !self.link_dirs.is_empty() {
            text.list(
                "link_dirs",
                self.link_dirs.iter().map(|it| it.to_string_lossy()),
            );
        }
        if self.libraries.is_empty() && has_inline_functions {
            text.comment(
                "It has only headers, so the crate compiles a C file that exports its functions.",
            );
            text.key("shim", true);
        } else if has_inline_functions {
            text.comment(
                "To bind its inline functions too, through a C file that the crate compiles:",
            );
            text.comment("shim = true");
        }
    }
}

/// The crate's own messages speak to the author of a build script.
fn explanation(name: &str, cause: &pkg_config::Error) -> String {
    match cause {
        pkg_config::Error::Command { cause, .. } => {
            format!("cannot run pkg-config: {cause}; install it, or name it in PKG_CONFIG")
        }
        pkg_config::Error::ProbeFailure { output, .. }
        | pkg_config::Error::Failure { output, .. } => format!(
            "pkg-config cannot describe `{name}`; install its development package, or see `pkg-config --list-all` for its name\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ),
        other => other.to_string(),
    }
}

/// What the first readable file of the library exports.
fn symbols(library: &str, folders: &[PathBuf]) -> Option<BTreeSet<String>> {
    let files = ["so", "dylib", "a"].map(|ending| format!("lib{library}.{ending}"));
    let mut paths = (folders.iter()).flat_map(|folder| files.iter().map(|file| folder.join(file)));
    paths.find_map(|path| exports(&path))
}

fn exports(path: &Path) -> Option<BTreeSet<String>> {
    let bytes = std::fs::read(path).ok()?;
    let names: Vec<&[u8]> = match ArchiveFile::parse(&*bytes) {
        Ok(archive) => archive
            .symbols()
            .ok()??
            .flatten()
            .map(|it| it.name())
            .collect(),
        Err(_) => {
            let file = object::File::parse(&*bytes).ok()?;
            let defined = file
                .dynamic_symbols()
                .chain(file.symbols())
                .filter(|it| it.is_global() && !it.is_undefined());
            defined.filter_map(|it| it.name_bytes().ok()).collect()
        }
    };
    let names = names
        .into_iter()
        .filter_map(|name| str::from_utf8(name).ok());
    // macOS puts an underscore before each symbol.
    let prefix = if cfg!(target_os = "macos") { "_" } else { "" };
    Some(
        names
            .filter_map(|name| name.strip_prefix(prefix))
            .map(str::to_owned)
            .collect(),
    )
}
