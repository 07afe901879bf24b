//! Completes the conditions that a caller must see to. A function with none is safe.

use super::guesses;
use super::overrides::{Listing, StatedFunction};
use super::returned::Decision;
use super::shapes::Signature;
use crate::config::{Format, Location, Term};
use crate::facts::FindingKind;
use crate::plan::{Condition, Hazard, Param, Part, Returned, Shape};
use crate::read::from_plain;

/// Adds to the conditions on single arguments those that come from the function as a whole.
pub(super) fn conditions(
    signature: &Signature<'_>,
    stated: &StatedFunction<'_>,
    (params, shapes): (&[Param], &[Shape]),
    result: &Decision,
    mut conditions: Vec<Condition>,
) -> Vec<Condition> {
    let (context, evidence) = (signature.context, signature.evidence);
    let (function, is_format_2) = (evidence.function, context.api.format == Format::Two);
    let is_listed = matches!(stated.listing, Listing::Safe(_));
    // Whoever listed it has read its page, which settles a mere doubt.
    let is_doubt = |it: &Condition| {
        it.hazard() == Some(Hazard::InlineArray) || matches!(it, Condition::Conventional(_))
    };
    conditions.retain(|condition| !is_listed || !is_doubt(condition));
    if is_format_2
        && result.rule.grade().is_guess()
        && matches!(result.returned, Returned::String { .. })
    {
        conditions.push(Condition::AssumedString);
    }
    let uses_memory = (conditions.iter())
        .any(|condition| matches!(condition.hazard(), Some(Hazard::Address | Hazard::Pointer)));
    if uses_memory && evidence.is_asynchronous() {
        conditions.push(Condition::Asynchronous);
    }
    if evidence.is_named(Term::FunctionInvalidates) && !is_listed && stated.conditions.is_empty() {
        conditions.push(Condition::Invalidates);
    }
    let texts = stated_texts(signature, stated, shapes);
    conditions.extend(texts.iter().map(|text| Condition::Stated(from_plain(text))));
    let page =
        guesses::all_of(&function.docs).chain(function.params.iter().map(|param| &param.text));
    if guesses::warnings(
        context,
        &function.name,
        page,
        || Some(function.prototype()),
        &texts,
    ) && is_format_2
    {
        conditions.push(Condition::Warned);
    }
    match stated.listing {
        Listing::Safe(location) => check_listing(signature, params, &conditions, location),
        Listing::Unlisted if conditions.iter().all(Condition::awaits_review) => {
            let reason = "unsafe until it is added to `safe`: no argument shows a hazard";
            context
                .log
                .report(FindingKind::Cautious, &function.name, reason);
            conditions.push(Condition::Unlisted);
        }
        _ => {}
    }
    conditions
}

/// The conditions that the configuration gives the function, and then the types that it takes.
fn stated_texts<'a>(
    signature: &Signature<'a>,
    stated: &StatedFunction<'a>,
    shapes: &[Shape],
) -> Vec<&'a str> {
    let inputs = Shape::parts_in_order(shapes)
        .into_iter()
        .filter(|(_, part)| matches!(part, Part::Input(_)));
    let of_types = inputs.flat_map(|(param, _)| {
        signature
            .table
            .conditions_within(&signature.evidence.function.params[param.0].ty)
    });
    let mut texts = Vec::new();
    for text in stated.conditions.iter().copied().chain(of_types) {
        texts.extend((!texts.contains(&text)).then_some(text));
    }
    texts
}

/// Says why a function on the list of safe ones is not safe, if it is not.
fn check_listing(
    signature: &Signature<'_>,
    params: &[Param],
    conditions: &[Condition],
    location: &Location,
) {
    let (function, log) = (signature.evidence.function, signature.context.log);
    let name = &function.name;
    let is_newer = |condition: &&Condition| match condition {
        Condition::Argument { param, hazard, .. } => {
            *hazard == Hazard::Union || params[param.0].rule.is_correction()
        }
        _ => false,
    };
    let lasting = || {
        conditions
            .iter()
            .filter(|condition| !condition.awaits_review())
    };
    let cause = match lasting().next() {
        Some(Condition::Argument { param, .. }) => {
            let param = &function.params[param.0];
            format!(
                "`{}` can cause undefined behaviour",
                param.ty.declare(&param.name)
            )
        }
        Some(_) => "the configuration gives it a safety condition".to_owned(),
        None if conditions.is_empty() => return,
        None => {
            return log.warn(
                location,
                format!("`{name}` is listed as safe, and stays unsafe until its review is done"),
            );
        }
    };
    let message = format!("`{name}` is listed as safe, but cannot be: {cause}");
    if lasting().all(|condition| is_newer(&condition)) {
        log.newer_fault(location, message);
    } else {
        log.fault(location, message);
    }
}
