//! One API as the sweep sees it: its model, its status codes, and where its library is.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doxybind::model::{Function, Model, Type, TypedFunction, TypedLayer, Variant};
use serde::Deserialize;

use crate::policy::{Policy, read_toml};

pub struct Api {
    pub name: String,
    pub model: Model,
    typed: TypedLayer,
    /// Names or paths of the library, in the order to try them.
    pub libraries: Vec<String>,
    pub observed_file: PathBuf,
    status: Status,
}

/// The part of the generator's configuration that matters here.
#[derive(Deserialize)]
struct Config {
    api: Vec<ApiConfig>,
}

#[derive(Deserialize)]
struct ApiConfig {
    name: String,
    observed_file: Option<PathBuf>,
    library: Library,
    status: Option<Status>,
}

#[derive(Deserialize)]
struct Library {
    linux: Vec<String>,
}

#[derive(Deserialize)]
struct Status {
    #[serde(rename = "type")]
    ty: Type,
    #[serde(default)]
    fatal: Vec<String>,
    not_ready: Option<String>,
}

impl Api {
    /// Every API that the policy names.
    pub fn load_all(policy: &Policy) -> Result<Vec<Self>> {
        let Config { api: mut configs } = read_toml(&policy.config)?;
        let load = |name: &String| {
            let lacks = |what| format!("{} has no {what} `{name}`", policy.config.display());
            let index = configs.iter().position(|config| config.name == *name);
            let config = configs.swap_remove(index.with_context(|| lacks("API"))?);
            let observed =
                (config.observed_file).unwrap_or_else(|| format!("observed/{name}.json").into());
            let file = policy.models.join(format!("{name}.json"));
            let (model, typed) = (Model::load(&file)?, TypedLayer::load(&file)?);
            ensure!(model.abi_verified, "the ABI of `{name}` is unverified");
            let version = model.version.as_deref().unwrap_or_default();
            let major = version.split('.').next().unwrap_or_default();
            let libraries = config.library.linux.iter();
            Ok(Self {
                name: config.name,
                libraries: libraries.map(|l| l.replace("{major}", major)).collect(),
                observed_file: policy.config.with_file_name(observed),
                status: config.status.with_context(|| lacks("`status` for"))?,
                model,
                typed,
            })
        };
        policy.apis.keys().map(load).collect()
    }

    pub fn find<'a>(apis: &'a [Self], name: &str) -> Result<&'a Self> {
        let found = apis.iter().find(|api| api.name == name);
        found.with_context(|| format!("the policy has no API `{name}`"))
    }

    /// The typed form of the function with this C name.
    pub fn typed(&self, name: &str) -> Option<&TypedFunction> {
        self.typed.functions.get(name)
    }

    pub fn is_safe(&self, name: &str) -> bool {
        self.typed(name).is_some_and(|typed| !typed.is_unsafe)
    }

    pub fn returns_status(&self, function: &Function) -> bool {
        self.model.resolve(&function.returns) == self.model.resolve(&self.status.ty)
    }

    /// The function with this name or symbol, if it returns a status.
    pub fn status_function(&self, name: &str) -> Option<&Function> {
        let by_symbol = || self.model.functions.iter().find(|f| f.symbol == name);
        let function = self.model.function(name).or_else(by_symbol);
        function.filter(|function| self.returns_status(function))
    }

    /// Whether the wrapper gives `Err` for a code. A query gives `Ok(false)` when it is not ready.
    pub fn is_failure(&self, function: &str, code: &str) -> bool {
        let mut outputs = self.typed(function).into_iter().flat_map(|f| &f.outputs);
        let is_query = outputs.any(|output| output.param.is_none() && output.ty == "bool");
        !(is_query && self.status.not_ready.as_deref() == Some(code))
    }

    /// Whether the function's error enum has a variant for a code, from any source.
    pub fn has_variant(&self, function: &str, code: &str) -> bool {
        let function = self.model.function(function);
        let mut errors = function.into_iter().flat_map(|function| &function.errors);
        // Two names may share a value, and so a variant.
        (self.code(code)).is_some_and(|value| errors.any(|e| self.code(&e.name) == Some(value)))
    }

    pub fn is_fatal(&self, code: &str) -> bool {
        self.status.fatal.iter().any(|fatal| fatal == code)
    }

    pub fn code(&self, name: &str) -> Option<i64> {
        let code = self.codes().find(|code| code.name == name)?;
        code.value?.try_into().ok()
    }

    /// The name of a code, or its number where the model has none.
    pub fn code_name(&self, value: i64) -> String {
        let code = self.codes().find(|code| code.value == Some(value.into()));
        code.map_or_else(|| value.to_string(), |code| code.name.clone())
    }

    fn codes(&self) -> impl Iterator<Item = &Variant> {
        let codes = self.model.enum_of(&self.status.ty);
        codes.into_iter().flat_map(|codes| &codes.variants)
    }
}
