//! Refuses a run that binds almost none of the functions that the headers declare.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::Context;
use crate::config::Format;
use crate::facts::{Finding, FindingKind};

/// With fewer functions than this, those left out say nothing about the run as a whole.
const FEWEST: usize = 3;
/// A few inline functions are mere helpers. This many are an API.
const FEWEST_INLINE: usize = 10;
/// One in this many must be bound.
const SHARE: usize = 10;

pub(super) fn check(context: &Context<'_>) {
    let (facts, api) = (context.facts, context.api);
    let is_skipped = |name: &str| {
        let mut entries = api.overrides.functions.iter();
        entries.any(|entry| entry.skip.is_some() && entry.names.get_ref().matches(name))
    };
    let inline = facts.declared.iter().filter(|(_, is_inline)| *is_inline);
    let counts_inline = api.format == Format::Two && inline.count() >= FEWEST_INLINE;
    let declared = (facts.declared.iter()).filter(|(_, is_inline)| counts_inline || !is_inline);
    let declared = declared.map(|(name, _)| name.as_str());
    let declared: HashSet<_> = declared.filter(|name| !is_skipped(name)).collect();
    let bound = context.functions.len();
    if declared.len() < FEWEST || bound * SHARE >= declared.len() {
        return;
    }

    let mut reasons = BTreeMap::<_, Vec<_>>::new();
    let findings = [&facts.findings[..], &context.log.findings()].concat();
    let about_them = findings
        .iter()
        .filter(|it| declared.contains(it.item.as_str()));
    for Finding {
        kind, item, reason, ..
    } in about_them
    {
        let is_cause = *kind == FindingKind::LeftOut
            || *kind == FindingKind::Undocumented && api.format == Format::One;
        // What follows a colon or a backtick differs from one function to the next.
        let opening = reason.split([':', '`']).next();
        reasons
            .entry(opening)
            .or_default()
            .extend(is_cause.then_some((item, reason)));
    }
    let commonest = reasons
        .into_values()
        .min_by_key(|alike| Reverse(alike.len()));
    let why = commonest.and_then(|alike| {
        let (item, reason) = alike.first()?;
        Some(format!(
            "; {} are left out as `{item}` is: {reason}",
            alike.len()
        ))
    });
    let next_step = match api.format {
        Format::One => "With `format = 2`, a function is bound even where no page describes it",
        Format::Two => {
            "If that is as you wish, narrow `only` or `own_headers`, or `skip` the others"
        }
    };
    let message = format!(
        "only {bound} of the {} functions that the headers declare would be bound{}. {next_step}",
        declared.len(),
        why.unwrap_or_default()
    );
    match bound {
        0 => context.log.fatal(api.keys.at("headers"), message),
        _ => context.log.newer_fault(api.keys.at("headers"), message),
    }
}
