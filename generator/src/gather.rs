//! Reads the pages and the headers of each API, and says where the configuration is wrong about them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use rayon::prelude::*;

use crate::config::{ApiConfig, Config, Fault, Format, Inputs};
use crate::error::Error;
use crate::facts::Facts;
use crate::headers::{Compiler, Headers, Lookup};

const WITHOUT_DOXYGEN: &str = "with no `pages`, the headers are rendered by Doxygen, so install it or name it in DOXYGEN, \
    or write `pages = []` to bind them without their comments";

/// An API whose inputs are at hand.
pub(crate) struct Found<'a> {
    pub api: &'a ApiConfig,
    /// With none, its facts are `rendered`, or only the headers'.
    pub pages: &'a [PathBuf],
    pub rendered: Facts,
    pub headers: Option<Box<Headers>>,
}

/// What each list of folders says. Several APIs may have the same.
pub(crate) type Pages<'a> = BTreeMap<&'a [PathBuf], Facts>;

/// Each API that is not among those found has a fault, or a notice that it was skipped.
pub(crate) fn gather<'a>(
    config: &'a Config,
    inputs: &'a Inputs,
    faults: &mut Vec<Fault>,
) -> (Vec<Found<'a>>, Pages<'a>) {
    let skipped = |api: &ApiConfig, cause: &str| {
        Fault::notice(format!("{}: skipped, since {cause}", api.name))
    };
    let is_wanted =
        |api: &&ApiConfig| (inputs.only.as_ref()).is_none_or(|only| only.contains(&api.name));
    let mut wanted = Vec::new();
    for api in config.apis.iter().filter(is_wanted) {
        match inputs
            .pages
            .get(&api.name)
            .or(api.pages.as_ref())
            .map_or(&[][..], Vec::as_slice)
        {
            [] if api.headers.is_empty() => {
                faults.push(skipped(api, "no pages are given for it, and no headers"))
            }
            [] if api.format == Format::One => faults.push(skipped(
                api,
                "no pages are given for it, which only `format = 2` allows",
            )),
            folders => wanted.push((api, folders)),
        }
    }
    let folders: BTreeSet<_> = (wanted.iter().map(|(_, folders)| *folders))
        .filter(|it| !it.is_empty())
        .collect();
    let headers = wanted.par_iter().map(|(api, _)| headers(api, inputs));
    let pages = (folders.into_par_iter()).map(|folders| (folders, crate::read::pages(folders)));
    let (headers, pages): (Vec<_>, Vec<_>) = rayon::join(|| headers.collect(), || pages.collect());

    let mut all_pages = Pages::new();
    for (folders, outcome) in pages {
        match outcome {
            Ok(facts) => _ = all_pages.insert(folders, facts),
            Err(error) => faults.extend(of_pages(config, folders, error)),
        }
    }
    let mut found = Vec::new();
    for ((api, pages), lookup) in wanted.into_iter().zip(headers) {
        let (facts, headers) = match (all_pages.get(pages), lookup) {
            (_, Ok(Some(Lookup::Missing(header)))) => {
                faults.push(skipped(api, &format!("its header {header} is absent")));
                continue;
            }
            (_, Ok(Some(Lookup::Found(headers)))) if pages.is_empty() => {
                let renders = api.pages.is_none() && !inputs.pages.contains_key(&api.name);
                match renders.then(|| crate::render::pages(&headers)).transpose() {
                    Ok(rendered) => found.push(Found {
                        api,
                        pages,
                        rendered: rendered.unwrap_or_default(),
                        headers: Some(headers),
                    }),
                    Err(error) => faults.push(Fault::of_input(
                        api.keys.at("headers"),
                        error,
                        WITHOUT_DOXYGEN,
                    )),
                }
                continue;
            }
            (Some(facts), Ok(Some(Lookup::Found(headers)))) => (facts, Some(headers)),
            (Some(facts), Ok(None)) => (facts, None),
            (_, lookup) => {
                faults.extend(
                    lookup
                        .err()
                        .into_iter()
                        .flatten()
                        .chain(api.invalid_names()),
                );
                continue;
            }
        };
        let mut functions = facts.functions.iter();
        if api.only.is_none() || functions.any(|function| api.claims_function(&function.name)) {
            found.push(Found {
                api,
                pages,
                rendered: Facts::default(),
                headers,
            });
        } else {
            faults.push(skipped(api, "the pages describe none of its functions"));
        }
    }
    (found, all_pages)
}

/// Places an error in reading `folders` at the key that names them, if one does.
fn of_pages(config: &Config, folders: &[PathBuf], error: Error) -> Vec<Fault> {
    const NEXT_STEP: &str =
        "`pages` takes the folders of HTML that Doxygen wrote, from this file's folder";
    let Some(api) = config
        .apis()
        .find(|api| api.pages.as_deref() == Some(folders))
    else {
        return vec![error.into()];
    };
    let absent = folders.iter().enumerate().filter_map(|(index, folder)| {
        let error = folder.metadata().map_err(Error::io(folder)).err()?;
        Some(Fault::of_input(
            api.keys.element("pages", index),
            error,
            NEXT_STEP,
        ))
    });
    let mut faults = Vec::from_iter(absent);
    if faults.is_empty() {
        faults.push(Fault::of_input(api.keys.at("pages"), error, NEXT_STEP));
    }
    faults
}

fn headers(api: &ApiConfig, inputs: &Inputs) -> Result<Option<Lookup>, Vec<Fault>> {
    let include_dirs = [&inputs.include_dirs[..], &api.include_dirs].concat();
    let read = || Headers::read(api, &include_dirs, !inputs.include_dirs.is_empty());
    (!api.headers.is_empty())
        .then(read)
        .transpose()
        .map_err(|error| {
            let compiler = Compiler::new(&include_dirs, &api.defines);
            let mut faults = Vec::new();
            for (key, headers) in [("preincludes", &api.preincludes), ("headers", &api.headers)] {
                for (index, header) in headers
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| compiler.lacks(it))
                {
                    let error = Error::Compiler(format!(
                        "the C compiler cannot find the header `{header}`"
                    ));
                    let next_step = "install it, or add its folder to `include_dirs`";
                    faults.push(Fault::of_input(
                        api.keys.element(key, index),
                        error,
                        next_step,
                    ));
                }
            }
            if faults.is_empty() {
                faults.push(Fault::fatal(api.keys.at("headers"), &error).caused_by(error));
            }
            faults
        })
}
