//! Decides whether a call passes a record by value in Rust as it does in C.
//!
//! A small record goes in registers, which are chosen by the types of its parts. So a record whose
//! form in Rust has other parts than C's is refused, unless they lead to the same registers.

use std::ops::Range;

use super::placement;
use crate::facts::{ArrayLength, Record, Scalar, Type};
use crate::plan::Slot;
use crate::resolve::Definitions;

/// A record of more bytes than this goes in memory, whatever it holds.
const LARGEST_IN_VECTORS: u64 = 64;
/// The same, unless it is made of vectors or of one kind of float.
const LARGEST_IN_REGISTERS: u64 = 16;
const REGISTER: u64 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Integer,
    Float,
    /// Bytes that hold nothing, and that only one of the two languages takes for an integer.
    Padding,
    /// A number or a vector that Rust cannot pass.
    Odd,
    /// A part on whose alignment compilers and rustc judge differently.
    Askew,
}

/// Completes "it passes `T` by value, and …", if Rust cannot.
pub(super) fn check(
    record: &Record,
    definitions: &Definitions<'_>,
    has_fields: &dyn Fn(&Record) -> bool,
) -> Result<(), &'static str> {
    let size = record.layout.ok_or("that record is incomplete")?.size;
    if size > LARGEST_IN_VECTORS {
        return Ok(());
    }
    let mut walk = Walk {
        definitions,
        has_fields,
        parts: Vec::new(),
    };
    walk.record(record, 0)?;
    let of_kind = |kind| walk.parts.iter().filter(move |(own, _)| *own == kind);
    let registers = |bytes: &Range<u64>| bytes.start / REGISTER..bytes.end.div_ceil(REGISTER);
    let holds_integer =
        |register| of_kind(Kind::Integer).any(|(_, bytes)| registers(bytes).contains(&register));
    let is_small = size <= LARGEST_IN_REGISTERS;
    let is_mixed = of_kind(Kind::Integer)
        .chain(of_kind(Kind::Float))
        .next()
        .is_some();
    if of_kind(Kind::Odd).next().is_some() && (is_small || !is_mixed) {
        Err("Rust has no type that is passed in that way")
    } else if is_small && of_kind(Kind::Askew).next().is_some() {
        Err("C and Rust pass a packed record of that form in different ways")
    } else if is_small
        && !of_kind(Kind::Padding).all(|(_, bytes)| registers(bytes).all(holds_integer))
    {
        Err("its padding would put it in other registers in Rust than in C")
    } else {
        Ok(())
    }
}

struct Walk<'a> {
    definitions: &'a Definitions<'a>,
    has_fields: &'a dyn Fn(&Record) -> bool,
    parts: Vec<(Kind, Range<u64>)>,
}

impl Walk<'_> {
    fn record(&mut self, record: &Record, start: u64) -> Result<(), &'static str> {
        const OPAQUE: &str = "that record is opaque";
        let layout = record.layout.ok_or(OPAQUE)?;
        let whole = start..start + layout.size;
        if record.is_odd_scalar {
            self.parts.push((Kind::Odd, whole));
            return Ok(());
        }
        let placement = placement::of(record, self.definitions).ok();
        let placement = placement
            .filter(|_| (self.has_fields)(record))
            .ok_or(OPAQUE)?;
        // In a union, GCC takes a bit-field for a whole integer, even one of no width, and that may be out of line.
        if record.union && record.has_empty_gap {
            self.parts.push((Kind::Padding, start..start + 1));
        }
        let has_bits = record.has_empty_gap
            || placement
                .slots
                .iter()
                .any(|slot| matches!(slot, Slot::Bits(_)));
        if !start.is_multiple_of(layout.align)
            || record.union && has_bits && !start.is_multiple_of(REGISTER)
        {
            self.parts.push((Kind::Askew, whole));
        }
        for slot in placement.slots {
            let moved = |bytes: Range<u64>| start + bytes.start..start + bytes.end;
            match slot {
                Slot::Field(index) => {
                    let field = &record.fields[index];
                    self.value(&field.ty, start + field.offset.unwrap_or_default())?;
                }
                Slot::Bits(bytes) => self.parts.push((Kind::Integer, moved(bytes))),
                Slot::Padding(bytes) => self.parts.push((Kind::Padding, moved(bytes))),
                Slot::Align(_) => {}
            }
        }
        Ok(())
    }

    fn value(&mut self, ty: &Type, start: u64) -> Result<(), &'static str> {
        let definitions = self.definitions;
        let Some(layout) = definitions.layout(ty) else {
            return Ok(());
        };
        let bytes = start..start + layout.size;
        if definitions.realigned(ty).is_some() && !start.is_multiple_of(layout.align) {
            self.parts.push((Kind::Askew, bytes.clone()));
        }
        match (definitions.resolve(ty), definitions.record(ty)) {
            (_, Some(record)) => self.record(record, start)?,
            (
                Type::Array {
                    of,
                    length: ArrayLength::Known(length @ 1..),
                    ..
                },
                _,
            ) if layout.size > 0 => {
                let step = layout.size / length;
                // GCC judges an array by its first element alone.
                if *length > 1 && !step.is_power_of_two() && self.is_packed(of) {
                    self.parts.push((Kind::Askew, bytes));
                }
                (0..*length).try_for_each(|index| self.value(of, start + index * step))?;
            }
            // An array of no size still counts for the register in which it starts.
            (
                Type::Array {
                    length: ArrayLength::Known(_),
                    ..
                },
                _,
            ) if !start.is_multiple_of(REGISTER) => {
                self.parts.push((Kind::Padding, start..start + 1));
            }
            (Type::Array { .. }, _) => {}
            (Type::Scalar(Scalar::Float | Scalar::Double), _) => {
                self.parts.push((Kind::Float, bytes))
            }
            _ => self.parts.push((Kind::Integer, bytes)),
        }
        Ok(())
    }

    /// Whether `ty` has less alignment than something in it would like.
    fn is_packed(&self, ty: &Type) -> bool {
        let align = |ty| self.definitions.layout(ty).map(|layout| layout.align);
        match (self.definitions.resolve(ty), self.definitions.record(ty)) {
            (Type::Array { of, .. }, _) => self.is_packed(of),
            (_, Some(record)) => (record.fields.iter())
                .any(|field| align(&field.ty) > align(ty) || self.is_packed(&field.ty)),
            _ => false,
        }
    }
}
