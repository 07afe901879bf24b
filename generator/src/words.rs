//! Finds C names in text, whether it is C or prose.
//!
//! Names are ASCII. Any other letter ends a word, so a name is still found in a language that puts
//! no space after it.

/// Whether `c` can be part of a C name.
pub(crate) fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Whether `text` is one C name.
pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_word_char)
}

/// Every run of letters, digits and underscores.
pub(crate) fn of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word_char(c))
        .filter(|word| !word.is_empty())
}

/// The same, each with its offset.
pub(crate) fn with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    of(text).map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// `name` without the ending by which C marks a type.
pub(crate) fn without_type_suffix(name: &str) -> &str {
    let stripped = ["_t", "_st", "_enum", "_union"]
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix));
    stripped.filter(|rest| !rest.is_empty()).unwrap_or(name)
}
