//! Plans the types and constants of `sys`, which has C's own names.

use super::translate::{Translate, sys_primitive};
use super::{Identities, Table, constants, records};
use crate::analysis::Context;
use crate::analysis::names::sys_name;
use crate::facts::{Docs, FindingKind, Type, Typedef};
use crate::plan::{Constant, Definition, Items, Layer, Literal, RustType, TypeDef, Variable};

pub(in crate::analysis) fn plan(
    context: &Context<'_>,
    table: &Table<'_>,
    identities: &mut Identities,
) -> Items {
    let mut items = Items {
        types: types(context, table, identities),
        constants: constants(context, table),
        shared: Vec::new(),
    };
    items.types.sort_by_key(|ty| &table.names[ty.id]);
    items
}

fn types(context: &Context<'_>, table: &Table<'_>, identities: &mut Identities) -> Vec<TypeDef> {
    let (facts, sys, log) = (context.facts, table.sys(), context.log);
    let mut types = Vec::new();
    let mut add = |id, name: &str, docs: &Docs, definition| {
        types.push(TypeDef {
            id,
            origin: context.origin(name, None, docs),
            nesting: context.definitions.nesting(name),
            stray_align: context
                .definitions
                .stray_align(&Type::Named(name.to_owned())),
            definition,
        });
    };
    for item in facts.enums.iter().filter(|item| !item.is_unnamed()) {
        let repr = Definition::Alias(sys_primitive(item.integer()).into());
        add(sys.tag(&item.name), &item.name, &item.docs, repr);
    }
    for record in &facts.records {
        let definition =
            records::plan(context, table, record, Layer::Sys, &[]).unwrap_or_else(|cause| {
                log.report(
                    FindingKind::Cautious,
                    &record.name,
                    format!("opaque: {cause}"),
                );
                Definition::Opaque(record.layout)
            });
        identities.add(sys.tag(&record.name), record);
        add(
            sys.tag(&record.name),
            &record.name,
            &record.docs,
            definition,
        );
    }
    for typedef in &facts.typedefs {
        let Some(id) = sys.typedef(&typedef.name) else {
            continue;
        };
        match sys.rust(&typedef.ty) {
            Ok(ty) => add(
                id,
                &typedef.name,
                &typedef.docs,
                alias(context, typedef, ty),
            ),
            Err(cause) => log.report(FindingKind::LeftOut, &typedef.name, cause),
        }
    }
    let records = (facts.records.iter()).map(|it| (&it.name, it.declared_align));
    let typedefs = (facts.typedefs.iter()).map(|it| (&it.name, it.declared_align));
    for (name, _) in records.chain(typedefs).filter(|(_, align)| align.is_some()) {
        if let Some(align) = context.definitions.stray_align(&Type::Named(name.clone())) {
            let reason = format!(
                "C aligns it to {align} bytes, which no Rust type of its size and kind can be; it keeps C's size"
            );
            log.report(FindingKind::Cautious, name, reason);
        }
    }
    types
}

/// What `typedef` is, in a layer where its target is `ty`.
pub(super) fn alias(context: &Context<'_>, typedef: &Typedef, ty: RustType) -> Definition {
    match context
        .definitions
        .realigned(&Type::Named(typedef.name.clone()))
    {
        Some(Typedef {
            name,
            declared_align: Some(align),
            ..
        }) if *name == typedef.name => Definition::Aligned(ty, *align),
        _ => Definition::Alias(ty),
    }
}

pub(in crate::analysis) fn variables(context: &Context<'_>, table: &Table<'_>) -> Vec<Variable> {
    let variables = context.facts.variables.iter().filter_map(|variable| {
        let name = &variable.name;
        let ty = table.sys().rust(&variable.ty);
        let ty = ty.map_err(|cause| context.log.report(FindingKind::LeftOut, name, cause));
        Some(Variable {
            name: sys_name(name),
            symbol: variable.symbol.clone(),
            origin: context.origin(name, None, &variable.docs),
            ty: ty.ok()?,
            is_const: variable.is_const,
            declaration: variable.ty.declare(name),
        })
    });
    variables.collect()
}

fn constants(context: &Context<'_>, table: &Table<'_>) -> Vec<Constant> {
    let mut constants = Vec::new();
    for item in &context.facts.enums {
        let ty: RustType = if item.is_unnamed() {
            sys_primitive(item.integer()).into()
        } else {
            table.sys().tag(&item.name).into()
        };
        constants.extend(item.variants.iter().filter_map(|variant| {
            Some(Constant {
                name: sys_name(&variant.name),
                origin: context.origin(&variant.name, None, &variant.docs),
                ty: ty.clone(),
                value: Literal::Integer(variant.value?),
            })
        }));
    }
    for item in &context.facts.macros {
        let Some(value) = &item.value else {
            continue;
        };
        let origin = context.origin(&item.name, None, &item.docs);
        match constants::plan(
            context,
            table,
            (sys_name(&item.name), origin),
            value,
            Layer::Sys,
        ) {
            Ok(constant) => constants.push(constant),
            Err(cause) => context.log.report(FindingKind::LeftOut, &item.name, cause),
        }
    }
    constants
}
