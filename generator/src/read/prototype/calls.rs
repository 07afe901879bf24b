//! Finds each `word(…)` in a declaration: the function itself, a macro or an attribute.

use std::borrow::Cow;

use crate::words;

/// A word, and the parentheses after it.
pub(in crate::read) struct Call<'a> {
    pub name: &'a str,
    /// With their parentheses.
    pub arguments: &'a str,
    pub before: &'a str,
    pub after: &'a str,
}

impl<'a> Call<'a> {
    /// The first call in `text`, unless it is never closed.
    pub fn first(text: &'a str) -> Option<Self> {
        Self::first_named(text, |_| true)
    }

    fn first_named(text: &'a str, is_wanted: fn(&str) -> bool) -> Option<Self> {
        let (at, name, rest) = words::with_offsets(text)
            .map(|(at, word)| (at, word, text[at + word.len()..].trim_start()))
            .find(|(_, word, rest)| rest.starts_with('(') && is_wanted(word))?;
        let (mut depth, mut quoted) = (0_usize, false);
        let end = rest.bytes().position(|byte| {
            match byte {
                b'"' => quoted = !quoted,
                b'(' if !quoted => depth += 1,
                b')' if !quoted => depth -= 1,
                _ => {}
            }
            depth == 0
        })?;
        let (arguments, after) = rest.split_at(end + 1);
        Some(Self {
            name,
            arguments,
            before: &text[..at],
            after,
        })
    }
}

/// Whether a word is a compiler's way to open an attribute.
pub(in crate::read) fn is_attribute(word: &str) -> bool {
    matches!(
        word,
        "__attribute__" | "__attribute" | "__declspec" | "_Alignas" | "alignas"
    )
}

/// `text` without `__attribute__((…))` and its like, wherever they stand.
pub(in crate::read) fn without_attributes(text: &str) -> Cow<'_, str> {
    let (mut kept, mut rest) = (Vec::new(), text);
    while let Some(call) = Call::first_named(rest, is_attribute) {
        kept.push(call.before.trim());
        rest = call.after;
    }
    if kept.is_empty() {
        return Cow::Borrowed(text);
    }
    kept.push(rest.trim());
    kept.retain(|part| !part.is_empty());
    Cow::Owned(kept.join(" "))
}
