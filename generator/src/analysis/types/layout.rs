//! Says what the layout of a type depends on, and what its fields are for.

use crate::analysis::vocabulary::Vocabulary;
use crate::config::Term;
use crate::facts::{ArrayLength, Record, Scalar, Type};
use crate::resolve::Definitions;

/// Whether the size of `ty` follows that of `long`, which is 4 bytes on Windows.
pub(super) fn uses_long(ty: &Type, definitions: &Definitions<'_>) -> bool {
    match definitions.resolve(ty) {
        Type::Scalar(scalar) => matches!(scalar, Scalar::Long | Scalar::UnsignedLong),
        Type::Array { of, .. } => uses_long(of, definitions),
        other => (definitions.record(other)).is_some_and(|record| {
            record
                .fields
                .iter()
                .any(|field| uses_long(&field.ty, definitions))
        }),
    }
}

/// Whether the record ends in an array that runs on past its declared size.
pub(super) fn is_open_ended(record: &Record, vocabulary: &Vocabulary) -> bool {
    let last = record
        .fields
        .last()
        .filter(|field| !record.union && !is_padding(&field.name, vocabulary));
    matches!(
        last.map(|field| &field.ty),
        Some(Type::Array {
            length: ArrayLength::Open | ArrayLength::Known(0 | 1),
            ..
        })
    )
}

/// Whether a field's name says that it carries nothing.
pub(in crate::analysis) fn is_padding(name: &str, vocabulary: &Vocabulary) -> bool {
    let name = name.to_ascii_lowercase();
    vocabulary[Term::NamePadding]
        .iter()
        .any(|word| name.contains(word))
}
