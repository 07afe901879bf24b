//! Finds the types that are a status by their own name or by their constants.

use std::collections::BTreeMap;

use super::wording::{self, Words};
use super::{Evidence, Failures, Source, Status, Way, plain};
use crate::facts::{Function, Record, Type};

pub(super) fn ways<'a>(evidence: &Evidence<'a>) -> Vec<Way<'a>> {
    let mut by_type = BTreeMap::<_, (&Type, Vec<_>)>::new();
    for function in &evidence.facts.functions {
        if let Some(name) = type_name(evidence, &function.returns) {
            let (_, functions) = (by_type.entry(name)).or_insert((&function.returns, Vec::new()));
            functions.push(function);
        }
    }
    let ways = by_type.into_values().filter_map(|(ty, functions)| {
        let status = status(evidence, ty, &functions);
        // A type whose name says so is a candidate, even if its codes are not to be found.
        (status.is_some() || says_status(&ty.to_string()) && is_integer(evidence, ty)).then(|| {
            Way {
                label: format!("`{ty}`"),
                functions: functions.len(),
                status,
            }
        })
    });
    ways.collect()
}

/// The one name of a type that could be a status, however a function spells it.
pub(super) fn type_name<'a>(evidence: &Evidence<'a>, ty: &'a Type) -> Option<&'a str> {
    let definitions = evidence.definitions;
    let item = (definitions.enumeration(ty).map(|item| &item.name))
        .or(definitions.record(ty).map(|record| &record.name));
    match (item, ty) {
        (Some(name), _) => Some(name),
        (None, Type::Named(name)) if says_status(name) && is_integer(evidence, ty) => Some(name),
        _ => None,
    }
}

fn says_status(type_name: &str) -> bool {
    let words = Words::of_name(type_name);
    words.ends_in_any(wording::ERROR_TYPE) || words.ends_in_any(wording::RESULT_TYPE)
}

fn is_integer(evidence: &Evidence<'_>, ty: &Type) -> bool {
    matches!(evidence.definitions.resolve(ty), Type::Scalar(scalar) if scalar.is_integer())
}

fn status<'a>(evidence: &Evidence<'a>, ty: &Type, functions: &[&Function]) -> Option<Status<'a>> {
    let (definitions, constants) = (evidence.definitions, &evidence.constants);
    let name = ty.to_string();
    if let Some(record) = definitions.record(ty) {
        return in_record(evidence, record, name);
    }
    if let Some(item) = definitions.enumeration(ty) {
        return constants.is_status(item, &name).then(|| Status {
            ty: name,
            field: None,
            source: Source::Type,
            codes: constants.of_enum(item),
            failures: Failures::Others,
        });
    }
    let status = plain::status(evidence, ty, functions);
    let is_known = status.failures != Failures::Others
        || status.codes.iter().any(|code| code.is_success())
        || functions
            .iter()
            .any(|function| plain::tells_of_failure(evidence, function));
    is_known.then_some(status)
}

/// A struct is a status if its name says so, and one field alone holds a code.
fn in_record<'a>(evidence: &Evidence<'a>, record: &'a Record, ty: String) -> Option<Status<'a>> {
    let mut holders = record.fields.iter().filter_map(|field| {
        let item = evidence.definitions.enumeration(&field.ty)?;
        (evidence.constants.is_status(item, &field.ty.to_string())).then_some((field, item))
    });
    let (field, item) = holders.next().filter(|_| holders.next().is_none())?;
    (says_status(&ty) && !record.union).then(|| Status {
        ty,
        field: Some(&field.name),
        source: Source::Type,
        codes: evidence.constants.of_enum(item),
        failures: Failures::Others,
    })
}
