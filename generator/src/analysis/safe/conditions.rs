//! Decides which of a wrapper's conditions the types of a method meet.

use super::Planner;
use super::listing::Listing;
use crate::config::safe::Role;
use crate::plan::safe::{Argument, Method, ResourceId};
use crate::plan::{Condition, Hazard, Markdown, ParamId, PointerReason, Wrapper};
use crate::read::from_plain;

/// The conditions that are left to the caller of `method`.
pub(super) fn unmet(
    planner: &Planner<'_>,
    listing: &Listing<'_>,
    wrapper: &Wrapper,
    method: &Method,
) -> Vec<Condition> {
    let of_types = method.needs().flat_map(|id| phrases_of(planner, Some(id)));
    let phrases = Vec::from_iter(of_types.chain(listing.phrases()));
    let argument = |param: ParamId| {
        let found = method.arguments.iter().find(|(other, _)| *other == param);
        found.map(|(_, argument)| argument)
    };
    let is_met = |condition: &Condition| match condition {
        Condition::Argument { param, hazard, .. } => {
            let is_inert = listing.role(*param) == Some(&Role::Any)
                && matches!(hazard, Hazard::Address | Hazard::InlineArray);
            is_inert || argument(*param).is_some_and(|argument| removes(argument, *hazard))
        }
        Condition::Assumed(param) => argument(*param).is_some_and(states_shape),
        Condition::Stated(text) => has_phrase(text, &phrases),
        Condition::Invalidates => listing.ends_nothing(),
        Condition::Unlisted | Condition::Conventional(_) => true,
        Condition::Reserved => method.initialises,
        Condition::AssumedString | Condition::Warned | Condition::Asynchronous => false,
    };
    let left = wrapper
        .conditions
        .iter()
        .filter(|condition| !is_met(condition));
    let added = listing
        .requirements()
        .map(|text| Condition::Stated(from_plain(text)));
    left.cloned().chain(added).collect()
}

/// Whether no caller can give `argument` this hazard.
fn removes(argument: &Argument, hazard: Hazard) -> bool {
    match argument {
        Argument::Receiver(_) | Argument::Resource(_) => {
            matches!(hazard, Hazard::Handle(_) | Hazard::Address)
        }
        Argument::Null { .. } | Argument::Closure(_) | Argument::UserData => true,
        Argument::Output { .. } | Argument::Form { .. } => {
            !matches!(hazard, Hazard::Alignment(_) | Hazard::Hidden)
        }
        Argument::Versioned { .. } => hazard == Hazard::Version,
        // A borrow ends with the call, so it cannot stand for memory that the library keeps.
        Argument::Array { .. } => matches!(
            hazard,
            Hazard::UncheckedLength
                | Hazard::RawPointer(PointerReason::Length | PointerReason::NoEvidence)
        ),
        Argument::AttributeValue { .. } => matches!(
            hazard,
            Hazard::RawPointer(reason) if reason != PointerReason::Asynchronous
        ),
        Argument::Plain(_)
        | Argument::Bounded(..)
        | Argument::Number(_)
        | Argument::Remembered(_)
        | Argument::TagOf(_)
        | Argument::Key { .. }
        | Argument::AttributeSize => false,
    }
}

/// Whether `argument` follows from a statement of what its parameter is, which settles a guess.
fn states_shape(argument: &Argument) -> bool {
    matches!(
        argument,
        Argument::Null { .. }
            | Argument::Output { .. }
            | Argument::Array { .. }
            | Argument::AttributeValue { .. }
            | Argument::Closure(_)
            | Argument::UserData
    )
}

/// The phrases of the conditions that a resource meets.
pub(super) fn phrases_of<'a>(
    planner: &Planner<'a>,
    resource: Option<ResourceId>,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let entry = resource.map(|id| planner.resource_entries[id.0]);
    entry
        .into_iter()
        .flat_map(|entry| &entry.meets)
        .map(String::as_str)
}

/// An empty phrase would meet every condition, and so meets none.
pub(super) fn has_phrase(condition: &Markdown, phrases: &[&str]) -> bool {
    let text = condition.as_str().replace('\\', "");
    (phrases.iter()).any(|phrase| !phrase.trim().is_empty() && text.contains(phrase))
}

/// Why `condition` stands, and what would meet it.
pub(super) fn advice(wrapper: &Wrapper, condition: &Condition) -> String {
    const REVIEW: &str = "run `doxybind review`, and confirm what it shows";
    match condition {
        Condition::Argument { param, hazard, .. } => {
            let remedy = match hazard {
                Hazard::Handle(_) => "a handle must be a resource, and be passed by itself",
                Hazard::Address => {
                    "make it a resource, or say `any` if the library never follows it"
                }
                Hazard::RawPointer(_) | Hazard::UncheckedLength => {
                    "give it a `length`, or say `null`"
                }
                Hazard::Callback => "describe it under `callback`, or say `null`",
                Hazard::InlineArray => {
                    "say `output`, or `any` if the library cannot overrun its arrays"
                }
                Hazard::Union | Hazard::Pointer => {
                    "say `output`, or declare its type under `records` or `unions`, and say `tag` of an argument that is a union's tag"
                }
                Hazard::Version | Hazard::Descriptor => {
                    "say `output`, or declare its type under `records`"
                }
                Hazard::Alignment(_) | Hazard::Hidden => "no type can prevent that",
            };
            let name = &wrapper[*param].c_name;
            format!("`{name}` can cause undefined behaviour; {remedy}")
        }
        Condition::Assumed(param) => {
            format!(
                "the shape of `{}` is a guess; {REVIEW}",
                wrapper[*param].c_name
            )
        }
        Condition::AssumedString => format!("the shape of its result is a guess; {REVIEW}"),
        Condition::Warned => format!("its page speaks of undefined behaviour; {REVIEW}"),
        Condition::Asynchronous => "it uses memory after it returns".to_owned(),
        Condition::Invalidates => {
            "its name says that it ends something; if it does not, say `ends_nothing = true`"
                .to_owned()
        }
        Condition::Stated(text) => format!(
            "nothing meets the condition \"{}\"; if that always holds, put a phrase of it under `meets`",
            text.as_str().replace('\\', "")
        ),
        Condition::Unlisted | Condition::Conventional(_) => "it is not listed as read".to_owned(),
        Condition::Reserved => "the types of the safe layer call it for themselves".to_owned(),
    }
}
