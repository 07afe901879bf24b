//! Chooses the headers to include, and lets the C compiler tell whether they can be, and how.

mod installed;
mod search;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::package::Package;
use super::toml_text::{TomlText, some_of};
use crate::facts::Facts;
use crate::headers::Compiler;
use search::{Header, Site};

/// What a header that does not stand alone most often needs.
const USUAL_PREINCLUDES: [&str; 4] = ["stddef.h", "stdint.h", "stdio.h", "sys/types.h"];

/// Headers that the compiler accepts together.
pub(super) struct Includes {
    /// As `#include` names them, in order.
    pub headers: Vec<String>,
    /// Whether they are in the compiler's own folders.
    pub is_installed: bool,
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
    preincludes: &'static [&'static str],
    /// The library's headers that they do not bring in.
    refused: Vec<String>,
}

/// The headers of the library that `facts` describe, or why they are not known.
pub(super) fn find(pages: &Path, facts: &Facts) -> Result<Includes, String> {
    let system = system_folders()?;
    let site = search::site(pages, facts, &system)
        .ok_or("none beside the pages, or in the compiler's folders, has the documented items.")?;
    includes(&site, &system, &[], &[])
}

/// The same for an installed library.
pub(super) fn of_package(package: &Package) -> Result<Includes, String> {
    let system = system_folders()?;
    let site = installed::site(package, &system).ok_or(
        "none in its folders, or in the compiler's, declares what its library exports or has its name.",
    )?;
    includes(&site, &system, &package.include_dirs, &package.defines)
}

fn system_folders() -> Result<Vec<PathBuf>, String> {
    let system = Compiler::new(&[], &[]).header_folders();
    Ok(system.ok_or("the C compiler cannot be run. `CC` can name one.")?)
}

/// The most of the site's headers that the compiler accepts, given these folders and macros.
fn includes(
    site: &Site,
    system: &[PathBuf],
    folders: &[PathBuf],
    defines: &[String],
) -> Result<Includes, String> {
    let is_installed = system.contains(&site.root);
    let mut plain = Vec::from_iter(folders.iter().filter(|it| !system.contains(it)).cloned());
    plain.extend((!is_installed && !folders.contains(&site.root)).then(|| site.root.clone()));
    // Some headers name each other from inside their own folder.
    let inner = site.folder.as_ref().map(|folder| site.root.join(folder));
    let wider = [plain.clone(), Vec::from_iter(inner)].concat();

    let mut best: Option<Includes> = None;
    for preincludes in [&[][..], &USUAL_PREINCLUDES] {
        for include_dirs in BTreeSet::from([&plain, &wider]) {
            if best.as_ref().is_some_and(|best| best.refused.is_empty()) {
                break;
            }
            let (headers, refused) =
                choose(site, &Compiler::new(include_dirs, defines), preincludes);
            if (best.as_ref()).is_none_or(|best| refused.len() < best.refused.len()) {
                best = Some(Includes {
                    headers,
                    is_installed,
                    include_dirs: include_dirs.clone(),
                    defines: defines.to_vec(),
                    preincludes,
                    refused,
                });
            }
        }
    }
    match best {
        Some(best) if !best.headers.is_empty() => Ok(best),
        best => {
            let refused = best.map(|best| best.refused).unwrap_or_default();
            let include = String::from_iter(refused.first().map(|it| format!("#include <{it}>")));
            let failure = Compiler::new(&wider, defines)
                .preprocess(&include, &[])
                .err();
            let messages = failure.map(|it| it.to_string()).unwrap_or_default();
            let error = messages.lines().find_map(|line| line.split_once("error: "));
            Err(format!(
                "the C compiler rejects {}, in {}{}.",
                some_of(&refused),
                site.root.display(),
                error
                    .map(|(_, text)| format!(": {}", text.trim_end_matches('.')))
                    .unwrap_or_default()
            ))
        }
    }
}

/// The headers to include, and those of the library's own that cannot be.
fn choose(site: &Site, compiler: &Compiler, preincludes: &[&str]) -> (Vec<String>, Vec<String>) {
    let read = |chosen: &[&Header], next: &Header| {
        let names = chosen.iter().chain([&next]).map(|each| each.name.as_str());
        compiler.included_files(&Vec::from_iter(preincludes.iter().copied().chain(names)))
    };
    let own = || site.headers.iter().filter(|header| header.is_own);
    let own_among =
        |files: &BTreeSet<PathBuf>| own().filter(|own| files.contains(&own.path)).count();

    let alone = site.headers.par_iter().map(|each| (each, read(&[], each)));
    let mut waiting: Vec<_> = alone.collect();
    waiting.retain(|(header, files)| files.as_ref().map_or(header.is_own, |it| own_among(it) > 0));
    // After an umbrella come those on which others build, as a program would include them.
    waiting.sort_by_key(|(header, files)| {
        let size = files.as_ref().map_or(usize::MAX, own_among);
        (!header.is_umbrella, !header.is_own, size, &header.name)
    });

    let (mut chosen, mut included) = (Vec::new(), BTreeSet::new());
    // A header that fails may only need one that comes later, so go round until none is added.
    loop {
        let before = chosen.len();
        for (header, alone) in &waiting {
            let is_news = |own: &Header| {
                !included.contains(&own.path)
                    && (alone.as_ref()).map_or(own.path == header.path, |it| it.contains(&own.path))
            };
            if own().any(is_news)
                && let Some(files) = read(&chosen, header)
                && own_among(&files) > own_among(&included)
            {
                chosen.push(*header);
                included = files;
            }
        }
        if chosen.len() == before {
            break;
        }
    }
    let refused = own().filter(|header| !included.contains(&header.path));
    let name = |header: &Header| header.name.clone();
    (
        chosen.into_iter().map(name).collect(),
        refused.map(name).collect(),
    )
}

impl Includes {
    /// The folder of an installed library's headers, which tends to have the library's name.
    pub fn folder(&self) -> Option<&str> {
        let (folder, _) = self.headers.first()?.split_once('/')?;
        self.is_installed.then_some(folder)
    }

    pub fn write(&self, text: &mut TomlText) {
        text.comment("The C compiler reads these for symbols, layouts and values.");
        if !self.refused.is_empty() {
            let refused = some_of(&self.refused);
            text.comment(&format!(
                "It rejects these others, so their items are left out: {refused}."
            ));
        }
        text.list("headers", &self.headers);
        if !self.preincludes.is_empty() {
            text.list("preincludes", self.preincludes);
        }
        if !self.include_dirs.is_empty() {
            let folders = self.include_dirs.iter();
            text.list("include_dirs", folders.map(|it| it.to_string_lossy()));
        }
        if !self.defines.is_empty() {
            text.list("defines", &self.defines);
        }
    }
}
