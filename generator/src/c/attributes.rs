//! Takes compiler extensions out of C text before it is parsed.
//!
//! The grammar accepts attributes in only some of their legal places. Their effect on layout is
//! measured by the compiler, so the few that matter otherwise are noted here and all are blanked.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::pieces::overwrite;

/// An extension that changes the meaning of the declaration around it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Deprecated,
    /// `asm("name")` gives the declaration another symbol.
    Symbol(String),
    /// It asks for an alignment.
    Aligned,
    ThreadLocal,
    /// It makes a vector of a scalar.
    Vector,
    /// It gives a scalar another size.
    Mode,
    /// It changes a type or a calling convention in a way that Rust cannot follow.
    Unsupported(&'static str),
}

const UNSUPPORTED: [&str; 6] = [
    "ms_abi",
    "regparm",
    "fastcall",
    "transparent_union",
    "scalar_storage_order",
    "unavailable",
];

/// Words that go with the parentheses after them.
const WITH_ARGUMENTS: &str =
    "__attribute__|__attribute|__declspec|_Alignas|__asm__|__asm|asm|_Static_assert";

/// Words that stand alone, each with the plain C that takes its place.
const ALONE: [(&str, &str); 20] = [
    ("__extension__", ""),
    ("__restrict__", ""),
    ("__restrict", ""),
    ("_Noreturn", ""),
    ("_Atomic", ""),
    ("_Nullable", ""),
    ("_Nonnull", ""),
    ("_Null_unspecified", ""),
    ("_Thread_local", ""),
    ("__thread", ""),
    ("__volatile__", ""),
    ("__volatile", ""),
    ("__signed__", "signed"),
    ("__signed", "signed"),
    ("__const__", "const"),
    ("__const", "const"),
    ("__inline__", "inline"),
    ("__inline", "inline"),
    ("__typeof__", "typeof"),
    ("__typeof", "typeof"),
];

/// Joins the words of a complex type, so that the grammar takes them for one name.
pub(super) const JOINER: char = '$';

/// `source` with its extensions replaced by spaces, and the marks with their byte offsets.
pub(super) fn blank(source: &str) -> (String, Vec<(usize, Mark)>) {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let alone = ALONE.map(|(word, _)| word).join("|");
        let real = r"(?:long|double|float|_Float[0-9]+x?)";
        let complex = format!(r"(?:{real}\s+)*(?:_Complex|__complex__)(?:\s+{real})*");
        Regex::new(&format!(
            r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\[\[(?:[^\]"]|"(?:[^"\\]|\\.)*")*\]\]|(?-u:\b)(?:{WITH_ARGUMENTS}|{alone}|{complex})(?-u:\b)"#
        ))
        .expect("valid pattern")
    });
    let mut text = source.to_owned();
    let mut marks = Vec::new();
    let mut position = 0;
    while let Some(found) = TOKEN.find_at(source, position) {
        let (word, group) = (found.as_str(), || arguments(source, found.end()));
        position = found.end();
        if let Some((_, plain)) = ALONE.iter().find(|(alone, _)| *alone == word) {
            overwrite(&mut text, found.range(), plain);
            if word.to_ascii_lowercase().contains("thread") {
                marks.push((found.start(), Mark::ThreadLocal));
            } else if let Some(group) = (word == "_Atomic").then(group).flatten() {
                overwrite(&mut text, group.start..group.start + 1, "");
                overwrite(&mut text, group.end - 1..group.end, "");
            }
        } else if WITH_ARGUMENTS.split('|').any(|other| other == word) {
            let Some(group) = group() else { continue };
            position = group.end;
            let of_group = marks_of(word, &source[group]).into_iter();
            marks.extend(of_group.map(|mark| (found.start(), mark)));
            overwrite(&mut text, found.start()..position, "");
        } else if word.starts_with("[[") {
            marks.extend(
                marks_of("", word)
                    .into_iter()
                    .map(|mark| (found.start(), mark)),
            );
            overwrite(&mut text, found.range(), "");
        } else if !word.starts_with(['"', '\'']) {
            let joined = Vec::from_iter(word.split_whitespace()).join(&JOINER.to_string());
            overwrite(&mut text, found.range(), &joined);
        }
    }
    (text, marks)
}

fn marks_of(keyword: &str, arguments: &str) -> Vec<Mark> {
    match keyword.trim_matches('_') {
        "asm" => {
            let strings = arguments.split('"').skip(1).step_by(2);
            return vec![Mark::Symbol(strings.collect())];
        }
        "Alignas" => return vec![Mark::Aligned],
        "Static_assert" => return Vec::new(),
        _ => {}
    }
    let outside_strings = arguments.split('"').step_by(2);
    let words = outside_strings.flat_map(crate::words::of);
    let marks = words.filter_map(|word| match word.trim_matches('_') {
        "deprecated" => Some(Mark::Deprecated),
        "aligned" => Some(Mark::Aligned),
        "vector_size" | "ext_vector_type" => Some(Mark::Vector),
        "mode" => Some(Mark::Mode),
        word => (UNSUPPORTED.into_iter().find(|name| *name == word)).map(Mark::Unsupported),
    });
    marks.collect()
}

/// The balanced parentheses that follow `start`.
fn arguments(source: &str, start: usize) -> Option<Range<usize>> {
    let start = source.len() - source[start..].trim_start().len();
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
            _ if depth == 0 => return None,
            _ => {}
        }
    }
    None
}
