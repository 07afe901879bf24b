//! Finds a Rust record that has each field where the C compiler measured it.

use std::ops::Range;

use crate::facts::{Layout, Record, Type};
use crate::plan::Slot;
use crate::resolve::Definitions;

/// The greatest alignment that an integer gives on every target. Beyond it, a type needs `repr(align)`.
pub(super) const PLAIN_ALIGN: u64 = 8;

pub(in crate::analysis) struct Placement {
    pub slots: Vec<Slot>,
    pub packing: Option<u64>,
    /// Whether it needs more alignment than its slots give it.
    pub over_aligned: bool,
    /// The fields that go into a wrapper with no alignment.
    pub unaligned: Vec<usize>,
}

/// A slot, with the place that it must have.
struct Part {
    slot: Slot,
    bytes: Range<u64>,
    align: u64,
}

/// How to deal with a field that lies where its type could not.
#[derive(Clone, Copy, PartialEq)]
enum Misfits {
    Refuse,
    Pack,
    Wrap,
}

/// The record's form in Rust, or why it must be opaque.
pub(in crate::analysis) fn of(
    record: &Record,
    definitions: &Definitions<'_>,
) -> Result<Placement, String> {
    let measured = record.layout.ok_or("its layout is not known")?;
    if record.is_byte_swapped {
        return Err("its fields are big-endian".to_owned());
    }
    if record.fields.is_empty() {
        let cause = if record.is_odd_scalar {
            "Rust has no such type"
        } else {
            "it has no fields"
        };
        return Err(cause.to_owned());
    }
    let parts = parts(record, definitions)?;
    let place = |misfits| place(&parts, record.union, measured, misfits);
    // Rust packs no record that holds a type with `repr(align)`, and aligns none that is packed.
    let can_pack = |packed: &Placement| {
        !packed.over_aligned
            && !(record.fields.iter()).any(|field| has_repr_align(&field.ty, definitions))
    };
    let placement = place(Misfits::Refuse)
        .or_else(|| place(Misfits::Pack).filter(can_pack))
        .or_else(|| place(Misfits::Wrap));
    Ok(placement.ok_or("a field has another size than its type")?)
}

/// The ordinary fields and the runs of bit-fields, in the order of their places.
fn parts(record: &Record, definitions: &Definitions<'_>) -> Result<Vec<Part>, String> {
    let mut parts = Vec::new();
    for (index, field) in record
        .fields
        .iter()
        .enumerate()
        .filter(|(_, it)| !it.bit_field)
    {
        let unknown = || {
            format!(
                "its field `{}` has a type that is not known, `{}`",
                field.name, field.ty
            )
        };
        let (layout, offset) = definitions
            .layout(&field.ty)
            .zip(field.offset)
            .ok_or_else(unknown)?;
        parts.push(Part {
            slot: Slot::Field(index),
            bytes: offset..offset + layout.size,
            align: layout.align,
        });
    }
    let named = record.fields.iter().flat_map(|field| &field.bits);
    let mut touched = Vec::from_iter(named.chain(&record.gaps).map(|bits| bits.bytes()));
    touched.sort_by_key(|bytes| bytes.start);
    let mut runs = Vec::<Range<u64>>::new();
    for bytes in touched {
        match runs.last_mut() {
            Some(run) if bytes.start < run.end => run.end = run.end.max(bytes.end),
            Some(run)
                if bytes.start == run.end && !parts.iter().any(|it| it.bytes.start == run.end) =>
            {
                run.end = bytes.end
            }
            _ => runs.push(bytes),
        }
    }
    parts.extend(runs.into_iter().map(|bytes| Part {
        slot: Slot::Bits(bytes.clone()),
        bytes,
        align: 1,
    }));
    parts.sort_by_key(|part| part.bytes.start);
    Ok(parts)
}

fn place(parts: &[Part], union: bool, measured: Layout, misfits: Misfits) -> Option<Placement> {
    let packing = (misfits == Misfits::Pack).then_some(measured.align);
    let (mut slots, mut unaligned) = (Vec::new(), Vec::new());
    let (mut end, mut greatest) = (0_u64, 1);
    for Part { slot, bytes, align } in parts {
        let mut align = (*align).min(packing.unwrap_or(*align));
        if align > measured.align || !bytes.start.is_multiple_of(align) {
            let (Misfits::Wrap, Slot::Field(index)) = (misfits, slot) else {
                return None;
            };
            unaligned.push(*index);
            align = 1;
        }
        if !union && bytes.start != end.next_multiple_of(align) {
            // Bytes of padding would change how a call passes the record, so they are the last resort.
            let mut aligns = [2, 4, PLAIN_ALIGN].into_iter();
            let enough =
                aligns.find(|it| *it <= measured.align && end.next_multiple_of(*it) == bytes.start);
            (bytes.start > end).then_some(())?;
            slots.push(enough.map_or(Slot::Padding(end..bytes.start), Slot::Align));
            greatest = greatest.max(enough.unwrap_or(1));
        }
        slots.push(slot.clone());
        (end, greatest) = (end.max(bytes.end), greatest.max(align));
    }
    if end.next_multiple_of(measured.align) != measured.size {
        (end < measured.size).then_some(())?;
        slots.push(Slot::Padding(if union { 0 } else { end }..measured.size));
    }
    // A record with only plain fields can be written out in full, which another slot would prevent.
    let is_plain =
        misfits == Misfits::Refuse && slots.iter().all(|slot| matches!(slot, Slot::Field(_)));
    if greatest < measured.align && measured.align <= PLAIN_ALIGN && !is_plain {
        slots.insert(0, Slot::Align(measured.align));
        greatest = measured.align;
    }
    Some(Placement {
        slots,
        packing,
        over_aligned: greatest < measured.align,
        unaligned,
    })
}

fn has_repr_align(ty: &Type, definitions: &Definitions<'_>) -> bool {
    if definitions.realigned(ty).is_some() {
        return true;
    }
    if let Type::Array { of, .. } = definitions.resolve(ty) {
        return has_repr_align(of, definitions);
    }
    definitions.record(ty).is_some_and(|record| {
        record
            .layout
            .is_some_and(|layout| layout.align > PLAIN_ALIGN)
            || of(record, definitions).is_ok_and(|placement| placement.over_aligned)
            || (record.fields.iter()).any(|field| has_repr_align(&field.ty, definitions))
    })
}
