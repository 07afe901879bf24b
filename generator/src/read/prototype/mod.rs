//! Makes C of a declaration as a page shows it, and hands that to the C parser.

mod calls;
mod repair;
mod tokens;

use std::sync::LazyLock;

use regex::Regex;

use super::text;
use crate::c;
use crate::facts::Type;
use crate::words::{self, is_identifier, is_word_char};
pub(super) use calls::{Call, is_attribute, without_attributes};
use tokens::Token;

/// The longest declaration, in bytes, other than an enum or a macro. Real ones stay under 1,000.
const MAX_BYTES: usize = 16 << 10;

/// What a declaration on a page declares.
#[derive(Debug, PartialEq)]
pub(super) struct Prototype {
    /// Empty for an enum with no name.
    pub name: String,
    pub kind: Kind,
    /// Whether it carries a macro that says so.
    pub deprecated: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    /// A function, variable or field.
    Object {
        ty: Type,
        bit_field: bool,
    },
    Typedef(Type),
    /// With each enumerator that is shown, as `NAME` or `NAME = value`.
    Enum(Vec<String>),
    Macro {
        function_like: bool,
        body: Option<String>,
    },
    /// A mention of a struct or union.
    Record {
        union: bool,
    },
    /// A variable or field whose type has no name, or is missing from the page.
    OfAnonymousType,
    /// It is C++, for this reason.
    Cxx(&'static str),
    /// No library exports it, for this reason.
    NotExported(&'static str),
    /// It does not parse, for this reason.
    Invalid(String),
}

/// Understands a declaration, whatever the page has added to it.
pub(super) fn parse(shown: &str) -> Prototype {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        [
            r"^(?:anonymous enum|enum(?: class)?(?: ([^ {]+))?)(?: ?: [A-Za-z0-9_ ]+)? ?(?:\{(.*)\})?$",
            r"^(struct|union) ([^ *]+)$",
            r"\{|@[0-9]|\[(?:anonymous|struct|union|enum)\]|__unnamed",
            r"\[((?:(?:inline|static|inherited|read|write|extern|virtual|private|protected),? ?)+)\]$",
        ]
        .map(|pattern| Regex::new(pattern).expect("valid pattern"))
    });
    let [enumeration, record, anonymous, labels] = &*PATTERNS;
    let is_static = labels
        .captures(shown)
        .is_some_and(|found| found[1].contains("static"));
    let shown = labels.replace(shown, "");
    let shown = shown.trim();
    let simple = |name: &str, kind| Prototype {
        name: name.to_owned(),
        kind,
        deprecated: false,
    };

    if let Some(definition) = shown.strip_prefix("#define") {
        let (name, kind) = macro_definition(definition.trim_start());
        return simple(name, kind);
    }
    let attribute = words::of(shown).find(|word| is_attribute(word));
    let shown = &*without_attributes(shown);
    if let Some(attribute) = attribute
        && words::of(shown).all(repair::is_keyword)
        && !shown.starts_with("enum")
    {
        let cause = "Doxygen shows this attribute in place of the item's name";
        simple(attribute, Kind::Invalid(cause.to_owned()))
    } else if let Some(found) = enumeration.captures(shown) {
        let name = found
            .get(1)
            .and_then(|name| name.as_str().rsplit("::").next());
        let enumerators = found.get(2).map(|list| enumerators(list.as_str()));
        let name = name.filter(|name| is_identifier(name) && !name.starts_with("__unnamed"));
        simple(
            name.unwrap_or_default(),
            Kind::Enum(enumerators.unwrap_or_default()),
        )
    } else if let Some(found) = record.captures(shown) {
        simple(
            &found[2],
            Kind::Record {
                union: &found[1] == "union",
            },
        )
    } else if shown.starts_with('*')
        || anonymous.is_match(shown.split('=').next().unwrap_or_default())
    {
        simple(anonymous_member_name(shown), Kind::OfAnonymousType)
    } else {
        declaration(shown, is_static)
    }
}

fn macro_definition(definition: &str) -> (&str, Kind) {
    let (name, rest) = definition.split_at(
        definition
            .find(|c| !is_word_char(c))
            .unwrap_or(definition.len()),
    );
    if !is_identifier(name) {
        return ("#define", Kind::Invalid("the macro has no name".to_owned()));
    }
    let function_like = rest.starts_with('(');
    let body = match rest.split_once(')') {
        Some((_, body)) if function_like => body,
        _ => rest,
    };
    let body = Some(without_comments(body)).filter(|body| !body.is_empty());
    (
        name,
        Kind::Macro {
            function_like,
            body,
        },
    )
}

/// `code` on one line. Comments are prose, and Doxygen's versions keep different ones.
fn without_comments(code: &str) -> String {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"("(?:[^"\\]|\\.)*")|/\*(?s:.*?)\*/|//.*|\\\n"#).expect("valid pattern")
    });
    let code = PIECE.replace_all(code, |found: &regex::Captures<'_>| {
        found
            .get(1)
            .map_or(" ", |string| string.as_str())
            .to_owned()
    });
    text::collapse(&code)
}

/// Splits at the commas that are outside parentheses and character constants.
fn enumerators(list: &str) -> Vec<String> {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    let parts = list.split(|c| {
        match c {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '\'' => quoted = !quoted,
            '(' if !quoted => depth += 1,
            ')' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == ',' && depth == 0 && !quoted
    });
    parts
        .map(|part| part.trim().to_owned())
        .filter(|part| !part.is_empty())
        .collect()
}

/// The name after a type that has none; empty if the member has none either.
fn anonymous_member_name(shown: &str) -> &str {
    let mut end = shown.trim_end_matches([';', ' ']);
    while let Some((before, _)) = end.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        end = before.trim_end();
    }
    let name = end.rsplit([' ', ':', '*', '}']).next().unwrap_or_default();
    let is_name = is_identifier(name)
        && !name.starts_with("__unnamed")
        && !matches!(name, "struct" | "union" | "enum");
    if is_name { name } else { "" }
}

fn declaration(shown: &str, is_static: bool) -> Prototype {
    let invalid = |cause: &dyn std::fmt::Display| {
        let start = &shown[..shown.floor_char_boundary(200)];
        Kind::Invalid(format!("`{start}` does not parse: {cause}"))
    };
    let tokens = match shown.len() {
        0..=MAX_BYTES => tokens::parse(shown),
        _ => Err(format!("it is longer than {MAX_BYTES} bytes")),
    };
    let has = |wanted: &str| words::of(shown).any(|word| word == wanted);
    let mut name = likely_name(shown).to_owned();
    let kind = match tokens {
        _ if shown.starts_with("template") && has("template") => Kind::Cxx("it is a C++ template"),
        _ if has("__device__") && !has("__host__") || has("__global__") => {
            Kind::NotExported("it runs only on a device")
        }
        Err(cause) => invalid(&cause),
        Ok(tokens) if matches!(tokens[..], [Token::Word("virtual"), _, _, ..]) => {
            Kind::Cxx("it is a C++ method")
        }
        Ok(tokens) if is_cxx(&tokens) => Kind::Cxx("its declaration is C++"),
        Ok(tokens) => {
            let bit_field = tokens.contains(&Token::Symbol(":"));
            // Not the `static` of `digest[static 32]`.
            let is_static = is_static || tokens.contains(&Token::Word("static"));
            match c::parse_declaration(&repair::to_c(tokens)) {
                Err(cause) => invalid(&cause),
                Ok(found) if !is_identifier(&found.name) => invalid(&"it declares no name"),
                Ok(found) => {
                    name = found.name;
                    match found.ty {
                        ty if found.is_typedef => Kind::Typedef(ty),
                        Type::Function(_) if is_static => {
                            Kind::NotExported("it is static, so no library exports it")
                        }
                        // A group's page lists the members of its classes beside its functions.
                        Type::Function(_) if is_scoped(shown, &name) => {
                            Kind::NotExported("it is a member of a struct, class or namespace")
                        }
                        ty => Kind::Object { ty, bit_field },
                    }
                }
            }
        }
    };
    let before_name = words::with_offsets(shown).take_while(|(_, word)| *word != name);
    let mut macros = before_name.filter(|(_, word)| repair::is_macro_like(word));
    let deprecated = macros.any(|(_, word)| word.contains("DEPRECATED"));
    Prototype {
        name,
        kind,
        deprecated,
    }
}

/// Whether `name` is declared as `outer::name`.
fn is_scoped(shown: &str, name: &str) -> bool {
    let first = words::with_offsets(shown).find(|(_, word)| *word == name);
    first.is_some_and(|(at, _)| shown[..at].ends_with("::"))
}

/// Whether there are references, template arguments or an alias, outside default arguments.
fn is_cxx(tokens: &[Token<'_>]) -> bool {
    let mut parts = tokens.split(|token| *token == Token::Symbol(","));
    parts.any(|part| {
        let mut declared = part
            .iter()
            .take_while(|token| **token != Token::Symbol("="));
        declared.any(|token| match token {
            Token::Symbol(symbol) => matches!(*symbol, "&" | "<" | "~"),
            Token::Parens(inner) => is_cxx(inner),
            Token::Word(word) => *word == "using" && part.len() > 2,
            Token::Brackets(_) => false,
        })
    })
}

/// The name to report for a declaration that the C parser does not get to read.
fn likely_name(shown: &str) -> &str {
    let names = || {
        words::with_offsets(shown)
            .filter(|(_, word)| is_identifier(word) && !repair::is_keyword(word))
    };
    let is_called = |(at, word): &(usize, &str)| {
        let arguments = shown[at + word.len()..].trim_start().strip_prefix('(');
        // `__name__(…)` and `__declspec(…)` are attributes, but `__name(…)` is how intrinsics are called.
        let is_intrinsic = word.starts_with("__")
            && !word.ends_with("__")
            && *word != "__declspec"
            && word.contains(char::is_lowercase);
        arguments.is_some_and(|inner| !inner.trim_start().starts_with('*'))
            && (is_intrinsic || !repair::is_macro_like(word))
    };
    let is_closed = |(at, word): &(usize, &str)| {
        shown[at + word.len()..]
            .trim_start()
            .starts_with([')', '='])
    };
    let name = names()
        .find(is_called)
        .or_else(|| names().find(is_closed))
        .or_else(|| {
            names()
                .take_while(|(at, _)| shown.find('[').is_none_or(|length| *at < length))
                .last()
        });
    name.map_or("(no name)", |(_, word)| word)
}

#[cfg(test)]
mod tests;
