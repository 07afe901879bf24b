//! Removes macros and default arguments from a declaration, and puts names where C has them.
//!
//! Pages show macros unexpanded. One is known by its place, not by its name: it is a word that
//! is left over once the declaration has a type and a name.

use std::cmp::Reverse;

use super::tokens::{self, Token};
use Token::{Brackets, Parens, Symbol, Word};

const TYPE_KEYWORDS: [&str; 12] = [
    "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "_Bool",
    "bool", "__int128",
];
const TAG_KEYWORDS: [&str; 3] = ["struct", "union", "enum"];
const KEPT_KEYWORDS: [&str; 3] = ["const", "typedef", "_Complex"];
const DROPPED_KEYWORDS: [&str; 6] = [
    "static", "extern", "inline", "register", "restrict", "volatile",
];

/// The declaration as plain C.
pub(super) fn to_c(tokens: Vec<Token<'_>>) -> String {
    let mut text = String::new();
    tokens::print(&declaration(tokens, true), &mut text);
    text
}

pub(super) fn is_keyword(word: &str) -> bool {
    [
        &TYPE_KEYWORDS[..],
        &TAG_KEYWORDS,
        &KEPT_KEYWORDS,
        &DROPPED_KEYWORDS,
    ]
    .iter()
    .any(|keywords| keywords.contains(&word))
}

/// Whether a word is spelt as macros are: in capitals, or with two leading underscores.
pub(super) fn is_macro_like(word: &str) -> bool {
    word.starts_with("__") || word.len() > 1 && !word.contains(|c: char| c.is_ascii_lowercase())
}

/// How much a word looks like a macro, for choosing between words that could be a type or a name.
fn suspicion(word: &str) -> u8 {
    const PURPOSES: [&str; 8] = [
        "API",
        "CALL",
        "DECL",
        "EXPORT",
        "EXTERN",
        "INLINE",
        "DEPRECATED",
        "RESULT",
    ];
    match is_macro_like(word) {
        false => 0,
        true if word.starts_with("__") && !word.ends_with("_t") => 3,
        true if word.contains('_') && PURPOSES.iter().any(|purpose| word.contains(purpose)) => 2,
        true if word.ends_with("API") => 2,
        true => 1,
    }
}

/// Repairs a whole declaration, or one parameter.
fn declaration(mut tokens: Vec<Token<'_>>, is_whole: bool) -> Vec<Token<'_>> {
    let end = tokens
        .iter()
        .position(|token| matches!(token, Symbol("=" | ":" | ";")));
    tokens.truncate(end.unwrap_or(tokens.len()));
    tokens.retain(|token| match token {
        Word(word) => !DROPPED_KEYWORDS.contains(word),
        Symbol(text) => !text.starts_with('"'),
        _ => true,
    });
    move_name_into_pointer(&mut tokens);
    // DITA writes `int *name[4]` as `int [4] *name`.
    if let [.., Brackets(_), Symbol("*"), Word(_)] = tokens[..] {
        let length = tokens.remove(tokens.len() - 3);
        tokens.push(length);
    }
    drop_macro_calls(&mut tokens, is_whole);
    // Old C lets a function leave out the return type `int`.
    if let [Word(name), Parens(list)] = &tokens[..]
        && is_whole
        && !is_keyword(name)
        && !is_macro_like(name)
        && is_parameter_list(list)
    {
        tokens.insert(0, Word("int"));
    }

    let suffixes = tokens
        .iter()
        .position(|token| matches!(token, Parens(_) | Brackets(_)));
    let mut suffixes = tokens.split_off(suffixes.unwrap_or(tokens.len()));
    let is_nested = is_nested_declarator(&suffixes);
    let mut repaired = specifiers_and_name(tokens, !is_nested, is_whole);
    if is_nested && let Parens(inner) = suffixes.remove(0) {
        repaired.push(Parens(nested_declarator(inner)));
    }
    repaired.extend(repair_suffixes(suffixes));
    repaired
}

/// Whether each part has a type and a name, as the arguments of a macro seldom do.
fn is_parameter_list(list: &[Token<'_>]) -> bool {
    let is_parameter =
        |part: &[Token<'_>]| matches!(part, [] | [Word("void") | Symbol("...")] | [Word(_), _, ..]);
    list.split(|token| *token == Symbol(",")).all(is_parameter)
}

/// Whether `tokens` begin with the `(*name)` of a pointer to a function or an array.
fn is_nested_declarator(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [Parens(_), Parens(_) | Brackets(_), ..])
}

/// Doxygen writes `void (*name)(int)` as `void (*) name(int)` or as `void (*)(int) name`.
fn move_name_into_pointer(tokens: &mut Vec<Token<'_>>) {
    let is_bare_pointer = |token: &Token<'_>| {
        let is_prefix = |token: &Token<'_>| match token {
            Word(word) => is_macro_like(word),
            other => *other == Symbol("*"),
        };
        let Parens(inner) = token else { return false };
        let inner = inner.strip_suffix(&[Word("const")]).unwrap_or(inner);
        inner.last() == Some(&Symbol("*")) && inner.iter().all(is_prefix)
    };
    let Some(pointer) = tokens.iter().position(is_bare_pointer) else {
        return;
    };
    let name = match tokens[pointer + 1..] {
        [Word(_), Parens(_) | Brackets(_), ..] => tokens.remove(pointer + 1),
        [Parens(_) | Brackets(_), Word(_)] => tokens.remove(pointer + 2),
        _ => return,
    };
    if let Parens(inner) = &mut tokens[pointer] {
        inner.push(name);
    }
}

/// Removes each `MACRO(arguments)`, except the one that must be the function itself.
fn drop_macro_calls(tokens: &mut Vec<Token<'_>>, is_whole: bool) {
    let call = |at: usize| match tokens[at..] {
        [Word(word), Parens(_), ..]
            if !is_keyword(word) && !is_nested_declarator(&tokens[at + 1..]) =>
        {
            Some((at, word))
        }
        _ => None,
    };
    let (mut macros, mut functions): (Vec<_>, Vec<_>) = (0..tokens.len())
        .filter_map(call)
        .partition(|(_, word)| is_macro_like(word));
    // With no type before it and a function after it, even a word in lower case is a macro.
    if let [(0, _), _, ..] = functions[..] {
        macros.insert(0, functions.remove(0));
    }
    let has_declarator = (0..tokens.len()).any(|at| is_nested_declarator(&tokens[at..]));
    if is_whole && functions.is_empty() && !has_declarator {
        let is_name = |(at, _): &(usize, &str)| *at > 0 && !starts_with_number(&tokens[at + 1]);
        macros
            .iter()
            .position(is_name)
            .map(|own| macros.remove(own));
    }
    let mut arguments = Vec::new();
    for (at, _) in macros.into_iter().rev() {
        let list = tokens.drain(at..at + 2).next_back();
        if let Some(Parens(inner)) = list {
            let is_before_name = tokens[at..].iter().any(|token| matches!(token, Parens(_)));
            arguments.extend(is_before_name.then_some(inner));
        }
    }
    // In `EXPORT(int) name(void)`, the argument is the type.
    if let Some(ty) = arguments.into_iter().find(|ty| is_return_type(ty, tokens)) {
        tokens.splice(..0, ty);
    }
}

fn starts_with_number(arguments: &Token<'_>) -> bool {
    matches!(arguments, Parens(inner)
        if matches!(inner[..], [Word(word), ..] if word.starts_with(|c: char| c.is_ascii_digit())))
}

/// Whether a macro's `argument` is the type that the `rest` of a function's declaration lacks.
fn is_return_type(argument: &[Token<'_>], rest: &[Token<'_>]) -> bool {
    let list = rest.iter().position(|token| matches!(token, Parens(_)));
    let [before_name @ .., Word(_)] = &rest[..list.unwrap_or(0)] else {
        return false;
    };
    let is_in_type = |token: &Token<'_>| match token {
        Word(word) => crate::words::is_identifier(word),
        other => *other == Symbol("*"),
    };
    // A lone word may as well name a successor, as in `DEPRECATED_FOR(other) HANDLE name(void)`.
    let is_lone_word = matches!(argument, [Word(word)] if !is_keyword(word));
    let is_no_type = |token: &Token<'_>| match token {
        Word(word) => *word == "const" || suspicion(word) > u8::from(is_lone_word),
        _ => true,
    };
    !argument.is_empty() && argument.iter().all(is_in_type) && before_name.iter().all(is_no_type)
}

/// Orders the words in lower case that could be a function's return type, the likeliest first.
///
/// An attribute macro stands before the type, and a calling convention after it.
fn doubt_as_return_type(word: &str, position: usize) -> (bool, bool, Reverse<usize>) {
    let lower = word.to_ascii_lowercase();
    let is_convention = ["call", "decl", "api", "entry"].map(|ending| lower.ends_with(ending));
    (
        !word.ends_with("_t"),
        is_convention.contains(&true),
        Reverse(position),
    )
}

/// Keeps one type and at most one name among the tokens before any bracket.
fn specifiers_and_name(
    mut tokens: Vec<Token<'_>>,
    may_have_name: bool,
    needs_name: bool,
) -> Vec<Token<'_>> {
    let is_tag =
        |at: usize| at > 0 && matches!(tokens[at - 1], Word(word) if TAG_KEYWORDS.contains(&word));
    let mut free: Vec<(usize, &str)> = (tokens.iter().enumerate())
        .filter_map(|(at, token)| match token {
            Word(word) if !is_keyword(word) && !is_tag(at) => Some((at, *word)),
            _ => None,
        })
        .collect();
    let keyword_type = tokens.iter().rposition(|token| {
        matches!(token, Word(word) if TYPE_KEYWORDS.contains(word) || TAG_KEYWORDS.contains(word))
    });
    let star = tokens.iter().position(|token| *token == Symbol("*"));

    let mut type_end = keyword_type;
    if keyword_type.is_none() {
        let spare = usize::from(may_have_name && (needs_name || free.len() > 1));
        let candidates = match star {
            Some(star) => free.partition_point(|(at, _)| *at < star),
            None => free.len().saturating_sub(spare),
        };
        let best = (0..candidates).min_by_key(|index| {
            let word = free[*index].1;
            let is_tied = needs_name && !is_macro_like(word);
            (
                suspicion(word),
                is_tied.then(|| doubt_as_return_type(word, *index)),
            )
        });
        type_end = best.map(|index| free.remove(index).0);
    }
    if may_have_name {
        let last_star = tokens.iter().rposition(|token| *token == Symbol("*"));
        let after_type = (0..free.len())
            .rev()
            .filter(|index| Some(free[*index].0) > type_end.max(last_star));
        // A function's name is the last word; a parameter's may have an attribute after it.
        let name = after_type.min_by_key(|index| {
            if needs_name {
                0
            } else {
                suspicion(free[*index].1)
            }
        });
        name.map(|index| free.remove(index));
    }
    for (at, _) in free.into_iter().rev() {
        tokens.remove(at);
    }
    tokens
}

/// Repairs the inside of `(CALLBACK *name)`.
fn nested_declarator(mut tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let suffixes = tokens
        .iter()
        .position(|token| matches!(token, Parens(_) | Brackets(_)));
    let suffixes = tokens.split_off(suffixes.unwrap_or(tokens.len()));
    let name = tokens.pop_if(|last| matches!(last, Word(_)));
    tokens.retain(|token| !matches!(token, Word(word) if !is_keyword(word)));
    tokens.extend(name);
    tokens.extend(repair_suffixes(suffixes));
    tokens
}

/// Repairs parameter lists, and drops the attribute macros after them.
fn repair_suffixes(suffixes: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let repaired = suffixes.into_iter().filter_map(|token| match token {
        Parens(list) => {
            let params = list.split(|token| *token == Symbol(","));
            let params: Vec<_> = params
                .map(|param| declaration(param.to_vec(), false))
                .collect();
            Some(Parens(params.join(&Symbol(","))))
        }
        Word(word) if is_macro_like(word) || matches!(word, "const" | "noexcept") => None,
        other => Some(other),
    });
    repaired.collect()
}
