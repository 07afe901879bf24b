//! Completes the conditions that a caller must see to. A function with none is safe.

use super::overrides::{Listing, StatedFunction};
use super::shapes::Signature;
use crate::config::Term;
use crate::facts::FindingKind;
use crate::plan::{Condition, Hazard};

/// Adds to the conditions on single arguments those that come from the function as a whole.
pub(super) fn conditions(
    signature: &Signature<'_>,
    stated: &StatedFunction<'_>,
    mut conditions: Vec<Condition>,
) -> Vec<Condition> {
    let (evidence, log) = (signature.evidence, signature.context.log);
    let name = &evidence.function.name;
    let is_listed = matches!(stated.listing, Listing::Safe(_));
    // Whoever listed it has read its page, which settles a mere doubt.
    conditions.retain(|condition| !is_listed || condition.hazard() != Some(Hazard::InlineArray));
    let uses_memory = (conditions.iter())
        .any(|condition| matches!(condition.hazard(), Some(Hazard::Address | Hazard::Pointer)));
    if uses_memory && evidence.is_asynchronous() {
        conditions.push(Condition::Asynchronous);
    }
    if evidence.is_named(Term::FunctionInvalidates) && !is_listed && stated.conditions.is_empty() {
        conditions.push(Condition::Invalidates);
    }
    let texts = stated.conditions.iter();
    conditions.extend(texts.map(|text| Condition::Stated((*text).to_owned())));
    match (stated.listing, conditions.first()) {
        (Listing::Safe(location), Some(first)) => {
            let cause = match first {
                Condition::Argument { param, .. } => {
                    let param = &evidence.function.params[param.0];
                    let declaration = param.ty.declare(&param.name);
                    format!("`{declaration}` can cause undefined behaviour")
                }
                _ => "an override gives it a safety condition".to_owned(),
            };
            log.fault(
                location,
                format!("`{name}` is listed as safe, but cannot be: {cause}"),
            );
        }
        (Listing::Unlisted, None) => {
            let reason = "unsafe until it is added to `safe`: no argument shows a hazard";
            log.report(FindingKind::Cautious, name, reason);
            conditions.push(Condition::Unlisted);
        }
        _ => {}
    }
    conditions
}
