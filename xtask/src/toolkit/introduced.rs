//! Finds the version that introduced each driver symbol.
//!
//! `cuda*Typedefs.h` has a type `PFN_name_vVERSION` for each form that a function has had. In order
//! of version, the forms are exported as `name`, `name_v2`, `name_v3` and so on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use regex::Regex;

use crate::cache;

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
    symbols(&text)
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
