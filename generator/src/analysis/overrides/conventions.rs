//! Finds the conventions that hold for a function.

use super::matcher::Matcher;
use crate::config::{Convention, Patterns};
use crate::facts::{Function, Type};
use crate::resolve::Definitions;

/// Also tells `matcher` which of their patterns this function uses.
pub(super) fn of_function<'a>(
    conventions: &'a [Convention],
    function: &Function,
    definitions: &Definitions<'_>,
    matcher: &mut Matcher,
) -> Vec<&'a Convention> {
    let mut found = Vec::new();
    for (_, convention) in matcher.find(conventions, &function.name) {
        let mut meets = |patterns: &Option<Patterns>, name: &str| {
            let each = patterns.iter().flat_map(Patterns::iter);
            each.filter(|it| matcher.key_matches(it, name)).count() > 0
        };
        if meets(&convention.except, &function.name) {
            continue;
        }
        for param in &function.params {
            meets(&convention.params, &param.name);
            if let Type::Pointer { to, .. } | Type::Array { of: to, .. } =
                definitions.resolve(&param.ty)
            {
                meets(&convention.to, &innermost(to));
            }
        }
        found.push(convention);
    }
    found
}

/// The name of the type behind every `*`, which a convention's `to` is matched against.
pub(in crate::analysis) fn innermost(ty: &Type) -> String {
    match ty {
        Type::Pointer { to, .. } => innermost(to),
        other => other.to_string(),
    }
}
