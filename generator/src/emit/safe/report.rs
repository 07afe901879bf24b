//! The safe layer's part of the report: what safe code reaches, and why not the rest.

use std::fmt::Write;

use super::method_docs;
use crate::emit::Scope;
use crate::emit::prose::escaped;
use crate::emit::report::{listing, reason};
use crate::plan::safe::{Obstacle, Safe};
use crate::plan::{Api, FunctionId};

pub(in crate::emit) fn write(text: &mut String, scope: Scope<'_>, api: &Api) {
    let Some(safe) = &api.safe else { return };
    let ids = (0..api.functions.len()).map(FunctionId);
    let current = Vec::from_iter(ids.filter(|id| api[*id].origin.docs.deprecated.is_none()));
    let is_safe = |id: FunctionId| api[id].wrapper.as_ref().is_some_and(|it| !it.is_unsafe());
    let is_blocked = |id: FunctionId| safe.blocked.iter().any(|(other, _)| *other == id);
    let count = |is_counted: &dyn Fn(FunctionId) -> bool| {
        current.iter().filter(|id| is_counted(**id)).count()
    };
    let typed = count(&is_safe);
    let implicit = count(&|id| !is_safe(id) && safe.implicit.contains(&id));
    let reached = count(&|id| is_safe(id) || !is_blocked(id));
    _ = write!(
        text,
        "\nSafe code reaches {reached} of the {} functions that are not deprecated: {typed} are safe in the typed layer, \
         {} more are safe methods, and the types call {implicit} more for themselves, as when they drop.",
        current.len(),
        reached - typed - implicit,
    );
    if let Some(reader) = &safe.read_by {
        _ = write!(
            text,
            " The methods were read against their pages by {}.",
            escaped(reader)
        );
    }
    text.push('\n');
    let lines = safe.blocked.iter().map(|(id, obstacle)| match obstacle {
        Obstacle::NotRead if is_safe(*id) => (
            api[*id].origin.c_name(),
            "it is safe in the typed layer, and is not listed as read".to_owned(),
        ),
        _ => (
            api[*id].origin.c_name(),
            explained(scope, api, safe, *id, obstacle),
        ),
    });
    listing(text, "Functions that are no safe method", lines);
}

fn explained(
    scope: Scope<'_>,
    api: &Api,
    safe: &Safe,
    id: FunctionId,
    obstacle: &Obstacle,
) -> String {
    match obstacle {
        Obstacle::NoWrapper => "it is only in `sys`".to_owned(),
        Obstacle::NotRead => {
            "the types meet its conditions, but it is not listed as read".to_owned()
        }
        Obstacle::Condition(condition) => method_docs::condition(scope, api, id, condition),
        Obstacle::Unobtainable(needed) => {
            format!("safe code has no way to get a `{}`", safe[*needed].name)
        }
        Obstacle::Misfit(cause) => reason(cause),
    }
}
