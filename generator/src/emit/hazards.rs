//! Turns hazards into the sentences of a Safety section.

use super::shapes::Piece;
use crate::plan::{Condition, Hazard, Nullness, Plan, PointerReason, Returned, Wrapper};

pub(super) fn condition(wrapper: &Wrapper, pieces: &[Piece], condition: &Condition) -> String {
    let sentence = match condition {
        Condition::Argument {
            param,
            hazard,
            nested,
        } => return argument(&wrapper[*param].name, *hazard, *nested),
        Condition::Assumed(param) => {
            return format!(
                "`{}` is taken to be {}.",
                wrapper[*param].name, pieces[param.0].assumption
            );
        }
        Condition::Conventional(param) => {
            let name = &wrapper[*param].name;
            return format!(
                "C must write no more than one value to `{name}`, as is usual in this API."
            );
        }
        Condition::AssumedString => match wrapper.returned {
            Returned::String { free: Some(_), .. } => {
                "The return value is taken to be null or a string that ends in a NUL, which the wrapper must free."
            }
            _ => {
                "The return value is taken to be null or a string that ends in a NUL, and that C keeps."
            }
        },
        Condition::Warned => {
            "Its page speaks of undefined behaviour, which these conditions may not cover. Read what it says."
        }
        Condition::Asynchronous => {
            "The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished."
        }
        Condition::Invalidates => {
            "Nothing may use what this call ends or invalidates, either during the call or after it."
        }
        Condition::Reserved => {
            "The types of the safe layer make this call for themselves. It must not end or disturb what one of them holds."
        }
        Condition::Stated(text) => text.as_str(),
        Condition::Unlisted => {
            "No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use."
        }
    };
    sentence.to_owned()
}

fn argument(name: &str, hazard: Hazard, nested: bool) -> String {
    let (noun, rule) = match hazard {
        Hazard::RawPointer(reason) => ("pointer", pointer_rule(reason)),
        Hazard::Alignment(align) => return format!("`{name}` must be aligned to {align} bytes."),
        Hazard::UncheckedLength => (
            "slice",
            "must have as many elements as the function reads or writes, which cannot be checked",
        ),
        Hazard::Handle(nullness) => (
            "handle",
            match nullness {
                Nullness::Forbidden => "must be live, and not null",
                Nullness::Allowed => "must be live, null, or one of its type's constants",
                Nullness::Inapplicable => "must be live",
                Nullness::IfUnused => {
                    "that the call reads must be live, or null where its field allows that"
                }
            },
        ),
        Hazard::Address => (
            "address",
            "must refer to memory that is live, and large enough for what the call does with it",
        ),
        Hazard::Pointer => (
            "pointer",
            "must be valid for as long as, and in the way that, the library uses it",
        ),
        Hazard::Callback => (
            "callback",
            "must be sound to call from any thread, for as long as the library keeps it",
        ),
        Hazard::Descriptor => (
            "file descriptor",
            "must be open, and the library may take it over",
        ),
        Hazard::Union => (
            "union",
            "must be initialised in full: start from `Default`, and then set a member",
        ),
        Hazard::Version => ("`version`", "must stay as `Default` sets it"),
        Hazard::InlineArray => (
            "array",
            "must hold its terminator, or as many elements as its count says",
        ),
        Hazard::Hidden => {
            return format!(
                "`{name}` must hold what the library expects, though its fields are hidden."
            );
        }
    };
    if nested {
        format!("Each {noun} in `{name}` {rule}.")
    } else {
        format!("`{name}` {rule}.")
    }
}

fn pointer_rule(reason: PointerReason) -> &'static str {
    match reason {
        PointerReason::Asynchronous => {
            "must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished"
        }
        PointerReason::UserData => {
            "must be what the callback expects, on any thread, for as long as the library may call it"
        }
        PointerReason::Attribute => {
            "must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for"
        }
        PointerReason::Symbol => {
            "must be the address of a function or variable that the library knows"
        }
        PointerReason::Image => "must point to a whole, well-formed image; text must end in a NUL",
        PointerReason::OsHandle => {
            "must be a live object of the kind that the other arguments name, or room for one"
        }
        PointerReason::Arguments => {
            "must be null where the function allows it, or point to arguments of the right number and types"
        }
        PointerReason::Memory => {
            "must point to live memory of the kind that this function expects, for as long as the library uses it"
        }
        PointerReason::EitherSpace => {
            "must point to live memory that is large enough, in the space that the other arguments name"
        }
        PointerReason::Scalar => {
            "must point to one value on the host, of the type that the other arguments call for"
        }
        PointerReason::Length => "must point to as many elements as the function reads or writes",
        PointerReason::NoEvidence | PointerReason::Alignment => {
            "must be valid for whatever the C function reads or writes through it"
        }
    }
}

/// Completes "a raw pointer because …".
pub(super) fn why_raw(plan: &Plan, reason: PointerReason) -> String {
    let cause = match reason {
        PointerReason::Asynchronous => "the library uses the memory after the call returns",
        PointerReason::UserData => "it is opaque user data",
        PointerReason::Attribute => "its type depends on the attribute or option chosen",
        PointerReason::Symbol => "it is the address of a function or variable",
        PointerReason::Image => "it is an image that gives its own length",
        PointerReason::OsHandle => "it is a handle of the system or of another library",
        PointerReason::Arguments => "it holds arguments of any number and type",
        PointerReason::Memory => {
            "it is memory that is allocated, kept or looked up, rather than read once"
        }
        PointerReason::EitherSpace => {
            let space = super::prose::escaped(&plan.package.address_space);
            return format!("it may be a host or a {space} address");
        }
        PointerReason::Scalar => "it is one value whose type other arguments decide",
        PointerReason::Length => "its length is not simply the value of a parameter",
        PointerReason::Alignment => "C expects more alignment of it than a reference has",
        PointerReason::NoEvidence => "nothing says what it points to",
    };
    cause.to_owned()
}
