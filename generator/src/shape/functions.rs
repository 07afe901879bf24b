//! Plans a function of the typed layer: its name, its outputs and its error enum.

use super::names::camel;
use super::plan::{
    ErrorPlan, FunctionPlan, Output, ParamPlan, Returned, Role, RustType, StatusPlan, VariantPlan,
};
use super::table::Table;
use super::{Context, params, returned, safety};
use crate::config::FunctionOverride;
use crate::model::{ErrorEntry, ErrorSource, Function};

/// The most parameters for which the support code can make a call.
const MAX_PARAMS: usize = 24;

/// The plan, or why the function is only in `sys`.
pub(super) fn plan<'a>(
    context: &Context<'a>,
    table: &Table<'a>,
    status: Option<&StatusPlan>,
    index: usize,
) -> Result<FunctionPlan, String> {
    let function = &context.model.functions[index];
    let overrides = context.function_overrides(function);
    if function.variadic {
        return Err("it is variadic".to_owned());
    }
    if function.params.len() > MAX_PARAMS {
        return Err(format!("it has more than {MAX_PARAMS} parameters"));
    }
    let (params, asynchronous) = params::plan(context, table, function, &overrides)?;
    let returned = returned::plan(context, table, function, &params).inspect_err(|cause| {
        if let Some(entry) = overrides.iter().rev().find(|entry| entry.returns.is_some()) {
            context
                .usage
                .fault(format!("{}: `{}`: {cause}", entry.location, function.name));
        }
    })?;
    let name = overrides
        .iter()
        .rev()
        .find_map(|entry| entry.rename.clone())
        .unwrap_or_else(|| own_name(context, &function.name));
    let type_stem = camel(&name.split('_').map(str::to_owned).collect::<Vec<_>>());

    let has_status = matches!(
        returned,
        Returned::Status | Returned::Ready | Returned::Count | Returned::SuccessCode
    ) || params.iter().any(|param| param.role == Role::Status);
    let error = status.filter(|_| has_status).map(|status| ErrorPlan {
        name: format!("{type_stem}Error"),
        variants: variants(context, status, function, &overrides, &params, &returned),
    });
    let outputs = outputs(&params, &returned);
    let output_struct = (outputs.len() > 2).then(|| format!("{type_stem}Output"));
    let success = match (&output_struct, &outputs[..]) {
        (Some(name), _) => RustType::name(name),
        (None, [only]) => only.ty.clone(),
        (None, _) => RustType::Tuple(outputs.iter().map(|output| output.ty.clone()).collect()),
    };
    let returns = match &error {
        Some(error) => RustType::Generic("Result", vec![success, RustType::name(&error.name)]),
        None if context.api.library.link.is_some() => success,
        None => RustType::Generic("Result", vec![success, RustType::name("LoadError")]),
    };
    let conditions = safety::conditions(context, table, function, &params, asynchronous);
    Ok(FunctionPlan {
        index,
        name,
        params,
        returned,
        outputs,
        output_struct,
        error,
        returns,
        conditions,
    })
}

/// A name that the module itself uses keeps its prefix.
fn own_name(context: &Context<'_>, c_name: &str) -> String {
    let name = context.namer.function(c_name);
    if super::RESERVED_VALUES.contains(&name.as_str()) {
        context.namer.field(c_name)
    } else {
        name
    }
}

fn outputs(params: &[ParamPlan], returned: &Returned) -> Vec<Output> {
    let from_return = match returned {
        Returned::Nothing | Returned::Status => None,
        Returned::Ready => Some(RustType::name("bool")),
        Returned::Count => Some(RustType::name("usize")),
        Returned::SuccessCode => Some(RustType::name("Status")),
        Returned::Value(value) => Some(value.ty.clone()),
        Returned::String { optional } => Some(RustType::name("String").optional_if(*optional)),
        Returned::Copy(ty) => Some(ty.clone().optional_if(true)),
    };
    let from_return = from_return.map(|ty| Output {
        name: "returned".to_owned(),
        ty,
        param: None,
    });
    let from_params = params.iter().enumerate().filter_map(|(index, param)| {
        Some(Output {
            name: param.name.clone(),
            ty: param.output_type()?,
            param: Some(index),
        })
    });
    from_return.into_iter().chain(from_params).collect()
}

/// One variant for each known code, in the order of their values.
fn variants(
    context: &Context<'_>,
    status: &StatusPlan,
    function: &Function,
    overrides: &[&FunctionOverride],
    params: &[ParamPlan],
    returned: &Returned,
) -> Vec<VariantPlan> {
    let c_name = |code: usize| status.codes[code].constant.origin.c_names[0].as_str();
    let all = || 0..status.codes.len();
    let is_failure = |code: &usize| {
        context.codes.is_some_and(|codes| {
            codes
                .get(c_name(*code))
                .is_some_and(|code| !codes.is_success(code))
        })
    };
    let mut entries = function.errors.clone();
    for entry in overrides {
        for pattern in entry.errors.iter().flat_map(|patterns| patterns.iter()) {
            let codes: Vec<_> = all()
                .filter(is_failure)
                .filter(|code| fast_glob::glob_match(pattern, c_name(*code)))
                .collect();
            if codes.is_empty() {
                let hint = crate::config::suggestion(pattern, all().map(c_name));
                context.usage.fault(format!(
                    "{}: `{pattern}` is no known error code{hint}",
                    entry.location
                ));
            }
            entries.extend(
                codes
                    .into_iter()
                    .map(|code| ErrorEntry::new(c_name(code), ErrorSource::Override)),
            );
        }
    }
    if params
        .iter()
        .any(|param| matches!(param.role, Role::Length | Role::Capacity { .. }))
    {
        let refusal = all().find(|code| Some(status.codes[*code].value) == status.invalid_argument);
        entries.extend(refusal.map(|code| ErrorEntry::new(c_name(code), ErrorSource::Wrapper)));
    }
    let with_code = |entry: ErrorEntry| {
        Some(VariantPlan {
            code: all().find(|code| c_name(*code) == entry.name)?,
            entry,
        })
    };
    let mut variants: Vec<_> = entries.into_iter().filter_map(with_code).collect();
    let value = |variant: &VariantPlan| status.codes[variant.code].value;
    variants
        .retain(|variant| *returned != Returned::Ready || Some(value(variant)) != status.not_ready);
    variants.sort_by_key(|variant| (value(variant).abs(), value(variant), variant.entry.source));
    variants.dedup_by_key(|variant| value(variant));
    variants
}
