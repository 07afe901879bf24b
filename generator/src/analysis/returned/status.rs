//! Tells whether a function returns a status, and what its successes mean.

use super::{Decision, is_status_type};
use crate::analysis::evidence::FunctionEvidence;
use crate::analysis::shapes::Signature;
use crate::analysis::vocabulary::Words;
use crate::analysis::{Bound, Context};
use crate::config::{Format, ReturnOverride, ReturnShape, Term};
use crate::facts::{Function, Outcome};
use crate::plan::{Part, Returned, Rule, Shape};
use crate::reconcile::{Code, Codes};

/// Whether the function returns a status. Where that is a plain integer, the page must say so.
pub(in crate::analysis) fn is_fallible(
    context: &Context<'_>,
    function: &Bound<'_>,
    evidence: &FunctionEvidence<'_>,
) -> bool {
    use ReturnShape::{Code, Count, Ready, Status};
    let Bound { c, stated, .. } = function;
    let Some(codes) = context
        .codes
        .filter(|_| is_status_type(context, &c.returns))
    else {
        return false;
    };
    if let Some(stated) = stated.returns {
        return matches!(stated.keys.shape, Status | Count | Code | Ready)
            && stated.keys.fails.is_none();
    }
    if context.has_own_status_type(c) || !stated.errors.is_empty() {
        return true;
    }
    let is_enum_name =
        |word: &str| (codes.named_by).is_some_and(|item| item.name.eq_ignore_ascii_case(word));
    let names_codes = !c.errors.is_empty()
        || c.successes.iter().any(|name| codes.get(name).is_some())
        || c.docs.returns.words().any(is_enum_name);
    let speaks_of_failure = evidence.returns_says(Term::ReturnsFailure);
    if context.api.format == Format::One {
        return names_codes || speaks_of_failure;
    }
    if super::value::fails_with_errno(context, evidence) {
        return false;
    }
    let zero_succeeds = zero_succeeds(context, evidence);
    let negatives = || c.outcomes.iter().filter(|outcome| outcome.value < 0);
    if !codes.config.negative {
        let fails_otherwise =
            speaks_of_failure || c.outcomes.iter().any(|outcome| outcome.value != 0);
        return names_codes || zero_succeeds && fails_otherwise && !evidence.says_number();
    }
    let shows_negative = negatives().next().is_some() || evidence.says_negative_fails();
    names_codes
        || negatives().any(|outcome| !outcome.is_number())
        || shows_negative && (speaks_of_failure || zero_succeeds)
        || speaks_of_failure && !evidence.returns_says(Term::ReturnsZeroFails) && zero_succeeds
}

/// Whether the page says that zero is a success.
pub(super) fn zero_succeeds(context: &Context<'_>, evidence: &FunctionEvidence<'_>) -> bool {
    let function = evidence.function;
    let is_success = |zero: &Outcome| {
        function.successes.contains(&zero.name) && !zero.is_number()
            || Words::of(&zero.condition).has_any(&context.vocabulary[Term::ReturnsSuccess])
    };
    evidence.returns_says(Term::ReturnsZero)
        || evidence.only_zero_succeeds()
        || function
            .outcomes
            .iter()
            .any(|outcome| outcome.value == 0 && is_success(outcome))
}

/// The values above zero that the page gives. A value of `errno` is only ever a cause.
fn positives<'f>(
    context: &Context<'_>,
    function: &'f Function,
) -> impl Iterator<Item = &'f Outcome> {
    (function.outcomes.iter())
        .filter(|outcome| outcome.value > 0 && context.facts.errno_value(&outcome.name).is_none())
}

fn is_refusal(context: &Context<'_>, outcome: &Outcome) -> bool {
    let words = context.namer.words(&outcome.name);
    outcome.value > 0
        && words
            .iter()
            .any(|word| context.vocabulary.has(Term::NameRefusal, word))
}

/// Whether a function whose return value is taken so fails with `outcome`.
pub(in crate::analysis) fn is_failure(
    codes: &Codes<'_>,
    returned: &Returned,
    outcome: &Outcome,
) -> bool {
    match returned {
        Returned::Zero => outcome.value != 0,
        _ => !codes.is_success(&Code::undescribed(&outcome.name, outcome.value)),
    }
}

/// In format 2, the failures that pages give and the configuration has no code for.
pub(in crate::analysis) fn further_codes<'a>(
    context: &Context<'a>,
    codes: &Codes<'_>,
) -> Vec<Code<'a>> {
    let mut further: Vec<Code<'_>> = Vec::new();
    if context.api.format == Format::One {
        return further;
    }
    for function in context.functions {
        let is_new = |outcome: &&Outcome| codes.all.iter().all(|code| code.value != outcome.value);
        let is_refused = function
            .c
            .outcomes
            .iter()
            .any(|outcome| is_refusal(context, outcome));
        let fails = |outcome: &&Outcome| match codes.config.negative {
            true => outcome.value < 0 || is_refused && outcome.value > 0 && !outcome.is_number(),
            false => {
                outcome.value != 0
                    && outcome.is_number()
                    && (outcome.value > 0 || codes.repr.is_signed())
            }
        };
        let mut failures = function
            .c
            .outcomes
            .iter()
            .filter(is_new)
            .filter(fails)
            .peekable();
        if failures.peek().is_some()
            && is_fallible(
                context,
                function,
                &FunctionEvidence::new(context, function.c),
            )
        {
            further.extend(failures.map(|outcome| Code::undescribed(&outcome.name, outcome.value)));
        }
    }
    // One page's name for a value need not hold for another's number, so a status prints as the number.
    further.sort_by_key(|code| {
        let is_name = crate::words::is_identifier(code.name);
        (code.value.abs(), code.value, is_name, code.name)
    });
    further.dedup_by_key(|code| code.name);
    further
}

pub(super) fn stated(
    context: &Context<'_>,
    codes: &Codes<'_>,
    keys: &ReturnOverride,
) -> Result<Returned, String> {
    if keys.optional.is_some() || keys.free.is_some() {
        return Err("`optional` and `free` cannot apply to a status".to_owned());
    }
    let negative = codes.config.negative;
    Ok(match keys.shape {
        ReturnShape::Count if negative => Returned::Count,
        ReturnShape::Count => {
            return Err("`returns = \"count\"` needs `status.negative`".to_owned());
        }
        ReturnShape::Ready if codes.config.not_ready.is_some() => Returned::Ready,
        ReturnShape::Ready => {
            return Err("`returns = \"ready\"` needs `status.not_ready`".to_owned());
        }
        ReturnShape::Code => Returned::SuccessCode,
        _ if negative && context.api.format == Format::Two => Returned::Zero,
        _ => Returned::Status,
    })
}

pub(super) fn guess(signature: &Signature<'_>, codes: &Codes<'_>, shapes: &[Shape]) -> Decision {
    let (context, evidence) = (signature.context, signature.evidence);
    let function = evidence.function;
    let has_outputs =
        (shapes.iter().flat_map(Shape::parts)).any(|(_, part)| matches!(part, Part::Output(_)));
    let waits = (codes.config.not_ready.as_ref())
        .is_some_and(|code| function.errors.iter().any(|entry| entry.name == *code));
    let returned = match context.api.format {
        _ if evidence.is_named(Term::FunctionPolls) && waits && !has_outputs => Returned::Ready,
        Format::One => in_format_1(context, codes, evidence),
        Format::Two => in_format_2(context, codes, evidence),
    };
    // These lose nothing, so where the type is only ever a status, no page has been trusted.
    let is_whole = matches!(returned, Returned::Count | Returned::SuccessCode)
        || returned == Returned::Status && !codes.config.negative;
    Decision {
        rule: if is_whole && context.has_own_status_type(function) {
            Rule::Convention
        } else {
            Rule::ReturnsSection
        },
        returned,
        fails: None,
    }
}

/// The values of the codes that the page lists as successes. Any other name counts as zero.
fn listed_successes(codes: &Codes<'_>, function: &Function) -> Vec<i128> {
    let values = function
        .successes
        .iter()
        .map(|name| codes.get(name).map_or(0, |code| code.value));
    Vec::from_iter(std::collections::BTreeSet::from_iter(values))
}

fn in_format_1(
    context: &Context<'_>,
    codes: &Codes<'_>,
    evidence: &FunctionEvidence<'_>,
) -> Returned {
    let function = evidence.function;
    let successes = listed_successes(codes, function);
    let only_zero = successes == [0] || evidence.returns_says(Term::ReturnsZero);
    if successes.len() > 1 || successes.is_empty() && codes.has_several_successes() {
        Returned::SuccessCode
    } else if !codes.config.negative {
        Returned::Status
    } else if evidence.returns_says(Term::ReturnsNumber) || !only_zero {
        Returned::Count
    } else if positives(context, function).any(|outcome| is_refusal(context, outcome)) {
        Returned::Zero
    } else if positives(context, function).next().is_some() {
        Returned::Count
    } else {
        Returned::Status
    }
}

fn in_format_2(
    context: &Context<'_>,
    codes: &Codes<'_>,
    evidence: &FunctionEvidence<'_>,
) -> Returned {
    let function = evidence.function;
    let positives = || positives(context, function);
    let zero_succeeds = zero_succeeds(context, evidence);
    if !codes.config.negative {
        if codes.has_several_successes() {
            Returned::SuccessCode
        } else {
            Returned::Status
        }
    } else if evidence.only_zero_succeeds()
        || zero_succeeds && positives().any(|outcome| is_refusal(context, outcome))
    {
        Returned::Zero
    } else if evidence.says_number()
        || positives().any(|outcome| codes.get(&outcome.name).is_none())
    {
        Returned::Count
    } else if positives().next().is_some() {
        Returned::SuccessCode
    } else if zero_succeeds {
        Returned::Zero
    } else {
        Returned::Count
    }
}
