//! Cuts a function's See also section to the few items that are nearest to it.

use std::cmp::Reverse;

use super::Context;
use crate::facts::Function;

/// Pages list as many as sixty, which nobody reads.
const MOST: usize = 5;

/// The names that have the most words in common with the function's, in the page's order.
pub(super) fn nearest(context: &Context<'_>, function: &Function) -> Vec<String> {
    let own = context.namer.words(&function.name);
    let nearness = |name: &str| {
        let is_deprecated =
            (context.function(name)).is_some_and(|(_, it)| it.docs.deprecated.is_some());
        let words = context.namer.words(name);
        let shared = words.iter().filter(|word| own.contains(word)).count();
        (!is_deprecated, shared, Reverse(words.len() - shared))
    };
    let names = function.docs.see_also.iter().enumerate();
    let mut names = Vec::from_iter(names.filter(|(_, name)| **name != function.name));
    names.sort_by_cached_key(|(_, name)| Reverse(nearness(name)));
    names.truncate(MOST);
    names.sort();
    names.into_iter().map(|(_, name)| name.clone()).collect()
}
