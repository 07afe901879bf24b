//! Decides what a function's C return value means.

use super::evidence::FunctionEvidence;
use super::overrides::StatedFunction;
use super::shapes::Signature;
use super::types::{Class, Meaning, primitive};
use super::{Bound, Context};
use crate::config::{ReturnShape, Term};
use crate::facts::{Scalar, Type};
use crate::plan::{Param, Part, Returned, Shape};
use crate::reconcile::Codes;

/// Whether a value of `ty` can be a status.
pub(super) fn is_status_type(context: &Context<'_>, ty: &Type) -> bool {
    let Some(codes) = context.codes else {
        return false;
    };
    let definitions = context.definitions;
    match (&codes.ty, definitions.resolve(ty)) {
        (Type::Scalar(status), Type::Scalar(scalar)) if codes.config.negative => {
            scalar.is_integer() && scalar.is_signed() && scalar.bytes() >= status.bytes()
        }
        (Type::Scalar(status), Type::Scalar(scalar)) => primitive(*status) == primitive(*scalar),
        // A typedef of `int` is the status only under its own name.
        (Type::Named(name), Type::Scalar(_)) => {
            definitions.chain(ty).any(|typedef| typedef.name == *name)
        }
        (status, other) => definitions.resolve(status) == other,
    }
}

/// Whether the function returns a status. Where that is a plain integer, the page must say so.
pub(super) fn is_fallible(
    context: &Context<'_>,
    function: &Bound<'_>,
    evidence: &FunctionEvidence<'_>,
) -> bool {
    let Bound { c, stated, .. } = function;
    let Some(codes) = context
        .codes
        .filter(|_| is_status_type(context, &c.returns))
    else {
        return false;
    };
    if let Some((shape, _)) = stated.returns {
        return matches!(shape, ReturnShape::Status | ReturnShape::Count);
    }
    let names_codes =
        |word: &str| (codes.named_by).is_some_and(|item| item.name.eq_ignore_ascii_case(word));
    !matches!(codes.ty, Type::Scalar(_))
        || !c.errors.is_empty()
        || c.successes.iter().any(|name| codes.get(name).is_some())
        || !stated.errors.is_empty()
        || c.docs.returns.words().any(names_codes)
        || evidence.returns_says(Term::ReturnsFailure)
}

/// What becomes of the return value, or why the function can have no wrapper.
pub(super) fn plan(
    signature: &Signature<'_>,
    stated: &StatedFunction<'_>,
    params: &[Param],
    shapes: &[Shape],
) -> Result<Returned, String> {
    let shape = stated.returns.map(|(shape, _)| shape);
    let returned = match signature.context.codes.filter(|_| signature.is_fallible) {
        Some(codes) => status(signature.evidence, codes, shape, shapes),
        None => value(signature, shape, params, shapes),
    };
    returned.inspect_err(|cause| {
        if let Some((_, location)) = stated.returns {
            let name = &signature.evidence.function.name;
            (signature.context.log).fault(location, format!("`{name}`: {cause}"));
        }
    })
}

fn status(
    evidence: &FunctionEvidence<'_>,
    codes: &Codes<'_>,
    stated: Option<ReturnShape>,
    shapes: &[Shape],
) -> Result<Returned, String> {
    let function = evidence.function;
    let has_outputs =
        (shapes.iter().flat_map(Shape::parts)).any(|(_, part)| matches!(part, Part::Output(_)));
    let waits = (codes.config.not_ready.as_ref())
        .is_some_and(|code| function.errors.iter().any(|entry| entry.name == *code));
    let mut successes: Vec<_> = (function.successes.iter())
        .map(|name| codes.get(name).map_or(0, |code| code.value))
        .collect();
    successes.sort_unstable();
    successes.dedup();
    let gives_number = evidence.returns_says(Term::ReturnsNumber);
    let only_zero = successes == [0] || evidence.returns_says(Term::ReturnsZero);
    Ok(match stated {
        Some(ReturnShape::Count) if codes.config.negative => Returned::Count,
        Some(ReturnShape::Count) => {
            return Err("`returns = \"count\"` needs `status.negative`".to_owned());
        }
        Some(_) => Returned::Status,
        None if evidence.is_named(Term::FunctionPolls) && waits && !has_outputs => Returned::Ready,
        None if successes.len() > 1 => Returned::SuccessCode,
        None if codes.config.negative && (gives_number || !only_zero) => Returned::Count,
        None => Returned::Status,
    })
}

fn value(
    signature: &Signature<'_>,
    stated: Option<ReturnShape>,
    params: &[Param],
    shapes: &[Shape],
) -> Result<Returned, String> {
    let (table, evidence) = (signature.table, signature.evidence);
    let ty = &evidence.function.returns;
    // Characters that come with a length need not end in a NUL.
    let gives_length = || {
        let shaped = shapes
            .iter()
            .filter(|shape| !matches!(shape, Shape::Value { .. }));
        (shaped.flat_map(Shape::parts))
            .flat_map(|(param, _)| params[param.0].name.split('_'))
            .any(|word| (signature.context.vocabulary).has(Term::NameStringLength, word))
    };
    Ok(match (table.class(ty), stated) {
        (_, Some(ReturnShape::Status | ReturnShape::Count)) => {
            return Err(format!("`{ty}` is not the status type"));
        }
        (_, Some(ReturnShape::Bool)) => Returned::Value(table.value_as(ty, Meaning::Bool)?),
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
            if matches!(table.class(to), Class::Scalar(Scalar::Char)) && !gives_length() =>
        {
            Returned::String {
                optional: evidence.returns_says(Term::ReturnsNull),
            }
        }
        _ => Returned::Value(table.value(ty)?),
    })
}
