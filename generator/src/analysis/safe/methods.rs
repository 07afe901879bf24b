//! Makes a method of each function that has been read, or finds what stands in its way.

use super::listing::{Listing, Lists};
use super::naming::{self, Names};
use super::{LOST_LIBRARY, Planner, arguments, conditions, handle_calls, outcomes};
use crate::config::safe::Role;
use crate::plan::safe::{Lasts, Made, Method, Obstacle, ResourceId};
use crate::plan::{FunctionId, ParamId, Wrapper};
use crate::read::from_plain;

/// A function on its way to being a method.
pub(super) struct Draft<'a, 'p> {
    pub planner: &'p Planner<'a>,
    pub listing: &'p Listing<'a>,
    pub function: FunctionId,
    pub wrapper: &'a Wrapper,
    /// The type of `self`.
    pub receiver: Option<ResourceId>,
    /// The parameters that get its handle or an ancestor's, each with how many parents up that is.
    pub own_handles: Vec<(ParamId, usize)>,
}

pub(super) fn plan(planner: &mut Planner<'_>) {
    let (lists, mut names) = (Lists::of(planner), Names::of(planner));
    for id in (0..planner.functions.len()).map(FunctionId) {
        let listing = lists.listing(planner, id);
        let named = method(planner, &listing, id).and_then(|method| {
            names
                .give(planner, &listing, method)
                .map_err(Obstacle::Misfit)
        });
        match named {
            Ok(method) => add(planner, method),
            Err(obstacle) => {
                explain(planner, &listing, id, &obstacle);
                planner.safe.blocked.push((id, obstacle));
            }
        }
    }
}

/// A function that the configuration asks for by name must become a method.
fn explain(planner: &Planner<'_>, listing: &Listing<'_>, id: FunctionId, obstacle: &Obstacle) {
    let Some(location) = listing
        .location
        .filter(|_| listing.is_named && planner.is_current)
    else {
        return;
    };
    let cause = match (obstacle, planner.wrapper(id)) {
        (Obstacle::Misfit(cause), _) => cause.clone(),
        (Obstacle::Condition(condition), Some(wrapper)) => conditions::advice(wrapper, condition),
        _ => "it is only in `sys`".to_owned(),
    };
    planner.misfit(location, &planner.c(id).name, cause);
}

fn add(planner: &mut Planner<'_>, mut method: Method) {
    let lends = (method.outcomes.iter()).any(|outcome| {
        matches!(
            outcome.made,
            Made::Resource {
                is_owned: false,
                ..
            }
        )
    });
    let unregisters = (method.closure()).is_some_and(|(_, closure)| {
        matches!(
            closure.lasts,
            Lasts::Guard {
                unregister: Some(_)
            }
        )
    });
    if let Some(home) = method
        .home
        .filter(|_| method.has_receiver && (lends || unregisters))
    {
        planner.safe.resources[home.0].is_shared = true;
    }
    if method.outcomes.len() > 1 {
        let name = naming::output_struct(planner, method.function);
        method.output_struct = Some(planner.type_names.claim_near(name));
    }
    planner.safe.methods.push(method);
}

fn method<'a>(
    planner: &Planner<'a>,
    listing: &Listing<'a>,
    function: FunctionId,
) -> Result<Method, Obstacle> {
    let wrapper = planner.wrapper(function).ok_or(Obstacle::NoWrapper)?;
    let name = &planner.c(function).name;
    let mut entries = planner.config.resources.iter();
    if let Some(ended) = entries.find(|entry| entry.destroy.as_ref() == Some(name)) {
        let cause = format!(
            "it destroys a `{}`, which only that type may do",
            ended.name
        );
        return Err(Obstacle::Misfit(cause));
    }
    let lost = planner.has_lost_library().then(|| LOST_LIBRARY.to_owned());
    if let Some(cause) = listing.conflict.clone().or(lost) {
        return Err(Obstacle::Misfit(cause));
    }
    let mut method = unchecked(planner, listing, function, wrapper).map_err(Obstacle::Misfit)?;
    method.unmet = conditions::unmet(planner, listing, wrapper, &method);
    match method.unmet.first() {
        Some(condition) if !listing.may_be_unsafe() => Err(Obstacle::Condition(condition.clone())),
        _ if listing.location.is_none() => Err(Obstacle::NotRead),
        _ => Ok(method),
    }
}

/// The method, with no name and no regard to its conditions.
fn unchecked<'a>(
    planner: &Planner<'a>,
    listing: &Listing<'a>,
    function: FunctionId,
    wrapper: &'a Wrapper,
) -> Result<Method, String> {
    let given = listing.gives.map(|(id, _)| id);
    let initialises = given.is_some_and(|id| planner.safe[id].handle.is_none());
    if initialises && listing.callback().is_some() {
        return Err("a function that initialises the library cannot take a closure".to_owned());
    }
    let handles = Vec::from_iter(wrapper.inputs().filter_map(|(param, ty)| {
        let is_another = matches!(listing.role(param), Some(Role::Any | Role::Other));
        Some((param, planner.resource_of(&ty).filter(|_| !is_another)?))
    }));
    let receiver = match listing.on() {
        _ if initialises => None,
        Some(name) => Some(planner.resource_named(name)?),
        None => receiver(planner, wrapper, &handles, given),
    };
    // An ancestor that the caller chose could be another than the receiver's own.
    let lineage = receiver.into_iter().flat_map(|id| planner.safe.lineage(id));
    let own_handles = lineage.enumerate().filter_map(|(up, above)| {
        let (param, _) = handles.iter().find(|(_, id)| *id == above)?;
        Some((*param, up))
    });
    let draft = Draft {
        planner,
        listing,
        function,
        wrapper,
        receiver,
        own_handles: own_handles.collect(),
    };
    if listing.location.is_some() {
        handle_calls::check_step(planner, receiver, function)?;
    }
    let arguments = arguments::plan(&draft)?;
    let outcomes = match initialises {
        true => Vec::new(),
        false => outcomes::plan(&draft, &arguments)?,
    };
    Ok(Method {
        function,
        name: String::new(),
        summary: listing.summary().map(from_plain),
        home: receiver.or(given),
        has_receiver: receiver.is_some(),
        arguments,
        outcomes,
        output_struct: None,
        initialises,
        can_refuse: planner.can_refuse(wrapper),
        unmet: Vec::new(),
    })
}

/// The resource that the function is named after, else the first that it takes, else the parent of
/// what it gives, else the library. A function that gives a child is called on something that has
/// that child's parent.
fn receiver(
    planner: &Planner<'_>,
    wrapper: &Wrapper,
    handles: &[(ParamId, ResourceId)],
    given: Option<ResourceId>,
) -> Option<ResourceId> {
    let parent = given.and_then(|id| planner.safe[id].parent);
    let has_parent = |id: &ResourceId| {
        parent.is_none_or(|parent| planner.safe.lineage(*id).any(|above| above == parent))
    };
    let taken = || handles.iter().map(|(_, id)| *id).filter(has_parent);
    let namesakes =
        taken().filter_map(|id| Some((naming::opening_words(planner, wrapper, id)?, id)));
    let namesake = namesakes.min_by_key(|(words, _)| std::cmp::Reverse(*words));
    (namesake.map(|(_, id)| id))
        .or_else(|| taken().next())
        .or(parent)
        .or_else(|| planner.library())
}

impl Draft<'_, '_> {
    /// How many parents above the receiver the parent of `child` is, if `child` has one.
    pub fn parent_of(&self, child: ResourceId) -> Result<Option<usize>, String> {
        let safe = &self.planner.safe;
        let Some(parent) = safe[child].parent else {
            return Ok(None);
        };
        let up = (self.receiver).and_then(|id| safe.lineage(id).position(|above| above == parent));
        up.map(Some).ok_or_else(|| {
            let (child, parent) = (&safe[child].name, &safe[parent].name);
            format!("a `{child}` needs a `{parent}`, which this method's type has not; change `on`")
        })
    }
}
