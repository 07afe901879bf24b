//! Proposes a first configuration from what the pages show.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use crate::error::{Error, Result};
use crate::facts::{Constant, Facts, Macro, Type};
use crate::resolve::Definitions;

/// A commented configuration for the library that `pages` describe.
pub fn propose_config(pages: &Path) -> Result<String> {
    let read = crate::read::pages(&[pages.to_owned()])?;
    let facts = crate::reconcile::from_pages_alone(&read);
    let pages = std::path::absolute(pages).map_err(Error::io(pages))?;
    let prefixes = prefixes(&read);
    let headers = installed_headers(&pages);
    // A library's headers tend to be in a folder of its own name.
    let folder = headers
        .first()
        .and_then(|header| header.split_once('/'))
        .map(|(folder, _)| folder);
    let name = folder
        .or(prefixes.first().map(|prefix| prefix.trim_matches('_')))
        .unwrap_or("bindings")
        .to_ascii_lowercase();
    let library = name
        .strip_prefix("lib")
        .filter(|rest| !rest.is_empty())
        .unwrap_or(&name);
    let module = crate::identifier::from(library.split('-').next().unwrap_or(library));
    let headers_line = if headers.is_empty() {
        format!("# headers = [\"{library}.h\"]")
    } else {
        format!("headers = {}", list(&headers))
    };
    Ok(format!(
        "# Proposed by `doxybind init`. Check the library's name, then run `doxybind generate`.\n\
         format = 1\n\n\
         [package]\n\
         name = \"{module}\"\n\n\
         [[api]]\n\
         name = \"{module}\"\n\
         pages = {}\n\
         # The C compiler reads these for symbols, layouts and values. Without them the ABI is unverified.\n\
         {headers_line}\n\
         # Rust names lose these.\n\
         prefixes = {}\n\n\
         [api.library]\n\
         # As for `cc -l`. To load it on first use instead, write: linux = [\"lib{library}.so.1\"]\n\
         link = \"{library}\"\n\n\
         {}",
        list([pages.to_string_lossy()]),
        list(&prefixes),
        status(&read, &facts, &prefixes),
    ))
}

fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> toml::Value {
    items
        .into_iter()
        .map(|item| item.as_ref().to_owned())
        .collect::<Vec<_>>()
        .into()
}

/// The commonest of `items`, and how often it occurs. Of equals, the first in order.
fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    items
        .into_iter()
        .for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().rev().max_by_key(|(_, count)| *count)
}

/// The first word that most functions, most constants and most types have.
fn prefixes(facts: &Facts) -> Vec<String> {
    let variants = facts
        .enums
        .iter()
        .flat_map(|item| &item.variants)
        .map(|variant| &variant.name);
    let kinds: [Vec<&String>; 3] = [
        facts
            .functions
            .iter()
            .map(|function| &function.name)
            .collect(),
        facts
            .macros
            .iter()
            .map(|item| &item.name)
            .chain(variants)
            .collect(),
        facts
            .typedefs
            .iter()
            .map(|item| &item.name)
            .chain(facts.records.iter().map(|item| &item.name))
            .collect(),
    ];
    let mut prefixes = Vec::new();
    for names in kinds {
        if let Some((prefix, count)) = commonest(names.iter().filter_map(|name| first_word(name)))
            && count * 3 >= names.len()
            && !prefixes.iter().any(|known| known == prefix)
        {
            prefixes.push(prefix.to_owned());
        }
    }
    prefixes
}

/// Up to and with the first underscore, or up to the first change of case.
fn first_word(name: &str) -> Option<&str> {
    let bytes = name.as_bytes();
    let ends_before = |at: &usize| {
        let (before, here) = (bytes[at - 1], bytes[*at]);
        before == b'_'
            || before.is_ascii_lowercase() && here.is_ascii_uppercase()
            || *at > 1 && before.is_ascii_uppercase() && here.is_ascii_lowercase()
    };
    name.get(..(2..bytes.len()).find(ends_before)?)
}

/// The headers that have a page, where the system has them. Doxygen writes `a_b.h` as `a__b_8h`.
fn installed_headers(pages: &Path) -> BTreeSet<String> {
    let files = |root: &Path, depth| {
        walkdir::WalkDir::new(root)
            .max_depth(depth)
            .into_iter()
            .flatten()
    };
    let documented = files(pages, 1).filter_map(|page| {
        let stem = page.path().file_stem()?.to_str()?;
        Some(
            stem.trim_end_matches("_source")
                .strip_suffix("_8h")?
                .replace("__", "_")
                + ".h",
        )
    });
    let documented: BTreeSet<_> = documented.collect();
    let mut by_folder = BTreeMap::<_, BTreeSet<_>>::new();
    for root in ["/usr/local/include", "/usr/include"].map(Path::new) {
        for file in files(root, 2).filter(|file| {
            file.file_name()
                .to_str()
                .is_some_and(|name| documented.contains(name))
        }) {
            let include = file
                .path()
                .strip_prefix(root)
                .unwrap_or(file.path())
                .to_string_lossy()
                .into_owned();
            by_folder
                .entry(file.path().parent().map(Path::to_owned))
                .or_default()
                .insert(include);
        }
    }
    // Another library may have a header of the same name, but hardly several.
    by_folder
        .into_values()
        .max_by_key(BTreeSet::len)
        .unwrap_or_default()
}

/// `facts` are `pages` with the values that they prove.
fn status(pages: &Facts, facts: &Facts, prefixes: &[String]) -> String {
    let definitions = Definitions::of(facts);
    let fallible = || {
        facts
            .functions
            .iter()
            .filter(|function| !function.errors.is_empty())
    };
    let named = || {
        fallible().flat_map(|function| {
            function
                .errors
                .iter()
                .map(|entry| &entry.name)
                .chain(&function.successes)
        })
    };
    let Some((ty, _)) = commonest(fallible().map(|function| function.returns.to_string())) else {
        return "# The pages list no error codes. If the library has some, describe them under [api.status].\n".to_owned();
    };
    let mut text = format!("[api.status]\n# What fallible functions return.\ntype = \"{ty}\"\n");
    let status_enum =
        definitions.enumeration(&Type::Named(ty.trim_start_matches("enum ").to_owned()));
    let of_enums = named()
        .filter_map(|name| definitions.enumerator(name))
        .map(|(item, _)| &item.name);
    let codes_enum = status_enum
        .or_else(|| definitions.enumeration(&Type::Named(commonest(of_enums)?.0.clone())));
    let mut codes: Vec<(&str, Option<i128>)> = if let Some(item) = codes_enum {
        item.variants
            .iter()
            .map(|variant| (variant.name.as_str(), variant.value))
            .collect()
    } else {
        macro_codes(pages, facts, &named().map(String::as_str).collect())
    };
    // Pages often describe an older interface too, with codes of its own.
    let is_ours = |(name, _): &(&str, _)| prefixes.iter().any(|prefix| name.starts_with(prefix));
    if codes.iter().any(is_ours) {
        codes.retain(is_ours);
    }
    match (status_enum, codes_enum) {
        (Some(_), _) => {}
        (None, Some(item)) if !item.is_unnamed() => {
            _ = writeln!(
                text,
                "# The enum that names the codes.\ncodes = \"{}\"",
                item.name
            )
        }
        _ => {
            _ = writeln!(
                text,
                "# The constants that are codes. A name may hold `*`.\ncodes = {}",
                list(codes.iter().map(|(name, _)| name))
            )
        }
    }
    if status_enum.is_none()
        && codes
            .iter()
            .any(|(_, value)| value.is_none_or(|value| value < 0))
    {
        text.push_str(
            "# Only negative values are failures; others may be counts.\nnegative = true\n",
        );
    } else {
        _ = writeln!(
            text,
            "success = {}",
            list(
                codes
                    .iter()
                    .filter(|(_, value)| *value == Some(0))
                    .map(|(name, _)| name)
            )
        );
    }
    let meanings: [(&str, &str, &[&str]); 3] = [
        (
            "invalid_argument",
            "What a wrapper returns when it refuses a length. Slices need it.",
            &[
                "invalidarg",
                "invalidparam",
                "invalidvalue",
                "invalidinput",
                "badarg",
                "einval",
            ],
        ),
        (
            "too_small",
            "What makes a wrapper try again with a larger buffer.",
            &["toosmall", "insufficientsize"],
        ),
        (
            "not_ready",
            "What makes a query give `Ok(false)`.",
            &["notready"],
        ),
    ];
    for (key, comment, spellings) in meanings {
        let means = |name: &str| {
            spellings.iter().any(|spelling| {
                name.replace('_', "")
                    .to_ascii_lowercase()
                    .contains(spelling)
            })
        };
        if let Some((name, _)) = codes.iter().find(|(name, _)| means(name)) {
            _ = writeln!(text, "# {comment}\n{key} = \"{name}\"");
        }
    }
    text
}

/// The macros that error lists name. If the pages have a group for error codes, all of that group.
fn macro_codes<'m>(
    pages: &'m Facts,
    facts: &Facts,
    named: &BTreeSet<&str>,
) -> Vec<(&'m str, Option<i128>)> {
    let in_error_group = |item: &Macro| {
        item.group
            .as_ref()
            .is_some_and(|group| group.to_ascii_lowercase().contains("error"))
    };
    let has_group = pages.macros.iter().any(in_error_group);
    let codes = pages.macros.iter().filter(|item| {
        if has_group {
            in_error_group(item)
        } else {
            named.contains(item.name.as_str())
        }
    });
    let value = |name: &str| match facts.macros.iter().find(|item| item.name == name)?.constant {
        Some(Constant::Integer { value, .. }) => Some(value),
        _ => None,
    };
    codes
        .map(|item| (item.name.as_str(), value(&item.name)))
        .collect()
}
