//! Finds the convention that holds for each parameter of a function.

use super::matcher::Matcher;
use crate::config::{Convention, Patterns};
use crate::facts::{Function, Type};
use crate::resolve::Definitions;

/// For each parameter, the last convention that speaks of it.
pub(super) fn of_params<'a>(
    conventions: &'a [Convention],
    function: &Function,
    definitions: &Definitions<'_>,
    matcher: &mut Matcher,
) -> Vec<Option<&'a Convention>> {
    let mut found = vec![None; function.params.len()];
    for (_, convention) in matcher.find(conventions, &function.name) {
        // Every pattern is tried, so that the matcher learns which are used. An absent key gives `None`.
        let mut meets = |key: &Option<Patterns>, name: &str| {
            let each = key.as_ref()?.iter();
            Some(each.filter(|it| matcher.key_matches(it, name)).count() > 0)
        };
        if meets(&convention.except, &function.name).unwrap_or(false) {
            continue;
        }
        for (param, last) in function.params.iter().zip(&mut found) {
            let is_named = meets(&convention.params, &param.name).unwrap_or(true);
            if let Type::Pointer { to, .. } | Type::Array { of: to, .. } =
                definitions.resolve(&param.ty)
                && meets(&convention.to, &innermost(to)).unwrap_or(true)
                && is_named
            {
                *last = Some(convention);
            }
        }
    }
    found
}

/// The name of the type behind every `*`, which a convention's `to` is matched against.
fn innermost(ty: &Type) -> String {
    match ty {
        Type::Pointer { to, .. } => innermost(to),
        other => other.to_string(),
    }
}
