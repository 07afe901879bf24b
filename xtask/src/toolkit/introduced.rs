//! Finds the version that introduced each symbol of the driver and the runtime.
//!
//! The best witness is the first release whose header declares it, which `docs-input/introduced.toml`
//! records. For the driver's other symbols, `cuda*Typedefs.h` has a type `PFN_name_vVERSION` for each
//! form that a function has had. In order of version, the forms are exported as `name`, `name_v2`,
//! `name_v3` and so on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use regex::Regex;

use crate::{cache, paths};

/// The symbols that each release is the first to declare, by its version.
type Record = BTreeMap<String, BTreeSet<String>>;

const RECORD: &str = "docs-input/introduced.toml";

pub(super) fn read(include: &Path) -> Result<BTreeMap<String, String>> {
    let mut text = String::new();
    for entry in include
        .read_dir()
        .with_context(|| include.display().to_string())?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with("cuda") && name.ends_with("Typedefs.h") {
            text += &cache::read_text(&entry.path())?;
        }
    }
    let path = paths::root(RECORD);
    let record: Record =
        toml::from_str(&cache::read_text(&path)?).with_context(|| path.display().to_string())?;
    let mut versions = symbols(&text)?;
    for (version, symbols) in record {
        versions.extend(symbols.into_iter().map(|symbol| (symbol, version.clone())));
    }
    Ok(versions)
}

/// Rewrites the record from the header folders of consecutive releases, oldest first.
pub(super) fn record(releases: &[(String, PathBuf)]) -> Result<()> {
    let mut text = "# The first release whose header declares each symbol. `cargo xtask introduced` writes this file.\n".to_owned();
    let mut known = BTreeSet::new();
    for (version, include) in releases {
        let headers =
            ["cuda.h", "cuda_runtime_api.h"].map(|name| cache::read_text(&include.join(name)));
        let declared = declared(&Result::<String>::from_iter(headers)?)?;
        // The oldest release cannot tell what it introduced.
        if !known.is_empty() {
            let new = declared
                .difference(&known)
                .map(|symbol| format!("    \"{symbol}\",\n"));
            text += &format!("\n\"{version}\" = [\n{}]\n", String::from_iter(new));
        }
        known.extend(declared);
    }
    Ok(std::fs::write(paths::root(RECORD), text)?)
}

/// The functions that a header declares, and the versioned symbols to which its macros rename them.
fn declared(header: &str) -> Result<BTreeSet<String>> {
    let code = Regex::new(r"(?s)/\*.*?\*/|//[^\n]*")?.replace_all(header, " ");
    let symbol =
        Regex::new(r"CUDA(?:RT)?API\w*\s+(cu\w+)\s*\(|#\s*define\s+cu\w+\s.*\b(cu\w+_v[0-9]+)\b")?;
    let found = symbol
        .captures_iter(&code)
        .filter_map(|found| found.get(1).or(found.get(2)));
    let names = found.map(|name| name.as_str().to_owned());
    Ok(names.filter(|name| !name.ends_with("_ptsz")).collect())
}

/// A symbol with no typedef gets no version, rather than a guess.
fn symbols(text: &str) -> Result<BTreeMap<String, String>> {
    // The closing parenthesis rules out the per-thread forms, whose names go on.
    let typedef = Regex::new(r"\*\s*PFN_([A-Za-z0-9_]+)_v([0-9]{4,6})\s*\)")?;
    let mut forms = BTreeMap::<_, BTreeSet<u32>>::new();
    for (_, [name, version]) in typedef.captures_iter(text).map(|found| found.extract()) {
        forms.entry(name).or_default().insert(version.parse()?);
    }
    let symbols = forms.into_iter().flat_map(|(name, versions)| {
        (1..).zip(versions).map(move |(form, version)| {
            let symbol = if form == 1 {
                name.to_owned()
            } else {
                format!("{name}_v{form}")
            };
            (symbol, super::dotted(version))
        })
    });
    Ok(symbols.collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_header_declares_what_is_outside_its_comments() {
        let header = "/** Like CUDAAPI cuLater(). */ int CUDAAPI cuDraw(int);
                      #define cuDraw WRAP(cuDraw_v2)
                      // int CUDAAPI cuGone(void);
                      extern int CUDARTAPI_CDECL
                      cudaErase (void);";
        let expected = ["cuDraw", "cuDraw_v2", "cudaErase"].map(str::to_owned);
        assert_eq!(super::declared(header).unwrap(), expected.into());
    }

    #[test]
    fn forms_are_numbered_by_version_wherever_they_stand() {
        let text = "#define PFN_draw PFN_draw_v9000
                    typedef int (API *PFN_draw_v12050)(long);
                    typedef int (API *PFN_draw_v7000_ptsz)(int);
                    typedef int (API *PFN_draw_v3020)(int);
                    #ifdef INTERNAL
                    typedef int (API *PFN_draw_v2000)(short);
                    #endif";
        let expected = [("draw", "2.0"), ("draw_v2", "3.2"), ("draw_v3", "12.5")];
        let expected = expected.map(|(symbol, version)| (symbol.into(), version.into()));
        assert_eq!(super::symbols(text).unwrap(), expected.into());
    }
}
