//! Decides whether `#[repr(C)]` reproduces the layout that the compiler measured.

use crate::analysis::vocabulary::Vocabulary;
use crate::config::Term;
use crate::facts::{ArrayLength, Record, Scalar, Type};
use crate::resolve::Definitions;

/// Whether the record needs more alignment than its fields give it, or why it must be opaque.
pub(in crate::analysis) fn check(
    record: &Record,
    definitions: &Definitions<'_>,
) -> Result<bool, &'static str> {
    let measured = record.layout.ok_or("its layout is not known")?;
    if record.fields.iter().any(|field| field.bit_field) {
        return Err("it has bit-fields");
    }
    if record.fields.is_empty() {
        return Err("it has no fields");
    }
    let (mut end, mut align) = (0_u64, 1);
    for field in &record.fields {
        let layout = definitions
            .layout(&field.ty)
            .ok_or("a field has a type that Rust lacks")?;
        let offset = if record.union {
            0
        } else {
            end.next_multiple_of(layout.align)
        };
        if field.offset != Some(offset) {
            return Err("it is packed, or a field has an alignment of its own");
        }
        (end, align) = (end.max(offset + layout.size), align.max(layout.align));
    }
    if measured.align < align || end.next_multiple_of(measured.align) != measured.size {
        return Err("it is packed");
    }
    Ok(measured.align > align)
}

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
