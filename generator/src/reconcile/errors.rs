//! Completes each function's error list from its notes and from observation, and checks its names.

use std::collections::HashSet;

use super::Codes;
use crate::config::{ApiConfig, Format};
use crate::facts::{ErrorEntry, ErrorList, ErrorSource, Facts, Finding, FindingKind, Function};
use crate::resolve::Definitions;

pub(super) fn complete(facts: &mut Facts, api: &ApiConfig) {
    let (mut functions, mut findings) = (facts.functions.clone(), Vec::new());
    // The analysis says what is wrong with a status.
    if let Ok(Some(codes)) = Codes::new(facts, api) {
        let definitions = Definitions::of(facts);
        let stems = HashSet::from_iter(facts.functions.iter().map(|function| stem(&function.name)));
        for function in &mut functions {
            // A function that returns something else may name a code, or any other constant.
            let returns_status =
                definitions.resolve(&function.returns) == definitions.resolve(&codes.ty);
            keep_known_failures(
                function,
                &codes,
                returns_status.then_some(&mut findings),
                facts,
            );
            add_from_text(function, &codes, &stems, api.format);
            add_observed(function, &codes, api);
            if returns_status && function.error_list == ErrorList::Unknown {
                let reason =
                    "its error list is unknown, since its description was not read in full";
                findings.push(Finding::new(FindingKind::Cautious, &function.name, reason));
            }
        }
    }
    facts.functions = functions;
    facts.findings.extend(findings);
}

fn keep_known_failures(
    function: &mut Function,
    codes: &Codes<'_>,
    mut findings: Option<&mut Vec<Finding>>,
    facts: &Facts,
) {
    let is_other_constant = |name: &str| {
        facts.macros.iter().any(|item| item.name == name)
            || facts
                .enums
                .iter()
                .flat_map(|item| &item.variants)
                .any(|variant| variant.name == name)
    };
    for mut entry in std::mem::take(&mut function.errors) {
        if let Some(meant) = codes.config.misspelt.get(&entry.name) {
            let reason = format!(
                "its error list names `{}`, which is taken for `{meant}`",
                entry.name
            );
            findings.iter_mut().for_each(|findings| {
                findings.push(Finding::new(
                    FindingKind::Disagreement,
                    &function.name,
                    &reason,
                ))
            });
            entry.name.clone_from(meant);
        }
        match (codes.get(&entry.name), &mut findings) {
            (Some(code), _) if codes.is_success(code) => function.successes.push(entry.name),
            (Some(_), _)
                if function
                    .errors
                    .iter()
                    .any(|earlier| earlier.name == entry.name) => {}
            (Some(_), _) => function.errors.push(entry),
            // What is left of `PREFIX_*`, which names no code in particular.
            (None, _) if entry.name.ends_with('_') => {}
            (None, Some(findings)) if !codes.all.is_empty() && !is_other_constant(&entry.name) => {
                let reason = format!(
                    "its error list names `{}`, which is no known code{}",
                    entry.name,
                    codes.hint(&entry.name)
                );
                findings.push(
                    Finding::new(FindingKind::Warning, &function.name, reason)
                        .on_page(&function.page.0),
                );
            }
            (None, _) => {}
        }
    }
}

/// Adds the codes that the Returns section names in any form, then those that a sentence of a
/// note or of the description says are returned.
///
/// `stems` are those of the API's functions.
fn add_from_text(
    function: &mut Function,
    codes: &Codes<'_>,
    stems: &HashSet<&str>,
    format: Format,
) {
    let docs = &function.docs;
    let sentences = (docs.notes.iter().chain([&docs.text]))
        .flat_map(|text| text.as_str().split_inclusive(['.', '\u{2022}']));
    let says_returned = |sentence: &&str| {
        ["return", "Return", "fail"].iter().any(|verb| sentence.contains(verb))
            // These speak of some other call.
            && !["ubsequent", "uture ", "later call"].iter().any(|other| sentence.contains(other))
    };
    let is_another =
        |subject: &str| stem(subject) != stem(&function.name) && stems.contains(stem(subject));
    let mut named = Vec::from_iter(
        docs.returns
            .words()
            .map(|word| (word, ErrorSource::Documented)),
    );
    let mut of_others = Vec::new();
    for sentence in sentences.filter(says_returned) {
        for (word, subject) in with_subjects(sentence) {
            let is_of_another = subject.is_some_and(is_another);
            if is_of_another {
                &mut of_others
            } else {
                &mut named
            }
            .push((word, ErrorSource::Note));
        }
    }
    // Format 1 made variants of these too, which programs may name.
    of_others.retain(|_| format == Format::One);

    let shortest = codes.all.iter().map(|code| code.name.len()).min();
    let own = named.len();
    for (index, (word, source)) in named.into_iter().chain(of_others).enumerate() {
        if Some(word.len()) >= shortest
            && codes.get(word).is_some_and(|code| !codes.is_success(code))
            && !function.errors.iter().any(|entry| entry.name == word)
        {
            function.errors.push(ErrorEntry::new(word, source));
            (function.errors_of_others).extend((index >= own).then(|| word.to_owned()));
        }
    }
}

/// Each word of a sentence, with the subject of the last "returns" or "fails" before it.
fn with_subjects(sentence: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let (mut previous, mut subject) = (None, None);
    crate::words::of(sentence).map(move |word| {
        match word {
            "will" | "would" | "may" | "can" | "then" | "also" => {}
            "return" | "returns" | "fail" | "fails" => subject = previous,
            // As in "if `f` fails, this gives the code".
            "this" | "it" => (previous, subject) = (None, None),
            _ => previous = Some(word),
        }
        (word, subject)
    })
}

/// A function's name without its `_v2`, which pages use for any of its versions.
fn stem(name: &str) -> &str {
    let versioned = name.rsplit_once("_v");
    (versioned.filter(|(_, version)| version.parse::<u8>().is_ok())).map_or(name, |(stem, _)| stem)
}

fn add_observed(function: &mut Function, codes: &Codes<'_>, api: &ApiConfig) {
    for (name, observed) in api.observed.of(&function.name) {
        if let Some(entry) = function.errors.iter_mut().find(|entry| entry.name == name) {
            entry.observed = observed;
        // A fatal code is left by earlier work, and says nothing about this function.
        } else if codes.get(name).is_some_and(|code| !codes.is_success(code))
            && !codes.is_fatal(name)
        {
            function.errors.push(ErrorEntry {
                observed,
                ..ErrorEntry::new(name, ErrorSource::Observed)
            });
        }
    }
}
