//! Plans a record, for either layer.

use super::translate::Translate;
use super::{Table, layout};
use crate::analysis::Context;
use crate::analysis::names::Namespace;
use crate::config::{TypeOverride, matches};
use crate::facts;
use crate::identifier;
use crate::plan::{Conversion, Definition, Field, Layer, Record, RustType, Version};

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
    let over_aligned = layout::check(record, table.definitions)?;
    let mut names = Namespace::default();
    let mut fields = Vec::new();
    for field in &record.fields {
        let (name, ty) = match layer {
            Layer::Sys => (identifier::from(&field.name), table.sys().rust(&field.ty)?),
            Layer::Typed => (
                context.namer.field(&field.name),
                typed_field(context, table, field, overrides)?,
            ),
        };
        fields.push(Field {
            name: names.claim_near(name),
            origin: context.origin(&field.name, None, &field.docs),
            ty,
            offset: field.offset.unwrap_or_default(),
        });
    }
    let anonymous =
        (0..fields.len()).filter(|index| record.fields[*index].is_anonymous() && !record.union);
    let version = table
        .versions
        .get(record.name.as_str())
        .and_then(|constant| {
            Some(Version {
                field: record.fields.iter().position(facts::Field::is_version)?,
                constant: identifier::from(constant),
            })
        });
    Ok(Definition::Record(Record {
        anonymous: <[_; 1]>::try_from(Vec::from_iter(anonymous))
            .ok()
            .map(|[index]| index),
        union: record.union,
        layout: measured,
        over_aligned,
        uses_long: (record.fields.iter())
            .any(|field| layout::uses_long(&field.ty, table.definitions)),
        fields,
        version,
    }))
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
