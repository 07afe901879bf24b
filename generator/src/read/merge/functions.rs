//! Merges functions, and tells each C function from the C++ overloads that share its name.

use std::collections::{HashMap, HashSet};

use super::{Seen, all, by_name, disagreement, docs_of, group_of};
use crate::facts::{ErrorList, Facts, Finding, FindingKind, Function, Loose};
use crate::read::codes::{Mention, Names};
use crate::read::dialect::{Depth, Owner};
use crate::read::sighting::{Item, View};

pub(super) const OVERLOAD: &str = "a C++ overload has this name; only the C function is read";

/// `facts` must already hold every other kind of item.
pub(super) fn merge(
    views: &[View<'_>],
    facts: &Facts,
    findings: &mut Vec<Finding>,
) -> Vec<Function> {
    let functions = by_name(views, |item| matches!(item, Item::Function(..)));
    let names = Names::of(facts, functions.keys().map(|name| (*name).to_owned()));
    let cxx_lead = cxx_lead_by_group(views);
    let is_cxx = |form: &Vec<Seen<'_>>| {
        group_of(form)
            .is_some_and(|group| cxx_lead.get(group.as_str()).is_some_and(|lead| *lead > 0))
    };
    let mut merged = Vec::new();
    for (name, sightings) in functions {
        let (cxx, forms): (Vec<_>, Vec<_>) = forms(sightings).into_iter().partition(is_cxx);
        let mut leave_out = |form: &[Seen<'_>], reason| {
            findings
                .push(Finding::new(FindingKind::LeftOut, name, reason).on_page(form[0].view.page));
        };
        let Some((best, others)) = forms.split_first() else {
            leave_out(&cxx[0], "it belongs to a group of C++ functions");
            continue;
        };
        // Doxygen lists a function once, so two forms side by side are overloads.
        let (overloads, conflicts): (Vec<_>, Vec<_>) = others.iter().partition(|form| {
            let is_beside = |a: &Seen<'_>, b: &Seen<'_>| {
                std::ptr::eq(a.view, b.view) && a.sighting.depth == b.sighting.depth
            };
            form.iter().any(|a| best.iter().any(|b| is_beside(a, b)))
        });
        cxx.iter()
            .chain(overloads)
            .for_each(|form| leave_out(form, OVERLOAD));
        for form in conflicts {
            findings.push(disagreement(
                best[0],
                form[0],
                "prototype",
                "the first was used",
            ));
        }
        merged.extend(function(best, &names, findings));
    }
    merged
}

/// The entries that only the headers can make sense of, the best described of each name first.
pub(super) fn loose(views: &[View<'_>], facts: &Facts) -> Vec<Loose> {
    let names = Names::of(facts, facts.functions.iter().map(|it| it.name.clone()));
    let entries = by_name(views, |item| {
        matches!(item, Item::LeftOut(_) | Item::Invalid(_))
    });
    let loose = entries.into_values().flatten().filter_map(|seen| {
        let (shown, function, mentions) = seen.sighting.loose.as_ref()?;
        let (errors, successes) = names.codes(mentions, &function.params);
        Some(Loose {
            reported_as: seen.sighting.name.clone(),
            shown: shown.clone(),
            function: Function {
                group: group_of(&[seen]),
                docs: docs_of(&[seen]),
                errors,
                successes,
                ..(**function).clone()
            },
        })
    });
    loose.collect()
}

/// For each group, how many more of its declarations are C++ than could be C.
fn cxx_lead_by_group<'a>(views: &'a [View<'a>]) -> HashMap<&'a str, isize> {
    let mut leads = HashMap::new();
    // A field such as `int CALLBACK(read)(void)` looks like a method, and says nothing of its group.
    for seen in all(views).filter(|seen| !matches!(seen.view.owner, Owner::Record { .. })) {
        let step = match seen.sighting.item {
            Item::Cxx(_) => 1,
            Item::Function(..) => -1,
            _ => continue,
        };
        if let Some(group) = seen.view.group() {
            *leads.entry(group).or_default() += step;
        }
    }
    leads
}

fn parts<'a>(seen: &Seen<'a>) -> Option<(&'a Function, &'a [Mention])> {
    match &seen.sighting.item {
        Item::Function(function, mentions) => Some((function, mentions)),
        _ => None,
    }
}

/// Splits sightings by their types. The best described form is first; among equals, the shortest.
fn forms(sightings: Vec<Seen<'_>>) -> Vec<Vec<Seen<'_>>> {
    let mut forms = HashMap::<_, Vec<_>>::new();
    for seen in sightings {
        if let Some((function, _)) = parts(&seen) {
            let types: Vec<_> = function
                .params
                .iter()
                .map(|param| param.ty.to_string())
                .collect();
            let key = (
                types.len(),
                types,
                function.returns.to_string(),
                function.variadic,
            );
            forms.entry(key).or_default().push(seen);
        }
    }
    let mut forms: Vec<_> = forms.into_iter().collect();
    let is_summary = |form: &[Seen<'_>]| form[0].sighting.depth != Depth::Full;
    forms.sort_by(|a, b| (is_summary(&a.1), &a.0).cmp(&(is_summary(&b.1), &b.0)));
    forms.into_iter().map(|(_, form)| form).collect()
}

fn function(
    sightings: &[Seen<'_>],
    names: &Names,
    findings: &mut Vec<Finding>,
) -> Option<Function> {
    let (best, own) = parts(&sightings[0])?;
    let listed = |mentions| {
        let (errors, _) = names.codes(mentions, &best.params);
        errors
            .into_iter()
            .map(|entry| entry.name)
            .collect::<HashSet<_>>()
    };
    let (mut mentions, mut error_list) = (own.to_vec(), best.error_list);
    for other in sightings[1..]
        .iter()
        .filter(|seen| seen.sighting.depth == Depth::Full)
    {
        let (_, more) = parts(other)?;
        if listed(more) != listed(own) {
            findings.push(disagreement(
                sightings[0],
                *other,
                "errors",
                "both lists were kept",
            ));
            mentions.extend_from_slice(more);
            error_list = ErrorList::Listed;
        }
    }
    let (errors, successes) = names.codes(&mentions, &best.params);
    Some(Function {
        group: group_of(sightings),
        docs: docs_of(sightings),
        errors,
        error_list,
        successes,
        ..best.clone()
    })
}
