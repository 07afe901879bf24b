//! Proposes a first configuration, from the pages and from what the C compiler finds.
//!
//! Each part either has evidence for what it writes, or says in a comment that it does not know.

mod headers;
mod library;
mod package;
mod prefixes;
mod status;
mod toml_text;

use std::path::Path;

use crate::config::{ApiConfig, Format, Inputs};
use crate::error::{Error, Result};
use crate::facts::Facts;
use crate::headers::{Headers, Lookup};
use crate::identifier;
use headers::Includes;
use library::Library;
use package::Package;
use toml_text::TomlText;

/// A commented configuration for the library that `pages` describe.
pub fn propose_config(pages: &Path) -> Result<String> {
    let read = crate::read::pages(&[pages.to_owned()])?;
    let pages = std::path::absolute(pages).map_err(Error::io(pages))?;
    let checked = headers::find(&pages, &read).and_then(|includes| {
        let (api, headers) = read_headers(&includes).map_err(|cause| cause.to_string())?;
        let facts = reconcile(&api, &headers, &read);
        Ok((includes, headers, facts))
    });
    let (includes, headers, facts) = match checked {
        Ok((includes, headers, facts)) => (Ok(includes), Some(headers), facts),
        Err(cause) => (Err(cause), None, crate::reconcile::from_pages_alone(&read)),
    };
    let prefixes = prefixes::of(&facts);
    let stem = prefixes::stem(&facts);
    let library = Library::find(&facts, includes.as_ref().ok(), stem.as_deref());
    let folder = includes.as_ref().ok().and_then(Includes::folder);
    let name = crate_name(folder.unwrap_or(&library.name));

    let mut text = opening(&name);
    text.list("pages", [pages.to_string_lossy()]);
    match &includes {
        Ok(includes) => includes.write(&mut text),
        Err(cause) => {
            text.comment(&format!("The headers are not known: {cause}"));
            text.comment("Without them the ABI is unverified. Name them as `#include` does:");
            text.comment(&format!("headers = [\"{name}.h\"]"));
        }
    }
    text.comment("Rust names lose these.");
    text.list("prefixes", &prefixes);
    library.write(&mut text);
    status::write(&mut text, &read, &facts, headers.as_deref());
    Ok(text.finish())
}

/// A commented configuration for the installed library that pkg-config knows as `name`.
///
/// Without `pages`, its headers are rendered by Doxygen, as they will be when the crate is generated.
pub fn propose_config_for_package(name: &str, pages: Option<&Path>) -> Result<String> {
    let package = Package::find(name)?;
    let includes = headers::of_package(&package).map_err(|cause| {
        Error::Binding(format!("the headers of `{name}` are not known: {cause}"))
    })?;
    let (mut api, headers) = read_headers(&includes)?;
    // There may be no comments, so what only the headers have counts as evidence too.
    (api.format, api.library.shim) = (Format::Two, true);

    let mut text = opening(&crate_name(name));
    text.key("version", package.version.as_str());
    let read = if let Some(pages) = pages {
        let whole = std::path::absolute(pages).map_err(Error::io(pages))?;
        text.list("pages", [whole.to_string_lossy()]);
        crate::read::pages(&[pages.to_owned()])?
    } else {
        let rendered = crate::render::pages(&headers);
        match &rendered {
            Ok(_) => text.comment("With no `pages`, Doxygen renders the comments in the headers."),
            Err(cause) => {
                text.comment(&format!(
                    "The comments in the headers were not read, since {cause}"
                ));
                text.comment("Install Doxygen and run `init` again, to get docs and error lists.");
                text.list("pages", [""; 0]);
            }
        }
        rendered.unwrap_or_default()
    };
    let facts = reconcile(&api, &headers, &read);
    includes.write(&mut text);
    text.comment("Rust names lose these.");
    text.list("prefixes", prefixes::of(&facts));
    package.write_library(
        &mut text,
        facts.declared.iter().any(|(_, is_inline)| *is_inline),
    );
    status::write(&mut text, &read, &facts, Some(&headers));
    Ok(text.finish())
}

fn opening(name: &str) -> TomlText {
    let mut text = TomlText::default();
    text.comment("Proposed by `doxybind init`. Read the comments, then run `doxybind generate`.");
    text.key("format", 2);
    text.table("[package]");
    text.key("name", name);
    text.table("[[api]]");
    text.key("name", name);
    text
}

/// The headers, as `generate` will read them.
fn read_headers(includes: &Includes) -> Result<(ApiConfig, Box<Headers>)> {
    let mut text = TomlText::default();
    text.key("name", "api");
    includes.write(&mut text);
    text.table("[library]");
    let api: ApiConfig =
        toml::from_str(&text.finish()).map_err(|cause| Error::Binding(cause.to_string()))?;
    match Headers::read(&api, &api.include_dirs, false)? {
        Lookup::Found(headers) => Ok((api, headers)),
        Lookup::Missing(header) => Err(Error::Compiler(format!("{header} is absent"))),
    }
}

fn reconcile(api: &ApiConfig, headers: &Headers, pages: &Facts) -> Facts {
    crate::reconcile::reconcile(pages, Some(headers), api, &Inputs::default(), &|_| false)
}

/// A name for the crate and its module, from that of a folder or a library such as `libkiln-1.0`.
fn crate_name(source: &str) -> String {
    const TAKEN: [&str; 8] = [
        "core", "default", "lib", "shared", "std", "support", "sys", "testing",
    ];
    let name = library::bare_name(source);
    if identifier::is_valid(&name) && !TAKEN.contains(&name.as_str()) {
        name
    } else {
        identifier::from(&format!("{name}_bindings"))
    }
}

/// Those of `items` that occur, the commonest first, each with its count. Equals are in order.
fn by_frequency<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}

/// The name of each function, constant and type.
fn item_names(facts: &Facts) -> impl Iterator<Item = &str> {
    let functions = facts.functions.iter().map(|item| item.name.as_str());
    (functions.chain(constant_names(facts))).chain(type_names(facts))
}

fn constant_names(facts: &Facts) -> impl Iterator<Item = &str> {
    let variants = facts.enums.iter().flat_map(|item| &item.variants);
    (variants.map(|variant| variant.name.as_str()))
        .chain(facts.macros.iter().map(|item| item.name.as_str()))
}

fn type_names(facts: &Facts) -> impl Iterator<Item = &str> {
    let enums = facts.enums.iter().filter(|item| !item.is_unnamed());
    (facts.typedefs.iter().map(|item| item.name.as_str()))
        .chain(facts.records.iter().map(|item| item.name.as_str()))
        .chain(enums.map(|item| item.name.as_str()))
}
