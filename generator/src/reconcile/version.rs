//! Holds the function that `version_check` names against its declaration.

use crate::c::Scope;
use crate::config::suggestion;
use crate::facts::{Facts, Scalar, Signature, Type, VersionFunction};
use crate::headers::Headers;
use crate::resolve::Definitions;

pub(super) fn function(name: &str, facts: &Facts, headers: Option<&Headers>) -> VersionFunction {
    let symbol = headers.map_or(name, |headers| headers.renamed(name));
    let (signature, definitions) = match headers {
        Some(headers) => match headers.functions.get(symbol).map(|declared| &declared.ty) {
            Some(Type::Function(signature)) => (Some((**signature).clone()), headers.definitions()),
            _ => (None, headers.definitions()),
        },
        None => (
            facts.function(name).map(|it| it.signature()),
            Definitions::of(facts),
        ),
    };
    match signature {
        Some(signature) if fits(&signature, &definitions) => VersionFunction::Fit {
            symbol: symbol.to_owned(),
            has_minor: signature.params.len() == 2,
        },
        Some(signature) => VersionFunction::Unfit {
            prototype: Type::Function(signature.into()).declare(name),
        },
        None => VersionFunction::Unknown {
            hint: suggestion(name, facts.functions.iter().map(|it| it.name.as_str())),
        },
    }
}

/// Whether it only writes one `int` or two, and returns a code or nothing.
fn fits(signature: &Signature, definitions: &Definitions<'_>) -> bool {
    let is_int = |ty: &Type| match definitions.resolve(ty) {
        Type::Pointer { .. } => false,
        _ => matches!(
            definitions.integer_type(ty),
            Some(Scalar::Int | Scalar::UnsignedInt | Scalar::Int32 | Scalar::Uint32)
        ),
    };
    let is_output = |ty: &Type| matches!(definitions.resolve(ty), Type::Pointer { to, constant: false } if is_int(to));
    let returns = definitions.resolve(&signature.returns);
    matches!(signature.params.len(), 1 | 2)
        && !signature.variadic
        && signature.params.iter().all(|(_, ty)| is_output(ty))
        && (*returns == Type::Void || definitions.integer_type(returns).is_some())
}
