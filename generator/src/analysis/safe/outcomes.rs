//! Decides what a method gives back for each output of its wrapper.

use super::arguments::{Arguments, form_of};
use super::methods::Draft;
use crate::config::safe::Role;
use crate::plan::safe::{
    Argument, Lasts, Made, Outcome, Plurality, Resource, ResourceId, Supplied, Threads,
};
use crate::plan::{Failure, ParamId, RustType, Source};

pub(super) fn plan(draft: &Draft<'_, '_>, arguments: &Arguments) -> Result<Vec<Outcome>, String> {
    let plain = |name: &String, source, ty: &RustType| Outcome {
        name: name.clone(),
        source,
        made: Made::Plain(ty.clone()),
    };
    let outputs = draft.wrapper.outputs.iter();
    let mut outcomes = Vec::from_iter(outputs.map(|it| plain(&it.name, it.source, &it.ty)));
    for (param, argument) in arguments {
        let (name, source) = (draft.wrapper[*param].name.clone(), Source::Param(*param));
        match argument {
            Argument::Output { ty, .. } => outcomes.push(plain(&name, source, ty)),
            Argument::AttributeValue {
                is_setter: false, ..
            } => {
                outcomes.push(Outcome {
                    name,
                    source,
                    made: Made::Attribute,
                });
            }
            _ => {}
        }
    }
    for (param, argument) in arguments {
        match argument {
            // `attributes::take_over` has made sure that this is the value.
            Argument::Key {
                is_setter: false, ..
            } if outcomes.len() == 1 => outcomes[0].made = Made::Attribute,
            Argument::Closure(closure) => add_guard(draft, *param, &closure.lasts, &mut outcomes),
            _ => {}
        }
    }
    if let Some((resource, is_owned)) = draft.listing.gives {
        make_resources(draft, arguments, resource, is_owned, &mut outcomes)?;
    }
    make_forms(draft, arguments, &mut outcomes);
    Ok(outcomes)
}

/// The guard keeps what registering gave, if unregistering needs that.
fn add_guard(draft: &Draft<'_, '_>, param: ParamId, lasts: &Lasts, outcomes: &mut Vec<Outcome>) {
    let Lasts::Guard { unregister } = lasts else {
        return;
    };
    let mut supplied = unregister.iter().flat_map(|call| &call.arguments);
    if supplied.any(|(supplied, _)| *supplied == Supplied::Registration) {
        outcomes.remove(0);
    }
    outcomes.push(Outcome {
        name: draft.wrapper[param].name.clone(),
        source: Source::Param(param),
        made: Made::Guard,
    });
}

fn make_resources(
    draft: &Draft<'_, '_>,
    arguments: &Arguments,
    resource: ResourceId,
    is_owned: bool,
    outcomes: &mut [Outcome],
) -> Result<(), String> {
    let (planner, own) = (draft.planner, &draft.planner.safe[resource]);
    if is_owned && own.destroy.is_none() {
        return Err(format!("nothing destroys the `{}` that it gives", own.name));
    }
    check_users(draft, arguments, resource, is_owned)?;
    let remembered = own.remembered.iter().map(|wanted| {
        let found = arguments.iter().find(|(param, argument)| {
            draft.wrapper[*param].c_name == wanted.c_name
                && matches!(argument, Argument::Plain(ty) | Argument::Bounded(ty, _) if *ty == wanted.ty)
        });
        (found.map(|(param, _)| *param))
            .ok_or_else(|| format!("it has no `{}` for the `{}` to remember", wanted.c_name, own.name))
    });
    let (remembered, parent) = (
        remembered.collect::<Result<Vec<_>, _>>()?,
        draft.parent_of(resource)?,
    );
    let mut gives_any = false;
    for outcome in outcomes {
        let Made::Plain(ty) = &outcome.made else {
            continue;
        };
        let is_checked = matches!(draft.wrapper.failure, Failure::System(_))
            && outcome.source == Source::ReturnValue;
        let (handle, plurality) = match ty {
            RustType::Option(inner) => (&**inner, Plurality::Optional),
            RustType::Vec(inner) => (&**inner, Plurality::List),
            _ if own.invalid.is_none() || is_checked => (ty, Plurality::One),
            _ if planner.can_refuse(draft.wrapper) => (ty, Plurality::Checked),
            _ => (ty, Plurality::Nullable),
        };
        if planner.resource_of(handle) == Some(resource) {
            let remembered = remembered.clone();
            outcome.made = Made::Resource {
                resource,
                is_owned,
                parent,
                remembered,
                plurality,
            };
            gives_any = true;
        }
    }
    gives_any
        .then_some(())
        .ok_or_else(|| format!("it gives no `{}`", own.name))
}

/// Refuses a resource that could come to have two users on two threads, or the wrong parent.
fn check_users(
    draft: &Draft<'_, '_>,
    arguments: &Arguments,
    id: ResourceId,
    is_owned: bool,
) -> Result<(), String> {
    let safe = &draft.planner.safe;
    let (
        Resource {
            name,
            threads,
            parent,
            ..
        },
        lender,
    ) = (&safe[id], draft.receiver.map(|id| &safe[id]));
    let takes = |wanted| {
        arguments
            .iter()
            .any(|(_, it)| matches!(it, Argument::Resource(id) if *id == wanted))
    };
    let lends_soundly = lender.map_or(Threads::Shared, |it| it.threads) == *threads;
    if !is_owned && !lends_soundly {
        return Err(format!(
            "two threads could use the `{name}` at once; it and what lends it must both be `shared`, or both `local`"
        ));
    }
    let is_from_own_kind = draft.receiver == Some(id) || takes(id);
    if is_owned && *threads == Threads::Exclusive && is_from_own_kind && !draft.listing.copies() {
        return Err(format!(
            "it could give the same `{name}` a second user; if it makes a new one, say `copies = true`"
        ));
    }
    match parent.filter(|parent| takes(*parent)) {
        Some(parent) => Err(format!(
            "it takes more than one `{}`, and any could be the parent of the `{name}`",
            safe[parent].name
        )),
        None => Ok(()),
    }
}

/// Gives each union its safe form, where its tag is known. A tag that is an output goes into that.
fn make_forms(draft: &Draft<'_, '_>, arguments: &Arguments, outcomes: &mut Vec<Outcome>) {
    let given = arguments
        .iter()
        .filter_map(|(param, argument)| match argument {
            Argument::Plain(ty) => Some((*param, ty.clone())),
            _ => None,
        });
    let returned = outcomes
        .iter()
        .filter_map(|outcome| match (outcome.source, &outcome.made) {
            (Source::Param(param), Made::Plain(ty)) => Some((param, ty.clone())),
            _ => None,
        });
    let tags =
        (given.chain(returned)).filter(|(param, _)| draft.listing.role(*param) == Some(&Role::Tag));
    let (values, mut used) = (Vec::from_iter(tags), Vec::new());
    for outcome in outcomes.iter_mut() {
        let (form, is_list) = match &outcome.made {
            Made::Plain(RustType::Vec(element)) => (form_of(draft, element), true),
            Made::Plain(ty) => (form_of(draft, ty), false),
            _ => continue,
        };
        let Some(form) = form else { continue };
        let tag = match draft.planner.safe[form].outer_tag {
            None => None,
            Some(tag) => {
                match Vec::from_iter(values.iter().filter(|(_, ty)| *ty == tag.into()))[..] {
                    [(param, _)] => Some(*param),
                    _ => continue,
                }
            }
        };
        used.extend(tag.map(Source::Param));
        outcome.made = Made::Form { form, tag, is_list };
    }
    outcomes.retain(|outcome| !used.contains(&outcome.source));
}
