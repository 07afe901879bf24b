//! Plans the `sys` layer: C's own names and types.

use super::names::{Namespace, identifier, sys_name};
use super::plan::{ConstantPlan, Definition, Layer, Literal, Origin, RustType, TypePlan};
use super::table::{self, Table, sys_scalar};
use super::{Context, constants, records};
use crate::error::Result;
use crate::model::{FindingKind, Scalar, Type};

pub(super) fn plan<'a>(context: &Context<'a>, table: &Table<'a>) -> Result<Layer> {
    let model = context.model;
    let mut layer = Layer::default();
    let mut names = Namespace::default();
    let mut add = |layer: &mut Layer, name: String, origin: Origin, definition, identity| {
        names.claim(&name, &origin.c_names[0])?;
        layer.types.push(TypePlan {
            name,
            origin,
            definition,
            identity,
        });
        Result::Ok(())
    };
    for item in &model.enums {
        let repr = RustType::name(sys_scalar(item.repr.unwrap_or(Scalar::Int)));
        let ty = if item.name.starts_with('@') {
            repr
        } else {
            add(
                &mut layer,
                table.sys_tag(&item.name),
                Origin::new(&item.name, None, &item.docs),
                Definition::Alias(repr),
                None,
            )?;
            RustType::name(table.sys_tag(&item.name))
        };
        layer
            .constants
            .extend(item.variants.iter().filter_map(|variant| {
                let origin = Origin::new(&variant.name, None, &variant.docs);
                Some(ConstantPlan {
                    name: sys_name(&variant.name),
                    origin,
                    ty: ty.clone(),
                    value: Literal::Integer(variant.value?),
                })
            }));
    }
    for record in &model.records {
        let definition = records::plan(context, table, record, table::Layer::Sys, &[])
            .unwrap_or_else(|cause| {
                context.report(
                    FindingKind::Cautious,
                    &record.name,
                    format!("opaque: {cause}"),
                );
                Definition::Opaque(record.layout)
            });
        add(
            &mut layer,
            table.sys_tag(&record.name),
            Origin::new(&record.name, None, &record.docs),
            definition,
            super::shared::identity(record),
        )?;
    }
    for typedef in &model.typedefs {
        // Rust has one namespace for tags and typedefs.
        if matches!(&typedef.ty, Type::Tagged(_, tag) if *tag == typedef.name) {
            continue;
        }
        match table.rust(&typedef.ty, table::Layer::Sys) {
            // A function type has no place in Rust but behind a pointer, where it is spelt out.
            Ok(RustType::Function { .. }) if typedef.docs.is_empty() => {}
            Ok(RustType::Function { .. }) => context.report(
                FindingKind::LeftOut,
                &typedef.name,
                "it is a function type, which is spelt out where it is used",
            ),
            Ok(ty) => add(
                &mut layer,
                sys_name(&typedef.name),
                Origin::new(&typedef.name, None, &typedef.docs),
                Definition::Alias(ty),
                None,
            )?,
            Err(cause) => context.report(FindingKind::LeftOut, &typedef.name, cause),
        }
    }
    for item in &model.macros {
        let Some(constant) = &item.constant else {
            continue;
        };
        let origin = Origin::new(&item.name, None, &item.docs);
        match constants::plan(
            table,
            sys_name(&item.name),
            origin,
            constant,
            table::Layer::Sys,
        ) {
            Ok(constant) => layer.constants.push(constant),
            Err(cause) => context.report(FindingKind::LeftOut, &item.name, cause),
        }
    }
    let mut values = Namespace::default();
    for constant in &layer.constants {
        values.claim(&constant.name, &constant.origin.c_names[0])?;
    }
    for function in &model.functions {
        values.claim(&identifier(&function.name), &function.name)?;
    }
    layer.types.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(layer)
}
