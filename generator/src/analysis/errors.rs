//! Chooses the variants of a function's error enum.

use super::{Bound, Context};
use crate::config::suggestion;
use crate::facts::{ErrorSource, Markdown};
use crate::plan::{CodeId, Part, Returned, Shape, Status, Variant};

/// One variant for each known code, in the order of their values.
pub(super) fn variants(
    context: &Context<'_>,
    status: &Status,
    function: &Bound<'_>,
    shapes: &[Shape],
    returned: &Returned,
) -> Vec<Variant> {
    let all = || (0..status.codes.len()).map(CodeId);
    let c_name = |code: CodeId| status[code].constant.origin.c_name();
    let value = |code: CodeId| status[code].constant.value;
    let added = |code, source| Variant {
        code,
        source,
        condition: Markdown::default(),
        observed: Vec::new(),
    };

    let known = function.c.errors.iter().filter_map(|entry| {
        Some(Variant {
            code: all().find(|code| c_name(*code) == entry.name)?,
            source: entry.source,
            condition: entry.condition.clone(),
            observed: entry.observed.clone(),
        })
    });
    let mut variants: Vec<_> = known.collect();
    for (patterns, location) in &function.stated.errors {
        for pattern in patterns.iter() {
            let before = variants.len();
            let failures = all().filter(|code| !status.successes.contains(value(*code)));
            let named = failures.filter(|code| crate::config::matches(pattern, c_name(*code)));
            variants.extend(named.map(|code| added(code, ErrorSource::Override)));
            if variants.len() == before {
                let hint = suggestion(pattern, all().map(c_name));
                (context.log).fault(
                    location,
                    format!("`{pattern}` is no known error code{hint}"),
                );
            }
        }
    }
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
    variants
}
