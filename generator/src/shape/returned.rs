//! Decides what a function's C return value means.

use super::Context;
use super::params::Phrases;
use super::plan::{ParamPlan, Returned};
use super::table::{Class, Table};
use crate::config::ReturnShape;
use crate::model::{Function, Scalar, Type};

/// Whether a value of `ty` can be a status.
pub(super) fn is_status_type(context: &Context<'_>, table: &Table<'_>, ty: &Type) -> bool {
    let Some(codes) = context.codes else {
        return false;
    };
    let definitions = &table.definitions;
    match (&codes.ty, definitions.resolve(ty)) {
        (Type::Scalar(status), Type::Scalar(scalar)) if codes.config.negative => {
            scalar.is_integer() && scalar.is_signed() && scalar.bytes() >= status.bytes()
        }
        (Type::Scalar(status), Type::Scalar(scalar)) => status.rust_name() == scalar.rust_name(),
        // A typedef of `int` is the status only under its own name.
        (Type::Named(name), Type::Scalar(_)) => {
            definitions.chain(ty).any(|typedef| typedef.name == *name)
        }
        (status, other) => definitions.resolve(status) == other,
    }
}

/// Whether the function returns a status. Where that is a plain integer, the page must say so.
pub(super) fn is_fallible(context: &Context<'_>, table: &Table<'_>, function: &Function) -> bool {
    let Some(codes) = context
        .codes
        .filter(|_| is_status_type(context, table, &function.returns))
    else {
        return false;
    };
    let overrides = context.function_overrides(function);
    if let Some(shape) = overrides.iter().rev().find_map(|entry| entry.returns) {
        return matches!(shape, ReturnShape::Status | ReturnShape::Count);
    }
    let names_codes = |word: &str| {
        codes
            .named_by
            .is_some_and(|item| item.name.eq_ignore_ascii_case(word))
    };
    !matches!(codes.ty, Type::Scalar(_))
        || !function.errors.is_empty()
        || function
            .successes
            .iter()
            .any(|name| codes.get(name).is_some())
        || overrides.iter().any(|entry| entry.errors.is_some())
        || function.docs.returns.words().any(names_codes)
        || Phrases::new(&function.docs.returns).any(&[
            "error",
            "errors",
            "failure",
            "fails",
            "on success",
        ])
}

pub(super) fn plan(
    context: &Context<'_>,
    table: &Table<'_>,
    function: &Function,
    params: &[ParamPlan],
) -> Result<Returned, String> {
    let stated = context
        .function_overrides(function)
        .iter()
        .rev()
        .find_map(|entry| entry.returns);
    let text = Phrases::new(&function.docs.returns);
    if let Some(codes) = context
        .codes
        .filter(|_| is_fallible(context, table, function))
    {
        let has_outputs = params.iter().any(|param| param.output_type().is_some());
        let asks = context
            .namer
            .words(&function.name)
            .iter()
            .any(|word| word == "query" || word == "poll");
        let waits = codes
            .config
            .not_ready
            .as_ref()
            .is_some_and(|code| function.errors.iter().any(|entry| entry.name == *code));
        let mut successes: Vec<_> = function
            .successes
            .iter()
            .map(|name| codes.get(name).map_or(0, |code| code.value))
            .collect();
        successes.sort_unstable();
        successes.dedup();
        let gives_number = text.any(&[
            "number of",
            "length",
            "size",
            "count",
            "positive",
            "1 if",
            "1",
            "non negative",
        ]);
        let only_zero = successes == [0] || text.any(&["0 on success", "zero on success"]);
        return Ok(match stated {
            Some(ReturnShape::Count) if codes.config.negative => Returned::Count,
            Some(ReturnShape::Count) => {
                return Err("`returns = \"count\"` needs `status.negative`".to_owned());
            }
            Some(_) => Returned::Status,
            None if asks && waits && !has_outputs => Returned::Ready,
            None if successes.len() > 1 => Returned::SuccessCode,
            None if codes.config.negative && (gives_number || !only_zero) => Returned::Count,
            None => Returned::Status,
        });
    }
    let ty = &function.returns;
    // Characters that come with a length need not end in a NUL.
    let gives_length = params.iter().any(|param| {
        param
            .name
            .split('_')
            .any(|word| ["len", "length", "size"].contains(&word))
            && param.role != super::plan::Role::Value
    });
    Ok(match (table.class(ty), stated) {
        (_, Some(ReturnShape::Status | ReturnShape::Count)) => {
            return Err(format!("`{ty}` is not the status type"));
        }
        (_, Some(ReturnShape::Bool)) => Returned::Value(table.value_as(ty, "bool")?),
        (Class::Pointer { to, .. }, Some(ReturnShape::Copy))
            if table.definitions.layout(to).is_some() =>
        {
            Returned::Copy(table.value(to)?.ty)
        }
        (_, Some(ReturnShape::Copy)) => {
            return Err(format!(
                "`{ty}` does not point to something that can be copied"
            ));
        }
        (Class::Void, _) => Returned::Nothing,
        (Class::Pointer { to, constant: true }, None)
            if matches!(table.class(to), Class::Scalar(Scalar::Char)) && !gives_length =>
        {
            Returned::String {
                optional: text.any(&["or null", "null if", "null on", "null when"]),
            }
        }
        _ => Returned::Value(table.value(ty)?),
    })
}
