//! Turns C names into Rust names.
//!
//! A name depends only on its own C name, its type's name and the configuration, never on its
//! siblings. That is what keeps it the same when a new version adds items. The exception is a name
//! that two items want, which [`clashes`] settles.

mod claims;
pub(super) mod clashes;

use std::collections::HashSet;

use heck::ToUpperCamelCase;

use crate::identifier;
use crate::words::without_type_suffix;

/// The name of every API's status type.
pub(super) const STATUS: &str = "Status";

/// Types that every module has in scope.
pub(super) const RESERVED_TYPES: &[&str] = &[
    "Api",
    "Box",
    "CStr",
    "CallError",
    "Clone",
    "Copy",
    "Debug",
    "Default",
    "AsRef",
    "Eq",
    "PartialEq",
    "Send",
    "Sync",
    "Err",
    "Error",
    "LoadError",
    "None",
    "Ok",
    "Option",
    "Owned",
    "Pod",
    "Result",
    "Some",
    "String",
    "Vec",
];

pub(super) const RESERVED_VALUES: &[&str] = &["load", "load_from", "FILES", "LIBRARY"];

/// The variables that a wrapper has of its own.
pub(super) const WRAPPER_VARIABLES: [&str; 3] = ["returned", "room", "filled"];

/// The name in `sys` of a C type or constant, which must not hide one that `sys` itself uses.
pub(super) fn sys_name(name: &str) -> String {
    const IN_USE: [&str; 23] = [
        "CStr", "Clone", "Copy", "None", "Option", "Some", "Symbol", "std", "bool", "f32", "f64",
        "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "i128", "u128",
    ];
    const OF_FFI: [&str; 12] = [
        "c_char",
        "c_schar",
        "c_uchar",
        "c_short",
        "c_ushort",
        "c_int",
        "c_uint",
        "c_long",
        "c_ulong",
        "c_longlong",
        "c_ulonglong",
        "c_void",
    ];
    // `double _Complex` has a space.
    identifier::from(&name.replace(" _", "_"))
        + if IN_USE.contains(&name) || OF_FFI.contains(&name) {
            "_"
        } else {
            ""
        }
}

/// The naming rules of one API.
#[derive(Clone, Copy)]
pub(super) struct Namer<'a> {
    pub prefixes: &'a [String],
    pub known_words: &'a [String],
}

impl Namer<'_> {
    pub fn function(&self, c_name: &str) -> String {
        snake(&self.words(strip_longest(c_name, self.prefixes)))
    }

    pub fn type_name(&self, c_name: &str) -> String {
        camel(&self.words(strip_longest(without_type_suffix(c_name), self.prefixes)))
    }

    pub fn field(&self, c_name: &str) -> String {
        snake(&self.words(c_name))
    }

    /// As a field, but without the marks for pointer, handle and output, which the type now shows.
    pub fn param(&self, c_name: &str) -> String {
        let mut words = self.words(c_name);
        if Self::starts_with_mark(&words) && c_name.starts_with(char::is_lowercase) {
            words.remove(0);
        }
        if words.len() > 1
            && words
                .last()
                .is_some_and(|last| last == "out" || last == "ret")
        {
            words.pop();
        }
        snake(&words)
    }

    /// Whether the first of several words only says that the name is a pointer's or a handle's.
    pub fn starts_with_mark(words: &[String]) -> bool {
        matches!(words, [first, _, ..] if ["p", "h", "ph", "pp"].contains(&first.as_str()))
    }

    pub fn constant(&self, c_name: &str) -> String {
        shouting(&self.words(strip_longest(c_name, self.prefixes)))
    }

    /// The name of a constant inside its type: it loses the words that repeat the type's name.
    pub fn member(&self, c_name: &str, type_name: &str, prefix: Option<&str>) -> String {
        if let Some(rest) = prefix
            .and_then(|prefix| c_name.strip_prefix(prefix))
            .filter(|rest| !rest.is_empty())
        {
            return shouting(&self.words(rest));
        }
        let words = self.words(strip_longest(c_name, self.prefixes));
        let mut lost = repeated_words(&words, &self.words(type_name));
        while lost > 0 && words[lost].starts_with(|c: char| c.is_ascii_digit()) {
            lost -= 1;
        }
        shouting(&words[lost..])
    }

    /// The words of a status code, without the prefix and `error`.
    pub fn code(&self, c_name: &str, prefixes: &[String]) -> Vec<String> {
        let stripped = strip_longest(c_name, prefixes);
        if stripped.len() < c_name.len() {
            return self.words(stripped);
        }
        let mut words = self.words(strip_longest(c_name, self.prefixes));
        if words.len() > 1 && ["error", "err"].contains(&words[0].as_str()) {
            words.remove(0);
        }
        words
    }

    /// The words of a name, in lower case.
    pub fn words(&self, name: &str) -> Vec<String> {
        let is_shouted = name.contains('_') && !name.contains(|c: char| c.is_ascii_lowercase());
        let mut words = Vec::new();
        for mut part in name.split(|c: char| !c.is_ascii_alphanumeric()) {
            while !part.is_empty() {
                let (word, rest) = part.split_at(if is_shouted {
                    part.len()
                } else {
                    self.first_word(part)
                });
                words.push(word.to_ascii_lowercase());
                part = rest;
            }
        }
        words
    }

    /// The length of the first word in camel case. `heck` alone would split `Copy2D` after the 2.
    fn first_word(&self, text: &str) -> usize {
        let bytes = text.as_bytes();
        let is = |at: usize, class: fn(&u8) -> bool| bytes.get(at).is_some_and(class);
        let lower = |at| is(at, u8::is_ascii_lowercase);
        let digit = |at| is(at, u8::is_ascii_digit);
        let known = |at: usize| {
            let whole = |word: &&String| {
                !word.is_empty() && text[at..].starts_with(word.as_str()) && !lower(at + word.len())
            };
            self.known_words.iter().filter(whole).map(String::len).max()
        };
        let dimension = |at: usize| digit(at) && bytes.get(at + 1) == Some(&b'D') && !lower(at + 2);
        if let Some(length) = known(0).or(dimension(0).then_some(2)) {
            return length;
        }
        let starts_word = |at: usize| {
            let plural = bytes.get(at + 1) == Some(&b's') && !lower(at + 2);
            let ends_acronym = lower(at + 1) && !plural;
            let capital = is(at, u8::is_ascii_uppercase);
            dimension(at) && !digit(at - 1)
                || capital && (lower(at - 1) || ends_acronym || known(at).is_some())
                || capital && digit(at - 1) && is(at + 1, u8::is_ascii_uppercase)
        };
        (1..bytes.len())
            .find(|at| starts_word(*at))
            .unwrap_or(bytes.len())
    }
}

/// How many of a constant's first words only repeat its type's name. One is always left.
fn repeated_words(words: &[String], mut type_words: &[String]) -> usize {
    let abbreviates = |a: &str, b: &str| {
        a == b || a.len() >= 3 && b.starts_with(a) && !b.ends_with(|c: char| c.is_ascii_digit())
    };
    let mut lost = 0;
    for (index, word) in words.iter().enumerate().take(words.len().saturating_sub(1)) {
        let joined = (2..=type_words.len()).find(|count| type_words[..*count].concat() == *word);
        let single = || {
            type_words
                .iter()
                .position(|other| abbreviates(word, other) || abbreviates(other, word))
        };
        if let Some(used) = joined.or_else(|| single().map(|position| position + 1)) {
            type_words = &type_words[used..];
            lost = index + 1;
        // Only an opening abbreviation may be passed over on the way to a repeated word.
        } else if index > 0 || word.len() > 2 {
            break;
        }
    }
    lost
}

fn strip_longest<'n>(name: &'n str, prefixes: &[String]) -> &'n str {
    let rests = prefixes
        .iter()
        .filter_map(|prefix| name.strip_prefix(prefix.as_str()));
    rests
        .filter(|rest| rest.contains(|c: char| c.is_ascii_alphanumeric()))
        .min_by_key(|rest| rest.len())
        .unwrap_or(name)
}

/// Whether `short` is `long` with letters left out after the first, as `ctx` is of `context`.
pub(super) fn abbreviates(short: &str, long: &str) -> bool {
    let mut letters = long.chars();
    short.chars().next() == long.chars().next()
        && short
            .chars()
            .all(|letter| letters.any(|other| other == letter))
}

pub(super) fn snake(words: &[String]) -> String {
    identifier::from(&words.join("_"))
}

pub(super) fn shouting(words: &[String]) -> String {
    identifier::from(&words.join("_").to_ascii_uppercase())
}

pub(super) fn camel(words: &[String]) -> String {
    identifier::from(&words.join("_").to_upper_camel_case())
}

/// The names given out among fields, parameters or files, where an underscore settles a clash.
#[derive(Default)]
pub(super) struct Namespace(HashSet<String>);

impl Namespace {
    /// A namespace in which the generated code already uses `names`.
    pub fn reserving<'n>(names: impl IntoIterator<Item = &'n str>) -> Self {
        Self(names.into_iter().map(str::to_owned).collect())
    }

    /// Takes `name`, with underscores added until it is free.
    pub fn claim_near(&mut self, mut name: String) -> String {
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn with_namer<T>(run: impl FnOnce(Namer<'_>) -> T) -> T {
        let prefixes = ["kt", "KT", "KT_"].map(String::from);
        let known_words = ["HtoD", "D2D8", "P2P"].map(String::from);
        run(Namer {
            prefixes: &prefixes,
            known_words: &known_words,
        })
    }

    #[test]
    fn functions_read_as_a_person_would_write_them() {
        for (c_name, expected) in [
            ("ktCopyHtoDAsync", "copy_htod_async"),
            ("ktCopy2DAsync", "copy_2d_async"),
            ("ktFillD2D8", "fill_d2d8"),
            ("ktFillD32Async", "fill_d32_async"),
            ("ktGLGetGPUs", "gl_get_gpus"),
            ("ktGetP2PStatus_v2", "get_p2p_status_v2"),
            ("ktType", "type_"),
            ("kt3DCreate", "_3d_create"),
        ] {
            assert_eq!(with_namer(|namer| namer.function(c_name)), expected);
        }
    }

    #[test]
    fn a_constant_loses_the_words_of_its_type() {
        for (c_name, type_name, expected) in [
            ("KT_AD_FORMAT_HALF", "ArrayFormat", "HALF"),
            ("ktDevAttrMaxWidth", "DeviceAttribute", "MAX_WIDTH"),
            ("KT_HEATMODE_LOW", "HeatMode", "LOW"),
            ("KT_SWIZZLE_32B", "Swizzle", "SWIZZLE_32B"),
            ("KT_LID_OPEN_FLAGS_X", "LidFlags", "OPEN_FLAGS_X"),
            ("KT_MODE", "Mode", "MODE"),
        ] {
            assert_eq!(
                with_namer(|namer| namer.member(c_name, type_name, None)),
                expected
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn every_name_is_an_identifier(name in "(kt|KT_)?([A-Za-z0-9_$é]{0,8}|self|Self|fn|2D)") {
            let names = with_namer(|n| [n.function(&name), n.type_name(&name), n.param(&name), n.constant(&name), n.member(&name, "Mode", None)]);
            for name in names {
                prop_assert!(syn::parse_str::<syn::Ident>(&name).is_ok(), "{name}");
            }
        }
    }
}
