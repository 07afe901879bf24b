//! Plans the types and constants of the typed layer.

use std::collections::HashSet;

use super::families::{Family, Root};
use super::table::ConstantSet;
use super::translate::{Translate, primitive};
use super::{Class, Identities, Table, constants, records};
use crate::analysis::Context;
use crate::analysis::names::clashes;
use crate::c::Scope;
use crate::config::{FlagsOverride, Format, Patterns};
use crate::facts::{self, Macro, Scalar, Type};
use crate::plan::{
    Constant, Definition, Items, Layer, Member, Newtype, NewtypeKind, Origin, RustType, TypeDef,
    TypeId,
};

pub(in crate::analysis) fn plan<'a>(
    context: &Context<'a>,
    table: &mut Table<'a>,
    families: &[Family<'a>],
    identities: &mut Identities,
) -> Items {
    // A record's `Default` sets its version, so that macro needs no second name.
    let mut taken: HashSet<_> = table.versions.values().copied().collect();
    for (name, location) in taken
        .iter()
        .filter_map(|name| Some((name, context.stated.constant_entry(name)?)))
    {
        context.log.newer_fault(
            location,
            format!("`{name}` only gives a record its version, so it has no Rust name"),
        );
    }
    taken.extend(
        context
            .codes
            .iter()
            .flat_map(|codes| &codes.all)
            .map(|code| code.name),
    );
    let mut types = Vec::new();
    for (entry, macros) in &context.stated.flags {
        let macros = macros
            .iter()
            .copied()
            .filter(|item| taken.insert(&item.name));
        types.extend(flags_of_macros(
            context,
            table,
            entry,
            &Vec::from_iter(macros),
        ));
    }
    let macros = context.facts.macros.iter();
    let mut macros: Vec<_> = macros
        .filter(|item| !taken.contains(item.name.as_str()))
        .collect();

    let status = table.status;
    for family in families.iter().filter(|family| Some(family.id) != status) {
        let Some(definition) = definition(context, table, family, &mut macros) else {
            continue;
        };
        match (family.root, &definition) {
            (Root::Record(record), _) => identities.add(family.id, record),
            (Root::Enum(item), Definition::Newtype(newtype))
                if context.api.format == Format::Two =>
            {
                identities.add_enum(family.id, &item.name, newtype);
            }
            _ => {}
        }
        types.push(type_def(
            context,
            family.id,
            family.origin.clone(),
            definition,
        ));
        let mut seen = HashSet::from([table.names[family.id].to_owned()]);
        for (alias, origin) in family
            .aliases
            .iter()
            .filter(|(alias, _)| seen.insert(alias.clone()))
        {
            let id = table.names.add(Layer::Typed, alias.clone());
            types.push(type_def(
                context,
                id,
                origin.clone(),
                Definition::Alias(family.id.into()),
            ));
        }
    }
    types.sort_by_key(|ty| &table.names[ty.id]);
    Items {
        types,
        constants: free_constants(context, table, &macros),
        shared: Vec::new(),
    }
}

fn type_def(
    context: &Context<'_>,
    id: TypeId,
    mut origin: Origin,
    definition: Definition,
) -> TypeDef {
    for name in &mut origin.c_names {
        name.is_searchable &= context.definitions.nesting(&name.text).is_none();
    }
    TypeDef {
        id,
        nesting: context.definitions.nesting(origin.c_name()),
        stray_align: (context.definitions).stray_align(&Type::Named(origin.c_name().to_owned())),
        origin,
        definition,
    }
}

/// What a family's type is, unless Rust cannot write it. A newtype takes its own from `macros`.
fn definition(
    context: &Context<'_>,
    table: &Table<'_>,
    family: &Family<'_>,
    macros: &mut Vec<&Macro>,
) -> Option<Definition> {
    let mut own_macros = || {
        let is_own = |item: &mut &Macro| match &item.constant {
            Some(facts::Constant::Integer { ty, .. }) => {
                matches!(table.class(ty), Class::Newtype(id, _) if id == family.id)
            }
            _ => false,
        };
        Vec::from_iter(
            macros
                .extract_if(.., is_own)
                .filter_map(|item| integer_macro(context, item)),
        )
    };
    let (kind, raw, members) = match (family.root, family.kind) {
        (Root::Enum(item), Some(kind)) => {
            let variants = (item.variants.iter()).filter_map(|variant| {
                Some((
                    context.origin(&variant.name, None, &variant.docs),
                    variant.value?,
                ))
            });
            (kind, primitive(item.integer()).into(), variants.collect())
        }
        (Root::Integer(_, scalar), Some(kind)) => (kind, primitive(scalar).into(), own_macros()),
        (Root::Record(record), Some(kind)) => (
            kind,
            RustType::from(table.sys().tag(&record.name)).pointer(true),
            own_macros(),
        ),
        (Root::Void(typedef), Some(kind)) => {
            let raw = match &typedef.ty {
                Type::Pointer { to, .. } if **to != Type::Void => {
                    table.sys().rust(&typedef.ty).ok()?
                }
                _ => RustType::Void.pointer(true),
            };
            (kind, raw, own_macros())
        }
        (Root::Record(record), None) => {
            let planned = records::plan(context, table, record, Layer::Typed, &family.overrides);
            return Some(planned.unwrap_or(Definition::Opaque(record.layout)));
        }
        (Root::Alias(typedef), _) => {
            return Some(super::sys::alias(
                context,
                typedef,
                table.rust(&typedef.ty).ok()?,
            ));
        }
        (Root::Enum(_) | Root::Integer(..) | Root::Void(_), None) => return None,
    };
    let prefixes = family
        .overrides
        .iter()
        .rev()
        .find_map(|entry| entry.prefix.as_ref());
    let members = named_members(context, &table.names[family.id], prefixes, kind, members);
    Some(Definition::Newtype(Newtype { kind, raw, members }))
}

fn integer_macro(context: &Context<'_>, item: &Macro) -> Option<(Origin, i128)> {
    match item.constant {
        Some(facts::Constant::Integer { value, .. }) => Some((
            context.origin(&item.name, item.group.as_ref(), &item.docs),
            value,
        )),
        _ => None,
    }
}

fn named_members(
    context: &Context<'_>,
    type_name: &str,
    prefixes: Option<&Patterns>,
    kind: NewtypeKind,
    values: Vec<(Origin, i128)>,
) -> Vec<Member> {
    let mut members = Vec::new();
    for (origin, value) in values {
        let c_name = origin.c_name();
        let prefix =
            prefixes.and_then(|prefixes| prefixes.iter().find(|prefix| c_name.starts_with(prefix)));
        let name = match context.stated.constant_name(c_name) {
            Some(name) => name.to_owned(),
            None => context.namer.member(c_name, type_name, prefix),
        };
        members.push(Member {
            name,
            origin,
            value,
        });
    }
    clashes::among_members(context, kind, &mut members);
    members
}

/// The flags type that an override makes of some macros.
fn flags_of_macros(
    context: &Context<'_>,
    table: &mut Table<'_>,
    entry: &FlagsOverride,
    macros: &[&Macro],
) -> Option<TypeDef> {
    let mut values: Vec<_> = macros
        .iter()
        .filter_map(|item| integer_macro(context, item))
        .collect();
    values.sort_by_key(|(_, value)| *value);
    let (Some((first, lowest)), Some((_, highest))) = (values.first(), values.last()) else {
        if let Some(item) = macros.first() {
            context.log.newer_fault(
                &entry.location,
                format!("`{}` is no integer, so it cannot be a flag", item.name),
            );
        }
        return None;
    };
    let is_wide = macros.iter().any(|item| {
        matches!(&item.constant, Some(facts::Constant::Integer { ty: Type::Scalar(scalar), .. }) if scalar.bytes() == 8)
    });
    let repr = if *lowest < 0 {
        Scalar::LongLong
    } else if is_wide || u32::try_from(*highest).is_err() {
        Scalar::UnsignedLongLong
    } else {
        Scalar::UnsignedInt
    };
    let origin = Origin {
        group: first.group,
        ..Origin::default()
    };
    let id = table.names.add(Layer::Typed, entry.name.clone());
    table.constant_sets.push(ConstantSet {
        id,
        c_names: Vec::new(),
        members: values
            .iter()
            .map(|(origin, _)| origin.c_name().to_owned())
            .collect(),
        repr,
        is_flags: true,
    });
    let kind = NewtypeKind::Flags;
    let newtype = Newtype {
        kind,
        raw: primitive(repr).into(),
        members: named_members(context, &entry.name, entry.prefix.as_ref(), kind, values),
    };
    Some(type_def(context, id, origin, Definition::Newtype(newtype)))
}

/// The macros that belong to no type, and the constants of enums that have no name.
fn free_constants(context: &Context<'_>, table: &Table<'_>, macros: &[&Macro]) -> Vec<Constant> {
    // C reserves such names, and with no page either, they are the library's own business.
    let is_private = |name: &String| name.starts_with('_') && context.facts.unlisted.contains(name);
    let macros = macros
        .iter()
        .filter(|item| !is_private(&item.name))
        .filter_map(|item| {
            Some((
                context.origin(&item.name, item.group.as_ref(), &item.docs),
                item.value.clone()?,
            ))
        });
    let unnamed = context
        .facts
        .enums
        .iter()
        .filter(|item| item.is_unnamed())
        .flat_map(|item| {
            item.variants.iter().filter_map(|variant| {
                let origin = context.origin(&variant.name, item.group.as_ref(), &variant.docs);
                Some((origin, context.definitions.value(&variant.name)?.into()))
            })
        });
    let constants = macros.chain(unnamed).filter_map(|(origin, constant)| {
        let name = match context.stated.constant_name(origin.c_name()) {
            Some(name) => name.to_owned(),
            None => context.namer.constant(origin.c_name()),
        };
        // `sys` has already reported a constant that cannot be written.
        constants::plan(context, table, (name, origin), &constant, Layer::Typed).ok()
    });
    constants.collect()
}
