//! Finds the word with which a library starts its names, in each of its spellings.

use super::{by_frequency, constant_names, item_names, type_names};
use crate::facts::Facts;

/// What Rust names should lose, the functions' prefix first.
pub(super) fn of(facts: &Facts) -> Vec<String> {
    let mut prefixes = Vec::new();
    if let Some(stem) = stem(facts) {
        // A code may be named in error lists and have no page of its own.
        let errors = facts.functions.iter().flat_map(|function| &function.errors);
        let names = item_names(facts).chain(errors.map(|entry| entry.name.as_str()));
        prefixes.extend(names.filter_map(|name| spelling(name, &stem)));
    }
    // Constants and types may have a word of their own, as `KN_HOT` does beside `kiln_fire`.
    for names in [
        Vec::from_iter(constant_names(facts)),
        Vec::from_iter(type_names(facts)),
    ] {
        let words = by_frequency(names.iter().filter_map(|name| first_word(name)));
        let common = (words.first()).filter(|(_, count)| *count > 2 && count * 2 > names.len());
        prefixes.extend(common.map(|(word, _)| *word));
    }
    let mut distinct = Vec::new();
    for prefix in prefixes.into_iter().map(str::to_owned) {
        if !distinct.contains(&prefix) {
            distinct.push(prefix);
        }
    }
    distinct
}

/// The first word of the library's functions, in lower case, if they have one in common.
pub(super) fn stem(facts: &Facts) -> Option<String> {
    let words = (facts.functions.iter()).filter_map(|function| first_word(&function.name));
    let stems = by_frequency(words.map(|word| word.trim_end_matches('_').to_ascii_lowercase()));
    // A verb such as `get` starts many functions too, but no type or constant.
    let is_stem = |(stem, count): &(String, usize)| {
        let mut others = constant_names(facts).chain(type_names(facts));
        count * 3 >= facts.functions.len() * 2
            || count * 4 >= facts.functions.len()
                && others.any(|name| spelling(name, stem).is_some())
    };
    stems.into_iter().find(is_stem).map(|(stem, _)| stem)
}

/// How `name` spells `stem`, with the underscores after it, if that is its first word.
pub(super) fn spelling<'n>(name: &'n str, stem: &str) -> Option<&'n str> {
    let (head, rest) = name.split_at_checked(stem.len())?;
    let is_capital = |c: &u8| c.is_ascii_uppercase();
    let ends_word = match (head.as_bytes().last()?, rest.as_bytes()) {
        (_, [b'_', ..]) => true,
        (last, [next, ..]) if is_capital(last) != is_capital(next) => next.is_ascii_alphabetic(),
        (last, [_, after, ..]) => is_capital(last) && after.is_ascii_lowercase(),
        _ => false,
    };
    let length = name.len() - rest.trim_start_matches('_').len();
    (head.eq_ignore_ascii_case(stem) && ends_word).then(|| &name[..length])
}

/// Up to and with the first underscores, or up to the first change of case.
fn first_word(name: &str) -> Option<&str> {
    let bytes = name.as_bytes();
    let ends_before = |at: &usize| {
        let (before, here) = (bytes[at - 1], bytes[*at]);
        let starts_next = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        before == b'_' && here != b'_'
            || here.is_ascii_uppercase() && (before.is_ascii_lowercase() || starts_next)
            || before.is_ascii_uppercase() && here.is_ascii_lowercase()
    };
    let word = name.get(..(2..bytes.len()).find(ends_before)?)?;
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        .then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_is_found_only_as_a_whole_word() {
        for (name, expected) in [
            ("Kn_Fire", Some("Kn_")),
            ("KN__fire", Some("KN__")),
            ("knHot", Some("kn")),
            ("KnLid", Some("Kn")),
            ("KNLid", Some("KN")),
            ("KNlid", Some("KN")),
            ("Knob", None),
            ("KNOB", None),
            ("kn2_fire", None),
            ("kn", None),
        ] {
            assert_eq!(spelling(name, "kn"), expected, "{name}");
        }
    }
}
