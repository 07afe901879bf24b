//! Reads how functions that return a plain integer fail.

use super::constants::Code;
use super::wording::{self, Words};
use super::{Evidence, Failures, Source, Status, Way, named};
use crate::facts::{Function, Scalar, Type};

/// What a function's page says of the integer that it returns.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    NegativeFails,
    /// Zero is success, and a failure may be positive.
    NonZeroFails,
    /// Zero is success, and the sign of a failure is not given.
    ZeroSucceeds,
    ZeroFails,
}

pub(super) fn ways<'a>(evidence: &Evidence<'a>) -> Vec<Way<'a>> {
    let functions = evidence.facts.functions.iter();
    let functions = functions.filter(|it| named::type_name(evidence, &it.returns).is_none());
    let read = functions.filter_map(|function| Some((function, reading(evidence, function)?)));
    let (truths, coded): (Vec<_>, Vec<_>) = read.partition(|(_, it)| *it == Reading::ZeroFails);
    let coded = Vec::from_iter(coded.into_iter().map(|(function, _)| function));
    let status = status(evidence, &Type::Scalar(Scalar::Int), &coded);
    let label = match status.failures {
        Failures::Others => "an `int` that is zero or a code",
        Failures::Negative | Failures::NegatedErrno => "an `int` that is negative on failure",
    };
    vec![
        Way {
            label: label.to_owned(),
            functions: coded.len(),
            status: Some(status),
        },
        Way {
            label: "false or zero on failure".to_owned(),
            functions: truths.len(),
            status: None,
        },
    ]
}

pub(super) fn tells_of_failure(evidence: &Evidence<'_>, function: &Function) -> bool {
    reading(evidence, function).is_some_and(|reading| reading != Reading::ZeroFails)
}

fn reading(evidence: &Evidence<'_>, function: &Function) -> Option<Reading> {
    let Type::Scalar(scalar) = evidence.definitions.resolve(&function.returns) else {
        return None;
    };
    let says = Words::of_text(function.docs.returns.as_str());
    let is_truth = Words::of_name(&function.returns.to_string()).ends_in_any(&["bool", "boolean"]);
    if is_truth {
        return says.has(wording::FAILS).then_some(Reading::ZeroFails);
    }
    if !scalar.is_integer() || !scalar.is_signed() && matches!(function.returns, Type::Scalar(_)) {
        return None;
    }
    let codes = evidence.constants.returned_by(function);
    let names_success = codes
        .iter()
        .any(|code| code.value == 0 && code.is_success());
    let names_failure = codes.iter().any(Code::says_failure);
    // A comparison returns negative numbers too.
    let can_fail = says.has(wording::FAILS)
        || says.has(&["minus errno"])
        || names_success
        || names_failure
        || !function.successes.is_empty();
    let is_negative = says.has(wording::NEGATIVE) || codes.iter().any(|code| code.value < 0);
    if !can_fail {
        None
    } else if is_negative && scalar.is_signed() {
        Some(Reading::NegativeFails)
    } else if says.has(wording::ZERO_FAILS) {
        Some(Reading::ZeroFails)
    } else if !names_success && !says.has(wording::ZERO_SUCCEEDS) {
        None
    } else if names_failure || says.has(wording::NOT_ZERO) {
        Some(Reading::NonZeroFails)
    } else {
        Some(Reading::ZeroSucceeds)
    }
}

/// The status of `functions`, which return `ty`, an integer.
pub(super) fn status<'a>(
    evidence: &Evidence<'a>,
    ty: &Type,
    functions: &[&Function],
) -> Status<'a> {
    let constants = &evidence.constants;
    let count = |wanted| {
        let readings = functions.iter().map(|function| reading(evidence, function));
        readings.filter(|reading| *reading == Some(wanted)).count()
    };
    let item = constants.status_enum(functions, &ty.to_string());
    let of_enum = item.map(|item| constants.of_enum(item)).unwrap_or_default();
    let is_signed = matches!(evidence.definitions.resolve(ty), Type::Scalar(it) if it.is_signed());
    let (negative, non_zero) = (count(Reading::NegativeFails), count(Reading::NonZeroFails));
    let enum_is_negative = of_enum.iter().any(|code| code.value < 0);
    let is_negative = is_signed && (negative > non_zero || enum_is_negative && non_zero == 0);

    let listed = (functions.iter()).map(|function| codes_of(evidence, function, is_negative));
    let listed: Vec<_> = listed.collect();
    let with_codes = listed.iter().filter(|codes| !codes.is_empty()).count();
    let with_errno = functions.iter().filter(|it| returns_errno(it)).count();
    let failures = match is_negative {
        true if with_errno > with_codes => Failures::NegatedErrno,
        true => Failures::Negative,
        false => Failures::Others,
    };
    // An enum of positive codes says nothing of functions that fail with -1.
    let item =
        item.filter(|_| enum_is_negative == is_negative && failures != Failures::NegatedErrno);
    let (source, codes) = match item {
        Some(item) => (Source::Enum(&item.name), of_enum),
        // Names that only a few functions give are theirs, and would mislead for the others.
        None if with_codes * 20 < functions.len() => (Source::List, Vec::new()),
        None => (Source::List, constants.with_siblings(listed.concat())),
    };
    Status {
        ty: ty.to_string(),
        field: None,
        codes,
        source,
        failures,
    }
}

/// The constants in a function's Returns section that are codes, and not data that it returns.
fn codes_of<'a>(evidence: &Evidence<'a>, function: &Function, is_negative: bool) -> Vec<Code<'a>> {
    let mut named = evidence.constants.returned_by(function);
    // A function that never fails this way may still return codes, as the last error or a state.
    if is_negative && reading(evidence, function) != Some(Reading::NegativeFails) {
        named.retain(|code| code.is_success() && code.of_enum.is_none());
    }
    let success = named
        .iter()
        .find(|code| code.value == 0 && code.is_success());
    let is_code = |code: &&Code<'_>| match code.value {
        ..0 => true,
        0 => code.is_success(),
        _ if !is_negative => success.is_some() || code.says_failure(),
        // A positive constant beside a success is a refusal, unless it is a success too.
        _ => {
            let is_beside_success =
                code.of_enum.is_some() && success.is_some_and(|it| it.of_enum == code.of_enum);
            code.says_failure() && success.is_some() || is_beside_success && !code.is_no_failure()
        }
    };
    named.iter().filter(is_code).copied().collect()
}

fn returns_errno(function: &Function) -> bool {
    let docs = &function.docs;
    [&docs.returns, &docs.text].into_iter().any(|text| {
        Words::of_text(text.as_str()).has(&["minus errno", "negative errno", "negated errno"])
    })
}
