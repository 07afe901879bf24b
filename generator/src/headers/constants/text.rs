//! Looks at the tokens of an expression, to tell whether the compiler can be asked for its value.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

/// What a name stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Type,
    Enumerator,
    /// A `static const` that needs nothing from the library.
    Constant,
    /// A function or a variable, which the program that measures cannot link to.
    Exported,
}

const OF_TYPES: [&str; 26] = [
    "_Bool",
    "_Complex",
    "_Float128",
    "_Float16",
    "_Float32",
    "_Float64",
    "__extension__",
    "__int128",
    "__int128_t",
    "__typeof__",
    "__uint128_t",
    "char",
    "const",
    "double",
    "enum",
    "float",
    "int",
    "long",
    "short",
    "signed",
    "struct",
    "typeof",
    "union",
    "unsigned",
    "void",
    "volatile",
];

/// The operators that do not evaluate their operand.
const OF_SIZES: [&str; 5] = [
    "sizeof",
    "_Alignof",
    "__alignof__",
    "__alignof",
    "__builtin_offsetof",
];

/// An expression or an initialiser whose brackets match, and whose names are all declared.
#[derive(Default)]
pub(super) struct Text {
    /// Its string literals. Those that stand side by side are one.
    pub strings: Vec<String>,
    pub names_an_export: bool,
    pub takes_a_size: bool,
    /// Whether a pointer in it could be the address of something, rather than a number.
    pub may_take_an_address: bool,
}

impl Text {
    pub fn of(text: &str, meanings: &HashMap<&str, Meaning>) -> Option<Self> {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            let string = r#"(?:u8|[uUL])?"(?:[^"\\]|\\.)*""#;
            let others = r"(?:u8|[uUL])?'(?:[^'\\]|\\.)+'|\.?[0-9](?:[eEpP][+-]|[0-9A-Za-z_.])*|[0-9A-Za-z_]+|->|\S";
            Regex::new(&format!(r"{string}(?:\s*{string})*|{others}")).expect("valid pattern")
        });
        let (mut found, mut has_value) = (Self::default(), false);
        let (mut closers, mut previous) = (Vec::new(), "");
        for token in TOKEN.find_iter(text).map(|token| token.as_str()) {
            match token {
                ";" | "\"" | "'" | "#" | "\\" => return None,
                "(" => closers.push(")"),
                "[" => closers.push("]"),
                "{" => {
                    found.may_take_an_address |= previous == ")" && closers.contains(&"}");
                    has_value = true;
                    closers.push("}");
                }
                ")" | "]" | "}" => (closers.pop()? == token).then_some(())?,
                "&" => {
                    found.may_take_an_address |=
                        matches!(previous, "" | "(" | ")" | "{" | "," | "=")
                }
                _ if token.ends_with('"') => {
                    found.strings.push(token.to_owned());
                    (has_value, found.may_take_an_address) = (true, true);
                }
                _ if !crate::words::is_identifier(token) => {
                    has_value |= token.contains(|c: char| c == '\'' || c.is_ascii_digit());
                }
                _ if matches!(previous, "." | "->" | "struct" | "union" | "enum") => {}
                _ if OF_SIZES.contains(&token) => (has_value, found.takes_a_size) = (true, true),
                _ => match meanings.get(token) {
                    Some(Meaning::Type) => {}
                    Some(Meaning::Enumerator) => has_value = true,
                    Some(Meaning::Constant) => {
                        (has_value, found.may_take_an_address) = (true, true)
                    }
                    Some(Meaning::Exported) => found.names_an_export = true,
                    None if token.starts_with("__builtin_") => has_value |= text.contains('('),
                    None if OF_TYPES.contains(&token) || text.contains("__builtin_offsetof") => {}
                    None => return None,
                },
            }
            previous = token;
        }
        (closers.is_empty() && (has_value || found.names_an_export)).then_some(found)
    }
}
