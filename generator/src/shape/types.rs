//! Plans the types and constants of the typed layer.

use std::collections::HashSet;

use super::names::Namespace;
use super::plan::{ConstantPlan, Definition, Layer, NewtypeKind, Origin, RustType, TypePlan};
use super::table::{self, Choice, Class, Table};
use super::type_names::{Family, Root};
use super::{Context, constants, records};
use crate::config::Patterns;
use crate::error::Result;
use crate::model::{Constant, Macro, Scalar};

pub(super) fn plan<'a>(
    context: &Context<'a>,
    table: &mut Table<'a>,
    families: &[Family<'a>],
) -> Result<Layer> {
    let mut layer = Layer::default();
    let is_code = |name: &str| context.codes.is_some_and(|codes| codes.get(name).is_some());
    let mut macros: Vec<_> = context
        .model
        .macros
        .iter()
        .filter(|item| !is_code(&item.name))
        .collect();
    // A record's `Default` sets its version, so that macro needs no second name.
    let versions: HashSet<_> = table.versions.values().collect();
    macros.retain(|item| !versions.contains(&item.name.as_str()));
    flags_from_macros(context, table, &mut macros, &mut layer)?;

    for family in families
        .iter()
        .filter(|family| family.item.name != "Status" || context.codes.is_none())
    {
        let name = &family.item.name;
        let (definition, identity) = match (family.root, family.item.kind) {
            (Root::Record(record), None) => {
                let planned = records::plan(
                    context,
                    table,
                    record,
                    table::Layer::Typed,
                    &family.overrides,
                );
                (
                    planned.unwrap_or(Definition::Opaque(record.layout)),
                    super::shared::identity(record),
                )
            }
            (Root::Alias(typedef), _) => match table.rust(&typedef.ty, table::Layer::Typed) {
                Ok(ty) => (Definition::Alias(ty), None),
                Err(_) => continue,
            },
            (_, None) => continue,
            (_, Some(kind)) => newtype(context, table, family, kind, &mut macros)?,
        };
        layer.types.push(TypePlan {
            name: name.clone(),
            origin: family.origin.clone(),
            definition,
            identity,
        });
        let mut seen = HashSet::from([name]);
        for (alias, origin) in family
            .aliases
            .iter()
            .filter(|(alias, _)| seen.insert(alias))
        {
            let definition = Definition::Alias(RustType::name(name));
            layer.types.push(TypePlan {
                name: alias.clone(),
                origin: origin.clone(),
                definition,
                identity: None,
            });
        }
    }
    layer.types.sort_by(|a, b| a.name.cmp(&b.name));
    free_constants(context, table, &macros, &mut layer);
    Ok(layer)
}

fn newtype<'a>(
    context: &Context<'a>,
    table: &Table<'a>,
    family: &Family<'a>,
    kind: NewtypeKind,
    macros: &mut Vec<&Macro>,
) -> Result<(Definition, Option<String>)> {
    let name = &family.item.name;
    let (raw, identity, mut members) = match family.root {
        Root::Enum(item) => {
            let members = item
                .variants
                .iter()
                .filter_map(|v| Some((Origin::new(&v.name, None, &v.docs), v.value?)));
            (
                RustType::name(item.repr.unwrap_or(Scalar::Int).rust_name()),
                None,
                members.collect(),
            )
        }
        Root::Record(record) => {
            let target = RustType::name(format!("sys::{}", table.sys_tag(&record.name)));
            (
                target.pointer(true),
                super::shared::identity(record),
                Vec::new(),
            )
        }
        Root::Integer(_, scalar) => {
            let identity =
                (kind == NewtypeKind::Address).then(|| super::shared::ADDRESS.to_owned());
            (RustType::name(scalar.rust_name()), identity, Vec::new())
        }
        Root::Alias(_) => (RustType::UNIT, None, Vec::new()),
    };
    if !matches!(family.root, Root::Enum(_)) {
        let is_ours = |item: &mut &Macro| match &item.constant {
            Some(Constant::Integer { ty, .. }) => {
                matches!(table.class(ty), Class::Newtype(item, _) if item.name == *name)
            }
            _ => false,
        };
        members.extend(macros.extract_if(.., is_ours).filter_map(integer_macro));
    }
    let prefix = family
        .overrides
        .iter()
        .rev()
        .find_map(|entry| entry.prefix.as_ref());
    let constants = members_of(context, name, prefix, kind, members)?;
    Ok((
        Definition::Newtype {
            kind,
            raw,
            constants,
        },
        identity,
    ))
}

fn integer_macro(item: &Macro) -> Option<(Origin, i128)> {
    match item.constant {
        Some(Constant::Integer { value, .. }) => Some((
            Origin::new(&item.name, item.group.as_ref(), &item.docs),
            value,
        )),
        _ => None,
    }
}

fn members_of(
    context: &Context<'_>,
    type_name: &str,
    prefixes: Option<&Patterns>,
    kind: NewtypeKind,
    members: Vec<(Origin, i128)>,
) -> Result<Vec<ConstantPlan>> {
    let has_null = matches!(kind, NewtypeKind::PointerHandle | NewtypeKind::Address);
    let mut names = Namespace::reserving(if has_null { &["NULL"] } else { &[] });
    let mut plans: Vec<(ConstantPlan, i128)> = Vec::new();
    for (origin, value) in members {
        let c_name = &origin.c_names[0];
        let prefix =
            prefixes.and_then(|prefixes| prefixes.iter().find(|prefix| c_name.starts_with(prefix)));
        let name = context
            .renamed_constant(c_name)
            .unwrap_or_else(|| context.namer.member(c_name, type_name, prefix));
        // An old and a new C name for one value are one constant.
        if let Some((twin, _)) = plans
            .iter_mut()
            .find(|(plan, other)| *other == value && plan.name == name)
        {
            twin.origin.c_names.push(c_name.clone());
            continue;
        }
        names.claim(&name, c_name)?;
        plans.push((constants::member(name, origin, value, kind), value));
    }
    Ok(plans.into_iter().map(|(plan, _)| plan).collect())
}

/// Builds the flags types that the overrides make of macros, and takes those macros.
fn flags_from_macros(
    context: &Context<'_>,
    table: &mut Table<'_>,
    macros: &mut Vec<&Macro>,
    layer: &mut Layer,
) -> Result<()> {
    for entry in &context.usage.overrides.flags {
        let belongs = |item: &mut &Macro| {
            !context
                .usage
                .find(std::slice::from_ref(entry), &[&item.name])
                .is_empty()
        };
        let taken: Vec<_> = macros.extract_if(.., belongs).collect();
        let is_wide = |item: &&Macro| matches!(&item.constant, Some(Constant::Integer { ty: crate::model::Type::Scalar(scalar), .. }) if scalar.bytes() == 8);
        let is_wide = taken.iter().any(is_wide);
        let mut members: Vec<_> = taken.into_iter().filter_map(integer_macro).collect();
        members.sort_by_key(|(_, value)| *value);
        let Some((first, _)) = members.first() else {
            continue;
        };
        let fits =
            |scalar_holds: fn(i128) -> bool| members.iter().all(|(_, value)| scalar_holds(*value));
        let repr = if !is_wide && fits(|value| u32::try_from(value).is_ok()) {
            Scalar::UnsignedInt
        } else if fits(|value| value >= 0) {
            Scalar::UnsignedLongLong
        } else {
            Scalar::LongLong
        };
        let origin = Origin {
            group: first.group.clone(),
            ..Origin::default()
        };
        let c_names = members
            .iter()
            .map(|(origin, _)| origin.c_names[0].clone())
            .collect();
        table.choices.push(Choice {
            name: entry.name.clone(),
            c_names: Vec::new(),
            members: c_names,
            repr,
            is_flags: true,
        });
        let kind = NewtypeKind::Flags;
        let constants = members_of(context, &entry.name, entry.prefix.as_ref(), kind, members)?;
        let definition = Definition::Newtype {
            kind,
            raw: RustType::name(repr.rust_name()),
            constants,
        };
        layer.types.push(TypePlan {
            name: entry.name.clone(),
            origin,
            definition,
            identity: None,
        });
    }
    Ok(())
}

/// The macros that belong to no type, and the constants of enums that have no name.
fn free_constants(context: &Context<'_>, table: &Table<'_>, macros: &[&Macro], layer: &mut Layer) {
    let macros = macros.iter().filter_map(|item| {
        Some((
            Origin::new(&item.name, item.group.as_ref(), &item.docs),
            item.constant.clone()?,
        ))
    });
    let unnamed = context
        .model
        .enums
        .iter()
        .filter(|item| item.name.starts_with('@'))
        .flat_map(|item| {
            item.variants.iter().filter_map(|variant| {
                let constant = crate::c::Scope::value(&table.definitions, &variant.name)?;
                Some((
                    Origin::new(&variant.name, item.group.as_ref(), &variant.docs),
                    constant,
                ))
            })
        });
    for (origin, constant) in macros.chain(unnamed) {
        let c_name = &origin.c_names[0];
        let name = context
            .renamed_constant(c_name)
            .unwrap_or_else(|| context.namer.constant(c_name));
        // The `sys` layer has already reported a constant that cannot be written.
        layer.constants.extend(constants::plan(
            table,
            name,
            origin,
            &constant,
            table::Layer::Typed,
        ));
    }
}
