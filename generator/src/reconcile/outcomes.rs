//! Gives a value to each constant and number in a Returns section.

use std::sync::LazyLock;

use regex::Regex;

use crate::facts::{Constant, Facts, Function, Markdown, Outcome};
use crate::headers::Headers;
use crate::resolve::Definitions;

/// Fills in [`Facts::errno`] and each function's outcomes.
pub(super) fn complete(facts: &mut Facts, headers: Option<&Headers>) {
    let definitions = headers.map_or_else(|| Definitions::of(facts), Headers::definitions);
    let of_macro = |name: &str| match headers {
        Some(headers) => headers.integer(name),
        None => match facts.macros.iter().find(|item| item.name == name)?.constant {
            Some(Constant::Integer { value, .. }) => Some(value),
            _ => None,
        },
    };
    let value_of = |name: &str| {
        (definitions.enumerator(name)).map_or_else(|| of_macro(name), |(_, it)| it.value)
    };
    let errno = headers.iter().flat_map(|headers| &headers.errno);
    let errno = errno
        .filter_map(|name| Some((name.clone(), value_of(name)?)))
        .collect();
    let outcomes = Vec::from_iter(
        facts
            .functions
            .iter()
            .map(|function| read(function, &value_of)),
    );
    facts.errno = errno;
    for (function, outcomes) in facts.functions.iter_mut().zip(outcomes) {
        function.outcomes = outcomes;
    }
}

fn read(function: &Function, value_of: &impl Fn(&str) -> Option<i128>) -> Vec<Outcome> {
    // A row of Return values, and a name or a number with a minus before it.
    static ROW: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)^ *- `([-+]?) ?([0-9A-Za-z_]+)`(?::? (.*))?$"));
    static NEGATED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:^|[ \n(`\\=,*])[-−]`?([0-9A-Za-z_]+)"));
    let text = function.docs.returns.as_str();
    let rows = ROW.captures_iter(text).map(|row| {
        let [sign, name, condition] =
            [1, 2, 3].map(|group| row.get(group).map_or("", |it| it.as_str()));
        (name, sign == "-", condition)
    });
    let negated =
        (NEGATED.captures_iter(text)).filter_map(|found| Some((found.get(1)?.as_str(), true, "")));
    let errors = (function.errors.iter())
        .map(|entry| (entry.name.as_str(), false, entry.condition.as_str()));
    let successes = function
        .successes
        .iter()
        .map(|name| (name.as_str(), false, ""));

    let mut outcomes: Vec<Outcome> = Vec::new();
    for (name, is_negated, condition) in rows.chain(negated).chain(errors).chain(successes) {
        let number = name.parse::<i32>().ok().map(i128::from);
        let Some(value) = number.or_else(|| value_of(name)) else {
            continue;
        };
        let value = if is_negated { -value.abs() } else { value };
        let name = number.map_or_else(|| name.to_owned(), |_| value.to_string());
        if outcomes.iter().all(|known| known.name != name) {
            let condition = Markdown::trusted(condition);
            outcomes.push(Outcome {
                name,
                value,
                condition,
            });
        }
    }
    outcomes
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("valid pattern")
}
