//! Reads the version in the headers, and holds the function that `version_check` names against its declaration.

use crate::c::Scope;
use crate::config::{VersionCheck, suggestion};
use crate::facts::{Facts, Scalar, Signature, Type, VersionForm, VersionFunction};
use crate::headers::Headers;
use crate::resolve::Definitions;

/// The values of the macros, with dots between, if each is a plain number.
pub(super) fn of_macros(names: &[String], headers: Option<&Headers>) -> Option<String> {
    let part = |name: &String| {
        let text = headers?.macros.get(name)?.as_deref()?;
        let number: u32 = text
            .trim_matches([' ', '(', ')', 'u', 'U', 'l', 'L'])
            .parse()
            .ok()?;
        Some(number.to_string())
    };
    Some(
        names
            .iter()
            .map(part)
            .collect::<Option<Vec<_>>>()?
            .join("."),
    )
}

pub(super) fn function(
    check: &VersionCheck,
    facts: &Facts,
    headers: Option<&Headers>,
) -> VersionFunction {
    let name = check.function.as_str();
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
        Some(signature) if fits(&signature, check, &definitions) => VersionFunction::Fit {
            symbol: symbol.to_owned(),
            form: match (check.property, signature.params.len()) {
                (Some(property), _) => VersionForm::Property(property),
                (None, 2) => VersionForm::MajorAndMinor,
                (None, _) => VersionForm::Whole,
            },
        },
        Some(signature) => VersionFunction::Unfit {
            prototype: Type::Function(signature.into()).declare(name),
        },
        None => VersionFunction::Unknown {
            hint: suggestion(name, facts.functions.iter().map(|it| it.name.as_str())),
        },
    }
}

/// Whether it only writes one `int` or two, or takes a property and writes one, and returns a code or nothing.
fn fits(signature: &Signature, check: &VersionCheck, definitions: &Definitions<'_>) -> bool {
    let is_int = |ty: &Type| match definitions.resolve(ty) {
        Type::Pointer { .. } => false,
        _ => matches!(
            definitions.integer_type(ty),
            Some(Scalar::Int | Scalar::UnsignedInt | Scalar::Int32 | Scalar::Uint32)
        ),
    };
    let is_output = |ty: &Type| matches!(definitions.resolve(ty), Type::Pointer { to, constant: false } if is_int(to));
    let returns = definitions.resolve(&signature.returns);
    let has_its_params = match (&signature.params[..], check.property) {
        ([(_, property), (_, value)], Some(_)) => is_int(property) && is_output(value),
        (params @ ([_] | [_, _]), None) => params.iter().all(|(_, ty)| is_output(ty)),
        _ => false,
    };
    has_its_params
        && !signature.variadic
        && (*returns == Type::Void || definitions.integer_type(returns).is_some())
}
