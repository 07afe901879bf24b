//! Reads the types that are spelt with keywords alone.

use super::SyntaxError;
use super::attributes::JOINER;
use crate::facts::builtin::{COMPLEX, INT128};
use crate::facts::{Scalar, Type};

/// A type made of keywords in any order, or a typedef's name.
pub(super) fn simple_type(text: &str) -> Result<Type, SyntaxError> {
    let words = (text.split(|c: char| c.is_whitespace() || c == JOINER))
        .filter(|word| !matches!(*word, "" | "const" | "volatile"));
    let words: Vec<_> = words.collect();
    let is_complex = |word: &&str| matches!(*word, "_Complex" | "__complex__");
    if words.iter().any(is_complex) {
        let real = Vec::from_iter(words.into_iter().filter(|word| !is_complex(word))).join(" ");
        let real = simple_type(if real.is_empty() { "double" } else { &real })?;
        return Ok(Type::Named(format!("{real}{COMPLEX}")));
    }
    let count = |keyword| words.iter().filter(|word| **word == keyword).count();
    let unsigned = count("unsigned") > 0;
    let is_modifier =
        |word: &&str| matches!(*word, "signed" | "unsigned" | "short" | "long" | "int");
    let rest: Vec<_> = words
        .iter()
        .copied()
        .filter(|word| !is_modifier(word))
        .collect();
    let pick = |signed, not_signed| if unsigned { not_signed } else { signed };
    let scalar = match rest[..] {
        [] if count("short") > 0 => pick(Scalar::Short, Scalar::UnsignedShort),
        [] if count("long") > 1 => pick(Scalar::LongLong, Scalar::UnsignedLongLong),
        [] if count("long") > 0 => pick(Scalar::Long, Scalar::UnsignedLong),
        [] => pick(Scalar::Int, Scalar::UnsignedInt),
        ["char"] if words.len() > 1 => pick(Scalar::SignedChar, Scalar::UnsignedChar),
        ["void"] => return Ok(Type::Void),
        ["_Float32"] => Scalar::Float,
        ["_Float64" | "_Float32x"] => Scalar::Double,
        ["__int128" | "__int128_t" | "__uint128_t"] => {
            let unsigned = unsigned || rest[0] == "__uint128_t";
            return Ok(Type::Named(INT128[usize::from(unsigned)].to_owned()));
        }
        [name] if words.len() == 1 => {
            return Ok(Scalar::from_c_name(name)
                .map_or_else(|| Type::Named(name.to_owned()), Type::Scalar));
        }
        ["double"] if count("long") == 1 => return Ok(Type::Named("long double".to_owned())),
        _ => return Err(SyntaxError::new(format!("`{text}` is not a type"))),
    };
    Ok(Type::Scalar(scalar))
}
