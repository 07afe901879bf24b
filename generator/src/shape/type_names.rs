//! Names each type of the typed layer, and says what kind of type it is.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Context;
use super::names::without_type_suffix;
use super::plan::{NewtypeKind, Origin};
use super::table::{Choice, Item, Table};
use crate::config::{TypeKind, TypeOverride};
use crate::model::{Enum, Record, Scalar, Type, Typedef};
use crate::resolve::Definitions;

/// A C type with all its names: its tag, and every typedef that leads to it.
pub(super) struct Family<'a> {
    pub root: Root<'a>,
    pub item: Item,
    pub origin: Origin,
    /// The Rust name for each of its names but a tag.
    pub aliases: Vec<(String, Origin)>,
    pub overrides: Vec<&'a TypeOverride>,
}

#[derive(Clone, Copy)]
pub(super) enum Root<'a> {
    Enum(&'a Enum),
    Record(&'a Record),
    /// An integer typedef that an override makes a newtype.
    Integer(&'a Typedef, Scalar),
    /// Any other typedef.
    Alias(&'a Typedef),
}

pub(super) fn build<'a>(context: &Context<'a>) -> (Table<'a>, Vec<Family<'a>>) {
    let model = context.model;
    let definitions = Definitions::of(model);
    let mut typedefs_of = BTreeMap::<&str, Vec<&Typedef>>::new();
    let mut integers = BTreeMap::<&str, Vec<&Typedef>>::new();
    let mut others = Vec::new();
    for typedef in &model.typedefs {
        let named = Type::Named(typedef.name.clone());
        let record = match definitions.resolve(&named) {
            Type::Pointer { to, .. } => definitions
                .record(to)
                .filter(|record| is_incomplete(record)),
            other => definitions.record(other),
        };
        let item = record
            .map(|record| &record.name)
            .or(definitions.enumeration(&named).map(|item| &item.name));
        let is_newtype = |link: &&Typedef| {
            context
                .type_overrides(&[&link.name])
                .iter()
                .any(|entry| entry.kind.is_some())
        };
        match (item, definitions.chain(&named).filter(is_newtype).last()) {
            (Some(item), _) => typedefs_of.entry(item).or_default().push(typedef),
            (None, Some(root)) => integers.entry(&root.name).or_default().push(typedef),
            (None, None) => others.push(typedef),
        }
    }

    let mut families = Vec::new();
    let mut add = |root, typedefs| families.push(family(context, &definitions, root, typedefs));
    for item in model
        .enums
        .iter()
        .filter(|item| !item.name.starts_with('@'))
    {
        add(
            Root::Enum(item),
            typedefs_of.remove(item.name.as_str()).unwrap_or_default(),
        );
    }
    for record in &model.records {
        add(
            Root::Record(record),
            typedefs_of.remove(record.name.as_str()).unwrap_or_default(),
        );
    }
    for (name, typedefs) in integers {
        match definitions
            .typedef(name)
            .map(|root| (root, definitions.resolve(&root.ty)))
        {
            Some((root, Type::Scalar(scalar))) if scalar.is_integer() => {
                add(Root::Integer(root, *scalar), typedefs)
            }
            _ => context.usage.fault(format!(
                "`{name}` is not an integer, so `as` cannot apply to it"
            )),
        }
    }
    for typedef in others
        .into_iter()
        .filter(|typedef| deserves_alias(context, &definitions, typedef))
    {
        add(Root::Alias(typedef), vec![typedef]);
    }
    name_nested(context, &mut families);
    (table(context, definitions, &families), families)
}

/// Only a pointer to such a record is ever seen, and that is a handle.
fn is_incomplete(record: &Record) -> bool {
    record.layout.is_none() && record.fields.is_empty()
}

/// A typedef from another library, or one that only fixes a width, is spelt out instead.
fn deserves_alias(context: &Context<'_>, definitions: &Definitions<'_>, typedef: &Typedef) -> bool {
    let prefixes = &context.api.prefixes;
    let is_own = prefixes
        .iter()
        .any(|prefix| typedef.name.starts_with(prefix))
        || prefixes.is_empty() && typedef.group.is_some();
    let stem = without_type_suffix(&typedef.name);
    let is_width = stem.ends_with(|c: char| c.is_ascii_digit())
        && stem
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .ends_with("int");
    is_own
        && !is_width
        && !matches!(
            definitions.resolve(&typedef.ty),
            Type::Function(_) | Type::Void
        )
}

fn family<'a>(
    context: &Context<'a>,
    definitions: &Definitions<'a>,
    root: Root<'a>,
    typedefs: Vec<&'a Typedef>,
) -> Family<'a> {
    let (own_name, own_docs, own_group) = match root {
        Root::Enum(item) => (&item.name, &item.docs, &item.group),
        Root::Record(item) => (&item.name, &item.docs, &item.group),
        Root::Integer(item, _) | Root::Alias(item) => (&item.name, &item.docs, &item.group),
    };
    let mut c_names: Vec<_> = typedefs
        .iter()
        .map(|typedef| typedef.name.as_str())
        .collect();
    // A tag counts only where no typedef names the type itself: programs seldom write the tag.
    let names_itself = |typedef: &&Typedef| match &typedef.ty {
        Type::Pointer { to, .. } => matches!(**to, Type::Tagged(..)),
        other => matches!(other, Type::Tagged(..)),
    };
    let is_marked = *own_name != without_type_suffix(own_name)
        || own_name.starts_with('_')
        || matches!(root, Root::Record(record) if is_incomplete(record));
    let is_tag =
        typedefs.iter().any(names_itself) && is_marked && !c_names.contains(&own_name.as_str());
    if !is_tag && !c_names.contains(&own_name.as_str()) {
        c_names.push(own_name);
    }
    // The usual name has no version, and is the nearest to the definition.
    c_names.sort_by_key(|name| {
        let depth = definitions.chain(&Type::Named((*name).to_owned())).count();
        (has_version(name), depth, name.len(), *name)
    });
    if is_tag {
        c_names.push(own_name);
    }
    let overrides = context.type_overrides(&c_names);
    let name_of = |c_name: &str| {
        let renamed = context
            .type_overrides(&[c_name])
            .into_iter()
            .rev()
            .find_map(|entry| entry.rename.clone());
        let name = context.namer.type_name(c_name);
        // A name that Rust or the crate already uses keeps its prefix.
        let is_taken = name == "Status" || super::RESERVED_TYPES.contains(&name.as_str());
        renamed.unwrap_or_else(|| {
            if is_taken {
                super::names::camel(&context.namer.words(without_type_suffix(c_name)))
            } else {
                name
            }
        })
    };
    let mut name = name_of(c_names[0]);
    let stated = overrides.iter().rev().find_map(|entry| entry.kind);
    let kind = match (root, stated) {
        (Root::Enum(item), _)
            if context.codes.is_some_and(|codes| {
                codes.named_by.is_some_and(|codes| codes.name == item.name)
            }) =>
        {
            name = "Status".to_owned();
            Some(NewtypeKind::Enum)
        }
        (Root::Enum(_) | Root::Integer(..), Some(TypeKind::Flags)) => Some(NewtypeKind::Flags),
        (Root::Enum(_), None) if name.contains("Flag") => Some(NewtypeKind::Flags),
        (Root::Enum(_), _) | (Root::Integer(..), Some(TypeKind::Enum)) => Some(NewtypeKind::Enum),
        (Root::Integer(..), Some(TypeKind::Index)) => Some(NewtypeKind::Index),
        (Root::Integer(_, scalar), Some(TypeKind::Address))
            if context.address.is_some() && scalar.rust_name() == "u64" =>
        {
            name = context.address.unwrap_or_default().to_owned();
            Some(NewtypeKind::Address)
        }
        (Root::Integer(..), _) => Some(NewtypeKind::IntegerHandle),
        (Root::Record(record), _) => is_incomplete(record).then_some(NewtypeKind::PointerHandle),
        (Root::Alias(_), _) => None,
    };
    for entry in &overrides {
        let is_handle = matches!(
            kind,
            Some(NewtypeKind::PointerHandle | NewtypeKind::IntegerHandle)
        );
        let fits = match (entry.kind, root) {
            (None, _) | (Some(TypeKind::Enum | TypeKind::Flags), Root::Enum(_)) => true,
            (Some(TypeKind::Address), _) => kind == Some(NewtypeKind::Address),
            (Some(_), root) => matches!(root, Root::Integer(..)),
        };
        if !fits
            || entry.destroy.is_some() && !is_handle
            || entry.prefix.is_some() && kind.is_none()
        {
            context.usage.fault(format!(
                "{}: its `as`, `destroy` or `prefix` cannot apply to `{}`",
                entry.location, c_names[0]
            ));
        }
    }
    let sources = || {
        std::iter::once((own_docs, own_group)).chain(
            typedefs
                .iter()
                .map(|typedef| (&typedef.docs, &typedef.group)),
        )
    };
    let origin = Origin {
        c_names: c_names.iter().map(|name| (*name).to_owned()).collect(),
        group: sources().find_map(|(_, group)| group.clone()),
        docs: sources()
            .map(|(docs, _)| docs)
            .find(|docs| !docs.is_empty())
            .cloned()
            .unwrap_or_default(),
    };
    // The status and the address have one name each, whatever C calls them.
    let has_one_name = name == "Status" || kind == Some(NewtypeKind::Address);
    let aliased = &c_names[1..if has_one_name {
        1
    } else {
        c_names.len() - usize::from(is_tag)
    }];
    let alias = |c_name: &&str| {
        let docs = definitions
            .typedef(c_name)
            .map_or(own_docs, |typedef| &typedef.docs);
        (
            name_of(c_name),
            Origin::new(c_name, origin.group.as_ref(), docs),
        )
    };
    let aliases = aliased.iter().map(alias).collect();
    Family {
        root,
        item: Item { name, kind },
        origin,
        aliases,
        overrides,
    }
}

fn has_version(name: &str) -> bool {
    let stem = without_type_suffix(name);
    let bare = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    bare.len() < stem.len() && (bare.ends_with("_v") || bare.ends_with("_V"))
}

/// A nested type is named after its parent's C name and its field.
fn name_nested(context: &Context<'_>, families: &mut [Family<'_>]) {
    let names: HashMap<_, _> = (families.iter())
        .filter_map(|family| match family.root {
            Root::Record(record) => Some((record.name.as_str(), family.item.name.clone())),
            _ => None,
        })
        .collect();
    for family in families
        .iter_mut()
        .filter(|family| family.overrides.iter().all(|entry| entry.rename.is_none()))
    {
        if let Some((parent, path)) = family.origin.c_names[0].split_once("__")
            && let Some(parent) = names.get(parent)
        {
            family.item.name = format!(
                "{parent}{}",
                super::names::camel(&context.namer.words(path)).trim_start_matches('_')
            );
        }
    }
}

fn table<'a>(
    context: &Context<'a>,
    definitions: Definitions<'a>,
    families: &[Family<'a>],
) -> Table<'a> {
    let mut table = Table {
        library_owned: library_owned(context, &definitions),
        definitions,
        items: HashMap::new(),
        integers: HashMap::new(),
        aliases: HashMap::new(),
        choices: Vec::new(),
        versions: HashMap::new(),
        address: context.address,
        status: context.codes.map(|codes| codes.repr),
    };
    for family in families {
        let item = family.item.clone();
        match family.root {
            Root::Enum(root) => {
                table.choices.push(Choice {
                    name: item.name.clone(),
                    c_names: family.origin.c_names.clone(),
                    members: root
                        .variants
                        .iter()
                        .map(|variant| variant.name.clone())
                        .collect(),
                    repr: root.repr.unwrap_or(Scalar::Int),
                    is_flags: item.kind == Some(NewtypeKind::Flags),
                });
                table.items.insert(&root.name, item);
            }
            Root::Record(root) => {
                if root.fields.iter().any(|field| {
                    field.name == "version"
                        && table
                            .definitions
                            .layout(&field.ty)
                            .is_some_and(|layout| layout.size == 4)
                }) {
                    let stems: Vec<_> = family
                        .origin
                        .c_names
                        .iter()
                        .map(|name| without_type_suffix(name))
                        .collect();
                    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
                    let suffixed: Vec<_> =
                        stems.iter().map(|stem| letters(stem) + "version").collect();
                    let gives_version = |name: &str| {
                        stems.contains(&name)
                            || name.ends_with("VERSION") && suffixed.contains(&letters(name))
                    };
                    let version = context.model.macros.iter().find(|item| {
                        gives_version(&item.name)
                            && matches!(item.constant, Some(crate::model::Constant::Integer { .. }))
                    });
                    table
                        .versions
                        .extend(version.map(|version| (root.name.as_str(), version.name.as_str())));
                }
                table.items.insert(&root.name, item);
            }
            Root::Integer(root, _) => drop(table.integers.insert(&root.name, item)),
            Root::Alias(root) => drop(table.aliases.insert(&root.name, item.name)),
        }
    }
    table
}

/// The records of which a function hands out a pointer that can be written through.
fn library_owned<'a>(context: &Context<'a>, definitions: &Definitions<'a>) -> HashSet<&'a str> {
    let target = |ty: &Type| match definitions.resolve(ty) {
        Type::Pointer {
            to,
            constant: false,
        } => definitions.record(to),
        _ => None,
    };
    let mut owned = HashSet::new();
    for function in &context.model.functions {
        let outputs =
            function
                .params
                .iter()
                .filter_map(|param| match definitions.resolve(&param.ty) {
                    Type::Pointer { to, .. } => target(to),
                    _ => None,
                });
        owned.extend(
            outputs
                .chain(target(&function.returns))
                .map(|record| record.name.as_str()),
        );
    }
    owned
}
