//! Attributes: a key for each constant that decides the type of a value.

use super::Planner;
use super::arguments::Arguments;
use super::methods::Draft;
use super::naming::Case;
use super::resources::is_integer;
use crate::analysis::hazards;
use crate::analysis::names::{Namespace, camel};
use crate::analysis::types::Meaning;
use crate::analysis::types::Translate;
use crate::config::safe::AttributesEntry;
use crate::config::{Location, matches};
use crate::facts::FindingKind;
use crate::facts::Type;
use crate::plan::safe::{Argument, Key, KeyId, KeySet, KeySetId};
use crate::plan::{Definition, Origin, ParamId, RustType};

/// A constant that names an attribute.
struct Constant<'a> {
    name: &'a str,
    origin: &'a Origin,
    ty: RustType,
    id: KeyId,
}

pub(super) fn plan(planner: &mut Planner<'_>) {
    let config = planner.config;
    for (index, entry) in config.attributes.iter().enumerate() {
        let at = |key: &str| config.keys.at(&format!("attributes.{index}.{key}"));
        let modules = &mut planner.module_names;
        let Some(module) =
            Planner::claim(planner.log, modules, &entry.name, Case::Snake, at("name"))
        else {
            continue;
        };
        let constants = constants(planner, entry);
        let id_type = match constants.first() {
            Some(first) if constants.iter().all(|other| other.ty == first.ty) => first.ty.clone(),
            first => {
                let cause =
                    first.map_or("`keys` matches no constant", |_| "its keys differ in type");
                planner.misfit(at("keys"), &entry.name, cause);
                continue;
            }
        };
        check_patterns(planner, entry, &constants, at("types"));
        let mut names = Namespace::reserving(["Keys", "KeySet"]);
        let keys = constants
            .into_iter()
            .filter_map(|constant| key(planner, entry, constant, &mut names, at("types")));
        let keys = keys.collect();
        planner.safe.key_sets.push(KeySet {
            module,
            id_type,
            keys,
        });
        planner.attribute_entries.push(entry);
    }
}

fn constants<'a>(planner: &Planner<'a>, entry: &AttributesEntry) -> Vec<Constant<'a>> {
    let members = planner.typed.types.iter().flat_map(|ty| {
        let members = match &ty.definition {
            Definition::Newtype(newtype) => &newtype.members[..],
            _ => &[],
        };
        let is_whole = ty
            .origin
            .c_names
            .iter()
            .any(|name| entry.keys.matches(&name.text));
        let members = members
            .iter()
            .filter(move |member| is_whole || entry.keys.matches(member.origin.c_name()));
        members.map(|member| Constant {
            name: &member.name,
            origin: &member.origin,
            ty: ty.id.into(),
            id: KeyId::Member(member.name.clone()),
        })
    });
    let loose = planner.typed.constants.iter().map(|constant| Constant {
        name: &constant.name,
        origin: &constant.origin,
        ty: constant.ty.clone(),
        id: KeyId::Constant(constant.name.clone()),
    });
    (members.chain(loose.filter(|it| entry.keys.matches(it.origin.c_name())))).collect()
}

fn check_patterns(
    planner: &Planner<'_>,
    entry: &AttributesEntry,
    constants: &[Constant<'_>],
    location: &Location,
) {
    let lists = entry
        .types
        .values()
        .chain(&entry.settable)
        .filter(|_| planner.is_current);
    for pattern in lists.flat_map(|list| list.iter()) {
        if !constants
            .iter()
            .any(|it| matches(pattern, it.origin.c_name()))
        {
            planner
                .log
                .stale(location, format!("`{pattern}` matches none of the keys"));
        }
    }
}

/// The key, unless its type is unknown or cannot be.
fn key(
    planner: &Planner<'_>,
    entry: &AttributesEntry,
    constant: Constant<'_>,
    names: &mut Namespace,
    location: &Location,
) -> Option<Key> {
    let c_name = constant.origin.c_name();
    let is_settable = entry
        .settable
        .as_ref()
        .is_some_and(|list| list.matches(c_name));
    let stated = Vec::from_iter(entry.types.iter().filter(|(_, keys)| keys.matches(c_name)));
    let ty = match (
        &stated[..],
        &constant.origin.summary.value_type,
        &entry.other_keys,
    ) {
        (&[(text, _)], ..) | ([], None, Some(text)) => stated_type(planner, text, is_settable),
        ([], Some(ty), _) => page_type(planner, ty, is_settable),
        ([], None, None) => {
            let reason = "it has no key, since nothing gives the type of its value";
            planner.log.report(FindingKind::Cautious, c_name, reason);
            return None;
        }
        _ => Err("`types` gives it more than one".to_owned()),
    };
    let (raw, is_bool) = ty
        .map_err(|cause| planner.misfit(location, c_name, cause))
        .ok()?;
    let stem = entry
        .prefix
        .iter()
        .flat_map(|list| list.iter())
        .find_map(|prefix| c_name.strip_prefix(prefix));
    let words = planner
        .context
        .namer
        .words(stem.filter(|it| !it.is_empty()).unwrap_or(constant.name));
    let mut origin = constant.origin.clone();
    origin.summary.value_type = None;
    Some(Key {
        name: names.claim_near(camel(&words)),
        origin,
        id: constant.id,
        raw,
        is_bool,
        is_settable,
    })
}

const HARMFUL: &str =
    "a value of its type can cause undefined behaviour, so it cannot be `settable`";

/// The type in C, and whether it holds a truth value.
fn stated_type(
    planner: &Planner<'_>,
    text: &str,
    is_settable: bool,
) -> Result<(RustType, bool), String> {
    if text == Meaning::ADDRESS {
        // Writing this states that the library only stores it.
        let address = planner
            .table
            .value_as(&Type::Void.pointer(false), Meaning::Address)?;
        return Ok((address.ty, false));
    }
    let holder = text.strip_suffix(" as bool");
    let c_type = planner.c_type(holder.unwrap_or(text))?;
    let ty = planner.table.rust(&c_type)?;
    if holder.is_some() && !is_integer(planner, &ty) {
        return Err(format!("`{text}` needs an integer type"));
    }
    if planner
        .context
        .definitions
        .layout(&c_type)
        .is_none_or(|layout| layout.size == 0)
    {
        return Err(format!("`{text}` has no size"));
    }
    if is_settable && !hazards::of(planner.context, planner.table, &c_type, "").is_empty() {
        return Err(HARMFUL.to_owned());
    }
    Ok((ty, holder.is_some()))
}

fn page_type(
    planner: &Planner<'_>,
    ty: &RustType,
    is_settable: bool,
) -> Result<(RustType, bool), String> {
    match planner.unaliased(ty) {
        RustType::Array(_, 0) => {
            Err("its value is an array of no fixed length; give one under `types`".to_owned())
        }
        RustType::Primitive(_) => Ok((ty.clone(), false)),
        _ if is_settable => Err(
            "only a number is `settable` on its page's word; give its type under `types`"
                .to_owned(),
        ),
        _ => Ok((ty.clone(), false)),
    }
}

/// Puts a key in the place of the function's constant, and the key's value in that of its own.
pub(super) fn take_over(
    draft: &Draft<'_, '_>,
    set: KeySetId,
    is_setter: bool,
    arguments: &mut Arguments,
) -> Result<(), String> {
    let (planner, keys) = (draft.planner, &draft.planner.safe[set]);
    let positions = |arguments: &Arguments, is_it: &dyn Fn(&RustType) -> bool| {
        Vec::from_iter(
            (0..arguments.len())
                .filter(|at| matches!(&arguments[*at].1, Argument::Plain(ty) if is_it(ty))),
        )
    };
    let [key] = positions(arguments, &|ty| *ty == keys.id_type)[..] else {
        return Err(format!(
            "it must take one argument of the type of `{}`'s keys",
            keys.module
        ));
    };
    arguments[key].1 = Argument::Key { set, is_setter };
    let holds_all = |ty: &RustType| {
        keys.keys
            .iter()
            .all(|key| planner.unaliased(&key.raw) == planner.unaliased(ty))
    };
    let is_untyped = |ty: &RustType| matches!(ty, RustType::Pointer { to, mutable } if **to == RustType::Void && (*mutable || is_setter));
    let outputs = &draft.wrapper.outputs[..];
    let (value, by_pointer) = match (
        &positions(arguments, &is_untyped)[..],
        &positions(arguments, &holds_all)[..],
    ) {
        ([value], _) => (*value, true),
        ([], [value]) if is_setter => (*value, false),
        ([], _) if !is_setter && matches!(outputs, [only] if holds_all(&only.ty)) => return Ok(()),
        _ => {
            return Err(
                "its value must be one `void *`, or have the type of every key's; if the typed layer gave it a shape, make it a `pointer` in an override".to_owned(),
            );
        }
    };
    arguments[value].1 = Argument::AttributeValue {
        is_setter,
        by_pointer,
    };
    // A number beside the pointer may say how much the library reads or writes through it.
    let is_open = |(param, argument): &&(ParamId, Argument)| {
        matches!(argument, Argument::Plain(ty) if is_integer(planner, ty))
            && draft.listing.role(*param).is_none()
    };
    match arguments.iter().find(is_open).filter(|_| by_pointer) {
        Some((param, _)) => Err(format!(
            "`{}` could be the size of the value; say `size` if it is, and `any` if it is not",
            draft.wrapper[*param].c_name
        )),
        None => Ok(()),
    }
}
