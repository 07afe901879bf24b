//! The calls that a type makes for itself, such as on drop: each argument is a handle that it has.

use super::{Planner, conditions};
use crate::plan::safe::{HandleCall, ResourceId, StepFailure, Supplied};
use crate::plan::{Condition, Failure, FunctionId, Hazard, RustType};

/// What such a call can be given.
#[derive(Clone, Copy)]
pub(super) struct Available<'t> {
    /// With its ancestors.
    pub resource: Option<ResourceId>,
    /// The type of what registering a callback gave.
    pub registration: Option<&'t RustType>,
}

impl Available<'_> {
    pub fn of(resource: ResourceId) -> Self {
        Self {
            resource: Some(resource),
            registration: None,
        }
    }
}

/// The call of the function `name`. `phrases` meet its stated conditions, beside the resource's own.
pub(super) fn plan(
    planner: &Planner<'_>,
    name: &str,
    available: Available<'_>,
    phrases: &[&str],
) -> Result<HandleCall, String> {
    let (function, wrapper) = planner.function(name)?;
    let supply = |ty: &RustType| {
        if available.registration == Some(ty) {
            return Some(Supplied::Registration);
        }
        let wanted = planner.resource_of(ty)?;
        let mut lineage = planner.safe.lineage(available.resource?);
        lineage.position(|id| id == wanted).map(Supplied::Handle)
    };
    let arguments = wrapper.inputs().map(|(param, ty)| {
        let supplied = match &ty {
            RustType::Reference { to, mutable: true } => supply(to).map(|it| (it, true)),
            _ => supply(&ty).map(|it| (it, false)),
        };
        supplied.ok_or_else(|| {
            let param = &wrapper[param].name;
            format!("`{name}` takes `{param}`, which is no handle that the type has")
        })
    });
    let arguments = arguments.collect::<Result<_, _>>()?;
    let own = conditions::phrases_of(planner, available.resource);
    let phrases = Vec::from_iter(own.chain(phrases.iter().copied()));
    let unmet = wrapper.conditions.iter().find(|condition| match condition {
        Condition::Argument { hazard, .. } => {
            !matches!(hazard, Hazard::Handle(_) | Hazard::Address)
        }
        Condition::Stated(text) => !conditions::has_phrase(text, &phrases),
        // Naming the function for this job states what its arguments are, and what it ends.
        Condition::Assumed(_)
        | Condition::Conventional(_)
        | Condition::Invalidates
        | Condition::Unlisted
        | Condition::Reserved => false,
        Condition::AssumedString | Condition::Warned | Condition::Asynchronous => true,
    });
    match unmet {
        Some(condition) => Err(format!(
            "in `{name}`, {}",
            conditions::advice(wrapper, condition)
        )),
        None => Ok(HandleCall {
            function,
            arguments,
        }),
    }
}

pub(super) fn takes_own_handle(call: &HandleCall) -> bool {
    (call.arguments.iter()).any(|(supplied, _)| *supplied == Supplied::Handle(0))
}

/// Refuses a function on `resource` whose error could not hold the failure of the step before it.
pub(super) fn check_step(
    planner: &Planner<'_>,
    resource: Option<ResourceId>,
    function: FunctionId,
) -> Result<(), String> {
    let mut steps = resource.into_iter().flat_map(|id| planner.safe.steps(id));
    let has_status =
        (planner.wrapper(function)).is_some_and(|it| matches!(it.failure, Failure::Status(_)));
    if steps.any(|(_, step)| step.failure == StepFailure::Status) && !has_status {
        return Err("it returns no status, and the step before it can fail".to_owned());
    }
    Ok(())
}
