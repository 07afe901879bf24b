//! Finds the function that destroys each handle.

use super::Context;
use super::types::{Family, Table};
use crate::config::Term;
use crate::plan::{Access, Function, FunctionId, Owner, RustType, Shape, TypeId};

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
        (
            family.id,
            entries.find_map(|entry| Some((entry.destroy.as_ref()?, &entry.location))),
        )
    });
    let owner = |(handle, stated)| {
        let mut candidates = candidates(handle, functions);
        let Some((name, location)) = stated else {
            return by_name(context, table, handle, candidates);
        };
        let found = (candidates.iter())
            .position(|(_, owner)| functions[owner.destroy.0].origin.c_name() == name);
        if found.is_none() {
            let handle = &table.names[handle];
            let cause = format!("`{name}` is no function that takes only a `{handle}`");
            context.log.fault(location, cause);
        }
        found.map(|index| candidates.swap_remove(index).1)
    };
    let address = table.address.map(|id| (id, None));
    let mut owners: Vec<_> = handles.chain(address).filter_map(owner).collect();
    owners.sort_by_key(|owner| &table.names[owner.handle]);
    owners
}

/// Each function that takes only `handle` and gives nothing back, with its Rust name.
fn candidates(handle: TypeId, functions: &[Function]) -> Vec<(&str, Owner)> {
    const WRITABLE: Access = Access {
        mutable: true,
        optional: false,
    };
    let ty = RustType::from(handle);
    let candidates = functions
        .iter()
        .enumerate()
        .filter_map(|(index, function)| {
            let wrapper =
                (function.wrapper.as_ref()).filter(|wrapper| wrapper.outputs.is_empty())?;
            let by_reference = match &wrapper.shapes[..] {
                [Shape::Value { value, .. }] if value.ty == ty => false,
                [Shape::Reference { to, access, .. }] if *to == ty && *access == WRITABLE => true,
                _ => return None,
            };
            let owner = Owner {
                handle,
                destroy: FunctionId(index),
                by_reference,
            };
            Some((wrapper.name.as_str(), owner))
        });
    candidates.collect()
}

/// The candidate whose name has the surest verb, and otherwise only the handle's own words.
fn by_name(
    context: &Context<'_>,
    table: &Table<'_>,
    handle: TypeId,
    mut candidates: Vec<(&str, Owner)>,
) -> Option<Owner> {
    // Any other word in the name would make it the end of something else.
    let handle_words = context.namer.words(&table.names[handle]);
    let names_handle = |word: &str| {
        Some(handle) == table.address
            || (handle_words.iter()).any(|own| abbreviates(word, own) || abbreviates(own, word))
    };
    let destroys = |name: &str, verb: &str| {
        name.split('_').any(|word| word == verb)
            && name
                .split('_')
                .all(|word| word == verb || names_handle(word))
    };
    let mut verbs = context.vocabulary[Term::FunctionDestroys].iter();
    let verb = verbs.find(|verb| candidates.iter().any(|(name, _)| destroys(name, verb)))?;
    candidates.retain(|(name, _)| destroys(name, verb));
    // Where two functions have the same verb, only an override can say which it is.
    let [(_, owner)] = <[_; 1]>::try_from(candidates).ok()?;
    Some(owner)
}

/// Whether `short` is `long` with letters left out after the first, as `ctx` is of `context`.
fn abbreviates(short: &str, long: &str) -> bool {
    let mut letters = long.chars();
    short.chars().next() == long.chars().next()
        && short
            .chars()
            .all(|letter| letters.any(|other| other == letter))
}
