//! Gathers a toolkit's headers and pages, and hands them to the generator.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use doxybind::model::Model;
use doxybind::{Bindings, Config, Inputs};

use crate::pages::{self, Pages};
use crate::paths;
use crate::system::Access;
use crate::toolkit::Toolkit;

/// The APIs whose comments need our Doxyfile and filter. The generator renders the others itself.
const RENDERED_HERE: [&str; 4] = ["driver", "runtime", "nvrtc", "nvml"];

/// The model of each API, by its name.
pub type Models = BTreeMap<String, Model>;

/// All that the generator reads.
pub struct Sources {
    config: Config,
    inputs: Inputs,
    /// The pages, where we rendered them.
    pub rendered: Option<Pages>,
}

impl Sources {
    /// Uses the given pages, or with none, renders the toolkit's.
    pub fn gather(toolkit: &Toolkit, given: &[PathBuf], access: Access) -> Result<Self> {
        // Only the pinned toolkits are strict: a new one must give a crate on the day it ships.
        let config = Config::load(&paths::config())?.lenient();
        let complete = config
            .apis()
            .filter(|api| RENDERED_HERE.contains(&api.name.as_str()))
            .filter(|api| api.headers.iter().all(|name| toolkit.has(name)));
        let apis: Vec<_> = complete
            .map(|api| {
                let lists = [&api.headers, &api.optional_headers, &api.documented_headers];
                let present = lists.into_iter().flatten().filter(|name| toolkit.has(name));
                (api.name.as_str(), present.collect())
            })
            .collect();
        ensure!(
            !apis.is_empty(),
            "{} holds none of CUDA's API headers",
            toolkit.include().display()
        );

        let rendered = given
            .is_empty()
            .then(|| pages::render(toolkit, &apis, access))
            .transpose()?;
        let (pages, findings) = match &rendered {
            Some(pages) => (pages.dirs.clone(), pages.findings.clone()),
            None => (
                config
                    .apis()
                    .map(|api| (api.name.clone(), given.to_vec()))
                    .collect(),
                BTreeMap::new(),
            ),
        };
        let inputs = Inputs {
            version: toolkit.release(),
            strict: toolkit.pinned && rendered.is_some(),
            include_dirs: toolkit.include_dirs(),
            introduced: toolkit.introduced()?,
            pages,
            findings,
            ..Inputs::default()
        };
        Ok(Self {
            config,
            inputs,
            rendered,
        })
    }

    /// Leaves out every API but these.
    #[must_use]
    pub fn only(mut self, apis: &[&str]) -> Self {
        self.inputs.only = Some(apis.iter().map(|api| (*api).to_owned()).collect());
        self
    }

    /// See [`Config::without_safe_layers`].
    #[must_use]
    pub fn without_safe_layers(mut self) -> Self {
        self.config = self.config.without_safe_layers();
        self
    }

    /// Gives the crate another name.
    pub fn renamed(mut self, name: &str) -> Result<Self> {
        self.config = self.config.renamed(name)?;
        Ok(self)
    }

    /// Runs the generator, and prints its warnings.
    pub fn bind(&self) -> Result<Bindings<'_>> {
        tell!("Reading the pages and headers");
        let bindings = Bindings::with_diagnostics(&self.config, &self.inputs)?;
        for line in bindings.diagnostics().to_string().lines() {
            tell!("{line}");
        }
        Ok(bindings)
    }
}

/// The models of some bindings.
pub fn models(bindings: &Bindings) -> Models {
    bindings
        .models()
        .map(|(api, model)| (api.to_owned(), model.clone()))
        .collect()
}

/// The models that a generated crate holds.
pub fn stored_models(crate_dir: &Path) -> Result<Models> {
    let files = crate_dir
        .join("model")
        .read_dir()?
        .flatten()
        .map(|entry| entry.path());
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .map(|path| stored_model(&path))
        .collect()
}

/// A model file, under the API's name that its own name gives.
pub fn stored_model(path: &Path) -> Result<(String, Model)> {
    let api = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok((api.into_owned(), Model::load(path)?))
}
