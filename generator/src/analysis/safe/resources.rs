//! Turns the configuration's resources into types.

use super::handle_calls::{self, Available};
use super::naming::{Case, beside_own};
use super::{LOST_LIBRARY, Planner};
use crate::analysis::names::{Namespace, snake};
use crate::analysis::types::Class;
use crate::config::safe::{self as config, ResourceEntry, StepEntry};
use crate::plan::safe::{
    HandleCall, Invalid, Remembered, Resource, ResourceId, Step, StepFailure, Threads,
};
use crate::plan::{Failure, FunctionId, NewtypeKind, RustType, TypeId};

pub(super) fn plan(planner: &mut Planner<'_>) {
    let config = planner.config;
    // The library is the parent of whatever names no other.
    let mut entries = Vec::from_iter(config.resources.iter().enumerate());
    entries.sort_by_key(|(_, entry)| entry.handle.is_some());
    for (index, entry) in entries {
        let at = |key: &str| config.keys.at(&format!("resources.{index}.{key}"));
        let types = &mut planner.type_names;
        if Planner::claim(planner.log, types, &entry.name, Case::Camel, at("name")).is_none() {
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
        Some(name) if *name == entry.name => {
            return Err(("parent", "it cannot be its own parent".to_owned()));
        }
        Some(name) => Some(planner.resource_named(name).map_err(|cause| {
            (
                "parent",
                format!("{cause}; a parent comes before its children"),
            )
        })?),
        None => planner.library(),
    };
    if entry.handle.is_some() && planner.has_lost_library() {
        return Err(("name", LOST_LIBRARY.to_owned()));
    }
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
    let mut remembered: Vec<Remembered> = remembered
        .collect::<Result<_, _>>()
        .map_err(|cause| ("remembers", cause))?;
    let mut names = Namespace::reserving(parent.map(|id| planner.safe[id].accessor.as_str()));
    remembered
        .iter_mut()
        .for_each(|it| it.name = names.claim_near(it.name.clone()));
    let invalid = invalid(entry, handle).map_err(|cause| ("invalid", cause))?;
    let accessor = snake(&planner.context.namer.words(&entry.name));
    let is_only_borrowed = entry.destroy.is_none() && threads != Threads::Exclusive;
    Ok(Resource {
        name: entry.name.clone(),
        module: planner.module_names.claim_near(accessor.clone()),
        accessor: beside_own(accessor),
        handle: handle.map(|(id, _)| id),
        invalid,
        parent,
        threads,
        is_shared: entry.clone || handle.is_none() || is_only_borrowed,
        destroy: None,
        destroys_children: entry.destroys_children,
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

/// The value of the handle that stands for none.
fn invalid(
    entry: &ResourceEntry,
    handle: Option<(TypeId, NewtypeKind)>,
) -> Result<Option<Invalid>, String> {
    match (handle, entry.invalid) {
        (Some((_, NewtypeKind::PointerHandle | NewtypeKind::Address)), None) => {
            Ok(Some(Invalid::Null))
        }
        (_, None) => Ok(None),
        (Some((_, NewtypeKind::IntegerHandle | NewtypeKind::Index)), Some(number)) => {
            Ok(Some(Invalid::Number(number)))
        }
        _ => Err("only an integer handle has an `invalid` number".to_owned()),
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
                name: beside_own(wrapper[param].name.clone()),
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
    let gives_handle = |ty: &RustType| match ty {
        RustType::Option(inner) => planner.resource_of(inner) == Some(id),
        _ => planner.resource_of(ty) == Some(id),
    };
    if let Some(query) = unless_current.as_ref().and_then(wrapper)
        && !matches!(&query.outputs[..], [only] if gives_handle(&only.ty))
    {
        return Err("`unless_current` must give its handle, and nothing else".to_owned());
    }
    if entry.after_create && after.is_none() {
        return Err("`after_create` needs `after`".to_owned());
    }
    let failures = (unless_current.iter().chain([&before]).filter_map(wrapper)).map(|it| match it
        .failure
    {
        Failure::Never => Ok(StepFailure::Never),
        Failure::Loading => Ok(StepFailure::Loading),
        Failure::Status(_) => Ok(StepFailure::Status),
        Failure::System(_) => Err("a step can fail with a status, but not with null or `errno`"),
    });
    let failure = failures.collect::<Result<Vec<_>, _>>()?.into_iter().max();
    Ok(Step {
        failure: failure.unwrap_or(StepFailure::Never),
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
