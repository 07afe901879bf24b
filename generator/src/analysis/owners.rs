//! Finds the function that destroys each handle.

use super::Context;
use super::evidence::{FunctionEvidence, sentences};
use super::guesses::{Claim, Guess, Risk, texts};
use super::names::abbreviates;
use super::types::{Family, Table};
use crate::config::{Format, Term};
use crate::facts::FindingKind;
use crate::plan::{Access, Function, FunctionId, Owner, RustType, Shape, Source, TypeId};

/// A function that takes only a handle, and gives back at most a status.
struct Candidate<'a> {
    owner: Owner,
    /// Its name in Rust.
    name: &'a str,
    /// Whether it gives back which success it had.
    has_output: bool,
    evidence: FunctionEvidence<'a>,
}

pub(super) fn plan(
    context: &Context<'_>,
    table: &Table<'_>,
    families: &[Family<'_>],
    functions: &[Function],
) -> Vec<Owner> {
    let handles =
        (families.iter()).filter(|family| family.kind.is_some_and(|kind| kind.is_handle()));
    let handles = handles.map(|family| {
        let mut entries = family.overrides.iter().rev();
        let stated = entries.find_map(|entry| Some((entry.destroy.as_ref()?, &entry.location)));
        (family.id, family.origin.c_name(), stated)
    });
    let owner = |(handle, c_name, stated): (TypeId, &str, Option<(&String, _)>)| {
        let mut candidates = candidates(context, handle, functions);
        let position = |name: &String| {
            candidates
                .iter()
                .position(|each| each.evidence.function.name == *name)
        };
        let mut confirmed = context
            .stated
            .confirmations(c_name)
            .filter_map(|entry| entry.destroy.as_ref());
        let found = match stated {
            Some((name, location)) => position(name).or_else(|| {
                let handle = &table.names[handle];
                context.log.fault(
                    location,
                    format!("`{name}` is no function that takes only a `{handle}`"),
                );
                None
            })?,
            None => match confirmed.find_map(position) {
                Some(found) => found,
                None => return guess(context, table, handle, c_name, candidates),
            },
        };
        Some(candidates.swap_remove(found).owner)
    };
    let address = table.address.map(|id| (id, &table.names[id], None));
    let mut owners: Vec<_> = handles.chain(address).filter_map(owner).collect();
    owners.sort_by_key(|owner| &table.names[owner.handle]);
    owners
}

fn candidates<'a>(
    context: &Context<'a>,
    handle: TypeId,
    functions: &'a [Function],
) -> Vec<Candidate<'a>> {
    const WRITABLE: Access = Access {
        mutable: true,
        optional: false,
    };
    let ty = RustType::from(handle);
    let candidates = functions
        .iter()
        .enumerate()
        .filter_map(|(index, function)| {
            let wrapper = function.wrapper.as_ref()?;
            let by_reference = match &wrapper.shapes[..] {
                [Shape::Value { value, .. }] if value.ty == ty => false,
                [Shape::Reference { to, access, .. }] if *to == ty && *access == WRITABLE => true,
                _ => return None,
            };
            let only_status = (wrapper.outputs.iter())
                .all(|output| output.source == Source::ReturnValue && wrapper.returned.is_status());
            only_status.then(|| Candidate {
                owner: Owner {
                    handle,
                    destroy: FunctionId(index),
                    by_reference,
                    is_guess: false,
                },
                name: &wrapper.name,
                has_output: !wrapper.outputs.is_empty(),
                evidence: FunctionEvidence::new(context, context.functions[index].c),
            })
        });
    candidates.collect()
}

/// The candidate that the names and the pages point to. It is put up for review.
fn guess(
    context: &Context<'_>,
    table: &Table<'_>,
    handle: TypeId,
    c_name: &str,
    candidates: Vec<Candidate<'_>>,
) -> Option<Owner> {
    let named = by_name(context, table, handle, candidates);
    let names = Vec::from_iter(
        named
            .iter()
            .map(|(_, each)| format!("`{}`", each.evidence.function.name)),
    );
    let Some(chosen) = by_page(context, named) else {
        if !names.is_empty() {
            let reason = format!(
                "it has no owner until `destroy` names one; the pages leave {} in doubt",
                names.join(" and ")
            );
            context.log.report(FindingKind::Cautious, c_name, reason);
        }
        return None;
    };
    let function = chosen.evidence.function;
    context.log.guess(Guess {
        item: c_name.to_owned(),
        declaration: Some(function.prototype()),
        page: None,
        claim: Claim::Destroy(function.name.clone()),
        risk: Risk::Freeing,
        sentences: texts(sentences::of_description(&function.docs).take(2)),
        has_changed: false,
    });
    Some(Owner {
        is_guess: context.api.format == Format::Two,
        ..chosen.owner
    })
}

/// The candidates whose names have a verb for ending and otherwise only the handle's own words, each
/// with that verb. The surest comes first.
fn by_name<'a, 'c>(
    context: &Context<'c>,
    table: &Table<'_>,
    handle: TypeId,
    candidates: Vec<Candidate<'a>>,
) -> Vec<(&'c str, Candidate<'a>)> {
    // Any other word in the name would make it the end of something else.
    let handle_words = context.namer.words(&table.names[handle]);
    let names_handle = |word: &str| {
        Some(handle) == table.address
            || (handle_words.iter()).any(|own| abbreviates(word, own) || abbreviates(own, word))
    };
    let verbs = &context.vocabulary[Term::FunctionDestroys];
    let verb = |name: &str| {
        let words = || name.split('_');
        (verbs.iter()).position(|verb| {
            words().any(|word| word == verb)
                && words().all(|word| word == verb || names_handle(word))
        })
    };
    let mut named = Vec::from_iter(
        candidates
            .into_iter()
            .filter_map(|each| Some((verb(each.name)?, each))),
    );
    named.sort_by_key(|(verb, each)| (each.has_output, *verb));
    named
        .into_iter()
        .map(|(verb, each)| (verbs[verb].as_str(), each))
        .collect()
}

/// The one of several such functions that ends the handle, if their pages tell.
fn by_page<'a>(
    context: &Context<'_>,
    mut named: Vec<(&str, Candidate<'a>)>,
) -> Option<Candidate<'a>> {
    named.retain(|(_, each)| !each.evidence.description_says(Term::SentenceSurvives));
    let ((verb, surest), rivals) = named.split_first()?;
    if rivals
        .iter()
        .any(|(other, each)| other == verb && each.has_output == surest.has_output)
    {
        return None;
    }
    // One that says that it also does what the other is named for is the whole of the two.
    let includes = |one: &Candidate<'_>, verb: &str| one.evidence.description_has(verb);
    let is_whole = rivals.iter().all(|(other, _)| includes(surest, other));
    let whole_rival = (rivals.iter()).position(|(other, each)| {
        !context.vocabulary.has(Term::SentenceFrees, other)
            && each.evidence.summary_says(Term::SentenceFrees)
    });
    let index = match (whole_rival, context.api.format) {
        _ if is_whole => 0,
        (Some(index), _) => index + 1,
        (None, Format::One) => 0,
        (None, Format::Two) => return None,
    };
    Some(named.swap_remove(index).1)
}
