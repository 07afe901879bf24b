//! Reads a value from the bytes that the compiler gave it.

use crate::c::Scope;
use crate::facts::{ArrayLength, Bits, Datum, Record, Scalar, Type};
use crate::resolve::Definitions;

/// A string literal, as the running program has it.
pub(super) struct Literal {
    pub address: i128,
    /// The type of one character.
    pub unit: Scalar,
    /// With the terminator.
    pub bytes: Vec<u8>,
}

pub(super) struct Reader<'a> {
    pub definitions: &'a Definitions<'a>,
    pub literals: &'a [Literal],
    /// Whether a pointer to none of the literals may still be an address in that program.
    pub may_hold_addresses: bool,
}

pub(super) const ADDRESS: &str = "it holds an address, which only the linker knows";
const UNWRITABLE: &str = "it holds a value that Rust cannot write";

/// The integer in these bytes, lowest first.
pub(super) fn integer(bytes: &[u8], is_signed: bool) -> i128 {
    let is_negative = is_signed && bytes.last().is_some_and(|last| *last >= 0x80);
    let bytes = bytes.iter().rev();
    bytes.fold(-i128::from(is_negative), |value, byte| {
        value << 8 | i128::from(*byte)
    })
}

/// The plain NaN is the only one that a constant is written as.
pub(super) fn float(value: f64) -> Result<Datum, &'static str> {
    let is_plain = !value.is_nan() || value.abs().to_bits() == f64::NAN.to_bits();
    is_plain
        .then_some(Datum::Float(value))
        .ok_or("it holds a NaN with a payload")
}

impl Literal {
    /// Its bytes before the terminator, if it is a string that a `CStr` can be.
    pub fn as_string(&self) -> Option<Vec<u8>> {
        let string = std::ffi::CStr::from_bytes_with_nul(&self.bytes).ok();
        (string.filter(|_| self.unit.bytes() == 1)).map(|string| string.to_bytes().to_vec())
    }
}

impl Reader<'_> {
    pub fn read(&self, ty: &Type, mut bytes: Vec<u8>) -> Result<Datum, &'static str> {
        let datum = self.take(ty, &mut bytes)?;
        is_zero(&bytes).then_some(datum).ok_or(UNWRITABLE)
    }

    /// The value at the start of `bytes`. What it accounts for, it sets to zero.
    fn take(&self, ty: &Type, bytes: &mut [u8]) -> Result<Datum, &'static str> {
        let bytes = self.part(ty, bytes, 0)?;
        let resolved = self.definitions.resolve(ty);
        if let Some(record) = self.definitions.record(ty) {
            return self.record(record, bytes);
        }
        if let Type::Array { of, length, .. } = resolved {
            if *length == ArrayLength::Open {
                return Err(
                    "it ends in a flexible array, whose elements no Rust constant can hold",
                );
            }
            let ArrayLength::Known(length @ 1..) = length else {
                return Ok(Datum::Elements(Vec::new()));
            };
            let elements = bytes.chunks_mut((bytes.len() / *length as usize).max(1));
            let elements = elements.map(|element| self.take(of, element));
            return elements.collect::<Result<_, _>>().map(Datum::Elements);
        }
        let holder = self.definitions.integer_type(ty);
        let value = integer(bytes, holder.is_some_and(Scalar::is_signed));
        bytes.fill(0);
        match resolved {
            Type::Scalar(Scalar::Bool) if value > 1 => Err(UNWRITABLE),
            Type::Scalar(Scalar::Float) => float(f32::from_bits(value as u32).into()),
            Type::Scalar(Scalar::Double) => float(f64::from_bits(value as u64)),
            Type::Pointer { .. } if value != 0 => self.pointer(value),
            _ => Ok(Datum::Integer(value)),
        }
    }

    pub fn pointer(&self, address: i128) -> Result<Datum, &'static str> {
        match self
            .literals
            .iter()
            .find(|literal| literal.address == address)
        {
            Some(literal) => literal.as_string().map(Datum::String).ok_or(UNWRITABLE),
            None if self.may_hold_addresses && address != 0 => Err(ADDRESS),
            None => Ok(Datum::Integer(address)),
        }
    }

    fn record(&self, record: &Record, bytes: &mut [u8]) -> Result<Datum, &'static str> {
        let mut fields = Vec::new();
        for (index, field) in record.fields.iter().enumerate() {
            let mut rest = bytes.to_vec();
            let datum = match (field.bits, field.offset) {
                (Some(bits), _) => Ok(take_bits(bits, &mut rest)),
                (None, Some(offset)) => {
                    self.take(&field.ty, self.part(&field.ty, &mut rest, offset)?)
                }
                (None, None) => Err(UNWRITABLE),
            };
            // A union has the value of its first member that accounts for all of it.
            if rest == bytes && datum.is_ok() || record.union && (datum.is_err() || !is_zero(&rest))
            {
                continue;
            }
            fields.push((index, datum?));
            bytes.copy_from_slice(&rest);
        }
        Ok(Datum::Fields(fields))
    }

    fn part<'b>(
        &self,
        ty: &Type,
        bytes: &'b mut [u8],
        offset: u64,
    ) -> Result<&'b mut [u8], &'static str> {
        let size = self.definitions.layout(ty).ok_or(UNWRITABLE)?.size;
        (bytes.get_mut(offset as usize..(offset + size) as usize)).ok_or(UNWRITABLE)
    }
}

fn take_bits(
    Bits {
        start,
        width,
        is_signed,
    }: Bits,
    bytes: &mut [u8],
) -> Datum {
    let mut value = 0_i128;
    for (index, bit) in (start..start + width).rev().enumerate() {
        let (byte, mask) = (&mut bytes[bit as usize / 8], 1 << (bit % 8));
        let is_set = i128::from(*byte & mask != 0);
        value = if index == 0 && is_signed {
            -is_set
        } else {
            value << 1 | is_set
        };
        *byte &= !mask;
    }
    Datum::Integer(value)
}

fn is_zero(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| *byte == 0)
}
