//! Gathers each C type with all its names, and gives it its name and its kind in the typed layer.

use std::collections::{BTreeMap, HashMap};

use super::{Table, primitive};
use crate::analysis::names::{self, STATUS};
use crate::analysis::{Context, c_name};
use crate::config::{Format, Term, TypeKind, TypeOverride};
use crate::facts::{Docs, Enum, Nesting, Record, Scalar, Type, Typedef};
use crate::plan::{Layer, NewtypeKind, Origin, Primitive, TypeId};
use crate::words::without_type_suffix;

/// A C type with all its names: its tag, and every typedef that leads to it.
pub(in crate::analysis) struct Family<'a> {
    pub id: TypeId,
    /// `None` for a record that is no handle's target, and for an alias.
    pub kind: Option<NewtypeKind>,
    pub origin: Origin,
    pub overrides: Vec<&'a TypeOverride>,
    pub(super) root: Root<'a>,
    /// The Rust name for each of its further names but a tag.
    pub(super) aliases: Vec<(String, Origin)>,
}

#[derive(Clone, Copy)]
pub(super) enum Root<'a> {
    Enum(&'a Enum),
    Record(&'a Record),
    /// An integer typedef that an override makes a newtype.
    Integer(&'a Typedef, Scalar),
    /// A handle that is a typedef of `void *`, of the `void` behind one, or of a pointer to a known record.
    Void(&'a Typedef),
    /// Any other typedef.
    Alias(&'a Typedef),
}

impl<'a> Root<'a> {
    fn described(self) -> (&'a str, &'a Docs, Option<&'a String>) {
        match self {
            Self::Enum(item) => (&item.name, &item.docs, item.group.as_ref()),
            Self::Record(item) => (&item.name, &item.docs, item.group.as_ref()),
            Self::Integer(item, _) | Self::Void(item) | Self::Alias(item) => {
                (&item.name, &item.docs, item.group.as_ref())
            }
        }
    }
}

pub(super) fn find<'a>(context: &Context<'a>, table: &mut Table<'a>) -> Vec<Family<'a>> {
    let roots = roots(context).into_iter();
    let families: Vec<_> =
        (roots.map(|(root, typedefs)| family(context, table, root, &typedefs))).collect();
    name_nested(context, table, &families);
    families
}

/// Each type of the typed layer, with the typedefs that lead to it.
fn roots<'a>(context: &Context<'a>) -> Vec<(Root<'a>, Vec<&'a Typedef>)> {
    let (facts, definitions) = (context.facts, context.definitions);
    let mut typedefs_of = BTreeMap::<&str, Vec<&Typedef>>::new();
    let mut integers = BTreeMap::<&str, (_, _, Vec<&Typedef>)>::new();
    let (mut voids, mut aliases) = (BTreeMap::<&str, (_, Vec<_>)>::new(), Vec::new());
    for typedef in &facts.typedefs {
        let named = Type::Named(typedef.name.clone());
        let record = match definitions.resolve(&named) {
            Type::Pointer { to, .. } => definitions
                .record(to)
                .filter(|record| is_incomplete(record)),
            other => definitions.record(other),
        };
        let item = (record.map(|record| &record.name))
            .or(definitions.enumeration(&named).map(|item| &item.name));
        let stated_kind = |link: &'a Typedef| {
            let entries = context.stated.of_type(&[&link.name]);
            Some((
                link,
                entries
                    .into_iter()
                    .rfind(|entry| entry.kind.is_some_and(|kind| kind != TypeKind::Pointer))?,
            ))
        };
        match (
            item,
            definitions.chain(&named).filter_map(stated_kind).last(),
        ) {
            _ if definitions.realigned(&named).is_some() => {
                aliases.push((Root::Alias(typedef), vec![typedef]))
            }
            (Some(item), _) => typedefs_of.entry(item).or_default().push(typedef),
            _ if let Some(root) = definitions
                .chain(&named)
                .last()
                .filter(|root| is_void_handle(context, root)) =>
            {
                voids
                    .entry(&root.name)
                    .or_insert((Root::Void(root), Vec::new()))
                    .1
                    .push(typedef);
            }
            (None, Some((root, entry))) => {
                let (.., typedefs) =
                    integers
                        .entry(&root.name)
                        .or_insert((root, entry, Vec::new()));
                typedefs.push(typedef);
            }
            (None, None) if deserves_alias(context, typedef) => {
                aliases.push((Root::Alias(typedef), vec![typedef]))
            }
            (None, None) => {}
        }
    }

    let enums = facts.enums.iter().filter(|item| !item.is_unnamed());
    let items = enums
        .map(Root::Enum)
        .chain(facts.records.iter().map(Root::Record));
    let items = items.map(|root| {
        (
            root,
            typedefs_of.remove(root.described().0).unwrap_or_default(),
        )
    });
    let integers = integers
        .into_values()
        .filter_map(
            |(root, entry, typedefs)| match definitions.resolve(&root.ty) {
                Type::Scalar(scalar) if scalar.is_integer() => {
                    Some((Root::Integer(root, *scalar), typedefs))
                }
                _ => {
                    let cause = format!(
                        "`{}` is not an integer, so `as` cannot apply to it",
                        root.name
                    );
                    context.log.fault(&entry.location, cause);
                    None
                }
            },
        );
    items
        .chain(integers)
        .chain(voids.into_values())
        .chain(aliases)
        .collect()
}

/// Only a pointer to such a record is ever seen, and that is a handle.
fn is_incomplete(record: &Record) -> bool {
    record.layout.is_none() && record.fields.is_empty()
}

fn is_own(context: &Context<'_>, typedef: &Typedef) -> bool {
    let prefixes = &context.api.prefixes;
    prefixes
        .iter()
        .any(|prefix| typedef.name.starts_with(prefix))
        || prefixes.is_empty() && typedef.group.is_some()
}

/// In format 2, the library's own name for `void *` is a handle, unless it says that it is any pointer.
///
/// A pointer to a record whose fields are known is one only where an override says so.
fn is_void_handle(context: &Context<'_>, typedef: &Typedef) -> bool {
    let is_void = match &typedef.ty {
        Type::Pointer { to, .. } => **to == Type::Void,
        other => *other == Type::Void,
    };
    let is_to_record = matches!(&typedef.ty, Type::Pointer { to, constant: false } if context.definitions.record(to).is_some());
    if !(is_void || is_to_record) || context.api.format == Format::One {
        return false;
    }
    let words = context.namer.words(&typedef.name);
    match context
        .stated
        .of_type(&[&typedef.name])
        .iter()
        .rev()
        .find_map(|entry| entry.kind)
    {
        Some(kind) => kind == TypeKind::Handle,
        None => {
            is_void
                && is_own(context, typedef)
                && !words
                    .iter()
                    .any(|word| context.vocabulary.has(Term::NameNoHandle, word))
        }
    }
}

/// A typedef from another library, or one that only fixes a width, is spelt out instead.
fn deserves_alias(context: &Context<'_>, typedef: &Typedef) -> bool {
    let stem = without_type_suffix(&typedef.name);
    let is_width = stem.ends_with(|c: char| c.is_ascii_digit())
        && stem
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .ends_with("int");
    is_own(context, typedef)
        && !is_width
        && !matches!(
            context.definitions.resolve(&typedef.ty),
            Type::Function(_) | Type::Void
        )
}

fn family<'a>(
    context: &Context<'a>,
    table: &mut Table<'a>,
    root: Root<'a>,
    typedefs: &[&'a Typedef],
) -> Family<'a> {
    let (_, own_docs, own_group) = root.described();
    let (usual_names, bare_tag) = c_names(context, root, typedefs);
    let all_names: Vec<_> = usual_names.iter().copied().chain(bare_tag).collect();
    let overrides = context.stated.of_type(&all_names);
    let is_codes = matches!(root, Root::Enum(item) if context.codes.and_then(|codes| codes.named_by).is_some_and(|codes| codes.name == item.name));
    let name = if is_codes {
        STATUS.to_owned()
    } else {
        rust_name(context, all_names[0])
    };
    let stated = overrides.iter().rev().find_map(|entry| entry.kind);
    let kind = kind(
        root,
        stated.filter(|_| !is_codes),
        &name,
        table.address.is_some(),
    );
    check_overrides(context, &overrides, root, kind, all_names[0]);

    // The status and the address have one name each, whatever C calls them.
    let only_one = match kind {
        Some(NewtypeKind::Address) => table.address,
        _ => table.status.filter(|_| name == STATUS),
    };
    let sources = || {
        let typedefs = typedefs
            .iter()
            .map(|typedef| (&typedef.docs, typedef.group.as_ref()));
        std::iter::once((own_docs, own_group)).chain(typedefs)
    };
    let group = sources().find_map(|(_, group)| group);
    let docs = sources()
        .map(|(docs, _)| docs)
        .find(|docs| !docs.is_empty());
    let aliases = usual_names[1..]
        .iter()
        .filter(|_| only_one.is_none())
        .map(|alias| {
            let docs = context
                .definitions
                .typedef(alias)
                .map_or(own_docs, |typedef| &typedef.docs);
            (
                rust_name(context, alias),
                context.origin(alias, group, docs),
            )
        });
    Family {
        id: only_one.unwrap_or_else(|| table.names.add(Layer::Typed, name)),
        kind,
        origin: Origin {
            c_names: all_names.iter().map(|name| c_name(name)).collect(),
            ..context.origin(all_names[0], group, docs.unwrap_or(own_docs))
        },
        overrides,
        root,
        aliases: aliases.collect(),
    }
}

/// The names that programs write, the usual one first, and the tag if they seldom write that.
fn c_names<'a>(
    context: &Context<'a>,
    root: Root<'a>,
    typedefs: &[&'a Typedef],
) -> (Vec<&'a str>, Option<&'a str>) {
    let (own_name, ..) = root.described();
    // A typedef that no page has is one more name for a type that a page has, and never its first.
    let is_unlisted = |name: &str| context.facts.unlisted.contains(name);
    let (further, typedefs): (Vec<&Typedef>, Vec<_>) =
        (typedefs.iter()).partition(|it| is_unlisted(&it.name) && !is_unlisted(own_name));
    let mut names: Vec<_> = typedefs
        .iter()
        .map(|typedef| typedef.name.as_str())
        .collect();
    let names_the_tag = |typedef: &&Typedef| match &typedef.ty {
        Type::Pointer { to, .. } => matches!(**to, Type::Tagged(..)),
        other => matches!(other, Type::Tagged(..)),
    };
    let is_marked = own_name != without_type_suffix(own_name)
        || own_name.starts_with('_')
        || matches!(root, Root::Record(record) if is_incomplete(record));
    let is_new = !names.contains(&own_name);
    let is_bare_tag = is_new && is_marked && typedefs.iter().any(names_the_tag);
    names.extend((is_new && !is_bare_tag).then_some(own_name));
    // The usual name has no version, and is the nearest to the definition.
    names.sort_by_key(|name| {
        let depth = context
            .definitions
            .chain(&Type::Named((*name).to_owned()))
            .count();
        (has_version(name), depth, name.len(), *name)
    });
    names.extend(
        further
            .iter()
            .map(|it| it.name.as_str())
            .filter(|name| *name != own_name),
    );
    (names, is_bare_tag.then_some(own_name))
}

fn has_version(name: &str) -> bool {
    let stem = without_type_suffix(name);
    let bare = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    bare.len() < stem.len() && (bare.ends_with("_v") || bare.ends_with("_V"))
}

fn rust_name(context: &Context<'_>, c_name: &str) -> String {
    let entries = context.stated.of_type(&[c_name]);
    if let Some(name) = entries.iter().rev().find_map(|entry| entry.rename.clone()) {
        return name;
    }
    let name = context.namer.type_name(c_name);
    // A name that Rust or the crate already uses keeps its prefix.
    if name == STATUS || names::RESERVED_TYPES.contains(&name.as_str()) {
        names::camel(&context.namer.words(without_type_suffix(c_name)))
    } else {
        name
    }
}

fn kind(
    root: Root<'_>,
    stated: Option<TypeKind>,
    name: &str,
    has_address: bool,
) -> Option<NewtypeKind> {
    Some(match (root, stated) {
        (Root::Enum(_) | Root::Integer(..), Some(TypeKind::Flags)) => NewtypeKind::Flags,
        (Root::Enum(_), None) if name.contains("Flag") => NewtypeKind::Flags,
        (Root::Enum(_), _) | (Root::Integer(..), Some(TypeKind::Enum)) => NewtypeKind::Enum,
        (Root::Integer(..), Some(TypeKind::Index)) => NewtypeKind::Index,
        (Root::Integer(_, scalar), Some(TypeKind::Address))
            if has_address && primitive(scalar) == Primitive::U64 =>
        {
            NewtypeKind::Address
        }
        (Root::Integer(..), _) => NewtypeKind::IntegerHandle,
        (Root::Void(_), _) => NewtypeKind::PointerHandle,
        (Root::Record(record), _) if is_incomplete(record) => NewtypeKind::PointerHandle,
        (Root::Record(_) | Root::Alias(_), _) => return None,
    })
}

fn check_overrides(
    context: &Context<'_>,
    overrides: &[&TypeOverride],
    root: Root<'_>,
    kind: Option<NewtypeKind>,
    c_name: &str,
) {
    for entry in overrides {
        let fits = match (entry.kind, root) {
            (None, _) | (Some(TypeKind::Enum | TypeKind::Flags), Root::Enum(_)) => true,
            (Some(TypeKind::Address), _) => kind == Some(NewtypeKind::Address),
            (Some(TypeKind::Handle), Root::Void(_)) | (Some(TypeKind::Pointer), Root::Alias(_)) => {
                true
            }
            (Some(TypeKind::Pointer), _) => false,
            (Some(_), root) => matches!(root, Root::Integer(..)),
        };
        if !fits
            || entry.destroy.is_some() && !kind.is_some_and(NewtypeKind::is_handle)
            || entry.prefix.is_some() && kind.is_none()
        {
            let cause = format!("its `as`, `destroy` or `prefix` cannot apply to `{c_name}`");
            context.log.fault(&entry.location, cause);
        }
        if entry.nullable.is_some() && kind != Some(NewtypeKind::PointerHandle) {
            let cause =
                format!("`nullable` cannot apply to `{c_name}`, which is no pointer to an object");
            context.log.fault(&entry.location, cause);
        }
    }
}

/// An unnamed type is named after its parent and the fields that lead to it.
fn name_nested(context: &Context<'_>, table: &mut Table<'_>, families: &[Family<'_>]) {
    let records = families.iter().filter_map(|family| match family.root {
        Root::Record(record) => Some((record.name.as_str(), table.names[family.id].to_owned())),
        _ => None,
    });
    let records: HashMap<_, _> = records.collect();
    let nesting = |c_name| match context.api.format {
        // It goes by the spelling alone, and its names must stay.
        Format::One => Nesting::of(c_name),
        Format::Two => context.definitions.nesting(c_name),
    };
    for family in families {
        if let Some(Nesting { parent, fields }) = nesting(family.origin.c_name())
            && let Some(parent) = records.get(parent.as_str())
            && family.overrides.iter().all(|entry| entry.rename.is_none())
            && Some(family.id) != table.status
        {
            let path = names::camel(&context.namer.words(&fields.join("_")));
            table.names.rename(
                family.id,
                format!("{parent}{}", path.trim_start_matches('_')),
            );
        }
    }
}
