//! The value of a constant of any type.

use super::{Constant, Scalar, Type};

/// A constant, with all that [`Constant`] has no room for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    pub ty: Type,
    pub datum: Datum,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Datum {
    /// An integer, or a pointer that is only a number. An `unsigned __int128` has the same bits.
    Integer(i128),
    Float(f64),
    /// A pointer to these bytes and a NUL. None of them is NUL.
    String(Vec<u8>),
    /// The elements of an array. Where the type is a pointer to an array, it points to these.
    Elements(Vec<Datum>),
    /// The fields of a record that are not zero, each with its position.
    Fields(Vec<(usize, Datum)>),
}

impl Value {
    /// The same value as the model has it, if it can.
    pub fn to_constant(&self) -> Option<Constant> {
        match &self.datum {
            Datum::Integer(value) if self.ty.int128_is_signed().is_none() => {
                let (value, ty) = (*value, self.ty.clone());
                Some(Constant::Integer { value, ty })
            }
            // JSON has no number for the others.
            Datum::Float(value) if value.is_finite() => Some(Constant::Float(*value)),
            Datum::String(bytes) => String::from_utf8(bytes.clone()).ok().map(Constant::Text),
            _ => None,
        }
    }
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Self {
        let (ty, datum) = match constant {
            Constant::Integer { value, ty } => (ty, Datum::Integer(value)),
            Constant::Float(value) => (Type::Scalar(Scalar::Double), Datum::Float(value)),
            Constant::Text(text) => (
                Type::Scalar(Scalar::Char).pointer(true),
                Datum::String(text.into_bytes()),
            ),
        };
        Self { ty, datum }
    }
}
