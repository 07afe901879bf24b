//! Facts that a page states in a fixed form, and that can be told without its sentences.

use std::collections::{BTreeSet, HashMap};

use crate::analysis::Context;
use crate::analysis::evidence::{Freeing, FunctionEvidence, sentences};
use crate::config::Term;
use crate::facts::{self, Markdown};
use crate::plan::{Function, FunctionId, Returned};
use crate::words;

/// The one unit that the first sentence gives, as in "the timeout, in milliseconds".
pub(super) fn unit(context: &Context<'_>, text: &Markdown) -> Option<String> {
    let words = Vec::from_iter(words::of(sentences::of(text).next()?.text));
    let units = words.windows(2).filter_map(|pair| {
        let is_unit = || (context.vocabulary).has(Term::ParamUnit, &pair[1].to_ascii_lowercase());
        (pair[0].eq_ignore_ascii_case("in") && is_unit()).then_some(pair[1])
    });
    only(units).map(str::to_owned)
}

/// The C type that the pages give each attribute's value: beside its enumerator, or on a line of a
/// function's page that opens with it.
pub(super) fn value_types<'a>(context: &Context<'a>) -> HashMap<&'a str, String> {
    let facts = context.facts;
    let lines = (facts.functions.iter()).flat_map(|function| function.docs.text.as_str().lines());
    let in_functions = lines.filter_map(|line| Some((words::of(line).next()?, line)));
    let variants = facts.enums.iter().flat_map(|item| &item.variants);
    let in_enums = variants.flat_map(|variant| {
        let docs = &variant.docs;
        [&docs.brief, &docs.text].map(|text| (variant.name.as_str(), text.as_str()))
    });
    (in_functions.chain(in_enums))
        .filter(|(name, _)| context.definitions.enumerator(name).is_some())
        .filter_map(|(name, text)| Some((name, value_type(context, text)?)))
        .collect()
}

/// What follows the sign in `(value type = unsigned int)`.
fn value_type(context: &Context<'_>, text: &str) -> Option<String> {
    let (lower, phrases) = (
        text.to_ascii_lowercase(),
        &context.vocabulary[Term::SentenceValueType],
    );
    let end = (phrases.iter()).find_map(|phrase| Some(lower.find(phrase)? + phrase.len()))?;
    let rest = text[end..].trim_start().strip_prefix(['=', ':'])?;
    Some(
        rest.split([')', ',', ';', '.'])
            .next()?
            .replace(['`', '\\'], ""),
    )
}

/// The one function with which the page tells the caller to free a returned pointer or handle.
pub(super) fn freed_by(
    context: &Context<'_>,
    function: &Function,
    c: &facts::Function,
) -> Option<FunctionId> {
    let wrapper = function.wrapper.as_ref()?;
    // A string is copied, and then freed by the wrapper.
    if !wrapper.caller_frees_result
        || !matches!(wrapper.returned, Returned::Value(_) | Returned::Optional(_))
    {
        return None;
    }
    let Freeing::Caller(names) = FunctionEvidence::new(context, c).freeing() else {
        return None;
    };
    let is_another = |name: &&str| *name != c.name && context.function(name).is_some();
    context
        .function(only(names.into_iter().filter(is_another))?)
        .map(|(id, _)| id)
}

fn only<'a>(names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut names = BTreeSet::from_iter(names);
    names.pop_first().filter(|_| names.is_empty())
}
