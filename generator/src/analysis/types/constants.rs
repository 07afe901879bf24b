//! Plans a constant, for either layer.

use super::translate::Translate;
use super::{Class, Table, Unsupported, records};
use crate::analysis::Context;
use crate::analysis::names::sys_name;
use crate::facts::{Datum, Scalar, Type, Value};
use crate::plan::{Constant, Definition, Layer, Literal, Origin, RustType};

pub(super) fn plan(
    context: &Context<'_>,
    table: &Table<'_>,
    (name, origin): (String, Origin),
    Value { ty, datum }: &Value,
    layer: Layer,
) -> Result<Constant, Unsupported> {
    let in_sys = |ty| literal(context, table, ty, datum);
    let (ty, value) = match (datum, table.definitions.resolve(ty)) {
        (Datum::String(bytes), _) => (
            RustType::CStr.reference(false),
            Literal::Text(bytes.clone()),
        ),
        (Datum::Elements(_), Type::Pointer { to, .. }) => (
            table.in_layer(layer, to)?.reference(false),
            Literal::Reference(Box::new(in_sys(to)?)),
        ),
        _ => {
            let value = match (in_sys(ty)?, layer, table.class(ty)) {
                (value, Layer::Sys, _) => value,
                (value, _, Class::Newtype(..)) => Literal::Wrapped(Box::new(value)),
                (.., Class::Record(_) | Class::Array { .. }) => {
                    Literal::Twin(sys_name(origin.c_name()))
                }
                (value, ..) => value,
            };
            (table.in_layer(layer, ty)?, value)
        }
    };
    Ok(Constant {
        name,
        origin,
        ty,
        value,
    })
}

/// `datum` as a value of the type that `ty` is in `sys`.
fn literal(
    context: &Context<'_>,
    table: &Table<'_>,
    ty: &Type,
    datum: &Datum,
) -> Result<Literal, Unsupported> {
    let definitions = table.definitions;
    if let Some(typedef) = definitions.realigned(ty) {
        let wrapper = table.sys().rust(&Type::Named(typedef.name.clone()))?;
        let inner = literal(context, table, &typedef.ty, datum)?;
        return Ok(Literal::Aligned(wrapper, Box::new(inner)));
    }
    let resolved = definitions.resolve(ty);
    Ok(match (datum, resolved) {
        (Datum::Integer(value), _) if matches!(table.class(ty), Class::Callback) => match value {
            0 => Literal::None,
            _ => return Err("it is an integer cast to a function pointer".to_owned()),
        },
        (Datum::Integer(value), Type::Scalar(Scalar::Bool)) => Literal::Bool(*value != 0),
        (
            Datum::Integer(value),
            Type::Pointer { .. } | Type::Scalar(Scalar::Char | Scalar::Long | Scalar::UnsignedLong),
        ) => Literal::Cast(*value),
        (Datum::Integer(value), _) if resolved.int128_is_signed() == Some(false) => {
            Literal::Wide(value.cast_unsigned())
        }
        (Datum::Integer(value), _) => Literal::Integer(*value),
        (Datum::Float(value), Type::Scalar(Scalar::Float)) => Literal::F32(*value as f32),
        (Datum::Float(value), _) => Literal::F64(*value),
        (Datum::String(bytes), _) => Literal::TextPointer(bytes.clone()),
        (Datum::Elements(elements), Type::Array { of, .. }) => {
            let elements = elements
                .iter()
                .map(|each| literal(context, table, of, each));
            Literal::Array(elements.collect::<Result<_, _>>()?)
        }
        (Datum::Fields(values), _) if let Some(record) = definitions.record(ty) => {
            let mut fields = Vec::new();
            for (index, datum) in values {
                let Definition::Record(planned) =
                    records::plan(context, table, record, Layer::Sys, &[])?
                else {
                    return Err(format!("`{ty}` is opaque"));
                };
                let value = literal(context, table, &record.fields[*index].ty, datum)?;
                let field = &planned.fields[*index];
                fields.push((field.name.clone(), field.storage.clone(), value));
            }
            Literal::Record {
                ty: table.sys().rust(ty)?,
                union: record.union,
                fields,
            }
        }
        _ => return Err(format!("it is no value of `{ty}`")),
    })
}
