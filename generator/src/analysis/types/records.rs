//! Plans a record, for either layer.

use super::placement::{self, Placement};
use super::translate::Translate;
use super::{Class, Table, layout};
use crate::analysis::Context;
use crate::analysis::names::Namespace;
use crate::config::{TypeOverride, matches};
use crate::facts::{self, Scalar};
use crate::identifier;
use crate::plan::{
    BitField, Bits, BitsKind, Conversion, Definition, Field, Layer, Record, RustType, Slot,
    Storage, Version,
};

/// The record's definition, or why only its size and alignment can be given.
pub(super) fn plan(
    context: &Context<'_>,
    table: &Table<'_>,
    record: &facts::Record,
    layer: Layer,
    overrides: &[&TypeOverride],
) -> Result<Definition, String> {
    let Some(measured) = record.layout else {
        return Ok(Definition::Opaque(None));
    };
    let placement = placement::of(record, table.definitions)?;
    let mut names = Namespace::default();
    let mut fields = Vec::new();
    for (index, field) in record.fields.iter().enumerate() {
        let (name, ty) = match layer {
            Layer::Sys => (identifier::from(&field.name), table.sys().rust(&field.ty)?),
            Layer::Typed => (
                context.namer.field(&field.name),
                typed_field(context, table, field, overrides)?,
            ),
        };
        let kind = match table.class(&field.ty) {
            Class::Scalar(Scalar::Bool) => BitsKind::Bool,
            _ if layer == Layer::Sys => BitsKind::Number,
            Class::Scalar(_) | Class::Wide if table.rust(&field.ty).as_ref() == Ok(&ty) => {
                BitsKind::Number
            }
            _ => BitsKind::Newtype,
        };
        // A method of such a name would hide that of a trait.
        let is_taken = field.bit_field && ["clone", "default"].contains(&name.as_str());
        fields.push(Field {
            name: names.claim_near(if is_taken { name + "_" } else { name }),
            storage: storage(&placement, index, field.bits, kind),
            origin: context.origin(&field.name, None, &field.docs),
            ty,
            offset: field.offset.unwrap_or_default(),
        });
    }
    for field in &mut fields {
        if let Storage::Bits(bits) = &mut field.storage {
            bits.setter = names.claim_near(format!("set_{}", field.name.trim_matches('_')));
        }
    }
    let is_plain = |index: &usize| fields[*index].storage == Storage::Plain;
    // No reference can be made to a field that may be out of line.
    let is_in_line = |index: &usize| {
        let align = table
            .definitions
            .layout(&record.fields[*index].ty)
            .map(|it| it.align);
        is_plain(index)
            && placement
                .packing
                .is_none_or(|packing| align <= Some(packing))
    };
    let anonymous =
        (0..fields.len()).filter(|index| record.fields[*index].is_anonymous() && !record.union);
    let anonymous = <[_; 1]>::try_from(Vec::from_iter(anonymous)).ok();
    let anonymous = anonymous.map(|[index]| index).filter(is_in_line);
    let version = table
        .versions
        .get(record.name.as_str())
        .and_then(|constant| {
            Some(Version {
                field: (record.fields.iter().position(facts::Field::is_version))
                    .filter(is_plain)?,
                constant: identifier::from(constant),
            })
        });
    Ok(Definition::Record(Record {
        anonymous,
        union: record.union,
        layout: measured,
        over_aligned: placement.over_aligned,
        packing: placement.packing,
        slots: placement.slots,
        uses_long: (record.fields.iter())
            .any(|field| layout::uses_long(&field.ty, table.definitions)),
        fields,
        version,
    }))
}

fn storage(placement: &Placement, index: usize, bits: Option<Bits>, kind: BitsKind) -> Storage {
    let bit_field = bits.and_then(|bits| {
        let mut slots = placement.slots.iter().enumerate();
        slots.find_map(|(slot, it)| match it {
            Slot::Bits(bytes) if bytes.contains(&bits.bytes().start) => Some(BitField {
                slot,
                bits: Bits {
                    start: bits.start - bytes.start * 8,
                    ..bits
                },
                setter: String::new(),
                kind,
            }),
            _ => None,
        })
    });
    match bit_field {
        Some(bit_field) => Storage::Bits(bit_field),
        None if placement.unaligned.contains(&index) => Storage::Unaligned,
        None => Storage::Plain,
    }
}

fn typed_field(
    context: &Context<'_>,
    table: &Table<'_>,
    field: &facts::Field,
    overrides: &[&TypeOverride],
) -> Result<RustType, String> {
    let mut ty = table.rust(&field.ty)?;
    for entry in overrides {
        for (_, name) in entry
            .fields
            .iter()
            .filter(|(key, _)| matches(key, &field.name))
        {
            let value =
                (table.meaning(name)).and_then(|meaning| table.value_as(&field.ty, meaning));
            let cause = match value {
                Ok(value)
                    if matches!(
                        value.conversion,
                        Conversion::Newtype | Conversion::Address { .. }
                    ) =>
                {
                    ty = value.ty;
                    continue;
                }
                Ok(_) => format!("`{name}` does not have the layout of `{}`", field.ty),
                Err(cause) => cause,
            };
            context
                .log
                .fault(&entry.location, format!("field `{}`: {cause}", field.name));
        }
    }
    Ok(ty)
}
