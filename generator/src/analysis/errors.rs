//! Decides how a function fails, and chooses the variants of its error enum.

use super::guesses::all_of;
use super::names::camel;
use super::overrides::Located;
use super::returned::{Decision, is_failure};
use super::{Bound, Context};
use crate::config::{Failing, Format, Patterns, matches, suggestion};
use crate::facts::{ErrorList, ErrorSource, Function, Markdown};
use crate::plan::{
    Cause, CodeId, Errno, ErrorEnum, Failure, Part, Returned, Shape, Status, SystemError, Variant,
};

/// `name` is that of the function's error enum, if it gets one.
pub(super) fn failure(
    context: &Context<'_>,
    status: Option<&Status>,
    function: &Bound<'_>,
    shapes: &[Shape],
    result: &Decision,
    causes: &[(CodeId, Cause)],
    name: String,
) -> Failure {
    let writes_status = shapes
        .iter()
        .any(|shape| matches!(shape, Shape::Status { .. }));
    let returns_status = result.returned.is_status() && result.fails.is_none();
    if let Some(status) = status.filter(|_| returns_status || writes_status) {
        return Failure::Status(ErrorEnum {
            name,
            variants: variants(context, status, function, shapes, &result.returned, causes),
            list_is_unknown: function.c.error_list == ErrorList::Unknown,
        });
    }
    let stated = function.stated;
    let keys = (stated.errors.iter().map(|it| ("errors", it.1))).chain(
        stated
            .never_returns
            .iter()
            .map(|it| ("never_returns", it.1)),
    );
    for (key, location) in keys {
        let cause = format!(
            "`{key}` cannot apply to `{}`, which gives no status",
            function.c.name
        );
        context.log.newer_fault(location, cause);
    }
    match result.fails {
        Some(fails) => {
            let errno = (fails == Failing::Errno).then(|| named_errno(context, function.c));
            Failure::System(SystemError { name, errno })
        }
        None if context.api.library.link.is_some() => Failure::Never,
        None => Failure::Loading,
    }
}

/// The values of `errno` that a function's page names, in the order of their values.
fn named_errno(context: &Context<'_>, function: &Function) -> Vec<Errno> {
    let named = all_of(&function.docs)
        .flat_map(Markdown::words)
        .filter_map(|word| {
            Some(Errno {
                value: context.facts.errno_value(word)?,
                c_name: word.to_owned(),
                variant: camel(&[word.to_ascii_lowercase()]),
            })
        });
    let mut named: Vec<_> = named.collect();
    named.sort_by_key(|errno| errno.value);
    named.dedup_by_key(|errno| errno.value);
    named
}

/// One variant for each known code, in the order of their values.
fn variants(
    context: &Context<'_>,
    status: &Status,
    function: &Bound<'_>,
    shapes: &[Shape],
    returned: &Returned,
    causes: &[(CodeId, Cause)],
) -> Vec<Variant> {
    let all = || (0..status.codes.len()).map(CodeId);
    let c_name = |code: CodeId| status[code].constant.origin.c_name();
    let value = |code: CodeId| status[code].constant.value;
    let added = |code, source| Variant {
        code,
        source,
        condition: Markdown::default(),
        observed: Vec::new(),
        cause: None,
        is_never_returned: false,
    };

    let known = function.c.errors.iter().filter_map(|entry| {
        let code = all().find(|code| c_name(*code) == entry.name)?;
        Some(Variant {
            condition: entry.condition.clone(),
            observed: entry.observed.clone(),
            ..added(code, entry.source)
        })
    });
    let mut variants: Vec<_> = known.collect();
    let by_value = context.api.format == Format::Two || *returned == Returned::Zero;
    let failures = (function.c.outcomes.iter().filter(|_| by_value)).filter(|outcome| {
        context
            .codes
            .is_some_and(|codes| is_failure(codes, returned, outcome))
    });
    for outcome in failures {
        let same_value = || all().filter(|code| value(*code) == outcome.value);
        let code = same_value()
            .find(|code| c_name(*code) == outcome.name)
            .or_else(|| same_value().next());
        match variants
            .iter_mut()
            .find(|variant| value(variant.code) == outcome.value)
        {
            Some(variant) if variant.condition.is_empty() => {
                variant.condition = outcome.condition.clone()
            }
            Some(_) => {}
            None => variants.extend(code.map(|code| Variant {
                condition: outcome.condition.clone(),
                ..added(code, ErrorSource::Documented)
            })),
        }
    }
    let named = |entries: &[Located<'_, &Patterns>]| {
        let failures = all().filter(|code| {
            !status.successes.contains(value(*code))
                || *returned == Returned::Zero && value(*code) != 0
        });
        let mut found = Vec::new();
        for (patterns, location) in entries {
            for pattern in patterns.iter() {
                let before = found.len();
                found.extend(
                    failures
                        .clone()
                        .filter(|code| matches(pattern, c_name(*code))),
                );
                if found.len() == before {
                    let hint = suggestion(pattern, all().map(c_name));
                    let cause = format!("`{pattern}` is no known error code{hint}");
                    context.log.stale(location, cause);
                }
            }
        }
        found
    };
    let (mut stated, never) = (
        named(&function.stated.errors),
        named(&function.stated.never_returns),
    );
    stated.extend(causes.iter().map(|(code, _)| code));
    variants.extend((stated.iter().chain(&never)).map(|code| added(*code, ErrorSource::Override)));
    let mut parts = shapes.iter().flat_map(Shape::parts);
    if parts.any(|(_, part)| matches!(part, Part::Length)) {
        let refusal = all().find(|code| Some(value(*code)) == status.invalid_argument);
        variants.extend(refusal.map(|code| added(code, ErrorSource::Wrapper)));
    }
    if *returned == Returned::Ready {
        variants.retain(|variant| Some(value(variant.code)) != status.not_ready);
    }
    variants.sort_by_key(|variant| {
        (
            value(variant.code).abs(),
            value(variant.code),
            variant.source,
        )
    });
    variants.dedup_by_key(|variant| value(variant.code));
    for variant in &mut variants {
        let code = variant.code;
        let is_anothers = (function.c.errors_of_others.iter()).any(|name| name == c_name(code));
        variant.is_never_returned = variant.observed.is_empty()
            && (never.contains(&code) || is_anothers && !stated.contains(&code));
        // The later rule is the more particular one.
        let mut rules = causes.iter().rev();
        let rule = rules.find(|(other, _)| value(*other) == value(code));
        variant.cause = rule.map(|(_, cause)| cause.clone());
    }
    variants
}
