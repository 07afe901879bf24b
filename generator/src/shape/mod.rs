//! Makes every decision about names, types and safety, and hands on a plan.

mod annotate;
mod constants;
mod functions;
mod layout;
pub(crate) mod names;
mod owners;
mod params;
pub(crate) mod plan;
mod records;
mod returned;
mod rust_type;
mod safety;
mod shared;
mod status;
mod sys;
mod table;
mod type_names;
mod types;

use std::cell::RefCell;

use crate::config::{ApiConfig, Config, FunctionOverride, TypeOverride, Usage};
use crate::error::Result;
use crate::model::{Finding, FindingKind, Function, Model};
use crate::reconcile::Codes;
use names::{Namer, Namespace};
use plan::{ApiPlan, FunctionPlan, Layer, SharedPlan};

/// Types that every module has in scope.
const RESERVED_TYPES: &[&str] = &[
    "Api",
    "Box",
    "CStr",
    "CallError",
    "Clone",
    "Copy",
    "Debug",
    "Default",
    "AsRef",
    "Eq",
    "PartialEq",
    "Send",
    "Sync",
    "Err",
    "Error",
    "LoadError",
    "None",
    "Ok",
    "Option",
    "Owned",
    "Pod",
    "Result",
    "Some",
    "String",
    "Vec",
];

const RESERVED_VALUES: &[&str] = &["load", "load_from", "FILES", "LIBRARY"];

/// What every part of this stage looks at.
struct Context<'a> {
    api: &'a ApiConfig,
    model: &'a Model,
    codes: Option<&'a Codes<'a>>,
    namer: Namer<'a>,
    address: Option<&'a str>,
    usage: &'a Usage<'a>,
    findings: &'a RefCell<Vec<Finding>>,
}

/// Plans the API at `index` in the configuration. Also gives the faults found in its overrides.
pub(crate) fn shape(
    config: &Config,
    index: usize,
    mut model: Model,
) -> Result<(ApiPlan, Vec<String>)> {
    let api = &config.apis[index];
    let usage = Usage::new(&api.overrides, model.version.as_deref());
    let findings = RefCell::default();
    let namer = Namer {
        prefixes: &api.prefixes,
        known_words: &config.package.words,
    };
    let address = config.package.address.as_deref();

    let unbound = {
        let context = Context {
            api,
            model: &model,
            codes: None,
            namer,
            address,
            usage: &usage,
            findings: &findings,
        };
        let (table, _) = type_names::build(&context);
        let reason = |function: &Function| {
            let skip = context
                .function_overrides(function)
                .iter()
                .find_map(|entry| entry.skip.clone());
            skip.or_else(|| {
                table
                    .function(&function.signature(), table::Layer::Sys)
                    .err()
            })
        };
        model.functions.iter().map(reason).collect::<Vec<_>>()
    };
    for (function, reason) in std::mem::take(&mut model.functions)
        .into_iter()
        .zip(unbound)
    {
        match reason {
            Some(reason) => model.leave_out(&function.name, reason),
            None => model.functions.push(function),
        }
    }

    let codes = Codes::new(&model, api)?;
    let context = Context {
        api,
        model: &model,
        codes: codes.as_ref(),
        namer,
        address,
        usage: &usage,
        findings: &findings,
    };
    let (mut table, families) = type_names::build(&context);
    let sys = sys::plan(&context, &table)?;
    let typed = types::plan(&context, &mut table, &families)?;
    let status = codes
        .as_ref()
        .map(|codes| status::plan(&context, codes, &families))
        .transpose()?;
    let mut functions = Vec::new();
    let mut symbols = Vec::new();
    for (index, function) in model.functions.iter().enumerate() {
        symbols.push(
            table
                .function(&function.signature(), table::Layer::Sys)
                .map_err(crate::Error::Binding)?,
        );
        match functions::plan(&context, &table, status.as_ref(), index) {
            Ok(plan) => functions.push(plan),
            Err(cause) => context.report(
                FindingKind::Cautious,
                &function.name,
                format!("only in `sys`: {cause}"),
            ),
        }
    }
    let owners = owners::plan(&context, &families, &functions);
    check_collisions(&model, &typed, &functions, status.is_some())?;

    let faults = usage.finish(&known_names(&model));
    model.findings.extend(findings.into_inner());
    model
        .findings
        .sort_by(|a, b| (a.kind, &a.item, &a.reason).cmp(&(b.kind, &b.item, &b.reason)));
    model.findings.dedup();
    let mut plan = ApiPlan {
        index,
        model,
        sys,
        typed,
        symbols,
        functions,
        status,
        owners,
        links: Default::default(),
    };
    annotate::annotate(&mut plan);
    Ok((plan, faults))
}

/// Moves the types that several APIs use out of their plans.
pub(crate) fn share_types(config: &Config, apis: &mut [ApiPlan]) -> SharedPlan {
    shared::extract(apis, config.package.address.as_deref())
}

fn check_collisions(
    model: &Model,
    typed: &Layer,
    functions: &[FunctionPlan],
    has_status: bool,
) -> Result<()> {
    let mut types = Namespace::reserving(RESERVED_TYPES);
    let mut values = Namespace::reserving(RESERVED_VALUES);
    if has_status {
        types.claim("Status", "the status type")?;
    }
    for ty in &typed.types {
        types.claim(&ty.name, ty.origin.c_names.first().unwrap_or(&ty.name))?;
    }
    for constant in &typed.constants {
        values.claim(&constant.name, &constant.origin.c_names[0])?;
    }
    for function in functions {
        let c_name = &function.c(model).name;
        values.claim(&function.name, c_name)?;
        for name in function
            .error
            .iter()
            .map(|error| &error.name)
            .chain(&function.output_struct)
        {
            types.claim(name, c_name)?;
        }
    }
    Ok(())
}

/// Every name that an override could have meant.
fn known_names(model: &Model) -> Vec<&str> {
    let functions = model
        .functions
        .iter()
        .flat_map(|f| f.params.iter().map(|param| &param.name).chain([&f.name]));
    let records = model
        .records
        .iter()
        .flat_map(|r| r.fields.iter().map(|field| &field.name).chain([&r.name]));
    let enums = model.enums.iter().flat_map(|e| {
        e.variants
            .iter()
            .map(|variant| &variant.name)
            .chain([&e.name])
    });
    let others = model
        .typedefs
        .iter()
        .map(|item| &item.name)
        .chain(model.macros.iter().map(|item| &item.name));
    functions
        .chain(records)
        .chain(enums)
        .chain(others)
        .map(String::as_str)
        .collect()
}

impl<'a> Context<'a> {
    fn function(&self, name: &str) -> Option<&'a Function> {
        let functions = &self.model.functions;
        functions
            .binary_search_by(|function| function.name.as_str().cmp(name))
            .ok()
            .map(|index| &functions[index])
    }

    fn function_overrides(&self, function: &Function) -> Vec<&'a FunctionOverride> {
        self.usage
            .find(&self.usage.overrides.functions, &[&function.name])
    }

    fn type_overrides(&self, c_names: &[&str]) -> Vec<&'a TypeOverride> {
        self.usage.find(&self.usage.overrides.types, c_names)
    }

    fn renamed_constant(&self, c_name: &str) -> Option<String> {
        self.usage
            .find(&self.usage.overrides.constants, &[c_name])
            .last()
            .map(|entry| entry.rename.clone())
    }

    fn report(&self, kind: FindingKind, item: &str, reason: impl Into<String>) {
        self.findings
            .borrow_mut()
            .push(Finding::new(kind, item, reason));
    }
}
