//! The C parser, shared by prototypes in pages and by preprocessed headers.

mod attributes;
mod declarations;
mod expression;
mod pieces;
mod scalars;
mod unit;

use std::cell::RefCell;

use tree_sitter::{Node, Parser, Tree};

pub(crate) use attributes::Mark;
pub(crate) use expression::{Scope, evaluate, integer_literal, wrap};
pub(crate) use unit::{Declaration, Definition, Unit};

use crate::facts::Type;

/// How deeply a declaration or an expression may nest. Real headers stay under 20.
pub(crate) const MAX_DEPTH: usize = 100;

/// Why C text could not be understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SyntaxError(String);

impl SyntaxError {
    fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    fn too_deep() -> Self {
        Self(format!("it nests more than {MAX_DEPTH} levels deep"))
    }
}

/// Parses one declaration of a function, typedef or variable, with or without its semicolon.
pub(crate) fn parse_declaration(text: &str) -> Result<Declaration, SyntaxError> {
    let mut unit = Unit::read(
        &format!("{};", text.trim_end().trim_end_matches(';')),
        false,
    );
    if let Some((.., cause)) = unit.unparsed.pop() {
        return Err(cause);
    }
    match <[_; 1]>::try_from(unit.declarations) {
        Ok([declaration]) => Ok(declaration),
        Err(_) => Err(SyntaxError::new("it does not declare exactly one name")),
    }
}

/// Parses a type with no name, such as `const char *`.
pub(crate) fn parse_type(text: &str) -> Result<Type, SyntaxError> {
    if text == "void" {
        return Ok(Type::Void);
    }
    match parse_declaration(&format!("void f({text})"))?.ty {
        Type::Function(mut signature) if signature.params.len() == 1 => {
            Ok(signature.params.remove(0).1)
        }
        _ => Err(SyntaxError::new(format!("`{text}` is not a C type"))),
    }
}

impl TryFrom<String> for Type {
    type Error = SyntaxError;

    fn try_from(text: String) -> Result<Self, SyntaxError> {
        parse_type(&text)
    }
}

fn syntax_tree(source: &str) -> Tree {
    thread_local! {
        static PARSER: RefCell<Parser> = RefCell::new({
            let mut parser = Parser::new();
            let grammar = tree_sitter_c::LANGUAGE.into();
            parser.set_language(&grammar).expect("the grammar suits this tree-sitter");
            parser
        });
    }
    PARSER
        .with_borrow_mut(|parser| parser.parse(source, None))
        .expect("a parser with a grammar and no time limit gives a tree")
}

fn named_children(node: Node<'_>) -> Vec<Node<'_>> {
    let mut cursor = node.walk();
    let children = node.named_children(&mut cursor);
    children.filter(|child| child.kind() != "comment").collect()
}

/// The child that the grammar calls `name`.
fn child<'t>(node: Node<'t>, name: &str) -> Result<Node<'t>, SyntaxError> {
    node.child_by_field_name(name)
        .ok_or_else(|| SyntaxError::new(format!("its {name} is missing")))
}

#[cfg(test)]
mod tests;
