//! Finds the hazards in a C type: the parts of it with which a caller can cause undefined behaviour.

use std::collections::BTreeSet;

use super::Context;
use super::types::{Class, Table, layout, placement};
use crate::config::Term;
use crate::facts::{Scalar, Type};
use crate::plan::{Hazard, NewtypeKind, Nullness};

/// The hazards in a parameter or a field with this type and name.
pub(super) fn of(
    context: &Context<'_>,
    table: &Table<'_>,
    ty: &Type,
    name: &str,
) -> BTreeSet<Hazard> {
    let mut found = BTreeSet::new();
    match table.class(ty) {
        Class::Newtype(_, NewtypeKind::IntegerHandle) => {
            found.extend([Hazard::Handle(Nullness::Inapplicable)])
        }
        Class::Newtype(id, NewtypeKind::PointerHandle) => {
            let nullness = if table.is_nullable(id) {
                Nullness::Allowed
            } else {
                Nullness::Forbidden
            };
            found.extend([Hazard::Handle(nullness)]);
        }
        Class::Newtype(_, NewtypeKind::Address) => found.extend([Hazard::Address]),
        Class::Newtype(..) | Class::Void | Class::Wide => {}
        Class::Scalar(scalar) => found.extend(of_number(context, scalar, name)),
        Class::Callback => found.extend([Hazard::Callback]),
        Class::Pointer { .. } | Class::Unknown => found.extend([Hazard::Pointer]),
        Class::Array { of: element, .. } => {
            let is_padding = layout::is_padding(name, context.vocabulary);
            found.extend((!is_padding).then_some(Hazard::InlineArray));
            found.extend(of(context, table, element, name));
        }
        Class::Record(record) => {
            let has_version = table.versions.contains_key(record.name.as_str());
            let is_opaque =
                !record.is_odd_scalar && placement::of(record, table.definitions).is_err();
            found.extend(has_version.then_some(Hazard::Version));
            found.extend(is_opaque.then_some(Hazard::Hidden));
            for field in &record.fields {
                let is_smaller = field.bit_field
                    || table.definitions.layout(&field.ty).map(|own| own.size)
                        < record.layout.map(|whole| whole.size);
                found.extend((record.union && is_smaller).then_some(Hazard::Union));
                found.extend(of(context, table, &field.ty, &field.name).into_iter().map(
                    |hazard| match hazard {
                        Hazard::Handle(_) => Hazard::Handle(Nullness::IfUnused),
                        other => other,
                    },
                ));
            }
        }
    }
    found
}

/// Only its name tells that a number stands for something that can dangle.
fn of_number(context: &Context<'_>, scalar: Scalar, name: &str) -> Option<Hazard> {
    let (words, vocabulary) = (context.namer.words(name), context.vocabulary);
    let is_named = |term| words.iter().any(|word| vocabulary.has(term, word));
    let is_handle = (words.last()).is_some_and(|last| vocabulary.has(Term::NameHandle, last));
    if is_named(Term::NameDescriptor) {
        Some(Hazard::Descriptor)
    } else {
        (scalar.bytes() == 8 && (is_named(Term::NameAddress) || is_handle))
            .then_some(Hazard::Address)
    }
}
