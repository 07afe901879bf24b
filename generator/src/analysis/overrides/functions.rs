//! Joins all that the configuration states about one function.

use super::matcher::Matcher;
use super::{Located, conventions};
use crate::config::{
    Confirmation, Convention, Entry, FunctionOverride, Location, Overrides, ParamOverride,
    Patterns, ReturnOverride,
};
use crate::facts::Function;
use crate::plan::Rule;
use crate::resolve::Definitions;

/// The overrides for a function, of which later ones win, on top of its confirmation.
pub(in crate::analysis) struct StatedFunction<'a> {
    pub rename: Option<&'a str>,
    pub skip: Option<&'a str>,
    pub conditions: Vec<&'a str>,
    pub errors: Vec<Located<'a, &'a Patterns>>,
    pub never_returns: Vec<Located<'a, &'a Patterns>>,
    pub returns: Option<StatedReturn<'a>>,
    /// What the overrides say of each C parameter, if any speaks of parameters.
    pub overridden: Option<Located<'a, Vec<StatedParam>>>,
    /// The same on top of the confirmation, if that speaks of parameters.
    pub confirmed: Option<Located<'a, Vec<StatedParam>>>,
    /// The convention that holds for each C parameter.
    pub conventions: Vec<Option<&'a Convention>>,
    pub listing: Listing<'a>,
}

#[derive(Clone)]
pub(in crate::analysis) struct StatedParam {
    pub keys: ParamOverride,
    /// Where its shape comes from, if the keys give one.
    pub rule: Rule,
}

impl Default for StatedParam {
    fn default() -> Self {
        Self {
            keys: ParamOverride::default(),
            rule: Rule::Override,
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::analysis) struct StatedReturn<'a> {
    pub keys: &'a ReturnOverride,
    pub rule: Rule,
    pub location: &'a Location,
}

/// What the list of safe functions says of one.
#[derive(Clone, Copy)]
pub(in crate::analysis) enum Listing<'a> {
    /// The configuration has no such list.
    NoList,
    Unlisted,
    Safe(&'a Location),
}

impl<'a> StatedFunction<'a> {
    /// `page` gives the digest of the function's page.
    pub(super) fn resolve(
        overrides: &'a Overrides,
        confirmations: &[&'a Confirmation],
        function: &Function,
        definitions: &Definitions<'_>,
        page: impl FnOnce() -> String,
        matcher: &mut Matcher,
    ) -> Self {
        let found = matcher.find(&overrides.functions, &function.name);
        let entries = || found.iter().map(|(_, entry)| *entry);
        let (confirmations_in_force, rule) = in_force(confirmations, page);
        let confirming = || confirmations_in_force.iter().rev().copied();

        let overridden = entries()
            .rfind(|entry| !entry.params.is_empty())
            .map(|last| {
                let params = function.params.iter().map(|param| {
                    let keys = entries().flat_map(|entry: &FunctionOverride| &entry.params);
                    let keys =
                        keys.filter(|(key, _)| matcher.key_matches(key.get_ref(), &param.name));
                    StatedParam {
                        keys: keys.fold(ParamOverride::default(), |earlier, (_, later)| {
                            merged(earlier, &later.0)
                        }),
                        rule: Rule::Override,
                    }
                });
                (Vec::from_iter(params), &last.location)
            });
        let confirmed = confirming()
            .find(|entry| !entry.params.is_empty())
            .map(|last| {
                let params = function.params.iter().enumerate().map(|(index, param)| {
                    let own = overridden
                        .as_ref()
                        .map(|(params, _)| params[index].clone())
                        .unwrap_or_default();
                    let key = param.key(index);
                    match confirming().find_map(|entry| entry.params.get(key.as_str())) {
                        Some(confirmed)
                            if own.keys.shape.is_none() && own.keys.reason.is_none() =>
                        {
                            StatedParam {
                                keys: merged(confirmed.0.clone(), &own.keys),
                                rule,
                            }
                        }
                        _ => own,
                    }
                });
                (Vec::from_iter(params), &last.location)
            });
        let stated_return = |keys: &'a Option<_>, rule, location| {
            let crate::config::ShortOrLong(keys) = keys.as_ref()?;
            Some(StatedReturn {
                keys,
                rule,
                location,
            })
        };
        let listed = (overrides.safe()).map(|list| {
            list.filter(|entry| matcher.matches(*entry, &function.name))
                .last()
        });
        let conditions = (entries().map(|entry| &entry.condition))
            .chain(confirmations.iter().map(|entry| &entry.condition));
        Self {
            conventions: conventions::of_params(
                &overrides.conventions,
                function,
                definitions,
                matcher,
            ),
            rename: entries().rev().find_map(|entry| entry.rename.as_deref()),
            skip: entries().find_map(|entry| entry.skip.as_deref()),
            conditions: conditions.filter_map(Option::as_deref).collect(),
            errors: (entries().filter_map(|entry| Some((entry.errors.as_ref()?, &entry.location))))
                .collect(),
            never_returns: (entries()
                .filter_map(|entry| Some((entry.never_returns.as_ref()?, &entry.location))))
            .collect(),
            returns: (entries().rev())
                .find_map(|entry| stated_return(&entry.returns, Rule::Override, &entry.location))
                .or_else(|| {
                    confirming()
                        .find_map(|entry| stated_return(&entry.returns, rule, &entry.location))
                }),
            overridden,
            confirmed,
            listing: match listed {
                None => Listing::NoList,
                Some(None) => Listing::Unlisted,
                Some(Some(safe)) => Listing::Safe(safe.location()),
            },
        }
    }
}

/// The confirmations for this version of the page, or else the last one for another.
fn in_force<'a>(
    all: &[&'a Confirmation],
    page: impl FnOnce() -> String,
) -> (Vec<&'a Confirmation>, Rule) {
    let has_shapes = |entry: &&Confirmation| !entry.params.is_empty() || entry.returns.is_some();
    let all: Vec<_> = all.iter().copied().filter(has_shapes).collect();
    let page = all
        .iter()
        .any(|entry| !entry.page.is_empty())
        .then(page)
        .unwrap_or_default();
    let is_current = |entry: &&Confirmation| entry.page.is_empty() || entry.page.contains(&page);
    let current: Vec<_> = all.iter().copied().filter(is_current).collect();
    if current.is_empty() {
        (
            Vec::from_iter(all.last().copied()),
            Rule::ConfirmedForAnotherPage,
        )
    } else {
        (current, Rule::Confirmed)
    }
}

/// Takes from `later` whatever it sets. A new shape starts afresh, but for the type.
fn merged(mut earlier: ParamOverride, later: &ParamOverride) -> ParamOverride {
    let later = later.clone();
    if later.shape.is_some() || later.reason.is_some() {
        earlier = ParamOverride {
            ty: earlier.ty.filter(|_| later.reason.is_none()),
            ..ParamOverride::default()
        };
    }
    ParamOverride {
        shape: later.shape.or(earlier.shape),
        ty: later.ty.or(earlier.ty),
        count: later.count.or(earlier.count),
        capacity: later.capacity.or(earlier.capacity),
        size_from: later.size_from.or(earlier.size_from),
        length: later.length.or(earlier.length),
        value: later.value.or(earlier.value),
        exact: later.exact.or(earlier.exact),
        optional: later.optional.or(earlier.optional),
        constant: later.constant.or(earlier.constant),
        reason: later.reason.or(earlier.reason),
    }
}
