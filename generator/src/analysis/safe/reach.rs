//! Works out what safe code can reach: a method counts only if there is a safe way to its resources.

use super::Planner;
use crate::plan::safe::{Lasts, Method, Obstacle, ResourceId};

/// `obtainable` starts with the resources that hand-written modules create.
pub(super) fn settle(planner: &mut Planner<'_>, mut obtainable: Vec<ResourceId>) {
    let safe = &mut planner.safe;
    let missing = |method: &Method, obtainable: &[ResourceId]| {
        method.needs().find(|id| !obtainable.contains(id))
    };
    loop {
        let usable = (safe.methods.iter())
            .filter(|it| it.unmet.is_empty() && missing(it, &obtainable).is_none());
        let Some(new) = usable
            .flat_map(Method::gives)
            .find(|id| !obtainable.contains(id))
        else {
            break;
        };
        obtainable.push(new);
    }
    for method in &safe.methods {
        let unmet = method.unmet.first().cloned().map(Obstacle::Condition);
        match unmet.or(missing(method, &obtainable).map(Obstacle::Unobtainable)) {
            Some(obstacle) => safe.blocked.push((method.function, obstacle)),
            None => {
                safe.implicit.extend(method.closure().and_then(
                    |(_, closure)| match &closure.lasts {
                        Lasts::Guard { unregister } => {
                            unregister.as_ref().map(|call| call.function)
                        }
                        Lasts::Call { .. } | Lasts::Once => None,
                    },
                ))
            }
        }
    }
    for resource in obtainable.iter().map(|id| &safe.resources[id.0]) {
        safe.implicit
            .extend(resource.calls().map(|call| call.function));
    }
    safe.implicit
        .retain(|id| safe.blocked.iter().any(|(other, _)| other == id));
    safe.implicit.sort_by_key(|id| id.0);
    safe.implicit.dedup();
    safe.blocked.retain(|(id, _)| !safe.implicit.contains(id));
    safe.blocked.sort_by_key(|(id, _)| id.0);
}
