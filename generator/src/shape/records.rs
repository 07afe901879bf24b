//! Plans a record, for either layer.

use super::Context;
use super::layout;
use super::names::{Namespace, identifier};
use super::plan::{Conversion, Definition, FieldPlan, Origin, RecordPlan};
use super::table::{Layer, Table};
use crate::config::TypeOverride;
use crate::model::{Field, Record};

/// The record's definition, or why only its size and alignment can be given.
pub(super) fn plan<'a>(
    context: &Context<'a>,
    table: &Table<'a>,
    record: &Record,
    layer: Layer,
    overrides: &[&'a TypeOverride],
) -> Result<Definition, String> {
    let Some(measured) = record.layout else {
        return Ok(Definition::Opaque(None));
    };
    let over_aligned = layout::check(record, &table.definitions)?;
    let mut names = Namespace::default();
    let mut fields = Vec::new();
    for field in &record.fields {
        let (name, ty) = match layer {
            Layer::Sys => (identifier(&field.name), table.rust(&field.ty, layer)?),
            Layer::Typed => (
                context.namer.field(&field.name),
                typed_field(context, table, field, overrides)?,
            ),
        };
        let origin = Origin::new(&field.name, None, &field.docs);
        fields.push(FieldPlan {
            name: names.claim_near(name),
            origin,
            ty,
            offset: field.offset.unwrap_or_default(),
        });
    }
    let anonymous: Vec<_> = (0..fields.len())
        .filter(|index| record.fields[*index].is_anonymous() && !record.union)
        .collect();
    Ok(Definition::Record(RecordPlan {
        anonymous: <[_; 1]>::try_from(anonymous).ok().map(|[index]| index),
        union: record.union,
        layout: measured,
        over_aligned,
        uses_long: record
            .fields
            .iter()
            .any(|field| layout::uses_long(&field.ty, &table.definitions)),
        fields,
        version: (table.versions.get(record.name.as_str()))
            .map(|constant| ("version".to_owned(), identifier(constant))),
    }))
}

fn typed_field<'a>(
    context: &Context<'a>,
    table: &Table<'a>,
    field: &Field,
    overrides: &[&'a TypeOverride],
) -> Result<super::plan::RustType, String> {
    let mut ty = table.rust(&field.ty, Layer::Typed)?;
    for entry in overrides {
        for (_, meaning) in entry
            .fields
            .iter()
            .filter(|(key, _)| context.usage.key_matches(key, &field.name))
        {
            let cause = match table.value_as(&field.ty, meaning) {
                Ok(value)
                    if matches!(
                        value.conversion,
                        Conversion::Newtype | Conversion::Address { .. }
                    ) =>
                {
                    ty = value.ty;
                    continue;
                }
                Ok(_) => format!("`{meaning}` does not have the layout of `{}`", field.ty),
                Err(cause) => cause,
            };
            context.usage.fault(format!(
                "{}: field `{}`: {cause}",
                entry.location, field.name
            ));
        }
    }
    Ok(ty)
}
