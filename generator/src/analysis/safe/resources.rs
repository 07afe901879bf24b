//! Turns the configuration's resources into types.

use super::Planner;
use super::handle_calls::{self, Available};
use crate::analysis::names::snake;
use crate::analysis::types::Class;
use crate::config::safe::{self as config, ResourceEntry, StepEntry};
use crate::plan::safe::{HandleCall, Remembered, Resource, ResourceId, Step, Threads};
use crate::plan::{Failure, FunctionId, NewtypeKind, RustType, TypeId};

pub(super) fn plan(planner: &mut Planner<'_>) {
    let config = planner.config;
    // The library is the parent of whatever names no other.
    let mut entries = Vec::from_iter(config.resources.iter().enumerate());
    entries.sort_by_key(|(_, entry)| entry.handle.is_some());
    for (index, entry) in entries {
        let at = |key: &str| config.keys.at(&format!("resources.{index}.{key}"));
        let types = &mut planner.type_names;
        if Planner::claim(planner.log, types, &entry.name, at("name")).is_none() {
            continue;
        }
        let id = ResourceId(planner.safe.resources.len());
        match declare(planner, entry) {
            Ok(resource) => planner.safe.resources.push(resource),
            Err((key, cause)) => {
                planner.misfit(at(key), &entry.name, cause);
                continue;
            }
        }
        planner.resource_entries.push(entry);
        match entry
            .step
            .as_ref()
            .map(|it| step(planner, id, it))
            .transpose()
        {
            Ok(step) => planner.safe.resources[id.0].step = step,
            // Without its step, no call on it would be sound.
            Err(cause) => {
                planner.misfit(at("step"), &entry.name, cause);
                planner.safe.resources.pop();
                planner.resource_entries.pop();
                continue;
            }
        }
        let destroy = entry.destroy.as_ref().and_then(|name| {
            let call = destroy(planner, id, name);
            call.map_err(|cause| planner.misfit(at("destroy"), name, cause))
                .ok()
        });
        let resource = &mut planner.safe.resources[id.0];
        resource.counts_users = resource.handle.is_none() && destroy.is_some() && !entry.counted;
        resource.destroy = destroy;
        if let Some(parent) = resource.parent {
            planner.safe.resources[parent.0].is_shared = true;
        }
    }
}

/// The resource without its calls, or the key that is at fault and why.
fn declare(
    planner: &mut Planner<'_>,
    entry: &ResourceEntry,
) -> Result<Resource, (&'static str, String)> {
    let handle = (entry
        .handle
        .as_deref()
        .map(|text| handle(planner, text))
        .transpose())
    .map_err(|cause| ("handle", cause))?;
    let parent = match &entry.parent {
        Some(name) => Some(planner.resource_named(name).map_err(|cause| {
            (
                "parent",
                format!("{cause}; a parent comes before its children"),
            )
        })?),
        None => planner.library(),
    };
    let threads = match entry.threads {
        config::Threads::Local => Threads::Local,
        config::Threads::Exclusive => Threads::Exclusive,
        config::Threads::Shared => Threads::Shared,
    };
    check(entry, threads, parent.map(|id| &planner.safe[id]))
        .map_err(|(key, cause)| (key, cause.to_owned()))?;
    let remembered = entry
        .remembers
        .iter()
        .map(|name| remembered(planner, entry, name));
    let remembered = remembered
        .collect::<Result<_, _>>()
        .map_err(|cause| ("remembers", cause))?;
    let accessor = snake(&planner.context.namer.words(&entry.name));
    let is_only_borrowed = entry.destroy.is_none() && threads != Threads::Exclusive;
    Ok(Resource {
        name: entry.name.clone(),
        module: planner.module_names.claim_near(accessor.clone()),
        accessor: super::naming::beside_own(accessor),
        handle: handle.map(|(id, _)| id),
        can_be_null: handle.is_some_and(|(_, kind)| {
            matches!(kind, NewtypeKind::PointerHandle | NewtypeKind::Address)
        }),
        parent,
        threads,
        is_shared: entry.clone || handle.is_none() || is_only_borrowed,
        destroy: None,
        counts_users: false,
        step: None,
        remembered,
    })
}

/// Refuses what no type could make sound.
fn check(
    entry: &ResourceEntry,
    threads: Threads,
    parent: Option<&Resource>,
) -> Result<(), (&'static str, &'static str)> {
    let (is_library, above) = (entry.handle.is_none(), parent.map(|it| it.threads));
    let rules = [
        (
            is_library && parent.is_some(),
            "name",
            "a resource with no `handle` is the library, and an API has only one; give it a `handle`",
        ),
        (
            is_library && threads != Threads::Shared,
            "threads",
            "any thread can initialise a library, so it needs `threads = \"shared\"`",
        ),
        (
            is_library && (entry.borrow.is_some() || !entry.remembers.is_empty()),
            "name",
            "a library has no `borrow` and no `remembers`; remove them, or give it a `handle`",
        ),
        (
            !is_library && entry.create.is_some() && entry.destroy.is_none(),
            "create",
            "nothing destroys it; add `destroy`, or list these functions under `borrow`",
        ),
        (
            above == Some(Threads::Exclusive),
            "parent",
            "its parent is `exclusive`, and a child would be a second user; make both `local`",
        ),
        (
            above == Some(Threads::Local) && threads != Threads::Local,
            "threads",
            "its parent is `local`, so it must be `local` too",
        ),
        (
            threads == Threads::Exclusive && (entry.clone || entry.borrow.is_some()),
            "threads",
            "an `exclusive` resource has one user, so it has no `clone` and no `borrow`",
        ),
    ];
    let broken = rules.into_iter().find(|(is_broken, ..)| *is_broken);
    broken.map_or(Ok(()), |(_, key, cause)| Err((key, cause)))
}

/// The handle that `text` names. An opaque struct stands for the pointer to it.
fn handle(planner: &Planner<'_>, text: &str) -> Result<(TypeId, NewtypeKind), String> {
    use NewtypeKind::{Address, Index, IntegerHandle, PointerHandle};
    let ty = planner.c_type(text)?;
    let found =
        [ty.clone(), ty.pointer(false)]
            .into_iter()
            .find_map(|ty| match planner.table.class(&ty) {
                Class::Newtype(id, kind @ (PointerHandle | IntegerHandle | Index | Address)) => {
                    Some((id, kind))
                }
                _ => None,
            });
    let (id, kind) = found.ok_or_else(|| {
        format!(
            "`{text}` is no handle; if it is one, say `as = \"handle\"` in an override of the type"
        )
    })?;
    match planner.resource_of(&id.into()) {
        Some(other) => Err(format!("`{}` has that handle", planner.safe[other].name)),
        None => Ok((id, kind)),
    }
}

/// An integer argument of the first function that gives the resource.
fn remembered(
    planner: &Planner<'_>,
    entry: &ResourceEntry,
    name: &str,
) -> Result<Remembered, String> {
    let gives = |id: &FunctionId| {
        let mut lists = entry.create.iter().chain(&entry.borrow);
        lists.any(|list| list.matches(&planner.c(*id).name))
    };
    let wrappers = (0..planner.functions.len()).map(FunctionId).filter(gives);
    let found = wrappers
        .filter_map(|id| planner.wrapper(id))
        .find_map(|wrapper| {
            let (param, ty) = wrapper
                .inputs()
                .find(|(param, _)| wrapper[*param].c_name == name)?;
            is_integer(planner, &ty).then(|| Remembered {
                name: super::naming::beside_own(wrapper[param].name.clone()),
                c_name: name.to_owned(),
                ty,
            })
        });
    found.ok_or_else(|| format!("no function that gives it has an integer `{name}`"))
}

pub(super) fn is_integer(planner: &Planner<'_>, ty: &RustType) -> bool {
    use crate::plan::Primitive::{Bool, F32, F64, U128};
    matches!(planner.unaliased(ty), RustType::Primitive(primitive) if ![Bool, F32, F64, U128].contains(primitive))
}

fn step(planner: &Planner<'_>, id: ResourceId, entry: &StepEntry) -> Result<Step, String> {
    let call = |name: &String| handle_calls::plan(planner, name, Available::of(id), &[]);
    let before = call(&entry.before)?;
    let after = entry.after.as_ref().map(call).transpose()?;
    let unless_current = entry.unless_current.as_ref().map(call).transpose()?;
    let wrapper = |call: &HandleCall| planner.wrapper(call.function);
    if let Some(query) = unless_current.as_ref().and_then(wrapper)
        && !matches!(&query.outputs[..], [only] if planner.resource_of(&only.ty) == Some(id))
    {
        return Err("`unless_current` must give its handle, and nothing else".to_owned());
    }
    if entry.after_create && after.is_none() {
        return Err("`after_create` needs `after`".to_owned());
    }
    let failures =
        || (unless_current.iter().chain([&before]).filter_map(wrapper)).map(|it| &it.failure);
    if !failures().all(|failure| matches!(failure, Failure::Status(_) | Failure::Never)) {
        return Err("a step must fail with a status, or not at all".to_owned());
    }
    let can_fail = failures().any(|failure| matches!(failure, Failure::Status(_)));
    Ok(Step {
        can_fail,
        before,
        after,
        unless_current,
        after_create: entry.after_create,
    })
}

fn destroy(planner: &Planner<'_>, id: ResourceId, name: &str) -> Result<HandleCall, String> {
    let call = handle_calls::plan(planner, name, Available::of(id), &[])?;
    let resource = &planner.safe[id];
    if resource.handle.is_some() && !handle_calls::takes_own_handle(&call) {
        return Err(format!("it takes no `{}`", resource.name));
    }
    handle_calls::check_step(planner, resource.parent, call.function)?;
    Ok(call)
}
