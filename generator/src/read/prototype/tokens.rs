//! Splits a declaration into words, symbols and bracketed groups.

use std::sync::LazyLock;

use regex::Regex;

use crate::c::MAX_DEPTH;
use crate::words::is_word_char;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Symbol(&'a str),
    Parens(Vec<Token<'a>>),
    /// An array's length, with its brackets.
    Brackets(&'a str),
}

/// The tokens of `text`. A scope such as `outer::` is dropped, since C has none.
pub(super) fn parse(text: &str) -> Result<Vec<Token<'_>>, String> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"[A-Za-z0-9_]+|\[[^\]]*\]|"[^"]*"|::|\.\.\.|[^ ]"#).expect("valid pattern")
    });
    let mut outer = Vec::new();
    let mut tokens = Vec::new();
    for token in TOKEN.find_iter(text).map(|found| found.as_str()) {
        match token {
            "(" if outer.len() == MAX_DEPTH => {
                return Err(format!("it nests more than {MAX_DEPTH} levels deep"));
            }
            "(" => outer.push(std::mem::take(&mut tokens)),
            ")" => {
                let parent = outer
                    .pop()
                    .ok_or("a parenthesis is closed and never opened")?;
                let mut inner = std::mem::replace(&mut tokens, parent);
                // Sphinx wraps a long list with a comma after every parameter, even the last.
                if let [_, .., Token::Symbol(",")] = inner[..] {
                    inner.pop();
                }
                tokens.push(Token::Parens(inner));
            }
            "::" => {
                tokens.pop_if(
                    |scope| matches!(scope, Token::Word(word) if !super::repair::is_keyword(word)),
                );
            }
            _ if token.starts_with(is_word_char) => tokens.push(Token::Word(token)),
            _ if token.starts_with('[') => tokens.push(Token::Brackets(token)),
            _ => tokens.push(Token::Symbol(token)),
        }
    }
    if outer.is_empty() {
        Ok(tokens)
    } else {
        Err("a parenthesis is never closed".to_owned())
    }
}

/// `tokens` as text again.
pub(super) fn print(tokens: &[Token<'_>], out: &mut String) {
    for token in tokens {
        match token {
            Token::Word(text) | Token::Symbol(text) | Token::Brackets(text) => out.push_str(text),
            Token::Parens(inner) => {
                out.push('(');
                print(inner, out);
                out.push(')');
            }
        }
        out.push(' ');
    }
}
