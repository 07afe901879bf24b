//! Plans a constant, for either layer.

use super::{Class, Table, Unsupported};
use crate::facts::{self, Scalar, Type};
use crate::plan::{Constant, Layer, Literal, Origin, Primitive, RustType};

pub(super) fn plan(
    table: &Table<'_>,
    name: String,
    origin: Origin,
    constant: &facts::Constant,
    layer: Layer,
) -> Result<Constant, Unsupported> {
    let (ty, value) = match constant {
        facts::Constant::Float(value) => (Primitive::F64.into(), Literal::Float(*value)),
        facts::Constant::Text(text) => {
            (RustType::CStr.reference(false), Literal::Text(text.clone()))
        }
        facts::Constant::Integer { value, ty } => {
            let literal = match table.definitions.resolve(ty) {
                Type::Pointer { .. }
                | Type::Scalar(Scalar::Char | Scalar::Long | Scalar::UnsignedLong) => {
                    Literal::Cast(*value)
                }
                _ => Literal::Integer(*value),
            };
            let literal = match table.class(ty) {
                Class::Callback => {
                    return Err("it is an integer cast to a function pointer".to_owned());
                }
                Class::Newtype(..) if layer == Layer::Typed => Literal::Wrapped(Box::new(literal)),
                _ => literal,
            };
            (table.in_layer(layer, ty)?, literal)
        }
    };
    Ok(Constant {
        name,
        origin,
        ty,
        value,
    })
}
