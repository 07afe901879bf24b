//! Finds the released items on which a program can no longer rely.

use std::collections::BTreeSet;

use crate::interface::{CONDITION, Interface, ItemPath, PROVIDED, reexported};

/// A released item that is gone or has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Its path in the release.
    pub item: ItemPath,
    /// Its released declaration.
    pub was: String,
    /// Today's declaration, unless it is gone.
    pub now: Option<String>,
}

/// Compares each released item with today's. An item that is gone stands for its members too.
pub fn differences(released: &Interface, today: &Interface) -> Vec<Difference> {
    let mut found: Vec<Difference> = Vec::new();
    for (item, was) in released.items() {
        let last_gone = found.last().filter(|last| last.now.is_none());
        if last_gone.is_some_and(|gone| item.is_within(&gone.item)) {
            continue;
        }
        let now = today.declaration(item);
        let is_same = match reexported(item, was) {
            // Whether the item itself changed is reported at the target.
            Some(target) => today.resolve(item) == today.resolve(&target),
            None => now.is_some_and(|now| serves_for(unconditional(now), unconditional(was))),
        };
        let as_written = today.0.get(item).map(String::as_str).or(now);
        let is_gated_anew = as_written.map(conditions).is_some_and(|now| {
            !now.is_empty() && !now.is_subset(&implied(today, all_conditions(released, item)))
        });
        let now = if is_gated_anew { as_written } else { now };
        if !is_same || is_gated_anew {
            found.push(Difference {
                item: item.clone(),
                was: was.to_owned(),
                now: now.map(str::to_owned),
            });
        }
    }
    found
}

fn unconditional(declaration: &str) -> &str {
    declaration.split(CONDITION).next().unwrap_or_default()
}

fn conditions(declaration: &str) -> BTreeSet<String> {
    declaration
        .split(CONDITION)
        .skip(1)
        .map(str::to_owned)
        .collect()
}

/// Those of an item, and of the modules and types that it is in.
fn all_conditions(interface: &Interface, item: &ItemPath) -> BTreeSet<String> {
    let is_root = |path: &ItemPath| *path == ItemPath::default();
    let paths = std::iter::successors(Some(item.clone()), |path| {
        (!is_root(path)).then(|| path.parent())
    });
    paths
        .filter_map(|path| interface.0.get(&path))
        .flat_map(|it| conditions(it))
        .collect()
}

/// The conditions, and the features that those among them turn on today.
fn implied(today: &Interface, mut conditions: BTreeSet<String>) -> BTreeSet<String> {
    let (manifest, condition) = (ItemPath::default().join("Cargo.toml"), |name: &str| {
        format!("feature = {name:?}")
    });
    let edges = (today.0.range(manifest.clone()..).map(|(path, _)| path))
        .take_while(|path| path.is_within(&manifest) || **path == manifest);
    let edges = Vec::from_iter(edges.filter(|path| path.parent().parent() == manifest));
    while let Some(edge) = edges.iter().find(|edge| {
        conditions.contains(&condition(edge.parent().name()))
            && !conditions.contains(&condition(edge.name()))
    }) {
        conditions.insert(condition(edge.name()));
    }
    conditions
}

/// Whether every program that compiled with the declaration `was` compiles with `now`.
fn serves_for(now: &str, was: &str) -> bool {
    let (now, released) = (Qualified::split(now), Qualified::split(was));
    // An opaque record promises only its size and alignment, which `verify` holds to C's.
    let was_opaque = was.starts_with("repr(C, align(") && was.ends_with(")) struct");
    was == PROVIDED
        || was_opaque && now.rest.starts_with("repr(C")
        || now.rest == released.rest
            && (now.is_const || !released.is_const)
            && (released.is_unsafe || !now.is_unsafe)
}

/// A declaration, with a function's qualifiers apart.
struct Qualified<'a> {
    is_const: bool,
    is_unsafe: bool,
    rest: &'a str,
}

impl<'a> Qualified<'a> {
    fn split(declaration: &'a str) -> Self {
        let is_function = |rest: &&str| rest.starts_with("fn(") || rest.starts_with("fn<");
        let after_const = declaration.strip_prefix("const ");
        let after_unsafe = after_const.unwrap_or(declaration).strip_prefix("unsafe ");
        let function = after_unsafe.or(after_const).filter(is_function);
        Self {
            is_const: function.and(after_const).is_some(),
            is_unsafe: function.and(after_unsafe).is_some(),
            rest: function.unwrap_or(declaration),
        }
    }
}
