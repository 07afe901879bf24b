//! Takes compiler extensions out of C text before it is parsed.
//!
//! The grammar accepts attributes in only some of their legal places. Their effect on layout is
//! measured by the compiler, so the few that matter otherwise are noted here and all are blanked.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// An extension that changes the meaning of the declaration around it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mark {
    Deprecated,
    /// `asm("name")` gives the declaration another symbol.
    Symbol(String),
    /// It changes a type or a calling convention in a way that Rust cannot follow.
    Unsupported(&'static str),
}

const UNSUPPORTED: [&str; 6] = [
    "vector_size",
    "mode",
    "ms_abi",
    "regparm",
    "fastcall",
    "transparent_union",
];

/// `source` with its extensions replaced by spaces, and the marks with their byte offsets.
pub(super) fn blank(source: &str) -> (String, Vec<(usize, Mark)>) {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let words = "__attribute__|__attribute|__declspec|_Alignas|__asm__|__asm|__extension__|__restrict__|__restrict|_Noreturn";
        Regex::new(&format!(
            r#""(?:[^"\\\n]|\\.)*"|(?-u:\b)(?:{words})(?-u:\b)"#
        ))
        .expect("valid pattern")
    });
    let mut text = String::with_capacity(source.len());
    let mut marks = Vec::new();
    let mut position = 0;
    while let Some(found) = TOKEN.find_at(source, position) {
        let word = found.as_str();
        let end = match word {
            _ if word.starts_with('"') => {
                text.push_str(&source[position..found.end()]);
                position = found.end();
                continue;
            }
            "__extension__" | "__restrict__" | "__restrict" | "_Noreturn" => found.end(),
            _ => arguments(source, found.end()).map_or(found.end(), |range| range.end),
        };
        marks.extend(mark(word, &source[found.end()..end]).map(|mark| (found.start(), mark)));
        text.push_str(&source[position..found.start()]);
        text.extend(std::iter::repeat_n(' ', end - found.start()));
        position = end;
    }
    text.push_str(&source[position..]);
    (text, marks)
}

fn mark(keyword: &str, arguments: &str) -> Option<Mark> {
    if keyword.starts_with("__asm") {
        return Some(Mark::Symbol(
            arguments.split('"').skip(1).step_by(2).collect(),
        ));
    }
    let outside_strings = arguments.split('"').step_by(2);
    let words = outside_strings.flat_map(crate::words::of);
    let words: Vec<_> = words.map(|word| word.trim_matches('_')).collect();
    let unsupported = UNSUPPORTED.into_iter().find(|name| words.contains(name));
    unsupported
        .map(Mark::Unsupported)
        .or_else(|| words.contains(&"deprecated").then_some(Mark::Deprecated))
}

/// The balanced parentheses that follow `start`.
fn arguments(source: &str, start: usize) -> Option<Range<usize>> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    for (offset, byte) in source.bytes().enumerate().skip(start) {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' if depth > 0 => in_string = !in_string,
            _ if in_string => {}
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(start..offset + 1),
            b')' if depth > 1 => depth -= 1,
            _ if depth == 0 && !byte.is_ascii_whitespace() => return None,
            _ => {}
        }
    }
    None
}
