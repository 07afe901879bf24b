//! Finds the headers of an installed library, which pkg-config does not list, by what it exports.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;

use super::search::{DEPTH, Header, Site, headers_under, is_umbrella, text_of, top_folder};
use crate::init::by_frequency;
use crate::init::library::bare_name;
use crate::init::package::Package;

/// What one header has to do with the library.
struct Survey<'p> {
    name: String,
    /// The library's symbols that it declares.
    symbols: BTreeSet<&'p str>,
    /// How many functions of any library it seems to declare.
    prototypes: usize,
}

/// The folder that declares the most of the library. Of equals, the one that pkg-config names first.
pub(super) fn site(package: &Package, system: &[PathBuf]) -> Option<Site> {
    let roots = package.include_dirs.iter().chain(system);
    let sites = roots.filter_map(|root| site_at(package, root, system.contains(root)));
    let best = sites.min_by_key(|(_, count)| Reverse(*count));
    best.map(|(site, _)| site)
}

/// The site, and how many symbols it declares. A shared root has other libraries' headers too.
fn site_at(package: &Package, root: &Path, is_shared: bool) -> Option<(Site, usize)> {
    let names = headers_under(root, DEPTH).into_par_iter();
    let surveys: Vec<_> = names.map(|name| survey(package, root, name)).collect();
    let has_its_name = |name: &str| package.names().any(|own| bare_name(own) == bare_name(name));
    // Another library's header may declare a few of its functions, among many of its own.
    let declares = |survey: &Survey<'_>| {
        !survey.symbols.is_empty() && survey.symbols.len() * 4 >= survey.prototypes
    };
    let declaring = || surveys.iter().filter(|survey| declares(survey));
    let folders = declaring().flat_map(|it| {
        it.symbols
            .iter()
            .map(|symbol| (top_folder(&it.name), *symbol))
    });
    let folder = match by_frequency(
        BTreeSet::from_iter(folders)
            .into_iter()
            .map(|(folder, _)| folder),
    )
    .first()
    {
        Some((folder, _)) => *folder,
        None => top_folder(
            &surveys
                .iter()
                .find(|survey| has_its_name(&survey.name))?
                .name,
        ),
    };

    let is_beside = |survey: &Survey<'_>| match (top_folder(&survey.name), folder) {
        (None, Some(folder)) => survey.name.strip_suffix(".h") == Some(folder) || !is_shared,
        (own, _) => own == folder && (folder.is_some() || !is_shared),
    };
    let is_own = |survey: &Survey<'_>| {
        let is_named = has_its_name(&survey.name) && top_folder(&survey.name).is_none();
        let is_near = is_beside(survey) || top_folder(&survey.name).is_none();
        // A header that declares no function has the library's constants and types.
        let is_plain = survey.prototypes == 0 || package.symbols.is_empty();
        is_named || declares(survey) && is_near || is_plain && is_beside(survey)
    };
    let own = Vec::from_iter(surveys.iter().filter(|survey| is_own(survey)));
    let own_names = Vec::from_iter(own.iter().map(|survey| &survey.name));
    let headers = own.iter().filter_map(|survey| {
        let path = root.join(&survey.name);
        Some(Header {
            name: survey.name.clone(),
            is_own: true,
            is_umbrella: is_umbrella(&path, &own_names),
            path: path.canonicalize().ok()?,
        })
    });
    let site = Site {
        headers: headers.collect(),
        folder: folder.map(str::to_owned),
        root: root.to_owned(),
    };
    let symbols = BTreeSet::from_iter(own.iter().flat_map(|survey| &survey.symbols));
    (!own.is_empty()).then_some((site, symbols.len()))
}

fn survey<'p>(package: &'p Package, root: &Path, name: String) -> Survey<'p> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        // Comments, directives and strings; and the end of a prototype, but not of a function pointer.
        [
            r#"(?s:/\*.*?\*/)|//.*|(?m:^\s*#(?:.*\\\r?\n)*.*)|"(?:[^"\\\n]|\\.)*""#,
            r"(?-u:\w)\s*\([^;{}()]*\)\s*;",
        ]
        .map(|pattern| Regex::new(pattern).expect("valid pattern"))
    });
    let [not_code, prototype] = &*PATTERNS;
    let text = text_of(&root.join(&name));
    let code = not_code.replace_all(&text, " ");
    let symbols = crate::words::of(&code).filter_map(|word| package.symbols.get(word));
    Survey {
        symbols: symbols.map(String::as_str).collect(),
        prototypes: prototype.find_iter(&code).count(),
        name,
    }
}
