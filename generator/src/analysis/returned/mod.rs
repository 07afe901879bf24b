//! Decides what a function's C return value means.

mod status;
mod value;

pub(super) use status::{further_codes, is_failure, is_fallible};

use super::Context;
use super::evidence::sentences;
use super::guesses::{Claim, Guess, Risk, texts};
use super::overrides::StatedFunction;
use super::shapes::Signature;
use super::types::primitive;
use crate::config::{Failing, ReturnOverride, ReturnShape};
use crate::facts::{Function, Type};
use crate::plan::{Free, Param, Returned, Rule, Shape};
use crate::reconcile::Codes;
use crate::resolve::Definitions;

pub(super) struct Decision {
    pub returned: Returned,
    /// How the function fails, if it does so without a status.
    pub fails: Option<Failing>,
    pub rule: Rule,
}

/// Whether a value of `ty` can be a status.
pub(super) fn is_status_type(context: &Context<'_>, ty: &Type) -> bool {
    (context.codes).is_some_and(|codes| can_hold_code(codes, context.definitions, ty))
}

/// Whether the function returns a type that is only ever a status, so that no page has to say so.
pub(super) fn has_own_status_type(
    codes: Option<&Codes<'_>>,
    definitions: &Definitions<'_>,
    function: &Function,
) -> bool {
    codes.is_some_and(|codes| {
        !matches!(codes.ty, Type::Scalar(_)) && can_hold_code(codes, definitions, &function.returns)
    })
}

fn can_hold_code(codes: &Codes<'_>, definitions: &Definitions<'_>, ty: &Type) -> bool {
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

/// What becomes of the return value, or why the function can have no wrapper.
pub(super) fn plan(
    signature: &Signature<'_>,
    stated: &StatedFunction<'_>,
    params: &[Param],
    shapes: &[Shape],
) -> Result<Decision, String> {
    let (context, function) = (signature.context, signature.evidence.function);
    let codes = context.codes.filter(|_| signature.is_fallible);
    let guessed = || match codes {
        Some(codes) => Ok(status::guess(signature, codes, shapes)),
        None => value::guess(signature, params, shapes),
    };
    let decision = match stated.returns {
        None => guessed()?,
        Some(stated) => {
            let returned = match codes {
                Some(codes) => status::stated(context, codes, stated.keys),
                None => value::stated(signature, stated.keys),
            };
            match returned {
                Ok(returned) => Decision {
                    returned,
                    fails: stated.keys.fails,
                    rule: stated.rule,
                },
                Err(_) if stated.rule == Rule::ConfirmedForAnotherPage => guessed()?,
                Err(cause) => {
                    context
                        .log
                        .fault(stated.location, format!("`{}`: {cause}", function.name));
                    return Err(cause);
                }
            }
        }
    };
    if decision.rule.grade().is_guess() {
        let risk = match decision.returned {
            Returned::String { free: Some(_), .. } => Risk::Freeing,
            Returned::String { .. } => Risk::Overrun,
            _ => Risk::Meaning,
        };
        let (claim, page) = (
            Claim::Returns(confirmation(context, &decision)),
            &function.docs,
        );
        let sentences = texts(sentences::of(if page.returns.is_empty() {
            &page.brief
        } else {
            &page.returns
        }));
        context.log.guess(Guess {
            has_changed: decision.rule == Rule::ConfirmedForAnotherPage,
            ..Guess::new(context, function, claim, risk, sentences)
        });
    }
    Ok(decision)
}

/// The override that states a decision.
fn confirmation(context: &Context<'_>, decision: &Decision) -> ReturnOverride {
    let (shape, optional, free) = match decision.returned {
        Returned::Status | Returned::Zero => (ReturnShape::Status, None, None),
        Returned::Ready => (ReturnShape::Ready, None, None),
        Returned::Count => (ReturnShape::Count, None, None),
        Returned::SuccessCode => (ReturnShape::Code, None, None),
        Returned::String { optional, free } => (
            ReturnShape::String,
            decision.fails.is_none().then_some(optional),
            free,
        ),
        Returned::Optional(_) => (ReturnShape::Value, Some(true), None),
        Returned::Copy(_) => (ReturnShape::Copy, None, None),
        Returned::Nothing | Returned::Value(_) => (ReturnShape::Value, None, None),
    };
    ReturnOverride {
        shape,
        optional,
        fails: decision.fails,
        free: free.map(|free| match free {
            Free::System => value::SYSTEM_FREE.to_owned(),
            Free::Library(id) => context.functions[id.0].c.name.clone(),
        }),
    }
}
