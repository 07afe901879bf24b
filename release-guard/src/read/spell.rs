//! Writes syntax on one line, without what is no part of an interface: the names of parameters, the
//! modules in a type's path, and the base of a number.

use quote::ToTokens;
use syn::{
    Attribute, Expr, FnArg, GenericArgument, GenericParam, Generics, Lit, Meta, Path,
    PathArguments, PointerMutability, ReturnType, Safety, Signature, Type, TypeParamBound, UnOp,
    Visibility,
};

pub(super) fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

pub(super) fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|found| found.path().is_ident(name))
}

/// What stands between the parentheses of each attribute with this name.
pub(super) fn arguments(attributes: &[Attribute], name: &str) -> impl Iterator<Item = String> {
    (attributes.iter()).filter_map(move |attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident(name) => Some(tokens(&list.tokens)),
        _ => None,
    })
}

pub(super) fn is_hidden(attributes: &[Attribute]) -> bool {
    arguments(attributes, "doc").any(|argument| argument == "hidden")
}

pub(super) fn list(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(", ")
}

pub(super) fn function(signature: &Signature) -> String {
    let inputs = signature.inputs.iter().map(|input| match input {
        FnArg::Typed(parameter) => ty(&parameter.ty),
        FnArg::Receiver(receiver) => {
            let mut receiver = receiver.clone();
            // The `mut` of `mut self` is the body's affair.
            receiver.mutability = None;
            tokens(&receiver)
        }
    });
    format!(
        "{}{}{}fn{}({}){}",
        word(signature.constness.is_some(), "const "),
        word(signature.asyncness.is_some(), "async "),
        word(matches!(signature.safety, Safety::Unsafe(_)), "unsafe "),
        generics(&signature.generics),
        list(inputs),
        output(&signature.output),
    )
}

pub(super) fn ty(of: &Type) -> String {
    match of {
        Type::Array(array) => format!("[{}; {}]", ty(&array.elem), tokens(&array.len)),
        Type::FnPtr(function) => {
            let inputs = function.inputs.iter().map(|input| ty(&input.ty));
            let dots = function.variadic.iter().map(|_| "...".to_owned());
            let abi = function.abi.as_ref().map(|abi| tokens(abi) + " ");
            format!(
                "{}{}fn({}){}",
                word(function.unsafety.is_some(), "unsafe "),
                abi.unwrap_or_default(),
                list(inputs.chain(dots)),
                output(&function.output),
            )
        }
        Type::ImplTrait(opaque) => format!("impl {}", bounds(&opaque.bounds)),
        Type::Paren(inner) => ty(&inner.elem),
        Type::Path(named) if named.qself.is_none() => path(&named.path),
        Type::Ptr(pointer) => match pointer.mutability {
            PointerMutability::Const(_) => format!("*const {}", ty(&pointer.elem)),
            PointerMutability::Mut(_) => format!("*mut {}", ty(&pointer.elem)),
        },
        Type::Reference(reference) => {
            let lifetime = reference.lifetime.as_ref().map(|name| format!("{name} "));
            let mutability = word(reference.mutability.is_some(), "mut ");
            let target = ty(&reference.elem);
            format!("&{}{mutability}{target}", lifetime.unwrap_or_default())
        }
        Type::Slice(slice) => format!("[{}]", ty(&slice.elem)),
        Type::Tuple(tuple) => {
            let comma = word(tuple.elems.len() == 1, ",");
            format!("({}{comma})", list(tuple.elems.iter().map(ty)))
        }
        other => tokens(other),
    }
}

/// Keeps `sys::`, which tells a C type from the typed one of the same name.
pub(super) fn path(of: &Path) -> String {
    let last = of.segments.len() - 1;
    let kept = of.segments.iter().enumerate().filter(|(index, segment)| {
        let name = segment.ident.to_string();
        *index == last || name == "sys" || name.starts_with(char::is_uppercase)
    });
    let segments = kept.map(|(_, segment)| match &segment.arguments {
        PathArguments::AngleBracketed(arguments) => {
            let arguments = arguments.args.iter().map(|argument| match argument {
                GenericArgument::Type(argument) => ty(argument),
                other => tokens(other),
            });
            format!("{}<{}>", segment.ident, list(arguments))
        }
        _ => tokens(segment),
    });
    Vec::from_iter(segments).join("::")
}

pub(super) fn generics(of: &Generics) -> String {
    let parameters = of.params.iter().map(|parameter| match parameter {
        GenericParam::Type(parameter) if !parameter.bounds.is_empty() => {
            format!("{}: {}", parameter.ident, bounds(&parameter.bounds))
        }
        other => tokens(other),
    });
    match list(parameters.chain(of.where_clause.iter().map(tokens))) {
        none if none.is_empty() => none,
        some => format!("<{some}>"),
    }
}

pub(super) fn bounds<'a>(of: impl IntoIterator<Item = &'a TypeParamBound>) -> String {
    let bounds = of.into_iter().map(|bound| match bound {
        TypeParamBound::Trait(named) if !tokens(named).starts_with('?') => path(&named.path),
        other => tokens(other),
    });
    Vec::from_iter(bounds).join(" + ")
}

/// A constant's type and value. A table such as `Status::KNOWN` grows, so only its type is given.
pub(super) fn constant(of: &Type, expression: &Expr) -> String {
    match expression {
        Expr::Reference(_) => format!("const {}", ty(of)),
        _ => format!("const {} = {}", ty(of), value(expression)),
    }
}

fn value(of: &Expr) -> String {
    let wraps = |function: &Expr| {
        let name = tokens(function);
        name == "Self" || name.ends_with("from_raw")
    };
    match of {
        Expr::Lit(literal) => match &literal.lit {
            Lit::Int(integer) => integer.base10_digits().to_owned(),
            other => other.to_token_stream().to_string(),
        },
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
            format!("-{}", value(&unary.expr))
        }
        Expr::Cast(cast) if matches!(*cast.ty, Type::Infer(_)) => value(&cast.expr),
        Expr::Call(call) if wraps(&call.func) => list(call.args.iter().map(value)),
        other => tokens(other),
    }
}

fn output(of: &ReturnType) -> String {
    match of {
        ReturnType::Default => String::new(),
        ReturnType::Type(_, returned) => format!(" -> {}", ty(returned)),
    }
}

pub(super) fn word(is_present: bool, word: &str) -> &str {
    if is_present { word } else { "" }
}

/// Any syntax, with spaces only where a person would put them.
fn tokens(of: &impl ToTokens) -> String {
    let spaced = of.to_token_stream().to_string();
    [(" ,", ","), (" (", "("), ("& ", "&"), (" :: ", "::")]
        .into_iter()
        .fold(spaced, |text, (from, to)| text.replace(from, to))
}
