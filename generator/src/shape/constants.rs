//! Plans a constant, for either layer.

use super::plan::{ConstantPlan, Literal, NewtypeKind, Origin, RustType};
use super::table::{Class, Layer, Table, Unsupported};
use crate::model::{Constant, Scalar, Type};

pub(super) fn plan(
    table: &Table<'_>,
    name: String,
    origin: Origin,
    constant: &Constant,
    layer: Layer,
) -> Result<ConstantPlan, Unsupported> {
    let (ty, value) = match constant {
        Constant::Float(value) => (RustType::name("f64"), Literal::Float(*value)),
        Constant::Text(text) => (
            RustType::name("CStr").reference(false),
            Literal::Text(text.clone()),
        ),
        Constant::Integer { value, ty } => {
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
            (table.rust(ty, layer)?, literal)
        }
    };
    Ok(ConstantPlan {
        name,
        origin,
        ty,
        value,
    })
}

/// A constant inside the newtype that it belongs to.
pub(super) fn member(name: String, origin: Origin, value: i128, kind: NewtypeKind) -> ConstantPlan {
    let literal = if kind == NewtypeKind::PointerHandle {
        Literal::Cast(value)
    } else {
        Literal::Integer(value)
    };
    ConstantPlan {
        name,
        origin,
        ty: RustType::name("Self"),
        value: Literal::Wrapped(Box::new(literal)),
    }
}
