//! Sees to it that no two items have one name, in each of the crate's namespaces.

use std::collections::{HashMap, HashSet};

use super::claims::{Claim, Kind, Standing, settle};
use super::{RESERVED_TYPES, RESERVED_VALUES, STATUS, camel};
use crate::analysis::Context;
use crate::analysis::types::{Table, TypeNames};
use crate::config::{Config, Format};
use crate::plan::{
    Code, Constant, Definition, ErrorEnum, Failure, Function, Items, Member, NewtypeKind, Origin,
    Record, SystemError, TypeDef,
};

/// What the crate's root has besides. There it would hide an item of the crate's only API.
const ROOT_TYPES: [&str; 7] = [
    "ApiError",
    "Destroy",
    "OwnedBy",
    "Refusal",
    "Signature",
    "StatusCode",
    "Symbol",
];
const ROOT_VALUES: [&str; 1] = ["text"];

/// Settles the names of an API's module.
pub(in crate::analysis) fn in_module(
    context: &Context<'_>,
    config: &Config,
    table: &mut Table<'_>,
    typed: &mut Items,
    functions: &mut [Function],
) {
    let (mut types, mut values) = (RESERVED_TYPES.to_vec(), RESERVED_VALUES.to_vec());
    types.extend(table.status.map(|_| STATUS));
    if config.format == Format::Two && config.apis.len() == 1 {
        types.extend(ROOT_TYPES);
        values.extend(ROOT_VALUES);
    }
    // Values come first, since some types are named after functions.
    typed_values(context, &values, &mut typed.constants, functions);
    typed_types(context, &types, table, &typed.types, functions);
}

fn typed_values(
    context: &Context<'_>,
    reserved: &[&str],
    constants: &mut Vec<Constant>,
    functions: &mut [Function],
) {
    merge_repeats(constants);
    let of_constants = (constants.iter()).map(|each| constant(context, &each.origin, &each.name));
    let of_functions = (functions.iter().zip(context.functions)).filter_map(|(function, bound)| {
        Some(Claim {
            c_name: function.origin.c_name(),
            wanted: &function.wrapper.as_ref()?.name,
            kind: Kind::Function,
            standing: standing(context, &function.origin, bound.stated.rename.is_some()),
        })
    });
    let claims: Vec<_> = of_constants.chain(of_functions).collect();
    let mut names = settle(context, reserved, &claims).into_iter();
    for (constant, name) in constants.iter_mut().zip(&mut names) {
        constant.name = name;
    }
    for (function, name) in (functions.iter_mut())
        .filter(|function| function.wrapper.is_some())
        .zip(names)
    {
        rename(function, name);
    }
}

/// Gives a wrapper its name, which the types that are named after it follow.
fn rename(function: &mut Function, name: String) {
    let Some(wrapper) = function.wrapper.as_mut().filter(|it| it.name != name) else {
        return;
    };
    let (old_stem, new_stem) = (type_stem(&wrapper.name), type_stem(&name));
    wrapper.name = name;
    for (_, name) in derived_types(function).1 {
        *name = name.replacen(&old_stem, &new_stem, 1);
    }
}

fn type_stem(name: &str) -> String {
    camel(&Vec::from_iter(name.split('_').map(str::to_owned)))
}

/// A function's C name, and the names of the types that are made for it.
fn derived_types(function: &mut Function) -> (&str, Vec<(Kind, &mut String)>) {
    let mut types = Vec::new();
    if let Some(wrapper) = &mut function.wrapper {
        if let Failure::Status(ErrorEnum { name, .. }) | Failure::System(SystemError { name, .. }) =
            &mut wrapper.failure
        {
            types.push((Kind::ErrorEnum, name));
        }
        types.extend((wrapper.output_struct.iter_mut()).map(|name| (Kind::OutputStruct, name)));
    }
    (function.origin.c_name(), types)
}

fn typed_types(
    context: &Context<'_>,
    reserved: &[&str],
    table: &mut Table<'_>,
    types: &[TypeDef],
    functions: &mut [Function],
) {
    let declared = types.iter().map(|ty| {
        let (c_name, wanted) = (ty.origin.c_name(), &table.names[ty.id]);
        let entries = context.stated.of_type(&[c_name]);
        let is_made_up = ty.origin.c_names.is_empty();
        let is_stated = is_made_up
            || Some(ty.id) == table.address
            || entries.iter().any(|entry| entry.rename.is_some());
        Claim {
            c_name: if is_made_up { wanted } else { c_name },
            wanted,
            kind: Kind::Type(noun(&ty.definition)),
            standing: standing(context, &ty.origin, is_stated),
        }
    });
    let derived = (functions.iter_mut().map(derived_types))
        .flat_map(|(c_name, types)| types.into_iter().map(move |ty| (c_name, ty)));
    let derived: Vec<_> = derived.collect();
    let of_functions = derived.iter().map(|(c_name, (kind, wanted))| Claim {
        c_name,
        wanted,
        kind: *kind,
        standing: match context.facts.unlisted.contains(*c_name) {
            true => Standing::Unlisted,
            false => Standing::Derived,
        },
    });
    let claims: Vec<_> = declared.chain(of_functions).collect();
    let mut names = settle(context, reserved, &claims).into_iter();
    for (ty, name) in types.iter().zip(&mut names) {
        table.names.rename(ty.id, name);
    }
    for ((_, (_, place)), name) in derived.into_iter().zip(names) {
        *place = name;
    }
}

/// Settles the names of `sys`.
pub(in crate::analysis) fn in_sys(
    context: &Context<'_>,
    type_names: &mut TypeNames,
    sys: &mut Items,
    functions: &mut [Function],
) {
    let claim = |c_name, wanted, noun| Claim {
        c_name,
        wanted,
        kind: Kind::Sys(noun),
        standing: Standing::Current,
    };
    // Types are looked up by their C names, so no Rust name would part these.
    let mut seen = HashSet::new();
    for ty in sys.types.iter().filter(|ty| !seen.insert(ty.id)) {
        context.log.fatal(
            context.api.keys.at("headers"),
            format!(
                "`{}` is the name of both an enum and a record, which doxybind cannot tell apart",
                ty.origin.c_name()
            ),
        );
    }
    merge_repeats(&mut sys.constants);

    let types = sys.types.iter();
    let types = types.map(|ty| claim(ty.origin.c_name(), &type_names[ty.id], noun(&ty.definition)));
    let names_of_types = settle(context, &[], &Vec::from_iter(types));
    let of_functions =
        (functions.iter()).map(|each| claim(each.origin.c_name(), &each.sys_name, "function"));
    let of_constants =
        (sys.constants.iter()).map(|each| claim(each.origin.c_name(), &each.name, "constant"));
    let values: Vec<_> = of_functions.chain(of_constants).collect();
    let names_of_values = settle(context, &[], &values);

    for (ty, name) in sys.types.iter().zip(names_of_types) {
        type_names.rename(ty.id, name);
    }
    let places = (functions.iter_mut().map(|each| &mut each.sys_name))
        .chain(sys.constants.iter_mut().map(|each| &mut each.name));
    for (place, name) in places.zip(names_of_values) {
        *place = name;
    }
}

/// Settles the names of a newtype's constants.
pub(in crate::analysis) fn among_members(
    context: &Context<'_>,
    kind: NewtypeKind,
    members: &mut Vec<Member>,
) {
    merge(
        members,
        |member| (member.name.clone(), member.value),
        |member| &mut member.origin,
    );
    let reserved: &[_] = match kind {
        NewtypeKind::PointerHandle | NewtypeKind::Address => &["NULL"],
        _ => &[],
    };
    let claims = (members.iter()).map(|member| constant(context, &member.origin, &member.name));
    let names = settle(context, reserved, &Vec::from_iter(claims));
    for (member, name) in members.iter_mut().zip(names) {
        member.name = name;
    }
}

/// Settles the names of the status's constants, and those that they have in error enums.
pub(in crate::analysis) fn among_codes(
    context: &Context<'_>,
    reserved_variants: &[&str],
    codes: &mut Vec<Code>,
) {
    // Error lists find a code by its C name, so two C names stay two codes.
    let mut seen = HashSet::new();
    codes.retain(|code| seen.insert(code.constant.origin.c_name().to_owned()));

    let claims =
        (codes.iter()).map(|code| constant(context, &code.constant.origin, &code.constant.name));
    let names = settle(context, &[], &Vec::from_iter(claims));
    for (code, name) in codes.iter_mut().zip(names) {
        if name != code.constant.name {
            code.variant = type_stem(&name);
            code.constant.name = name;
        }
    }
    let claims = codes.iter().map(|code| {
        let c_name = code.constant.origin.c_name();
        Claim {
            c_name,
            wanted: &code.variant,
            kind: Kind::Variant,
            standing: match context.stated.constant_name(c_name) {
                Some(_) => Standing::Current,
                None => Standing::Derived,
            },
        }
    });
    let names = settle(context, reserved_variants, &Vec::from_iter(claims));
    for (code, name) in codes.iter_mut().zip(names) {
        code.variant = name;
    }
}

fn constant<'a>(context: &Context<'_>, origin: &'a Origin, wanted: &'a str) -> Claim<'a> {
    let c_name = origin.c_name();
    Claim {
        c_name,
        wanted,
        kind: Kind::Constant,
        standing: standing(
            context,
            origin,
            context.stated.constant_name(c_name).is_some(),
        ),
    }
}

fn standing(context: &Context<'_>, origin: &Origin, is_stated: bool) -> Standing {
    match origin.docs.deprecated {
        _ if is_stated => Standing::Stated,
        _ if context.facts.unlisted.contains(origin.c_name()) => Standing::Unlisted,
        Some(_) => Standing::Deprecated,
        None => Standing::Current,
    }
}

fn noun(definition: &Definition) -> &'static str {
    match definition {
        Definition::Alias(_) | Definition::SharedAlias(_) => "alias",
        Definition::Newtype(newtype) => match newtype.kind {
            NewtypeKind::Enum | NewtypeKind::Status => "enum",
            NewtypeKind::Flags => "flags",
            NewtypeKind::PointerHandle | NewtypeKind::IntegerHandle => "handle",
            NewtypeKind::Index => "index",
            NewtypeKind::Address => "address",
        },
        Definition::Record(Record { union: true, .. }) => "union",
        Definition::Record(_) | Definition::Aligned(..) | Definition::Opaque(_) => "struct",
    }
}

fn merge_repeats(constants: &mut Vec<Constant>) {
    // A macro that repeats an enumerator has the same value, though not its type.
    merge(
        constants,
        |constant| (constant.name.clone(), constant.value.clone()),
        |constant| &mut constant.origin,
    );
}

/// Makes one item of those with one name and one value, such as an old and a new C name.
fn merge<T, V: PartialEq>(
    items: &mut Vec<T>,
    name_and_value: impl Fn(&T) -> (String, V),
    origin: impl Fn(&mut T) -> &mut Origin,
) {
    let mut kept = HashMap::<String, Vec<(V, usize)>>::new();
    for mut item in std::mem::take(items) {
        let (name, value) = name_and_value(&item);
        let namesakes = kept.entry(name).or_default();
        if let Some((_, index)) = namesakes.iter().find(|(other, _)| *other == value) {
            let known = &mut origin(&mut items[*index]).c_names;
            let mut further = std::mem::take(&mut origin(&mut item).c_names);
            further.retain(|c_name| !known.contains(c_name));
            known.append(&mut further);
        } else {
            namesakes.push((value, items.len()));
            items.push(item);
        }
    }
}
