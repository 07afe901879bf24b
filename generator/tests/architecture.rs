//! The generator's modules depend on each other only in the order of the pipeline.

use std::collections::BTreeSet;

use regex::Regex;
use test_support::repository;
use walkdir::WalkDir;

/// A module may name those on earlier lines, and no others.
const ORDER: [&[&str]; 13] = [
    &["error", "words"],
    &["identifier", "text"],
    &["facts"],
    &["c"],
    &["resolve"],
    &["config", "read"],
    &["headers"],
    &["render", "verify"],
    &["gather", "reconcile"],
    &["init", "plan"],
    &["analysis", "emit", "model", "output"],
    &["diff", "export", "review"],
    &["bindings"],
];

/// Modules that may name fewer still.
const ONLY: [(&str, &[&str]); 4] = [
    ("verify", &["config", "error", "headers"]),
    ("plan", &["facts"]),
    ("emit", &["error", "plan"]),
    ("model", &["error", "facts", "resolve", "text"]),
];

fn line_of(module: &str) -> Option<usize> {
    ORDER.iter().position(|line| line.contains(&module))
}

/// What `source`, a file of `module`, names in the crate's root and may not.
fn forbidden(module: &str, source: &str) -> BTreeSet<String> {
    let own_line =
        line_of(module).unwrap_or_else(|| panic!("`{module}` has no place in the order"));
    let only = ONLY.iter().find(|(name, _)| *name == module);
    let is_allowed = |other: &str| {
        line_of(other).is_some_and(|line| line < own_line)
            && only.is_none_or(|(_, allowed)| allowed.contains(&other))
    };
    // The emitter also writes paths of the generated crate, so only its imports are read.
    let path = if module == "emit" {
        r"(?m)^use crate::(\w+|\{)"
    } else {
        r"crate::(\w+|\{)"
    };
    let path = Regex::new(path).unwrap();
    let named = path.captures_iter(source).map(|found| found[1].to_owned());
    let mut named: BTreeSet<_> = named.collect();
    named.extend(
        ORDER
            .concat()
            .into_iter()
            .filter(|other| source.contains(&format!("crate::{other}::")))
            .map(str::to_owned),
    );
    named.retain(|other| other != module && other != "seeded_cases" && !is_allowed(other));
    named
}

#[test]
fn no_import_runs_against_the_pipeline() {
    let root = repository("generator/src");
    let mut seen = BTreeSet::new();
    for file in WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let top = file.path().strip_prefix(&root).unwrap().iter().next();
        let module = top.map_or("", |name| name.to_str().unwrap().trim_end_matches(".rs"));
        if file.file_type().is_file() && !["lib", "main"].contains(&module) {
            let source = std::fs::read_to_string(file.path()).unwrap();
            let named = forbidden(module, &source);
            assert!(
                named.is_empty(),
                "{} names {named:?}",
                file.path().display()
            );
            seen.insert(module.to_owned());
        }
    }
    assert_eq!(
        seen,
        ORDER.concat().into_iter().map(str::to_owned).collect()
    );
}

#[test]
fn a_planted_import_is_found() {
    for (module, source, named) in [
        ("config", "use crate::analysis::names;", "analysis"),
        ("reconcile", "use crate::Inputs;", "Inputs"),
        ("emit", "use crate::config::Config;", "config"),
        (
            "emit",
            "let model = crate::model::Model::default();",
            "model",
        ),
        ("analysis", "use crate::{emit, plan};", "{"),
    ] {
        assert_eq!(Vec::from_iter(forbidden(module, source)), [named]);
    }
}
