//! A return value that is no status: a number, a handle or a string, any of which may tell of a failure.

use super::Decision;
use super::status::zero_succeeds;
use crate::analysis::Context;
use crate::analysis::evidence::{Freeing, FunctionEvidence};
use crate::analysis::shapes::Signature;
use crate::analysis::types::{Class, Meaning};
use crate::config::{Failing, Format, ReturnOverride, ReturnShape, Term};
use crate::facts::{Scalar, Type};
use crate::plan::{Free, NewtypeKind, Param, Returned, Rule, Shape};

/// What an override writes for the C library's own function.
pub(super) const SYSTEM_FREE: &str = "free";

/// What a function returns, as far as null goes.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Handle,
    Text { constant: bool },
    Pointer,
    SignedInteger,
    Other,
}

fn kind(signature: &Signature<'_>) -> Kind {
    let table = signature.table;
    match table.class(&signature.evidence.function.returns) {
        Class::Newtype(_, NewtypeKind::PointerHandle) => Kind::Handle,
        Class::Pointer { to, constant }
            if matches!(table.class(to), Class::Scalar(Scalar::Char)) =>
        {
            Kind::Text { constant }
        }
        Class::Pointer { .. } => Kind::Pointer,
        Class::Scalar(scalar) if scalar.is_integer() && scalar.is_signed() => Kind::SignedInteger,
        _ => Kind::Other,
    }
}

/// Whether the page says that a negative number is a failure, and that `errno` gives the cause.
pub(super) fn fails_with_errno(context: &Context<'_>, evidence: &FunctionEvidence<'_>) -> bool {
    let mut failures = evidence
        .function
        .outcomes
        .iter()
        .filter(|outcome| outcome.value < 0)
        .peekable();
    let is_negative = failures.peek().is_some() || evidence.says_negative_fails();
    context.api.format == Format::Two
        && is_negative
        && failures.all(|outcome| outcome.value == -1)
        && evidence.sets_errno()
}

pub(super) fn stated(signature: &Signature<'_>, keys: &ReturnOverride) -> Result<Returned, String> {
    let (table, ty, kind) = (
        signature.table,
        &signature.evidence.function.returns,
        kind(signature),
    );
    let can_be_null = matches!(kind, Kind::Handle | Kind::Text { .. } | Kind::Pointer);
    let cannot = |key: &str| Err(format!("`{key}` cannot apply to this `returns` on `{ty}`"));
    match (keys.shape, keys.fails, keys.optional) {
        (shape, ..) if keys.free.is_some() && shape != ReturnShape::String => {
            return cannot("free");
        }
        (_, Some(_), Some(true)) => return cannot("optional"),
        (ReturnShape::Status | ReturnShape::Count, Some(Failing::Errno), None)
            if kind == Kind::SignedInteger =>
        {
            return Ok(if keys.shape == ReturnShape::Count {
                Returned::Count
            } else {
                Returned::Zero
            });
        }
        (ReturnShape::Value | ReturnShape::String, Some(_), _) if can_be_null => {}
        (_, Some(_), _) => return cannot("fails"),
        (ReturnShape::Value, _, Some(_)) if kind == Kind::Handle => {}
        (ReturnShape::String, ..) | (.., None) => {}
        (.., Some(_)) => return cannot("optional"),
    }
    Ok(match (keys.shape, table.class(ty)) {
        (ReturnShape::Status | ReturnShape::Count | ReturnShape::Code | ReturnShape::Ready, _) => {
            return Err(format!("`{ty}` is not the status type"));
        }
        (ReturnShape::Bool, _) => Returned::Value(table.value_as(ty, Meaning::Bool)?),
        (ReturnShape::Copy, Class::Pointer { to, .. })
            if table.definitions.layout(to).is_some()
                && table.definitions.stray_align(to).is_none() =>
        {
            Returned::Copy(table.value(to)?.ty)
        }
        (ReturnShape::Copy, _) => {
            return Err(format!(
                "`{ty}` does not point to something that can be copied"
            ));
        }
        (ReturnShape::String, _) if matches!(kind, Kind::Text { .. }) => {
            let free = keys.free.as_deref().map(|name| {
                freeing_function(signature, name).ok_or_else(|| {
                    format!("`{name}` is no function that takes only a string or a `void *`")
                })
            });
            Returned::String {
                optional: keys.optional.unwrap_or(keys.fails.is_none()),
                free: free.transpose()?,
            }
        }
        (ReturnShape::String, _) => return Err(format!("`{ty}` is no `char *`")),
        (ReturnShape::Value, Class::Void) => Returned::Nothing,
        (ReturnShape::Value, _) if keys.optional == Some(true) => {
            Returned::Optional(table.value(ty)?)
        }
        (ReturnShape::Value, _) => Returned::Value(table.value(ty)?),
    })
}

fn freeing_function(signature: &Signature<'_>, name: &str) -> Option<Free> {
    let table = signature.table;
    let Some((id, function)) = signature.context.function(name) else {
        return (name == SYSTEM_FREE).then_some(Free::System);
    };
    let takes_memory = |ty: &Type| match table.class(ty) {
        Class::Pointer { to, .. } => {
            matches!(table.class(to), Class::Void | Class::Scalar(Scalar::Char))
        }
        _ => false,
    };
    matches!(&function.params[..], [param] if takes_memory(&param.ty) && !function.variadic)
        .then_some(Free::Library(id))
}

pub(super) fn guess(
    signature: &Signature<'_>,
    params: &[Param],
    shapes: &[Shape],
) -> Result<Decision, String> {
    let (context, evidence, kind) = (signature.context, signature.evidence, kind(signature));
    let (ty, is_format_2) = (
        &evidence.function.returns,
        context.api.format == Format::Two,
    );
    let decision = |returned, fails, rule| {
        Ok(Decision {
            returned,
            fails,
            rule,
        })
    };
    if matches!(signature.table.class(ty), Class::Void) {
        return decision(Returned::Nothing, None, Rule::Value);
    }
    // A status that is written through a pointer already tells of any failure.
    let has_status = shapes
        .iter()
        .any(|shape| matches!(shape, Shape::Status { .. }));
    let fails = match kind {
        _ if !is_format_2 || has_status => None,
        Kind::SignedInteger => fails_with_errno(context, evidence).then_some(Failing::Errno),
        Kind::Other => None,
        _ if evidence.may_return_null() && evidence.sets_errno() => Some(Failing::Errno),
        _ => evidence.null_is_failure().then_some(Failing::Null),
    };
    let may_be_null = fails.is_none() && (is_format_2 || evidence.may_return_null());
    if let Kind::Text { constant } = kind
        && !gives_length(context, params, shapes)
        && let Some(free) = copying(signature, constant)
    {
        let optional = may_be_null || !is_format_2 && evidence.returns_says(Term::ReturnsNull);
        return decision(
            Returned::String { optional, free },
            fails,
            Rule::ReturnedText,
        );
    }
    let value = signature.table.value(ty)?;
    match (kind, fails) {
        (Kind::SignedInteger, Some(_)) => {
            let only_zero = zero_succeeds(context, evidence) && !evidence.says_number();
            decision(
                if only_zero {
                    Returned::Zero
                } else {
                    Returned::Count
                },
                fails,
                Rule::ReturnsSection,
            )
        }
        (_, Some(_)) => decision(Returned::Value(value), fails, Rule::ReturnsSection),
        // Format 1 shows null through `is_null`, which is wrong only where null is a failure.
        (Kind::Handle, None) if !has_status && (is_format_2 || evidence.null_is_failure()) => {
            decision(Returned::Optional(value), None, Rule::Value)
        }
        _ => decision(Returned::Value(value), None, Rule::Value),
    }
}

/// Characters that come with a length need not end in a NUL.
fn gives_length(context: &Context<'_>, params: &[Param], shapes: &[Shape]) -> bool {
    let may_give = |shape: &&Shape| match shape {
        Shape::Value { value, .. } => value.ty.is_pointer() && context.api.format == Format::Two,
        Shape::Slices(_) => context.api.format == Format::One,
        _ => true,
    };
    (shapes.iter().filter(may_give).flat_map(Shape::parts))
        .flat_map(|(param, _)| params[param.0].name.split('_'))
        .any(|word| context.vocabulary.has(Term::NameStringLength, word))
}

/// Whether the wrapper can copy a returned string, and if so, how it then frees it.
fn copying(signature: &Signature<'_>, constant: bool) -> Option<Option<Free>> {
    if signature.context.api.format == Format::One {
        return constant.then_some(None);
    }
    let Freeing::Caller(names) = signature.evidence.freeing() else {
        return constant.then_some(None);
    };
    // The page must name one function, since memory has to go back to the allocator that it came from.
    let own = &signature.evidence.function.name;
    let candidates = names
        .iter()
        .filter(|name| *name != own && name.to_ascii_lowercase().contains("free"));
    match Vec::from_iter(std::collections::BTreeSet::from_iter(candidates))[..] {
        [name] => freeing_function(signature, name).map(Some),
        _ => None,
    }
}
